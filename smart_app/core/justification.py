"""Putting a result together from the findings."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import replace

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import patient_details, requester_of
from smart_app.core.criteria import gate
from smart_app.core.criteria.evaluate import evaluate
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.letter.sentences import sentences_for
from smart_app.core.policy.choice import Choice
from smart_app.core.policy.library import Loaded
from smart_app.core.request import order_gaps
from smart_app.core.result import CriterionResult, Decision, PolicyUsed, Result


def justification(chart: Chart, order: Order, choice: Choice, today: date) -> Result:
    """Findings first, then sentences, then the gate. That order is the guarantee."""
    policy = choice.loaded.policy if choice.loaded else None
    inquiry = Inquiry(policy, chart, order, today) if policy else None
    findings = evaluate(inquiry) if inquiry else []

    base = chart.records.base
    sentences = [s for top in findings for f in top.walk() for s in sentences_for(f, base)]

    patient = Field.root(chart.patient)
    gaps = gate.patient_gaps(patient) + order_gaps(order, chart, policy) + choice.gaps
    gaps += gate.criterion_gaps(findings)
    without_policy: Decision = "review" if choice.awaits_coverage else "no_policy"
    defects = inquiry.defects if inquiry else {}
    return Result(
        patient=chart.reference,
        decision=gate.decide(findings, gaps) if policy else without_policy,
        confidence=gate.confidence(findings),
        policy=_policy_used(choice.loaded) if choice.loaded else None,
        criteria=tuple(_flat(findings, None)),
        sentences=tuple(sentences),
        gaps=tuple(gaps),
        notices=(
            *choice.notices,
            *(f"{r} is not valid FHIR at {', '.join(at)}." for r, at in defects.items() if at),
        ),
        order=replace(order, name=policy.services.get(order.code, order.name)) if policy else order,
        requester=requester_of(chart.records.get(order.reference or ""), chart.records),
        member=patient_details(patient),
        coverage=choice.coverage,
        coverages=tuple(choice.coverages),
        payer=choice.payer.id if choice.payer else None,
        reads=(*chart.reads.values(), *chart.unread.values()),
        checked_on=today,
    )


def _flat(findings: Sequence[Finding], parent: str | None) -> Iterator[CriterionResult]:
    for finding in findings:
        criterion = finding.criterion
        yield CriterionResult(
            id=criterion.id,
            status=finding.status,
            label=criterion.label,
            missing=criterion.missing,
            parent=parent,
            needs="all" if criterion.all else "any" if criterion.any else None,
            place=criterion.place,
            detail=finding.detail,
            set_aside=finding.set_aside,
        )
        yield from _flat(finding.parts, criterion.id)


def _policy_used(loaded: Loaded) -> PolicyUsed:
    policy = loaded.policy
    return PolicyUsed(
        id=policy.id,
        version=policy.version,
        source=loaded.source,
        title=policy.title,
        issuer=policy.issuer,
        illustrative=policy.illustrative,
        address=policy.source,
        criteria_as_of=policy.criteria_as_of,
        text=loaded.text if loaded.source == "file" else "",
    )
