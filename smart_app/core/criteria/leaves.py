"""A criterion with no parts: decided by the chart, by the order, or by a clinician's word."""

from smart_app.core.chart.chart import Read, Search
from smart_app.core.chart.dates import day_in_words, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import ORDER_TYPES, service_of, why_closed
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.dossier import Dossier
from smart_app.core.criteria.exclusions import exclude
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.criteria.lapses import NOTE_UNREAD
from smart_app.core.criteria.suggestions import with_suggestions
from smart_app.core.criteria.weighing import weigh
from smart_app.core.policy.finds import Find
from smart_app.core.policy.formulas import INPUTS
from smart_app.core.policy.language import Criterion
from smart_app.core.prose import single_spaced
from smart_app.core.result import Citation


def judge_leaf(criterion: Criterion, assessment: Assessment) -> Finding:
    if find := criterion.search:
        finding = _searched(criterion, find, assessment)
    elif criterion.order:
        finding = _ordered(criterion, assessment)
    else:
        finding = Finding(
            criterion, "unknown", "not_documented", "No clinician has attested to it."
        )
    # An attestation fills a silence. It never outweighs the chart.
    if finding.status == "unknown" and finding.reason in ("not_documented", "unconfirmed"):
        for act in assessment.acts_on(criterion.id, "attest"):
            on = f" on {day_in_words(act.at.date())}" if act.at else ""
            text = (
                f"Attestation by {single_spaced(act.clinician)}{on}, not chart evidence: "
                f"“{single_spaced(act.quote)}”"
            )
            citation = Citation(quote=act.quote, attested_by=act.clinician)
            return Finding(criterion, "met", facts=(Fact({}, [], (citation,), text=text),))
    return finding


def _searched(criterion: Criterion, find: Find, assessment: Assessment) -> Finding:
    dossier = Dossier(criterion, find, assessment)
    finding = exclude(dossier) if criterion.absent else weigh(dossier)
    if read := _unread(finding, find, assessment):
        kind = read.search.partition("?")[0]
        finding = dossier.answer(
            "unknown", "could_not_read", f"The {kind} records could not all be read. {read.detail}"
        )
    elif any(
        w.lapsed == NOTE_UNREAD and w.act.criterion == criterion.id for w in assessment.weighed
    ):
        finding = dossier.answer(
            "unknown",
            "could_not_read",
            "A note that was judged before could not be read this time.",
        )
    return with_suggestions(finding, find, assessment) if find.notes else finding


def _unread(finding: Finding, find: Find, assessment: Assessment) -> Read | None:
    """What was not read may hold a newer value or a retraction."""
    kinds = {*find.resource, *(["Observation"] if find.computed and INPUTS[find.computed] else [])}
    reads = [assessment.chart.read(assessment.searches[kind]) for kind in sorted(kinds)]
    if find.resource and (find.about or find.same_side):  # a record's reason may be a diagnosis
        reads.append(assessment.chart.read(Search("Condition")))
    unread = [read for read in reads if read.outcome != "complete"]
    # Only what this EHR never offers may be done without, where something else is proof.
    proved = finding.status == "met" and finding.criterion.find and find.pick == "any"
    if proved and not any(read.offered for read in unread):
        return None
    return next(iter(unread), None)


def _ordered(criterion: Criterion, assessment: Assessment) -> Finding:
    """The order is itself the evidence, as a prescription is."""
    order = assessment.order
    resource = assessment.chart.records.get(order.reference or "")
    if not resource or not assessment.chart.owns(resource):
        if any(assessment.chart.read(Search(kind)).outcome != "complete" for kind in ORDER_TYPES):
            return Finding(criterion, "unknown", "could_not_read", "The orders could not be read.")
        return Finding(criterion, "unknown", "not_documented", "The order is not in the chart.")
    request = Field.root(resource)
    placed = request.get("authoredOn")
    when = span_of(placed)
    codes = service_of(request, assessment.chart).each("coding", "code")
    fields = [
        code for code in codes if order.local_code or code.text.upper().startswith(order.code)
    ][:1]
    why = why_closed(request)
    if request.get("status").text == "completed":
        why = None
    elif request.get("status").text == "draft":
        why = "is still a draft"
    if when and when.last > order.date_of_service:
        why = "is dated after the date of service"
    elif not fields or order.code not in assessment.policy.services:
        why = "is for another service"
    if why:
        return Finding(criterion, "unknown", "ambiguous", f"The order {why}.")
    fact = Fact({"when": when.phrase}, [*fields, placed]) if when else Fact({}, fields)
    return Finding(criterion, "met", facts=(fact,))
