"""A case's chart as FHIR resources, so that the engine reads it as it reads any other."""

from base64 import b64encode
from typing import Any

from smart_app.core.chart.dates import Length
from smart_app.core.chart.fields import Resource
from smart_app.core.chart.kinds import KINDS
from smart_app.core.examples.shorthand import DATE_OF_SERVICE
from smart_app.core.examples.table import Chart, Entry
from smart_app.core.policy.language import Policy

_SUBJECT = {"subject": {"reference": "Patient/patient"}}
_CERTAINTIES = ("unconfirmed", "provisional", "differential", "refuted", "entered-in-error")
_USUAL_STATUS = {"Observation": "final", "Procedure": "completed", "Encounter": "finished"}
_DATES = {
    "Condition": ("onsetDateTime", "recordedDate"),
    "Observation": ("effectiveDateTime",),
    "Procedure": ("performedDateTime",),
    "MedicationRequest": ("authoredOn",),
    "MedicationStatement": ("effectiveDateTime",),
}
# The coded fields of each type. A star marks those that FHIR holds in a list.
_CODED = {
    "Condition": "code bodySite* severity category*",
    "Observation": "code bodySite category* interpretation* method",
    "Procedure": "code bodySite* reasonCode* outcome statusReason category complication*",
    "MedicationRequest": "medicationCodeableConcept reasonCode* statusReason category*",
    "MedicationStatement": "medicationCodeableConcept reasonCode* statusReason* category",
    "Encounter": "type* reasonCode* class serviceType priority",
}
_FHIR_NAMES = {"site": "bodySite", "reason": "reasonCode"}


def resources_of(chart: Chart, policy: Policy) -> dict[str, Resource]:
    """By the names of their entries. Raises ValueError with the mend."""
    resources = {"patient": _patient(chart, policy), "order": _order(chart, policy)}
    for number, (name, entry) in enumerate(chart.entries.items(), 1):
        try:
            held = _record(entry) if entry.note is None else _note(entry, entry.note)
        except ValueError as wrong:
            raise ValueError(f"in the entry '{name}', {wrong}") from None
        resources[name] = held | _SUBJECT | {"id": f"entry-{number}"}
    return resources


def _patient(chart: Chart, policy: Policy) -> Resource:
    patient = chart.patient
    born = patient.born or Length(patient.age * 12 + 3, "month").before(DATE_OF_SERVICE)
    state = patient.state or next(iter(policy.states), None)
    address = {"address": [{"state": state}]} if state else {}
    return {"resourceType": "Patient", "id": "patient", "birthDate": born.isoformat(), **address}


def _order(chart: Chart, policy: Policy) -> Resource:
    order = chart.order
    side = order.side or ("right" if policy.needs_side else "none")
    return {
        "resourceType": "ServiceRequest",
        "id": "order",
        "status": "active",
        "intent": "order",
        "code": {"coding": [{"system": "cpt", "code": order.code or next(iter(policy.services))}]},
        "authoredOn": order.placed.isoformat(),
        "occurrenceDateTime": DATE_OF_SERVICE.isoformat(),
        **({"bodySite": [{"text": side}]} if side != "none" else {}),
        **({"reasonCode": [order.reason]} if order.reason else {}),
        **_SUBJECT,
    }


def _note(entry: Entry, text: str) -> Resource:
    attachment = {"contentType": "text/plain", "data": b64encode(text.encode()).decode()}
    return {
        "resourceType": "DocumentReference",
        "status": "current",
        "docStatus": entry.status or "final",
        "date": f"{entry.when}T12:00:00Z",
        "content": [{"attachment": attachment}],
    }


def _record(entry: Entry) -> Resource:
    kind = entry.heads[0]
    if entry.value and kind != "Observation":
        raise ValueError("only an Observation takes 'value'")
    intent = {"intent": "order"} if kind == "MedicationRequest" else {}
    return {
        "resourceType": kind,
        **_concepts(entry, kind),
        **_dates(entry, kind),
        **_statuses(entry.status, kind),
        **(entry.value or {}),
        **intent,
    }


def _concepts(entry: Entry, kind: str) -> dict[str, Any]:
    is_list = {name.rstrip("*"): name.endswith("*") for name in _CODED[kind].split()}
    names, concepts = _FHIR_NAMES | {kind: KINDS[kind].code}, {}
    for attribute, field in Entry.model_fields.items():
        key, concept = field.alias or attribute, getattr(entry, attribute)
        if isinstance(concept, dict) and key != "value":
            if names.get(key, key) not in is_list:
                raise ValueError(f"FHIR gives {kind} no '{key}'")
            concepts[names.get(key, key)] = concept
    if entry.side not in (None, "none"):
        # A drug or a visit has no site: its reason says the side.
        name = "bodySite" if "bodySite" in is_list else "reasonCode"
        held = concepts.get(name, {})
        concepts[name] = held | {"text": f"{entry.side} {held.get('text', '')}".strip()}
    if kind == "Encounter":
        held = concepts.get("class") or {"coding": [{"system": "actcode", "code": "AMB"}]}
        concepts["class"] = held["coding"][0] if "coding" in held else {"display": held["text"]}
    return {name: [held] if is_list[name] else held for name, held in concepts.items()}


def _dates(entry: Entry, kind: str) -> dict[str, Any]:
    when = entry.when.isoformat()
    if entry.for_:
        if kind != "Procedure":
            raise ValueError("only a Procedure takes 'for'; 'when' is the onset of a Condition")
        start = entry.for_.before(entry.when).isoformat()
        return {"performedPeriod": {"start": start, "end": when}}
    return {"period": {"start": when}} if kind == "Encounter" else dict.fromkeys(_DATES[kind], when)


def _statuses(status: str | None, kind: str) -> dict[str, Any]:
    usual = _USUAL_STATUS.get(kind, "active")
    if status == "none":
        return {}
    if kind != "Condition":
        return {"status": status or usual}
    clinical, certainty = (usual, status) if status in _CERTAINTIES else (status, "confirmed")
    clinical = usual if clinical in (None, "confirmed") else clinical
    return {
        "clinicalStatus": {"coding": [{"code": clinical}]},
        "verificationStatus": {"coding": [{"code": certainty}]},
    }
