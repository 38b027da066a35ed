"""The two writes that the sandbox takes: a document, and a Provenance for one."""

from urllib.parse import parse_qsl

import msgspec
from flask import Request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest, UnsupportedMediaType

from smart_app.sandbox.resources import FHIR_JSON, Resource, decode
from smart_app.sandbox.search import Search, parse_search

MAX_BYTES = 16 * 2**20

# For each type, the one parameter by which a conditional create may know an earlier copy.
CREATABLE = {"DocumentReference": "identifier", "Provenance": "target"}


def sent_resource(request: Request, resource_type: str) -> Resource:
    """Valid, of that type, and without what only the server may set."""
    from fhir.resources.R4B import get_fhir_model_class  # slow, and most runs never write

    if request.mimetype != FHIR_JSON:
        raise UnsupportedMediaType(f"Send {FHIR_JSON}.")
    request.max_content_length = MAX_BYTES
    try:
        resource = decode(request.data)
        get_fhir_model_class(resource_type).model_validate(decode(request.data))
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise BadRequest(f"This is not a valid {resource_type}.") from None
    if resource.get("resourceType") != resource_type or "contained" in resource:
        raise BadRequest(f"Send one {resource_type}, with no other resource inside it.")
    return {name: value for name, value in resource.items() if name not in ("id", "meta")}


def condition(request: Request, resource_type: str) -> Search | None:
    """https://hl7.org/fhir/R4/http.html#ccreate"""
    if "If-None-Exist" not in request.headers:
        return None
    query = MultiDict(parse_qsl(request.headers["If-None-Exist"]))
    if CREATABLE[resource_type] not in query:
        raise BadRequest(f"If-None-Exist must give `{CREATABLE[resource_type]}`.")
    return parse_search(resource_type, query)
