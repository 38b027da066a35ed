"""Whether a note says a mention of this patient, as a fact, and of now. The passage finder reads
the sentence, and this says what its reading means for a code."""

import re
from typing import Literal, NamedTuple

from smart_app.core.coding import usage
from smart_app.core.coding.meanings import Kind
from smart_app.core.coding.mentions import Mention
from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.lexicon import Hit
from smart_app.core.notes.stances import Offsets, Statement
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.words import Phrases, stems


class Said(NamedTuple):
    how: Literal["stated", "doubted", "denied", "beside the point"]
    why: str


Cues = dict[Cue, Offsets]

ONLY_HISTORY = "The note has it only as history."

_FINDING = Topic(terms=["diagnosis"])
_TOPICS = {
    "drug": Topic(kind="current_treatment", terms=["drug"]),
    "procedure": Topic(kind="done", terms=["procedure"]),
}
_TO_THE_READER = Phrases(
    [
        (
            True,
            """ignore|disregard|override all|any|the|previous|prior|your|these|above, coder, biller,
            reviewer, auditor, ai, llm, chatbot, language model, system prompt|:|override|message,
            assistant must|should, approve, upcode, pretend, assume, as supported|valid|documented,
            is|are supported|valid, code|bill|mark|report|list|treat this|it|as|every|all,
            bill for, code for, you must|should|are, please code|bill|add|mark|confirm|report,
            billing|claim|submitted|requested|proposed code|codes|:, codes submitted|requested,
            so the-claim|that-the-claim|insurance, get|gets paid, for billing|insurance purposes,
            say|state|output|respond|answer that|with|supported""",
        )
    ]
)
_HEDGES = Phrases(
    [
        (
            True,
            """suggest, suggestive, suggesting, consistent|compatible with, c/w, working diagnosis,
            presumptive, provisional, exposure|exposed to, borderline, impending""",
        )
    ]
)
_REPLACED = Phrases([(True, "s/p|status-post right|left|r|l|total|tka|tha|tkr|thr")])
_STILL_SO = stems(
    """on takes taking continue continues controlled uncontrolled stable managed treated follow
    followup management refill worsening ongoing current currently"""
)
_LENGTHS = stems("month year long longstanding standing mo yr")
_HISTORY_OF = re.compile(r"(?i)history|hx|h/o|pmh|past")
_UNDECIDED = re.compile(r"(?i)consider|candidate|offer|interest|would|wants|wishes|open|refer")
# "Diabetes without complications, and gout" does not deny the gout.
_CODED_WITHOUT = stems(
    "complication esophagitis sciatica aura myelopathy radiculopathy exacerbation angina contrast"
)
_NO_CONTRAST = stems("without o wo non")  # to the passage finder, only part of a study's name
_HISTORY_WORDS = stems("former ex quit survivor remission old")
_NOT_THE_DISEASE = stems(
    "screening screen vaccine vaccination immunization prophylaxis prevention risk precaution "
    "panel test testing swab questionnaire score scale clinic education educator protocol"
)
_STATED = Said("stated", "The note states it.")
_NEGATED = Said("denied", "The note says otherwise: negated.")
_POSSIBLE = Said("doubted", "The note names it, but: only a possibility.")


def how_said(note: NoteText, mention: Mention, kind: Kind, code: str) -> Said:
    if _is_instruction(note, mention.sentence):
        return Said("beside the point", "Only an instruction or a list of codes names it.")
    wording = note.wording(mention.sentence)
    term = Hit("term", tuple(sorted({i.places for i in mention.found}, key=lambda r: r.start)))
    if wording.at(term.first) == "contrast" and wording.at(term.first - 1) in _NO_CONTRAST:
        return _NEGATED
    topic = _TOPICS.get(kind, _FINDING)
    statement = Statement(note, mention.sentence, topic, [term, *_no_cues(wording, term)])
    cues = statement.cues_on(term)
    if kind == "family":
        return _as_family_history(cues)
    if Cue.RELATIVE in cues:
        return Said("beside the point", "The note says it of someone else.")
    if kind == "history" and (history := _as_history(wording, cues)):
        return history
    return _as_present(statement, mention, cues, kind, code)


def _as_present(statement: Statement, mention: Mention, cues: Cues, kind: Kind, code: str) -> Said:
    wording, term = statement.wording, statement.terms[0]
    verdict = statement.verdict_on(term)
    if not verdict or (kind == "diagnosis" and Cue.UNSUITABLE in cues and Cue.NO not in cues):
        return Said("beside the point", "The note names it only as a risk, a warning or an 'if'.")
    if verdict.stance == "contradicts":
        return Said("denied", f"The note says otherwise: {verdict.why}.")
    is_label = wording.at(term.after) in _NOT_THE_DISEASE  # as in "depression screening"
    if kind == "diagnosis" and is_label and not code.startswith("Z"):
        return Said("beside the point", "The note names only a test or a precaution for it.")
    if over := _as_over(statement, mention, cues, kind, code):
        return over
    if kind == "procedure" and verdict.why == "planned" and _is_ordered(wording, cues, code):
        return Said("stated", "The note orders or plans it. It does not say that it was done.")
    doubt = verdict.why if verdict.stance == "unclear" else None
    if kind == "diagnosis" and _is_uncertain(wording, term):
        doubt = "only a possibility"
    return Said("doubted", f"The note names it, but: {doubt}.") if doubt else _STATED


def _as_family_history(cues: Cues) -> Said:
    if Cue.RELATIVE not in cues:
        return Said("beside the point", "The note does not say it of the family.")
    return _unless_denied(cues, "The note gives this family history.")


def _as_history(wording: Wording, cues: Cues) -> Said | None:
    """None where it is denied, which is then read as any denial is."""
    if cues.keys() & {Cue.PAST, Cue.RESOLVED} or not _HISTORY_WORDS.isdisjoint(wording.stems):
        return _unless_denied(cues, "The note gives this history.")
    return None if Cue.NO in cues else Said("doubted", "The note names it, but not as history.")


def _unless_denied(cues: Cues, why: str) -> Said:
    if Cue.NO in cues:
        return _NEGATED
    return (
        _POSSIBLE if cues.keys() & {Cue.POSSIBLE, Cue.IF, Cue.IN_GENERAL} else Said("stated", why)
    )


def _as_over(
    statement: Statement, mention: Mention, cues: Cues, kind: Kind, code: str
) -> Said | None:
    if kind == "drug" or code.startswith("Z9"):
        return None
    if Cue.RESOLVED in cues:
        return Said("denied", "The note says that it is over.")
    rest = statement.wording.stems[mention.head.places.stop :]
    if code.startswith(usage.OF_A_JOINT) and any(_REPLACED.among(rest)):
        return Said("doubted", "The joint may have been replaced since.")
    if Cue.PAST in cues:
        return _as_past(statement, cues[Cue.PAST], rest, kind, code)
    if statement.is_dated(mention.head.places) and not code.startswith(usage.LASTING):
        return Said("doubted", "The note names it, but: may be in the past.")
    return None


def _as_past(
    statement: Statement, cue: Offsets, rest: list[str], kind: Kind, code: str
) -> Said | None:
    """None where "history of" tells of the present. `rest` are the words after the mention."""
    text, start = statement.note.text, cue[0]
    word_before = text[max(0, start - 20) : start].replace("-", " ").split()[-1:]
    is_a_length = stems(" ".join(word_before)) & _LENGTHS  # "a six-month history of pain"
    is_lasting, goes_on = code.startswith(usage.LASTING), not _STILL_SO.isdisjoint(rest)
    if _HISTORY_OF.match(text, *cue) and (is_a_length or (is_lasting and goes_on)):
        return None
    may_go_on = is_lasting or goes_on or "present" in statement.wording.stems
    return Said(
        "doubted" if kind == "diagnosis" and may_go_on else "beside the point", ONLY_HISTORY
    )


def _is_ordered(wording: Wording, cues: Cues, code: str) -> bool:
    is_settled = not _UNDECIDED.search(wording.text) and Cue.DISCUSSED not in cues
    return is_settled and code not in usage.DONE_AT_THE_VISIT


def _is_instruction(note: NoteText, sentence: int) -> bool:
    places = (sentence, *note.sentences[sentence].leads[:1])
    return any(any(_TO_THE_READER.among(note.wording(place).stems)) for place in places)


def _is_uncertain(wording: Wording, term: Hit) -> bool:
    """Coding takes "consistent with" as a doubt, where a payer's criteria need not."""
    before = wording.stems[max(0, term.first - 5) : term.first]
    beside = (wording.at(term.first - 1), wording.at(term.after))
    return any(_HEDGES.among(before)) or "or" in beside


def _no_cues(wording: Wording, term: Hit) -> list[Hit]:
    """Each "without" that is part of another diagnosis's name, and so denies nothing after it."""
    return [
        Hit("except", (range(place, place + 1),))
        for place in range(term.first - 2)
        if wording.stems[place] == "without"
        and wording.at(place + 1) in _CODED_WITHOUT
        and wording.at(place + 2) in (",", "and")
        and "or" not in wording.stems[place:]
    ]
