"""The main job, in one straight line."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.people import requester_link
from smart_app.core.criteria.inquiry import searches_needed
from smart_app.core.justification import justification
from smart_app.core.policy.choice import choose_policy
from smart_app.core.policy.library import Library, Loaded
from smart_app.core.request import Request, choose_order
from smart_app.core.result import Result
from smart_app.desk.sources import Source


class Justified(NamedTuple):
    result: Result
    chart: Chart
    loaded: Loaded | None


def today() -> date:
    return datetime.now(UTC).astimezone().date()


def justify(
    source: Source,
    request: Request,
    library: Library,
    answers: Mapping[str, str] | None = None,
    chart: Chart | None = None,
) -> Justified:
    """`answers` are the clinic's about its plans. `chart` saves opening it a second time."""
    day = today()
    chart = chart or source.open_chart(request.patient, request.order)
    order = choose_order(request, chart, library, day)
    choice = choose_policy(request, order, chart, library, answers or {})
    searches = searches_needed(choice.loaded.policy, order) if choice.loaded else []
    source.fetch(chart, searches, _requester(chart, order.reference))
    return Justified(justification(chart, order, choice, day), chart, choice.loaded)


def _requester(chart: Chart, order: str | None) -> list[str]:
    link = requester_link(chart.records.get(order or ""))
    target = chart.records.target(link, "Practitioner") if link else None
    return [target] if target and target.startswith("Practitioner/") else []
