"""A case's tracking page, and its forms."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.cases import Case
from smart_app.core.tracking.steps import Details, Step
from smart_app.desk.cases import tracking, worklist
from smart_app.desk.packets import building, drafting
from smart_app.web.forms import read_form
from smart_app.web.launched import about_case, back_to, desk, refusals_on


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cases/<case_id>/tracking")(show_tracking)
    blueprint.post("/cases/<case_id>/steps")(record_step)
    blueprint.post("/cases/<case_id>/steps/undo")(undo_step)
    blueprint.post("/cases/<case_id>/details")(edit_details)
    blueprint.post("/cases/<case_id>/appeal")(draft_appeal)


def show_tracking(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the tracking")
    return _page(case)


def record_step(case_id: str) -> ResponseReturnValue:
    case, form = desk().case(case_id), request.form.to_dict()
    if form.get("hour", "").count(":") == 1:  # a browser leaves the seconds out
        form["hour"] += ":00"
    with refusals_on(_page, case):
        tracking.record(desk(), case, read_form(Step, form), form.get("after", ""))
    return back_to(".show_tracking", case_id=case_id)


def undo_step(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    with refusals_on(_page, case):
        tracking.undo(desk(), case, request.form.get("step", ""))
    return back_to(".show_tracking", case_id=case_id)


def edit_details(case_id: str) -> ResponseReturnValue:
    with refusals_on(_page, desk().case(case_id)):
        shown, wanted = (read_form(Details, request.form, prefix) for prefix in ("shown_", ""))
        tracking.edit(desk(), case_id, shown, wanted)
    return back_to(".show_tracking", case_id=case_id)


def draft_appeal(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    with refusals_on(_page, case):
        drafting.start_appeal(desk(), case)
    return back_to(".packet", case_id=case_id)


def _page(case: Case, **shown: Any) -> str:
    return about_case(
        "case/tracking.html",
        case,
        packets={packet.id: packet for packet in building.packets_of(desk(), case)},
        staff=worklist.staff(desk()),
        plan_types=desk().plan_types.plan_types,
        **shown,
    )
