"""What every page of a launch has at hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from flask import (
    Response,
    abort,
    g,
    make_response,
    redirect,
    render_template,
    request,
    send_file,
    url_for,
)
from flask.typing import ResponseReturnValue

from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.desk.cases import tracking
from smart_app.desk.desk import Desk
from smart_app.web.display.case_page import CasePage

# Errors that no edit to a form can mend.
NEEDS_A_LAUNCH = ("relaunch", "not_authorized", "other_patient")
_CONFLICTS = ("edit_conflict", "preview_changed")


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
    tracked = tracking.standing(desk(), case.id)
    return render_template(
        template, page=page, result=result, tracked=tracked, live=bool(live(case)), **shown
    )


def case_page(case: Case, **shown: Any) -> str:
    return about_case("case/page.html", case, trail=desk().trail(case), **shown)


@contextmanager
def refusals_on(page: Callable[..., str], *args: Any, **shown: Any) -> Iterator[None]:
    """A refusal ends the request with the form's own page, which shows it as `problem`."""
    try:
        yield
    except ChartproofError as problem:
        if problem.code in NEEDS_A_LAUNCH:
            raise
        status = 409 if problem.code in _CONFLICTS else 422
        abort(make_response(page(*args, problem=problem, **shown), status))


def back_to(endpoint: str, **values: Any) -> ResponseReturnValue:
    """After a form, so that a reload does not send it again."""
    return redirect(url_for(endpoint, **values), 303)


def download(content: bytes, name: str, mimetype: str) -> Response:
    return send_file(BytesIO(content), mimetype, as_attachment=True, download_name=name)
