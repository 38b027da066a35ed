"""A form's tick boxes, written out as the sentences that they stand for."""

import re
from bisect import bisect_right
from itertools import accumulate
from operator import ne
from typing import NamedTuple

from smart_app.core.notes.context import Wording
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.text import LONGEST_SENTENCE, NoteText

_TICKED = r"\[ ?[xX✓✔√] ?\]|\( ?[xX✓✔√] ?\)|[☑☒■✓✔✅\uf0fd\uf0fe]"  # the last are Wingdings'
_ONE = rf"(?:{_TICKED}|\[[ _]{{0,3}}\]|\([ _]{{1,3}}\)|[☐□❑\uf06f\uf0a8])"
_ANSWER = r"(?i:\b(?:yes|no|y|n|unknown|unsure)\b)"
# A row of answers, such as "[ ] Yes [x] No", counts as one box.
_BOX = re.compile(
    rf"(?:{_ONE} ?{_ANSWER}[ /,\t]*){{2,4}}|(?:{_ANSWER} ?{_ONE}[ /,\t]*){{2,4}}|{_ONE}"
)
_ANY_BOX = re.compile(_ONE)
_BREAK = re.compile(r"([\r\n]|(?<=[a-z]{2})\. )")
_OPENING = re.compile(r"^([\s*•-]*(?:\d\d?[.)] )?)([^:]{0,60}:|)")  # a bullet, and a label
_PUNCTUATION = " \t|:?,;.-"
_WORDS = re.compile(r"[^\W_]")

# What becomes of an item. An empty box denies nothing, so its item is left out.
_STATED, _DENIED, _IN_DOUBT, _LEFT_OUT = "{}", "{}: no", "Possible {}", ""


class _Form(NamedTuple):
    """A note in runs, which are lines or sentences. Only those with a box are rewritten."""

    written_out: NoteText
    starts: list[int]  # of the runs, and then the end of the last
    own_starts: list[int]  # the same, in the note's own text
    is_rewritten: list[bool]


@remembered
def _form(note: NoteText) -> _Form | None:
    if not _ANY_BOX.search(note.text):
        return None
    own = _BREAK.split(note.text)
    runs = list(map(_in_sentences, own))
    starts, own_starts = ([0, *accumulate(map(len, each))] for each in (runs, own))
    return _Form(NoteText("".join(runs)), starts, own_starts, list(map(ne, runs, own)))


def as_filled_in(note: NoteText) -> NoteText:
    return form.written_out if (form := _form(note)) else note


def own_place(note: NoteText, start: int, end: int) -> tuple[int, int]:
    """Where a stretch of `as_filled_in(note)` stands in the note. A row of boxes comes whole."""
    if not (form := _form(note)):
        return start, end
    first, last = (bisect_right(form.starts, offset) - 1 for offset in (start, end - 1))
    into = 0 if form.is_rewritten[first] else start - form.starts[first]
    short = 0 if form.is_rewritten[last] else form.starts[last + 1] - end
    return form.own_starts[first] + into, form.own_starts[last + 1] - short


def quote_from(note: NoteText, sentence: int) -> str:
    """The note's own words for a sentence of `as_filled_in(note)`."""
    start, end = own_place(note, *as_filled_in(note).sentences[sentence][:2])
    return note.text[start:end].strip()


def _in_sentences(run: str) -> str:
    if not (boxes := [_meaning(box) for box in _BOX.findall(run)]):
        return run
    items = _BOX.split(run)
    _, bullet, label, items[0] = _OPENING.split(items[0], maxsplit=1)
    if not _WORDS.search(items[0] + items[-1]):  # in "Asthma: [x]", the label is the item
        label, items[0] = "", label
    said = (
        f"{label} {meaning.format(item.strip(_PUNCTUATION))}".strip()
        for item, meaning in _with_their_boxes(items, boxes)
        if meaning != _LEFT_OUT and _WORDS.search(item)
    )
    return bullet + (". ".join(said) or "~")  # a blank line would end a list


def _with_their_boxes(items: list[str], boxes: list[str]) -> list[tuple[str, str]]:
    """Boxes come before their items, or after. With words at both ends, either may be meant."""
    if not _WORDS.search(items[0]):
        return list(zip(items[1:], boxes, strict=True))
    if any(re.match(_ANSWER, item.lstrip()) for item in items[1:]):  # "Asthma [x] No"
        return [(item, _IN_DOUBT) for item in items]
    if _WORDS.search(items[-1]):
        beside = zip([_STATED, *boxes], [*boxes, _STATED], strict=True)
        boxes = [before if before == after else _IN_DOUBT for before, after in beside]
    # "Denies" or "Family history" may be a label with no colon.
    if Wording(items[0][-LONGEST_SENTENCE:].strip(_PUNCTUATION)).scopes:
        boxes = [boxes[0], *(_IN_DOUBT if box == _STATED else box for box in boxes[1:])]
    return list(zip(items, boxes, strict=False))


def _meaning(box: str) -> str:
    answers = re.findall(_ANSWER, box.lower()) or ["yes"]
    marks = zip(answers, _ANY_BOX.findall(box), strict=True)
    ticked = {answer[0] for answer, mark in marks if re.match(_TICKED, mark)}
    if not ticked:
        return _LEFT_OUT
    return _STATED if ticked == {"y"} else _DENIED if ticked == {"n"} else _IN_DOUBT
