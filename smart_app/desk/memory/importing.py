"""Loading a clinic's history of answers: the whole file, or none of it."""

from collections import defaultdict

from msgspec import Struct

from smart_app.adapters.history_files import HistoryRow, read_history
from smart_app.adapters.spreadsheets import DateOrder
from smart_app.adapters.store import audit, outcomes
from smart_app.adapters.store.outcomes import Memory
from smart_app.core.memory.insurers import Insurer, like_names
from smart_app.core.memory.outcomes import Outcome, document_key
from smart_app.desk.desk import Desk
from smart_app.desk.memory.assigning import memory_transaction


class Imported(Struct, frozen=True):
    imported: int
    already_there: int
    payers: list[str]
    like_names: list[str]


def import_history(desk: Desk, data: bytes, file: str, order: DateOrder | None = None) -> Imported:
    entries = read_history(data, file, order, desk.library)
    groups: dict[tuple[str, str], list[HistoryRow]] = defaultdict(list)
    named: dict[str, Insurer] = {}
    for entry in entries:
        groups[entry.payer.key, entry.outcome.code].append(entry)
        named.setdefault(entry.payer.key, entry.payer)
    with memory_transaction(desk) as connection:
        memories = {key: Memory.of(connection, desk.user, payer) for key, payer in named.items()}
        # In one order, so that two imports cannot deadlock.
        added = sum(_add(memories[key], code, groups[key, code]) for key, code in sorted(groups))
        detail = f"{added} new of {len(entries)}"
        audit.record(connection, desk.user, "Imported payers' answers", detail=detail)
        payers = sorted(memory.payer for memory in memories.values())
        alike = like_names(payers, outcomes.payers(connection, desk.user), desk.library)
    return Imported(added, len(entries) - added, [payer.id for payer in payers], alike)


def _add(memory: Memory, code: str, entries: list[HistoryRow]) -> int:
    memory.lock()
    kept = {each.id: each for each in memory.with_ids(code, [e.outcome.id for e in entries])}
    new: dict[str, HistoryRow] = {}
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
