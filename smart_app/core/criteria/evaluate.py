"""A policy's tree of criteria, in four-valued logic."""

from collections.abc import Sequence

from msgspec.structs import replace

from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.leaves import judge_leaf
from smart_app.core.policy.language import Criterion
from smart_app.core.result import Status


def evaluate(assessment: Assessment) -> list[Finding]:
    return [judge(criterion, assessment) for criterion in assessment.policy.criteria]


def judge(criterion: Criterion, assessment: Assessment) -> Finding:
    if criterion.id not in assessment.findings:
        assessment.findings[criterion.id] = _conditional(criterion, assessment)
    return assessment.findings[criterion.id]


def flatten(findings: Sequence[Finding]) -> dict[str, Finding]:
    """By id. A shared block may apply in one place and not in another."""
    flat: dict[str, Finding] = {}
    for finding in (inner for top in findings for inner in top.walk()):
        if finding.criterion.id not in flat or finding.status != "not_applicable" or finding.detail:
            flat[finding.criterion.id] = finding
    return flat


def on_its_own(criterion: Criterion, assessment: Assessment) -> Finding:
    """What its own evidence shows, whether or not it applies."""
    if criterion.search and (other := criterion.search.other_criterion):
        assessment.findings[other] = on_its_own(assessment.policy.by_id[other], assessment)
    return _plain(criterion, assessment)


def required(findings: Sequence[Finding]) -> list[Finding]:
    applying = [f for f in findings if f.status != "not_applicable" or f.is_waived]
    return [finding for finding in applying if finding.criterion.missing == "withhold"]


def combine(findings: Sequence[Finding], at_least: int = 0) -> Status:
    """`at_least` so many must be met, or all of them. What does not apply is left out."""
    statuses = ["met" if finding.is_waived else finding.status for finding in required(findings)]
    if not statuses:
        return "not_applicable"
    needed = at_least or len(statuses)
    if statuses.count("met") >= needed:
        return "met"
    return "not_met" if len(statuses) - statuses.count("not_met") < needed else "unknown"


def needed_of(criterion: Criterion) -> int:
    return 1 if criterion.any else criterion.at_least


def _conditional(criterion: Criterion, assessment: Assessment) -> Finding:
    order = assessment.order
    if criterion.only_for and order.code not in criterion.only_for:
        return _not_applicable(criterion, "It applies to other codes.")
    if criterion.stage and order.stage not in criterion.stage:
        return _not_applicable(criterion, "It applies to another stage.")
    trigger = judge(criterion.when, assessment) if criterion.when else None
    if trigger is not None and _is_absent(trigger):
        detail = f"Nothing in the records read shows this: {trigger.criterion.label}."
        return replace(_not_applicable(criterion, detail), trigger=trigger)

    waiver = judge(criterion.unless, assessment) if criterion.unless else None
    finding = replace(_plain(criterion, assessment), trigger=trigger, waiver=waiver)
    if finding.status in ("met", "not_applicable"):
        return finding
    if waiver is not None and waiver.status == "met":
        return replace(
            finding,
            status="not_applicable",
            reason="waived",
            detail=f"Waived: {waiver.criterion.label}.",
            ready_on=None,
        )
    # It cannot be called failed while it may not apply, or may be waived.
    for other in (trigger, waiver):
        if other is not None and other.status == "unknown" and not _is_absent(other):
            doubt = "may not apply" if other is trigger else "may be waived"
            detail = f"{finding.detail} It {doubt}: “{other.criterion.label}” is unknown.".strip()
            return replace(finding, status="unknown", detail=detail)
    return finding


def _is_absent(finding: Finding) -> bool:
    """A complete search shows no sign of it. That is enough for a trigger or a waiver not to
    act."""
    if finding.status != "unknown":
        return finding.status != "met" and not finding.is_waived
    if not (parts := required(finding.parts)):
        return finding.reason == "not_documented"
    return sum(not _is_absent(part) for part in parts) < (
        needed_of(finding.criterion) or len(parts)
    )


def _plain(criterion: Criterion, assessment: Assessment) -> Finding:
    if criterion.parts:
        parts = tuple(judge(part, assessment) for part in criterion.parts)
        return Finding(criterion, combine(parts, needed_of(criterion)), parts=parts)
    if criterion.search and (other := criterion.search.other_criterion):
        judge(assessment.policy.by_id[other], assessment)
    return judge_leaf(criterion, assessment)


def _not_applicable(criterion: Criterion, detail: str) -> Finding:
    trigger, waiver = (
        _not_applicable(c, "") if c else None for c in (criterion.when, criterion.unless)
    )
    parts = tuple(_not_applicable(part, "") for part in criterion.parts)
    return Finding(
        criterion, "not_applicable", detail=detail, parts=parts, trigger=trigger, waiver=waiver
    )
