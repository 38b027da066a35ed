"""Whether one record may support a criterion: everything cited passes through here."""

from dataclasses import dataclass, field
from typing import NamedTuple

from smart_app.core.chart.chart import patient_link
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.defects import touches
from smart_app.core.chart.fields import Field, field_in_words, reference_to
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.quantities import Measurement, Range, measurement_in
from smart_app.core.chart.sides import agreed, sides_in
from smart_app.core.chart.statuses import Objection, Standing, objection_to
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.findings import Fact
from smart_app.core.criteria.inquiry import Inquiry, anchor
from smart_app.core.criteria.reasons import linked_reasons, own_reasons
from smart_app.core.policy.language import Find
from smart_app.core.result import SetAside

_ALWAYS_READ = ("status", "intent", "doNotPerform", "clinicalStatus", "verificationStatus")

UNRESOLVED_DRUG = Objection(Standing.DOUBTED, "names a drug that could not be looked up")
OTHER_PROBLEM = Objection(Standing.VOID, "is for another problem")


class Reading(NamedTuple):
    """The tested field of a record. `passes` is None where it cannot be told."""

    passes: bool | None
    words: str
    fields: list[Field]
    measurement: Measurement | None = None


@dataclass
class Screened:
    candidate: Candidate
    objection: Objection | None = None
    passes: bool | None = True
    measurement: Measurement | None = None
    words: dict[str, str] = field(default_factory=dict)
    fields: list[Field] = field(default_factory=list)
    if_said: list[tuple[str, Field]] = field(default_factory=list)
    also_read: list[str] = field(default_factory=list)

    @property
    def standing(self) -> Standing | None:
        return self.objection.standing if self.objection else None

    @property
    def fact(self) -> Fact:
        return Fact(self.words, self.fields, if_said=tuple(self.if_said))

    @property
    def set_aside(self) -> SetAside:
        match, when = self.candidate.match, self.candidate.when
        what = (
            f"record of {match.name}" if match else KINDS[self.candidate.record.path].title.lower()
        )
        why = self.objection.why if self.objection else f"gives {self.words.get('value')}"
        return SetAside(
            self.candidate.reference, f"The {what}{f' dated {when}' if when else ''} {why}."
        )


def screen(candidate: Candidate, find: Find, inquiry: Inquiry) -> Screened:
    """Every check runs, and the gravest objection stands: a doubt must not hide a retraction."""
    screened = Screened(candidate)
    objections = []
    for check in (_timing, _subject, _status, _value, _identity, _purpose, _side):
        if objection := check(screened, find, inquiry):
            objections.append(objection)
            if objection.standing is Standing.VOID:
                break
    screened.objection = min(objections, key=lambda o: o.standing.value, default=None)
    if candidate.when and candidate.date_field:
        screened.words["when"] = candidate.when.phrase
        screened.fields.append(candidate.date_field)
    return screened


def vouch(screened: Screened, inquiry: Inquiry) -> Screened:
    """Validate what would be cited. This is slow, so it is asked only of the records chosen."""
    record = screened.candidate.record
    read = [f"{record.path}.{name}" for name in _ALWAYS_READ] + screened.also_read
    read.append(patient_link(record.resource).get("reference").path)
    for reference, resource in {
        reference_to(f.resource): f.resource for f in screened.fields
    }.items():
        paths = read + [f.path for f in screened.fields if f.resource is resource]
        defect = next(
            (d for d in inquiry.defects_in(resource) for p in paths if touches(d, p)), None
        )
        if reference in inquiry.chart.records.disputed:
            why = "rests on a record that the source holds in two different versions"
        elif defect:
            why = f"is not valid FHIR at {defect}"
        else:
            continue
        screened.objection = screened.objection or Objection(Standing.DOUBTED, why)
    return screened


def _timing(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    record, when = screened.candidate.record, screened.candidate.when
    kind, day = KINDS[record.path], inquiry.order.date_of_service
    present = [path for path in kind.dates + kind.starts if path[0] in record.value]
    spans = [span_of(date_field) for path in present for date_field in record.each(*path)]
    if any(span and span.first > day for span in spans):
        return Objection(Standing.VOID, "is dated after the date of service")
    if when and find.within and (objection := _window(screened, find, inquiry)):
        return objection
    if None in spans:
        return Objection(Standing.DOUBTED, "has a date that cannot be read")
    if any(span and span.last > day for span in spans):
        return Objection(Standing.DOUBTED, "may be dated after the date of service")
    if not when and (kind.needs_date or find.within):
        return Objection(Standing.DOUBTED, "has no date")
    return None


def _window(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    when, end = screened.candidate.when, anchor(find, inquiry.order)
    if not (when and end and find.within):
        return Objection(Standing.DOUBTED, "cannot be placed, as the order has no date")
    window = f"the {find.within} before the {find.before}"
    if when.first > end.last:
        return Objection(Standing.VOID, f"is later than the {find.before}")
    if when.last < find.within.before(end.first):
        return Objection(Standing.VOID, f"is older than {window}")
    if when.first < find.within.before(end.last) or when.last > end.first:
        return Objection(Standing.DOUBTED, f"may lie outside {window}")
    return None


def _subject(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    return UNRESOLVED_DRUG if find.codes and not screened.candidate.match else None


def _status(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    as_of = min(inquiry.today, inquiry.order.date_of_service)
    return objection_to(screened.candidate.record, as_of, find.status, find.status_optional)


def _value(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    if not find.field:
        return None
    record = screened.candidate.record
    # `value` stands for valueQuantity, valueInteger and the rest.
    names = [
        n for n in record.value if n.startswith(find.field) and n[len(find.field) :][:1] <= "Z"
    ]
    if not names or not (value := record.get(names[0])):
        return Objection(Standing.VOID, f"has no {field_in_words(find.field)}")
    reading = _coded(value, find) if find.one_of else _measured(value, find)
    screened.passes, screened.measurement = reading.passes, reading.measurement
    screened.words["value"] = reading.words
    screened.fields += reading.fields
    screened.also_read.append(value.path)
    return Objection(Standing.DOUBTED, reading.words) if reading.passes is None else None


def _coded(value: Field, find: Find) -> Reading:
    concepts = Field.root(value.resource).each(value.path.partition(".")[2])
    good, bad = (
        next(filter(None, map(codes.match, concepts)), None) if codes else None
        for codes in (find.one_of, find.contradicted_by)
    )
    if (match := good or bad) and not (good and bad):
        return Reading(match is good, match.name, [match.field])
    return Reading(
        None, f"has a {field_in_words(find.field or '')} that the policy does not list", []
    )


def _measured(value: Field, find: Find) -> Reading:
    if not (measurement := measurement_in(value)):
        return Reading(None, "has a value that is not a number with a unit", [])
    words, unit = measurement.words, measurement.unit
    if unit not in find.ranges:
        wanted = " or ".join(name or "a plain number" for name in find.ranges)
        return Reading(None, f"gives {words}, where the policy needs {wanted}", [])
    if find.plausible and find.plausible[0].unit == unit:
        low, high = find.plausible
        if measurement.range.lies_in(Range((low.number, 0), (high.number, 0))) is False:
            return Reading(None, f"gives {words}, which is not plausible", [])
    if (passes := measurement.range.lies_in(find.ranges[unit])) is None:
        return Reading(None, f"gives {words}, which may lie on either side of the limit", [])
    return Reading(passes, words, measurement.fields, measurement)


def _identity(screened: Screened, find: Find, inquiry: Inquiry) -> None:
    record = screened.candidate.record
    if match := screened.candidate.match:
        screened.words |= {"name": match.name} | ({"code": str(match.code)} if match.code else {})
        screened.fields += [*screened.candidate.links, match.field]
    onset = record.get("onsetDateTime") or record.get("onsetPeriod", "start")
    if span := span_of(onset):
        screened.words["onset"] = span.phrase
        screened.if_said.append(("onset", onset))
        screened.also_read.append(onset.path)


def _purpose(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    if not find.about:
        return None
    record = screened.candidate.record
    reasons = own_reasons(record) + linked_reasons(record, inquiry.chart)
    for reason in reasons:
        if match := find.about.match(reason.concept):
            screened.words["reason"] = match.name
            screened.fields += [*reason.links, match.field]
            return None
    if any(reason.concept.get("coding") for reason in reasons):
        return OTHER_PROBLEM
    return Objection(Standing.DOUBTED, "gives no coded reason or site that ties it to this problem")


def _side(screened: Screened, find: Find, inquiry: Inquiry) -> Objection | None:
    if not find.same_side:
        return None
    record, wanted = screened.candidate.record, inquiry.order.side
    if wanted not in ("left", "right"):
        return Objection(Standing.DOUBTED, "cannot be matched until the order names one side")
    linked = linked_reasons(record, inquiry.chart)
    concepts = record.each(KINDS[record.path].code) + [
        r.concept for r in own_reasons(record) + linked
    ]
    stated = sides_in(concepts)
    if not (side := agreed(stated)):
        return Objection(
            Standing.DOUBTED, "names both sides" if stated else "does not say which side"
        )
    if side.side not in (wanted, "both"):
        return Objection(Standing.VOID, f"is for the {side.side} side")
    screened.words["side"] = wanted
    if side.field.resource is not record.resource:
        screened.fields += next(
            r.links for r in linked if r.concept.resource is side.field.resource
        )
    screened.fields.append(side.field)
    return None
