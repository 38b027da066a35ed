"""Code systems under all the names that EHRs give them."""

from functools import lru_cache
from typing import NamedTuple

from smart_app.core.chart.fields import Field

_OID = "urn:oid:2.16.840.1.113883."

# American EHRs often label ICD-10-CM as plain ICD-10.
_ADDRESSES = {
    "icd10cm": [
        "hl7.org/fhir/sid/icd-10-cm",
        "hl7.org/fhir/sid/icd-10",
        _OID + "6.90",
        _OID + "6.3",
    ],
    "snomed": ["snomed.info/sct", "snomed.info/sct/731000124108", _OID + "6.96"],
    "loinc": ["loinc.org", _OID + "6.1"],
    "rxnorm": ["nlm.nih.gov/research/umls/rxnorm", _OID + "6.88"],
    "cpt": ["ama-assn.org/go/cpt", _OID + "6.12"],
    "hcpcs": [
        "cms.gov/medicare/coding/hcpcsreleasecodesets",
        "bluebutton.cms.gov/resources/codesystem/hcpcs",
        "terminology.hl7.org/codesystem/hcpcs",
        "terminology.hl7.org/codesystem/hcpcs-all-codes",
        _OID + "6.285",
        _OID + "6.14",
    ],
    "actcode": ["terminology.hl7.org/codesystem/v3-actcode", "hl7.org/fhir/v3/actcode"],
}
_SYSTEMS = {address: name for name, addresses in _ADDRESSES.items() for address in addresses}

SYSTEM_NAMES = frozenset(_ADDRESSES)
SYSTEM_TITLES = {
    "icd10cm": "ICD-10-CM",
    "snomed": "SNOMED CT",
    "loinc": "LOINC",
    "rxnorm": "RxNorm",
    "cpt": "CPT",
    "hcpcs": "HCPCS",
}


class Code(NamedTuple):
    """A code in the one spelling that is compared: ICD-10-CM has no dot here."""

    system: str
    code: str

    def __str__(self) -> str:
        code = self.code
        if self.system == "icd10cm" and len(code) > 3:
            code = f"{code[:3]}.{code[3:]}"
        return f"{SYSTEM_TITLES.get(self.system, '')} {code}".strip()


@lru_cache(maxsize=8192)
def normal_code(system: str, code: str) -> Code:
    address = system.strip().lower().split("://")[-1].removeprefix("www.").rstrip("/")
    system = _SYSTEMS.get(address) or _SYSTEMS.get(f"urn:oid:{address}", address)
    code = code.strip()
    if system in ("icd10cm", "cpt", "hcpcs"):
        code = code.upper().replace(".", "")
    return Code(system, code)


def codes_in(concept: Field) -> list[tuple[Code, Field]]:
    """Each code of a CodeableConcept, or of a bare Coding, with the field that holds it."""
    return [
        (normal_code(coding.get("system").text, str(code.value)), code)
        for coding in concept.each("coding") or [concept]
        if (code := coding.get("code"))
    ]


def wordings_in(concept: Field) -> list[Field]:
    """The text and the displays of a CodeableConcept, or of a bare Coding."""
    fields = [concept.get("text"), *concept.each("coding", "display"), concept.get("display")]
    return [field for field in fields if field.text]


def name_of(concept: Field) -> str:
    """What the chart calls a concept: for pages, never for a sentence."""
    names = [field.text for field in wordings_in(concept)]
    return (names or [str(code) for code, _ in codes_in(concept)] or [""])[0]


def as_concept(text: str) -> Field:
    """Free text, for what reads concepts. It lies in no resource, so it is never cited."""
    return Field({}, "", {"text": text})
