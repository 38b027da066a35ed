"""Any resource as a short list of labelled lines, for a person who does not read FHIR."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from smart_app.core.chart.codes import SYSTEM_TITLES, codes_in, name_of
from smart_app.core.chart.dates import parse_span, span_of
from smart_app.core.chart.defects import touches
from smart_app.core.chart.fields import Field, Resource, field_in_words
from smart_app.core.chart.kinds import KINDS, dated
from smart_app.core.chart.orders import ORDER_TYPES
from smart_app.core.chart.quantities import measurement_in
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.notes.note import Note
from smart_app.core.notes.text import NoteText
from smart_app.core.prose import series

_LABELS = {
    "code": "What",
    "medication": "Drug",
    "effective": "Date",
    "performed": "When",
    "period": "When",
    "occurrence": "Planned for",
    "authoredOn": "Written",
    "recordedDate": "Recorded",
    "bodySite": "Site",
    "reasonCode": "Reason",
    "reason": "Reason",
    "statusReason": "Why it ended",
    "clinicalStatus": "Status",
    "verificationStatus": "Certainty",
    "class": "Setting",
    "subject": "Patient",
    "dosageInstruction": "Directions",
}
_PLUMBING = (
    "resourceType",
    "id",
    "meta",
    "text",
    "extension",
    "identifier",
    "contained",
    "encounter",
)
_CHOICE = re.compile(
    r"(CodeableConcept|Reference|DateTime|Instant|Period|Quantity|Integer|String|Range|Boolean)$"
)
_FIRST = ("code", "medication", "type", "value")
_DEEPEST = 4
_NOTES = {"DocumentReference": "Note", "DiagnosticReport": "Report", ATTACHED: "Outside record"}
_SEARCHED = {
    "Condition": "diagnoses",
    "Observation": "results",
    "Procedure": "procedures",
    "MedicationRequest": "prescriptions",
    "MedicationStatement": "medication list",
    "Encounter": "visits",
    "DocumentReference": "notes",
    "DiagnosticReport": "reports",
}


class Line(NamedTuple):
    name: str  # of the field
    label: str
    text: str
    cited: bool


def describe(resource: Resource) -> str:
    """A resource in the form that a reviewer with a fax can look for."""
    record, kind = Field.root(resource), KINDS.get(resource["resourceType"])
    if record.path in _NOTES:
        return f"{_NOTES[record.path]}: {Note(record, NoteText('')).heading}"
    concepts = (
        record.each(kind.code) if kind else record.each("code") + record.each("codeCodeableConcept")
    )
    title = kind.title if kind else "Order" if record.path in ORDER_TYPES else record.path
    _, when = (dated(record) if kind else None) or (None, span_of(record.get("authoredOn")))
    parts = [*map(name_of, concepts[:1]), str(when or "")]
    return f"{title}: {', '.join(filter(None, parts))}".rstrip(": ")


def describe_searches(searches: Iterable[str]) -> str:
    """Such as "diagnoses; notes and reports since 2 January 2022"."""
    by_start: dict[str, list[str]] = {}
    for search in searches:
        kind, since = search.partition("?")[0], re.search(r"&date=ge([\d-]+)", search)
        start = f" since {parse_span(since[1])}" if since else ""
        by_start.setdefault(start, []).append(_SEARCHED.get(kind, kind))
    return "; ".join(series(kinds) + start for start, kinds in by_start.items())


def lines_of(resource: Resource, cited_paths: Collection[str]) -> list[Line]:
    root, lines = Field.root(resource), []
    for name in sorted(resource, key=lambda name: not name.startswith(_FIRST)):
        cited = any(touches(root.get(name).path, path) for path in cited_paths)
        if name in _PLUMBING and not cited:
            continue
        if text := "; ".join(filter(None, (in_words(f, cited) for f in root.each(name)))):
            stem = _CHOICE.sub("", name)
            label = _LABELS.get(stem) or field_in_words(stem).capitalize()
            lines.append(Line(name, label, text, cited))
    return lines


def in_words(field: Field, with_codes: bool, depth: int = 0) -> str:
    value = field.value
    if not isinstance(value, dict):
        return str(span_of(field) or ("" if value is None else value))
    if "coding" in value or (isinstance(value.get("code"), str) and "value" not in value):
        codes = [
            str(code) for code, _ in codes_in(field) if with_codes and code.system in SYSTEM_TITLES
        ]
        name = name_of(field)
        extra = [code for code in codes if code != name]
        return f"{name} ({', '.join(extra)})" if extra else name
    if measurement := measurement_in(field):
        return measurement.words
    if "start" in value or "end" in value:
        ends = [in_words(field.get(name), False) for name in ("start", "end") if name in value]
        return " to ".join(dict.fromkeys(ends))
    if "reference" in value or "display" in value or "text" in value:
        words = field.get("text").text or field.get("display").text
        link = field.get("reference").text
        return f"{words} ({link})" if words and link and with_codes else words or link
    if depth == _DEEPEST:
        return ""
    inner = [f for name in value if name not in ("id", "resourceType") for f in field.each(name)]
    return ", ".join(filter(None, (in_words(f, with_codes, depth + 1) for f in inner)))
