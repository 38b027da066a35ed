"""The services that a text asks about, by code or in everyday words, and their sides."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from smart_app.core.chart.orders import split_modifiers
from smart_app.core.intake.mentions import (
    Mention,
    Standing,
    is_ruled_out,
    lead_of,
    places_of,
    sentence_of,
)
from smart_app.core.notes.context import Wording
from smart_app.core.notes.places import side_of, sides_named
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import Phrases, words_in


class Service(NamedTuple):
    label: str
    site: str | None = None


# Words that fit several codes give them all, and then no code is chosen.
_EVERYDAY = {
    "27447": "knee replacement|arthroplasty|replaced, total knee arthroplasty, tka, tkr, new knee",
    "27130": "hip replacement|arthroplasty|replaced, total hip arthroplasty, tha, thr, new hip",
    "47562": "laparoscopic cholecystectomy, lap chole|cholecystectomy",
    "47562 47563": """cholecystectomy, gallbladder surgery|removal|removed|out|operation,
        laparoscopic cholecystectomy with|and cholangiogram|cholangiography|intraoperative|ioc""",
    "43775": "sleeve gastrectomy, gastric sleeve",
    "43644 43645 43846 43847": "gastric bypass",
    "43644 43770 43775 43845": "bariatric surgery, weight loss surgery",
    "22551 22554 22600": "neck|cervical fusion, acdf",
    "72148 72149 72158": """lumbar|back mri, lumbar spine mri, mri lumbar,
        mri of my|the back|lumbar, mri of my|the low|lower back""",
    "62323 64483": "epidural injection|shot, epidural steroid injection",
    "64493": "lumbar facet injection|block",
    "71271": "lung cancer screening, lung screening",
    "E0601": "cpap",
    "E2102 E2103": "cgm, glucose monitor",
    "E1390 E0424 E0439": "home oxygen",
    "33249 33270": "defibrillator",
    "64582": "hypoglossal nerve stimulation",
}
_ANOTHER_KIND = re.compile(
    r"(?i)\b(?:partial|revision|revise\w*|redo|uni(?:compartmental|condylar)?|hemi\w*"
    r"|open|removal of|supplies|mask|resurfacing)\b"
)
_HAD = re.compile(r"(?i)\b(?:had|s/p|status post|prior(?! auth)|previous|underwent)\b[^,;]{0,30}$")
_LONG_AGO = re.compile(r"(?i)[^,;.\n]{0,12}\b(?:last (?:year|month)|\w+ \w+ ago)\b")
_CODE = re.compile(
    r"(?i)(?<![\w$.,/-])(?:\d{5}|[A-V]\d{4})(?:[ -](?:LT|RT|50)\b)?(?![\w/-]|[.,]\d)"
)
_CODE_LABEL = re.compile(r"(?i)\b(?:cpt|hcpcs|(?<!zip )(?<!postal )codes?)\b[\s:#-]*(?:is )?$")
_ADDRESS = re.compile(r"(?:\b[A-Z]{2},?|(?i:zip|zip code|mrn|box):?) $")
_EITHER = re.compile(r"(?i)\b(?:left|right),? or (?:the |my )?(?:left|right)\b")


def services_in(note: NoteText, known: Mapping[str, Service]) -> list[Mention]:
    """A value is a code, or the codes that the words cannot tell apart."""
    return sorted([*_by_code(note, known), *_by_name(note, known)], key=lambda m: m.start)


def _by_code(note: NoteText, known: Mapping[str, Service]) -> Iterator[Mention]:
    for found in _CODE.finditer(note.text):
        code, lead = found[0][:5].upper(), lead_of(note, found.start())
        if _CODE_LABEL.search(lead) or (code in known and not _ADDRESS.search(lead)):
            yield Mention(code, *found.span(), standing_of(note, *found.span()))


def _by_name(note: NoteText, known: Mapping[str, Service]) -> Iterator[Mention]:
    labels: dict[str, list[str]] = {}
    for code, service in known.items():
        words = re.findall(r"[\w-]+", service.label.lower())
        labels.setdefault(" ".join(words[words[:1] in (["a"], ["an"]) :]), []).append(code)
    listed = [(" ".join(codes), label) for label, codes in labels.items()]
    found_words = words_in(note.text)
    for found in Phrases([*listed, *_EVERYDAY.items()]).among([w.stem for w in found_words]):
        start, end = found_words[found.first].start, found_words[found.after - 1].end
        if not is_another_kind(note, start, end):
            yield Mention(found.meaning, start, end, standing_of(note, start, end))


def is_another_kind(note: NoteText, start: int, end: int) -> bool:
    """Whether a word beside these, such as "partial", makes it a different service."""
    return bool(_ANOTHER_KIND.search(f"{lead_of(note, start)[-25:]} {note.text[end : end + 10]}"))


def standing_of(note: NoteText, start: int, end: int) -> Standing:
    is_over = _HAD.search(lead_of(note, start)) or _LONG_AGO.match(note.text, end)
    return "ruled_out" if is_over or is_ruled_out(note, start, end) else "stated"


def sides_of(note: NoteText, service: Mention, site: str | None) -> Iterator[Mention]:
    """Where the service has no site, only its own words count: a pain's side is not its side."""
    _, start, end, _ = service
    if (billed := split_modifiers(note.text[start:end].replace(" ", "-"))) and billed[1]:
        yield Mention(billed[1], start, end)
    elif _EITHER.search(sentence_of(note, start)):
        return
    elif not site:
        sides = sides_named(Wording(note.text[start:end]), None) - {"other"}
        yield from (Mention(side, start, end) for side in sorted(sides))
    elif (found := side_of(note, *places_of(note, start, end), site)) and found.name != "unsure":
        if found.sentence is None:
            return
        said, word = note.sentences[found.sentence], note.wording(found.sentence).words[found.word]
        is_over = _HAD.search(note.words_of(found.sentence)[: word.start])
        if found.sentence == note.sentence_at(start) or not is_over:
            yield Mention(found.name, said.start, said.end)
