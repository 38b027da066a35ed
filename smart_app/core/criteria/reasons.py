"""What a record is for, and on which side: its site, its reasons and the diagnoses it points at."""

from typing import NamedTuple

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.statuses import retraction_of
from smart_app.core.criteria.candidates import pointer


class Reason(NamedTuple):
    concept: Field
    links: list[Field]  # the way from the record to it, where it lies in a Condition


def own_reasons(record: Field) -> list[Reason]:
    return [
        Reason(concept, []) for name in ("reasonCode", "bodySite") for concept in record.each(name)
    ]


def linked_reasons(record: Field, chart: Chart) -> list[Reason]:
    links = record.each("reasonReference") + record.each("diagnosis", "condition")
    diagnoses = [(chart.records.resolve(link, "Condition"), link) for link in links]
    if record.resource["resourceType"] == "Encounter":
        diagnoses += chart.diagnoses_at(reference_to(record.resource))
    return [
        Reason(concept, [pointer(link)])
        for condition, link in diagnoses
        if condition and not retraction_of(condition) and chart.owns(condition.resource)
        for concept in [condition.get("code"), *condition.each("bodySite")]
    ]
