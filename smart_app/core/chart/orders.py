"""What is being asked for: an order in the chart, or one that a person typed in."""

import re
from datetime import date

from msgspec import Struct

from smart_app.core.chart.chart import Chart, patient_link
from smart_app.core.chart.codes import Code, codes_in, name_of
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.kinds import ORDER_INTENTS
from smart_app.core.chart.records import Records
from smart_app.core.chart.sides import MODIFIERS, Side, Stated, agreed, side_of_modifiers, sides_in
from smart_app.core.chart.statuses import retraction_of
from smart_app.core.errors import ChartproofError

ORDER_TYPES = ("ServiceRequest", "DeviceRequest")

_BILLING_CODE = re.compile(r"([A-Z0-9]\d{3}[A-Z0-9])((?:[A-Z0-9]{2})*(?:[-, ]+[A-Z0-9]{2})*)")


class Order(Struct, frozen=True, kw_only=True):
    code: str
    code_assumed: bool = False  # nobody gave it: it is the first of a policy that is being tried
    name: str = ""
    side: Side | None = None
    date_of_service: date
    date_assumed: bool = False
    reference: str | None = None  # None where the order is not from the chart
    ordered: str | None = None  # a FHIR date
    ordered_assumed: bool = False
    planned: str | None = None  # this and the next as the chart has them, whatever was typed
    charted_side: Side | None = None
    local_code: str | None = None  # with no billing code: the EHR's own, or else its wording
    stage: str | None = None
    other_codes: tuple[str, ...] = ()
    diagnoses: tuple[Code, ...] = ()


def split_modifiers(text: str) -> tuple[str, Side | None] | None:
    """`27447-RT` is 27447 on the right. None for what is no CPT or HCPCS code."""
    if not (match := _BILLING_CODE.fullmatch(text.strip().upper())):
        return None
    return match[1], side_of_modifiers(re.findall(r"\w\w", match[2]))


def why_closed(request: Field) -> str | None:
    status, intent = request.get("status").text, request.get("intent").text
    if request.get("doNotPerform").value not in (None, False):
        return "is an order not to perform the service"
    if request.value.get("modifierExtension"):
        return "carries a modifier that may change its meaning"
    if status not in ("active", "draft"):  # authorization is often sought before signing
        return f"is marked {status or 'with no status'}"
    if intent not in ORDER_INTENTS:
        return f"is not an order (its intent is '{intent}')"
    return None


def order_references(text: str, records: Records) -> list[str]:
    """What a user may mean by an order's reference, URL or bare id."""
    if reference := records.locate(text):
        return [reference] if reference.startswith(ORDER_TYPES) else []
    return [f"{kind}/{text}" for kind in ORDER_TYPES]


def find_order(text: str, records: Records) -> Resource | None:
    return next(filter(None, map(records.get, order_references(text, records))), None)


def open_orders(chart: Chart, today: date) -> list[Order]:
    requests = [request for kind in ORDER_TYPES for request in chart.of(kind)]
    return [read_order(r, chart, today) for r in requests if not why_closed(r)]


def refuse_dangling_orders(chart: Chart) -> None:
    """An open order for a patient who is not there may be the very one that was meant."""
    for kind in ORDER_TYPES:
        for request in chart.among(kind):
            if not why_closed(Field.root(request)):
                refuse_dangling(Field.root(request), chart)


def refuse_dangling(request: Field, chart: Chart) -> None:
    link = patient_link(request.resource)
    target = chart.records.target(link, "Patient")
    if link.get("reference") and not (target and chart.records.get(target)):
        raise ChartproofError(
            "dangling_reference",
            f"{reference_to(request.resource)} refers to a patient who is not in the source "
            f"({target or 'an unknown address'}). Nothing was evaluated. Correct the order's "
            "subject, or export the chart again with its Patient.",
        )


def service_of(request: Field, chart: Chart) -> Field:
    device = chart.records.resolve(request.get("codeReference"), "Device")
    return (
        device.get("type") if device else request.get("code") or request.get("codeCodeableConcept")
    )


def planned_for(request: Field) -> Field:
    return request.get("occurrenceDateTime") or request.get("occurrencePeriod", "start")


def reasons_for(request: Field, chart: Chart) -> list[Field]:
    return request.each("reasonCode") + [
        condition.get("code")
        for link in request.each("reasonReference")
        if (condition := chart.records.resolve(link, "Condition"))
        and chart.owns(condition.resource)
        and not retraction_of(condition)
    ]


def read_order(request: Field, chart: Chart, today: date) -> Order:
    service = service_of(request, chart)
    codes = codes_in(service)
    billed = [
        (split, field)
        for code, field in codes
        if code.system in ("cpt", "hcpcs") and (split := split_modifiers(code.code))
    ]
    numbers = [number for (number, _), _ in billed]
    # A local code that looks like a CPT code is still not one.
    local = "|".join(codes[0][0]) if codes else name_of(service)
    reasons = reasons_for(request, chart)
    sides = [Stated(side, field) for (_, side), field in billed if side] + _sides(request, service)
    planned = span_of(planned_for(request))
    day = planned.first if planned and planned.first == planned.last else None
    return Order(
        code=numbers[0] if numbers else "",
        local_code=None if numbers else local,
        name=name_of(service),
        side=(side := _side(sides, sides_in(reasons))),
        charted_side=side,
        planned=planned_for(request).text or None,
        date_of_service=day or max(today, planned.first if planned else today),
        date_assumed=day is None,
        reference=reference_to(request.resource),
        ordered=request.get("authoredOn").text or None,
        other_codes=tuple(sorted(set(numbers) - set(numbers[:1]))),
        diagnoses=tuple(dict.fromkeys(code for r in reasons for code, _ in codes_in(r))),
    )


def _sides(request: Field, service: Field) -> list[Stated]:
    details = request.each("orderDetail")
    modifiers = [
        Stated(MODIFIERS[code.code], field)
        for detail in [*details, service]
        for code, field in codes_in(detail)
        if code.system in ("cpt", "hcpcs") and code.code in MODIFIERS
    ]
    return modifiers + sides_in([*request.each("bodySite"), *details, service])


def _side(own: list[Stated], diagnosed: list[Stated]) -> Side | None:
    if sides := {stated.side for stated in own}:
        return sides.pop() if len(sides) == 1 else "both"
    # A diagnosis of one knee says which is meant; a diagnosis of both does not.
    stated = agreed(diagnosed)
    return stated.side if stated and stated.side != "both" else None
