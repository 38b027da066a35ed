"""Hold or send, on the packet's page."""

from flask import Blueprint, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.packet.preview import Preview
from smart_app.desk.cases import checking
from smart_app.desk.memory import enclosures
from smart_app.desk.packets import drafting
from smart_app.web import ledger
from smart_app.web.launched import desk, must_be_live


def add_routes(blueprint: Blueprint) -> None:
    blueprint.add_app_template_global(hold_or_send)
    blueprint.post("/cases/<case_id>/hold-or-send")(mend_packet)
    ledger.add_routes(blueprint)


def hold_or_send(case_id: str, preview: Preview) -> dict[str, object]:
    """A checklist that does not load is told in the panel, so that the rest of the page stands."""
    case = desk().case(case_id)
    case = case._replace(document=replace(case.document, result=preview.result))
    try:
        panel = enclosures.panel(desk(), case, g.source, preview)
    except ChartproofError as problem:
        return {"problem": problem}
    return {"panel": panel, "payer": case.document.request.payer}


def mend_packet(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form
    source = must_be_live(case)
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
        _label(case)
    return redirect(url_for(".packet", case_id=case_id, _anchor="hold-or-send"), 303)


def _label(case: Case) -> None:
    form = request.form
    kind = form.get("new_kind", "").strip() or form["kind"]
    enclosures.label(desk(), case, {form["reference"]: kind})
