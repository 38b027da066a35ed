"""The pages of a launch. Its id is in every address, and means nothing without its cookie."""

import hmac
from typing import Any

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.adapters.documents import pretty
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.request import OPTIONS, Request, read_request
from smart_app.desk.cases import QUEUE_PAGE, Desk
from smart_app.desk.clinic import Clinic
from smart_app.desk.launches import Launches, Pass
from smart_app.web import cookies
from smart_app.web.case_page import CasePage

_FORM_BYTES = 64 * 1024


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
        g.desk = clinic.desk(g.launch.user)
        g.source = launches.source(g.ticket, g.launch)
        g.ehr = clinic.ehrs[g.launch.user.ehr]
        request.max_content_length = _FORM_BYTES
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

    blueprint.get("/")(orders)
    blueprint.get("/queue")(queue)
    blueprint.post("/cases")(open_case)
    blueprint.get("/cases/<case_id>")(show_case)
    blueprint.post("/cases/<case_id>")(recheck)
    blueprint.get("/cases/<case_id>/evidence")(evidence)
    blueprint.post("/cases/<case_id>/verify")(verify)
    blueprint.get("/cases/<case_id>/gaps")(gap_sheet)
    blueprint.get("/cases/<case_id>/result.json")(download)
    return blueprint


def orders(problem: ChartproofError | None = None) -> str:
    overview = _desk().overview(g.source, g.launch.patient)
    return render_template("orders.html", overview=overview, problem=problem)


def queue() -> str:
    page = min(max(request.args.get("page", 1, int), 1), 10**6)
    cases, total = _desk().queue(page)
    return render_template(
        "queue.html", cases=cases, total=total, page=page, more=page * QUEUE_PAGE < total
    )


def open_case() -> ResponseReturnValue:
    try:
        asked = replace(_form(), patient=g.launch.patient.removeprefix("Patient/"))
        if not (asked.order or asked.code or asked.policy):
            raise ChartproofError("no_order", "Enter a code, or choose a policy to try.")
        case_id, _ = _desk().open_case(g.source, asked)
    except ChartproofError as problem:
        return orders(problem), 422
    return redirect(url_for(".show_case", case_id=case_id), 303)


def show_case(case_id: str) -> str:
    case = _desk().case(case_id)
    _desk().record(case, "Viewed the case")
    return _page(case)


def recheck(case_id: str) -> ResponseReturnValue:
    case = _desk().case(case_id)
    source = _must_be_live(case)
    try:
        case_id = _desk().recheck(case, source, _edited(case))
    except ChartproofError as problem:
        _desk().record(case, "Could not check again", problem.code)
        if problem.code in ("relaunch", "not_authorized"):  # no edit can mend these
            raise
        return _page(case, problem=problem), 422
    return redirect(url_for(".show_case", case_id=case_id), 303)


def evidence(case_id: str) -> str:
    case = _desk().case(case_id)
    found = _desk().evidence(case, request.args.get("reference", ""), _live(case))
    return _page(case, evidence=found, criterion=request.args.get("criterion"))


def verify(case_id: str) -> str:
    case = _desk().case(case_id)
    return _page(case, verification=_desk().verify(case, _must_be_live(case)))


def gap_sheet(case_id: str) -> str:
    case = _desk().case(case_id)
    _desk().record(case, "Viewed the gap sheet")
    return render_template("gaps.html", page=CasePage(case), result=case.document.result)


def download(case_id: str) -> Response:
    case = _desk().case(case_id)
    _desk().record(case, "Downloaded the result")
    headers = {"Content-Disposition": f"attachment; filename=result-{case.id[:8]}.json"}
    return Response(pretty(case.document.result), mimetype="application/json", headers=headers)


def _desk() -> Desk:
    desk: Desk = g.desk
    return desk


def _live(case: Case) -> LiveChart | None:
    """The launch's token covers the launch's patient only."""
    return g.source if case.document.result.patient == g.launch.patient else None


def _must_be_live(case: Case) -> LiveChart:
    if not (source := _live(case)):
        raise ChartproofError("other_patient", "To read this chart, launch Chartproof from it.")
    return source


def _form() -> Request:
    return read_request({name: request.form.get(name) for name in OPTIONS})


def _edited(case: Case) -> Request:
    """Only what the form holds is changed, so that one person's edit does not undo another's."""
    form, names = _form(), {"date": "date_of_service"}
    edits = {
        names.get(name, name): getattr(form, names.get(name, name))
        for name in ("date", "side", "payer", "coverage", "policy")
        if name in request.form and request.form[name] != request.form.get(f"shown_{name}")
    }
    return replace(case.document.request, **edits)


def _page(case: Case, **shown: Any) -> str:
    return render_template(
        "case.html",
        page=CasePage(case),
        result=case.document.result,
        live=bool(_live(case)),
        trail=_desk().trail(case),
        **shown,
    )
