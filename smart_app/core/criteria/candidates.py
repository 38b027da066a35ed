"""The patient's records that a criterion is about, before anything is asked of them."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.dates import Span
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.kinds import KINDS, dated
from smart_app.core.criteria.inquiry import Inquiry, horizon
from smart_app.core.policy.language import Find
from smart_app.core.policy.value_sets import Match, ValueSet


class Candidate(NamedTuple):
    record: Field
    match: Match | None  # None where no codes are asked for, or the drug could not be looked up
    links: list[Field]  # the way from the record to its match, where that lies in another
    date_field: Field | None
    when: Span | None

    @property
    def reference(self) -> str:
        return reference_to(self.record.resource)

    def precedes(self, other: "Candidate") -> bool:
        return bool(self.when and other.when and self.when.precedes(other.when))


def candidates_for(find: Find, inquiry: Inquiry) -> list[Candidate]:
    """Newest first, and those with no date last."""
    since = horizon(find, inquiry.order) or date.min
    found = []
    for resource_type in find.resource:
        for record, match, links in _matches(resource_type, find.codes, inquiry.chart):
            date_field, when = dated(record) or (None, None)
            if (not when or when.last >= since) and inquiry.chart.owns(record.resource):
                found.append(Candidate(record, match, links, date_field, when))
    return sorted(found, key=_recency, reverse=True)


def _recency(candidate: Candidate) -> tuple[date, float, str]:
    when = candidate.when
    moment = when.instant.timestamp() if when and when.instant else 0
    # The id breaks ties, so that the order of a server's pages never changes the letter.
    return when.last if when else date.min, moment, candidate.record.resource["id"]


def _matches(
    resource_type: str, codes: ValueSet | None, chart: Chart
) -> Iterator[tuple[Field, Match | None, list[Field]]]:
    name = KINDS[resource_type].code
    for resource in chart.among(resource_type):
        if not codes:
            yield Field.root(resource), None, []
        elif "medicationReference" in resource:
            record = Field.root(resource)
            link = record.get("medicationReference")
            drug = chart.records.resolve(link, "Medication")
            if not drug or drug.get("status").text == "entered-in-error":
                yield record, None, []
            elif match := codes.match(drug.get("code")):
                yield record, match, [pointer(link)]
        elif codes.may_match(resource.get(name)):
            record = Field.root(resource)
            if match := next(filter(None, map(codes.match, record.each(name))), None):
                yield record, match, []


def pointer(link: Field) -> Field:
    """The part of a Reference that a citation holds."""
    return link.get("reference") or link.get("identifier", "value")
