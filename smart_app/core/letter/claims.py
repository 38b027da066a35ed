"""What a result claims beyond its sentences: who and what it is for, and that it is ready."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.coverage import active_coverages
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, read_order, why_closed
from smart_app.core.chart.people import patient_details
from smart_app.core.criteria import gate
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.evaluate import combine, flatten
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.order_gaps import order_gaps
from smart_app.core.criteria.pathway import Pathway
from smart_app.core.result import Result

Fault = tuple[str, str]  # a failure's reason and detail


class Failure(Struct, frozen=True):
    criterion: str
    reference: str | None
    reason: str
    detail: str


def order_failures(result: Result, chart: Chart) -> list[Failure]:
    """The letter's request rests on the order, and so do its side and its windows."""
    reference = result.order.reference
    fault = _order_fault(reference, result, chart) if reference else None
    return [Failure("order", reference, *fault)] if fault else []


def _order_fault(reference: str, result: Result, chart: Chart) -> Fault | None:
    if unread := chart.unread.get(reference):
        return "could_not_read", unread.detail
    resource = chart.records.get(reference)
    if not resource or not chart.owns(resource):
        return "gone", "The order is no longer in this patient's chart."
    was_closed = any(gap.reason == "order_not_open" for gap in result.gaps)
    was_carried_out = resource.get("status") == "completed"
    if (why := why_closed(Field.root(resource))) and not (was_closed or was_carried_out):
        return "not_accepted", f"The order {why}."
    then, now = result.order, read_order(Field.root(resource), chart, result.order.date_of_service)
    has_its_code = then.local_code or then.code in (now.code, *now.other_codes)
    if not has_its_code or _as_charted(now) != _as_charted(then):
        return "changed", "The order's code, side, dates or diagnosis has changed."
    return None


def _as_charted(order: Order) -> tuple[object, ...]:
    return order.local_code, order.ordered, order.planned, order.charted_side, set(order.diagnoses)


def member_failures(result: Result, chart: Chart) -> Iterator[Failure]:
    if result.member != patient_details(Field.root(chart.patient)):
        yield Failure(
            "patient", result.patient, "changed", "The name, birth date or record number differs."
        )


def claim_failures(
    result: Result, findings: Sequence[Finding], assessment: Assessment
) -> Iterator[Failure]:
    unproved = _unproved(result, findings)
    for id_ in unproved:
        yield Failure(id_, None, "unproved", "The result claims more than it and the chart prove.")
    yield from member_failures(result, assessment.chart)
    order = result.order
    if order.name != assessment.policy.services.get(order.code, order.name):
        yield Failure("order", None, "changed", "The service is not named as the policy names it.")
    if result.decision == "ready" and not unproved:
        yield from _no_longer_ready(result, findings, assessment)


def _unproved(result: Result, findings: Sequence[Finding]) -> list[str]:
    written = {sentence.criterion for sentence in result.sentences}
    proved = {
        id_
        for id_, finding in flatten(findings).items()
        if finding.status == "met" and (id_ in written or not finding.facts)
    }
    if ids := [c.id for c in result.criteria if c.status == "met" and c.id not in proved]:
        return ids
    is_unmet = result.decision == "ready" and combine(findings) != "met"
    return ["policy"] if is_unmet or result.confidence > Pathway(findings).confidence else []


def _no_longer_ready(
    result: Result, findings: Sequence[Finding], assessment: Assessment
) -> Iterator[Failure]:
    chart, order, coverage = assessment.chart, result.order, result.coverage
    gaps = gate.patient_gaps(chart) + order_gaps(order, chart, assessment.policy)
    for gap in (
        gaps + gate.document_gaps(assessment.unread) + gate.criterion_gaps(Pathway(findings))
    ):
        # An order that has since been carried out is no longer open, and that is no fault.
        if gap.effect != "advisory" and not (gap.reason == "order_not_open" and order.reference):
            yield Failure(gap.criterion, None, "not_ready", gap.detail)
    if coverage and coverage not in active_coverages(chart, order.date_of_service):
        detail = "The coverage has changed, or is no longer active."
        yield Failure("coverage", coverage.reference, "not_ready", detail)
