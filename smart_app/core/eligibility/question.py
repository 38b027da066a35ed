"""What is asked of a 271, and which of its lines bear on that."""

from datetime import date
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from smart_app.core.eligibility.benefits import PLAN, Benefit

Network = Literal["in", "out"]

# Dental, vision and drugs are sold apart, so the medical plan's lines say little of them.
APART = frozenset("23 24 25 26 27 28 35 36 37 38 39 40 41 AL AM AN AO 88 89 90 91 92".split())
_WITHIN = {
    child: parent
    for parent, children in {
        "2": "7 8 13 20 21",
        "4": "62",
        "35": "23 24 25 26 27 28 36 37 38 39 40 41",
        "47": "48 49 50 51 52 53",
        "88": "89 90 91 92",
        "96": "98 99 A0 A1 A2 A3",
        "AL": "AM AN AO",
        "DM": "12 18",
        "MH": "A4 A5 A6 A7 A8",
    }.items()
    for child in children.split()
}
_DAY_SURGERY = frozenset({"13", "50", "53"})
_SETTINGS = _DAY_SURGERY | {"47", "48", "49", "51", "52"}
_MEDICAL = ("1", "60")  # medical care, and general benefits


class Question(Struct, frozen=True, kw_only=True):
    date_of_service: date | None = None  # without one, the day that the answer speaks of
    service_types: tuple[str, ...] = ()  # the most specific first. Without any, the whole plan
    code: str | None = None
    allowed: Decimal | None = None
    network: Network | None = None

    @property
    def named_types(self) -> list[str]:
        return [each for each in self.service_types if each != PLAN]

    def scopes(self) -> list[str]:
        """The service types that hold this service, from the narrowest to the whole plan."""
        named = self.named_types
        parents = [_WITHIN[each] for each in named if each in _WITHIN]
        medical = _MEDICAL if named and APART.isdisjoint(named) else ()
        return list(dict.fromkeys([*named, *parents, *medical, PLAN]))

    def may_be_done_at(self, line: Benefit) -> bool:
        """Surgery whose setting is not named may fall under the rules for day surgery."""
        unplaced = "2" in self.service_types and _SETTINGS.isdisjoint(self.service_types)
        return unplaced and not _DAY_SURGERY.isdisjoint(line.services)

    def may_concern(self, line: Benefit) -> bool:
        """It is on this service, or would be in a setting or a network that was not named."""
        is_on_it = distance(line, self.code, self.scopes()) is not None or self.may_be_done_at(line)
        return is_on_it and (self.in_network_of(line) or not self.network)

    def in_network_of(self, line: Benefit) -> bool:
        """With no network given, the terms shown are those in network."""
        return line.network != ("Y" if self.network == "out" else "N")


def distance(line: Benefit, code: str | None, scopes: list[str]) -> int | None:
    """0 for a line on the very procedure, more for each wider one, None for another service."""
    if line.procedures:
        first, last = line.procedures
        return 0 if code and first <= code <= last else None
    for place, scope in enumerate(scopes, 1):
        if scope in line.services:
            return place
    return None if line.services else len(scopes) + 1
