"""A policy's tree of criteria, in four-valued logic."""

from collections.abc import Sequence

from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import why_closed
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.criteria.weighing import Weighing
from smart_app.core.policy.language import Criterion
from smart_app.core.result import Status


def evaluate(inquiry: Inquiry) -> list[Finding]:
    return [judge(criterion, inquiry) for criterion in inquiry.policy.criteria]


def judge(criterion: Criterion, inquiry: Inquiry) -> Finding:
    if criterion.only_for and inquiry.order.code not in criterion.only_for:
        return _not_applicable(criterion)
    if criterion.parts:
        parts = tuple(judge(part, inquiry) for part in criterion.parts)
        return Finding(criterion, combine(parts, any_suffices=bool(criterion.any)), parts=parts)
    if find := criterion.find or criterion.absent:
        return Weighing(criterion, find, inquiry).finding()
    if criterion.order:
        return _ordered(criterion, inquiry)
    detail = "Only a clinician's notes can show this, and Chartproof does not read notes."
    return Finding(criterion, "unknown", "in_notes", detail)


def required(findings: Sequence[Finding]) -> list[Finding]:
    return [
        f for f in findings if f.criterion.missing == "withhold" and f.status != "not_applicable"
    ]


def combine(findings: Sequence[Finding], any_suffices: bool = False) -> Status:
    statuses = {finding.status for finding in required(findings)}
    ranking: tuple[Status, ...] = ("not_met", "unknown", "met")
    ranked = reversed(ranking) if any_suffices else ranking
    return next((status for status in ranked if status in statuses), "not_applicable")


def _not_applicable(criterion: Criterion) -> Finding:
    parts = tuple(map(_not_applicable, criterion.parts))
    return Finding(criterion, "not_applicable", detail="It applies to other codes.", parts=parts)


def _ordered(criterion: Criterion, inquiry: Inquiry) -> Finding:
    """The order is itself the evidence, as a prescription is."""
    resource = inquiry.chart.records.get(inquiry.order.reference or "")
    if not resource or not inquiry.chart.owns(resource):
        return Finding(criterion, "unknown", "not_documented", "The order is not in the chart.")
    request = Field.root(resource)
    placed = request.get("authoredOn")
    when = span_of(placed)
    why = why_closed(request)
    if request.get("status").text == "draft":
        why = "is still a draft"
    elif when and when.last > inquiry.order.date_of_service:
        why = "is dated after the date of service"
    if why:
        return Finding(criterion, "unknown", "ambiguous", f"The order {why}.")
    service = request.get("code") or request.get("codeCodeableConcept")
    codes = service.each("coding", "code")
    fields = [code for code in codes if code.text.upper().startswith(inquiry.order.code)][:1]
    if not fields or inquiry.order.code not in inquiry.policy.services:
        return Finding(criterion, "unknown", "ambiguous", "The order is for another service.")
    fact = Fact({"when": when.phrase}, [*fields, placed]) if when else Fact({}, fields)
    return Finding(criterion, "met", facts=(fact,))
