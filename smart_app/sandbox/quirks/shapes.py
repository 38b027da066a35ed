"""One record, as another EHR would spell it. The facts stay the same."""

import re
from collections.abc import Iterator
from hashlib import sha256, shake_128
from typing import Any
from zlib import crc32

from smart_app.core.chart.fields import reference_to
from smart_app.core.chart.orders import ORDER_TYPES
from smart_app.sandbox.resources import Resource, encode, values

OIDS = {
    "http://hl7.org/fhir/sid/icd-10-cm": "urn:oid:2.16.840.1.113883.6.90",
    "http://snomed.info/sct": "urn:oid:2.16.840.1.113883.6.96",
    "http://loinc.org": "urn:oid:2.16.840.1.113883.6.1",
    "http://www.nlm.nih.gov/research/umls/rxnorm": "urn:oid:2.16.840.1.113883.6.88",
    "http://www.ama-assn.org/go/cpt": "urn:oid:2.16.840.1.113883.6.12",
}
ORDER_CATALOGUE = "https://chartproof.example/sandbox/order-catalogue"

_ID_LENGTH = 130
_PEOPLE = ("Patient", "Practitioner", "RelatedPerson")  # a token names them, by the ids they have
_REFERENCE = re.compile(r"[A-Z][A-Za-z]+/[^/]+")
_MOVED = re.compile(r"Binary/part-(\d{1,3})-of-(DocumentReference|DiagnosticReport)-(.+)")


def drop_version(resource: Resource) -> None:
    meta = resource.pop("meta", {})
    if kept := {name: meta[name] for name in meta if name not in ("versionId", "lastUpdated")}:
        resource["meta"] = kept


def name_systems_by_oid(resource: Resource) -> None:
    for part in _parts(resource):
        if part.get("system") in OIDS:
            part["system"] = OIDS[part["system"]]


def code_locally(resource: Resource) -> None:
    if resource["resourceType"] in ORDER_TYPES:
        for concept in values(resource, "code", "codeCodeableConcept"):
            for coding in concept.get("coding", []):
                number = crc32(coding.get("code", "").encode()) % 9_000_000 + 1_000_000
                coding |= {"system": ORDER_CATALOGUE, "code": str(number)}


def drug_of(resource: Resource) -> Resource | None:
    """Named after what it is, so that it tells nothing of whom it was prescribed for."""
    if not (concept := resource.get("medicationCodeableConcept")):
        return None
    digest = sha256(encode(concept)).hexdigest()[:16]
    return {"resourceType": "Medication", "id": f"drug-{digest}", "code": concept}


def refer_to_drug(resource: Resource, drug: Resource, *, contained: bool) -> None:
    del resource["medicationCodeableConcept"]
    link = f"#{drug['id']}" if contained else reference_to(drug)
    resource["medicationReference"] = {"reference": link}
    if contained:
        resource.setdefault("contained", []).append(drug)


def move_content_out(resource: Resource) -> None:
    for number, attachment in enumerate(_attachments(resource)):
        if attachment.pop("data", None):
            kind, id_ = resource["resourceType"], resource["id"]
            attachment["url"] = f"Binary/part-{number}-of-{kind}-{id_}"


def moved_from(reference: str) -> tuple[str, int] | None:
    """The note, and the number of its attachment, that such a Binary stands for."""
    match = _MOVED.fullmatch(reference)
    return (f"{match[2]}/{match[3]}", int(match[1])) if match else None


def binary_of(note: Resource, number: int, id_: str) -> Resource | None:
    attachment = dict(enumerate(_attachments(note))).get(number, {})
    if "data" not in attachment:
        return None
    return {
        "resourceType": "Binary",
        "id": id_,
        "contentType": attachment.get("contentType", "application/octet-stream"),
        "securityContext": {"reference": reference_to(note)},
        "data": attachment["data"],
    }


def link_absolutely(resource: Resource, base: str) -> None:
    for attachment in _attachments(resource):
        if attachment.get("url", "").startswith("Binary/"):
            attachment["url"] = f"{base}/{attachment['url']}"


def lengthen_ids(resource: Resource) -> None:
    resource["id"] = _lengthened(reference_to(resource)).partition("/")[2]
    for part in _parts(resource):
        for name in ("reference", "url"):
            if isinstance(link := part.get(name), str) and _REFERENCE.fullmatch(link):
                part[name] = _lengthened(link)


def shortened(reference: str) -> str | None:
    """The store's own reference, or None for one that this EHR never gave out."""
    candidates = (reference, reference.rpartition(".")[0])
    return next((short for short in candidates if _lengthened(short) == reference), None)


def _lengthened(reference: str) -> str:
    kind, _, id_ = reference.partition("/")
    if kind in _PEOPLE:
        return reference
    padding = shake_128(id_.encode()).hexdigest(_ID_LENGTH)[: max(_ID_LENGTH - len(id_) - 1, 1)]
    return f"{reference}.{padding}"


def _attachments(resource: Resource) -> list[Resource]:
    if resource["resourceType"] == "DocumentReference":
        return [content["attachment"] for content in values(resource, "content")]
    return values(resource, "presentedForm")


def _parts(value: Any) -> Iterator[Resource]:
    """Every JSON object, at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _parts(item)
