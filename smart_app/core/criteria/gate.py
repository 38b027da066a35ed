"""From findings to a decision, a confidence and the list of what is missing."""

from collections.abc import Iterator, Sequence
from datetime import date

from smart_app.core.chart.dates import Length, parse_span
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.evaluate import combine, needed_of, required
from smart_app.core.criteria.findings import Finding
from smart_app.core.policy.language import Effect
from smart_app.core.result import Decision, Gap, Unread

_OLD = Length(1, "year")
_EFFECTS = ("withhold", "review", "advisory")
_NEXT_STEPS = {
    "could_not_read": "Check again, or look in the EHR: it may well be there.",
    "unconfirmed": "Read the passage, and confirm it if it shows this.",
    "suggested_by_note": "Read the passage. Confirm the exclusion, or dismiss it with a reason.",
}


def on_pathway(
    findings: Sequence[Finding], at_most: Effect = "withhold"
) -> Iterator[tuple[Finding, Effect]]:
    """The findings on the way that is nearest to being met, each with what its lack would do.

    A part counts for no more than the group that holds it, and a waiver stands for what it waives.
    """
    for finding in findings:
        effect = max(at_most, finding.criterion.missing, key=_EFFECTS.index)
        if finding.is_waived and finding.waiver is not None:
            yield from on_pathway([finding.waiver], effect)
        elif finding.status != "not_applicable" or any(
            p.status != "not_applicable" for p in finding.parts
        ):
            yield finding, effect
            optional = [part for part in finding.parts if part.criterion.missing != "withhold"]
            is_choice = needed_of(finding.criterion)
            yield from on_pathway(
                _nearest(finding) + optional if is_choice else finding.parts, effect
            )


def _nearest(choice: Finding) -> list[Finding]:
    return sorted(required(choice.parts), key=_distance)[: needed_of(choice.criterion)]


def _distance(option: Finding) -> tuple[bool, bool, bool, int, int]:
    """A pathway that the chart points to comes before a short one of which it shows no sign.

    Where it points to none, the first that the policy gives is the usual one.
    """
    leaves = _required_leaves([option])
    # A passage that waits only for a click is as good as found.
    found = [leaf for leaf in leaves if leaf.status == "met" or leaf.reason == "unconfirmed"]
    signs = sum(not leaf.criterion.absent for leaf in found)
    lacking = len(leaves) - len(found) + sum(bool(leaf.disputes) for leaf in leaves)
    if option.status == "met" or option.is_waived:
        return False, False, False, lacking, 0
    return True, not signs, option.status == "not_met", lacking if signs else 0, -signs


def _required_leaves(findings: Sequence[Finding]) -> list[Finding]:
    leaves = {
        f.criterion.id: f
        for f, effect in on_pathway(findings)
        if effect == "withhold" and not f.parts
    }
    return list(leaves.values())


def pathway(findings: Sequence[Finding]) -> tuple[str, ...]:
    choices = [finding for finding, _ in on_pathway(findings) if needed_of(finding.criterion)]
    return tuple(dict.fromkeys(option.criterion.id for c in choices for option in _nearest(c)))


def confidence(findings: Sequence[Finding]) -> float:
    leaves = _required_leaves(findings)
    met = sum(leaf.status == "met" for leaf in leaves)
    # Rounding must never show an incomplete case as complete.
    return min(round(met / len(leaves), 2), 1.0 if met == len(leaves) else 0.99) if leaves else 0.0


def criterion_gaps(findings: Sequence[Finding]) -> list[Gap]:
    gaps = {}
    for finding, effect in on_pathway(findings):
        id_, satisfy = finding.criterion.id, finding.criterion.satisfy
        if finding.status != "met" and not finding.parts:
            next_step = _NEXT_STEPS.get(finding.reason, satisfy)
            gaps[id_] = Gap(
                id_, finding.reason, finding.detail, next_step, effect, finding.ready_on
            )
        elif finding.disputes:
            detail = "A note that is at least as new as the evidence seems to say otherwise."
            next_step = "Read the passage. Confirm it, or dismiss it with a reason."
            gaps[id_] = Gap(
                id_,
                "disputed_by_note",
                detail,
                next_step,
                max(effect, "review", key=_EFFECTS.index),
            )
    return list(gaps.values())


def age_notices(findings: Sequence[Finding], order: Order, today: date) -> list[str]:
    """The policy sets no such limit, so these hold nothing. A reviewer may still ask."""
    dated = {"The order": parse_span(order.ordered or "") if order.reference else None}
    for finding, _ in on_pathway(findings):
        find = finding.criterion.find
        if finding.facts and find and find.pick == "latest" and "Observation" in find.resource:
            dated[f"The latest value for “{finding.criterion.label}”"] = finding.facts[0].when
    old = _OLD.before(order.date_of_service)
    return [
        f"{what} is dated {when}, "
        f"{'over a year before the service' if when.last < old else 'in the future'}."
        for what, when in dated.items()
        if when and (when.last < old or when.first > today)
    ]


def document_gaps(unread: Sequence[Unread]) -> list[Gap]:
    if not (unseen := [document for document in unread if not document.looked_at]):
        return []
    more = f" And {len(unseen) - 1} more." if len(unseen) > 1 else ""
    detail = f"{unseen[0].note} could not be read. {unseen[0].problem}{more}"
    return [Gap("documents", "could_not_read", detail, "Look at each, and mark it as seen.")]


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
    # Under a stage that was only guessed, a failed criterion may not apply at all.
    if status == "not_met" and not any(gap.reason == "stage_missing" for gap in gaps):
        return "not_met"
    return "ready" if status == "met" and all(g.effect == "advisory" for g in gaps) else "review"
