"""What is wrong with the order itself, whatever the criteria show."""

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.dates import Length, parse_span, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import (
    ORDER_TYPES,
    Order,
    planned_for,
    read_order,
    why_closed,
)
from smart_app.core.chart.sides import is_elsewhere, side_of_code
from smart_app.core.ordering import unread_orders
from smart_app.core.policy.language import Policy
from smart_app.core.result import Gap

_RECENTLY = Length(1, "year")


def order_gaps(order: Order, chart: Chart, policy: Policy | None) -> list[Gap]:
    """Each keeps the case from being ready."""
    gaps = []

    def add(reason: str, detail: str, next_step: str) -> None:
        gaps.append(Gap("order", reason, detail, next_step))

    if resource := chart.records.get(order.reference or ""):
        request = Field.root(resource)
        if why := why_closed(request):
            add("order_not_open", f"The order {why}.", "Ask the clinician for a current order.")
        if order.charted_side not in (None, order.side):
            detail = (
                f"The order in the chart says {order.charted_side}; this request says {order.side}."
            )
            add("side_mismatch", detail, "Confirm the side with the clinician.")
        diagnosed = set(filter(None, map(side_of_code, order.diagnoses)))
        if order.side in ("left", "right") and diagnosed and not diagnosed & {order.side, "both"}:
            detail = f"The order is for the {order.side} side, and its diagnosis for the other."
            add("side_mismatch", detail, "Confirm the side with the clinician.")
        if policy and is_elsewhere(request.each("bodySite"), policy.site):
            detail = f"The order's site is not the {policy.site}."
            add("site_mismatch", detail, "Confirm the site and the code with the clinician.")
        for field in (request.get("authoredOn"), planned_for(request)):
            if field and not span_of(field):
                detail = f"{field.path} is not a FHIR date (YYYY-MM-DD), so it was not used."
                add("unreadable_date", detail, "Have the order's date corrected.")
        placed = span_of(request.get("authoredOn"))
        if placed and placed.first > order.date_of_service:
            detail = f"The order was placed {placed.phrase}, after the date of service."
            add("ordered_after_service", detail, "Correct the date of service.")
    elif _may_hide_an_order(order, chart):
        detail = f"The chart's orders could not be read. {unread_orders(chart)}"
        add("could_not_read", detail, "Check again, or enter the code.")
    elif withdrawn := _withdrawn_order(order, chart):
        add("order_not_open", withdrawn, "Ask the clinician for a current order.")
    elif _counts_from_a_typed_order(order, policy) and (
        not order.ordered or (order.ordered_assumed and unread_orders(chart))
    ):
        detail = "The policy counts from the day of the order, and the orders could not be read."
        add("order_date_missing", detail, "Enter the order's date.")
    if order.side == "both":
        add("bilateral", "The order is for both sides.", "Make one request for each side.")
    elif policy and policy.needs_side and not order.side:
        add("side_missing", "The order does not say which side.", "Enter the side.")
    if order.other_codes:
        detail = f"The order also holds {', '.join(order.other_codes)}, which was not checked."
        add("several_codes", detail, "Make one request for each code.")
    return gaps


def order_notices(order: Order, policy: Policy | None) -> list[str]:
    """What the case rests on that the chart does not say."""
    notices = []
    if order.local_code is not None and order.code:
        notices.append(f"The order has no billing code: the clinic gave {order.code}.")
    if _counts_from_a_typed_order(order, policy) and (placed := parse_span(order.ordered or "")):
        how = "assumed" if order.ordered_assumed else "as entered"
        notices.append(f"The order's date is not from the chart: {placed}, {how}.")
    return notices


def _counts_from_a_typed_order(order: Order, policy: Policy | None) -> bool:
    return bool(policy and not order.reference and any(f.anchor == "order" for f in policy.finds))


def _may_hide_an_order(order: Order, chart: Chart) -> bool:
    """An EHR that refuses orders is the reason why a code is typed in."""
    reads = [chart.read(Search(kind)) for kind in ORDER_TYPES]
    unread = [read for read in reads if read.outcome != "complete" and read.offered]
    return any(order.code_assumed or read.outcome != "refused" for read in unread)


def _withdrawn_order(typed: Order, chart: Chart) -> str | None:
    """Typing a code must not bring back an order that a clinician has just called off."""
    since = _RECENTLY.before(typed.date_of_service)
    for request in (request for kind in ORDER_TYPES for request in chart.of(kind)):
        if request.get("doNotPerform").value is True or request.get("status").text in (
            "revoked",
            "on-hold",
        ):
            order, placed = read_order(request, chart, since), span_of(request.get("authoredOn"))
            same = order.code == typed.code and (
                None in (order.side, typed.side) or order.side in (typed.side, "both")
            )
            if (
                same
                and request.get("status").text != "entered-in-error"
                and (not placed or placed.last >= since)
            ):
                return (
                    f"The chart's order for this service, {order.reference}, {why_closed(request)}."
                )
    return None
