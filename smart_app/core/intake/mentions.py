"""A place in the text that may give a field its value."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from smart_app.core.notes.context import cues_over
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.text import NoteText

# Rules take only what is stated. A model may choose what is possible. Neither takes the rest.
Standing = Literal["stated", "possible", "ruled_out"]

_AGAINST = {Cue.NO, Cue.DECLINED, Cue.UNSUITABLE, Cue.RELATIVE, Cue.STOPPED, Cue.PAST}
_WONDERING = re.compile(r"(?i)\b(?:know|sure|tell|told me) (?:if|whether|how|what)\b")
_HISTORY = re.compile(
    r"(?i)\b(?:p[ms]hx?|(?:past|surgical|family|medical) (?:history|hx|surgeries))\b"
)
_LEAD = 60


class Mention(NamedTuple):
    value: str
    start: int
    end: int
    standing: Standing = "stated"


def overlaps(start: int, end: int, others: Iterable[Mention]) -> bool:
    return any(other.start < end and start < other.end for other in others)


def sentence_of(note: NoteText, start: int) -> str:
    return note.words_of(max(note.sentence_at(start), 0))


def lead_of(note: NoteText, start: int) -> str:
    """The words just before this place, in its sentence or in the label over it."""
    sentence = note.sentences[max(note.sentence_at(start), 0)]
    before = note.text[max(sentence.start, start - _LEAD) : start]
    if not before.strip() and sentence.leads:
        return note.words_of(sentence.leads[0])[-_LEAD:]
    return before


def places_of(note: NoteText, start: int, end: int) -> tuple[int, range]:
    """The sentence's number, and the places of these words in it."""
    place = max(note.sentence_at(start), 0)
    offset = note.sentences[place].start
    return place, note.wording(place).places_between(start - offset, end - offset)


def is_ruled_out(note: NoteText, start: int, end: int) -> bool:
    """Denied, declined, over, or someone else's."""
    place, words = places_of(note, start, end)
    lead, label = lead_of(note, start), note.sentences[place].leads[:1]
    if any(map(_HISTORY.search, [lead, *map(note.words_of, label)])):
        return True
    against = _AGAINST - {Cue.NO} if _WONDERING.search(lead) else _AGAINST
    return not against.isdisjoint(cues_over(note.wording(place), list(words[:1]), set(words)))
