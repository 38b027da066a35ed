"""The patient's records that a criterion is about, before anything is asked of them."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.dates import Span, span_of
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.held import Held, built
from smart_app.core.chart.kinds import KINDS, dated
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.searches import horizon
from smart_app.core.notes.passages import find_passages
from smart_app.core.policy.finds import Find
from smart_app.core.policy.value_sets import Match, ValueSet

_Matched = tuple[Field, Match | None, tuple[Field, ...], Field | None]  # as in a Candidate
_KNOW_THEIR_END = ("Condition", "MedicationStatement")


class Candidate(NamedTuple):
    record: Field
    date_field: Field | None
    when: Span | None
    match: Match | None = None  # None where no codes are asked for, or the drug is not at hand
    links: tuple[Field, ...] = ()  # the way from the record to its match, if that lies in another
    component: Field | None = None  # which holds the value, if the record itself does not

    @property
    def reference(self) -> str:
        return reference_to(self.record.resource)

    @property
    def recency(self) -> tuple[date, float, str]:
        moment = self.when.instant.timestamp() if self.when and self.when.instant else 0
        # The id breaks ties, so that the order of a server's pages never changes the letter.
        return self.when.last if self.when else date.min, moment, self.record.resource["id"]

    @property
    def last_word(self) -> Span | None:
        """The latest time that it tells of. An order's end is only what was planned."""
        paths = KINDS[self.record.path].ends if self.record.path in _KNOW_THEIR_END else ()
        spans = [self.when, *(span_of(end) for path in paths for end in self.record.each(*path))]
        return max(filter(None, spans), key=lambda span: span.last, default=None)

    def precedes(self, other: "Candidate") -> bool:
        return bool(self.when and other.when and self.when.precedes(other.when))


def candidates_for(find: Find, assessment: Assessment) -> list[Candidate]:
    """Newest first, and those with no date last."""
    since = horizon(find, assessment.order) or date.min
    found = []
    for resource_type in find.resource:
        for record, match, links, component in _matches(resource_type, find, assessment):
            is_event = resource_type == "Condition" and (find.is_timed or find.lasting)
            date_field, when = (_onset(record) if is_event else dated(record)) or (None, None)
            if (not when or when.last >= since) and assessment.chart.owns(record.resource):
                found.append(Candidate(record, date_field, when, match, links, component))
    return sorted(found, key=lambda candidate: candidate.recency, reverse=True)


def _onset(condition: Field) -> tuple[Field, Span | None] | None:
    """The date of recording is no onset: it says only that the onset was no later."""
    if onset := condition.get("onsetDateTime") or condition.get("onsetPeriod", "start"):
        return onset, span_of(onset)
    recorded = condition.get("recordedDate")
    return (recorded, Span.up_to(span)) if (span := span_of(recorded)) else None


def _matches(resource_type: str, find: Find, assessment: Assessment) -> Iterator[_Matched]:
    name, codes = KINDS[resource_type].code, find.codes
    for concept, alike in assessment.by_concept(resource_type):
        if not codes:
            yield from ((record, None, (), None) for record in _records(alike))
        elif concept is None and resource_type.startswith("Medication"):
            for record in _records(alike):
                yield from _drug(record, codes, assessment.chart)
        elif codes.may_match(concept) and (found := _match(next(_records(alike)), name, codes)):
            yield from ((r, found.again_in(r.resource), (), None) for r in _records(alike))
        elif codes.panels and codes.panels.may_match(concept):
            for record in _records(alike):
                parts = ((codes.match(c.get("code")), c) for c in record.each("component"))
                yield from ((record, match, (), part) for match, part in parts if match)
        elif guess := _guess(resource_type, concept, find, codes, assessment):
            for record in _records(alike):
                yield record, Match(guess, None, record.get(name), is_guess=True), (), None


def _records(alike: list[Held]) -> Iterator[Field]:
    return map(Field.root, map(built, alike))


def _guess(
    resource_type: str, concept: Any, find: Find, codes: ValueSet, assessment: Assessment
) -> str | None:
    """No list holds every code. A record that is worded as the thing is shown to a person."""
    if resource_type != "Condition":
        return codes.resembles(concept) if resource_type == "Observation" else None
    name, wording = assessment.wording_of(concept)
    topics = (topic for topic in find.notes.values() if topic.kind == "finding")
    told = (passage for topic in topics for passage in find_passages(wording, topic, None))
    is_alike = codes.is_named_in(wording.text) or any(p.stance != "contradicts" for p in told)
    return f"“{name}”" if is_alike else None


def _drug(record: Field, codes: ValueSet, chart: Chart) -> Iterator[_Matched]:
    """A drug that is named by reference. One that cannot be looked up may be any drug."""
    link = record.get("medicationReference")
    drug = chart.records.resolve(link, "Medication")
    if not drug or drug.get("status").text == "entered-in-error":
        yield record, None, (), None
        return
    ingredients = [] if drug.get("code") else drug.each("ingredient", "itemCodeableConcept")
    if match := codes.match(ingredients[0] if len(ingredients) == 1 else drug.get("code")):
        yield record, match, (pointer(link),), None


def _match(record: Field, name: str, codes: ValueSet) -> Match | None:
    return next(filter(None, map(codes.match, record.each(name))), None)


def pointer(link: Field) -> Field:
    """The part of a Reference that a citation holds."""
    return link.get("reference") or link.get("identifier", "value")
