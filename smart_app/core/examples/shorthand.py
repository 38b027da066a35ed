"""The short ways in which a case writes a time, a code and a value."""

import re
from datetime import date
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from smart_app.core.chart.codes import SYSTEM_NAMES
from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR, Length, day_in_words

# Fixed, so that a case on a boundary gets the same answer whenever it is run.
DATE_OF_SERVICE = date(2025, 7, 15)

_LENGTH = r"\d{1,3} *(?:day|week|month|year)s?"
_LENGTHS = rf"{_LENGTH}(?:,? (?:and )?{_LENGTH})?"
_NUMBER = r"-?\d+(?:\.\d+)?"
_MEASURE = re.compile(rf"([<>]=?)? *({_NUMBER})(?: *- *({_NUMBER}))? *([^\d,.].*)?")


def day_from(text: str) -> date:
    """`41 days ago`, `6 months 1 day ago`, `in 2 days` or `today`."""
    day = DATE_OF_SERVICE
    if not re.fullmatch(rf"today|{_LENGTHS} ago|in {_LENGTHS}", text := text.strip().lower()):
        raise ValueError("count from the date of service: '41 days ago', 'today' or 'in 2 days'")
    for length in map(Length.parse, re.findall(_LENGTH, text)):
        day = length.before(day) if text.endswith("ago") else length.after(day)
        if not FIRST_YEAR < day.year < LAST_YEAR:
            raise ValueError(f"'{text}' is too far from the date of service")
    return day


def in_days(day: date) -> str:
    days = (day - DATE_OF_SERVICE).days
    return f"in {Length(days, 'day')}"


def with_dates(note: str) -> str:
    return re.sub(r"\{ago: *([^{}]*)\}", lambda ago: day_in_words(day_from(f"{ago[1]} ago")), note)


def concept_from(text: str) -> dict[str, Any]:
    """`loinc 39156-5`, perhaps with words after it, or words alone."""
    if not text.strip():
        raise ValueError("give a system and a code, such as 'icd10cm E11.9', or words")
    system, code, *words = [*text.split(), ""]
    if code and (system.lower() in SYSTEM_NAMES or ":" in system[:-1]):
        wording = " ".join(words).strip()
        return {"coding": [{"system": system, "code": code}]} | (
            {"text": wording} if wording else {}
        )
    if re.search(r"\d", code) and (near := get_close_matches(system.lower(), SYSTEM_NAMES, 1, 0.7)):
        raise ValueError(f"there is no code system '{system}'; did you mean {near[0]}?")
    return {"text": text}


def value_from(text: str) -> dict[str, Any]:
    """An Observation's value, under the name that FHIR gives to its type."""
    if text.endswith(" ago") or text == "today":
        return {"valueDateTime": day_from(text).isoformat()}
    if not (match := _MEASURE.fullmatch(text.strip())):
        if text[:1].isdigit():
            raise ValueError("write a number with a decimal point and its unit, such as '34.9 %'")
        return {"valueCodeableConcept": concept_from(text)}
    comparator, number, high, unit = match.groups()

    def quantity(number: str) -> dict[str, Any]:
        given = {"value": Decimal(number), "comparator": comparator, "unit": unit}
        return {name: part for name, part in given.items() if part is not None}

    if high:
        return {"valueRange": {"low": quantity(number), "high": quantity(high)}}
    return {"valueQuantity": quantity(number)}
