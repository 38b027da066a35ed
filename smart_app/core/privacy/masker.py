"""Putting placeholders where identifiers stood, and finding the way back."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from smart_app.core.errors import ChartproofError
from smart_app.core.privacy.known import Identifier, Known
from smart_app.core.privacy.names import find_names
from smart_app.core.privacy.patterns import find_shapes
from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.words import NameModel

MAX_CHARACTERS = 1_000_000

# A word processor's spaces and dashes, as they are typed. One for one, so offsets hold.
_TYPED = str.maketrans("\xa0\u2007\u2009\u202f\u2010\u2011\u2012\u2013\u2212", "    -----")
_PLACEHOLDER = re.compile(r"\[[A-Z]{2,12}_\d{1,9}\]", re.IGNORECASE)


class Placeholder(NamedTuple):
    label: str  # as in [NAME_1]
    kind: Kind
    value: str  # as it was first written. It identifies someone: never send or log it


class Swap(NamedTuple):
    """Where one placeholder stands in the masked text, and what it covers in the original."""

    start: int
    end: int
    original_start: int
    original_end: int
    placeholder: Placeholder


@dataclass(frozen=True, repr=False)
class Masked:
    text: str
    original: str
    swaps: tuple[Swap, ...]

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """The same stretch in the original. Part of a placeholder counts as all of it."""
        if at := bisect_right(self.swaps, start, key=lambda swap: swap.start):
            swap = self.swaps[at - 1]
            start = (
                swap.original_start if start < swap.end else swap.original_end + start - swap.end
            )
        if at := bisect_left(self.swaps, end, key=lambda swap: swap.start):
            swap = self.swaps[at - 1]
            end = swap.original_end + max(0, end - swap.end)
        return start, end

    def locate(self, quote: str) -> tuple[int, int] | None:
        """Where the original has a quote of the masked text, if that has it word for word."""
        start = self.text.find(quote) if quote.strip() else -1
        return None if start < 0 else self.original_span(start, start + len(quote))

    def as_masked(self, quote: str) -> str:
        """A quote of the original, cut from the masked text: masked alone, it might keep a name."""
        start = self.original.index(quote)
        end, pieces = start + len(quote), []
        for swap in self.swaps:
            if swap.original_start < end and start < swap.original_end:
                pieces += [self.original[start : swap.original_start], swap.placeholder.label]
                start = swap.original_end
        return "".join(pieces) + self.original[start:end]


class Masker:
    """One conversation: a value has the same placeholder in each of its texts."""

    def __init__(self, name_model: NameModel, known: Iterable[Identifier] = ()) -> None:
        self._name_model = name_model
        self._known = Known(known, name_model)
        self._names_met: dict[str, Kind] = {}
        self._by_value: dict[str, Placeholder] = {}
        self._by_label: dict[str, Placeholder] = {}
        self._counts: Counter[Kind] = Counter()

    def mask(self, text: str) -> Masked:
        return self._mask(text, keep=())

    def mask_again(self, text: str) -> Masked:
        """For what a model wrote, such as a tool's arguments: our own placeholders stay."""
        return self._mask(text, keep=self._by_label)

    def unmask(self, text: str) -> str:
        """Put the values back. A placeholder that was never given out stays as it is."""
        return _PLACEHOLDER.sub(
            lambda m: self._by_label[m[0]].value if m[0] in self._by_label else m[0], text
        )

    def _mask(self, text: str, keep: Container[str]) -> Masked:
        if len(text) > MAX_CHARACTERS:
            raise ChartproofError(
                "text_too_large", f"A text to mask may have {MAX_CHARACTERS:,} characters at most."
            )
        lookalikes = [
            Span(*m.span(), "TEXT") for m in _PLACEHOLDER.finditer(text) if m[0] not in keep
        ]
        blanked = _PLACEHOLDER.sub(lambda m: "|" * len(m[0]), text).translate(_TYPED)
        pieces, swaps, read, written = [], [], 0, 0
        for start, end, kind in _merged([*lookalikes, *self._find(blanked)]):
            placeholder = self._placeholder(kind, text[start:end])
            pieces += [text[read:start], placeholder.label]
            at = written + start - read
            read, written = end, at + len(placeholder.label)
            swaps.append(Swap(at, written, start, end, placeholder))
        return Masked("".join(pieces) + text[read:], text, tuple(swaps))

    def _find(self, text: str) -> list[Span]:
        known = list(self._known.find(text))
        named = [span for span in known if span.kind in ("NAME", "PLACE")]
        shaped = _merged(
            [*(s for s in known if s.kind not in ("NAME", "PLACE")), *find_shapes(text)]
        )
        addresses = [span for span in shaped if span.kind == "PLACE"]
        rest = _without(text, shaped)
        others = find_names(rest, self._name_model, named, addresses, self._names_met)
        return [*shaped, *named, *others]

    def _placeholder(self, kind: Kind, value: str) -> Placeholder:
        key = " ".join(value.casefold().split())
        if key not in self._by_value:
            self._counts[kind] += 1
            placeholder = Placeholder(f"[{kind}_{self._counts[kind]}]", kind, value)
            self._by_value[key] = self._by_label[placeholder.label] = placeholder
        return self._by_value[key]


def _merged(spans: Iterable[Span]) -> list[Span]:
    """Spans that overlap become one, of the kind of the first and longest."""
    merged: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if merged and span.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
        else:
            merged.append(span)
    return merged


def _without(text: str, spans: list[Span]) -> str:
    """The text with these blanked, and all else where it was."""
    pieces, read = [], 0
    for start, end, _ in spans:
        pieces += [text[read:start], "0" * (end - start)]
        read = end
    return "".join(pieces) + text[read:]
