"""Whether a chart's Conditions document a diagnosis code."""

from collections.abc import Iterable
from datetime import date

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.codes import codes_in, normal_code
from smart_app.core.chart.statuses import objection_to
from smart_app.core.coding.documented import Documented
from smart_app.core.policy.value_sets import Definition
from smart_app.core.result import Citation

SEARCH = Search("Condition")


def support_in_chart(
    code: str, label: str, chart: Chart, day: date, value_sets: Iterable[Definition] = ()
) -> Documented:
    """For an ICD-10-CM code, on a date of service. The chart must have been read for `SEARCH`.

    `value_sets`, the policy's own, say which SNOMED CT codes are of the same disease.
    """
    asked = normal_code("icd10cm", code)
    for record in chart.of("Condition"):
        for found, field in codes_in(record.get("code")):
            if found == asked and not objection_to(record, day):
                reference = f"Condition/{record.resource['id']}"
                citation = Citation(reference=reference, path=field.path, value=field.value)
                return Documented("supported", "The chart has this diagnosis.", (citation,))
    return Documented("unclear", "No diagnosis in the chart has this code.")
