"""A bulk export, which is sorted by type, read one patient at a time."""

import sqlite3
import weakref
from collections.abc import Collection, Iterable, Iterator
from typing import Any, TypedDict

import msgspec
from msgspec import Raw

from smart_app.adapters.chart_files.chart_file import ChartFile, several_patients
from smart_app.adapters.chart_files.entries import Entry, Holdings
from smart_app.adapters.chart_files.folders import Folder, types_in
from smart_app.adapters.chart_files.lines import SEARCHED_TYPES, Deleted, Lines, Lost
from smart_app.adapters.chart_files.manifests import missing_types
from smart_app.adapters.chart_files.namesakes import MARK
from smart_app.adapters.chart_files.versions import TELLING_TYPES
from smart_app.core.chart.chart import Chart, Search, patient_link
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.links import FOLLOWED
from smart_app.core.chart.orders import ORDER_TYPES
from smart_app.core.chart.records import name_at, name_in, names_of
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content

# The ways from a patient's records to those that are nobody's: type, path and target.
_LINKS = (
    *((kind, (name,), target) for kind, (name, target) in FOLLOWED.items()),
    *((kind, ("requester",), "Practitioner") for kind in ORDER_TYPES),
    ("DocumentReference", ("content", "attachment", "url"), "Binary"),
    ("DiagnosticReport", ("presentedForm", "url"), "Binary"),
)
_NAMED_TYPES = {"Patient", *(target for _, _, target in _LINKS)}
_KEPT_TYPES = {*_NAMED_TYPES, *SEARCHED_TYPES, *TELLING_TYPES}

_TABLES = """
    CREATE TABLE records (kind, id, url, owner, file, body);
    CREATE TABLE bodies (json);
    CREATE TABLE names (kind, name, id, PRIMARY KEY (kind, name, id)) WITHOUT ROWID;
    CREATE TABLE deleted (name, address, PRIMARY KEY (name, address)) WITHOUT ROWID;
    CREATE TABLE lost (owner, kind, why, PRIMARY KEY (owner, kind)) WITHOUT ROWID;
"""
_INDEXES = "CREATE INDEX by_id ON records (kind, id); CREATE INDEX by_owner ON records (owner);"


class _Owned(TypedDict, total=False):
    subject: Any
    beneficiary: Any
    patient: Any


_read_owner = msgspec.json.Decoder(_Owned).decode


class Export:
    def __init__(self, folder: Folder) -> None:
        # SQLite keeps a database with no name on disk, and unlinks its file as it opens it.
        self._store = sqlite3.connect("", check_same_thread=False)  # any thread may finalize it
        weakref.finalize(self, self._store.close)
        lines = Lines()
        try:
            self._store.executescript(_TABLES)
            for path in folder.lines:
                name = folder.name(path)
                for found in lines.read(path, name):
                    self._keep(found, name)
            self._store.executescript(_INDEXES)
        except sqlite3.OperationalError as error:
            message = f"The export could not be sorted by patient ({error}). Set TMPDIR to a disk"
            raise ChartproofError("system_error", f"{message} with room for it.") from None
        self.damaged = lines.damaged
        self.count: int = self._one("SELECT count(DISTINCT id) FROM records WHERE kind = 'Patient'")
        self._flaws = missing_types(folder.manifests, SEARCHED_TYPES, lines.counts) | lines.flaws
        for path in folder.bundles if folder.lines else ():
            why = f"{folder.name(path)} is not NDJSON, so it was not read."
            self._flaws |= dict.fromkeys(types_in(path, SEARCHED_TYPES), why)
        self._open = ChartFile(Holdings())

    def patients(self) -> Iterator[tuple[str, str]]:
        """Each id, with the file that has the Patient."""
        return self._store.execute(
            "SELECT id, min(file) FROM records WHERE kind = 'Patient' "
            "GROUP BY id ORDER BY min(rowid)"
        )

    def absent_patients(self, kinds: Iterable[str] = ORDER_TYPES) -> Iterator[tuple[str, str]]:
        """Those who have a record of these types and no Patient, with the record's file."""
        return self._store.execute(
            "SELECT owner, min(file) FROM records WHERE kind IN (SELECT value FROM json_each(?)) "
            "AND owner != '' AND NOT EXISTS "
            "(SELECT 1 FROM names WHERE names.kind = 'Patient' AND name = owner) GROUP BY owner",
            [_listed(kinds)],
        )

    def whose(self, patient: str | None, order: str | None) -> str | None:
        """The name under which the patient of a request is found, if it says who that is."""
        if patient:
            return name_at(patient)
        owners = (
            self._one("SELECT owner FROM records WHERE kind = ? AND id = ?", kind, name_at(order))
            for kind in ORDER_TYPES
            if order
        )
        return next(filter(None, owners), None)

    def excerpt(self, name: str | None) -> Holdings:
        """All that may be a patient's, and what it refers to. The resolver decides what is."""
        names = {name, name.rpartition(MARK)[0]} - {""} if name else set()
        # As in a Bundle of one patient, a record of nobody may be meant for them.
        if self.count < 2:
            names |= {id_ for id_, _ in self.patients()}
            names |= {id_ for id_, _ in list(self.absent_patients(SEARCHED_TYPES))[:1]}
            names |= {id_ for id_, _ in list(self.absent_patients())[:1]}
        for patient in self._named("Patient", names):
            names |= _names(patient)
        used = {n for n in names if self._one("SELECT 1 FROM records WHERE owner = ?", n)}
        # Every version of a record comes along, as a later one may have moved to another patient.
        entries = self._entries(
            "(kind, id) IN (SELECT kind, id FROM records "
            "WHERE owner IN (SELECT value FROM json_each(?1)))",
            used,
        )
        entries += self._named("Patient", used | {n for n in names if "|" not in n})
        for kind, path, target in _LINKS:
            word = f'"{path[-1]}"'.encode()
            holders = [e for e in entries if e.kind == kind and word in bytes(e.json)]
            links = [link for e in holders for link in Field.root(_glanced_at(e)).each(*path)]
            entries += self._named(target, {name_at(x.text) or name_in(x) for x in links})
        deleted = self._store.execute(
            "SELECT address FROM deleted WHERE name IN (SELECT value FROM json_each(?))",
            [_listed({entry.id for entry in entries})],
        )
        lost = self._store.execute(
            "SELECT kind, why FROM lost WHERE owner IN (SELECT value FROM json_each(?))",
            [_listed(names)],
        )
        gone = {address for (address,) in deleted}
        return Holdings(entries, gone, self._flaws | dict(lost), is_excerpt=self.count > 1)

    def open_chart(self, patient_id: str | None, order: str | None = None) -> Chart:
        if not self.count and self.damaged:
            raise next(iter(self.damaged.values()))
        if not (name := self.whose(patient_id, order)) and self.count > 1:
            raise several_patients(self.count)
        self._open = ChartFile(self.excerpt(name))
        return self._open.open_chart(patient_id, order)

    def fetch(self, chart: Chart, searches: Iterable[Search], references: Iterable[str]) -> None:
        self._open.fetch(chart, searches, references)

    def download(self, urls: Collection[str]) -> dict[str, Content | str]:
        return self._open.download(urls)

    def _keep(self, found: Entry | Deleted | Lost, file: str) -> None:
        run = self._store.execute
        if isinstance(found, Deleted):
            run("INSERT OR IGNORE INTO deleted VALUES (?, ?)", (name_at(found.address), *found))
        elif isinstance(found, Lost):
            run("INSERT OR IGNORE INTO lost (kind, owner, why) VALUES (?, ?, ?)", found)
        elif found.kind in _KEPT_TYPES:
            kind, owner = found.kind, ""
            if kind in _NAMED_TYPES:
                for name in _names(found):
                    run("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", (kind, name, found.id))
            else:
                owner = name_in(patient_link({"resourceType": kind, **_read_owner(found.json)}))
            body = run("INSERT INTO bodies VALUES (?)", [found.json]).lastrowid
            row = (kind, found.id, found.url, owner, file, body)
            run("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)", row)

    def _named(self, kind: str, names: set[str]) -> list[Entry]:
        where = (
            "kind = ?2 AND id IN (SELECT id FROM names "
            "WHERE kind = ?2 AND name IN (SELECT value FROM json_each(?1)))"
        )
        return self._entries(where, names, kind) if names else []

    def _entries(self, where: str, names: set[str], *more: str) -> list[Entry]:
        rows = self._store.execute(
            "SELECT kind, id, url, json FROM records "  # noqa: S608
            "JOIN bodies ON bodies.rowid = body "
            f"WHERE {where} ORDER BY body",
            [_listed(names), *more],
        )
        return [Entry(kind, id_, url, Raw(json)) for kind, id_, url, json in rows]

    def _one(self, query: str, *values: str) -> Any:
        return (self._store.execute(query, values).fetchone() or [None])[0]


def _glanced_at(entry: Entry) -> Resource:
    """What cannot be built is an error of the chart that needs it, and not of the export."""
    try:
        return entry.resource()
    except ChartproofError:
        return {"resourceType": entry.kind, "id": entry.id}


def _names(entry: Entry) -> set[str]:
    return (names_of(_glanced_at(entry)) | {name_at(entry.url)}) - {""}


def _listed(names: Iterable[str]) -> str:
    return msgspec.json.encode(list(names)).decode()
