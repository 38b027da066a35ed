"""Checking codes against a pasted note. The note is in no address, and is not stored."""

import re
from datetime import date
from typing import Annotated, Any

from flask import Blueprint, g, render_template, request
from msgspec import Meta, Struct

from smart_app.adapters.clock import today
from smart_app.core.coding.visits import VISITS, Elements, offers_in
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.text import NoteText
from smart_app.desk.codes.checking import check_codes, date_of_service, rejoined
from smart_app.desk.codes.visits import visit_level, with_level
from smart_app.web.display.passages import with_quotes
from smart_app.web.forms import read_form
from smart_app.web.launched import desk, refusals_on


class _Asked(Struct):
    codes: Annotated[str, Meta(max_length=2000)] = ""
    note: str = ""
    payer: Annotated[str, Meta(max_length=200)] = ""


def add_routes(blueprint: Blueprint) -> None:
    blueprint.route("/codes", methods=["GET", "POST"])(codes)
    blueprint.post("/codes/review")(review_codes)


def codes() -> str:
    if request.method != "POST":
        return _page()
    with refusals_on(_page):
        return _page(**_checked(read_form(_Asked, request.form)))


def review_codes() -> str:
    from smart_app.desk.codes.reviewing import review_for  # only a clinic with a model pays for it

    note = re.sub(r"\r\n?", "\n", request.form.get("note", ""))
    listed, day = request.form.get("codes", "").splitlines(), _day()
    review, checked, sent = review_for(
        g.clinic, desk(), g.source, g.launch.patient, note, listed, day
    )
    return render_template("codes/review.html", review=review, checked=checked, sent=sent, day=day)


def _page(day: date | None = None, **shown: Any) -> str:
    return render_template("codes/page.html", day=day or today(), **shown)


def _day() -> date:
    return date_of_service(request.form.get("date"))


def _checked(asked: _Asked) -> dict[str, Any]:
    day = _day()
    listed = re.split(r"[,;\n]", asked.codes)
    typed = [code for each in listed for code in rejoined(each.split(), day)]
    checked = check_codes(typed, day, asked.note or None)
    g.clinic.record(g.launch.user, "Checked codes against a pasted note")
    quotes = [cited.quote for code in checked for cited in code.citations if cited.quote]
    page: dict[str, Any] = {"note": asked.note, "day": day}
    page["runs"] = with_quotes(asked.note, quotes)
    if billed := next((code.code for code in checked if code.code in VISITS), None):
        page |= {"billed": billed, "offers": offers_in(NoteText(asked.note))}
    if billed and "confirm" in request.form:
        try:
            elements = read_form(Elements, request.form)
            page["visit"] = visit_level(g.clinic.settings, elements, billed, asked.payer, day)
            checked = with_level(checked, page["visit"])
        except ChartproofError as error:
            page["visit_problem"] = error
    return page | {"checked": checked}
