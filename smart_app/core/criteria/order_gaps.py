"""What is wrong with the order itself, whatever the criteria show."""

from collections.abc import Iterator
from functools import partial

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.dates import Length, parse_span, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import ORDER_TYPES, Order, planned_for, read_order, why_closed
from smart_app.core.chart.sides import is_elsewhere, side_of_code
from smart_app.core.ordering import unread_orders
from smart_app.core.policy.language import Policy
from smart_app.core.result import Gap

_RECENTLY = Length(1, "year")
_ASK_FOR_AN_ORDER = "Ask the clinician for a current order."
_CONFIRM_THE_SIDE = "Confirm the side with the clinician."
_gap = partial(Gap, "order")


def order_gaps(order: Order, chart: Chart, policy: Policy | None) -> list[Gap]:
    """Each keeps the case from being ready."""
    if resource := chart.records.get(order.reference or ""):
        gaps = _of_charted(order, Field.root(resource), policy)
    else:
        gaps = _of_typed(order, chart, policy)
    found = [*gaps, *_of_service(order, policy)]
    if order.reference in chart.records.disputed:
        detail = "The source holds the order in two different versions."
        found.append(_gap("conflicting", detail, "Look at the order in the EHR."))
    return found


def _of_charted(order: Order, request: Field, policy: Policy | None) -> Iterator[Gap]:
    if why := why_closed(request):
        yield _gap("order_not_open", f"The order {why}.", _ASK_FOR_AN_ORDER)
    if order.charted_side not in (None, order.side):
        detail = (
            f"The order in the chart says {order.charted_side}; this request says {order.side}."
        )
        yield _gap("side_mismatch", detail, _CONFIRM_THE_SIDE)
    diagnosed = set(filter(None, map(side_of_code, order.diagnoses)))
    if order.side in ("left", "right") and diagnosed and not diagnosed & {order.side, "both"}:
        detail = f"The order is for the {order.side} side, and its diagnosis for the other."
        yield _gap("side_mismatch", detail, _CONFIRM_THE_SIDE)
    if policy and is_elsewhere(request.each("bodySite"), policy.site):
        detail = f"The order's site is not the {policy.site}."
        yield _gap("site_mismatch", detail, "Confirm the site and the code with the clinician.")
    for field in (request.get("authoredOn"), planned_for(request)):
        if field and not span_of(field):
            detail = f"{field.path} is not a FHIR date (YYYY-MM-DD), so it was not used."
            yield _gap("unreadable_date", detail, "Have the order's date corrected.")
    placed = span_of(request.get("authoredOn"))
    if placed and placed.first > order.date_of_service:
        detail = f"The order was placed {placed.phrase}, after the date of service."
        yield _gap("ordered_after_service", detail, "Correct the date of service.")


def _of_typed(order: Order, chart: Chart, policy: Policy | None) -> Iterator[Gap]:
    is_undated = not order.ordered or (order.ordered_assumed and unread_orders(chart))
    if _may_hide_an_order(order, chart):
        detail = f"The chart's orders could not be read. {unread_orders(chart)}"
        yield _gap("could_not_read", detail, "Check again, or enter the code.")
    elif withdrawn := _withdrawn_order(order, chart):
        yield _gap("order_not_open", withdrawn, _ASK_FOR_AN_ORDER)
    elif is_undated and _counts_from_a_typed_order(order, policy):
        detail = "The policy counts from the day of the order, and the orders could not be read."
        yield _gap("order_date_missing", detail, "Enter the order's date.")


def _of_service(order: Order, policy: Policy | None) -> Iterator[Gap]:
    if order.side == "both":
        yield _gap("bilateral", "The order is for both sides.", "Make one request for each side.")
    elif policy and policy.needs_side and not order.side:
        yield _gap("side_missing", "The order does not say which side.", "Enter the side.")
    if order.other_codes:
        detail = f"The order also holds {', '.join(order.other_codes)}, which was not checked."
        yield _gap("several_codes", detail, "Make one request for each code.")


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
        status, is_forbidden = request.get("status").text, request.get("doNotPerform").value is True
        if status in ("revoked", "on-hold") or (is_forbidden and status != "entered-in-error"):
            order, placed = read_order(request, chart, since), span_of(request.get("authoredOn"))
            same_side = None in (order.side, typed.side) or order.side in (typed.side, "both")
            if order.code == typed.code and same_side and (not placed or placed.last >= since):
                why = why_closed(request)
                return f"The chart's order for this service, {order.reference}, {why}."
    return None
