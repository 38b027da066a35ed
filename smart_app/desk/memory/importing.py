"""Loading a clinic's history of answers: the whole file, or none of it."""

from collections import defaultdict

from msgspec import Struct

from smart_app.adapters.history_files import Entry, read_history
from smart_app.adapters.spreadsheets import DateOrder
from smart_app.adapters.store import audit
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.outcomes import Memory
from smart_app.core.memory.outcomes import Outcome, document_key
from smart_app.desk.desk import Desk


class Imported(Struct, frozen=True):
    imported: int
    already_there: int
    payers: list[str]


def import_history(desk: Desk, data: bytes, file: str, order: DateOrder | None = None) -> Imported:
    entries = read_history(data, file, order, desk.library)
    groups: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[entry.payer.id, entry.outcome.code].append(entry)
    with transaction(desk.engine) as connection:
        added = sum(
            _add(Memory(connection, desk.user, group[0].payer), code, group)
            for (_, code), group in sorted(groups.items())  # so that two imports cannot deadlock
        )
        detail = f"{added} new of {len(entries)}"
        audit.record(connection, desk.user, "Imported payers' answers", detail=detail)
    return Imported(added, len(entries) - added, sorted({payer for payer, _ in groups}))


def _add(memory: Memory, code: str, entries: list[Entry]) -> int:
    memory.lock()
    kept = {each.id: each for each in memory.with_ids(code, [e.outcome.id for e in entries])}
    new: dict[str, Entry] = {}
    for entry in entries:
        row, outcome = entry.row, entry.outcome
        if earlier := new.get(outcome.id):
            if _content(earlier.outcome) != _content(outcome):
                mend = f"line {earlier.row.line} has this id with other content: give each its own"
                raise row.mistake(mend, "conflicting_row")
            continue
        if stored := kept.get(outcome.id):
            if _content(stored) == _content(outcome):
                continue  # and if it was struck out, it stays so
            if not stored.struck or stored.case_id:
                mend = (
                    "this id is remembered with other content: give the row an id of its own, "
                    "or first strike out the remembered entry in the ledger"
                )
                raise row.mistake(mend, "conflicting_row")
            memory.remove(stored)
        new[outcome.id] = entry
    memory.add(code, [entry.outcome for entry in new.values()])
    return len(new)


def _content(entry: Outcome) -> tuple[object, ...]:
    documents = entry.documents and [document_key(name) for name in entry.documents]
    return entry.decided, entry.outcome, entry.reason.casefold(), documents
