"""Putting a result together from the findings."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import patient_details, requester_of
from smart_app.core.coding.terminology import Terminology
from smart_app.core.criteria import gate
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.case_codes import case_codes, code_gaps
from smart_app.core.criteria.evaluate import evaluate, flatten, needed_of
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.order_gaps import order_gaps, order_notices
from smart_app.core.criteria.pathway import Pathway
from smart_app.core.letter.sentences import sentences_for
from smart_app.core.picks.picking import Picking, pick_notices
from smart_app.core.policy.choice import Choice
from smart_app.core.policy.library import Loaded
from smart_app.core.result import CriterionResult, Decision, PolicyUsed, Result


def justification(
    chart: Chart,
    order: Order,
    choice: Choice,
    terminology: Terminology,
    today: date,
    acts: Sequence[Act] = (),
) -> Result:
    """Findings first, then sentences, then the gate. That order is the guarantee."""
    policy = choice.loaded.policy if choice.loaded else None
    assessment = Assessment(policy, chart, order, today, acts) if policy else None
    findings = evaluate(assessment) if assessment else []
    pathway = Pathway(findings)

    flat = flatten(findings).values()
    sentences = [
        sentence for finding in flat for sentence in sentences_for(finding, chart.records.base)
    ]

    if assessment:
        weighed = assessment.weighed
    else:
        picking = Picking(chart, order, today, acts)
        weighed, sentences = picking.weighed, picking.sentences

    patient, unread = Field.root(chart.patient), assessment.unread if assessment else []
    gaps = gate.patient_gaps(chart) + order_gaps(order, chart, policy) + choice.gaps
    gaps += gate.document_gaps(unread) + gate.criterion_gaps(pathway)
    codes = case_codes(order, terminology, assessment, findings)
    gaps += list(code_gaps(codes, gaps))
    nearest = {finding.criterion.id for finding in pathway.findings}
    without_policy: Decision = "review" if choice.awaits_a_person else "no_policy"
    defects = assessment.defects if assessment else {}
    return Result(
        patient=chart.reference,
        decision=gate.decide(findings, gaps) if policy else without_policy,
        confidence=pathway.confidence,
        policy=_policy_used(choice.loaded, choice.source, order) if choice.loaded else None,
        criteria=tuple(
            _criterion_result(finding, finding.criterion.id in nearest) for finding in flat
        ),
        requires=tuple(finding.criterion.id for finding in findings),
        pathway=pathway.options,
        sentences=tuple(sentences),
        gaps=tuple(gaps),
        unread=tuple(unread),
        acts=tuple(weighed),
        notices=(
            *choice.notices,
            *pick_notices(weighed, bool(policy)),
            *order_notices(order, policy),
            *gate.age_notices(pathway, order, today),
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
        entered=choice.entered,
        codes=tuple(codes),
    )


def _criterion_result(finding: Finding, on_pathway: bool) -> CriterionResult:
    criterion = finding.criterion
    return CriterionResult(
        id=criterion.id,
        status=finding.status,
        label=criterion.label,
        missing=criterion.missing,
        kind=criterion.kind,
        parts=tuple(part.id for part in criterion.parts),
        at_least=needed_of(criterion),
        when=criterion.when.id if criterion.when else None,
        unless=criterion.unless.id if criterion.unless else None,
        on_pathway=on_pathway,
        waived=finding.is_waived,
        place=criterion.place,
        detail=finding.detail,
        needs=tuple(criterion.search.needs if criterion.search else ()),
        attest=criterion.attest,
        set_aside=finding.set_aside,
        suggestions=finding.suggestions,
    )


def _policy_used(loaded: Loaded, library_source: str, order: Order) -> PolicyUsed:
    policy = loaded.policy
    return PolicyUsed(
        id=policy.id,
        version=policy.version,
        source=library_source if loaded.source == "library" else loaded.source,
        title=policy.title,
        issuer=policy.issuer,
        illustrative=policy.illustrative,
        address=policy.source,
        criteria_as_of=policy.criteria_as_of,
        stages=policy.stages_for(order.code),
        text="" if loaded.source == "library" else loaded.text,
    )
