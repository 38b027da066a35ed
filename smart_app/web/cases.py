"""The pages of a launch. Its id is in every address, and means nothing without its cookie."""

import dataclasses
import hmac
from typing import Any

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.adapters.attachments.reading import MAX_BYTES
from smart_app.adapters.documents import pretty
from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.request import OPTIONS, Request, read_request
from smart_app.desk.clinic import Clinic
from smart_app.desk.launches import Launches, Pass
from smart_app.desk.notes import cited_note
from smart_app.desk.readings import WorseReadingError
from smart_app.web import (
    acts,
    codes,
    cookies,
    eligibility,
    filing,
    intake,
    memory,
    model,
    notes,
    packets,
    picks,
    tracking,
    wording,
    worklist,
)
from smart_app.web.case_page import CasePage
from smart_app.web.launched import case_page, desk, live, must_be_live
from smart_app.web.policies import policies, policy

_FORM_BYTES = 512 * 1024  # room for a long pasted note
_PARTS = (worklist, tracking, eligibility, picks, packets, filing, memory, codes, model, intake)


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

    blueprint.get("/")(orders)
    blueprint.get("/policies")(policies)
    blueprint.get("/policies/<policy_id>")(policy)
    blueprint.post("/cases")(open_case)
    blueprint.get("/cases/<case_id>")(show_case)
    blueprint.post("/cases/<case_id>")(recheck)
    blueprint.get("/cases/<case_id>/evidence")(evidence)
    blueprint.post("/cases/<case_id>/verify")(verify)
    blueprint.get("/cases/<case_id>/gaps")(gap_sheet)
    blueprint.get("/cases/<case_id>/result.json")(download)
    blueprint.post("/cases/<case_id>/acts")(acts.act)
    blueprint.post("/cases/<case_id>/undo")(acts.undo)
    blueprint.post("/cases/<case_id>/attachments")(acts.attach)
    blueprint.get("/cases/<case_id>/notes")(notes.list_notes)
    blueprint.get("/cases/<case_id>/note")(notes.show_note)
    blueprint.get("/cases/<case_id>/page.png")(notes.page_image)
    for part in _PARTS:
        part.add_routes(blueprint)
    return blueprint


def orders(problem: ChartproofError | None = None) -> str:
    overview = desk().overview(g.source, g.launch.patient)
    return render_template("orders.html", overview=overview, problem=problem)


def open_case() -> ResponseReturnValue:
    try:
        asked = replace(_form(), patient=g.launch.patient.removeprefix("Patient/"))
        if not (asked.order or asked.code or asked.policy):
            raise ChartproofError("no_order", "Enter a code, or choose a policy to try.")
        case_id, _ = desk().open_case(g.source, asked)
    except WorseReadingError as problem:
        return _unchanged(desk().case(problem.case_id), problem)
    except ChartproofError as problem:
        return orders(problem), 422
    return redirect(url_for(".show_case", case_id=case_id), 303)


def show_case(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the case")
    return case_page(case)


def recheck(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    source = must_be_live(case)
    at_desk = dataclasses.replace(desk(), keeps_better_reading="anyway" not in request.form)
    try:
        case_id = at_desk.recheck(case, source, _edited(case))
    except ChartproofError as problem:
        return _unchanged(case, problem)
    return redirect(url_for(".show_case", case_id=case_id, checked=1), 303)


def _unchanged(case: Case, problem: ChartproofError) -> ResponseReturnValue:
    desk().record(case, "Could not check again", problem.code)
    if problem.code in ("relaunch", "not_authorized"):  # no edit can mend these
        raise problem
    return case_page(case, problem=problem, worse=isinstance(problem, WorseReadingError)), 422


def evidence(case_id: str) -> str:
    case = desk().case(case_id)
    reference, criterion = request.args.get("reference", ""), request.args.get("criterion")
    if search := CasePage(case).searches.get(reference):
        desk().record(case, "Opened a citation", search.description)
        return case_page(case, search=search)
    if reference in case.document.notes:
        found = cited_note(desk(), case, live(case), reference)
    else:
        found = desk().evidence(case, reference, live(case))
    return case_page(case, evidence=found, criterion=criterion)


def verify(case_id: str) -> str:
    case = desk().case(case_id)
    return case_page(case, verification=desk().verify(case, must_be_live(case)))


def gap_sheet(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the gap sheet")
    return render_template("gaps.html", page=CasePage(case), result=case.document.result)


def download(case_id: str) -> Response:
    case = desk().case(case_id)
    desk().record(case, "Downloaded the result")
    headers = {"Content-Disposition": f"attachment; filename=result-{case.id[:8]}.json"}
    return Response(pretty(case.document.result), mimetype="application/json", headers=headers)


def _form() -> Request:
    return read_request({name: request.form.get(name) for name in OPTIONS})


def _edited(case: Case) -> Request:
    """Only what the form holds is changed, so that one person's edit does not undo another's."""
    form, names = _form(), {"date": "date_of_service"}
    edits = {
        names.get(name, name): getattr(form, names.get(name, name))
        for name in OPTIONS
        if name not in ("patient", "order", "code")
        if name in request.form and request.form[name] != request.form.get(f"shown_{name}")
    }
    return replace(case.document.request, **edits)
