"""CSV in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable

_UNSEEN = r"[\s\x00-\x1f\u200b-\u200f\u2060\ufeff]*"
_FORMULA = r"[=+\-@\uff1d\uff0b\uff0d\uff20]"  # some spreadsheets take the full-width signs too
# What a spreadsheet would run as a formula, strip of its leading zero, or round.
_NOT_TEXT = re.compile(rf"{_UNSEEN}{_FORMULA}|0\d|\d{{12}}|\d+[Ee]\d+$")


def csv_line(cells: Iterable[str]) -> str:
    writer = csv.writer(line := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(f"'{cell}" if _NOT_TEXT.match(cell) else cell for cell in cells)
    return line.getvalue()
