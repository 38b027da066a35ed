"""FHIR dates as intervals.

`2026` is every day of that year, so a rule holds only if it holds for the whole interval. A day
is the day as written: moving it to another time zone would disagree with the chart on screen.
"""

import re
from calendar import monthrange
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from smart_app.core.chart.fields import Field

_MONTHS = (  # not the calendar module's, which follow the locale
    "January February March April May June July August September October November December"
).split()  # fmt: skip
_FHIR_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d)(T.+)?)?)?")
_LENGTH = re.compile(r"(\d{1,3}) *(day|week|month|year)s?", re.IGNORECASE)

# Outside these years a date is a typing error or a placeholder, and arithmetic on it overflows.
FIRST_YEAR, LAST_YEAR = 1850, 2200


class Span(NamedTuple):
    first: date
    last: date
    instant: datetime | None = None  # only where the time and its zone are both given

    @classmethod
    def of_day(cls, day: date) -> "Span":
        return cls(day, day)

    @classmethod
    def up_to(cls, span: "Span") -> "Span":
        """What is known of an onset from the date on which it was recorded."""
        return cls(date(FIRST_YEAR, 1, 1), span.last)

    def precedes(self, other: "Span") -> bool:
        """True only where this is certainly the earlier."""
        if self.instant and other.instant:
            return self.instant < other.instant
        return self.last < other.first

    def __str__(self) -> str:
        """In words, no more exact than it was written."""
        if self.first == self.last:
            return day_in_words(self.first)
        if self.first.year != self.last.year:
            return f"{day_in_words(self.last)} or earlier"
        if self.first.month == self.last.month:
            return f"{_MONTHS[self.first.month - 1]} {self.first.year}"
        return str(self.first.year)

    @property
    def phrase(self) -> str:
        is_vague = self.first != self.last and self.first.year == self.last.year
        return f"{'in' if is_vague else 'on'} {self}"


def day_in_words(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def span_of(field: Field) -> Span | None:
    return parse_span(field.text)


@lru_cache(maxsize=4096)
def parse_span(text: str) -> Span | None:
    """None for what is not a date. Callers tell that apart from a date that is absent."""
    match = _FHIR_DATE.fullmatch(text)
    if not match or int(match[1]) < FIRST_YEAR:
        return None
    if int(match[1]) > LAST_YEAR:  # 9999-12-31 is how many systems write "no end"
        return Span.of_day(date(LAST_YEAR, 12, 31))
    year, month = int(match[1]), int(match[2] or 0)
    try:
        if match[4]:
            moment = datetime.fromisoformat(text)
            return Span(moment.date(), moment.date(), moment if moment.tzinfo else None)
        if match[3]:
            return Span.of_day(date(year, month, int(match[3])))
        if match[2]:
            return Span(date(year, month, 1), date(year, month, monthrange(year, month)[1]))
    except ValueError:
        return None
    return Span(date(year, 1, 1), date(year, 12, 31))


class Length(NamedTuple):
    """A length of time in the unit that the policy uses: 12 weeks is not 3 months."""

    number: int
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Length":
        if not (match := _LENGTH.fullmatch(text.strip())):
            raise ValueError("write a length of time such as '12 weeks' or '6 months'")
        return cls(int(match[1]), match[2].lower())

    def after(self, day: date) -> date:
        return day + self._delta

    def before(self, day: date) -> date:
        return day - self._delta

    @property
    def _delta(self) -> relativedelta:
        days = {"day": 1, "week": 7}.get(self.unit, 0)
        months = {"month": 1, "year": 12}.get(self.unit, 0)
        return relativedelta(days=days * self.number, months=months * self.number)

    def __str__(self) -> str:
        return f"{self.number} {self.unit}{'' if self.number == 1 else 's'}"
