"""The identifiers that a chart gives away, and where a text has them."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.vocabulary import GRAMMAR, PARTICLES, TITLES
from smart_app.core.privacy.words import LETTERS, NameModel, Use, folded, use_of

_PARTIES: dict[str, Kind] = {
    "Patient": "NAME",
    "RelatedPerson": "NAME",
    "Practitioner": "NAME",
    "PractitionerRole": "NAME",
    "Organization": "PLACE",
    "Location": "PLACE",
    "Coverage": "PLACE",
}
# These name people whose own records may not have been read.
MENTIONING = """ServiceRequest DeviceRequest MedicationRequest Encounter DocumentReference
    DiagnosticReport Procedure Condition""".split()
_ROLES: dict[str, Kind] = {
    **dict.fromkeys(
        """subject patient beneficiary subscriber policyHolder requester author authenticator
        individual recorder asserter generalPractitioner practitioner actor resultsInterpreter
        informationSource authorReference""".split(),
        "NAME",
    ),
    **dict.fromkeys(
        "payor managingOrganization organization custodian serviceProvider performer".split(),
        "PLACE",
    ),
}
_CREDENTIALS = {"md", "do", "np", "pa", "rn", "pt", "dpt", "phd", "jr", "sr", "ii", "iii"}
_RARE = (Use.PROPER, Use.NAMELIKE, Use.UNKNOWN)
_DEEPEST = 12
_SHORTEST_ID = 4  # a shorter one would hide doses and scores
_LONGEST_VALUE = 200
_PIECE = re.compile(rf"{LETTERS}|\d+")


class Identifier(NamedTuple):
    kind: Kind
    value: str


def known_identifiers(chart: Chart) -> frozenset[Identifier]:
    kinds = (*_PARTIES, *MENTIONING, "Observation", "MedicationStatement")
    resources = [chart.patient, *(r for kind in kinds for r in chart.records.of_type(kind))]
    found = (each for resource in resources for each in _in(resource, "", _DEEPEST))
    return frozenset(Identifier(kind, field.text) for kind, field in found if field.text)


def links_to_parties(chart: Chart) -> Iterator[Field]:
    """Where the chart points at a person or an organization, whose record may not be at hand."""
    for kind in ("Coverage", "PractitionerRole", *MENTIONING):
        for resource in chart.records.of_type(kind):
            yield from _links(resource)
    yield from _links(chart.patient)


def _links(resource: Resource) -> Iterator[Field]:
    root = Field.root(resource)
    for holder in (root, *root.each("participant"), *root.each("performer")):
        yield from (link for role in _ROLES for link in holder.each(role))


def _in(node: Any, name: str, depth: int) -> Iterator[tuple[Kind, Field]]:
    """At any depth: contacts, extensions and contained records hold identifiers too."""
    if isinstance(node, list) and depth:
        for item in node:
            yield from _in(item, name, depth - 1)
    elif isinstance(node, dict) and depth:
        here = Field(node, "", node)
        for kind, names in _identifying(here, name):
            yield from ((kind, field) for each in names.split() for field in here.each(each))
        for inner, value in node.items():
            yield from _in(value, inner, depth - 1)


def _identifying(here: Field, name: str) -> Iterator[tuple[Kind, str]]:
    """Which fields of this element identify someone."""
    if kind := _PARTIES.get(here.get("resourceType").text):
        yield kind, "name alias"
        yield "ID", "id subscriberId"
        yield "DATE", "birthDate deceasedDateTime"
    elif name in ("name", "valueHumanName"):
        yield "NAME", "text given family"
    elif name in ("address", "valueAddress"):
        yield "PLACE", "text line city district postalCode"
    elif name == "telecom":
        yield "EMAIL" if "@" in here.get("value").text else "PHONE", "value"
    elif name in ("identifier", "valueIdentifier", "class"):
        yield "ID", "value"
    elif name == "note":
        yield "NAME", "authorString"
    elif here.get("url").text.endswith("mothersMaidenName"):
        yield "NAME", "valueString"
    elif kind := _PARTIES.get(here.get("reference").text.partition("/")[0]) or _ROLES.get(name):
        yield kind, "display"


class Known:
    """Finds identifiers whatever their case, accents, spaces and punctuation."""

    def __init__(self, identifiers: Iterable[Identifier], model: NameModel) -> None:
        self._kinds = {
            key: identifier.kind
            for identifier in sorted(identifiers)
            for key in map(folded, _spellings(identifier, model))
            if len(key) >= (2 if key.isalpha() and identifier.kind != "ID" else _SHORTEST_ID)
        }
        self._beginnings = {
            key[:n] for key in self._kinds for n in range(1, min(len(key), _LONGEST_VALUE) + 1)
        }

    def find(self, text: str) -> Iterator[Span]:
        if not self._kinds:
            return
        pieces = [(*match.span(), folded(match[0])) for match in _PIECE.finditer(text)]
        for first, (start, end, key) in enumerate(pieces):
            last = first
            while key in self._beginnings:
                # "An a" is not Ana.
                if key in self._kinds and (last == first or len(key) > 4 or not key.isalpha()):
                    yield Span(start, end, self._kinds[key])
                last += 1
                if last == len(pieces) or pieces[last][0] - end > 3 or not pieces[last][2]:
                    break
                end, key = pieces[last][1], key + pieces[last][2]


def _spellings(identifier: Identifier, model: NameModel) -> Iterator[str]:
    kind, value = identifier
    yield value
    words = [folded(word) for word in re.findall(LETTERS, value)]
    if kind == "NAME":
        yield from (part for part in value.split() if re.search(r"\d", part))
        yield from set(words) - TITLES - PARTICLES - GRAMMAR - _CREDENTIALS
    elif kind == "PLACE":
        yield from (w for w in words if use_of(w, model) in _RARE and w[2:])
        yield re.sub(r"^\d+ |(?<=^\d{5})-\d{4}$", "", value)  # the street alone; the short ZIP
    elif kind == "PHONE":
        yield from (re.sub(r"\D", "", value)[-length:] for length in (7, 10))
    elif kind == "ID":
        yield from re.findall(r"\d{6,}", value)
    elif kind == "DATE" and (match := re.match(r"(\d{4})-(\d\d)-(\d\d)", value)):
        year, month, day = match.groups()
        yield year + month + day
        for each in (year, year[2:]):
            yield from (month + day + each, day + month + each)
