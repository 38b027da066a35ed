"""Of all that a note says about a code, which decides."""

from enum import IntEnum
from typing import NamedTuple

from smart_app.core.coding import usage
from smart_app.core.coding.meanings import Meaning
from smart_app.core.notes.context import Wording
from smart_app.core.notes.places import sides_named
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import Phrases, stems

# By the side that the words take back.
_CORRECTING = Phrases(
    {
        "either": "correction :, erratum, should read|have-read",
        "left": "not left|lt|l, not the left",
        "right": "not right|rt|r, not the right",
    }.items()
)
_CORRECTION_WORDS = frozenset([b"correction", b"erratum", b"should", b"not"])
_CONCLUDING = stems("assessment impression diagnosis diagnose dx")


class Weight(IntEnum):
    BESIDE_THE_POINT = 0
    IN_PART = 1
    ANOTHER = 2  # another side, stage or type, which the patient may have as well
    DOUBTED = 3
    DENIED = 4
    STATED = 5
    MAY_BE_FINER = 6
    FINER = 7  # the same disease, told so that another code fits it


class Reading(NamedTuple):
    weight: Weight
    why: str
    sentences: tuple[int, ...]  # the mention's own comes first
    side: str | None = None  # where all is as the code says, but for the side


def weighed(note: NoteText, meaning: Meaning, readings: list[Reading]) -> Reading:
    best = max(readings, key=lambda r: (r.weight, _concludes(note, r), -len(r.sentences)))
    by_side = {reading.side: reading for reading in readings}
    if {"left", "right"} <= by_side.keys():
        both = by_side["left"].sentences + by_side["right"].sentences
        if meaning.side == "both" and best.weight < Weight.DENIED:
            return Reading(Weight.STATED, "The note states it of each side.", both)
        if best.weight is Weight.STATED and meaning.code.startswith(usage.HAVE_BILATERAL):
            why = "The note states it of each side, and both sides have a code of their own."
            return best if meaning.side == "both" else Reading(Weight.DOUBTED, why, both)
    if best.weight is not Weight.STATED:
        return best
    last = max(r.sentences[0] for r in readings if r.weight is Weight.STATED)
    if (corrected := _side_corrected(note, last, meaning.side)) is not None:
        why = "The note states it, and later corrects a side."
        return Reading(Weight.DOUBTED, why, (*best.sentences, corrected))
    for other in readings:
        is_later = other.sentences[0] > last
        stands = _concludes(note, best) and not is_later
        retracts = is_later and _concludes(note, other) and not _concludes(note, best)
        if (other.weight is Weight.DENIED and not stands) or (
            retracts and other.weight in (Weight.DOUBTED, Weight.ANOTHER)
        ):
            why = "The note states it in one place, and says otherwise in another."
            return Reading(Weight.DOUBTED, why, best.sentences + other.sentences)
    return best


def _side_corrected(note: NoteText, after: int, side: str | None) -> int | None:
    """The later sentence that gives the other side instead. It seldom names the disease again."""
    if side not in ("left", "right"):
        return None
    other = "right" if side == "left" else "left"
    correcting = {
        sentence
        for sentence in note.sentences_holding(_CORRECTION_WORDS & note.vocabulary)
        if _corrects(note.wording(sentence), side)
    }
    for later in range(after + 1, len(note.sentences)):
        is_correction = not correcting.isdisjoint((later, *note.sentences[later].leads))
        if is_correction and other in sides_named(note.wording(later), None):
            return later
    return None


def _corrects(wording: Wording, side: str) -> bool:
    found = {meaning for *_, meaning in _CORRECTING.among(wording.stems)}
    return wording.at(0) == "correction" or not found.isdisjoint(("either", side))


def _concludes(note: NoteText, reading: Reading) -> bool:
    places = (reading.sentences[0], *note.sentences[reading.sentences[0]].leads)
    return any(opens_an_assessment(note.wording(place).stems) for place in places)


def opens_an_assessment(words: list[str]) -> bool:
    return words[:2] == ["a", "p"] or not _CONCLUDING.isdisjoint(words[:1])
