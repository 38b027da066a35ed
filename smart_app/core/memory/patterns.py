"""Patterns in one payer's answers for one service. They are counted, and nothing else."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from smart_app.core.memory.outcomes import document_key

When = Literal["missing", "present"]
Strength = Literal["thin", "moderate", "strong"]
WHENS: tuple[When, ...] = ("missing", "present")

_key = lru_cache(maxsize=4096)(document_key)


class Shape(NamedTuple):
    """All the cases that failed, or all that were approved, with the very same documents."""

    documents: tuple[str, ...]
    failed: bool
    cases: int
    latest: date


class Trait(NamedTuple):
    """A document's absence or presence."""

    document: str  # its key
    when: When

    def is_in(self, documents: Collection[str]) -> bool:
        return (self.document in documents) == (self.when == "present")


class Count(NamedTuple):
    trait: Trait
    failed: int  # with the trait
    approved: int
    all_failed: int
    all_approved: int

    @property
    def is_pattern(self) -> bool:
        """Failures share the trait, and approvals differ.

        With no approval nothing can be told apart. Where some approvals have the trait too, it
        must be at least twice as common among failures, and either fail more often than not, or
        mark most of the failures and few of the approvals.
        """
        stands_out = self.failed * self.all_approved >= 2 * self.approved * self.all_failed
        divides = 2 * self.failed > self.all_failed and 2 * self.approved < self.all_approved
        return self.all_approved > 0 and stands_out and (self.failed > self.approved or divides)

    @property
    def strength(self) -> Strength:
        return "strong" if self.failed >= 3 else "moderate" if self.failed == 2 else "thin"


class History:
    """Its cost grows with the kinds of packet, and not with the number of cases."""

    def __init__(self, shapes: Iterable[Shape]) -> None:
        newest_first = sorted(shapes, key=lambda shape: (shape.latest, shape), reverse=True)
        self._shapes = [(shape, frozenset(map(_key, shape.documents))) for shape in newest_first]
        self._all = Counter[bool]()
        self._holding = {True: Counter[str](), False: Counter[str]()}
        for shape, keys in self._shapes:
            self._all[shape.failed] += shape.cases
            self._holding[shape.failed].update(dict.fromkeys(keys, shape.cases))
        written = {name for shape in newest_first for name in shape.documents}
        self.names = {_key(name): name for name in sorted(written, key=_plainest_last)}

    @property
    def cases(self) -> int:
        return self._all.total()

    def count(self, trait: Trait) -> Count:
        def having(failed: bool) -> int:
            holding = self._holding[failed][trait.document]
            return holding if trait.when == "present" else self._all[failed] - holding

        return Count(trait, having(True), having(False), self._all[True], self._all[False])

    def patterns(self) -> list[Count]:
        """The strongest first."""
        counts = (self.count(Trait(key, when)) for key in self.names for when in WHENS)
        found = (count for count in counts if count.is_pattern)
        return sorted(found, key=lambda count: (-count.failed, count.approved, count.trait))

    def having(self, trait: Trait, failed: bool) -> list[Shape]:
        """Newest first."""
        return [s for s, keys in self._shapes if s.failed == failed and trait.is_in(keys)]

    def nearest(self, documents: Collection[str]) -> list[Shape]:
        """Those that differ from this packet in the fewest documents come first."""
        held = frozenset(documents)
        return [shape for shape, _ in sorted(self._shapes, key=lambda pair: len(pair[1] ^ held))]


def _plainest_last(name: str) -> tuple[bool, str]:
    return name == _key(name), name
