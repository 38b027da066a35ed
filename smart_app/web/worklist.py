"""The worklist. The review queue and the tickets are views of it."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import to_builtins
from msgspec.structs import replace

from smart_app.adapters.clock import now
from smart_app.adapters.store.worklist import MOST_COUNTED, NOBODY, Filter
from smart_app.core.errors import ChartproofError
from smart_app.desk.cases import tracking, worklist
from smart_app.web import searches
from smart_app.web.forms import read_form
from smart_app.web.launched import back_to, desk, download, page_number, refusals_on


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/worklist")(show_worklist)
    blueprint.post("/worklist")(use_worklist)
    blueprint.get("/queue")(queue)
    blueprint.get("/tickets")(counsellors_queue)


def queue() -> str:
    return _page(Filter(state="gathering"))


def counsellors_queue() -> str:
    return _page(Filter(state="ticket"))


def show_worklist() -> str:
    return _page(_filter(request.args, searches.words_in_address()))


def use_worklist() -> ResponseReturnValue:
    """Its one form filters, exports and assigns."""
    wanted = _filter(request.form, searches.typed_words())
    if request.form.get("do") == "export":
        lines = worklist.export(desk(), wanted, now())
        return download("".join(lines).encode(), "worklist.csv", "text/csv")
    if request.form.get("do") == "assign":
        return _assign(wanted)
    return back_to(".show_worklist", **_in_address(wanted))


def _assign(wanted: Filter) -> ResponseReturnValue:
    owner, chosen = request.form.get("assignee", ""), request.form.getlist("case")[: worklist.PAGE]
    with refusals_on(_page, wanted):
        if not chosen:
            raise ChartproofError("bad_option", "Tick the cases to assign.")
        tracking.assign(desk(), chosen, "" if owner == NOBODY else owner)
    return back_to(
        ".show_worklist", page=page_number(), assigned=len(chosen), **_in_address(wanted)
    )


def _filter(values: Mapping[str, str], words: str) -> Filter:
    if values.get("state") == "approval":  # see wording.FILTERS
        values = dict(values.items(), state="approved")
    return replace(read_form(Filter, values), q=words)


def _in_address(wanted: Filter) -> dict[str, Any]:
    fields: dict[str, Any] = to_builtins(replace(wanted, q=""))
    return fields | {"search": searches.sealed(wanted.q) or None}


def _page(wanted: Filter, **shown: object) -> str:
    number = page_number()
    listed = worklist.page_of(desk(), wanted, number)
    return render_template(
        "worklist.html",
        listed=listed,
        wanted=wanted,
        view=_in_address(wanted),
        number=number,
        most=MOST_COUNTED,
        **shown,
    )
