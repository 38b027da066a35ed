"""From findings to a decision, a confidence and the list of what is missing."""

from collections.abc import Sequence

from smart_app.core.chart.fields import Field
from smart_app.core.criteria.evaluate import combine, required
from smart_app.core.criteria.findings import Finding
from smart_app.core.policy.language import Effect
from smart_app.core.result import Decision, Gap

_READ_AGAIN = "Check again. If it still cannot be read, look in the EHR: it may well be there."


def pathway(findings: Sequence[Finding]) -> list[Finding]:
    """The required criteria on the way that is nearest to being met."""
    return [leaf for finding in required(findings) for leaf in _leaves(finding)]


def _leaves(finding: Finding) -> list[Finding]:
    if not finding.parts:
        return [finding]
    return pathway([_nearest(finding)] if finding.criterion.any else finding.parts)


def _nearest(choice: Finding) -> Finding:
    def distance(option: Finding) -> tuple[bool, int, int]:
        leaves = _leaves(option)
        met = sum(leaf.status == "met" for leaf in leaves)
        return option.status == "not_met", len(leaves) - met, -met

    return min(required(choice.parts), key=distance)


def confidence(findings: Sequence[Finding]) -> float:
    leaves = pathway(findings)
    met = sum(leaf.status == "met" for leaf in leaves)
    # Rounding must never show an incomplete case as complete.
    return min(round(met / len(leaves), 2), 1.0 if met == len(leaves) else 0.99) if leaves else 0.0


def criterion_gaps(findings: Sequence[Finding], at_most: Effect = "withhold") -> list[Gap]:
    """What the nearest pathway lacks. A part counts for no more than the group that holds it."""
    gaps = []
    for finding in findings:
        criterion = finding.criterion
        effect = max(at_most, criterion.missing, key=("withhold", "review", "advisory").index)
        if finding.status == "not_applicable" and not criterion.all:
            continue
        if criterion.any:
            others = [part for part in finding.parts if part.criterion.missing != "withhold"]
            gaps += criterion_gaps([_nearest(finding), *others], effect)
        elif criterion.all:
            gaps += criterion_gaps(finding.parts, effect)
        elif finding.status != "met":
            next_step = _READ_AGAIN if finding.reason == "could_not_read" else criterion.satisfy
            gaps.append(Gap(criterion.id, finding.reason, finding.detail, next_step, effect))
    return gaps


def patient_gaps(patient: Field) -> list[Gap]:
    gaps = []
    if patient.get("deceasedDateTime") or patient.get("deceasedBoolean").value not in (None, False):
        detail = "The chart records that the patient has died."
        gaps.append(Gap("patient", "deceased", detail, "Check that this is the right chart."))
    replaced = any(kind.text == "replaced-by" for kind in patient.each("link", "type"))
    if replaced or patient.get("active").value is False:
        detail = "This patient record is inactive, or was merged into another."
        gaps.append(Gap("patient", "inactive", detail, "Open the patient's current chart."))
    return gaps


def decide(findings: Sequence[Finding], gaps: Sequence[Gap]) -> Decision:
    status = combine(findings)
    if status == "not_met":
        return "not_met"
    return "ready" if status == "met" and all(g.effect == "advisory" for g in gaps) else "review"
