"""A stretch of text that identifies someone."""

from typing import Literal, NamedTuple

# TEXT stands for words that only look like a placeholder.
Kind = Literal["NAME", "PLACE", "DATE", "AGE", "PHONE", "EMAIL", "URL", "ID", "TEXT"]


class Span(NamedTuple):
    start: int
    end: int
    kind: Kind
