"""The sandbox EHR, put together: its pages, authorization server and FHIR gateway, and a payer."""

from collections.abc import Sequence

from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from smart_app.sandbox.authorization import authorization
from smart_app.sandbox.clients import Client
from smart_app.sandbox.gateway import Gateway, operation_outcome
from smart_app.sandbox.oauth import SmartServer
from smart_app.sandbox.pages import pages
from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.payer.answering import simulated_payer
from smart_app.sandbox.quirks import QUIRKS, Quirks
from smart_app.sandbox.quirks.manners import SHORT_TOKEN_SECONDS, misbehave
from smart_app.sandbox.quirks.store import QuirkyStore
from smart_app.sandbox.stores import Store
from smart_app.sandbox.users import ROLES


def create_sandbox(
    base_url: str,
    app_url: str,
    store: Store,
    patients: Sequence[DemoPatient],
    *,
    token_seconds: int = 3600,
    quirks: Quirks = frozenset(),
) -> Flask:
    """It sets no cookie: browsers ignore the port, so the app on the same host would get it."""
    client = Client("chartproof", f"{app_url}/launch", f"{app_url}/callback")
    if "short-tokens" in quirks:
        token_seconds = min(token_seconds, SHORT_TOKEN_SECONDS)
    server = SmartServer(base_url, client, token_seconds)
    by_id = {patient.id: patient for patient in patients}
    if quirks:
        known = (resource for patient in patients for resource in patient.resources)
        store = QuirkyStore(store, quirks, server.fhir_base, known)

    app = Flask(__name__)
    app.jinja_env.globals["roles"] = ROLES
    app.jinja_env.globals["quirks"] = {name: QUIRKS[name] for name in QUIRKS if name in quirks}
    app.register_blueprint(pages(server, store, by_id))
    app.register_blueprint(authorization(server, by_id))
    app.register_blueprint(Gateway(server, store).routes())
    app.register_blueprint(simulated_payer(patients))
    app.register_error_handler(HTTPException, _explain)
    app.after_request(_protect)
    misbehave(app, quirks, base_url)
    return app


def _explain(error: HTTPException) -> ResponseReturnValue:
    if request.path.split("/")[1] == "fhir":
        return operation_outcome(error)
    return render_template("error.html", error=error), error.code or 500


def _protect(reply: Response) -> Response:
    reply.headers["Cache-Control"] = "no-store"
    reply.headers["X-Content-Type-Options"] = "nosniff"
    reply.headers["Content-Security-Policy"] = "script-src 'none'; object-src 'none'"
    return reply
