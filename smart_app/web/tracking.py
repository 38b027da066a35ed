"""A case's tracking page, and its forms."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.tracking.steps import Details, Step
from smart_app.desk.cases import tracking, worklist
from smart_app.desk.packets import building, drafting
from smart_app.web.forms import read_form
from smart_app.web.launched import about_case, desk


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cases/<case_id>/tracking")(show_tracking)
    blueprint.post("/cases/<case_id>/steps")(record_step)
    blueprint.post("/cases/<case_id>/steps/undo")(undo_step)
    blueprint.post("/cases/<case_id>/details")(edit_details)
    blueprint.post("/cases/<case_id>/appeal")(draft_appeal)
    blueprint.add_app_template_global(lambda id_: tracking.standing(desk(), id_), "standing_of")


def show_tracking(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the tracking")
    return _page(case)


def record_step(case_id: str) -> ResponseReturnValue:
    form = request.form.to_dict()
    if form.get("hour", "").count(":") == 1:  # a browser leaves the seconds out
        form["hour"] += ":00"
    after = form.get("after", "")
    return _doing(case_id, lambda case: tracking.record(desk(), case, read_form(Step, form), after))


def undo_step(case_id: str) -> ResponseReturnValue:
    return _doing(case_id, lambda case: tracking.undo(desk(), case, request.form.get("step", "")))


def edit_details(case_id: str) -> ResponseReturnValue:
    def edit(case: Case) -> None:
        shown, wanted = (read_form(Details, request.form, prefix) for prefix in ("shown_", ""))
        tracking.edit(desk(), case.id, shown, wanted)

    return _doing(case_id, edit)


def draft_appeal(case_id: str) -> ResponseReturnValue:
    return _doing(case_id, lambda case: drafting.start_appeal(desk(), case), ".packet")


def _doing(
    case_id: str, do: Callable[[Case], None], then: str = ".show_tracking"
) -> ResponseReturnValue:
    case = desk().case(case_id)
    try:
        do(case)
    except ChartproofError as problem:
        return _page(case, problem=problem), 409 if problem.code == "edit_conflict" else 422
    return redirect(url_for(then, case_id=case.id), 303)


def _page(case: Case, **shown: Any) -> str:
    return about_case(
        "case/tracking.html",
        case,
        packets={packet.id: packet for packet in building.packets_of(desk(), case)},
        staff=worklist.staff(desk()),
        plan_types=desk().plan_types.plan_types,
        **shown,
    )
