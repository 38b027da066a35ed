"""Counts, lists and spacing, written the same way in every letter, page and message."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def series(words: Iterable[str], conjunction: str = "and") -> str:
    """Such as "a, b and c"."""
    *others, last = [*words] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def upper_first(text: str) -> str:
    """Unlike `str.capitalize`, it leaves "MRI" as it is."""
    return text[:1].upper() + text[1:]


def single_spaced(text: str) -> str:
    """The same words, however the lines were wrapped."""
    return " ".join(text.split())
