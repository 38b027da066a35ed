"""An index of resources, and the one resolver of references."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import lru_cache
from urllib.parse import unquote

from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.held import Held, built, id_of

# No limit on the id's length: Epic's run to 130 characters.
_LITERAL = re.compile(r"(?:(https?://.+)/)?([A-Z][A-Za-z]+/[^/?#\s]+)(?:/_history/[^/]+)?")
_CONDITIONAL = re.compile(r"([A-Z][A-Za-z]+)\?identifier=(?:([^|]*)\|)?(.+)")
_TENANT = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")
_UUID = "urn:uuid:"


class Records:
    """Everything read from one source. `base` is its URL, where it is a server."""

    def __init__(self, base: str | None = None) -> None:
        self.base = base
        self.disputed: set[str] = set()  # held in two versions, and neither is clearly the newer
        self.rivals: list[Resource] = []  # the versions of those that are not kept
        self.servers: set[str] = set()  # that a file's full URLs name
        self._by_type: dict[str, dict[str, Held]] = defaultdict(dict)
        self._unopened: dict[str, list[Callable[[], Iterable[Held]]]] = defaultdict(list)
        self._by_url: dict[str, str] = {}
        self._on_server: dict[tuple[str, str], str] = {}
        self._server: dict[str, str] = {}
        self._by_identifier: dict[str, dict[tuple[str, str], set[str]]] = {}
        self._listed: Callable[[str], Iterable[Resource]] | None = None

    def add(self, entries: Iterable[tuple[str | None, Resource]]) -> None:
        """Take each resource with its entry's full URL, if it has one."""
        for url, resource in entries:
            self._keep(resource["resourceType"], [resource])
            if url:
                self.give_urls({url: reference_to(resource)})
        self._by_identifier.clear()

    def add_later(self, resource_type: str, load: Callable[[], Iterable[Held]]) -> None:
        """Most of a chart is of types that no policy asks for, so `load` may never be called."""
        self._unopened[resource_type].append(load)

    def give_urls(self, references: dict[str, str]) -> None:
        """By full URL."""
        self._by_url |= references
        for url in () if self.base else references:
            if url[0] == "h" and (match := _LITERAL.fullmatch(url)) and match[1]:
                self.servers.add(server := _server_at(match[1]))
                self._on_server[server, match[2]] = references[url]
                self._server[references[url]] = server

    def listing(self, listed: Callable[[str], Iterable[Resource]]) -> "Records":
        """These records, of which `of_type` gives only some. References still reach them all."""
        part = copy(self)
        part._listed = listed
        return part

    def held(self, resource_type: str) -> Iterable[Held]:
        return self._listed(resource_type) if self._listed else self._all(resource_type).values()

    def of_type(self, resource_type: str) -> Iterator[Resource]:
        return map(built, self.held(resource_type))

    def get(self, reference: str) -> Resource | None:
        kind, _, id_ = reference.partition("/")
        held = self._all(kind).get(id_)
        return None if held is None else built(held)

    def resolve(self, link: Field, expected: str) -> Field | None:
        """What a Reference points at, if it is at hand and of the expected type."""
        target = link.get("reference").text
        if target.startswith("#"):
            contained = Field.root(link.resource).each("contained")
            found = next((c for c in contained if c.get("id").text == target[1:]), None)
        else:
            resource = self.get(self.target(link, expected) or "")
            found = Field.root(resource) if resource else None
        return found if found and found.get("resourceType").text == expected else None

    def target(self, link: Field, expected: str) -> str | None:
        """`Type/id` for a Reference into this source, whether or not the target is at hand."""
        if not (text := link.get("reference").text):
            system, value = (link.get("identifier", name).text for name in ("system", "value"))
            return self._identified(expected, system, value) if value else None
        if text.startswith(_UUID) and text not in self._by_url:
            # A Bundle that was flattened into lines has lost its full URLs, and kept its ids.
            reference = f"{expected}/{text.removeprefix(_UUID)}"
            return reference if self.get(reference) else None
        server = self._server.get(reference_to(link.resource)) if self._server else None
        return self.locate(text, server)

    def locate(self, text: str, server: str | None = None) -> str | None:
        """Ids are unique only within one server. A relative reference stays on `server`."""
        if known := self._by_url.get(text):
            return known
        if "?" in text and (match := _CONDITIONAL.fullmatch(unquote(text))):
            return self._identified(match[1], match[2] or "", match[3])
        if not (match := _LITERAL.fullmatch(text)):
            return None
        base, reference = match.groups()
        if self.base:
            return reference if base in (None, self.base) else None
        # A file that gives no base of its own cannot contradict this one.
        if not self.servers or not (server := _server_at(base) if base else server):
            return reference
        if known := self._on_server.get((server, reference)):
            return known
        return reference if server in self.servers and reference not in self._server else None

    def _all(self, resource_type: str) -> dict[str, Held]:
        if resource_type in self._unopened:
            self._keep(resource_type, [r for load in self._unopened[resource_type] for r in load()])
            del self._unopened[resource_type]  # last: a type that fails to load never looks empty
        return self._by_type[resource_type]

    def _keep(self, resource_type: str, records: Iterable[Held]) -> None:
        of_type = self._by_type[resource_type]
        for record in records:
            held = of_type.setdefault(id_of(record), record)
            if held is not record and built(held) != built(record):
                of_type[id_of(record)] = self._newer(built(held), built(record))

    def _identified(self, resource_type: str, system: str, value: str) -> str | None:
        if resource_type not in self._by_identifier:
            index = defaultdict(set)
            for resource in map(built, self._all(resource_type).values()):
                for key in _identifiers(resource):
                    index[key].add(reference_to(resource))
            self._by_identifier[resource_type] = index
        matches = self._by_identifier[resource_type].get((system, value), set())
        return next(iter(matches)) if len(matches) == 1 else None

    def _newer(self, held: Resource, other: Resource) -> Resource:
        first, second = (Field.root(resource).get("meta") for resource in (held, other))
        versions = [meta.get("versionId").text for meta in (first, second)]
        if all(v.isdecimal() and len(v) < 30 for v in versions) and versions[0] != versions[1]:
            return held if int(versions[0]) > int(versions[1]) else other
        early, late = (span_of(meta.get("lastUpdated")) for meta in (first, second))
        if early and late and (early.precedes(late) or late.precedes(early)):
            return other if early.precedes(late) else held
        self.disputed.add(reference_to(held))
        self.rivals.append(other)
        return held


def names_of(resource: Resource) -> set[str]:
    """Every name that `name_in` can give for a Reference to this resource."""
    return {resource["id"], *("|".join(key) for key in _identifiers(resource))}


def name_in(link: Field) -> str:
    """What a Reference calls its target: enough to find candidates, not to settle which it is."""
    if text := link.get("reference").text:
        return name_at(text)
    system, value = (link.get("identifier", name).text for name in ("system", "value"))
    return value and f"{system}|{value}"


def name_at(url: str) -> str:
    if "?" in url and (match := _CONDITIONAL.fullmatch(unquote(url))):
        return f"{match[2] or ''}|{match[3]}"
    return url.partition("/_history/")[0].rpartition("/")[2].rpartition(":")[2]


def server_and_name(url: str) -> str:
    """The same for all full URLs of one resource."""
    match = _LITERAL.fullmatch(url)
    return f"{_server_at(match[1])}/{match[2]}" if match and match[1] else url


def _identifiers(resource: Resource) -> list[tuple[str, str]]:
    return [
        (identifier.get("system").text, identifier.get("value").text)
        for identifier in Field.root(resource).each("identifier")
    ]


@lru_cache(maxsize=64)
def _server_at(base: str) -> str:
    """Oracle Health serves one tenant from several hosts, under the tenant's UUID."""
    return match[0] if (match := _TENANT.search(base)) else base
