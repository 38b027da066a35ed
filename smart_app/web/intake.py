"""Turning a question or an admission note into fields. Each view imports its work late."""

from typing import Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from smart_app.adapters.clock import today
from smart_app.web.launched import back_to, desk, refusals_on


def add_routes(blueprint: Blueprint) -> None:
    blueprint.route("/intake", methods=["GET", "POST"])(intake)
    blueprint.post("/intake/case")(open_intake)


def intake() -> ResponseReturnValue:
    if request.method != "POST":
        return _page()
    from smart_app.desk.intake import context_of, read

    with refusals_on(_page):
        found, sent = read(g.clinic, desk(), g.source, g.launch.patient, _text())
    services = context_of(desk().library, today()).services
    return _page(intake=found, values=found.values, sent=sent, services=services)


def open_intake() -> ResponseReturnValue:
    from smart_app.desk.intake import open_case

    typed, is_packet = request.form.to_dict(), request.form.get("then") == "packet"
    if not is_packet:  # a caller's words are no name for a cover sheet
        typed.pop("procedure", None)
    with refusals_on(_page, values=request.form):
        case_id = open_case(desk(), g.source, g.launch.patient, typed)
    return back_to(".packet" if is_packet else ".show_eligibility", case_id=case_id)


def _page(values: object = None, **shown: Any) -> str:
    return render_template("intake.html", text=_text(), values=values, **shown)


def _text() -> str:
    return request.form.get("text", "")
