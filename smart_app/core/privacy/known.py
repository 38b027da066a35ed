"""The identifiers that a chart gives away."""

from typing import NamedTuple

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field
from smart_app.core.privacy.spans import Kind


class Identifier(NamedTuple):
    kind: Kind
    value: str


def known_identifiers(chart: Chart) -> frozenset[Identifier]:
    patient = Field.root(chart.patient)
    names = [*patient.each("name", "given"), *patient.each("name", "family")]
    return frozenset(Identifier("NAME", name.text) for name in names if name.text)
