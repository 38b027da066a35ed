"""One release of a code set: its codes as sorted lines, in which a look-up is a binary search."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from datetime import date, timedelta
from functools import cached_property, lru_cache
from mmap import mmap
from typing import NamedTuple

import msgspec
from msgspec import Struct

from smart_app.core.chart.codes import SYSTEM_TITLES
from smart_app.core.coding.status import System

FORMAT = 1

# Releases within a fiscal year that added or withdrew codes. Those of April 2024, 2025 and 2026
# changed instructions alone, so October's codes held for the whole year.
_ICD_UPDATES = (date(2020, 4, 1), date(2021, 1, 1), date(2022, 4, 1), date(2023, 4, 1))
UPDATES_KNOWN_UNTIL = date(2027, 3, 31)


class Entry(NamedTuple):
    key: str
    billable: bool
    label: str
    wordings: tuple[str, ...] = ()  # other words for it: ICD-10-CM's inclusion terms
    first: date | None = None
    last: date | None = None


class Edition(Struct, frozen=True, dict=True):
    system: System
    first: date | None  # None: a clinic's list that names no year
    is_whole: bool = True  # that a code is not in a part of a code set says nothing
    format: int = FORMAT

    @property
    def name(self) -> str:
        title = "The clinic's CPT list" if self.system == "cpt" else SYSTEM_TITLES[self.system]
        return f"{title} {self.first:%Y-%m}" if self.first else title

    @cached_property
    def last(self) -> date:
        """ICD-10-CM lasts to the fiscal year's end, HCPCS to the quarter's, CPT to the year's."""
        if not (first := self.first):
            return date.max
        months = {"icd10cm": (10,), "hcpcs": (1, 4, 7, 10), "cpt": (1,)}[self.system]
        starts = [date(year, month, 1) for year in (first.year, first.year + 1) for month in months]
        starts += _ICD_UPDATES if self.system == "icd10cm" else ()
        return min(start for start in starts if start > first) - timedelta(1)

    def covers(self, day: date) -> bool:
        return (self.first or date.min) <= day <= self.last


class Release:
    def __init__(self, lines: bytes | mmap) -> None:
        self._lines, self._start = lines, lines.find(b"\n", 0) + 1
        self.edition, size = msgspec.json.decode(lines[: self._start], type=tuple[Edition, int])
        # In a file that was cut short, good codes would be "not found".
        if self.edition.format != FORMAT or size != len(lines) - self._start:
            raise ValueError("not a whole release in this format")
        self._place_of = lru_cache(maxsize=1024)(self._search)

    def find(self, key: str) -> Entry | None:
        first = next(self.under(key), None)
        return first if first and first.key == key else None

    def under(self, key: str) -> Iterator[Entry]:
        """The code itself and all that begin with it, in order."""
        lines, wanted = self._lines, key.encode()
        at = self._place_of(wanted)
        while at < len(lines) and lines[at : at + len(wanted)] == wanted:
            end = lines.find(b"\n", at)
            yield _entry(lines[at:end])
            at = end + 1

    def mentioning(self, words: Collection[str]) -> Iterator[Entry]:
        """Those that hold each of these, in any letter case and perhaps inside a longer word."""
        lines, at = self._in_lower_case, self._start
        longest, *others = sorted((word.lower().encode() for word in words), key=len, reverse=True)
        while (at := lines.find(longest, at)) >= 0:
            start, at = lines.rfind(b"\n", 0, at) + 1, lines.find(b"\n", at)
            if all(word in lines[start:at] for word in others):
                yield _entry(self._lines[start:at])

    @cached_property
    def _in_lower_case(self) -> bytes:
        return self._lines[:].lower()

    def _search(self, key: bytes) -> int:
        return bisect_left(range(len(self._lines)), key, self._start, key=self._key_at)

    def _key_at(self, place: int) -> bytes:
        start = self._lines.rfind(b"\n", 0, place) + 1
        return self._lines[start : self._lines.find(b"\t", start)]


def as_lines(edition: Edition, entries: Iterable[Entry]) -> bytes:
    """What `Release` reads."""
    lines = sorted(
        f"{e.key}\t{e.billable:d}\t{e.first or ''}\t{e.last or ''}\t"
        + "\t".join(map(_on_one_line, (e.label, *e.wordings)))
        for e in entries
    )
    body = "\n".join([*lines, ""]).encode()
    return msgspec.json.encode((edition, len(body))) + b"\n" + body


def _on_one_line(text: str) -> str:
    is_tidy = text.isprintable() and "  " not in text  # nearly all are, and splitting is slow
    return text.strip() if is_tidy else "".join(filter(str.isprintable, " ".join(text.split())))


def _entry(line: bytes) -> Entry:
    key, billable, first, last, label, *wordings = line.decode().split("\t")
    days = [date.fromisoformat(day) if day else None for day in (first, last)]
    return Entry(key, billable == "1", label, tuple(wordings), days[0], days[1])
