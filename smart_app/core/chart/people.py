"""Names and identifiers, for the heads of pages and letters."""

from msgspec import Struct

from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.records import Records


class Person(Struct, frozen=True):
    name: str
    born: str = ""
    record_number: str = ""

    def is_not(self, other: "Person") -> bool:
        """One of the two may be corrected. With both different, it is someone else."""
        return self.name != other.name and self.born != other.born


class Clinician(Struct, frozen=True):
    name: str
    npi: str = ""


def patient_details(patient: Field) -> Person:
    numbers = [
        identifier.get("value").text
        for identifier in patient.each("identifier")
        if any(code.text == "MR" for code in identifier.each("type", "coding", "code"))
    ]
    return Person(
        name=full_name(patient) or "Name not recorded",
        born=str(span_of(patient.get("birthDate")) or ""),
        record_number=next(iter(numbers), ""),
    )


def preferred_name(person: Field) -> Field:
    preference = {"official": 0, "usual": 1, "": 2}
    names = sorted(person.each("name"), key=lambda name: preference.get(name.get("use").text, 3))
    return names[0] if names else person.get("name")


def full_name(person: Field) -> str:
    chosen = preferred_name(person)
    parts = [part.text for kind in ("given", "family") for part in chosen.each(kind)]
    name = " ".join(filter(None, parts)) or chosen.get("text").text
    return ", ".join([name, *(suffix.text for suffix in chosen.each("suffix"))])


def requester_link(order: Resource | None) -> Field | None:
    return Field.root(order).get("requester") if order else None


def requester_of(order: Resource | None, records: Records) -> Clinician | None:
    if not (link := requester_link(order)):
        return None
    if not (practitioner := records.resolve(link, "Practitioner")):
        return Clinician(link.get("display").text) if link.get("display").text else None
    npis = [
        identifier.get("value").text
        for identifier in practitioner.each("identifier")
        if identifier.get("system").text.endswith(("/us-npi", "2.16.840.1.113883.4.6"))
    ]
    return Clinician(full_name(practitioner), next(iter(npis), ""))


def state_of(patient: Field) -> str | None:
    """The two-letter state of the patient's one current address."""
    states = {
        address.get("state").text.upper()
        for address in patient.each("address")
        if address.get("use").text in ("home", "") and not address.get("period", "end")
    }
    state = states.pop() if len(states) == 1 else ""
    return state if len(state) == 2 else None
