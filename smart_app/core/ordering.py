"""The order that a request means: one in the chart, or one that is typed in."""

from collections.abc import Mapping
from datetime import date

from msgspec.structs import replace

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.orders import (
    ORDER_TYPES,
    Order,
    find_order,
    open_orders,
    read_order,
    refuse_dangling,
    refuse_dangling_orders,
    why_closed,
)
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library
from smart_app.core.request import Request


def choose_order(
    request: Request, chart: Chart, library: Library, today: date, answers: Mapping[str, str] = {}
) -> Order:
    """The chart's order where there is one that fits, with what the user typed laid over it."""
    named = library.policy(request.policy).policy if request.policy else None
    order = _from_chart(request, chart, named, library, today, answers)
    day = request.date_of_service
    if order:
        order = _billed(order, request.billed_as or answers.get(local_key(order)))
        order = replace(order, side=request.side or order.side)
        return replace(order, date_of_service=day, date_assumed=False) if day else order
    if not (code := request.code or (named and next(iter(named.services)))):
        raise ChartproofError("no_order", _no_order(chart))
    if request.ordered and request.ordered > min(day or today, today):
        when = "in the future" if request.ordered > today else "after the date of service"
        raise ChartproofError("bad_date", f"The order's date is {when}.")
    # An order that could not be read may be there, and have another date.
    placed = request.ordered or (None if unread_orders(chart) else day or today)
    return Order(
        code=code,
        code_assumed=not request.code,
        side=request.side,
        date_of_service=day or today,
        date_assumed=day is None,
        ordered=placed.isoformat() if placed else None,
        ordered_assumed=bool(placed and not request.ordered),
    )


def local_key(order: Order) -> str:
    """What the clinic's billing code for one of the EHR's own codes is remembered under."""
    return f"order code|{order.local_code}"


def _billed(order: Order, code: str | None) -> Order:
    return replace(order, code=code) if code and order.local_code is not None else order


def _from_chart(
    request: Request,
    chart: Chart,
    named: Policy | None,
    library: Library,
    today: date,
    answers: Mapping[str, str],
) -> Order | None:
    if request.order:
        return read_order(_named_order(request.order, chart), chart, today)
    orders = [_billed(order, answers.get(local_key(order))) for order in open_orders(chart, today)]
    if wanted := {request.code} if request.code else set(named.services if named else ()):
        orders = [order for order in orders if wanted & {order.code, *order.other_codes}]
    else:
        orders = [order for order in orders if library.knows(order.code)] or orders
    if request.side:
        orders = [order for order in orders if order.side == request.side] or orders
    if not orders:
        refuse_dangling_orders(chart)
    if len(orders) > 1:
        listed = ", ".join(str(order.reference) for order in orders[:10])
        message = f"{len(orders)} open orders fit ({listed}). Name the order that you mean."
        raise ChartproofError("several_orders", message)
    if orders and request.code in orders[0].other_codes:
        others = {orders[0].code, *orders[0].other_codes} - {request.code}
        return replace(orders[0], code=request.code, other_codes=tuple(sorted(others)), name="")
    return next(iter(orders), None)


def _named_order(text: str, chart: Chart) -> Field:
    if resource := find_order(text, chart.records):
        refuse_dangling(Field.root(resource), chart)
        if chart.owns(resource):
            return Field.root(resource)
    if unread := unread_orders(chart):
        raise ChartproofError("could_not_read", f"The order could not be read: {unread}")
    message = "This patient has no ServiceRequest or DeviceRequest with that reference."
    raise ChartproofError("order_not_found", message)


def _no_order(chart: Chart) -> str:
    unread = unread_orders(chart)
    cause = f"The orders could not be read: {unread}" if unread else "The chart has no open order."
    for request in [request for kind in ORDER_TYPES for request in chart.of(kind)][:1]:
        cause += f" {reference_to(request.resource)} {why_closed(request) or 'does not fit'}."
    return f"{cause} Give the service's code, or a policy to try."


def unread_orders(chart: Chart) -> str:
    reads = [chart.read(Search(kind)) for kind in ORDER_TYPES]
    return next((read.detail for read in reads if read.outcome != "complete"), "")
