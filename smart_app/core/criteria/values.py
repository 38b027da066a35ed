"""Putting a criterion's test to a value."""

from smart_app.core.chart.fields import Field, field_in_words
from smart_app.core.chart.quantities import Measurement, Range, measurement_in
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.screened import Screened
from smart_app.core.policy.finds import Find


def tested_field(holder: Field, name: str) -> Field | None:
    """`value` stands for valueQuantity, valueInteger and the rest."""
    names = holder.value if isinstance(holder.value, dict) else ()
    choices = (n for n in names if n.startswith(name) and n[len(name) :][:1] <= "Z")
    return next(filter(None, map(holder.get, choices)), None)


def try_field(screened: Screened, value: Field, find: Find) -> None:
    measurement = measurement_in(value)
    if find.ranges and (measurement or not find.one_of):
        try_measurement(screened, measurement, find)
        return
    concepts = (
        [Field(value.resource, f"{value.path}[{n}]", item) for n, item in enumerate(value.value)]
        if isinstance(value.value, list)
        else [value]
    )
    good, bad = (
        next(filter(None, map(codes.match, concepts)), None) if codes else None
        for codes in (find.one_of, find.contradicted_by)
    )
    if (match := good or bad) and not (good and bad):
        screened.passes, screened.words["value"] = match is good, match.name
        screened.fields.append(match.field)
    else:
        _doubt(screened, f"has no {field_in_words(find.field or '')} that the policy lists")


def try_measurement(screened: Screened, measurement: Measurement | None, find: Find) -> None:
    passes, why = verdict_on(measurement, find)
    if passes is None or not measurement:
        _doubt(screened, why)
        return
    screened.passes, screened.measurement = passes, measurement.in_one_of(find.ranges)
    screened.words["value"] = measurement.words
    screened.fields += measurement.fields


def verdict_on(measurement: Measurement | None, find: Find) -> tuple[bool | None, str]:
    """Whether it passes; or None, and why that cannot be told."""
    if not measurement:
        return None, "has a value that is not a number with a unit"
    if not (value := measurement.in_one_of(find.ranges)):
        wanted = " or ".join(name or "a plain number" for name in find.ranges)
        return None, f"gives {measurement.words}, where the policy needs {wanted}"
    if find.plausible and find.plausible[0].unit == value.unit:
        low, high = find.plausible
        if value.range.lies_in(Range((low.number, 0), (high.number, 0))) is False:
            return None, f"gives {value.words}, which is not plausible"
    passes = value.range.lies_in(find.ranges[value.unit])
    return passes, f"gives {value.words}, which may lie on either side of the limit"


def _doubt(screened: Screened, why: str) -> None:
    screened.passes = None
    screened.words["value"] = ""
    screened.object(Objection(Standing.DOUBTED, why))
