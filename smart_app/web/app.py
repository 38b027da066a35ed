"""The Flask app: its routes, its headers, and errors turned into HTTP."""

import logging
import traceback
from datetime import UTC, datetime

from flask import Flask, Response, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.local import LocalProxy

from smart_app.adapters.documents import MAX_JSON_BYTES, pretty
from smart_app.core.chart.dates import day_in_words, parse_span
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.plain_words import describe
from smart_app.desk.clinic import Clinic
from smart_app.desk.tracking import now
from smart_app.web import api, cases, launch, passages, wording
from smart_app.web.reads import what_was_read, worst_first

_STATUSES = {
    "unknown_issuer": 400,
    "stale_launch": 400,
    "cookies_blocked": 400,
    "login_failed": 400,
    "relaunch": 401,
    "not_authorized": 401,
    "no_key": 401,
    "not_staff": 403,
    "stale_form": 403,
    "other_patient": 403,
    "case_not_found": 404,
    "note_not_found": 404,
    "act_not_found": 404,
    "discovery_failed": 502,
    "could_not_read": 502,
    "database_failed": 503,
}


def create_app(clinic: Clinic) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_JSON_BYTES
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        words=wording, library=LocalProxy(lambda: clinic.library), passages=passages, now=now
    )
    app.jinja_env.filters.update(what_was_read=what_was_read, worst_first=worst_first)
    app.jinja_env.filters.update(
        day=day_in_words, span=parse_span, moment=_moment, pretty=pretty, describe=describe
    )

    launches = clinic.launches()
    app.register_blueprint(launch.routes(launches, clinic.public_url))
    app.register_blueprint(cases.routes(clinic, launches))
    app.register_blueprint(api.routes(clinic))
    app.register_error_handler(Exception, _explain)

    @app.after_request
    def protect(response: Response) -> Response:
        ehrs = [clinic.ehrs[g.launch.user.ehr]] if "launch" in g else clinic.ehrs.values()
        framers = " ".join(origin for ehr in ehrs for origin in ehr.frame_ancestors) or "'none'"
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors {framers}"
        )
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        if request.endpoint != "static":
            response.headers["Cache-Control"] = "no-store"
        return response

    return app


def _explain(error: Exception) -> ResponseReturnValue:
    if isinstance(error, ChartproofError):
        status = _STATUSES.get(error.code, 422)
    elif isinstance(error, HTTPException):
        status = error.code or 500
        error = ChartproofError(error.name.lower().replace(" ", "_"), error.description or "")
    else:
        # Where it happened, but not its message, which may quote the chart.
        frames = "".join(traceback.format_tb(error.__traceback__))
        logging.getLogger(__name__).error("%s\n%s", type(error).__name__, frames)
        status, error = 500, ChartproofError("internal_error", "Chartproof failed. See its log.")
    if request.path.startswith("/api/"):
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return error.as_json(), status, challenge
    return render_template("error.html", error=error), status


def _moment(at: float | datetime) -> str:
    moment = (at if isinstance(at, datetime) else datetime.fromtimestamp(at, UTC)).astimezone()
    return f"{day_in_words(moment.date())}, {moment:%H:%M %Z}"
