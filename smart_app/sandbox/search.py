"""The part of FHIR search that the sandbox offers, the same whichever store is behind it.

It is an allow-list. Chains, modifiers, `_has` and `_revinclude` could each reach into another
chart, and are refused simply by not being here.
"""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest

from smart_app.sandbox.resources import SHARED_TYPES, Resource, values

DEFAULT_COUNT = 50
MAX_COUNT = 500


class Token:
    """A parameter that matches any of its comma-separated values: `code` or `system|code`."""

    syntax = re.compile(r"([^,|\\]+\|)?[^,|\\]+(,([^,|\\]+\|)?[^,|\\]+)*")
    example = "code or system|code, separated by commas"

    def __init__(self, field: str) -> None:
        self._field = field

    def matches(self, resource: Resource, wanted: str) -> bool:
        held = {name for value in values(resource, self._field) for name in self._names(value)}
        return not held.isdisjoint(wanted.split(","))

    @staticmethod
    def _names(value: Any) -> list[str]:
        if isinstance(value, str):
            return [value]
        if "reference" in value:
            return [value["reference"]]
        if "value" in value:  # an Identifier
            return [value["value"], f"{value.get('system')}|{value['value']}"]
        codings = [coding for coding in value.get("coding", []) if "code" in coding]
        return [name for c in codings for name in (c["code"], f"{c.get('system')}|{c['code']}")]


class Day:
    """A parameter that matches when any part of a date or period lies on the wanted side."""

    syntax = re.compile(r"(ge|le)\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])")
    example = "ge2026-01-31 or le2026-01-31"

    def __init__(self, *fields: str) -> None:
        self._fields = fields

    def matches(self, resource: Resource, wanted: str) -> bool:
        return any(self._reaches(value, wanted) for value in values(resource, *self._fields))

    @staticmethod
    def _reaches(value: Any, wanted: str) -> bool:
        onwards, day = wanted.startswith("ge"), wanted[2:]
        edge = value if isinstance(value, str) else value.get("end" if onwards else "start", "")
        # Comparing only the digits that both have lets a year, a month or an open end cover days.
        edge, day = edge[: len(day)], day[: len(edge)]
        return edge >= day if onwards else edge <= day


def _tokens(*fields: str) -> dict[str, Token | Day]:
    return {field: Token(field) for field in fields}


_EFFECTIVE = Day("effectiveDateTime", "effectivePeriod", "effectiveInstant")
_DRUG = Token("medicationCodeableConcept")

# The names are R4's own, which is why a Condition has no `status` and an order no `date`.
PARAMETERS: dict[str, dict[str, Token | Day]] = {
    "Condition": _tokens("code", "category") | {"clinical-status": Token("clinicalStatus")},
    "Coverage": _tokens("status"),
    "DeviceRequest": _tokens("status", "intent") | {"code": Token("codeCodeableConcept")},
    "DiagnosticReport": _tokens("code", "category", "status") | {"date": _EFFECTIVE},
    "DocumentReference": _tokens("type", "category", "status", "identifier")
    | {"date": Day("date")},
    "Encounter": _tokens("type", "status") | {"date": Day("period")},
    "MedicationRequest": _tokens("category", "status", "intent") | {"code": _DRUG},
    "MedicationStatement": _tokens("category", "status") | {"code": _DRUG},
    "Observation": _tokens("code", "category", "status") | {"date": _EFFECTIVE},
    "Procedure": _tokens("code", "category", "status")
    | {"date": Day("performedDateTime", "performedPeriod")},
    "Provenance": _tokens("target"),
    "ServiceRequest": _tokens("code", "category", "status", "intent"),
    **{resource_type: {"_id": Token("id")} for resource_type in SHARED_TYPES},
}


class Include(NamedTuple):
    field: str
    target: str


INCLUDES = {
    "Coverage:payor": Include("payor", "Organization"),
    "MedicationRequest:medication": Include("medicationReference", "Medication"),
    "MedicationStatement:medication": Include("medicationReference", "Medication"),
}


@dataclass(frozen=True)
class Search:
    resource_type: str
    patient: str | None  # a reference
    filters: tuple[tuple[str, str], ...]
    includes: tuple[str, ...]
    count: int

    def matches(self, resource: Resource) -> bool:
        offered = PARAMETERS[self.resource_type]
        return all(offered[name].matches(resource, wanted) for name, wanted in self.filters)


def parse_search(resource_type: str, query: MultiDict[str, str]) -> Search:
    if resource_type not in PARAMETERS:
        raise BadRequest(f"These types can be searched: {', '.join(PARAMETERS)}.")
    query = MultiDict(query)
    patients = [] if resource_type in SHARED_TYPES else query.poplist("patient")
    # Several patients become one list, which is nobody's reference.
    patient = "Patient/" + ",".join(patients).removeprefix("Patient/") if patients else None
    includes = tuple(_include(resource_type, name) for name in query.poplist("_include"))
    count = _count(",".join(query.poplist("_count")) or str(DEFAULT_COUNT))
    filters = tuple(_filter(resource_type, *pair) for pair in query.items(multi=True))
    return Search(resource_type, patient, filters, includes, count)


def _include(resource_type: str, name: str) -> str:
    if name not in INCLUDES or not name.startswith(f"{resource_type}:"):
        raise BadRequest(f"_include is offered only as: {', '.join(INCLUDES)}.")
    return name


def _count(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise BadRequest("_count must be one whole number above zero.")
    return min(int(text), MAX_COUNT)


def _filter(resource_type: str, name: str, wanted: str) -> tuple[str, str]:
    offered = PARAMETERS[resource_type]
    if name not in offered:
        raise BadRequest(f"{resource_type} can be filtered only by: {', '.join(offered)}.")
    if not offered[name].syntax.fullmatch(wanted):
        raise BadRequest(f"Write {name} as {offered[name].example}.")
    return name, wanted
