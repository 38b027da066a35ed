"""What a result claims beyond its sentences: who and what it is for, and that it is ready."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.coverage import active_coverages
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import read_order, why_closed
from smart_app.core.chart.people import patient_details
from smart_app.core.criteria import gate
from smart_app.core.criteria.evaluate import combine, flatten
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.criteria.order_gaps import order_gaps
from smart_app.core.result import Result


class Failure(Struct, frozen=True):
    criterion: str
    reference: str | None
    reason: str
    detail: str


def order_failures(result: Result, chart: Chart) -> list[Failure]:
    """The letter's request rests on the order, and so do its side and its windows."""
    order = result.order
    if not order.reference:
        return []
    resource = chart.records.get(order.reference)
    was_closed = any(gap.reason == "order_not_open" for gap in result.gaps)
    if order.reference in chart.unread:
        reason, detail = "could_not_read", chart.unread[order.reference].detail
    elif not resource or not chart.owns(resource):
        reason, detail = "gone", "The order is no longer in this patient's chart."
    elif (
        (why := why_closed(Field.root(resource)))
        and resource.get("status") != "completed"
        and not was_closed
    ):
        reason, detail = "not_accepted", f"The order {why}."
    else:
        now = read_order(Field.root(resource), chart, order.date_of_service)
        held = [
            (o.local_code, o.ordered, o.planned, o.charted_side, set(o.diagnoses))
            for o in (now, order)
        ]
        if (order.code in (now.code, *now.other_codes) or order.local_code) and held[0] == held[1]:
            return []
        reason, detail = "changed", "The order's code, side, dates or diagnosis has changed."
    return [Failure("order", order.reference, reason, detail)]


def member_failures(result: Result, chart: Chart) -> Iterator[Failure]:
    if result.member != patient_details(Field.root(chart.patient)):
        yield Failure(
            "patient", result.patient, "changed", "The name, birth date or record number differs."
        )


def claim_failures(
    result: Result, findings: Sequence[Finding], inquiry: Inquiry
) -> Iterator[Failure]:
    now, written = flatten(findings), {sentence.criterion for sentence in result.sentences}
    unproved = [
        criterion.id
        for criterion in result.criteria
        if criterion.status == "met"
        if criterion.id not in now
        or now[criterion.id].status != "met"
        or (now[criterion.id].facts and criterion.id not in written)
    ]
    if result.confidence > gate.confidence(findings) or (
        result.decision == "ready" and combine(findings) != "met"
    ):
        unproved = unproved or ["policy"]
    for id_ in unproved:
        yield Failure(id_, None, "unproved", "The result claims more than it and the chart prove.")

    patient, policy, order = Field.root(inquiry.chart.patient), inquiry.policy, result.order
    yield from member_failures(result, inquiry.chart)
    if order.name != policy.services.get(order.code, order.name):
        yield Failure("order", None, "changed", "The service is not named as the policy names it.")
    if result.decision != "ready" or unproved:
        return
    gaps = gate.patient_gaps(patient) + order_gaps(order, inquiry.chart, policy)
    for gap in gaps + gate.document_gaps(inquiry.unread) + gate.criterion_gaps(findings):
        # An order that has since been carried out is no longer open, and that is no fault.
        if gap.effect != "advisory" and not (gap.reason == "order_not_open" and order.reference):
            yield Failure(gap.criterion, None, "not_ready", gap.detail)
    if result.coverage and result.coverage not in active_coverages(
        inquiry.chart, order.date_of_service
    ):
        yield Failure(
            "coverage",
            result.coverage.reference,
            "not_ready",
            "The coverage has changed, or is no longer active.",
        )
