"""What a user asks for, and the order that it means."""

import re
from collections.abc import Mapping
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR, Length, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import (
    ORDER_TYPES,
    Order,
    find_order,
    open_orders,
    planned_for,
    read_order,
    refuse_dangling,
    refuse_dangling_orders,
    split_modifiers,
    why_closed,
)
from smart_app.core.chart.sides import Side, is_elsewhere, side_of_code
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library
from smart_app.core.result import Gap

OPTIONS = (
    "patient",
    "order",
    "code",
    "side",
    "policy",
    "date",
    "payer",
    "coverage",
    "stage",
    "billed_as",
)
_RECENTLY = Length(1, "year")
_SIDES: dict[str, Side] = {"left": "left", "right": "right"}


class Request(Struct, frozen=True, omit_defaults=True, kw_only=True):
    patient: str | None = None
    order: str | None = None
    code: str | None = None
    side: Side | None = None
    policy: str | None = None
    date_of_service: date | None = None
    payer: str | None = None
    coverage: str | None = None
    stage: str | None = None
    billed_as: str | None = None  # for an order that has only the EHR's own code


def read_request(options: dict[str, str | None]) -> Request:
    """From options as typed on a command line, in a query or in a form."""
    given = {name: text.strip() for name, text in options.items() if text and text.strip()}
    if "order" in given and "code" in given:
        raise ChartproofError("bad_option", "Give an order or a code, not both.")
    side = _SIDES.get(given.get("side", "").lower())
    if "side" in given and not side:
        raise ChartproofError("bad_option", "The side must be left or right.")
    codes = {}
    for name in given.keys() & {"code", "billed_as"}:
        split = _read_code(given[name])
        if side and split[1] not in (None, side):
            raise ChartproofError("bad_option", "The code's modifier and the side disagree.")
        codes[name], side = split[0], side or split[1]
    return Request(
        patient=given.get("patient", "").removeprefix("Patient/") or None,
        order=given.get("order"),
        code=codes.get("code"),
        side=side,
        policy=given.get("policy"),
        date_of_service=_read_date(given["date"]) if "date" in given else None,
        payer=given.get("payer"),
        coverage=given.get("coverage"),
        billed_as=codes.get("billed_as"),
        stage=given.get("stage", "").lower() or None,
    )


def _read_code(text: str) -> tuple[str, Side | None]:
    if not (split := split_modifiers(text)):
        message = "A CPT or HCPCS code has five characters, such as 27447 or E2103."
        raise ChartproofError("bad_code", message)
    return split


def _read_date(text: str) -> date:
    try:
        day = date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else date.min
    except ValueError:
        day = date.min
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise ChartproofError("bad_date", "Write the date of service as YYYY-MM-DD.")
    return day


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
    return Order(
        code=code,
        side=request.side,
        date_of_service=day or today,
        date_assumed=day is None,
        # An order that could not be read may be there, and have another date.
        ordered=None if _may_hide_an_order(request, chart) else (day or today).isoformat(),
    )


def local_key(order: Order) -> str:
    """What the clinic's billing code for one of the EHR's own codes is remembered under."""
    return f"order code|{order.local_code}"


def _billed(order: Order, code: str | None) -> Order:
    return replace(order, code=code) if code and order.local_code is not None else order


def _may_hide_an_order(request: Request, chart: Chart) -> bool:
    """An EHR that refuses orders is the reason why a code is typed in."""
    reads = [chart.read(Search(kind)) for kind in ORDER_TYPES]
    unread = [read for read in reads if read.outcome != "complete" and read.offered]
    return any(not (request.code and read.outcome == "refused") for read in unread)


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
    if unread := _unread_orders(chart):
        raise ChartproofError("could_not_read", f"The order could not be read: {unread}")
    message = "This patient has no ServiceRequest or DeviceRequest with that reference."
    raise ChartproofError("order_not_found", message)


def _no_order(chart: Chart) -> str:
    unread = _unread_orders(chart)
    cause = f"The orders could not be read: {unread}" if unread else "The chart has no open order."
    return f"{cause} Give the service's code, or a policy to try."


def _unread_orders(chart: Chart) -> str:
    reads = [chart.read(Search(kind)) for kind in ORDER_TYPES]
    return next((read.detail for read in reads if read.outcome != "complete"), "")


def order_gaps(order: Order, chart: Chart, policy: Policy | None) -> list[Gap]:
    """What is wrong with the request itself. Each keeps the case from being ready."""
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
    elif not order.ordered:
        detail = f"The chart's orders could not be read. {_unread_orders(chart)}"
        add("could_not_read", detail, "Check again, or enter the code.")
    elif withdrawn := _withdrawn_order(order, chart):
        add("order_not_open", withdrawn, "Ask the clinician for a current order.")
    if order.side == "both":
        add("bilateral", "The order is for both sides.", "Make one request for each side.")
    elif policy and policy.needs_side and not order.side:
        add("side_missing", "The order does not say which side.", "Enter the side.")
    if order.other_codes:
        detail = f"The order also holds {', '.join(order.other_codes)}, which was not checked."
        add("several_codes", detail, "Make one request for each code.")
    return gaps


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
