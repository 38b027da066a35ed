"""What one mention is worth to a code: whether it has the same type, side and complications."""

import re
from collections.abc import Iterator

from smart_app.core.coding import usage
from smart_app.core.coding.assertion import how_said
from smart_app.core.coding.ideas import ideas_in
from smart_app.core.coding.meanings import Ideas, Meaning, Phrasing
from smart_app.core.coding.mentions import Mention, is_another_kind, mentions_of
from smart_app.core.coding.vocabulary import ANATOMY, HARMLESS, QUALIFIERS
from smart_app.core.coding.weighing import Reading, Weight
from smart_app.core.notes.context import cues_over
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import stems

_ADJECTIVE = re.compile(r"\w{3,}(?:ic|al|ary|ory|ive|ous|lar|induced|related)")
_CAUSED = re.compile(
    r"(?:due to|secondary to|caused by|complicated by)\b"
    r"|with (?!no\b)(?:\w+ )?\w+(?:itis|pathy|osis|emia|rhea|stipation|ulcer|bscess|rrhage)\b"
)
_LATER_CARE = re.compile(r"(?i)follow.?up|healing|subsequent|recheck|sequela|late effect")
_SIDE_WORDS = {"left": "the left side", "right": "the right side", "both": "both sides"}


def reading_of(note: NoteText, meaning: Meaning, phrasing: Phrasing, mention: Mention) -> Reading:
    here = (mention.sentence, *([] if mention.placed_by is None else [mention.placed_by]))
    said = how_said(note, mention, phrasing.kind, meaning.code)
    side = mention.side.name if mention.side and mention.side.name != "unsure" else None
    is_other_side = meaning.side in _SIDE_WORDS and side not in (None, "both", meaning.side)
    if said.how == "beside the point":
        return Reading(Weight.BESIDE_THE_POINT, said.why, here)
    if said.how == "denied":
        is_kept_off = note.wording(mention.sentence).at(mention.head.places.stop) == "free"
        is_whole = not (mention.missing or is_other_side or phrasing.along_with or is_kept_off)
        return Reading(Weight.DENIED if is_whole else Weight.BESIDE_THE_POINT, said.why, here)
    # An inclusion term may leave out a word, such as "chronic", that the description has.
    described = phrasing.subject if phrasing.kind == "procedure" else meaning.official.subject
    if mention.differs or is_another_kind(described, mention.names):
        return Reading(Weight.ANOTHER, "The note gives another type, stage or degree.", here)
    if side and is_other_side:
        is_whole = said.how == "stated" and not mention.missing
        why = f"The note has it on {_SIDE_WORDS[side]}."
        return Reading(Weight.ANOTHER, why, here, side if is_whole else None)
    weight = Weight.STATED if said.how == "stated" else Weight.DOUBTED
    reading = _in_full(note, meaning, phrasing, mention, Reading(weight, said.why, here, side))
    if reading.weight is Weight.STATED and (doubt := _phase_in_doubt(note, meaning.label, reading)):
        return reading._replace(weight=Weight.DOUBTED, why=doubt)
    return reading


def _in_full(
    note: NoteText, meaning: Meaning, phrasing: Phrasing, mention: Mention, said: Reading
) -> Reading:
    """The note has the right disease. It must also say all that the code does, and no more."""
    here = said.sentences
    for ideas in phrasing.along_with:
        if isinstance(found := _companion(note, meaning, mention, ideas), Reading):
            return found._replace(sentences=here + found.sentences)
        here += (found,)
    if mention.missing:
        return Reading(Weight.IN_PART, _lacks(mention.missing), here)
    if said.weight is Weight.DOUBTED:
        return Reading(Weight.DOUBTED, said.why, here)
    if finer := next(_finer(note, meaning, phrasing, mention), None):
        return finer._replace(sentences=here + finer.sentences)
    if phrasing.is_residual:
        why = "The code is for other kinds of this. A coder must say whether the note's is one."
        return Reading(Weight.IN_PART, why, here)
    if meaning.side and said.side and mention.side and mention.side.sentence is not None:
        here += (mention.side.sentence,)
    return _by_side(meaning, said._replace(sentences=here))


def _by_side(meaning: Meaning, stated: Reading) -> Reading:
    side = stated.side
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


def _finer(
    note: NoteText, meaning: Meaning, phrasing: Phrasing, mention: Mention
) -> Iterator[Reading]:
    """What the note adds that takes the disease out of this code."""
    wording = note.wording(mention.sentence)
    complications = stems(usage.entry_for(meaning.code, usage.COMPLICATIONS))
    anywhere = [*phrasing.without, *(frozenset([name]) for name in sorted(complications))]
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
        is_kind or (_CAUSED.match(rest) and not phrasing.along_with)
    ):
        why = "The note names a particular kind, which may have a code of its own."
        yield Reading(Weight.MAY_BE_FINER, why, ())


def _is_joined(note: NoteText, mention: Mention, other: Mention) -> bool:
    between = note.wording(mention.sentence).stems[
        mention.head.places.stop : other.head.places.start
    ]
    return other.sentence == mention.sentence and bool({"with", "complicated"} & set(between))


def _phase_in_doubt(note: NoteText, label: str, stated: Reading) -> str | None:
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
