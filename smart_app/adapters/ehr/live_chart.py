"""A chart on a FHIR server: only what is needed, with the requests side by side."""

from collections.abc import Collection, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal

from smart_app.adapters.bundles import Contents
from smart_app.adapters.ehr.client import FhirClient, UnreadError
from smart_app.core.chart.chart import Chart, Outcome, Read, Search, patient_link
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.orders import ORDER_TYPES, order_references
from smart_app.core.chart.records import Records
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content

# What choosing a policy needs. An order's side and diagnosis may lie in a Condition.
OPENING_TYPES = (*ORDER_TYPES, "Coverage", "Condition")
# Links that are followed wherever they are found: by type, the field and what it points at.
FOLLOWED = {
    "Coverage": ("payor", "Organization"),
    "MedicationRequest": ("medicationReference", "Medication"),
    "MedicationStatement": ("medicationReference", "Medication"),
}
_AT_ONCE = 6  # some EHRs answer 429 from eight
_NOT_SEARCHED = Read("", "failed", "It was not searched for.")

_Searches = dict[Search, Future[Contents]]


class LiveChart:
    def __init__(self, client: FhirClient, limited: Collection[str] = ()) -> None:
        """`limited` are the types of which the token covers only some categories."""
        self._client = client
        self._limited = limited
        self._downloads: dict[str, Content | str] = {}

    def open_chart(self, patient_id: str | None, order: str | None = None) -> Chart:
        records = Records(self._client.base)
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            try:
                id_ = patient_id or self._whose(order, records)
                reading = pool.submit(self._client.read, f"Patient/{id_}")
                searches = self._start(pool, id_, map(Search, OPENING_TYPES))
                patient = reading.result()
            except UnreadError as unread:
                code = "not_authorized" if unread.status in (401, 403) else "could_not_read"
                raise ChartproofError(
                    code, f"The patient could not be read. {unread.detail}"
                ) from None
            if not patient:
                if patient_id and not any(
                    not s.exception() and s.result().entries for s in searches.values()
                ):
                    message = (
                        "The server has no Patient with that id. Check the id and the base URL."
                    )
                    raise ChartproofError("patient_not_found", message)
                raise dangling_patient(id_)
            records.add([(None, patient)])
            chart = Chart(records, patient, _NOT_SEARCHED)
            self._finish(pool, chart, searches, order_references(order, records) if order else [])
        return chart

    def fetch(self, chart: Chart, searches: Iterable[Search], references: Iterable[str]) -> None:
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            wanted = [search for search in searches if search not in chart.reads]
            self._finish(pool, chart, self._start(pool, chart.patient["id"], wanted), references)

    def download(self, urls: Collection[str]) -> dict[str, Content | str]:
        def one(url: str) -> Content | str:
            try:
                return self._client.download(url)
            except UnreadError as unread:
                return unread.detail

        with ThreadPoolExecutor(_AT_ONCE) as pool:
            wanted = [url for url in urls if url not in self._downloads]
            self._downloads |= zip(wanted, pool.map(one, wanted), strict=True)
        return self._downloads

    def read(self, reference: str) -> Resource | Read | Literal["gone"]:
        try:
            return self._client.read(reference) or "gone"
        except UnreadError as unread:
            return Read(reference, unread.outcome, unread.detail)

    def _start(self, pool: ThreadPoolExecutor, id_: str, searches: Iterable[Search]) -> _Searches:
        return {
            s: pool.submit(
                self._client.search, s.resource_type, {"patient": id_, **dict(s.filters)}
            )
            for s in searches
        }

    def _finish(
        self, pool: ThreadPoolExecutor, chart: Chart, searches: _Searches, references: Iterable[str]
    ) -> None:
        reads = {}

        def read(wanted: Iterable[str]) -> None:
            for reference in wanted:
                if reference not in reads and not chart.records.get(reference):
                    reads[reference] = pool.submit(self.read, reference)

        # A search under way may well bring a resource of its own type, so those reads wait.
        searched = tuple(f"{search.resource_type}/" for search in searches)
        references = list(references)
        read(reference for reference in references if not reference.startswith(searched))
        for search, future in searches.items():
            outcome, detail = self._take(search, future, chart.records)
            chart.reads[search] = Read(search.describe(chart.patient["id"]), outcome, detail)
            read(_links(search.resource_type, chart))
        read(references)
        for reference, reading in reads.items():
            if isinstance(found := reading.result(), Read):
                chart.unread[reference] = found
            elif found != "gone":
                chart.records.add([(None, found)])

    def _take(
        self, search: Search, future: Future[Contents], records: Records
    ) -> tuple[Outcome, str]:
        try:
            contents = future.result()
        except UnreadError as unread:
            return unread.outcome, unread.detail
        records.add(
            entry for entry in contents.entries if entry[1]["resourceType"] == search.resource_type
        )
        if search.resource_type in self._limited:
            return "partial", "The EHR granted access to only some categories."
        return ("partial", contents.flaw) if contents.flaw else ("complete", "")

    def _whose(self, order: str | None, records: Records) -> str:
        if order:
            found = filter(None, map(self._client.read, order_references(order, records)))
            if not (resource := next(found, None)):
                raise ChartproofError("order_not_found", "The server has no such order.")
            return (records.target(patient_link(resource), "Patient") or "").partition("/")[2]
        page = self._client.search("Patient", {"_count": "2"}, max_pages=1)
        if len(page.entries) != 1 or page.flaw:
            message = "The server does not hold exactly one patient. Name the one that you mean."
            raise ChartproofError("several_patients", message)
        return str(page.entries[0][1]["id"])


def dangling_patient(patient_id: str) -> ChartproofError:
    return ChartproofError(
        "dangling_reference",
        f"The EHR refers to Patient/{patient_id}, but has no such patient. Nothing was evaluated. "
        "The record may have been merged or deleted: find the patient's current chart.",
    )


def _links(resource_type: str, chart: Chart) -> list[str]:
    if resource_type not in FOLLOWED:
        return []
    name, expected = FOLLOWED[resource_type]
    targets = [
        chart.records.target(link, expected) or ""
        for resource in chart.among(resource_type)
        if name in resource and chart.owns(resource)
        for link in Field.root(resource).each(name)
    ]
    return [target for target in targets if target.startswith(f"{expected}/")]
