"""A clinic's licensed CPT list, as a spreadsheet saves it."""

import re

from smart_app.adapters.spreadsheets import PERIOD_COLUMNS, DateOrder, Row, read_periods, read_rows
from smart_app.core.coding.releases import Entry
from smart_app.core.coding.spelling import spellings
from smart_app.core.errors import ChartproofError

_CODES = "code cpt_code cpt_hcpcs_code cpt_hcpcs procedure_code hcpcs_code cpt hcpcs".split()
_LABELS = """description descriptor label name long_description long_descriptor
    short_description short_descriptor""".split()
_COLUMNS = {"label": _LABELS, **PERIOD_COLUMNS}


def read_cpt_list(
    data: bytes, name: str, order: DateOrder | None
) -> tuple[list[Entry], tuple[int, ...]]:
    """Also gives the lines that hold no CPT code, such as headings and HCPCS codes."""
    rows = _rows(data, name)
    coded = [(key, row) for row in rows if (key := _key(row.cells["code"]))]
    if not coded:
        raise ChartproofError("bad_code_file", f"{name} holds no CPT code, such as 27447.")
    periods = read_periods([row for _, row in coded], order)
    entries: dict[str, Entry] = {}
    for (key, row), (first, last) in zip(coded, periods, strict=True):
        if other := entries.get(key):  # once for each modifier, or for each wording over the years
            first = first and other.first and min(first, other.first)
            last = last and other.last and max(last, other.last)
        entries[key] = Entry(key, True, row.cells["label"], (), first, last)
    return list(entries.values()), tuple(r.line for r in rows if not _key(r.cells["code"]))


def _rows(data: bytes, name: str) -> list[Row]:
    optional = [name for names in _COLUMNS.values() for name in names]
    for column in _CODES:
        try:
            return [_plainly(row, column) for row in read_rows(data, name, [column], optional)]
        except ChartproofError as error:
            if error.code != "missing_column":
                raise
    message = (
        f"{name} is neither a file of CMS's nor a CPT list. "
        "A list needs a header with the column code, and may have description, from and to."
    )
    raise ChartproofError("missing_column", message)


def _plainly(row: Row, code: str) -> Row:
    cells = {
        name: next(filter(None, map(row.cells.get, names)), "") for name, names in _COLUMNS.items()
    }
    return row._replace(cells=cells | {"code": row.cells[code]})


def _key(cell: str) -> str | None:
    """A spreadsheet takes 00170 for the number 170, and may show 27447 as 27,447.00."""
    if number := re.fullmatch(r"'?((?:\d\d?[,. '])?\d{3}|\d{4,5})(?:[.,]00?)?", cell):
        return re.sub(r"\D", "", number[1]).zfill(5)
    return next((found.key for found in spellings(cell, "cpt") if found.system == "cpt"), None)
