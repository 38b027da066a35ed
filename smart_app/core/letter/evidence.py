"""A cited resource as it is now, beside the copy that was kept."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from smart_app.core.chart.chart import Read
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.notes.note import NOTE_TYPES, Note
from smart_app.core.notes.text import NoteText
from smart_app.core.result import Citation, Result

State = Literal["unchanged", "changed", "gone", "could not read", "saved copy"]
Place = tuple[int, int]

_BULK = ("content", "presentedForm", "conclusion", "text")
_AROUND_JUDGED, _AROUND_SUGGESTED = 4000, 200
_INSIDE_A_WORD = re.compile(r"(?<=\w)(?=\w)|(?<=\d)(?=[.,]\d)|(?<=\d[.,])(?=\d)")


class NoteCopy(Struct, frozen=True):
    """As much of a note as a case keeps: the text around its quotes, and none of its files."""

    text: str
    digest: str
    pages: int


class Evidence(NamedTuple):
    state: State
    copy: Resource
    shown: Resource  # the live resource where there is one
    citations: list[Citation]
    broken: list[Citation]  # whose value is no longer there
    changed: list[str]  # the names of the fields that differ
    detail: str = ""
    note: NoteCopy | None = None  # whole, where it was read live


def slimmed(resource: Resource) -> Resource:
    if resource["resourceType"] not in NOTE_TYPES:
        return resource
    return {name: value for name, value in resource.items() if name not in _BULK}


def copy_of(note: Note, judged: Iterable[str], suggested: Iterable[str]) -> NoteCopy:
    text = note.text.text
    wanted = [(q, _AROUND_JUDGED) for q in judged] + [(q, _AROUND_SUGGESTED) for q in suggested]
    places = [(p[0] - more, p[1] + more) for q, more in wanted if (p := locate(q, text))]
    parts, end = [], 0
    for first, last in [*sorted(places), (len(text), len(text))]:
        parts += ["\n[…]\n" * (first > end), text[max(first, end) : last]]
        end = max(end, last)
    return NoteCopy("".join(parts), note.digest, note.pages)


def locate(quote: str, text: str) -> Place | None:
    """Browsers change line ends and spaces. Half a word is made whole: "stable" is not
    "unstable", and 5 is not 3.5."""
    if not quote.strip():
        return None
    places = []
    for found in re.finditer(r"\s+".join(map(re.escape, quote.split())), text):
        start, end = found.span()
        while _INSIDE_A_WORD.match(text, start):
            start -= 1
        while _INSIDE_A_WORD.match(text, end):
            end += 1
        if (start, end) == found.span():
            return start, end
        places.append((start, end))
    return next(iter(places), None)


def whole_sentences(quote: str, text: NoteText) -> list[str]:
    """The sentences in which these words stand, so that "denies" is never cut from "pain".

    More than one, where the words stand in different sentences and are not one themselves."""
    found = []
    for match in re.finditer(r"\s+".join(map(re.escape, quote.split())) or "(?!)", text.text):
        first, last = (text.sentence_at(at) for at in (match.start(), match.end() - 1))
        if first >= 0:
            start, end = text.sentences[first].start, max(text.sentences[last].end, match.end())
            found.append(text.text[start:end])
    return [s for s in found if s.split() == quote.split()][:1] or list(dict.fromkeys(found))


def compare(
    copy: Resource,
    result: Result,
    live: Resource | Read | Literal["gone"] | None,
    kept: NoteCopy | None = None,
) -> Evidence:
    reference = reference_to(copy)
    cited = {c.place: c for s in result.sentences for c in s.citations if c.reference == reference}
    citations = list(cited.values())
    if isinstance(live, Read):
        return Evidence("could not read", copy, copy, citations, [], [], live.detail, kept)
    if not isinstance(live, dict):
        return Evidence(live or "saved copy", copy, copy, citations, [], [], note=kept)
    live = slimmed(live)
    # A server rewrites `meta` and the narrative without anyone having changed the record.
    names = [name for name in copy | live if name not in ("meta", "text")]
    changed = [name for name in names if copy.get(name) != live.get(name)]
    broken = [c for c in citations if c.path and Field.at(live, c.path).value != c.value]
    state: State = "changed" if changed else "unchanged"
    return Evidence(state, copy, live, citations, broken, changed, note=kept)


def with_text(evidence: Evidence, kept: NoteCopy, note: Note) -> Evidence:
    """The record was read, and so now was its content."""
    if note.problem and not note.digest and kept.digest:
        return evidence._replace(state="could not read", detail=note.problem)
    text = note.text.text
    lost = [c for c in evidence.citations if c.quote and not c.page and c.quote not in text]
    return evidence._replace(
        state=evidence.state if note.digest == kept.digest else "changed",
        broken=evidence.broken + lost,
        detail=note.problem,
        note=NoteCopy(text, note.digest, note.pages),
    )
