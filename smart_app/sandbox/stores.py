"""Where the charts are kept. A store knows nothing of tokens: the gateway stands before it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import Protocol
from uuid import uuid4

import httpx
import msgspec
from werkzeug.exceptions import BadGateway, BadRequest, Gone, NotFound

from smart_app.core.chart.fields import reference_to
from smart_app.sandbox.resources import FHIR_JSON, Resource, decode, encode, owner, values
from smart_app.sandbox.search import INCLUDES, Search


@dataclass(frozen=True)
class Page:
    matches: list[Resource]
    included: list[Resource]
    total: int | None
    fetch_next: Callable[[], "Page"] | None


class Store(Protocol):
    def software(self) -> dict[str, str]:
        """The store's `name`, and its `version` if it has one."""

    def read(self, reference: str) -> Resource:
        """Raises NotFound, or Gone for what was deleted."""

    def search(self, search: Search, *, fresh: bool) -> Page:
        """`fresh` forbids an answer from a cache."""

    def create(self, resource: Resource) -> Resource:
        """As it was stored, under a new id."""


class EmbeddedStore:
    """Charts in memory, so that the demo needs nothing but Python."""

    def __init__(self, resources: Iterable[Resource]) -> None:
        self._lock = Lock()
        self._resources: dict[str, Resource] = {}
        self._versions: dict[str, int] = {}  # outlives a deletion, which is how Gone is known
        self._by_chart: dict[tuple[str, str | None], dict[str, Resource]] = defaultdict(dict)
        # Several charts carry the same Organization, which should still start at version 1.
        for resource in {reference_to(resource): resource for resource in resources}.values():
            self.put(resource)

    def software(self) -> dict[str, str]:
        return {"name": "Chartproof embedded store"}

    def put(self, resource: Resource) -> None:
        resource = decode(encode(resource))  # a copy, which the caller cannot change later
        reference = reference_to(resource)
        with self._lock:
            version = self._supersede(reference)
            resource.setdefault("meta", {})["versionId"] = str(version)
            self._resources[reference] = self._shelf(resource)[reference] = resource

    def create(self, resource: Resource) -> Resource:
        resource = resource | {"id": str(uuid4())}
        self.put(resource)
        return self.read(reference_to(resource))

    def delete(self, reference: str) -> None:
        with self._lock:
            if reference in self._resources:
                self._supersede(reference)

    def read(self, reference: str) -> Resource:
        with self._lock:
            if reference in self._resources:
                return decode(encode(self._resources[reference]))
            raise _missing(deleted=reference in self._versions)

    def search(self, search: Search, *, fresh: bool) -> Page:
        with self._lock:
            kind = search.resource_type
            if search.patient:
                candidates = list(self._by_chart[kind, search.patient].values())
            else:
                candidates = [r for r in self._resources.values() if r["resourceType"] == kind]
        return self._page(search, list(filter(search.matches, candidates)), 0)

    def _page(self, search: Search, found: list[Resource], start: int) -> Page:
        end = start + search.count
        matches = found[start:end]
        fields = [INCLUDES[name].field for name in search.includes]
        links = {link.get("reference", "") for match in matches for link in values(match, *fields)}
        with self._lock:
            included = [self._resources[link] for link in sorted(links) if link in self._resources]
        fetch_next = partial(self._page, search, found, end) if end < len(found) else None
        return Page(matches, included, len(found), fetch_next)

    def _supersede(self, reference: str) -> int:
        """Removes the current version, if there is one, and numbers the next."""
        if old := self._resources.pop(reference, None):
            del self._shelf(old)[reference]
        self._versions[reference] = self._versions.get(reference, 0) + 1
        return self._versions[reference]

    def _shelf(self, resource: Resource) -> dict[str, Resource]:
        return self._by_chart[resource["resourceType"], owner(resource)]


class HapiStore:
    """A HAPI FHIR server, which has no login of its own."""

    def __init__(self, base_url: str) -> None:
        self._base_url = base_url.rstrip("/")
        # HAPI is next door: a proxy would not find it, and compressing would only cost time.
        headers = {"Accept": FHIR_JSON, "Accept-Encoding": "identity"}
        self._http = httpx.Client(headers=headers, timeout=60, trust_env=False)
        self._software: dict[str, str] = {}

    def close(self) -> None:
        self._http.close()

    def software(self) -> dict[str, str]:
        if not self._software:
            stated = self._get("/metadata").get("software", {"name": "An unnamed FHIR server"})
            self._software = {key: stated[key] for key in ("name", "version") if key in stated}
        return self._software

    def read(self, reference: str) -> Resource:
        return self._get(f"/{reference}")

    def search(self, search: Search, *, fresh: bool) -> Page:
        query = [*search.filters, *(("_include", name) for name in search.includes)]
        if search.patient:
            query.append(("patient", search.patient))
        query.append(("_count", str(search.count)))
        return self._page(f"/{search.resource_type}?{httpx.QueryParams(tuple(query))}", fresh)

    def create(self, resource: Resource) -> Resource:
        headers = {"Content-Type": FHIR_JSON, "Prefer": "return=representation"}
        return self._ask("POST", f"/{resource['resourceType']}", headers, encode(resource))

    def _page(self, path: str, fresh: bool) -> Page:
        bundle = self._get(path, fresh)
        matches: list[Resource] = []
        included: list[Resource] = []
        for entry in bundle.get("entry", []):
            is_included = entry.get("search", {}).get("mode") == "include"
            (included if is_included else matches).append(entry["resource"])
        # HAPI pages at its bare base, and in a container it may be wrong about its own address.
        links = {link["relation"]: link["url"].partition("?")[2] for link in bundle.get("link", [])}
        fetch_next = partial(self._page, f"?{links['next']}", fresh) if "next" in links else None
        return Page(matches, included, bundle.get("total"), fetch_next)

    def _get(self, path: str, fresh: bool = False) -> Resource:
        return self._ask("GET", path, {"Cache-Control": "no-cache"} if fresh else {})

    def _ask(
        self, method: str, path: str, headers: dict[str, str], body: bytes | None = None
    ) -> Resource:
        try:
            reply = self._http.request(method, self._base_url + path, headers=headers, content=body)
            if reply.status_code in (404, 410):
                raise _missing(deleted=reply.status_code == 410)
            if reply.status_code in (400, 422):
                raise BadRequest("The FHIR server behind the gateway refused this request.")
            return decode(reply.raise_for_status().content)
        except (httpx.HTTPError, msgspec.DecodeError) as error:
            raise BadGateway("The FHIR server behind the gateway gave no usable answer.") from error


def _missing(*, deleted: bool) -> Gone | NotFound:
    return Gone("This was deleted.") if deleted else NotFound("There is no such resource.")
