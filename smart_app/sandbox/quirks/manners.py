"""Quirks of the conversation: hooks that run before and after the sandbox's own endpoints."""

import re
from threading import BoundedSemaphore
from time import sleep
from urllib.parse import urlsplit

from flask import Flask, Response, g, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import BadRequest, Forbidden, NotFound, TooManyRequests

from smart_app.core.chart.orders import ORDER_TYPES
from smart_app.sandbox.quirks import Quirks
from smart_app.sandbox.resources import FHIR_JSON, Resource, decode, encode

SHORT_TOKEN_SECONDS = 60
AT_ONCE = 4
LARGEST_COUNT = 100

_V2_SCOPE = re.compile(r"/\w+\.[crs]{1,3}\b")
_VENDOR_CODES = "https://chartproof.example/sandbox/outcome-codes"


def misbehave(app: Flask, quirks: Quirks, base_url: str) -> None:
    before = {
        "rate-limit": _RateLimit(app).admit,
        "cross-site-frame": lambda: _move_chart_to(another_site(base_url)),
        "v1-scopes": _refuse_v2_scopes,
        "refused-orders": lambda: _refuse(*ORDER_TYPES),
        "narrow-grant": lambda: _refuse(*ORDER_TYPES),
        "refused-coverage": lambda: _refuse("Coverage"),
        "no-statements": lambda: _lack("MedicationStatement"),
        "no-device-requests": lambda: _lack("DeviceRequest"),
        "required-category": lambda: _require("Observation", ("category", "code"), 400),
        "required-intent": lambda: _require("MedicationRequest", ("intent",), 403),
        "few-parameters": _refuse_parameters,
        "ignored-parameters": _ignore_parameters,
        "raw-binaries": _ignore_accept,
        "plain-creates": _ignore_condition,
    }
    after = {
        "v1-scopes": _advertise_v1_only,
        "narrow-grant": _grant_no_orders,
        "outcome-entries": _remark_on_results,
        "withheld-results": _warn_of_withholding,
    }
    for quirk in filter(quirks.__contains__, before):
        app.before_request(before[quirk])
    for quirk in filter(quirks.__contains__, after):
        app.after_request(after[quirk])


def another_site(url: str) -> str:
    """The same server, under a name that a browser takes for another site."""
    parts = urlsplit(url)
    host = "127.0.0.1" if parts.hostname == "localhost" else "localhost"
    return f"{parts.scheme}://{host}:{parts.port}"


class _RateLimit:
    def __init__(self, app: Flask) -> None:
        self._places = BoundedSemaphore(AT_ONCE)
        app.teardown_request(self._leave)

    def admit(self) -> None:
        if _type_asked():
            g.admitted = self._places.acquire(blocking=False)
            if not g.admitted:
                raise TooManyRequests(f"Send at most {AT_ONCE} requests at once.", retry_after=1)
            sleep(0.02)  # answers from memory are too quick to overlap

    def _leave(self, _error: BaseException | None) -> None:
        if g.pop("admitted", False):
            self._places.release()


def _type_asked() -> str | None:
    return (request.view_args or {}).get("resource_type")


def _is_new_search() -> bool:
    return request.endpoint == "gateway.search" and "_page" not in request.args


def _move_chart_to(site: str) -> ResponseReturnValue | None:
    if request.endpoint == "pages.chart" and request.host_url != f"{site}/":
        return redirect(site + request.full_path)
    return None


def _refuse_v2_scopes() -> ResponseReturnValue | None:
    if not _V2_SCOPE.search(request.values.get("scope", "")):
        return None
    why = "This EHR takes only SMART 1 scopes, such as patient/Observation.read."
    if request.path == "/auth/token":
        return {"error": "invalid_scope", "error_description": why}, 400
    raise BadRequest(why)


def _refuse(*types: str) -> None:
    if _type_asked() in types:
        raise Forbidden("This app is not authorized for these records.")


def _lack(resource_type: str) -> None:
    if _type_asked() == resource_type:
        raise NotFound("This EHR has no such resource type.")


def _require(resource_type: str, one_of: tuple[str, ...], status: int) -> Response | None:
    if _is_new_search() and _type_asked() == resource_type and not request.args.keys() & one_of:
        outcome = _outcome("error", "required", f"This search needs: {' or '.join(one_of)}.")
        return Response(encode(outcome), status, mimetype=FHIR_JSON)
    return None


def _refuse_parameters() -> None:
    if _is_new_search() and request.args.get("_count", 0, type=int) > LARGEST_COUNT:
        raise BadRequest(f"_count is at most {LARGEST_COUNT}.")
    if "code" in request.args and _type_asked() in ("Condition", "Procedure", "MedicationRequest"):
        raise BadRequest("These records cannot be searched by code.")


def _ignore_parameters() -> None:
    if _is_new_search():
        is_for_drugs = _type_asked() == "MedicationRequest"
        ignored = {"date", "status", "_include", *(["code"] if is_for_drugs else [])}
        asked = request.args.items(multi=True)
        request.args = ImmutableMultiDict([pair for pair in asked if pair[0] not in ignored])


def _ignore_accept() -> None:
    if _type_asked() == "Binary":
        request.environ["HTTP_ACCEPT"] = "*/*"


def _ignore_condition() -> None:
    request.environ.pop("HTTP_IF_NONE_EXIST", None)


def _advertise_v1_only(reply: Response) -> Response:
    if request.path.endswith("-configuration") and reply.status_code == 200:
        stated = decode(reply.data)
        stated["capabilities"].remove("permission-v2")
        reply.data = encode(stated)
    return reply


def _grant_no_orders(reply: Response) -> Response:
    if request.path == "/auth/token" and reply.status_code == 200:
        token = decode(reply.data)
        orders = [f"/{kind}." for kind in ORDER_TYPES]
        kept = [s for s in token["scope"].split() if not any(order in s for order in orders)]
        reply.data = encode(token | {"scope": " ".join(kept)})
    return reply


def _remark_on_results(reply: Response) -> Response:
    if request.endpoint == "gateway.search" and reply.status_code == 200:
        if "entry" in decode(reply.data):
            _add_entry(reply, _outcome("information", "informational", "The search was run."))
        else:
            _add_entry(reply, _outcome("warning", "processing", "Nothing was found.", "4101"))
    return reply


def _warn_of_withholding(reply: Response) -> Response:
    is_results = request.endpoint == "gateway.search" and reply.status_code == 200
    if is_results and _type_asked() == "Observation":
        _add_entry(reply, _outcome("warning", "suppressed", "Some kinds are left out.", "59204"))
    return reply


def _add_entry(reply: Response, outcome: Resource) -> None:
    bundle = decode(reply.data)
    bundle.setdefault("entry", []).append({"resource": outcome, "search": {"mode": "outcome"}})
    reply.data = encode(bundle)


def _outcome(severity: str, code: str, text: str, vendor_code: str = "") -> Resource:
    coded = {"coding": [{"system": _VENDOR_CODES, "code": vendor_code}]} if vendor_code else {}
    issue = {"severity": severity, "code": code, "details": coded | {"text": text}}
    return {"resourceType": "OperationOutcome", "issue": [issue]}
