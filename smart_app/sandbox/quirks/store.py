"""Any store, seen through some quirks. The gateway stands before it as before any other."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from werkzeug.exceptions import NotFound

from smart_app.core.chart.fields import reference_to
from smart_app.sandbox.quirks import Quirks, shapes
from smart_app.sandbox.quirks.labs import lab_order, lab_orders
from smart_app.sandbox.resources import Resource, decode, encode
from smart_app.sandbox.search import Search, Token
from smart_app.sandbox.stores import Page, Store

SMALL_PAGE = 10

# In this order: an id is lengthened once it has been made.
_RESHAPINGS = {
    "no-versions": shapes.drop_version,
    "local-order-codes": shapes.code_locally,
    "oid-systems": shapes.name_systems_by_oid,
    "binary-notes": shapes.move_content_out,
    "long-ids": shapes.lengthen_ids,
}


class QuirkyStore:
    def __init__(self, store: Store, quirks: Quirks, base: str, known: Iterable[Resource]) -> None:
        """`known` gives the drugs that a citation saved before a restart may ask for."""
        self._store = store
        self._quirks = quirks
        self._base = base
        self._drugs = {reference_to(drug): drug for drug in map(shapes.drug_of, known) if drug}

    def software(self) -> dict[str, str]:
        return self._store.software()

    def read(self, reference: str) -> Resource:
        own = shapes.shortened(reference) if "long-ids" in self._quirks else reference
        if not (resource := own and self._find(own)):
            raise NotFound("There is no such resource.")
        return self._reshaped(resource)

    def search(self, search: Search, *, fresh: bool) -> Page:
        filters = tuple((name, self._as_stored(name, wanted)) for name, wanted in search.filters)
        search = replace(search, filters=filters)
        page = self._store.search(search, fresh=fresh)
        is_for_orders = search.resource_type == "ServiceRequest"
        if "lab-orders" in self._quirks and is_for_orders and search.patient:
            labs = list(filter(search.matches, lab_orders(search.patient)))
            page = replace(page, matches=labs + page.matches, total=None)
        return self._served(page)

    def create(self, resource: Resource) -> Resource:
        resource = decode(encode(resource))
        if "no-identifiers" in self._quirks:
            resource.pop("identifier", None)
        if "long-ids" in self._quirks:
            for link in resource.get("target", []):
                link["reference"] = shapes.shortened(link["reference"])
        return self._reshaped(self._store.create(resource))

    def _find(self, reference: str) -> Resource | None:
        if "binary-notes" in self._quirks and (moved := shapes.moved_from(reference)):
            note, number = moved
            return shapes.binary_of(self._store.read(note), number, reference.partition("/")[2])
        if "lab-orders" in self._quirks and (order := lab_order(reference)):
            return order
        return self._drugs.get(reference) or self._store.read(reference)

    def _as_stored(self, name: str, wanted: str) -> str:
        if name == "_id" and "long-ids" in self._quirks:
            return ",".join(id_.rpartition(".")[0] or id_ for id_ in wanted.split(","))
        if name == "target" and "long-ids" in self._quirks:
            return shapes.shortened(wanted) or wanted
        for address, oid in shapes.OIDS.items():
            wanted = wanted.replace(f"{oid}|", f"{address}|")
        return wanted

    def _served(self, page: Page) -> Page:
        matches, total, rest = page.matches, page.total, page.fetch_next
        if "withheld-results" in self._quirks:
            matches = [r for r in matches if not Token("category").matches(r, "survey")]
        if "small-pages" in self._quirks:
            matches, later = matches[:SMALL_PAGE], matches[SMALL_PAGE:]
            total = len(matches)
            if later:
                rest = partial(replace, page, matches=later)
        return Page(
            [self._reshaped(resource) for resource in matches],
            [self._reshaped(resource) for resource in page.included],
            total,
            (lambda: self._served(rest())) if rest else None,
        )

    def _reshaped(self, stored: Resource) -> Resource:
        resource = decode(encode(stored))  # a copy: the store may have handed over its own
        moves_drugs = self._quirks & {"separate-drugs", "contained-drugs"}
        if moves_drugs and (drug := shapes.drug_of(resource)):
            self._drugs[reference_to(drug)] = decode(encode(drug))
            shapes.refer_to_drug(resource, drug, contained="contained-drugs" in self._quirks)
        for quirk, reshape in _RESHAPINGS.items():
            if quirk in self._quirks:
                reshape(resource)
        if "absolute-links" in self._quirks:
            shapes.link_absolutely(resource, self._base)
        return resource
