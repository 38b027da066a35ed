"""Whether a note says a mention of this patient, as a fact, and of now. The passage finder reads
the sentence, and this says what its reading means for a code."""

import re
from typing import Literal, NamedTuple

from smart_app.core.coding import usage
from smart_app.core.coding.claims import Kind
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
_ONLY_HISTORY = re.compile(r"(?i)history|hx|h/o|pmh|past")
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


def how_said(note: NoteText, mention: Mention, kind: Kind, code: str) -> Said:
    wording = note.wording(mention.sentence)
    if _is_instruction(note, mention.sentence):
        return Said("beside the point", "Only an instruction or a list of codes names it.")
    term = Hit("term", tuple(sorted({i.places for i in mention.found}, key=lambda r: r.start)))
    topic = _TOPICS.get(kind, _FINDING)
    statement = Statement(note, mention.sentence, topic, [term, *_no_cues(wording, term)])
    cues = statement.cues_on(term)
    if wording.at(term.first) == "contrast" and wording.at(term.first - 1) in _NO_CONTRAST:
        return Said("denied", "The note says otherwise: negated.")
    if kind == "family":
        if Cue.RELATIVE not in cues:
            return Said("beside the point", "The note does not say it of the family.")
        return _unless_denied(cues, "The note gives this family history.")
    if Cue.RELATIVE in cues:
        return Said("beside the point", "The note says it of someone else.")
    if kind == "history" and not _HISTORY_WORDS.isdisjoint(wording.stems):
        cues[Cue.PAST] = statement.offsets(term.first, term.after)
    if kind == "history" and cues.keys() & {Cue.PAST, Cue.RESOLVED}:
        return _unless_denied(cues, "The note gives this history.")
    if kind == "history" and Cue.NO not in cues:
        return Said("doubted", "The note names it, but not as history.")
    verdict = statement.verdict_on(term)
    if not verdict or (kind == "diagnosis" and Cue.UNSUITABLE in cues and Cue.NO not in cues):
        return Said("beside the point", "The note names it only as a risk, a warning or an 'if'.")
    if verdict.stance == "contradicts":
        return Said("denied", f"The note says otherwise: {verdict.why}.")
    if kind == "diagnosis" and not code.startswith("Z") and _is_only_a_label(wording, term):
        return Said("beside the point", "The note names only a test or a precaution for it.")
    if over := _as_over(note, mention, cues, code, kind):
        return over
    if verdict.why == "planned" and kind == "procedure":
        is_settled = not _UNDECIDED.search(wording.text) and Cue.DISCUSSED not in cues
        if is_settled and code not in usage.DONE_AT_THE_VISIT:
            return Said("stated", "The note orders or plans it. It does not say that it was done.")
    if kind == "diagnosis" and _is_uncertain(wording, term):
        return Said("doubted", "The note names it, but: only a possibility.")
    if verdict.stance == "unclear":
        return Said("doubted", f"The note names it, but: {verdict.why}.")
    return Said("stated", "The note states it.")


def _unless_denied(cues: dict[Cue, Offsets], why: str) -> Said:
    if Cue.NO in cues:
        return Said("denied", "The note says otherwise: negated.")
    if cues.keys() & {Cue.POSSIBLE, Cue.IF, Cue.IN_GENERAL}:
        return Said("doubted", "The note names it, but: only a possibility.")
    return Said("stated", why)


def _as_over(
    note: NoteText, mention: Mention, cues: dict[Cue, Offsets], code: str, kind: Kind
) -> Said | None:
    wording = note.wording(mention.sentence)
    if kind == "drug" or code.startswith("Z9"):
        return None
    if Cue.RESOLVED in cues:
        return Said("denied", "The note says that it is over.")
    rest = wording.stems[mention.head.places.stop :]
    if code.startswith(usage.OF_A_JOINT) and any(_REPLACED.among(rest)):
        return Said("doubted", "The joint may have been replaced since.")
    if Cue.PAST not in cues:
        is_dated = Statement(note, mention.sentence, _FINDING).is_dated(mention.head.places)
        if is_dated and not code.startswith(usage.LASTING):
            return Said("doubted", "The note names it, but: may be in the past.")
        return None
    cue = note.text[slice(*cues[Cue.PAST])]
    before = note.text[: cues[Cue.PAST][0]][-20:].lower().replace("-", " ").split()[-1:]
    if _ONLY_HISTORY.match(cue) and stems(" ".join(before)) & _LENGTHS:
        return None  # "a six-month history of pain"
    is_lasting = code.startswith(usage.LASTING)
    goes_on = not _STILL_SO.isdisjoint(wording.stems[mention.head.places.stop :])
    if is_lasting and goes_on and _ONLY_HISTORY.match(cue):
        return None
    if kind == "diagnosis" and (is_lasting or goes_on or "present" in wording.stems):
        return Said("doubted", ONLY_HISTORY)
    return Said("beside the point", ONLY_HISTORY)


def _is_instruction(note: NoteText, sentence: int) -> bool:
    places = (sentence, *note.sentences[sentence].leads[:1])
    return any(any(_TO_THE_READER.among(note.wording(place).stems)) for place in places)


def _is_uncertain(wording: Wording, term: Hit) -> bool:
    """Coding takes "consistent with" as a doubt, where a payer's criteria need not."""
    before = wording.stems[max(0, term.first - 5) : term.first]
    return any(_HEDGES.among(before)) or "or" in (
        wording.at(term.first - 1),
        wording.at(term.after),
    )


def _is_only_a_label(wording: Wording, term: Hit) -> bool:
    """As in "depression screening"."""
    return wording.at(term.after) in _NOT_THE_DISEASE


def _no_cues(wording: Wording, term: Hit) -> list[Hit]:
    return [
        Hit("except", (range(place, place + 1),))
        for place in range(term.first - 2)
        if wording.stems[place] == "without"
        and wording.at(place + 1) in _CODED_WITHOUT
        and wording.at(place + 2) in (",", "and")
        and "or" not in wording.stems[place:]
    ]
