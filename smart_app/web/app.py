"""The Flask app: its routes, its headers, and errors turned into HTTP."""

import logging
import time
from http import HTTPMethod

from flask import Flask, Response, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException
from werkzeug.local import LocalProxy

from smart_app.adapters.clock import now
from smart_app.adapters.documents import MAX_JSON_BYTES, pretty
from smart_app.adapters.logs import log, log_crash
from smart_app.core.chart.dates import day_in_words, parse_span
from smart_app.core.eligibility.estimate import dollars, percent
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.plain_words import describe
from smart_app.core.prose import counted
from smart_app.desk.clinic import Clinic
from smart_app.web import admission, api, health, launch
from smart_app.web.display import passages, wording
from smart_app.web.display.reads import what_was_read, worst_first
from smart_app.web.forms import field_value

_STATUSES = {
    "unknown_issuer": 400,
    "stale_launch": 400,
    "cookies_blocked": 400,
    "login_failed": 400,
    "relaunch": 401,
    "not_authorized": 401,
    "no_key": 401,
    "not_staff": 403,
    "not_by_proxy": 403,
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
        words=wording,
        library=LocalProxy(lambda: clinic.library),
        passages=passages,
        now=now,
        field_value=field_value,
    )
    app.jinja_env.filters.update(
        counted=counted,
        day=day_in_words,
        describe=describe,
        dollars=dollars,
        moment=wording.moment,
        percent=percent,
        pretty=pretty,
        span=parse_span,
        what_was_read=what_was_read,
        worst_first=worst_first,
    )

    launches = clinic.launches()
    app.register_blueprint(launch.routes(launches, clinic.public_url))
    app.register_blueprint(admission.routes(clinic, launches))
    app.register_blueprint(api.routes(clinic))
    app.register_blueprint(health.routes(clinic))
    app.register_error_handler(Exception, _explain)
    app.before_request(_start_timing)
    app.after_request(_log_request)

    @app.after_request
    def protect(response: Response) -> Response:
        ehrs = [clinic.ehrs[g.launch.user.ehr]] if "launch" in g else clinic.ehrs.values()
        framers = " ".join(origin for ehr in ehrs for origin in ehr.frame_ancestors) or "'none'"
        response.headers["Content-Security-Policy"] = (
            "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
            f"frame-ancestors {framers}"
        )
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
        if request.is_secure:
            response.headers["Strict-Transport-Security"] = "max-age=31536000"
        if request.endpoint != "static":
            response.headers["Cache-Control"] = "no-store"
        return response

    return app


def _start_timing() -> None:
    g.started = time.monotonic()


def _log_request(response: Response) -> Response:
    """The route's pattern: an address holds a launch's id, and a query what someone typed."""
    rule, is_routine = request.url_rule, request.blueprint == "health" and "error_code" not in g
    log(
        "request",
        logging.DEBUG if is_routine else logging.INFO,
        method=request.method if request.method in list(HTTPMethod) else None,  # or any word
        route=rule.rule if rule else None,
        status=response.status_code,
        error=g.get("error_code"),
        ms=round(1000 * (time.monotonic() - g.started)),
    )
    return response


def _explain(error: Exception) -> ResponseReturnValue:
    if isinstance(error, ChartproofError):
        status = _STATUSES.get(error.code, 422)
    elif isinstance(error, HTTPException):
        status = error.code or 500
        error = ChartproofError(error.name.lower().replace(" ", "_"), error.description or "")
    else:
        log_crash(error)
        status, error = 500, ChartproofError("internal_error", "Chartproof failed. See its log.")
    g.error_code = error.code
    if request.path.startswith(("/api/", "/health/")):
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return error.as_json(), status, challenge
    return render_template("error.html", error=error), status
