"""The resource types that can be evidence: where each keeps its code and dates, and which
statuses are accepted. A status that is not listed is doubted, never accepted."""

from dataclasses import dataclass

from smart_app.core.chart.dates import Span, span_of
from smart_app.core.chart.fields import Field

Path = tuple[str, ...]


@dataclass(frozen=True)
class Kind:
    title: str
    code: str  # the field that says what the record is
    dates: tuple[Path, ...]  # the first one present is the record's date
    accepted: frozenset[str]
    void: frozenset[str]  # it never happened, or has not yet
    ended: frozenset[str] = frozenset()  # it was true once
    ends: tuple[Path, ...] = ()  # once one of these has passed, "active" is out of date
    starts: tuple[Path, ...] = ()  # further dates that must not lie after the service
    doubting_words: str = ""  # a pattern: wording beside the code that takes back what it says
    needs_date: bool = True
    searches_by_code: bool = False  # Epic has no `code` search for drugs


def _paths(*paths: str) -> tuple[Path, ...]:
    return tuple(tuple(path.split(".")) for path in paths)


def _statuses(names: str) -> frozenset[str]:
    return frozenset(names.split())


KINDS = {
    "Condition": Kind(
        "Diagnosis",
        "code",
        _paths("recordedDate", "onsetDateTime", "onsetPeriod.start"),
        accepted=_statuses("active recurrence relapse"),
        void=_statuses("entered-in-error"),
        ended=_statuses("inactive remission resolved"),
        ends=_paths("abatementDateTime", "abatementPeriod.start", "abatementPeriod.end"),
        doubting_words="rule[ds]? out|r/o|family h(istory|x)|fhx?|suspected|possible|screening for",
        needs_date=False,
    ),
    "Observation": Kind(
        "Result",
        "code",
        _paths(
            "effectiveDateTime", "effectiveInstant", "effectivePeriod.end", "effectivePeriod.start"
        ),
        accepted=_statuses("final amended corrected"),
        void=_statuses("entered-in-error cancelled registered"),
        searches_by_code=True,
    ),
    "Procedure": Kind(
        "Procedure",
        "code",
        _paths("performedDateTime", "performedPeriod.end", "performedPeriod.start"),
        accepted=_statuses("completed"),
        void=_statuses("entered-in-error not-done preparation stopped"),
        searches_by_code=True,
    ),
    "MedicationRequest": Kind(
        "Prescription",
        "medicationCodeableConcept",
        _paths("authoredOn"),
        accepted=_statuses("active"),
        void=_statuses("entered-in-error cancelled draft"),
        ended=_statuses("completed stopped on-hold"),
        ends=_paths("dispenseRequest.validityPeriod.end"),
        starts=_paths(
            "dispenseRequest.validityPeriod.start",
        ),
        needs_date=False,
    ),
    "MedicationStatement": Kind(
        "Medication list entry",
        "medicationCodeableConcept",
        _paths("dateAsserted", "effectiveDateTime", "effectivePeriod.start"),
        accepted=_statuses("active"),
        void=_statuses("entered-in-error intended"),
        ended=_statuses("completed stopped on-hold not-taken"),
        ends=_paths("effectivePeriod.end"),
        needs_date=False,
    ),
    "Encounter": Kind(
        "Visit",
        "type",
        _paths("period.start"),
        accepted=_statuses("finished"),
        void=_statuses("entered-in-error cancelled planned"),
        doubting_words=(
            "lab|laboratory|draw|portal|message|refill|telephone|letter|no.show|orders only"
        ),
    ),
}

# The intents under which a request is an order, and not an idea.
ORDER_INTENTS = _statuses("order original-order reflex-order filler-order instance-order")


def dated(record: Field) -> tuple[Field, Span | None] | None:
    """The field that dates a record, and its date if that can be read."""
    for path in KINDS[record.resource["resourceType"]].dates:
        if path[0] in record.value and (field := record.get(*path)):
            return field, span_of(field)
    # The day on which a result was released says only that it was measured no later.
    issued = record.get("issued")
    return (issued, Span.up_to(span)) if (span := span_of(issued)) else None
