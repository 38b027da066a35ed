"""The FHIR API: token, scope and patient are checked on the way in and on the way out."""

import re
from base64 import b64decode
from collections.abc import Callable
from datetime import UTC, datetime
from threading import Lock
from typing import NamedTuple

from flask import Blueprint, Response, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import (
    BadGateway,
    BadRequest,
    Forbidden,
    Gone,
    HTTPException,
    MethodNotAllowed,
    NotFound,
    PreconditionFailed,
    Unauthorized,
)

from smart_app.core.chart.fields import reference_to
from smart_app.sandbox.confinement import Access
from smart_app.sandbox.oauth import SmartServer
from smart_app.sandbox.resources import FHIR_JSON, Resource, encode, owner, values
from smart_app.sandbox.scopes import Permission
from smart_app.sandbox.search import PARAMETERS, Search, parse_search
from smart_app.sandbox.stores import Page, Store
from smart_app.sandbox.tickets import Tickets
from smart_app.sandbox.writes import CREATABLE, condition, sent_resource

PAGE_SECONDS = 10 * 60

# An id goes into the store's URL, where `..` or `_history` would mean something else.
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9.-]*")
_REFERENCE = re.compile(rf"[A-Z][A-Za-z]+/{_ID.pattern}")
_ISSUE_TYPES = {
    400: "invalid",
    401: "login",
    403: "forbidden",
    404: "not-found",
    405: "not-supported",
    410: "deleted",
    412: "multiple-matches",
    429: "throttled",
}


class _Bookmark(NamedTuple):
    access: Access
    resource_type: str
    fetch: Callable[[], Page]


class Gateway:
    def __init__(self, server: SmartServer, store: Store) -> None:
        self._server = server
        self._store = store
        self._bookmarks = Tickets[_Bookmark](PAGE_SECONDS)
        self._creating = Lock()  # no other write may come between a condition and its create

    def routes(self) -> Blueprint:
        routes = Blueprint("gateway", __name__, url_prefix="/fhir")
        routes.get("/metadata")(self.metadata)
        routes.get("/<resource_type>")(self.search)
        routes.get("/<resource_type>/<resource_id>")(self.read)
        routes.post("/<resource_type>")(self.create)
        return routes

    def metadata(self) -> Response:
        return _reply(_capabilities(self._server, self._store))

    def read(self, resource_type: str, resource_id: str) -> Response:
        access = self._access(Permission(resource_type, "read"))
        if not _ID.fullmatch(resource_id):
            raise NotFound("There is no such resource.")
        if request.args:
            raise BadRequest("A read takes no parameters.")
        resource = self._store.read(f"{resource_type}/{resource_id}")
        if resource_type == "Binary" and access.opens(self._owner_of_binary(resource)):
            return _binary_reply(resource)
        if not self._reaches(access, resource):
            raise Forbidden("This is not in the chart of the token's patient.")
        return _reply(resource)

    def search(self, resource_type: str) -> Response:
        access = self._access(Permission(resource_type, "search"))
        if list(request.args) == ["_page"]:
            page = self._resume(request.args["_page"], access, resource_type)
        else:
            search = parse_search(resource_type, request.args)
            self._check_search(access, search)
            page = self._store.search(search, fresh=bool(request.cache_control.no_cache))
        # Dropping a stray match would pass off a faulty answer as a complete one.
        if not all(
            r["resourceType"] == resource_type and self._reaches(access, r) for r in page.matches
        ):
            raise BadGateway("The store's answer held something that was not asked for.")
        return _reply(self._searchset(page, access, resource_type))

    def create(self, resource_type: str) -> Response:
        if resource_type not in CREATABLE:
            raise MethodNotAllowed(["GET"], f"These can be created: {', '.join(CREATABLE)}.")
        access = self._access(Permission(resource_type, "create"))
        resource, unless = sent_resource(request, resource_type), condition(request, resource_type)
        if not self._reaches(access, resource):
            raise Forbidden("This is not for the chart of the token's patient.")
        if unless:
            self._check_search(access, unless)
        with self._creating:
            held = self._store.search(unless, fresh=True).matches if unless else []
            if len(held) > 1:
                raise PreconditionFailed("More than one resource meets the condition.")
            stored = held[0] if held else self._store.create(resource)
        # With no body: a scope to create is no scope to read.
        location = f"{self._server.fhir_base}/{reference_to(stored)}"
        return Response(b"", 200 if held else 201, {"Location": location}, mimetype=FHIR_JSON)

    def _reaches(self, access: Access, resource: Resource) -> bool:
        if resource["resourceType"] != "Provenance":
            return access.reaches(resource)
        targets = [link.get("reference", "") for link in values(resource, "target")]
        return self._are_its_documents(access, targets)

    def _check_search(self, access: Access, search: Search) -> None:
        if search.resource_type != "Provenance":
            access.check_search(search)
        elif search.patient or not self._are_its_documents(access, [t for _, t in search.filters]):
            raise Forbidden("Name a document of the token's patient, and no more, as `target`.")

    def _are_its_documents(self, access: Access, references: list[str]) -> bool:
        """A Provenance names no patient: it belongs to whoever its targets do."""
        return bool(references) and all(
            reference.startswith("DocumentReference/") and access.opens(self._owner_of(reference))
            for reference in references
        )

    def _access(self, needed: Permission) -> Access:
        sent = request.authorization
        access = self._server.access(sent.token or "") if sent and sent.type == "bearer" else None
        if access is None:
            challenge = WWWAuthenticate("Bearer", {"error": "invalid_token"} if sent else {})
            raise Unauthorized("Send a live bearer token.", www_authenticate=challenge)
        access.require(needed)
        return access

    def _owner_of_binary(self, binary: Resource) -> str | None:
        """A Binary names no patient: it belongs to whoever its security context does."""
        return self._owner_of(binary.get("securityContext", {}).get("reference", ""))

    def _owner_of(self, reference: str) -> str | None:
        if not _REFERENCE.fullmatch(reference):
            return None
        try:
            return owner(self._store.read(reference))
        except (NotFound, Gone, BadRequest):
            return None

    def _resume(self, ticket: str, access: Access, resource_type: str) -> Page:
        bookmark = self._bookmarks.get(ticket)
        if bookmark is None:
            raise Gone("This page has expired. Search again.")
        if (bookmark.access, bookmark.resource_type) != (access, resource_type):
            raise Forbidden("This page belongs to a search with another patient or other scopes.")
        return bookmark.fetch()

    def _searchset(self, page: Page, access: Access, resource_type: str) -> Resource:
        base = self._server.fhir_base
        here = f"{base}/{resource_type}"
        links = [{"relation": "self", "url": f"{here}?{request.query_string.decode('latin-1')}"}]
        if page.fetch_next:
            ticket = self._bookmarks.issue(_Bookmark(access, resource_type, page.fetch_next))
            links.append({"relation": "next", "url": f"{here}?_page={ticket}"})
        # A payor can be another patient, who stays a bare reference.
        found = {"match": page.matches, "include": list(filter(access.may_read, page.included))}
        entries = [
            {"fullUrl": f"{base}/{reference_to(item)}", "resource": item, "search": {"mode": mode}}
            for mode, items in found.items()
            for item in items
        ]
        # FHIR's JSON allows neither a null nor an empty list.
        optional = {"total": page.total, "entry": entries or None}
        bundle = {"resourceType": "Bundle", "type": "searchset", "link": links}
        return bundle | {name: value for name, value in optional.items() if value is not None}


def operation_outcome(error: HTTPException) -> Response:
    code = _ISSUE_TYPES.get(error.code or 500, "exception")
    issue = {"severity": "error", "code": code, "diagnostics": error.description}
    outcome = encode({"resourceType": "OperationOutcome", "issue": [issue]})
    return Response(outcome, error.code, error.get_headers(), mimetype=FHIR_JSON)


def _reply(resource: Resource) -> Response:
    return Response(encode(resource), mimetype=FHIR_JSON)


def _binary_reply(binary: Resource) -> Response:
    """https://hl7.org/fhir/R4/binary.html#rest"""
    if FHIR_JSON in request.headers.get("Accept", ""):
        reply = _reply(binary)
    else:
        content_type = binary.get("contentType", "application/octet-stream")
        reply = Response(b64decode(binary.get("data", "")), content_type=content_type)
    reply.vary.add("Accept")
    return reply


def _capabilities(server: SmartServer, store: Store) -> Resource:
    # Deprecated by SMART 2, but fhirclient looks for the endpoints nowhere else.
    endpoints = {
        "url": "http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris",
        "extension": [
            {"url": name, "valueUri": f"{server.issuer}/auth/{name}"}
            for name in ("authorize", "token")
        ],
    }
    read_only = ("Patient", "Binary")
    offered = {"read": (*read_only, *PARAMETERS), "search-type": PARAMETERS, "create": CREATABLE}
    resources = [
        {"type": name, "interaction": [{"code": code} for code in offered if name in offered[code]]}
        for name in offered["read"]
    ]
    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": datetime.now(UTC).date().isoformat(),
        "kind": "instance",
        "software": store.software(),
        "implementation": {"description": "Chartproof sandbox EHR", "url": server.fhir_base},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [{"mode": "server", "security": {"extension": [endpoints]}, "resource": resources}],
    }
