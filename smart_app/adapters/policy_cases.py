"""The cases in a policy's file."""

from typing import Any, NamedTuple

from msgspec import Struct

from smart_app.adapters.yaml_files import Document
from smart_app.core.chart.fields import Resource
from smart_app.core.examples.resources import resources_of
from smart_app.core.examples.shorthand import in_days
from smart_app.core.examples.table import Case, Chart, Table
from smart_app.core.policy.finds import look_up
from smart_app.core.policy.library import Loaded


class Example(NamedTuple):
    case: Case
    line: int
    chart: Chart
    resources: dict[str, Resource]


class Row(Struct, frozen=True):
    name: str
    changes: list[str]
    decision: str
    expected: list[str]


class Written(Struct, frozen=True):
    """The cases as their author put them."""

    chart: list[str]
    rows: list[Row]


def examples_of(loaded: Loaded) -> list[Example]:
    policy = loaded.policy
    document = _document(loaded)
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


def written_cases(loaded: Loaded) -> Written:
    if not (examples := examples_of(loaded)):
        return Written([], [])
    data, rows = _document(loaded).data, []
    for (case, *_), written in zip(examples, data["cases"], strict=True):
        changes = _lines(written.get("with", {}))
        if case.without:
            changes.append(f"without {', '.join(case.without)}")
        expected = [f"{id_}: {s.replace('_', ' ')}" for id_, s in case.expect.statuses.items()]
        if day := case.expect.ready_on or case.ready_on:
            expected.append(f"ready {in_days(day)}")
        rows.append(Row(case.name, changes, case.expect.decision or "", expected))
    return Written(_lines(data.get("chart", {})), rows)


def _document(loaded: Loaded) -> Document:
    return Document(loaded.cases, loaded.file, "bad_policy", loaded.text.count("\n"))


def _lines(chart: dict[str, Any]) -> list[str]:
    return [f"{name}: {_in_words(entry)}" for name, entry in chart.items()]


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(
            f"“{held}”" if key == "note" else f"{key} {_in_words(held)}"
            for key, held in value.items()
        )
    return value if isinstance(value, str) else ", ".join(value) or "nothing"
