"""A measured value over time, for the plot beside its criterion."""

from datetime import date
from decimal import Decimal

from msgspec import Struct

from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.candidates import candidates_for
from smart_app.core.criteria.screening import screen

_POINTS = 40


class Point(Struct, frozen=True):
    day: date
    value: Decimal
    passes: bool
    reference: str


class History(Struct, frozen=True):
    unit: str
    limits: list[Decimal]
    points: list[Point]  # oldest first


def histories(assessment: Assessment) -> dict[str, History]:
    """By criterion. Values from before the window are shown too: they are the trend."""
    found = {}
    for criterion in assessment.policy.by_id.values():
        if not criterion.find or not criterion.find.ranges:
            continue
        find = criterion.find.model_copy(
            update=dict.fromkeys(("within", "wait", "before", "after"))
        )
        unit, passing = next(iter(find.ranges.items()))
        points = []
        for candidate in candidates_for(find, assessment)[:_POINTS]:
            screened = screen(candidate, find, assessment)
            value, when = screened.measurement, candidate.when
            if when and value and value.unit == unit and (number := screened.exact) is not None:
                points.append(Point(when.last, number, bool(screened.passes), candidate.reference))
        if points:
            limits = [number for number, _ in passing if number.is_finite()]
            found[criterion.id] = History(unit, limits, points[::-1])
    return found
