"""The cases in a policy's file."""

from typing import NamedTuple

from smart_app.adapters.yaml_files import Document
from smart_app.core.chart.fields import Resource
from smart_app.core.examples.resources import resources_of
from smart_app.core.examples.table import Case, Chart, Table
from smart_app.core.policy.finds import look_up
from smart_app.core.policy.library import Loaded


class Example(NamedTuple):
    case: Case
    line: int
    chart: Chart
    resources: dict[str, Resource]


def examples_of(loaded: Loaded) -> list[Example]:
    policy = loaded.policy
    document = Document(loaded.cases, loaded.file, "bad_policy", loaded.text.count("\n"))
    if not document.data:
        return []
    table = document.read(Table, context={"criteria": policy.by_id})
    examples = []
    for number, case in enumerate(table.cases):
        with document.mistakes_at(("cases", number), ("chart",)):
            chart = table.chart_of(case)
            if chart.order.stage:
                look_up(chart.order.stage, policy.stages, "stage")
            resources = resources_of(chart, policy)
        examples.append(Example(case, document.line_of(("cases", number)), chart, resources))
    return examples
