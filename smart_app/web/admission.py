"""The guard before every page of a launch.

The launch's id is in every address, and means nothing without its cookie.
"""

import hmac
from typing import Any

from flask import Blueprint, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from smart_app.adapters.attachments.reading import MAX_BYTES
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.desk.launches import Launches, Pass
from smart_app.web import (
    acts,
    cases,
    codes,
    cookies,
    eligibility,
    hold_or_send,
    intake,
    ledger,
    model,
    notes,
    packets,
    picks,
    policies,
    searches,
    tracking,
    worklist,
)
from smart_app.web.display import wording

_FORM_BYTES = 512 * 1024  # room for a long pasted note
_PARTS = (
    cases,
    policies,
    acts,
    notes,
    worklist,
    tracking,
    eligibility,
    picks,
    packets,
    hold_or_send,
    ledger,
    searches,
    codes,
    model,
    intake,
)


def routes(clinic: Clinic, launches: Launches) -> Blueprint:
    blueprint = Blueprint("cases", __name__, url_prefix="/l/<launch_id>")

    @blueprint.url_value_preprocessor
    def take_launch_id(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.ticket = Pass((values or {}).pop("launch_id"), cookies.recall("launch"))

    @blueprint.url_defaults
    def keep_launch_id(endpoint: str, values: dict[str, Any]) -> None:
        if "launch_id" not in values:
            values["launch_id"] = g.ticket.id

    @blueprint.before_request
    def admit() -> None:
        g.launch = launches.get(g.ticket)
        g.clinic, g.ehr = clinic, clinic.ehrs[g.launch.user.ehr]
        g.desk = clinic.desk(g.launch.user)
        g.source = launches.source(g.ticket, g.launch)
        request.max_content_length = _FORM_BYTES
        if request.endpoint in wording.UPLOADS:
            request.max_content_length += MAX_BYTES
            if (request.content_length or 0) > request.max_content_length:
                raise ChartproofError("too_large", wording.UPLOADS[request.endpoint])
        if request.method == "POST":
            sent = request.form.get("csrf_token", "").encode()
            if not hmac.compare_digest(sent, g.launch.csrf_token.encode()):
                raise ChartproofError("stale_form", "That form did not come from this launch.")

    @blueprint.post("/sign-out")
    def sign_out() -> ResponseReturnValue:
        launches.end(g.ticket)
        response = redirect(url_for("launch.front"), 303)
        cookies.forget(response, "launch", url_for(".orders"))
        return response

    for part in _PARTS:
        part.add_routes(blueprint)
    return blueprint
