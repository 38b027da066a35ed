"""Tables as spreadsheets save them: rows by column name, each with its line."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import islice
from typing import Literal, NamedTuple

from dateutil.parser import parserinfo

from smart_app.adapters.documents import too_large
from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR
from smart_app.core.errors import ChartproofError

MAX_BYTES = 64 * 2**20
DateOrder = Literal["month-first", "day-first"]
PERIOD_COLUMNS = {  # as exports name them
    "from": ("from", "start", "start_date", "effective", "effective_date", "valid_from"),
    "to": ("to", "end", "end_date", "until", "through", "valid_to", "termination_date"),
}

_SEPARATORS = ",;\t|"
_MOST_LINES = 2_000_000  # a sheet that is saved with all its empty rows has 1,048,576
_LONGEST_LINE = 1_000_000
_ABOVE_THE_HEADER = 30  # rows
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TIME = re.compile(r"(?i)(?:T|,? +)\d{1,2}:\d\d[\d:.]*(?: ?[ap]m)?(?: ?(?:Z|UTC|[+-][\d:]+))?$")
_NEVER = re.compile(r"\b(9999|2999)\b")  # the year with which billing systems write "no end"
_DAY_ZERO = date(1899, 12, 30)  # of the number that a spreadsheet keeps in place of a date
_NAMES = parserinfo()


class Row(NamedTuple):
    file: str
    line: int
    cells: dict[str, str]

    def mistake(self, mend: str, code: str = "bad_row") -> ChartproofError:
        return _mistake(self.file, self.line, mend, code)


def read_rows(
    data: bytes, file: str, columns: Sequence[str], optional: Sequence[str] = ()
) -> list[Row]:
    """Columns are named in lower case, with `_` between words. Any others are passed over."""
    if len(data) > MAX_BYTES:
        raise too_large(file, MAX_BYTES)
    text = text_of(data, file)
    if max(map(text.count, "\r\n")) > _MOST_LINES:
        raise ChartproofError("too_large", f"{file} has over {_MOST_LINES:,} lines.")
    if max(map(len, text.splitlines()), default=0) > _LONGEST_LINE:
        raise ChartproofError(
            "too_large", f"{file} has a line of over {_LONGEST_LINE:,} characters."
        )
    separator, header_line, header = _header(text, file, columns)
    if twice := [name for name in (*columns, *optional) if header.count(name) > 1]:
        raise _mistake(file, header_line, f"the column {twice[0]} is there twice: keep one")
    places = {name: header.index(name) for name in (*columns, *optional) if name in header}
    width = max(place for place, name in enumerate(header, 1) if name)
    rows = []
    for line, cells in _records(text, separator, file):
        if line <= header_line or not any(cells):
            continue
        if len(cells) > len(header) and any(cells[width:]):
            mend = f"it has more cells than the header: put text that holds {separator!r} in quotes"
            raise _mistake(file, line, mend)
        cells += [""] * (len(header) - len(cells))  # some programs leave out empty last cells
        named = {name: cells[place] for name, place in places.items()}
        if any(_column(named[name]) != name for name in columns):  # not the header once more
            rows.append(Row(file, line, dict.fromkeys(optional, "") | named))
    return rows


def read_dates(rows: Sequence[Row], column: str, order: DateOrder | None = None) -> list[date]:
    """3/4/2026 is read only where `order`, or another date in the column, says which is which."""
    readings = {text: _readings(text) for text in {row.cells[column] for row in rows}}
    shown = {next(iter(found)) for found in readings.values() if len(found) == 1} - {None}
    settled = order or (shown.pop() if len(shown) == 1 else None)
    days = []
    for row in rows:
        found = readings[row.cells[column]]
        if not found:
            raise row.mistake(f"{column} holds no date: write it as YYYY-MM-DD", "bad_date")
        if day := found.get(None) or found.get(settled):
            days.append(day)
        elif not settled and not shown and len(set(found.values())) == 1:
            days.append(found["day-first"])
        elif order:
            raise row.mistake(f"the date in {column} is not {order}", "bad_date")
        else:
            doubt = "the column has dates" if shown else f"{row.cells[column]} may be"
            mend = (
                f"{doubt} month-first {'and' if shown else 'or'} day-first: "
                "say which (in the form, or with --dates), or write dates as YYYY-MM-DD"
            )
            raise row.mistake(mend, "ambiguous_date")
    return days


def read_periods(
    rows: Sequence[Row], order: DateOrder | None = None
) -> list[tuple[date | None, date | None]]:
    """Each row's `from` and `to`. A date in either column settles whether the month comes first."""
    written = {
        text: row
        for row in rows
        for end in ("from", "to")
        if (text := row.cells[end]) and not (end == "to" and _NEVER.search(text))
    }
    column = [row._replace(cells={"from or to": text}) for text, row in written.items()]
    days = dict(zip(written, read_dates(column, "from or to", order), strict=True))
    periods = [(days.get(row.cells["from"]), days.get(row.cells["to"])) for row in rows]
    for row, (first, last) in zip(rows, periods, strict=True):
        if first and last and first > last:
            raise row.mistake("it ends before it starts")
    return periods


def text_of(data: bytes, file: str) -> str:
    if data.startswith(_WORKBOOKS):
        raise ChartproofError("not_csv", f"{file} is a workbook. Save its sheet as CSV.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:  # Excel's plain "CSV" on Windows
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise ChartproofError("not_csv", f"{file} is not text. Save it as CSV, in UTF-8.")
    return text.replace("\ufeff", "").rstrip("\x1a")


def _header(text: str, file: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator is the one that gives the columns their names."""
    stated = re.match(r'(?i)"?sep=(.)', text)
    nearest = list(columns)
    for separator in stated[1] if stated else _SEPARATORS:
        records = _records(text, separator, file, strict=False)
        for line, cells in islice(records, _ABOVE_THE_HEADER):
            header = [_column(cell) for cell in cells]
            if not (lacking := [name for name in columns if name not in header]):
                return separator, line, header
            nearest = min(nearest, lacking, key=len)
    message = f"{file} has no column {', '.join(nearest)}. Its header needs: {', '.join(columns)}."
    raise ChartproofError("missing_column", message)


def _records(
    text: str, separator: str, file: str, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    lines = (line.rstrip(" \r\n") + "\n" for line in io.StringIO(text, newline=""))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, [_plain(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        mend = "a quotation mark is not closed, or a cell is too long: check this row"
        raise _mistake(file, line, mend) from None


def _plain(cell: str) -> str:
    """`="00170"` is how an export keeps its zeros."""
    cell = " ".join(cell.split())
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _column(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", cell.casefold()))


def _readings(text: str) -> dict[DateOrder | None, date]:
    """Under None, the day of a spelling that can be read in only one way."""
    text = _TIME.sub("", text)
    if re.fullmatch(r"[3-6]\d{4}(\.\d+)?", text):
        return {None: _DAY_ZERO + timedelta(int(text[:5]))}
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    parts = re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?i)(?<=\d)(st|nd|rd|th)\b", "", text))
    parts = [part for part in parts if _NAMES.weekday(part) is None]
    if len(parts) != 3:
        return {}
    first, second, third = parts
    ways: dict[DateOrder | None, tuple[str, str, str]]
    if len(first) == 4 and first.isdigit():
        ways = {None: (first, second, third)}
    elif first.isalpha():
        ways = {None: (third, first, second)}
    elif second.isalpha():
        ways = {None: (third, second, first)}
    else:
        ways = {"month-first": (third, first, second), "day-first": (third, second, first)}
    return {way: day for way, written in ways.items() if (day := _day(*written))}


def _day(year: str, month: str, day: str) -> date | None:
    try:
        number = _NAMES.month(month) or int(month)
        found = date(int(year) + (2000 if len(year) == 2 else 0), number, int(day))
    except (ValueError, OverflowError):
        return None
    return found if FIRST_YEAR <= found.year <= LAST_YEAR else None


def _mistake(file: str, line: int, mend: str, code: str = "bad_row") -> ChartproofError:
    return ChartproofError(code, f"{file}, line {line}: {mend}.")
