"""Whether a note documents a code."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from smart_app.core.chart.sides import Side
from smart_app.core.coding import usage
from smart_app.core.coding.assertion import how_said
from smart_app.core.coding.claims import Claim, Ideas, Meaning, meaning_of
from smart_app.core.coding.documented import PASTED, Documented
from smart_app.core.coding.ideas import ideas_in
from smart_app.core.coding.measured import body_mass_in
from smart_app.core.coding.mentions import Mention, is_another_kind, mentions_of, word_for_word
from smart_app.core.coding.other_words import Categories, sentences_that_may_mean
from smart_app.core.coding.status import Support
from smart_app.core.coding.tick_boxes import as_filled_in, quote_from
from smart_app.core.coding.visits import VISITS
from smart_app.core.coding.vocabulary import ANATOMY, HARMLESS, QUALIFIERS
from smart_app.core.notes.context import cues_over
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import stems
from smart_app.core.result import Citation

_PROCEDURE = re.compile(r"\d{4}[\dA-Z]|[A-Z]\d{4}")
_ADJECTIVE = re.compile(r"\w{3,}(?:ic|al|ary|ory|ive|ous|lar|induced|related)")
_CAUSED = re.compile(
    r"(?:due to|secondary to|caused by|complicated by)\b"
    r"|with (?!no\b)(?:\w+ )?\w+(?:itis|pathy|osis|emia|rhea|stipation|ulcer|bscess|rrhage)\b"
)
_LATER_CARE = re.compile(r"(?i)follow.?up|healing|subsequent|recheck|sequela|late effect")
_CONCLUDING = stems("assessment impression diagnosis diagnose dx a")
_SIDE_WORDS = {"left": "the left side", "right": "the right side", "both": "both sides"}


class Weight(IntEnum):
    """Of all that a note says about a code, the weightiest decides."""

    BESIDE_THE_POINT = 0
    IN_PART = 1
    ANOTHER = 2  # another side, stage or type, which the patient may have as well
    DOUBTED = 3
    DENIED = 4
    STATED = 5
    MAY_BE_FINER = 6
    FINER = 7  # the same disease, told so that another code fits it


_SUPPORT: dict[Weight, Support] = {
    Weight.IN_PART: "unclear",
    Weight.DOUBTED: "unclear",
    Weight.STATED: "supported",
    Weight.MAY_BE_FINER: "unclear",
}


class Reading(NamedTuple):
    weight: Weight
    why: str
    sentences: tuple[int, ...]  # the mention's own comes first
    side: str | None = None  # where all is as the code says, but for the side


def support_in_note(
    code: str,
    label: str,
    note: NoteText,
    wordings: Sequence[str] = (),
    side: Side | None = None,
    categories: Categories | None = None,
) -> Documented:
    """`code` is as it is printed, and `label` its official description, or empty if unknown.

    `wordings` are its inclusion terms: its own (for a seventh character, those of the code that it
    extends), never a parent's. `side` is a procedure's, from its modifier. With `categories`, a
    diagnosis that cannot be placed leaves the answer unclear. Share one `NoteText` among the codes
    of a note.
    """
    if code in VISITS:
        why = "A visit's level rests on elements that a person must confirm."
        return Documented("unclear", why)
    if not label and code not in usage.PROCEDURES:
        return Documented("unclear", "What this code stands for is not known.")
    if code.startswith("Z68"):
        return body_mass_in(note, label)
    is_diagnosis = not _PROCEDURE.fullmatch(code)
    meaning = meaning_of(code, label, tuple(wordings), is_diagnosis)
    if not meaning.claims:
        return Documented("unclear", "This code's description cannot be looked for in a note.")
    if not is_diagnosis:
        meaning = meaning._replace(side=side)
    if not (best := _best_reading(as_filled_in(note), meaning, categories)):
        return Documented("not_supported", "None of its known wordings is in the note.")
    quotes = dict.fromkeys(quote_from(note, sentence) for sentence in best.sentences)
    cited = tuple(Citation(PASTED, quote=quote) for quote in quotes)
    return Documented(_SUPPORT.get(best.weight, "not_supported"), best.why, cited)


def _best_reading(
    note: NoteText, meaning: Meaning, categories: Categories | None
) -> Reading | None:
    readings = [
        _in_its_phase(note, meaning.label, reading)
        for claim in meaning.claims
        for mention in mentions_of(note, claim.subject)
        if (reading := _read(note, meaning, claim, mention))
    ]
    if meaning.claims[0].kind == "procedure":
        return _weighed(note, meaning, readings) if readings else None
    if printed := _as_printed(note, meaning.code, meaning.label):
        # Its own words, such as "absence of", are no cues there.
        there = {reading.sentences[0] for reading in printed}
        readings = printed + [
            r for r in readings if r.sentences[0] not in there or r.weight > Weight.STATED
        ]
    if all(reading.weight is Weight.BESIDE_THE_POINT for reading in readings):
        understood = {reading.sentences[0] for reading in readings}
        for sentence in sentences_that_may_mean(note, meaning, categories):
            if sentence not in understood:
                return Reading(Weight.IN_PART, "The note may mean it, in other words.", (sentence,))
    return _weighed(note, meaning, readings) if readings else None


def _as_printed(note: NoteText, code: str, label: str) -> list[Reading]:
    return [
        Reading(Weight.STATED, "The note states it in the code's own words.", (mention.sentence,))
        for mention in word_for_word(note, label)
        if how_said(note, mention, "diagnosis", code).how == "stated"
    ]


def _in_its_phase(note: NoteText, label: str, reading: Reading) -> Reading:
    if reading.weight is Weight.STATED and (doubt := _about_the_encounter(note, label, reading)):
        return reading._replace(weight=Weight.DOUBTED, why=doubt)
    return reading


def _weighed(note: NoteText, meaning: Meaning, readings: list[Reading]) -> Reading:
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
    """A correction seldom names the disease again."""
    if side not in ("left", "right"):
        return None
    other = "right" if side == "left" else "left"
    correction = re.compile(
        rf"(?is)\b{other}\b.{{0,40}}\bnot (?:the )?{side}\b"
        rf"|\b(?:correction ?[:,-]|erratum|should (?:have )?read).{{0,60}}\b{other}\b"
    )
    for later in range(after + 1, len(note.sentences)):
        if correction.search(" ".join(map(note.words_of, (*note.sentences[later].leads, later)))):
            return later
    return None


def _concludes(note: NoteText, reading: Reading) -> bool:
    places = (reading.sentences[0], *note.sentences[reading.sentences[0]].leads)
    openings = (note.wording(place).stems[:2] for place in places)
    return any(
        (words[:1] != ["a"] and not _CONCLUDING.isdisjoint(words[:1])) or words == ["a", "p"]
        for words in openings
    )


def _read(note: NoteText, meaning: Meaning, claim: Claim, mention: Mention) -> Reading | None:
    here = (mention.sentence, *([] if mention.placed_by is None else [mention.placed_by]))
    said = how_said(note, mention, claim.kind, meaning.code)
    if said.how == "beside the point":
        return Reading(Weight.BESIDE_THE_POINT, said.why, here)
    side = mention.side.name if mention.side and mention.side.name != "unsure" else None
    is_other_side = meaning.side in _SIDE_WORDS and side not in (None, "both", meaning.side)
    if said.how == "denied":
        is_kept_off = note.wording(mention.sentence).at(mention.head.places.stop) == "free"
        is_whole = not (mention.missing or is_other_side or claim.along_with or is_kept_off)
        return Reading(Weight.DENIED if is_whole else Weight.BESIDE_THE_POINT, said.why, here)
    # An inclusion term may leave out a word, such as "chronic", that the description has.
    described = claim.subject if claim.kind == "procedure" else meaning.claims[0].subject
    if mention.differs or is_another_kind(described, mention.names):
        return Reading(Weight.ANOTHER, "The note gives another type, stage or degree.", here)
    if side and is_other_side:
        is_whole = said.how == "stated" and not mention.missing
        why = f"The note has it on {_SIDE_WORDS[side]}."
        return Reading(Weight.ANOTHER, why, here, side if is_whole else None)
    for ideas in claim.along_with:
        if isinstance(found := _companion(note, meaning, mention, ideas), Reading):
            return found._replace(sentences=here + found.sentences)
        here += (found,)
    if mention.missing:
        return Reading(Weight.IN_PART, _lacks(mention.missing), here)
    if said.how == "doubted":
        return Reading(Weight.DOUBTED, said.why, here)
    if finer := next(_finer(note, meaning, claim, mention), None):
        return finer._replace(sentences=here + finer.sentences)
    if claim.is_residual:
        why = "The code is for other kinds of this. A coder must say whether the note's is one."
        return Reading(Weight.IN_PART, why, here)
    if meaning.side and side and mention.side and mention.side.sentence is not None:
        here += (mention.side.sentence,)
    return _by_side(meaning, side, Reading(Weight.STATED, said.why, here, side))


def _by_side(meaning: Meaning, side: str | None, stated: Reading) -> Reading:
    if meaning.side == "unspecified" and side:
        why = f"The code gives no side, and the note has it on {_SIDE_WORDS[side]}."
        return stated._replace(weight=Weight.FINER, why=why)
    if meaning.side not in _SIDE_WORDS:
        return stated._replace(side=None)
    if not side:
        return stated._replace(weight=Weight.IN_PART, why="The note does not say which side.")
    if side != meaning.side and meaning.code.startswith(usage.HAVE_BILATERAL):
        why = "The note has it on both sides, which have a code of their own."
        return stated._replace(weight=Weight.FINER, why=why)
    return stated


def _companion(note: NoteText, meaning: Meaning, mention: Mention, ideas: Ideas) -> int | Reading:
    """The sentence that states what the code is "with", or why none does."""
    block, is_linked = note.sentences[mention.sentence].block, meaning.code.startswith(usage.LINKED)
    doubted = []
    for other in mentions_of(note, ideas):
        how = how_said(note, other, "diagnosis", meaning.code).how
        is_near = is_linked or note.sentences[other.sentence].block == block
        if how == "stated" and is_near and not other.missing:
            return other.sentence
        if how in ("stated", "doubted") and not other.differs:
            doubted.append(other.sentence)
    return Reading(
        Weight.IN_PART if doubted else Weight.BESIDE_THE_POINT, _lacks(ideas), (*doubted[:1],)
    )


def _finer(note: NoteText, meaning: Meaning, claim: Claim, mention: Mention) -> Iterator[Reading]:
    """What the note adds that takes the disease out of this code."""
    wording = note.wording(mention.sentence)
    complications = stems(usage.entry_for(meaning.code, usage.COMPLICATIONS))
    anywhere = [*claim.without, *(frozenset([name]) for name in sorted(complications))]
    nearby = [frozenset([name]) for name in sorted(meaning.finer)]
    elsewhere = []
    for ideas in (*anywhere, *nearby):
        why = f"The note adds '{_named(ideas)}', which has a code of its own."
        if ideas <= QUALIFIERS | ANATOMY:
            places = [idea.places.start for idea in mention.phrase if idea.name in ideas]
            if ideas <= mention.names and Cue.NO not in cues_over(wording, places, set()):
                yield Reading(Weight.FINER, why, ())
            continue
        for other in mentions_of(note, ideas):
            if other.missing or how_said(note, other, "diagnosis", "").how != "stated":
                continue
            if mention.head.name in other.names or _is_joined(note, mention, other):
                yield Reading(Weight.FINER, why, (other.sentence,))
            elif ideas in anywhere or other.sentence == mention.sentence:
                why = f"The note also has '{_named(ideas)}', and the two may share one code."
                elsewhere.append(Reading(Weight.MAY_BE_FINER, why, (other.sentence,)))
    yield from elsewhere
    first = min(idea.places.start for idea in mention.found)
    before = next((i.name for i in ideas_in(wording) if i.places.stop == first), "")
    is_kind = _ADJECTIVE.fullmatch(before) and before not in HARMLESS | ANATOMY
    rest = " ".join(wording.stems[max(idea.places.stop for idea in mention.found) :])
    if "unspecified" in meaning.label and (
        is_kind or (_CAUSED.match(rest) and not claim.along_with)
    ):
        why = "The note names a particular kind, which may have a code of its own."
        yield Reading(Weight.MAY_BE_FINER, why, ())


def _is_joined(note: NoteText, mention: Mention, other: Mention) -> bool:
    between = note.wording(mention.sentence).stems[
        mention.head.places.stop : other.head.places.start
    ]
    return other.sentence == mention.sentence and bool({"with", "complicated"} & set(between))


def _about_the_encounter(note: NoteText, label: str, stated: Reading) -> str | None:
    """An injury's seventh character tells the phase of its care."""
    is_later = bool(_LATER_CARE.search(note.words_of(stated.sentences[0])))
    if "initial encounter" in label:
        if "open fracture" in label:
            return "The note has the fracture. A coder must confirm its type as an open one."
        return (
            "The note may be of later care, and the code is of active care." if is_later else None
        )
    is_routine = label.endswith(("subsequent encounter", "routine healing"))
    if "subsequent encounter" in label or label.endswith(", sequela"):
        return None if is_later and is_routine else "The note does not give this phase of care."
    return None


def _lacks(ideas: Ideas) -> str:
    return f"The note has part of it, but does not state: {_named(ideas)}."


def _named(ideas: Ideas) -> str:
    words = (re.sub(r"(?<=[a-z]{4})(?=\d)|_", " ", idea) for idea in sorted(ideas))
    return ", ".join(words).replace("diabete", "diabetes").replace("ckd", "CKD")
