"""Reading an export's NDJSON, a line at a time."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw

from smart_app.adapters.chart_files.chart_file import CLINICAL_TYPES
from smart_app.adapters.chart_files.entries import EVERY_TYPE, Entry, Holdings
from smart_app.adapters.chart_files.folders import RESOURCE_TYPE, opened_text
from smart_app.adapters.chart_files.unpacking import BROKEN_GZIP
from smart_app.adapters.documents import MAX_JSON_BYTES, too_large
from smart_app.core.chart.records import name_at
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import NOTE_TYPES

SEARCHED_TYPES = ("Patient", *CLINICAL_TYPES, *NOTE_TYPES)

_OWNER = re.compile(r'"(?:subject|beneficiary|patient)"\s*:\s*\{\s*"reference"\s*:\s*"([^"\\]+)"')


class Deleted(NamedTuple):
    address: str


class Lost(NamedTuple):
    """A damaged line that still shows whose it was, so that it costs nobody else anything."""

    kind: str
    owner: str
    why: str


class Lines:
    def __init__(self) -> None:
        self.flaws: dict[str, str] = {}  # by type, for every patient
        self.counts = Counter[str]()
        self.damaged: dict[str, ChartproofError] = {}  # by file, the first damage
        self._held = Holdings()

    def read(self, path: Path, name: str) -> Iterator[Entry | Deleted | Lost]:
        held, counts, stranger, damage = self._held, Counter[str](), 0, None
        try:
            for number, line in _numbered(path):
                try:
                    if not held.take(Raw(line)):
                        stranger = stranger or number
                except (ValueError, RecursionError, ChartproofError):
                    why = f"{name}, line {number}, is not one resource in valid JSON."
                    error = self.damaged.setdefault(name, ChartproofError("not_json", why))
                    if lost := _lost(line, why):
                        counts[lost.kind] += 1
                        yield lost
                    else:
                        damage = damage or error
                for entry in held.entries:
                    counts[entry.kind] += 1
                    yield entry
                yield from map(Deleted, held.deleted)
                held.entries.clear()
                held.deleted.clear()
        except UnicodeError:
            damage = ChartproofError("not_json", f"{name} is not UTF-8 text.")
        except BROKEN_GZIP as failed:
            why = getattr(failed, "strerror", None) or "it is not a whole gzip file"
            damage = ChartproofError("unreadable_file", f"Cannot read {name}: {why}.")

        self.counts += counts
        self.flaws |= {kind: f"{flaw} See {name}." for kind, flaw in held.flaws.items()}
        held.flaws.clear()
        kinds = [*counts, *(kind for kind in SEARCHED_TYPES if kind.lower() in path.name.lower())]
        if stranger and kinds:  # a file with no FHIR in it, or in its name, is a log
            why = f"{name}, line {stranger}, is not a FHIR resource."
            damage = damage or ChartproofError("not_a_bundle", why)
        if damage:
            self.damaged.setdefault(name, damage)
            if kinds or not path.name.startswith("log."):
                self.flaws |= dict.fromkeys(kinds or [EVERY_TYPE], damage.message)


def _numbered(path: Path) -> Iterator[tuple[int, str]]:
    with opened_text(path) as text:
        for number, line in enumerate(iter(partial(text.readline, MAX_JSON_BYTES), ""), 1):
            if len(line) == MAX_JSON_BYTES:
                raise too_large(f"{path.name}, line {number},", MAX_JSON_BYTES)
            line = line.lstrip("\ufeff")  # files that were joined keep their byte order marks
            if line and not line.isspace():
                yield number, line


def _lost(line: str, why: str) -> Lost | None:
    """Where a file stops in mid-line, anybody's records may have followed."""
    kinds, owners = RESOURCE_TYPE.findall(line), _OWNER.findall(line)
    is_one = line.endswith("\n") and len(kinds) == len(owners) == 1
    return Lost(kinds[0], name_at(owners[0]), why) if is_one else None
