"""A letter as FHIR resources. fhirclient's R4 models refuse to write one that is not whole."""

from base64 import b64encode
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from smart_app.core.chart.fields import Field, Resource
from smart_app.core.notes.own_letters import IDENTIFIER_SYSTEM, label

_PROGRAM = "Chartproof"
_ROLES = "http://terminology.hl7.org/CodeSystem/provenance-participant-type"
_CATEGORIES = "http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category"


class Letter(NamedTuple):
    packet_id: str
    title: str
    pdf: bytes
    patient: str
    filer: dict[str, str]  # a Reference to the user
    at: datetime


def document_reference(letter: Letter) -> Resource:
    from fhirclient.models.documentreference import DocumentReference  # type: ignore[import-untyped]

    title = f"{letter.title}, unsigned ({label(letter.packet_id)})"
    data = b64encode(letter.pdf).decode()
    fields = {
        "identifier": [{"system": IDENTIFIER_SYSTEM, "value": letter.packet_id}],
        "status": "current",
        "docStatus": "preliminary",  # the app signs nothing
        "type": _concept("http://loinc.org", "51852-2", "Letter"),
        # Some EHRs find documents only by this category.
        "category": [_concept(_CATEGORIES, "clinical-note", "Clinical Note")],
        "subject": {"reference": letter.patient},
        "date": letter.at.isoformat(timespec="seconds"),
        "author": [letter.filer],
        "description": title,
        "content": [
            {"attachment": {"contentType": "application/pdf", "data": data, "title": title}}
        ],
    }
    return dict(DocumentReference(fields).as_json())


def provenance(letter: Letter, document: str, cited: Iterable[str]) -> Resource:
    from fhirclient.models.provenance import Provenance  # type: ignore[import-untyped]

    fields = {
        "target": [{"reference": document}],
        "recorded": letter.at.isoformat(timespec="seconds"),
        "policy": [IDENTIFIER_SYSTEM],
        "agent": [
            {"type": _concept(_ROLES, "author", "Author"), "who": letter.filer},
            {"type": _concept(_ROLES, "assembler", "Assembler"), "who": {"display": _PROGRAM}},
        ],
        "entity": [{"role": "source", "what": {"reference": each}} for each in cited] or None,
    }
    return dict(Provenance(fields).as_json())


def is_our_provenance(record: Field) -> bool:
    """Many EHRs write one of their own for each document, which names nothing that is cited."""
    names = [*record.each("policy"), *record.each("agent", "who", "display")]
    return any(name.text in (IDENTIFIER_SYSTEM, _PROGRAM) for name in names)


def _concept(system: str, code: str, display: str) -> Resource:
    return {"coding": [{"system": system, "code": code, "display": display}], "text": display}
