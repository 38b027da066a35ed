"""Showing a passage, alone or in its note."""

import hashlib
import re
from collections.abc import Iterable
from datetime import date

from smart_app.core.letter.evidence import Place, locate
from smart_app.core.notes.readings import dates_in
from smart_app.core.prose import single_spaced

Runs = list[tuple[str, bool]]  # the whole text in order, each part highlighted or not


def key(*parts: str) -> str:
    """Stands for a passage in an address, where its words must not be."""
    return hashlib.sha256(single_spaced(" ".join(parts)).encode(errors="replace")).hexdigest()[:12]


def with_quotes(text: str, quotes: Iterable[str]) -> Runs:
    return _runs(text, [place for quote in quotes if (place := locate(quote, text))])


def with_words(text: str, query: str) -> Runs:
    patterns = [re.compile(re.escape(word), re.IGNORECASE) for word in query.split()]
    return _runs(text, [found.span() for word in patterns for found in word.finditer(text)])


def states_a_date(quote: str, today: date) -> bool:
    return bool(dates_in(quote, today))


def _runs(text: str, places: list[Place]) -> Runs:
    runs, end = [], 0
    for first, last in sorted(places):
        runs += [(text[end:first], False), (text[max(first, end) : last], True)]
        end = max(end, last)
    return [run for run in [*runs, (text[end:], False)] if run[0]]
