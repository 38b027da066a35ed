"""A clinic's history of payers' answers, from a spreadsheet."""

import re
from collections import Counter
from functools import cache, partial
from typing import NamedTuple

from smart_app.adapters.spreadsheets import DateOrder, Row, read_dates, read_rows
from smart_app.core.memory.insurers import Insurer, insurer_named
from smart_app.core.memory.outcomes import (
    ANSWERS,
    LONGEST_NAME,
    Outcome,
    document_key,
    document_names,
    service_code,
)
from smart_app.core.memory.reasons import without_identifiers
from smart_app.core.policy.library import Library

COLUMNS = ("id", "payer", "code", "decided", "outcome", "reason", "documents")
MOST_DOCUMENTS = 50
_NAMES = ("patient", "patient_name")  # these are read only to be taken out of the reason
_NUMBERS = ("mrn", "member_id")
_LONGEST_PACKET = 2000  # bytes: PostgreSQL indexes little more


class HistoryRow(NamedTuple):
    row: Row
    payer: Insurer
    outcome: Outcome


def read_history(
    data: bytes, file: str, order: DateOrder | None, library: Library
) -> list[HistoryRow]:
    rows = read_rows(data, file, COLUMNS, (*_NAMES, *_NUMBERS))
    _refuse_other_separators(rows)
    # The same few cells come again and again.
    payer_of = cache(partial(insurer_named, library=library))
    stripped, documents_in, code_of = (
        cache(without_identifiers),
        cache(_documents),
        cache(service_code),
    )
    # A column that nobody filled in does not say that every packet was empty.
    is_filled_in, entries = any(row.cells["documents"] for row in rows), []
    for row, decided in zip(rows, read_dates(rows, "decided", order), strict=True):
        cells = row.cells
        for name in ("id", "payer", "code"):
            if not any(map(str.isalnum, cells[name])) or len(cells[name]) > LONGEST_NAME:
                raise row.mistake(f"give its {name}, in at most {LONGEST_NAME} characters")
        answer = next((a for a in ANSWERS if a == cells["outcome"].casefold().rstrip(".")), None)
        if not answer:
            raise row.mistake("write its outcome as approved, queried or denied")
        documents = documents_in(cells["documents"]) if is_filled_in else None
        if len(documents or ()) > MOST_DOCUMENTS or _size(documents) > _LONGEST_PACKET:
            raise row.mistake(f"name at most {MOST_DOCUMENTS} documents, each in a few words")
        names, numbers = (tuple(cells[name] for name in group) for group in (_NAMES, _NUMBERS))
        reason = stripped(cells["reason"], names, numbers)
        code = code_of(cells["code"])
        outcome = Outcome(cells["id"], code, decided, answer, reason, documents)
        entries.append(HistoryRow(row, payer_of(cells["payer"]), outcome))
    return entries


def _documents(cell: str) -> tuple[str, ...] | None:
    said = document_key(cell)
    if said in ("unknown", "not-known", "?", "n/a", "#n/a", "na", "null"):
        return None
    return () if said in ("none", "nothing", "no-documents") else document_names(cell.split("|"))


def _refuse_other_separators(rows: list[Row]) -> None:
    """A name may hold a comma. It is a list where no cell has a | and others share its parts."""
    cells = {row.cells["documents"]: row for row in reversed(rows)}
    if any("|" in cell for cell in cells):
        return
    lists = {frozenset(map(document_key, re.split("[,;]", c))) - {""}: r for c, r in cells.items()}
    seen = Counter(name for names in lists for name in names)
    shared = {name for name, times in seen.items() if times > 1}
    doubtful = [r for names, r in lists.items() if len(names) > 1 and names & shared]
    if doubtful:
        first = min(doubtful, key=lambda row: row.line)
        raise first.mistake("separate its documents with |, not with commas or semicolons")


def _size(documents: tuple[str, ...] | None) -> int:
    return len("|".join(documents or ()).encode())
