"""Where the bars of the ledger's plots go, in hundredths. The templates draw them."""

from datetime import date
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from smart_app.core.memory.outcomes import ANSWERS
from smart_app.core.memory.rates import Rate

_QUARTERS = 8


class Piece(NamedTuple):
    answer: str
    start: float
    size: float


def stacked(rate: Rate) -> list[Piece]:
    shares = [100 * count / (rate.total or 1) for count in rate]
    return [
        Piece(answer, round(sum(shares[:place]), 2), round(shares[place], 2))
        for place, answer in enumerate(ANSWERS)
        if rate[place]
    ]


def quarters(rates: dict[date, Rate]) -> dict[str, Rate]:
    """The latest, with those between that had no answer."""
    starts = (max(rates) - relativedelta(months=3 * back) for back in reversed(range(_QUARTERS)))
    return {
        f"Q{start.month // 3 + 1} {start.year}": rates.get(start, Rate(0, 0, 0))
        for start in starts
        if start >= min(rates)
    }
