"""The worklist. A search is posted, so that no patient's name is in an address."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from smart_app.adapters.clock import now
from smart_app.adapters.store.worklist import MOST_COUNTED, NOBODY, Filter
from smart_app.core.errors import ChartproofError
from smart_app.desk.cases import tracking, worklist
from smart_app.web.forms import read_form
from smart_app.web.launched import desk, page_number


def add_routes(blueprint: Blueprint) -> None:
    blueprint.route("/worklist", methods=["GET", "POST"])(show_worklist)
    blueprint.get("/queue")(queue)
    blueprint.get("/tickets")(counsellors_queue)


def queue() -> str:
    return _page(Filter(state="gathering"))


def counsellors_queue() -> str:
    return _page(Filter(state="ticket"))


def show_worklist() -> ResponseReturnValue:
    values = request.values.to_dict()
    if values.get("state") == "approval":  # see wording.FILTERS
        values["state"] = "approved"
    wanted = replace(read_form(Filter, values), q=request.form.get("q", "")[:200].strip())
    if request.form.get("do") == "export":
        lines = worklist.export(desk(), wanted, now())
        headers = {"Content-Disposition": "attachment; filename=worklist.csv"}
        return Response(lines, mimetype="text/csv", headers=headers)
    if request.form.get("do") == "assign":
        owner, chosen = request.form.get("assignee", ""), request.form.getlist("case")
        try:
            if not chosen:
                raise ChartproofError("bad_option", "Tick the cases to assign.")
            tracking.assign(desk(), chosen[: worklist.PAGE], "" if owner == NOBODY else owner)
        except ChartproofError as problem:
            return _page(wanted, problem=problem), 422
        return _page(wanted, assigned=len(chosen))
    return _page(wanted)


def _page(wanted: Filter, **shown: object) -> str:
    number = page_number()
    listed = worklist.page_of(desk(), wanted, number)
    return render_template(
        "worklist.html", listed=listed, wanted=wanted, number=number, most=MOST_COUNTED, **shown
    )
