"""The charts in one file, or in one patient's part of a bulk export."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, partial

from msgspec import Raw

from smart_app.adapters.chart_files.entries import EVERY_TYPE, Holdings
from smart_app.adapters.chart_files.namesakes import inseparable, tell_apart
from smart_app.adapters.chart_files.unpacking import holdings_in
from smart_app.adapters.chart_files.versions import refuse_other_versions
from smart_app.adapters.documents import encode
from smart_app.adapters.notes import content_of
from smart_app.core.chart.chart import Chart, Read, Search, patient_link
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.orders import ORDER_TYPES, find_order, why_closed
from smart_app.core.chart.records import Records, name_in
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content

CLINICAL_TYPES = (*ORDER_TYPES, "Coverage", *KINDS)


class ChartFile:
    def __init__(self, holdings: Holdings) -> None:
        self.records = Records()
        self._flaws, self._is_excerpt = holdings.flaws, holdings.is_excerpt
        self._owned: dict[str, dict[str | None, list[Resource]]] = {}
        entries, by_type = holdings.entries, defaultdict(list)
        if gone := holdings.deleted:
            entries = [entry for entry in entries if not entry.is_among(gone)]
        for entry in entries:
            by_type[entry.kind].append(entry)
        refuse_other_versions(by_type)
        self._namesakes = tell_apart(by_type)
        self._inseparable = inseparable(by_type["Patient"])
        for kind, of_kind in by_type.items():
            self.records.add_later(kind, of_kind.copy)
        self.records.give_urls({e.url: f"{e.kind}/{e.id}" for e in entries if e.url})

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> "ChartFile":
        return cls(holdings_in(data, name))

    @classmethod
    def from_resources(cls, resources: Iterable[Resource]) -> "ChartFile":
        holdings = Holdings()
        for resource in resources:
            holdings.take(Raw(encode(resource)))
        return cls(holdings)

    def patients(self, named: str | None = None) -> list[str]:
        """The ids of all, or of those whom an id or a full URL may mean."""
        if not named:
            return list(self._patients)
        reference = self.records.locate(named) or f"Patient/{named}"
        ids = (r.removeprefix("Patient/") for r in self._namesakes.get(reference, [reference]))
        return [id_ for id_ in ids if id_ in self._patients]

    def absent_patients(self) -> list[str]:
        """The ids of those who have an open order here, and no Patient."""
        orders = (order for kind in ORDER_TYPES for order in self.records.of_type(kind))
        named = (self._whose(order) for order in orders if not why_closed(Field.root(order)))
        return list(dict.fromkeys(id_ for id_ in named if id_ and id_ not in self._patients))

    def holds_order(self, order: str) -> bool:
        return bool(find_order(order, self.records))

    def open_chart(self, patient_id: str | None, order: str | None = None) -> Chart:
        patient, records = self._patient(patient_id, order), self.records
        if len(self._patients) > 1 or self._is_excerpt:
            records = records.listing(partial(self._owned_by, reference_to(patient)))
        flaw = self._flaws.get(EVERY_TYPE)
        chart = Chart(records, patient, _partial("", flaw) if flaw else Read("", "complete"))
        self.fetch(chart, map(Search, (*ORDER_TYPES, "Coverage")), ())
        for references in self._namesakes.values():
            own = [r for r in references if (held := records.get(r)) and chart.owns(held)]
            records.disputed.update(own if len(own) > 1 else ())
        return chart

    def fetch(self, chart: Chart, searches: Iterable[Search], references: Iterable[str]) -> None:
        """A file is already all there, or never will be."""
        for search in searches:
            kind = search.resource_type
            flaw = self._flaws.get(kind) or self._unplaced(kind, chart) or self._clash(kind, chart)
            if flaw:
                chart.reads[search] = _partial(search.describe(chart.patient["id"]), flaw)

    def download(self, urls: Collection[str]) -> dict[str, Content | str]:
        found = {url: self.records.get(self.records.locate(url) or "") for url in urls}
        missing = "Its content is not in the file."
        return {
            url: content_of(Field.root(binary)) if binary else missing
            for url, binary in found.items()
        }

    @cached_property
    def _patients(self) -> dict[str, Resource]:
        return {patient["id"]: patient for patient in self.records.of_type("Patient")}

    def _patient(self, named: str | None, order: str | None) -> Resource:
        if not named and order and (resource := find_order(order, self.records)):
            named = self._whose(resource)
        ids = self.patients(named)
        if len(ids) > 1 and named:
            message = f"{len(ids)} patients have that id. Name one by its full URL, or as one of"
            raise ChartproofError("several_patients", f"{message} {', '.join(ids[:10])}.")
        if len(ids) > 1:
            raise several_patients(len(ids))
        if ids and ids[0] in self._inseparable:
            raise ChartproofError(
                "several_patients",
                f"Two different people are Patient/{ids[0]}, so their records cannot be told "
                "apart. Export each by itself.",
            )
        if ids and (named or not self._is_bystander(ids[0])):
            return self._patients[ids[0]]
        raise self._missing(named)

    def _missing(self, named: str | None) -> ChartproofError:
        for resource in self._clinical():
            whose = self._whose(resource)
            if whose and whose not in self._patients and named in (None, whose):
                return ChartproofError(
                    "dangling_reference",
                    f"{reference_to(resource)} refers to Patient/{whose}, "
                    "who is not in the source. Nothing was evaluated. "
                    "Export the chart again with its Patient.",
                )
        which = "with that id" if named else "at all"
        flaw = self._flaws.get("Patient") or self._flaws.get(EVERY_TYPE, "")
        message = f"The source holds no Patient {which}. {flaw}"
        return ChartproofError("patient_not_found", message.strip())

    def _is_bystander(self, patient_id: str) -> bool:
        """The records are somebody's, and none is this patient's."""
        dangling = False
        for resource in self._clinical():
            if (whose := self._whose(resource)) == patient_id:
                return False
            dangling = dangling or bool(whose)
        return dangling

    def _unplaced(self, kind: str, chart: Chart) -> str:
        """A record that has the patient's id, with no way to tell which server's, may be theirs."""
        if len(self.records.servers) < 2 and not self._namesakes:
            return ""
        for owner, resources in self._by_owner(kind).items():
            for resource in resources if not self.records.get(owner or "") else ():
                link = patient_link(resource)
                is_relative = link.get("reference").text.startswith("Patient/")
                if is_relative and chart.patient["id"] in self.patients(name_in(link)):
                    return f"{reference_to(resource)} may be of another patient with the same id."
        return ""

    def _clash(self, kind: str, chart: Chart) -> str:
        """Of two records with one id only one is kept, and it may be the other patient's."""
        if not self._is_excerpt and len(self._patients) < 2:
            return ""
        own = {resource["id"] for resource in self._owned_by(chart.reference, kind)}
        for rival in self.records.rivals:
            if rival["resourceType"] == kind and rival["id"] not in own and chart.owns(rival):
                return f"Two patients each have a record named {reference_to(rival)}."
        return ""

    def _owned_by(self, patient: str, kind: str) -> list[Resource]:
        return self._by_owner(kind).get(patient, [])

    def _by_owner(self, kind: str) -> dict[str | None, list[Resource]]:
        """Sorted once, so that a hundred patients do not each look through all the others."""
        if kind not in self._owned:
            owned = defaultdict(list)
            for resource in self.records.of_type(kind):
                owned[self.records.target(patient_link(resource), "Patient")].append(resource)
            self._owned[kind] = owned
        return self._owned[kind]

    def _clinical(self) -> Iterable[Resource]:
        return (resource for kind in CLINICAL_TYPES for resource in self.records.of_type(kind))

    def _whose(self, resource: Resource) -> str | None:
        link = patient_link(resource)
        target = self.records.target(link, "Patient") or link.get("reference").text
        return target.removeprefix("Patient/") or None


def several_patients(count: int) -> ChartproofError:
    message = f"The source holds {count} patients. Name the one that you mean."
    return ChartproofError("several_patients", message)


def _partial(search: str, flaw: str) -> Read:
    return Read(search, "partial", f"The file is not whole. {flaw}")
