"""A chart on a FHIR server: only what is needed, with the requests side by side."""

from collections.abc import Collection, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal

from smart_app.adapters.bundles import BundleContents
from smart_app.adapters.ehr.client import WANTS_PARAMETERS, FhirClient, UnreadError
from smart_app.adapters.ehr.habits import SearchHabits
from smart_app.adapters.ehr.scopes import Granted
from smart_app.core.chart.chart import Chart, Read, Search, patient_link
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.links import FOLLOWED, links_from
from smart_app.core.chart.orders import ORDER_TYPES, order_references
from smart_app.core.chart.records import Records
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content

# What choosing a policy needs. An order's side and diagnosis may lie in a Condition.
OPENING_TYPES = (*ORDER_TYPES, "Coverage", "Condition")
_NOT_SEARCHED = Read("", "failed", "It was not searched for.")
_NO_SUCH_PATIENT = "The server has no Patient with that id. Check the id and the base URL."
_AS_ASKED = SearchHabits()

_Searches = dict[Search, list[Future[BundleContents]]]


class LiveChart:
    def __init__(self, client: FhirClient, granted: Granted | None = None) -> None:
        self.client = client
        self.granted = granted or Granted("")
        self._downloads: dict[str, Content | str] = {}

    def open_chart(self, patient_id: str | None, order: str | None = None) -> Chart:
        records = Records(self.client.base)
        with self._pool() as pool:
            try:
                id_ = patient_id or self._whose(order, records)
                reading = pool.submit(self.client.read, f"Patient/{id_}")
                searches = self._start(pool, id_, map(Search, OPENING_TYPES))
                patient = reading.result()
            except UnreadError as unread:
                code = "not_authorized" if unread.status == 401 else "could_not_read"
                message = f"The patient could not be read. {unread.detail}"
                raise ChartproofError(code, message) from None
            if not patient:
                if patient_id and not _found_any(searches):
                    raise ChartproofError("patient_not_found", _NO_SUCH_PATIENT)
                raise dangling_patient(id_)
            records.add([(None, patient)])
            chart = Chart(records, patient, _NOT_SEARCHED)
            self._finish(pool, chart, searches, order_references(order, records) if order else [])
        return chart

    def fetch(self, chart: Chart, searches: Iterable[Search], references: Iterable[str]) -> None:
        # Those that lead to further reads go first, so that the reads overlap with the rest.
        wanted = sorted(
            (s for s in searches if s not in chart.reads),
            key=lambda s: s.resource_type not in FOLLOWED,
        )
        with self._pool() as pool:
            self._finish(pool, chart, self._start(pool, chart.patient["id"], wanted), references)

    def download(self, urls: Collection[str]) -> dict[str, Content | str]:
        def one(url: str) -> Content | str:
            try:
                return self.client.download(url)
            except UnreadError as unread:
                return unread.detail

        with self._pool() as pool:
            wanted = [url for url in urls if url not in self._downloads]
            self._downloads |= zip(wanted, pool.map(one, wanted), strict=True)
        return self._downloads

    def read(self, reference: str) -> Resource | Read | Literal["gone"]:
        if why := self._why_not_offered(reference.partition("/")[0], "r"):
            return Read(reference, "refused", why, offered=False)
        try:
            return self.client.read(reference) or "gone"
        except UnreadError as unread:
            return Read(reference, unread.outcome, unread.detail)

    def _pool(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(self.client.habits.at_once)

    def _why_not_offered(self, kind: str, right: Literal["r", "s"]) -> str:
        if kind in self.client.habits.unsupported:
            return "This EHR does not offer them."
        return "" if self.granted.allows(kind, right) else "The EHR did not grant access to them."

    def _start(self, pool: ThreadPoolExecutor, id_: str, searches: Iterable[Search]) -> _Searches:
        started: _Searches = {}
        for search in searches:
            kind, filters = search.resource_type, {"patient": id_, **dict(search.filters)}
            if kind.startswith("Medication") and not self._why_not_offered("Medication", "r"):
                filters["_include"] = f"{kind}:medication"  # where it is ignored, each is read
            requests = self.client.habits.searches.get(kind, _AS_ASKED).requests(filters)
            asked = () if self._why_not_offered(kind, "s") else requests
            started[search] = [pool.submit(self._search, kind, each) for each in asked]
        return started

    def _search(self, kind: str, filters: dict[str, str]) -> BundleContents:
        try:
            return self.client.search(kind, filters)
        except UnreadError as unread:
            wants_others = unread.status == 400 or WANTS_PARAMETERS in unread.detail
            if not wants_others or "_include" not in filters:
                raise
        return self.client.search(kind, {n: v for n, v in filters.items() if n != "_include"})

    def _finish(
        self, pool: ThreadPoolExecutor, chart: Chart, searches: _Searches, references: Iterable[str]
    ) -> None:
        reads = {}

        def read(wanted: Iterable[str]) -> None:
            for reference in wanted:
                if reference not in chart.asked and not chart.records.get(reference):
                    chart.asked.add(reference)
                    reads[reference] = pool.submit(self.read, reference)

        # A search under way may well bring a resource of its own type, so those reads wait.
        searched = tuple(f"{search.resource_type}/" for search in searches)
        references = list(references)
        read(reference for reference in references if not reference.startswith(searched))
        for search, futures in searches.items():
            chart.reads[search] = self._take(search, futures, chart)
            if search.resource_type != "Coverage":  # payers are read along with the next searches
                read(links_from(search.resource_type, chart))
        read(references)
        for reference, reading in reads.items():
            if isinstance(found := reading.result(), Read):
                chart.unread[reference] = found
            elif found != "gone":
                chart.records.add([(None, found)])

    def _take(self, search: Search, futures: list[Future[BundleContents]], chart: Chart) -> Read:
        """Where a search took several requests, each may fail alone."""
        kind, query = search.resource_type, search.describe(chart.patient["id"])
        if not futures:
            return Read(query, "refused", self._why_not_offered(kind, "s"), offered=False)
        errors, lost, withheld = [], [], []
        for future in futures:
            try:
                contents = future.result()
            except UnreadError as unread:
                errors.append(unread)
                continue
            chart.records.add(
                e for e in contents.entries if e[1]["resourceType"] in (kind, "Medication")
            )
            lost.append(contents.lost)
            withheld.append(contents.withheld)
            if _has_strays(contents, kind, chart):
                lost.append("The server gave a record that may be this patient's, or another's.")
        if len(errors) == len(futures):
            return Read(query, errors[0].outcome, errors[0].detail, any(e.offered for e in errors))
        if why := next(filter(None, [*lost, *(error.detail for error in errors)]), ""):
            return Read(query, "partial", why)
        if self.granted.limits(kind):
            withheld.append("The EHR granted access to only some categories.")
        if why := next(filter(None, withheld), ""):
            return Read(query, "partial", why, offered=False)
        return Read(query, "complete")

    def _whose(self, order: str | None, records: Records) -> str:
        if order:
            found = filter(None, map(self.client.read, order_references(order, records)))
            if not (resource := next(found, None)):
                raise ChartproofError("order_not_found", "The server has no such order.")
            return (records.target(patient_link(resource), "Patient") or "").partition("/")[2]
        try:
            page = self.client.search("Patient", {"_count": "2"}, max_pages=1)
        except UnreadError as unread:
            if unread.outcome != "refused":
                raise
            page = BundleContents()
        if len(page.entries) != 1 or page.flaw:
            message = "The server does not show exactly one patient. Name the one that you mean."
            raise ChartproofError("several_patients", message)
        return str(page.entries[0][1]["id"])


def _found_any(searches: _Searches) -> bool:
    answers = (future for futures in searches.values() for future in futures)
    return any(not answer.exception() and answer.result().entries for answer in answers)


def _has_strays(contents: BundleContents, kind: str, chart: Chart) -> bool:
    """Records that name nobody on this server, or a chart that is linked to this one."""
    target = chart.records.target
    linked = {target(other, "Patient") for other in Field.root(chart.patient).each("link", "other")}
    doubtful = {None, *linked} - {chart.reference}
    return any(
        target(patient_link(resource), "Patient") in doubtful
        for _, resource in contents.entries
        if resource["resourceType"] == kind
    )


def dangling_patient(patient_id: str) -> ChartproofError:
    return ChartproofError(
        "dangling_reference",
        f"The EHR refers to Patient/{patient_id}, but has no such patient. Nothing was evaluated. "
        "The record may have been merged or deleted: find the patient's current chart.",
    )
