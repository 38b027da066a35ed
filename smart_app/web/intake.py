"""Turning a question or an admission note into fields. Each view imports its work late."""

from typing import Any

from flask import Blueprint, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from smart_app.adapters.clock import today
from smart_app.core.errors import ChartproofError
from smart_app.web import code_review
from smart_app.web.launched import NEEDS_A_LAUNCH, desk


def add_routes(blueprint: Blueprint) -> None:
    blueprint.route("/intake", methods=["GET", "POST"])(intake)
    blueprint.post("/intake/case")(open_intake)
    code_review.add_routes(blueprint)


def intake() -> ResponseReturnValue:
    if request.method != "POST":
        return _page()
    from smart_app.desk.intake import context_of, read

    try:
        found, sent = read(g.clinic, desk(), g.source, g.launch.patient, _text())
    except ChartproofError as problem:
        return _refused(problem)
    services = context_of(desk().library, today()).services
    return _page(intake=found, values=found.values, sent=sent, services=services)


def open_intake() -> ResponseReturnValue:
    from smart_app.desk.intake import open_case

    typed, is_packet = request.form.to_dict(), request.form.get("then") == "packet"
    if not is_packet:  # a caller's words are no name for a cover sheet
        typed.pop("procedure", None)
    try:
        case_id = open_case(desk(), g.source, g.launch.patient, typed)
    except ChartproofError as problem:
        return _refused(problem, values=request.form)
    return redirect(url_for(".packet" if is_packet else ".show_eligibility", case_id=case_id), 303)


def _refused(problem: ChartproofError, **shown: Any) -> ResponseReturnValue:
    if problem.code in NEEDS_A_LAUNCH:
        raise problem
    return _page(problem=problem, **shown), 422


def _page(values: object = None, **shown: Any) -> str:
    return render_template("intake.html", text=_text(), values=values, **shown)


def _text() -> str:
    return request.form.get("text", "")
