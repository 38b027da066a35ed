"""Redraws a measurement's history where Synthea's does not suit the scenario.

Synthea's adults seldom pass a BMI of 37, and those on insulin have an HbA1c of 3 or 4%.
"""

from datetime import datetime

from smart_app.sandbox.patients.charts import with_code
from smart_app.sandbox.resources import Resource

_BMI, _WEIGHT, _HEIGHT = "39156-5", "29463-7", "8302-2"


def follow_trend(chart: list[Resource], code: str, first: float, last: float) -> list[Resource]:
    """Puts the readings on a line from `first` to `last`, and returns all that it changed."""
    readings = with_code(chart, "Observation", code)
    start, end = min(map(_time, readings)), max(map(_time, readings))

    def on_the_line(reading: Resource) -> float:
        return first + (last - first) * ((_time(reading) - start) / (end - start))

    for reading in readings:
        reading["valueQuantity"]["value"] = round(on_the_line(reading), 1)
    if code != _BMI:
        return readings

    metres = with_code(chart, "Observation", _HEIGHT)[-1]["valueQuantity"]["value"] / 100
    weights = with_code(chart, "Observation", _WEIGHT)
    for weight in weights:
        weight["valueQuantity"]["value"] = round(on_the_line(weight) * metres**2, 1)
    return readings + weights


def _time(reading: Resource) -> datetime:
    return datetime.fromisoformat(reading["effectiveDateTime"])
