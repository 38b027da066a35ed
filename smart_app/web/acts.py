"""The forms by which a person acts on a case. Each says, in `at`, where on a page it stands."""

from collections.abc import Callable

import msgspec
from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from smart_app.adapters.attachments.reading import MAX_BYTES
from smart_app.adapters.store.cases import Case
from smart_app.core.acts import Act
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content
from smart_app.desk.cases import acts
from smart_app.web import notes
from smart_app.web.display import wording
from smart_app.web.launched import back_to, case_page, desk, must_be_live, refusals_on


def add_routes(blueprint: Blueprint) -> None:
    blueprint.post("/cases/<case_id>/acts")(act)
    blueprint.post("/cases/<case_id>/undo")(undo)
    blueprint.post("/cases/<case_id>/attachments")(attach)


def act(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    with refusals_on(_page_of_form(), case):
        made, _ = acts.make(desk(), case, must_be_live(case), _draft())
    return _back(case, made.id)


def undo(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    with refusals_on(_page_of_form(), case):
        try:
            acts.undo(desk(), case, must_be_live(case), request.form.get("act", ""))
        except ChartproofError as problem:
            if problem.code != "act_not_found":  # a colleague or a second click has undone it
                raise
    return _back(case, None)


def attach(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    source, file = must_be_live(case), request.files.get("file")
    with refusals_on(notes.notes_page, case):
        if not file:
            raise ChartproofError("act_refused", "Choose the file to attach.")
        if len(data := file.read()) > MAX_BYTES:
            raise ChartproofError("too_large", wording.TOO_LARGE)
        title = request.form.get("title", "").strip() or file.filename or ""
        written = request.form.get("date", "")
        # A browser takes the type from the name, and fax servers name files carelessly.
        made, _ = acts.attach(desk(), case, source, Content(data, ""), title, written)
    chosen = request.args.get("criterion")
    return back_to(".show_note", case_id=case.id, reference=made.reference, criterion=chosen)


def _draft() -> Act:
    names = set(Act.__struct_fields__) - {"at"}  # an act's is its time, which the desk gives it
    given = {name: text for name in names if (text := request.form.get(name))}
    try:
        return msgspec.convert(given, Act, strict=False)
    except msgspec.ValidationError:
        raise ChartproofError("act_refused", "The form is not whole. Reload the page.") from None


def _page_of_form() -> Callable[..., str]:
    return notes.note_page if request.form.get("at") == "note" else case_page


def _back(case: Case, done: str | None) -> ResponseReturnValue:
    at = request.form.get("at")
    view = ".show_note" if at == "note" else ".show_case"
    reference, page = request.args.get("reference"), request.args.get("page")
    return back_to(
        view, case_id=case.id, reference=reference, page=page, at=at, done=done, _anchor="here"
    )
