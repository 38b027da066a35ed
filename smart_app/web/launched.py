"""What every page of a launch has at hand."""

from typing import Any

from flask import g, render_template, request

from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.desk.desk import Desk
from smart_app.web.case_page import CasePage

NEEDS_A_LAUNCH = ("relaunch", "not_authorized")  # errors that no edit to a form can mend


def desk() -> Desk:
    desk: Desk = g.desk
    return desk


def live(case: Case) -> LiveChart | None:
    """The launch's token covers the launch's patient only."""
    return g.source if case.document.result.patient == g.launch.patient else None


def must_be_live(case: Case) -> LiveChart:
    if not (source := live(case)):
        raise ChartproofError("other_patient", "To read this chart, launch Chartproof from it.")
    return source


def page_number() -> int:
    return min(max(request.args.get("page", 1, int), 1), 10**6)


def about_case(template: str, case: Case, **shown: Any) -> str:
    page, result = CasePage(case), case.document.result
    return render_template(template, page=page, result=result, live=bool(live(case)), **shown)


def case_page(case: Case, **shown: Any) -> str:
    return about_case("case/page.html", case, trail=desk().trail(case), **shown)
