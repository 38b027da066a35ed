"""Where the marks of a small plot go. The template draws them."""

from decimal import Decimal
from typing import NamedTuple

from smart_app.core.criteria.history import History, Point

_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 272, 14, 58


class Mark(NamedTuple):
    x: float
    y: float
    point: Point


class Plot(NamedTuple):
    unit: str
    marks: list[Mark]
    limits: list[tuple[float, Decimal]]


def plot(history: History) -> Plot:
    values = [point.value for point in history.points] + history.limits
    low, high = min(values), max(values)
    first, last = history.points[0].day, history.points[-1].day

    def y(value: Decimal) -> float:
        share = float((value - low) / (high - low)) if high > low else 0.5
        return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)

    def x(point: Point) -> float:
        share = (point.day - first) / (last - first) if last > first else 1
        return round(_LEFT + share * (_RIGHT - _LEFT), 1)

    marks = [Mark(x(point), y(point.value), point) for point in history.points]
    return Plot(history.unit, marks, [(y(limit), limit) for limit in history.limits])
