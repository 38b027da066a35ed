"""The level of an office visit, from elements that a person has entered or confirmed."""

import re
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from smart_app.core.eligibility.estimate import dollars
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.context import is_negated
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.tick_boxes import as_filled_in, quote_from

Patient = Literal["new", "established"]
Level = Literal["minimal", "low", "moderate", "high"]
Coding = Literal["matches", "over_coded", "under_coded", "wrong_patient_type", "unclear"]

LEVELS: tuple[Level, ...] = get_args(Level)
# For each level: its code, and the least total time that earns it.
_CODES: dict[Patient, dict[str, int]] = {
    "new": {"99202": 15, "99203": 30, "99204": 45, "99205": 60},
    "established": {"99212": 10, "99213": 20, "99214": 30, "99215": 40},
}
VISITS = {code: patient for patient, codes in _CODES.items() for code in codes}

_VERDICTS = {
    "matches": "is right",
    "over_coded": "is over-coded",
    "under_coded": "is under-coded",
    "wrong_patient_type": "is for the other kind of patient",
    "unclear": "is not settled",
}
_TOTAL_TIME = re.compile(
    r"(?i)(?:total (?:\w+ )?time|time spent|spent(?: a total of)?)[^.\d]{0,60}?"
    r"(?<![\d-])(\d{1,3})[ -]?min"
)
_PATIENT = re.compile(r"(?i)\b(new|established)[ -](?:patient|pt)\b")


class Elements(Struct, frozen=True):
    patient: Patient | None = None  # by default, as the billed code says
    problems: Level | None = None
    data: Level | None = None
    risk: Level | None = None
    minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None


class Visit(Struct, frozen=True):
    code: str | None  # None where the elements earn no level
    by_decisions: str | None
    by_time: str | None
    why: str
    billed: str | None = None
    coding: Coding | None = None
    difference: Decimal | None = None  # the billed code's fee, less that of the earned code

    @property
    def verdict(self) -> str:
        earned = f"the visit earns {self.code or 'no level'}"
        if not self.coding:
            return f"{earned.capitalize()}."
        said = f"{self.billed} {_VERDICTS[self.coding]}: {earned}."
        if not self.difference:
            return said
        more = "more" if self.difference > 0 else "less"
        return f"{said} As billed it pays {dollars(abs(self.difference))} {more}."


class Offer(NamedTuple):
    """What a note states, for a person to confirm."""

    element: str
    value: str
    quote: str


def level_of(elements: Elements, billed: str | None = None) -> Visit:
    if billed and billed not in VISITS:
        message = "The billed code must be 99202 to 99205, or 99212 to 99215."
        raise ChartproofError("bad_option", message)
    if not (patient := elements.patient or VISITS.get(billed or "")):
        message = "Say whether the patient is new or established, or give the billed code."
        raise ChartproofError("bad_option", message)
    codes = list(_CODES[patient])
    given = [elements.problems, elements.data, elements.risk]
    ranks = sorted((LEVELS.index(level) for level in given if level), reverse=True)
    if len(ranks) < 2 and not elements.minutes:
        message = "Give the total time, or at least two of problems, data and risk."
        raise ChartproofError("bad_option", message)
    by_decisions = codes[ranks[1]] if len(ranks) > 1 else None
    timed = [code for code, least in _CODES[patient].items() if (elements.minutes or 0) >= least]
    by_time = max(timed, default=None)
    code = max(filter(None, (by_decisions, by_time)), default=None)
    reasons = []
    if by_decisions:
        reasons.append(f"Two of the three elements reach {LEVELS[ranks[1]]}: {by_decisions}.")
    if elements.minutes:
        reasons.append(f"A total time of {elements.minutes} minutes earns {by_time or 'no level'}.")
    coding = _coding(billed, code, patient) if billed else None
    if billed and coding == "over_coded" and len(ranks) == 2 and codes[ranks[0]] >= billed:
        coding = "unclear"
        reasons.append(f"The third element could still earn {billed}: enter it.")
    if coding == "over_coded" and not by_decisions:
        reasons.append("Problems, data and risk were not entered, and could earn more.")
    return Visit(code, by_decisions, by_time, " ".join(reasons), billed, coding)


def _coding(billed: str, earned: str | None, patient: Patient) -> Coding:
    if VISITS[billed] != patient:
        return "wrong_patient_type"
    if billed == earned:
        return "matches"
    return "under_coded" if earned and earned > billed else "over_coded"


def offers_in(note: NoteText) -> list[Offer]:
    """An element that the note states in two ways is not offered."""
    offers, read = [], as_filled_in(note)
    for element, pattern in (("patient", _PATIENT), ("minutes", _TOTAL_TIME)):
        stated = {
            found[1].lower(): quote_from(note, sentence)
            for sentence in range(len(read.sentences))
            for found in pattern.finditer(read.words_of(sentence))
            if not is_negated(found.string, *found.span(1))
        }
        if len(stated) == 1:
            offers.append(Offer(element, *stated.popitem()))
    return offers
