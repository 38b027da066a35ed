"""Names that the layout gives away: a form's fields, a table's columns and a letter's lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import LONGEST_NAME, Reading
from smart_app.core.privacy.spans import Span
from smart_app.core.privacy.words import Use

_AFTER_LABEL = re.compile(r" ?(?:[:=]\s{0,30}|\t)[\"_]{0,30}")
_AFTER_CLOSING = re.compile(r",\s{0,9}\n\s{0,30}")
_AFTER_ADDRESS = re.compile(r"\.?(?:, |,?\r?\n)")
_END_OF_VALUE = re.compile(r"[^ ,.&'\u2019-]|  | -")
_CELL = re.compile(r"[^|\t]*[|\t]|[^|\t]+")
_CSV_CELL = re.compile(r'(?:"[^"]*+"|[^,;])++[,;]?|[,;]')
_LONGEST_HEADING = 3  # words
_NO_PART = v.CREDENTIALS | v.ROLES | v.TITLES


def mark_by_layout(reading: Reading, addresses: Iterable[Span]) -> None:
    for label, first in (*_fields(reading), *_table_cells(reading)):
        _mark_value(reading, label, first)
    for address in addresses:
        reading.mark(_addressee(reading, address), "PLACE")
        reading.mark(_town(reading, address), "PLACE")


def _fields(reading: Reading) -> Iterator[tuple[int, int]]:
    """Each label, and the first word of its value. A letter's closing labels its signature."""
    for at, word in enumerate(reading.words):
        gap = reading[at + 1].gap
        if (word.key in v.LABELS and _AFTER_LABEL.fullmatch(gap)) or (
            word.key in v.CLOSINGS and _AFTER_CLOSING.fullmatch(gap)
        ):
            yield at, at + 1


def _table_cells(reading: Reading) -> Iterator[tuple[int, int]]:
    """Each label in a table's heading, with the first word of each cell under it."""
    labels: dict[int, int] = {}
    for line in re.finditer(r"[^\r\n]+", reading.text):
        cell = _CELL if re.search(r"[|\t]", line[0]) else _CSV_CELL
        cells = [reading.within(*each.span()) for each in cell.finditer(reading.text, *line.span())]
        if len(cells) < 2:
            labels = {}
        elif labels:
            yield from (
                (labels[n], cell[0]) for n, cell in enumerate(cells) if cell and n in labels
            )
        else:
            labels = _labels_among(reading, cells)


def _labels_among(reading: Reading, cells: list[range]) -> dict[int, int]:
    """By column. A table of doses or results has names of things."""
    last_words = {column: cell[-1] for column, cell in enumerate(cells) if cell}
    is_heading = len(last_words) > 1 and all(len(cell) <= _LONGEST_HEADING for cell in cells)
    if not is_heading or any(reading[at].key in v.NAMED_THINGS for at in last_words.values()):
        return {}
    return {column: at for column, at in last_words.items() if reading[at].key in v.LABELS}


def _mark_value(reading: Reading, label: int, first: int) -> None:
    """Under "Employer" any words are a name. Under "Patient" they must look like one."""
    key, value = reading[label].key, _value_from(reading, first)
    if not value or reading[first].key in v.NO_ANSWERS:
        return
    words, after = [reading[at] for at in value], reading[value.stop]
    sure = key in v.SURE_LABELS and reading[label - 1].key not in v.NAMED_THINGS
    is_whole = after.gap != " " or after.key in v.CREDENTIALS or after.key in v.LABELS
    is_medical = any(word.use is Use.CLINICAL for word in words) or reading.is_term(first)
    likely = key in v.POSTS or any(word.may_be_name for word in words)
    if sure or (is_whole and likely and not is_medical):
        reading.mark(value, "PLACE" if key in v.PLACE_LABELS else "NAME")


def _value_from(reading: Reading, first: int) -> range:
    for at in range(first, first + LONGEST_NAME + 1):
        word = reading[at]
        ended = _END_OF_VALUE.search(word.gap) or ("." in word.gap and not reading.joins(at))
        is_label = reading[at + 1].gap.startswith(":")
        is_part = word.is_content or word.is_capitalized or (word.key == "of" and at > first)
        if (at > first and ended) or is_label or not is_part or word.key in _NO_PART:
            break
    return range(first, at)


def _addressee(reading: Reading, address: Span) -> range:
    """A short line of words above an address."""
    if not reading.text.endswith("\n", 0, address.start):
        return range(0)
    above = reading.text.rfind("\n", 0, address.start - 1) + 1
    line = reading.within(above, address.start)
    is_field = re.search(r"[:\d]", reading.text[above : address.start])
    return range(0) if is_field or len(line) > LONGEST_NAME else line


def _town(reading: Reading, address: Span) -> list[int]:
    first = reading.within(address.start, address.end).stop
    if not _AFTER_ADDRESS.fullmatch(reading.text, address.end, reading[first].start):
        return []
    town = [first, *takewhile(reading.joins, range(first + 1, first + 3))]
    has_state = any(reading[at + 1].key in v.STATES and reading.is_state(at + 1) for at in town)
    if has_state:
        return town
    return [first] if reading[first].may_be_name else []
