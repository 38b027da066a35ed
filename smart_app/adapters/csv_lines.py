"""CSV in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable

# What a spreadsheet would run as a formula, strip of its leading zero, or round.
_NOT_TEXT = re.compile(r"\s*[=+\-@]|0\d|\d{12}|\d+[Ee]\d+$")


def csv_line(cells: Iterable[str]) -> str:
    writer = csv.writer(line := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(f"'{cell}" if _NOT_TEXT.match(cell) else cell for cell in cells)
    return line.getvalue()
