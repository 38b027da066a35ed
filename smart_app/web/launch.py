"""The way in: the front page, the launch, the return from the EHR's login, and our public keys."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from smart_app.adapters.ehr.signing import PUBLISHED_AT
from smart_app.core.errors import ChartproofError
from smart_app.desk.launches import ATTEMPT_SECONDS, Launches, Pass
from smart_app.web import cookies


def routes(launches: Launches, public_url: str) -> Blueprint:
    blueprint = Blueprint("launch", __name__)

    @blueprint.get("/")
    def front() -> str:
        return render_template("front.html", ehrs=launches.ehrs.values(), public_url=public_url)

    @blueprint.get(PUBLISHED_AT)
    def public_keys() -> ResponseReturnValue:
        return launches.keys.published()

    @blueprint.get("/launch")
    def begin() -> ResponseReturnValue:
        issuer, launch = request.args.get("iss", ""), request.args.get("launch")
        url, ticket = launches.begin(issuer, launch, f"{public_url}/callback")
        response = redirect(url)
        cookies.remember(response, _cookie(ticket.id), ticket.secret, "/callback", ATTEMPT_SECONDS)
        return response

    @blueprint.get("/callback")
    def finish() -> ResponseReturnValue:
        state = request.args.get("state", "")
        if not (secret := cookies.recall(_cookie(state))):
            raise ChartproofError(
                "cookies_blocked",
                "This browser holds no record of starting this launch. Either it was already used, "
                "or cookies are blocked here: allow them, or have the EHR open a new window.",
            )
        ticket = launches.finish(Pass(state, secret), request.args.to_dict())
        home = url_for("cases.orders", launch_id=ticket.id)
        response = redirect(home)
        cookies.forget(response, _cookie(state), "/callback")
        cookies.remember(response, "launch", ticket.secret, home, None)
        return response

    return blueprint


def _cookie(state: str) -> str:
    return f"attempt-{state[:12]}"
