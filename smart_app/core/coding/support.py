"""Whether a note documents a code."""

import re
from collections.abc import Sequence

from smart_app.core.chart.sides import Side
from smart_app.core.coding import usage
from smart_app.core.coding.assertion import how_said
from smart_app.core.coding.documented import PASTED, Documented
from smart_app.core.coding.meanings import Meaning, meaning_of
from smart_app.core.coding.measured import body_mass_in
from smart_app.core.coding.mentions import mentions_of, word_for_word
from smart_app.core.coding.other_words import Categories, sentences_that_may_mean
from smart_app.core.coding.reading import reading_of
from smart_app.core.coding.status import Support
from smart_app.core.coding.visits import VISITS
from smart_app.core.coding.weighing import Reading, Weight, weighed
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.tick_boxes import as_filled_in, quote_from
from smart_app.core.result import Citation

_PROCEDURE = re.compile(r"\d{4}[\dA-Z]|[A-Z]\d{4}")
_SUPPORT: dict[Weight, Support] = {
    Weight.IN_PART: "unclear",
    Weight.DOUBTED: "unclear",
    Weight.STATED: "supported",
    Weight.MAY_BE_FINER: "unclear",
}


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
    if not note.vocabulary:  # as a failed export leaves it
        return Documented("unclear", "The note has no words.")
    if code.startswith("Z68"):
        return body_mass_in(note, label)
    is_diagnosis = not _PROCEDURE.fullmatch(code)
    meaning = meaning_of(code, label, tuple(wordings), is_diagnosis)
    if not meaning.phrasings:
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
        reading_of(note, meaning, phrasing, mention)
        for phrasing in meaning.phrasings
        for mention in mentions_of(note, phrasing.subject)
    ]
    is_diagnosis = meaning.official.kind != "procedure"
    if is_diagnosis and (printed := _as_printed(note, meaning)):
        # Its own words, such as "absence of", are no cues there.
        there = {reading.sentences[0] for reading in printed}
        readings = printed + [
            r for r in readings if r.sentences[0] not in there or r.weight > Weight.STATED
        ]
    if is_diagnosis and all(reading.weight is Weight.BESIDE_THE_POINT for reading in readings):
        understood = {reading.sentences[0] for reading in readings}
        for sentence in sentences_that_may_mean(note, meaning, categories):
            if sentence not in understood:
                return Reading(Weight.IN_PART, "The note may mean it, in other words.", (sentence,))
    return weighed(note, meaning, readings) if readings else None


def _as_printed(note: NoteText, meaning: Meaning) -> list[Reading]:
    return [
        Reading(Weight.STATED, "The note states it in the code's own words.", (mention.sentence,))
        for mention in word_for_word(note, meaning.label)
        if how_said(note, mention, "diagnosis", meaning.code).how == "stated"
    ]
