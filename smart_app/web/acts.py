"""The forms by which a person acts on a case. Each says, in `at`, where on a page it stands."""

from collections.abc import Callable

import msgspec
from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from smart_app.adapters.attachments.reading import MAX_BYTES
from smart_app.adapters.store.cases import Case
from smart_app.core.acts import Act
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content
from smart_app.desk.cases import acts
from smart_app.web import notes, wording
from smart_app.web.launched import NEEDS_A_LAUNCH, case_page, desk, must_be_live


def add_routes(blueprint: Blueprint) -> None:
    blueprint.post("/cases/<case_id>/acts")(act)
    blueprint.post("/cases/<case_id>/undo")(undo)
    blueprint.post("/cases/<case_id>/attachments")(attach)


def act(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    source = must_be_live(case)
    try:
        made, _ = acts.make(desk(), case, source, _draft())
    except ChartproofError as problem:
        return refusal(case, problem, _page_of_form())
    return _back(case, made.id)


def undo(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    source = must_be_live(case)
    try:
        acts.undo(desk(), case, source, request.form.get("act", ""))
    except ChartproofError as problem:
        if problem.code != "act_not_found":  # or else it is as she wants it already
            return refusal(case, problem, _page_of_form())
    return _back(case, None)


def attach(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    source, file = must_be_live(case), request.files.get("file")
    try:
        if not file:
            raise ChartproofError("act_refused", "Choose the file to attach.")
        if len(data := file.read()) > MAX_BYTES:
            raise ChartproofError("too_large", wording.TOO_LARGE)
        title = request.form.get("title", "").strip() or file.filename or ""
        written = request.form.get("date", "")
        # A browser takes the type from the name, and fax servers name files carelessly.
        made, _ = acts.attach(desk(), case, source, Content(data, ""), title, written)
    except ChartproofError as problem:
        return refusal(case, problem, notes.notes_page)
    chosen = request.args.get("criterion")
    address = url_for(".show_note", case_id=case.id, reference=made.reference, criterion=chosen)
    return redirect(address, 303)


def _draft() -> Act:
    names = set(Act.__struct_fields__) - {"at"}  # an act's is its time, which the desk gives it
    given = {name: text for name in names if (text := request.form.get(name))}
    try:
        return msgspec.convert(given, Act, strict=False)
    except msgspec.ValidationError:
        raise ChartproofError("act_refused", "The form is not whole. Reload the page.") from None


def _page_of_form() -> Callable[..., str]:
    return notes.note_page if request.form.get("at") == "note" else case_page


def refusal(case: Case, problem: ChartproofError, page: Callable[..., str]) -> ResponseReturnValue:
    if problem.code in NEEDS_A_LAUNCH:
        raise problem
    return page(case, refusal=problem.message), 422


def _back(case: Case, done: str | None) -> ResponseReturnValue:
    at = request.form.get("at")
    view = ".show_note" if at == "note" else ".show_case"
    reference, page = request.args.get("reference"), request.args.get("page")
    address = url_for(view, case_id=case.id, reference=reference, page=page, at=at, done=done)
    return redirect(f"{address}#here", 303)
