"""Whether one record may support a criterion: every cited record passes through here."""

from datetime import date
from typing import Protocol

from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart, patient_link
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.defects import touches
from smart_app.core.chart.fields import Field, Resource, field_in_words, reference_to
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.sides import agreed, is_elsewhere, sides_in
from smart_app.core.chart.statuses import Objection, Standing, objection_to
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.reasons import linked_reasons, own_reasons
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.values import tested_field, try_field
from smart_app.core.criteria.windows import place
from smart_app.core.policy.finds import Find

_ALWAYS_READ = ("status", "intent", "doNotPerform", "clinicalStatus", "verificationStatus")

UNRESOLVED_DRUG = Objection(Standing.DOUBTED, "names a drug that could not be looked up")
OTHER_PROBLEM = Objection(Standing.VOID, "is for another problem")
NO_REASON = Objection(
    Standing.DOUBTED, "gives no coded reason or site that ties it to this problem"
)
NO_SIDE = Objection(Standing.DOUBTED, "does not say which side")
_AFTER_THE_SERVICE = Objection(Standing.VOID, "is dated after the date of service")


class Validating(Protocol):
    chart: Chart

    def defects_in(self, resource: Resource) -> list[str]: ...


def screen(
    candidate: Candidate, find: Find, assessment: Assessment, tie: Act | None = None
) -> Screened:
    """With `tie`, a person has said what the record was for, which it does not say itself."""
    match, kind = candidate.match, KINDS[candidate.record.path]
    screened = Screened(candidate, f"record of {match.name}" if match else kind.title.lower())
    for check in (_status, _value, _timing, _identity, _purpose, _side):
        objection = check(screened, find, assessment)
        if tie and objection in (NO_REASON, NO_SIDE):
            screened.words = {"reason": "this problem", "side": str(tie.side)} | screened.words
            screened.remark = f"The record does not say what it was for: {tie.by} confirmed that."
        else:
            screened.object(objection)
        if screened.standing is Standing.VOID:
            break
    if candidate.when and candidate.date_field:
        screened.words["when"] = candidate.when.phrase
        if kind.needs_date or find.is_timed or find.lasting:
            screened.fields.append(candidate.date_field)
        else:
            screened.if_said.append(("when", candidate.date_field))
            screened.also_read.append(candidate.date_field.path)
    return screened


def vouch(screened: Screened, assessment: Validating) -> Screened:
    """Validate what would be cited. This is slow, so it is asked only of the records chosen."""
    cited = {reference_to(field.resource): field.resource for field in screened.fields}
    for reference, resource in cited.items():
        paths = [f"{resource['resourceType']}.{name}" for name in _ALWAYS_READ] + screened.also_read
        paths += [patient_link(resource).get("reference").path]
        paths += [field.path for field in screened.fields if field.resource is resource]
        if reference in assessment.chart.records.disputed:
            why = "rests on a record that the source holds in two different versions"
            screened.object(Objection(Standing.DOUBTED, why))
        for defect in assessment.defects_in(resource):
            if any(touches(defect, path) for path in paths):
                screened.object(Objection(Standing.DOUBTED, f"is not valid FHIR at {defect}"))
    return screened


def _status(screened: Screened, find: Find, assessment: Assessment) -> Objection | None:
    record, kind = screened.candidate.record, KINDS[screened.candidate.record.path]
    over = kind.ended - {"on-hold", "not-taken", "stopped"}
    accepted = kind.accepted | over if find.ever else find.status
    as_of = min(assessment.today, assessment.order.date_of_service)
    match, concepts = screened.candidate.match, find.codes.concepts if find.codes else ()
    lifelong = find.status_optional and not any(
        c.passes and match and c.name == match.name for c in concepts
    )
    return objection_to(record, as_of, accepted, lifelong or find.ever)


def _value(screened: Screened, find: Find, assessment: Assessment) -> Objection | None:
    if not find.field:
        return None
    record = screened.candidate.record
    if not (value := tested_field(screened.candidate.component or record, find.field)):
        if any(c.text == "masked" for c in record.each("dataAbsentReason", "coding", "code")):
            screened.passes = None
            return Objection(Standing.DOUBTED, "has a value that is hidden from this user")
        return Objection(Standing.VOID, f"has no {field_in_words(find.field)}")
    screened.also_read.append(value.path)
    if not find.dated_by_value:
        try_field(screened, value, find)
    elif when := span_of(value):
        screened.words["value"] = when.phrase
        screened.fields.append(value)
        place(screened, when, find, find.wait, assessment)
    else:
        return Objection(Standing.DOUBTED, "has a value that is not a date")
    return None


def _timing(screened: Screened, find: Find, assessment: Assessment) -> Objection | None:
    record, when = screened.candidate.record, screened.candidate.when
    # A condition has lasted so long if its onset is at least that long ago.
    wait = find.lasting if record.path == "Condition" and find.lasting else find.wait
    is_timed, day = bool(find.is_timed or wait), assessment.order.date_of_service
    needs_date = KINDS[record.path].needs_date or is_timed
    objection = misdated(screened.candidate, day, assessment.today, needs_date)
    if when and is_timed and not find.dated_by_value and objection is not _AFTER_THE_SERVICE:
        place(screened, when, find, wait, assessment)
    return objection


def misdated(candidate: Candidate, day: date, today: date, needs_date: bool) -> Objection | None:
    """`day` is the date of service."""
    record, when, kind = candidate.record, candidate.when, KINDS[candidate.record.path]
    present = [path for path in kind.dates + kind.starts if path[0] in record.value]
    spans = [span_of(date_field) for path in present for date_field in record.each(*path)]
    spans = spans or [when] * bool(when)
    if any(span and span.first > day for span in spans):
        return _AFTER_THE_SERVICE
    if None in spans:
        return Objection(Standing.DOUBTED, "has a date that cannot be read")
    if any(span and span.last > day for span in spans):
        return Objection(Standing.DOUBTED, "may be dated after the date of service")
    if when and when.last > today and record.path not in ("Observation", "Condition"):
        return Objection(Standing.VOID, "is dated after today")
    if not when and needs_date:
        return Objection(Standing.DOUBTED, "has no date")
    return None


def _identity(screened: Screened, find: Find, assessment: Assessment) -> Objection | None:
    record = screened.candidate.record
    if match := screened.candidate.match:
        screened.words |= {"name": match.name} | ({"code": str(match.code)} if match.code else {})
        screened.fields += [*screened.candidate.links, match.field]
    onset = record.get("onsetDateTime") or record.get("onsetPeriod", "start")
    if span := span_of(onset):
        screened.words["onset"] = span.phrase
        screened.if_said.append(("onset", onset))
        screened.also_read.append(onset.path)
    screened.remark = remark_on(record) or screened.remark
    if match and match.is_guess:
        return Objection(Standing.DOUBTED, "has no code that the policy lists, only such wording")
    return UNRESOLVED_DRUG if find.codes and not match else None


def remark_on(record: Field) -> str:
    if record.get("reportedBoolean").value is True or record.get("reportedReference"):
        return "The chart marks this as reported, and not as the clinic's own order."
    return ""


def _purpose(screened: Screened, find: Find, assessment: Assessment) -> Objection | None:
    if not find.about:
        return None
    record = screened.candidate.record
    if is_elsewhere(record.each("bodySite"), assessment.policy.site):
        return OTHER_PROBLEM
    reasons = own_reasons(record) + linked_reasons(record, assessment.chart)
    for reason in reasons:
        if match := find.about.match(reason.concept):
            screened.words["reason"] = match.name
            screened.fields += [*reason.links, match.field]
            return None
    return OTHER_PROBLEM if any(reason.concept.get("coding") for reason in reasons) else NO_REASON


def _side(screened: Screened, find: Find, assessment: Assessment) -> Objection | None:
    if not find.same_side:
        return None
    record, wanted = screened.candidate.record, assessment.order.side
    if wanted not in ("left", "right"):
        return Objection(Standing.DOUBTED, "cannot be matched until the order names one side")
    linked = linked_reasons(record, assessment.chart)
    concepts = record.each(KINDS[record.path].code) + record.each("severity")
    concepts += [reason.concept for reason in own_reasons(record) + linked]
    if is_elsewhere(record.each("bodySite"), assessment.policy.site):
        return OTHER_PROBLEM
    if not (side := agreed(stated := sides_in(concepts, assessment.policy.site))):
        return Objection(Standing.DOUBTED, "names both sides") if stated else NO_SIDE
    if side.side not in (wanted, "both"):
        return Objection(Standing.VOID, f"is for the {side.side} side")
    screened.words["side"] = wanted
    if side.field.resource is not record.resource:
        screened.fields += next(
            r.links for r in linked if r.concept.resource is side.field.resource
        )
    screened.fields.append(side.field)
    return None
