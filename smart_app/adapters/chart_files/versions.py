"""Telling that a file is in another version of FHIR, which it nowhere says."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from smart_app.adapters.chart_files.entries import Entry
from smart_app.core.errors import ChartproofError

_OTHERS = ("STU3", "DSTU2", "R5")
_SAMPLE = 50  # of each type


class _Sign(NamedTuple):
    """A field of this shape exists in these versions only."""

    types: str
    path: str
    shape: type
    versions: str


_SIGNS = (
    _Sign("MedicationOrder DiagnosticOrder DeviceUseRequest", "resourceType", str, "DSTU2"),
    _Sign("ProcedureRequest ReferralRequest", "resourceType", str, "DSTU2 STU3"),
    _Sign("ServiceRequest", "resourceType", str, "R4 R5"),
    _Sign("Patient", "name.family", list, "DSTU2"),
    _Sign("Patient", "name.family", str, "STU3 R4 R5"),
    _Sign("Condition Encounter MedicationOrder MedicationStatement", "patient", dict, "DSTU2"),
    _Sign("Condition", "clinicalStatus", str, "DSTU2 STU3"),
    _Sign("Condition", "clinicalStatus", dict, "R4 R5"),
    _Sign("Condition", "verificationStatus", str, "DSTU2 STU3"),
    _Sign("Condition", "dateRecorded", str, "DSTU2"),
    _Sign("Condition", "assertedDate", str, "STU3"),
    _Sign("Condition Observation Procedure MedicationRequest", "context", dict, "STU3"),
    _Sign("Condition Observation Procedure", "encounter", dict, "DSTU2 R4 R5"),
    _Sign("Observation", "category", dict, "DSTU2"),
    _Sign("Encounter", "class", str, "DSTU2"),
    _Sign("Encounter", "class", dict, "STU3 R4"),
    _Sign("Encounter", "class", list, "R5"),
    _Sign("Encounter", "actualPeriod", dict, "R5"),
    _Sign("Procedure", "occurrenceDateTime", str, "R5"),
    _Sign("Procedure", "occurrencePeriod", dict, "R5"),
    _Sign("DocumentReference", "indexed", str, "DSTU2 STU3"),
    _Sign("MedicationRequest", "requester.agent", dict, "STU3"),
    _Sign("MedicationRequest MedicationStatement", "medication", dict, "R5"),
    _Sign("MedicationRequest", "medicationCodeableConcept", dict, "STU3 R4"),
    _Sign("MedicationStatement", "taken", str, "STU3"),
    _Sign("ServiceRequest", "code.concept", dict, "R5"),
    _Sign("ServiceRequest", "code.coding", list, "R4"),
    _Sign("ServiceRequest MedicationRequest Procedure", "reason", list, "R5"),
    _Sign("DeviceRequest", "intent", str, "R4 R5"),
    _Sign("DeviceRequest", "intent", dict, "STU3"),
    _Sign("Coverage", "class", list, "R4 R5"),
    _Sign("Coverage", "kind", str, "R5"),
    _Sign("Coverage", "insurer", dict, "R5"),
    _Sign("Coverage", "payor", list, "STU3 R4"),
    _Sign("Coverage", "grouping", dict, "STU3"),
)
TELLING_TYPES = {
    kind: [sign for sign in _SIGNS if kind in sign.types.split()]
    for each in _SIGNS
    for kind in each.types.split()
}


def refuse_other_versions(by_type: Mapping[str, Sequence[Entry]]) -> None:
    """It takes two different signs against R4, and none against the other version."""
    if all("R4" in sign.versions for sign in _seen(by_type, 1)):
        return
    seen = _seen(by_type, _SAMPLE)
    version = next((v for v in _OTHERS if all(v in sign.versions for sign in seen)), None)
    if version and sum("R4" not in sign.versions for sign in seen) > 1:
        raise ChartproofError(
            "wrong_version",
            f"The chart is in FHIR {version}, and Chartproof reads R4. "
            "Export it again from the EHR's R4 endpoint.",
        )


def _seen(by_type: Mapping[str, Sequence[Entry]], count: int) -> set[_Sign]:
    return {
        sign
        for kind, signs in TELLING_TYPES.items()
        for resource in map(Entry.resource, by_type.get(kind, ())[:count])
        for sign in signs
        if isinstance(_at(resource, sign.path), sign.shape)
    }


def _at(value: object, path: str) -> object:
    for name in path.split("."):
        value = value[0] if isinstance(value, list) and value else value
        value = value.get(name) if isinstance(value, dict) else None
    return value
