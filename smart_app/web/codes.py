"""Checking codes against a pasted note. The note is in no address, and is not stored."""

import re
from typing import Annotated, Any

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from smart_app.adapters.clock import today
from smart_app.core.coding.visits import VISITS, Elements, offers_in
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.text import NoteText
from smart_app.core.request import read_request
from smart_app.desk.codes.checking import check_codes
from smart_app.desk.codes.visits import visit_level, with_level
from smart_app.web.forms import read_form
from smart_app.web.passages import with_quotes


class _Asked(Struct):
    codes: Annotated[str, Meta(max_length=2000)] = ""
    note: str = ""
    date: str = ""
    payer: Annotated[str, Meta(max_length=200)] = ""


def add_routes(blueprint: Blueprint) -> None:
    blueprint.route("/codes", methods=["GET", "POST"])(codes)


def codes() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("codes/page.html", day=today())
    try:
        return render_template("codes/page.html", **_checked(read_form(_Asked, request.form)))
    except ChartproofError as error:
        return render_template("codes/page.html", day=today(), refusal=error.message), 422


def _checked(asked: _Asked) -> dict[str, Any]:
    day = read_request({"date": asked.date}).date_of_service or today()
    # A modifier may follow its code after a space.
    typed = re.findall(r"[^\s,;]+(?: \w\w(?![^\s,;]))*", asked.codes)
    checked = check_codes(typed, day, asked.note or None)
    g.clinic.record(g.launch.user, "Checked codes against a pasted note")
    quotes = [cited.quote for code in checked for cited in code.citations if cited.quote]
    page: dict[str, Any] = {"note": asked.note, "asked_codes": typed, "day": day}
    page["runs"] = with_quotes(asked.note, quotes)
    if billed := next((code.code for code in checked if code.code in VISITS), None):
        page |= {"billed": billed, "offers": offers_in(NoteText(asked.note))}
    if billed and "confirm" in request.form:
        try:
            elements = read_form(Elements, request.form)
            page["visit"] = visit_level(g.clinic.settings, elements, billed, asked.payer, day)
            checked = with_level(checked, page["visit"])
        except ChartproofError as error:
            page["visit_refusal"] = error.message
    return page | {"checked": checked}
