"""Patterns in one payer's answers for one service. They are counted, and nothing else."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from functools import lru_cache
from itertools import islice, product
from typing import Literal, NamedTuple

from msgspec import Struct

from smart_app.core.memory.outcomes import document_key

When = Literal["missing", "present"]
Strength = Literal["thin", "moderate", "strong"]
WHENS: tuple[When, ...] = ("missing", "present")
SHOWN = 4  # of the cases on each side of a pattern, and of the similar ones
_RECENT = 300  # shapes, among which the similar ones are sought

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
        mark most of the failures and few of the approvals. A payer that approves nearly all lets
        many such packets pass, so there it is enough to fail often, and far more than the rest.
        """
        stands_out = self.failed * self.all_approved >= 2 * self.approved * self.all_failed
        divides = 2 * self.failed > self.all_failed and 2 * self.approved < self.all_approved
        far_out = self.failed * self.all_approved >= 4 * self.approved * self.all_failed
        is_risky = far_out and self.failed >= 3 and 2 * self.failed >= self.approved
        is_telling = self.failed > self.approved or divides or is_risky
        return self.all_approved > 0 and stands_out and is_telling

    @property
    def strength(self) -> Strength:
        return "strong" if self.failed >= 3 else "moderate" if self.failed == 2 else "thin"


class History(Struct, frozen=True):
    """All that advice needs of the cases. It stays small, however many they are."""

    format: int = 1
    failed: int = 0
    approved: int = 0
    holding: dict[str, tuple[int, int]] = {}  # by document, the failed and the approved
    names: dict[str, str] = {}  # each document's spelling
    sample: list[Shape] = []  # newest first: the recent ones, and the newest with each trait

    @property
    def cases(self) -> int:
        return self.failed + self.approved

    def count(self, trait: Trait) -> Count:
        failed, approved = self.holding.get(trait.document, (0, 0))
        if trait.when == "missing":
            failed, approved = self.failed - failed, self.approved - approved
        return Count(trait, failed, approved, self.failed, self.approved)

    def patterns(self) -> list[Count]:
        """The strongest first."""
        counts = (self.count(Trait(key, when)) for key in self.names for when in WHENS)
        found = (count for count in counts if count.is_pattern)
        return sorted(found, key=lambda count: (-count.failed, count.approved, count.trait))

    def nearest(self, documents: set[str]) -> list[Shape]:
        """Those that differ from this packet in the fewest documents come first."""
        return sorted(self.sample, key=lambda shape: len(_keys(shape.documents) ^ documents))


def history_of(shapes: Iterable[Shape]) -> History:
    newest = sorted(shapes, key=lambda shape: (shape.latest, shape), reverse=True)
    totals, holding = Counter[bool](), {True: Counter[str](), False: Counter[str]()}
    for shape in newest:
        totals[shape.failed] += shape.cases
        holding[shape.failed].update(dict.fromkeys(_keys(shape.documents), shape.cases))
    written = {name for shape in newest for name in shape.documents}
    names = {_key(name): name for name in sorted(written, key=_plainest_last)}
    sample = set(newest[:_RECENT])
    # No packet holds "": it stands for each document that this payer has never been sent.
    for key, when, failed in product([*names, ""], WHENS, (True, False)):
        sample.update(islice(having(newest, Trait(key, when), failed), SHOWN))
    return History(
        failed=totals[True],
        approved=totals[False],
        holding={key: (holding[True][key], holding[False][key]) for key in names},
        names=names,
        sample=[shape for shape in newest if shape in sample],
    )


def having(shapes: Iterable[Shape], trait: Trait, failed: bool) -> Iterator[Shape]:
    return (s for s in shapes if s.failed == failed and trait.is_in(_keys(s.documents)))


@lru_cache(maxsize=16384)
def _keys(documents: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_key, documents))


def _plainest_last(name: str) -> tuple[bool, str]:
    return name == _key(name), name
