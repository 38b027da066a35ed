"""The patient's orders, and the case of one: opening, viewing and re-checking it."""

from flask import Blueprint, Response, g, render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.adapters.documents import pretty
from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.request import OPTIONS, Request, read_request
from smart_app.desk.cases import checking, citations
from smart_app.desk.cases.orders import overview
from smart_app.desk.cases.unread import WorseReadingError
from smart_app.web.display.case_page import CasePage
from smart_app.web.launched import (
    NEEDS_A_LAUNCH,
    about_case,
    back_to,
    case_page,
    desk,
    download,
    live,
    must_be_live,
    refusals_on,
)


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/")(orders)
    blueprint.post("/cases")(open_case)
    blueprint.get("/cases/<case_id>")(show_case)
    blueprint.post("/cases/<case_id>")(recheck)
    blueprint.get("/cases/<case_id>/evidence")(evidence)
    blueprint.post("/cases/<case_id>/verify")(verify)
    blueprint.get("/cases/<case_id>/gaps")(gap_sheet)
    blueprint.get("/cases/<case_id>/result.json")(download_result)


def orders(problem: ChartproofError | None = None) -> str:
    found = overview(desk(), g.source, g.launch.patient)
    return render_template("orders.html", overview=found, problem=problem)


def open_case() -> ResponseReturnValue:
    with refusals_on(orders):
        asked = replace(_form(), patient=g.launch.patient.removeprefix("Patient/"))
        if not (asked.order or asked.code or asked.policy):
            raise ChartproofError("no_order", "Enter a code, or choose a policy to try.")
        try:
            case_id, _ = checking.open_case(desk(), g.source, asked)
        except WorseReadingError as problem:
            return _unchanged(desk().case(problem.case_id), problem)
    return back_to(".show_case", case_id=case_id)


def show_case(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the case")
    return case_page(case)


def recheck(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    source = must_be_live(case)
    try:
        case_id = checking.recheck(desk(), case, source, _edited(case), "anyway" in request.form)
    except ChartproofError as problem:
        return _unchanged(case, problem)
    return back_to(".show_case", case_id=case_id, checked=1)


def _unchanged(case: Case, problem: ChartproofError) -> ResponseReturnValue:
    desk().record(case, "Could not check again", problem.code)
    if problem.code in NEEDS_A_LAUNCH:
        raise problem
    return case_page(case, problem=problem, worse=isinstance(problem, WorseReadingError)), 422


def evidence(case_id: str) -> str:
    case = desk().case(case_id)
    reference, criterion = request.args.get("reference", ""), request.args.get("criterion")
    source = CasePage(case).sources.get(reference)
    if source and source.searches:
        desk().record(case, "Opened a citation", source.description)
        return case_page(case, search=source)
    found = citations.evidence(desk(), case, reference, live(case))
    named = citations.named(case, found, live(case))
    return case_page(case, evidence=found, named=named, criterion=criterion)


def verify(case_id: str) -> str:
    case = desk().case(case_id)
    return case_page(case, verification=citations.verify(desk(), case, must_be_live(case)))


def gap_sheet(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the gap sheet")
    return about_case("case/gaps.html", case)


def download_result(case_id: str) -> Response:
    case = desk().case(case_id)
    desk().record(case, "Downloaded the result")
    text = pretty(case.document.result)
    return download(text.encode(), f"result-{case.id[:8]}.json", "application/json")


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
