"""What a file holds, sorted by type without building any resource."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from typing import Any, TypedDict

import msgspec
from msgspec import Raw, Struct

from smart_app.adapters.bundles import SOME_WITHHELD, BundleContents, is_redacted
from smart_app.adapters.documents import decode, parse_json
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.records import name_at
from smart_app.core.errors import ChartproofError

EVERY_TYPE = ""

_Scalar = str | float | bool | None
_NOTHING = Raw()
_USUAL_START = re.compile(rb'\{\s*"resourceType"\s*:\s*"(\w+)"\s*,\s*"id"\s*:\s*"([\w.-]+)"')


class Entry(Struct, gc=False):
    kind: str
    id: str
    url: str
    json: Raw
    _resource: Resource | None = None

    def resource(self) -> Resource:
        if self._resource is None:
            self._resource = _built(self.json)
        if self._resource["resourceType"] != self.kind:
            raise ChartproofError("not_json", "A resource in the file gives its type twice.")
        self._resource["id"] = self.id
        return self._resource

    def code(self) -> bytes:
        return bytes(_built(self.json, _read_code).code)

    def glance(self, fields: tuple[str, ...]) -> Resource:
        part: Resource = self._resource or _built(self.json, _reader_of(fields))
        return part

    def is_among(self, addresses: set[str]) -> bool:
        reference = f"{self.kind}/{self.id}"
        if reference in addresses or self.url.partition("/_history/")[0] in addresses:
            return True
        return not self.url and any(address.endswith(f"/{reference}") for address in addresses)


class _Head(Struct, gc=False):
    kind: Any = msgspec.field(name="resourceType", default=None)
    id: Any = None


class _Coded(Struct, gc=False):
    code: Raw = Raw(b"null")


class _Request(Struct, gc=False):
    method: Any = None
    url: Any = None


class _Item(Struct, gc=False):
    resource: Raw = _NOTHING
    url: Any = msgspec.field(name="fullUrl", default=None)
    request: _Request | list[Any] | _Scalar = None
    response: Any = None


class Bundle(Struct, gc=False):
    kind: Any = msgspec.field(name="resourceType", default=None)
    type: Any = None
    total: Any = None
    link: Any = None
    meta: Any = None
    entry: list[_Item | list[Any] | _Scalar] | dict[str, Any] | _Scalar = None


_read_head = msgspec.json.Decoder(_Head | list[Any] | _Scalar).decode
_read_code = msgspec.json.Decoder(_Coded).decode
read_bundle = msgspec.json.Decoder(Bundle | list[Any] | _Scalar).decode


@dataclass
class Holdings:
    entries: list[Entry] = field(default_factory=list)
    deleted: set[str] = field(default_factory=set)  # references and full URLs
    flaws: dict[str, str] = field(default_factory=dict)  # by type: why some of it may be missing
    is_excerpt: bool = False  # of a source with other patients in it
    _unnamed: int = 0

    def take_bundle(self, bundle: Bundle) -> None:
        listed = bundle.entry if isinstance(bundle.entry, list) else [None] * bool(bundle.entry)
        items = [item for item in listed if isinstance(item, _Item)]
        if len(items) < len(listed):
            self.flaws[EVERY_TYPE] = "It holds an entry that is not a Bundle entry."
        head = Field({}, "", {"link": bundle.link, "meta": bundle.meta})
        if is_redacted(head):
            self.flaws[EVERY_TYPE] = SOME_WITHHELD
        links = head.each("link", "relation")
        total = bundle.total if bundle.type == "searchset" and type(bundle.total) is int else 0
        if total > len(items) or any(link.text in ("next", "previous", "prev") for link in links):
            self.flaws[EVERY_TYPE] = "It is one page of several."
        is_history = bundle.type == "history"
        for item in _newest(items) if is_history else items:
            self._take_item(item, is_history)

    def _take_item(self, item: _Item, is_history: bool) -> None:
        method = item.request.method if isinstance(item.request, _Request) else None
        if method == "DELETE":
            self._take_deletion(item)
        elif method == "PATCH" and not is_history:
            self.flaws[EVERY_TYPE] = "It holds a PATCH, which only a server can apply."
        elif item.response and _response(item, "status").startswith(("4", "5")):
            self.flaws[EVERY_TYPE] = "The server refused one of its requests."
        elif item.resource:
            url = item.url if isinstance(item.url, str) else ""
            # Its JSON was checked with the Bundle's, so it need not be gone through again.
            if start := _USUAL_START.match(item.resource):
                self._take(start[1].decode(), start[2].decode(), item.resource, url)
            elif not self.take(item.resource, url, _address(item) if method == "PUT" else url):
                self.flaws[EVERY_TYPE] = "It holds an entry that is not a FHIR resource."

    def _take_deletion(self, item: _Item) -> None:
        kind, condition, _ = str(getattr(item.request, "url", "")).partition("?")
        if (item.resource or not condition) and (address := _address(item)):
            self.deleted.add(address)
        else:
            kind = kind.rpartition("/")[2] if condition else EVERY_TYPE
            self.flaws[kind] = "It holds a DELETE that names no one record."

    def take(self, json: Raw, url: str = "", address: str = "") -> bool:
        """False for what is no FHIR resource."""
        head = _read_head(json)
        if not isinstance(head, _Head) or not isinstance(head.kind, str):
            return False
        id_ = self._id_at(address) if head.id in (None, "") else str(head.id)
        self._take(head.kind, id_, json, url)
        return True

    def _take(self, kind: str, id_: str, json: Raw, url: str) -> None:
        if kind == "Bundle":
            self.take_bundle(read_bundle(json))
        elif kind == "OperationOutcome":
            (contents := BundleContents()).take(_built(json))
            self.flaws |= {EVERY_TYPE: contents.flaw} if contents.flaw else {}
        else:
            self.entries.append(Entry(kind, id_, url, json))

    def _id_at(self, address: str) -> str:
        """A transaction's entries need no id, but a citation does."""
        self._unnamed += 1
        return name_at(address) or f"entry-{self._unnamed}"


def kind_of(line: str) -> str | None:
    """The type of the resource that is all of this line."""
    try:
        head = _read_head(line)
    except (ValueError, RecursionError):
        return None
    return head.kind if isinstance(head, _Head) and isinstance(head.kind, str) else None


@cache
def _reader_of(fields: tuple[str, ...]) -> Callable[[Raw], Any]:
    part = TypedDict("part", dict.fromkeys(("resourceType", *fields), Any), total=False)  # type: ignore[misc]
    return msgspec.json.Decoder(part, float_hook=Decimal).decode


def _built(json: Raw, read: Callable[[Raw], Any] = decode) -> Any:
    try:
        return read(json)
    except (ValueError, ArithmeticError, RecursionError):
        return parse_json(bytes(json), "A resource in the file")  # which says what is wrong


def _address(item: _Item) -> str:
    """Of the resource that an entry is about: its full URL, or else `Type/id`."""
    asked = item.request.url if isinstance(item.request, _Request) else None
    asked = asked if isinstance(asked, str) and "/" in asked and "?" not in asked else ""
    full = item.url if isinstance(item.url, str) else ""
    if not asked and not full and item.resource:
        head = _read_head(item.resource)
        return f"{head.kind}/{head.id}" if isinstance(head, _Head) else ""
    address = full if full.startswith("http") else asked.lstrip("/") or full
    return address.partition("/_history/")[0]


def _response(item: _Item, name: str) -> str:
    return Field({}, "", item.response).get(name).text


def _newest(items: list[_Item]) -> list[_Item]:
    """A history lists the newest version first, unless its version numbers say otherwise."""
    versions = defaultdict(list)
    for item in items:
        versions[_address(item)].append(item)
    return [
        max(same, key=_version) if all(map(_version, same)) else same[0]
        for same in versions.values()
    ]


def _version(item: _Item) -> int:
    resource = Field({}, "", _built(item.resource) if item.resource else None)
    text = resource.get("meta", "versionId").text or _response(item, "etag").strip('W/"')
    return int(text) if text.isdecimal() and len(text) < 30 else 0
