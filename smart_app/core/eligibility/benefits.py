"""An EB line with the segments that it owns, and the dates between which it holds."""

import re
from datetime import date
from decimal import Decimal

from msgspec import Struct

from smart_app.core.eligibility.x12 import CitedSegment, Segment

PLAN = "30"
ACTIVE = frozenset("12345")
INACTIVE = frozenset("678")

_BEGINS = frozenset({"346", "348", "356", "340", "539"})
_ENDS = frozenset({"347", "349", "357", "341", "540", "442"})  # the last is the date of death
SPANS = frozenset({"291", "292", "307"})  # a range, or one day from which it holds
_NUMBER = r"(?:[0-9]{1,12}(?:\.[0-9]{0,8})?|\.[0-9]{1,8})?"
_CODE = "[A-Z0-9]{0,2}"
_SERVICE = re.compile(_CODE)
# EB06 to EB13. One separator too many or too few puts a value where this refuses it.
_SHAPE = re.compile(
    rf"{_CODE}\n({_NUMBER})\n({_NUMBER})\n(?![YNUW]\n){_CODE}\n({_NUMBER})\n[YNU]?\n[YNUW]?\n(?!.$).*"
)


class Period(Struct, frozen=True):
    """A DTP that bounds cover. With neither end, its date could not be read."""

    first: date | None
    last: date | None
    segment: Segment

    def holds(self, day: date) -> bool:
        return (self.first or day) <= day <= (self.last or day)


class Benefit(Struct):
    segment: Segment
    kind: str  # EB01
    level: str = ""  # EB02
    services: list[str] = []
    insurance: str = ""
    plan_name: str = ""
    period: str = ""  # EB06
    amount: Decimal | None = None
    share: Decimal | None = None
    quantity: Decimal | None = None
    authorization: str = ""  # EB11
    network: str = ""  # EB12
    procedures: tuple[str, str] | None = None  # the first and the last, often one code
    malformed: bool = False
    periods: list[Period] = []
    messages: list[Segment] = []

    @property
    def texts(self) -> list[str]:
        """All of each MSG: a payer may have let a separator into its words."""
        return [" ".join(message.elements[1:]) for message in self.messages]

    @property
    def text(self) -> str:
        return " ".join(self.texts)

    def cited(self) -> list[CitedSegment]:
        return [self.segment.cited(), *(message.cited() for message in self.messages)]


def read_benefit(eb: Segment) -> Benefit:
    e = eb.elements + [""] * (14 - len(eb.elements))
    line = Benefit(eb, e[1], e[2], eb.repeats(3), e[4], e[5], e[6])
    if not all(map(_SERVICE.fullmatch, line.services)):
        line.services, line.malformed = [], True  # it could be about any service
    if shape := _SHAPE.fullmatch("\n".join(e[6:14])):
        line.amount, line.share, line.quantity = (Decimal(n) if n else None for n in shape.groups())
        line.authorization, line.network = e[11], e[12]
    else:
        line.malformed = True
    if e[13] and shape:
        parts = [*eb.components(13), *[""] * 7]
        if parts[1]:
            line.procedures = parts[1], parts[7] or parts[1]
        else:
            line.malformed = True
    return line


def read_period(dtp: Segment) -> Period | None:
    """None for a date that is about something else, such as the last visit."""
    kind = dtp[1]
    if kind not in _BEGINS | _ENDS | SPANS:
        return None
    days = [read_day(each) for each in dtp[3].split("-")]
    if None in days or len(days) != {"D8": 1, "RD8": 2}.get(dtp[2]):
        return Period(None, None, dtp)
    if len(days) == 2:
        return Period(days[0], days[1], dtp)
    return Period(None, days[0], dtp) if kind in _ENDS else Period(days[0], None, dtp)


def read_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if len(text) == 8 and text.isdigit() else None
    except ValueError:
        return None


def periods_of(line: Benefit, patients: list[Period]) -> list[Period]:
    """A line's own first day replaces the patient's, and so does its own last day."""
    if not line.periods:
        return patients
    begins, ends = any(p.first for p in line.periods), any(p.last for p in line.periods)
    rest = [
        Period(None if begins else p.first, None if ends else p.last, p.segment) for p in patients
    ]
    return line.periods + [p for p in rest if p.first or p.last]


def excluding(periods: list[Period], day: date) -> list[Period]:
    """Those that leave the day out. Of several ranges of one kind, one that holds is enough."""
    held = {p.segment[1] for p in periods if p.first and p.last and p.holds(day)}
    return [p for p in periods if not p.holds(day) and p.segment[1] not in held]
