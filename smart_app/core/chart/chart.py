"""One patient's records, and how completely each part was read."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from copy import copy
from typing import Literal, NamedTuple

from msgspec import Struct

from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.held import Alike, Held, Sieve, built, by_concept, id_of
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.records import Records
from smart_app.core.notes.note import Note

Outcome = Literal["complete", "partial", "refused", "failed"]

_PATIENT_FIELDS = ("subject", "beneficiary", "patient")


class Search(NamedTuple):
    """A plain search within one patient. Every filter is repeated locally."""

    resource_type: str
    filters: tuple[tuple[str, str], ...] = ()

    def describe(self, patient_id: str) -> str:
        pairs = (("patient", patient_id), *self.filters)
        return f"{self.resource_type}?{'&'.join(f'{name}={value}' for name, value in pairs)}"


class Read(Struct, frozen=True, omit_defaults=True):
    """How one search, or one read by reference, ended."""

    search: str
    outcome: Outcome
    detail: str = ""
    offered: bool = True  # False: this EHR never gives this app what is missing


def patient_link(resource: Resource) -> Field:
    """The Reference that says whose record this is."""
    name = next((name for name in _PATIENT_FIELDS if name in resource), "subject")
    return Field.root(resource).get(name)


class Chart:
    def __init__(self, records: Records, patient: Resource, unsearched: Read) -> None:
        """`unsearched` stands for any search that was not run: in a whole file, it is complete."""
        self.records = records
        self.patient = patient
        self.reference = reference_to(patient)
        self.reads: dict[Search, Read] = {}
        self.unread: dict[str, Read] = {}  # by reference: it may exist, but could not be fetched
        self.asked: set[str] = set()  # references that a server has been asked for
        self.notes: dict[str, Note] = {}  # by reference, newest first
        self._unsearched = unsearched
        self._only: Collection[str] | None = None
        self._diagnoses: dict[str, list[tuple[Field | None, Field]]] | None = None

    def among(self, resource_type: str, sieve: Sieve | None = None) -> list[Resource]:
        """The records to look through. Ask `owns` of each one that matters."""
        held = self._held(resource_type)
        return list(map(built, filter(sieve.passes, held) if sieve else held))

    def by_concept(self, resource_type: str) -> list[Alike]:
        """With every version of a record that is in doubt: any may be the one that matters."""
        held = [*self._held(resource_type), *self.rivals(resource_type)]
        return by_concept(held, KINDS[resource_type].code)

    def rivals(self, resource_type: str) -> list[Resource]:
        rivals = (r for r in self.records.rivals if r["resourceType"] == resource_type)
        return [rival for rival in rivals if self.admits(reference_to(rival))]

    def admits(self, reference: str) -> bool:
        return self._only is None or reference in self._only

    def of(self, resource_type: str, sieve: Sieve | None = None) -> list[Field]:
        return [Field.root(r) for r in self.among(resource_type, sieve) if self.owns(r)]

    def owns(self, resource: Resource) -> bool:
        return self.records.target(patient_link(resource), "Patient") == self.reference

    def diagnoses_at(self, encounter: str) -> list[tuple[Field | None, Field]]:
        """The Conditions recorded at a visit, each with its link to that visit."""
        if self._diagnoses is None:
            self._diagnoses = defaultdict(list)
            for resource in self.records.of_type("Condition"):
                link = Field.root(resource).get("encounter")
                if target := self.records.target(link, "Encounter"):
                    self._diagnoses[target].append((Field.root(resource), link))
        return self._diagnoses[encounter]

    def read(self, search: Search) -> Read:
        return self.reads.get(search) or Read(
            search.describe(self.patient["id"]), self._unsearched.outcome, self._unsearched.detail
        )

    def narrowed_to(self, references: Collection[str]) -> "Chart":
        """This chart as if it held no other evidence."""
        narrowed = copy(self)
        narrowed._only = references
        return narrowed

    def _held(self, resource_type: str) -> Iterable[Held]:
        held = self.records.held(resource_type)
        if self._only is None:
            return held
        return [each for each in held if self.admits(f"{resource_type}/{id_of(each)}")]
