"""Reading an export's NDJSON, a line at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec import Raw

from smart_app.adapters.chart_files.chart_file import CLINICAL_TYPES
from smart_app.adapters.chart_files.entries import EVERY_TYPE, Entry, Holdings
from smart_app.adapters.chart_files.folders import opened_text
from smart_app.adapters.chart_files.unpacking import BROKEN_GZIP
from smart_app.adapters.documents import MAX_JSON_BYTES
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import NOTE_TYPES

SEARCHED_TYPES = ("Patient", *CLINICAL_TYPES, *NOTE_TYPES)


class Lines:
    def __init__(self) -> None:
        self.flaws: dict[str, str] = {}
        self.counts = Counter[str]()
        self.damaged: dict[str, ChartproofError] = {}  # by file
        self._holdings = Holdings()

    def read(self, path: Path, name: str) -> Iterator[Entry | str]:
        """Each resource, and the address of each that is deleted."""
        held, counts, number, strangers, damage = self._holdings, Counter[str](), 0, 0, None
        try:
            with opened_text(path) as text:
                for number, line in enumerate(iter(partial(text.readline, MAX_JSON_BYTES), ""), 1):
                    try:
                        # Files that were joined keep their byte order marks.
                        if (line := line.lstrip("\ufeff")).strip() and not held.take(Raw(line)):
                            strangers = strangers or number
                    except (ValueError, RecursionError):
                        why = f"{name}, line {number}, is not a whole JSON resource."
                        damage = damage or ChartproofError("not_json", why)
                    for entry in held.entries:
                        counts[entry.kind] += 1
                        yield entry
                    yield from held.deleted
                    held.entries.clear()
                    held.deleted.clear()
        except UnicodeError:
            damage = ChartproofError("not_json", f"{name} is not UTF-8 text.")
        except BROKEN_GZIP as error:
            why = getattr(error, "strerror", None) or "it is not a whole gzip file"
            damage = ChartproofError("unreadable_file", f"Cannot read {name}: {why}.")

        kinds = [*counts, *(kind for kind in SEARCHED_TYPES if kind.lower() in path.name.lower())]
        if strangers and kinds:  # a file with no FHIR in it, or in its name, is a log
            why = f"{name}, line {strangers}, is not a FHIR resource."
            damage = damage or ChartproofError("not_a_bundle", why)
        if flaw := held.flaws.pop(EVERY_TYPE, ""):
            self.flaws[EVERY_TYPE] = f"{flaw} See {name}."
        if damage:
            self.damaged[name] = damage
            if kinds or not path.name.startswith("log."):
                self.flaws |= dict.fromkeys(kinds or [EVERY_TYPE], damage.message)
        self.counts += counts
