"""An index of resources, and the one resolver of references."""

import re
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import unquote

from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field, Resource, reference_to

# No limit on the id's length: Epic's run to 130 characters.
_LITERAL = re.compile(r"(?:(https?://.+)/)?([A-Z][A-Za-z]+/[^/?#\s]+)(?:/_history/[^/]+)?")
_CONDITIONAL = re.compile(r"([A-Z][A-Za-z]+)\?identifier=(?:([^|]*)\|)?(.+)")


class Records:
    """Everything read from one source. `base` is its URL, where it is a server."""

    def __init__(self, base: str | None = None) -> None:
        self.base = base
        self.disputed: set[str] = set()  # held in two versions, and neither is clearly the newer
        self._by_type: dict[str, dict[str, Resource]] = defaultdict(dict)
        self._by_url: dict[str, tuple[str, str]] = {}
        self._by_identifier: dict[str, dict[tuple[str, str], set[str]]] = {}

    def add(self, entries: Iterable[tuple[str | None, Resource]]) -> None:
        """Take each resource with its entry's full URL, if it has one."""
        for url, resource in entries:
            kind, id_ = resource["resourceType"], resource["id"]
            held = self._by_type[kind].setdefault(id_, resource)
            if held is not resource and held != resource:
                self._by_type[kind][id_] = self._newer(held, resource)
            if url:
                self._by_url[url] = (kind, id_)
        self._by_identifier.clear()

    def of_type(self, resource_type: str) -> Iterable[Resource]:
        return self._by_type[resource_type].values()

    def get(self, reference: str) -> Resource | None:
        kind, _, id_ = reference.partition("/")
        return self._by_type[kind].get(id_)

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
        if text := link.get("reference").text:
            return self.locate(text)
        system, value = (link.get("identifier", name).text for name in ("system", "value"))
        return self._identified(expected, system, value) if value else None

    def locate(self, text: str) -> str | None:
        if known := self._by_url.get(text):
            return "/".join(known)
        if match := _CONDITIONAL.fullmatch(unquote(text)):
            return self._identified(match[1], match[2] or "", match[3])
        if match := _LITERAL.fullmatch(text):
            return match[2] if not match[1] or self._is_ours(match[1], match[2]) else None
        return None

    def _is_ours(self, base: str, reference: str) -> bool:
        """Ids are unique only within one base URL."""
        if self.base:
            return base == self.base
        if f"{base}/{reference}" in self._by_url:
            return True
        # A file that gives no base of its own cannot contradict this one.
        return not any(url.startswith("http") for url in self._by_url)

    def _identified(self, resource_type: str, system: str, value: str) -> str | None:
        if resource_type not in self._by_identifier:
            index = self._by_identifier[resource_type] = defaultdict(set)
            for resource in self.of_type(resource_type):
                for identifier in Field.root(resource).each("identifier"):
                    key = (identifier.get("system").text, identifier.get("value").text)
                    index[key].add(reference_to(resource))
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
        return held
