"""Picking evidence for a case that has no policy."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.cases import Case
from smart_app.core.acts import Act
from smart_app.core.errors import ChartproofError
from smart_app.desk.cases import acts, picks
from smart_app.web.launched import about_case, back_to, desk, must_be_live, page_number, refusals_on
from smart_app.web.searches import words_in_address


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cases/<case_id>/picks")(show_chart)
    blueprint.post("/cases/<case_id>/picks")(pick)


def show_chart(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    if case.document.result.policy:
        return back_to(".show_case", case_id=case.id)
    return _chart_page(case)


def pick(case_id: str) -> ResponseReturnValue:
    """Each ticked box holds a reference, and the digest of the record as it was shown."""
    case = desk().case(case_id)
    source = must_be_live(case)
    ticked = (text.partition(" ") for text in dict.fromkeys(request.form.getlist("record")))
    drafts = [Act(kind="pick", reference=r, digest=digest) for r, _, digest in ticked]
    with refusals_on(_chart_page, case):
        if not drafts:
            raise ChartproofError("act_refused", "Tick the records that the letter should cite.")
        acts.make_all(desk(), case, source, drafts)
    return back_to(".show_chart", case_id=case.id, picked=drafts[-1].reference, **_view())


def _view() -> dict[str, Any]:
    return {name: request.args.get(name) or None for name in ("shelf", "search", "like", "page")}


def _chart_page(case: Case, **shown: Any) -> str:
    shelf, like = request.args.get("shelf", ""), request.args.get("like", "")
    query, number = words_in_address(), page_number()
    found = picks.offers(desk(), case, must_be_live(case), shelf, query, like, number)
    return about_case(
        "chart/picks.html",
        case,
        offers=found,
        shelves=picks.SHELVES,
        view=_view(),
        query=query,
        number=number,
        more=number * picks.OFFERS_PAGE < found.total,
        **shown,
    )
