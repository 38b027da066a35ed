"""The patient's notes: the list, one note, and a page of a scan."""

from typing import Any

from flask import Blueprint, Response, request

from smart_app.adapters.attachments.reading import MAX_BYTES
from smart_app.adapters.store.cases import Case
from smart_app.desk.cases import notes
from smart_app.web.launched import about_case, desk, live, must_be_live, page_number
from smart_app.web.searches import words_in_address


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/cases/<case_id>/notes")(list_notes)
    blueprint.get("/cases/<case_id>/note")(show_note)
    blueprint.get("/cases/<case_id>/page.png")(page_image)


def list_notes(case_id: str) -> str:
    return notes_page(desk().case(case_id))


def show_note(case_id: str) -> str:
    return note_page(desk().case(case_id))


def page_image(case_id: str) -> Response:
    case, reference = desk().case(case_id), request.args.get("reference", "")
    png = notes.page_of(desk(), case, live(case), reference, page_number())
    return Response(png, mimetype="image/png")


def notes_page(case: Case, **shown: Any) -> str:
    query, number = words_in_address(), page_number()
    found = notes.listing(desk(), case, must_be_live(case), query, number)
    more = number * notes.NOTES_PAGE < found.total
    return about_case(
        "chart/notes.html",
        case,
        listing=found,
        query=query,
        number=number,
        more=more,
        limit=MAX_BYTES,
        **shown,
    )


def note_page(case: Case, **shown: Any) -> str:
    note = notes.open_note(desk(), case, live(case), request.args.get("reference", ""))
    as_scan = "page" in request.args or not note.text.text.strip()
    number = min(page_number(), note.pages) if as_scan else 0
    start, end = (request.args.get(name, 0, int) for name in ("start", "end"))
    picked = note.text.text[start:end]
    return about_case(
        "chart/note.html",
        case,
        note=note,
        number=number,
        picked=picked,
        query=words_in_address(),
        **shown,
    )
