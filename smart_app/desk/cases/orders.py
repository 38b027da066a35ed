"""A patient's open orders, arranged so that the one that may need authorization comes first."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from smart_app.adapters.clock import today
from smart_app.adapters.store import audit, worklist
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.chart.codes import Code, codes_in, name_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, open_orders
from smart_app.core.ordering import local_key
from smart_app.core.policy.library import Library
from smart_app.core.tracking.standing import Standing
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source

_IN_PLAIN_VIEW = 8
_LABORATORY = Code("snomed", "108252007")


class Overview(NamedTuple):
    orders: list[Order]
    routine: list[Order]  # laboratory orders, and the tail of a long list
    unread: list[Read]
    cases: dict[str, Standing]
    shares_orders: bool
    shares_coverage: bool


def overview(desk: Desk, source: Source, patient: str) -> Overview:
    chart = source.open_chart(patient.removeprefix("Patient/"))
    with transaction(desk.engine) as connection:
        audit.record(connection, desk.user, "Viewed the orders", patient)
        saved = desk.standings(worklist.of_patient(connection, desk.user, patient))
        worklist.enrol(connection, desk.user)
    return _arranged(chart, desk.library, desk.answers(), saved, today())


def _arranged(
    chart: Chart,
    library: Library,
    answers: Mapping[str, str],
    cases: dict[str, Standing],
    day: date,
) -> Overview:
    worked_on = {c.summary.order.reference: c.summary.order.code for c in cases.values()}

    def billed(order: Order) -> Order:
        code = order.code or answers.get(local_key(order)) or worked_on.get(order.reference)
        return replace(order, code=code or "")

    def matters(order: Order) -> bool:
        return library.knows(order.code) or order.reference in worked_on

    def rank(order: Order) -> tuple[bool, bool, date]:
        # With no code to go by, a booked day or a side is what marks out an operation.
        return not matters(order), order.date_assumed and not order.side, order.date_of_service

    first: list[Order] = []
    routine: list[Order] = []
    for order in sorted(map(billed, open_orders(chart, day)), key=rank):
        has_room = len(first) < _IN_PLAIN_VIEW and not _is_laboratory(order, chart)
        (first if matters(order) or has_room else routine).append(order)
    return Overview(
        orders=first,
        routine=routine,
        unread=[read for read in chart.reads.values() if read.outcome != "complete"],
        cases=cases,
        shares_orders=chart.read(Search("ServiceRequest")).outcome != "refused",
        shares_coverage=chart.read(Search("Coverage")).outcome != "refused",
    )


def _is_laboratory(order: Order, chart: Chart) -> bool:
    categories = Field.root(chart.records.get(order.reference or "") or {}).each("category")
    coded = (code for category in categories for code, _ in codes_in(category))
    named = (name_of(category).lower() for category in categories)
    return _LABORATORY in coded or any(name in ("lab", "laboratory") for name in named)
