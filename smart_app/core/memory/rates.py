"""How often a payer approves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple, TypeVar

from smart_app.core.memory.outcomes import ANSWERS, Answer

_Key = TypeVar("_Key", str, date)


class Tally(NamedTuple):
    code: str
    month: date  # its first day
    answer: Answer
    answers: int


class Rate(NamedTuple):
    approved: int
    queried: int
    denied: int

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def percent(self) -> int:
        """Rounded down, so that only all is 100."""
        return 100 * self.approved // (self.total or 1)


def rate_of(tallies: Iterable[Tally]) -> Rate:
    counts = Counter[Answer]()
    for tally in tallies:
        counts[tally.answer] += tally.answers
    return Rate(*(counts[answer] for answer in ANSWERS))


def rates_by(tallies: Iterable[Tally], key: Callable[[Tally], _Key]) -> dict[_Key, Rate]:
    groups: dict[_Key, list[Tally]] = defaultdict(list)
    for tally in tallies:
        groups[key(tally)].append(tally)
    return {name: rate_of(groups[name]) for name in sorted(groups)}


def quarter_of(tally: Tally) -> date:
    return tally.month.replace(month=tally.month.month - (tally.month.month - 1) % 3)
