"""A record as a source holds it: built, or still as text.

Building a record costs more than all else that is done with it, and most are never cited.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol

from msgspec.json import encode

from smart_app.core.chart.fields import Resource


class Unbuilt(Protocol):
    id: str

    def resource(self) -> Resource:
        """The same object each time."""

    def code(self) -> bytes:
        """That field's JSON."""

    def glance(self, fields: tuple[str, ...]) -> Resource:
        """Only these fields, built."""


Held = Resource | Unbuilt


class Sieve(NamedTuple):
    """A test that reads only these fields, so that what fails it need not be built."""

    fields: tuple[str, ...]
    test: Callable[[Resource], bool]

    def passes(self, held: Held) -> bool:
        return self.test(_glance(held, self.fields))


class Alike(NamedTuple):
    """Records that say in the very same words what they are."""

    concept: Any
    held: list[Held]


def built(held: Held) -> Resource:
    return held if isinstance(held, dict) else held.resource()


def id_of(held: Held) -> str:
    return held["id"] if isinstance(held, dict) else held.id


def by_concept(records: Iterable[Held], name: str) -> list[Alike]:
    """`name` is the field that holds the concept. A thousand results have some fifty."""
    groups = defaultdict[bytes, list[Held]](list)
    for held in records if name == "code" else map(built, records):
        groups[encode(held.get(name)) if isinstance(held, dict) else held.code()].append(held)
    return [Alike(_glance(same[0], (name,)).get(name), same) for same in groups.values()]


def _glance(held: Held, fields: tuple[str, ...]) -> Resource:
    return held if isinstance(held, dict) else held.glance(fields)
