"""Mending what holds a packet, from the payer's checklist on the packet's tab."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.desk.cases import checking
from smart_app.desk.memory import enclosures
from smart_app.desk.packets import drafting
from smart_app.web.launched import back_to, desk, must_be_live, refusals_on
from smart_app.web.packet_page import packet_page


def add_routes(blueprint: Blueprint) -> None:
    blueprint.post("/cases/<case_id>/hold-or-send")(mend_packet)


def mend_packet(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form
    source = must_be_live(case)
    with refusals_on(packet_page, case):
        if "payer" in form:
            if form["payer"] != form.get("shown_payer"):
                edited = replace(case.document.request, payer=form["payer"] or None)
                case_id = checking.recheck(desk(), case, source, edited)
        elif "procedure" in form:
            drafting.name_procedure(desk(), case, form["procedure"])
        elif "leave_out" in form:
            drafting.leave_out(desk(), case, form["leave_out"])
        elif "enclose" in form:
            enclosures.enclose_as(desk(), case, source, form["enclose"], form["kind"])
        else:
            kind = form.get("new_kind", "").strip() or form["kind"]
            enclosures.label(desk(), case, {form["reference"]: kind})
    return back_to(".packet", case_id=case_id, _anchor="hold-or-send")
