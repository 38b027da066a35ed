"""From findings to a decision and the list of what is missing."""

from collections.abc import Sequence
from datetime import date

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.dates import Length, parse_span
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.evaluate import combine
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.pathway import Pathway, milder
from smart_app.core.result import Decision, Gap, Unread

_OLD = Length(1, "year")
_NEXT_STEPS = {
    "could_not_read": (
        "Check again, or look in the EHR and any unread document: it may well be there."
    ),
    "unconfirmed": "Read the passage, and confirm it if it shows this.",
    "suggested_by_note": "Read the passage. Confirm the exclusion, or dismiss it with a reason.",
}


def criterion_gaps(pathway: Pathway) -> list[Gap]:
    gaps = {}
    for finding, effect, _ in pathway.steps:
        id_, satisfy = finding.criterion.id, finding.criterion.satisfy
        if finding.status != "met" and not finding.parts:
            next_step = _NEXT_STEPS.get(finding.reason, satisfy)
            gaps[id_] = Gap(
                id_, finding.reason, finding.detail, next_step, effect, finding.ready_on
            )
        elif finding.disputes:
            detail = "A note that is at least as new as the evidence seems to say otherwise."
            next_step = "Read the passage. Confirm it, or dismiss it with a reason."
            gaps[id_] = Gap(id_, "disputed_by_note", detail, next_step, milder(effect, "review"))
    return list(gaps.values())


def age_notices(pathway: Pathway, order: Order, today: date) -> list[str]:
    """The policy sets no such limit, so these hold nothing. A reviewer may still ask."""
    dated = {"The order": parse_span(order.ordered or "") if order.reference else None}
    for finding in pathway.findings:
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


def patient_gaps(chart: Chart) -> list[Gap]:
    """Of two versions of the Patient, either may be the true one."""
    others = (rival for rival in chart.rivals("Patient") if rival["id"] == chart.patient["id"])
    versions = map(Field.root, (chart.patient, *others))
    return list({gap.reason: gap for each in versions for gap in _gaps_of(each)}.values())


def _gaps_of(patient: Field) -> list[Gap]:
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
