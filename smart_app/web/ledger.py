"""The ledger of what each payer has answered."""

from typing import Any, get_args

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from smart_app.adapters.attachments.reading import MAX_BYTES
from smart_app.adapters.spreadsheets import DateOrder
from smart_app.core.errors import ChartproofError
from smart_app.core.memory.patterns import WHENS, Trait
from smart_app.desk.memory import ledger as ledgers
from smart_app.desk.memory.importing import import_history
from smart_app.desk.memory.ledger import Decision, Shown
from smart_app.web.display import ledger_plots
from smart_app.web.launched import back_to, desk, page_number, refusals_on


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/payers")(ledger)
    blueprint.post("/payers")(upload_history)
    blueprint.get("/payers/<payer>")(payer_ledger)
    blueprint.post("/payers/<payer>/entries")(strike_entry)
    blueprint.post("/payers/<payer>/rules")(decide_rule)


def ledger(**shown: Any) -> str:
    payers = ledgers.payers(desk())
    return render_template(
        "payers/list.html", payers=payers, plots=ledger_plots, limit=MAX_BYTES, **shown
    )


def upload_history() -> ResponseReturnValue:
    file = request.files.get("file")
    order = next((o for o in get_args(DateOrder) if o == request.form.get("dates")), None)
    with refusals_on(ledger):
        if not file:
            raise ChartproofError("no_file", "Choose a CSV file.")
        imported = import_history(desk(), file.read(), "The file", order)
    return ledger(imported=imported)


def payer_ledger(payer: str) -> str:
    asked = request.args
    trait = _trait(asked) if "document" in asked else None
    shown = Shown(page_number(), asked.get("entry", ""), trait, asked.get("side") != "against")
    found = ledgers.ledger(desk(), payer, asked.get("code"), shown)
    return render_template("payers/page.html", ledger=found, shown=shown, plots=ledger_plots)


def strike_entry(payer: str) -> ResponseReturnValue:
    form = request.form
    code, id_ = form["code"], form["entry"]
    if "restore" in form:
        ledgers.restore(desk(), payer, code, id_)
    else:
        ledgers.strike(desk(), payer, code, id_, form["why"])
    return back_to(".payer_ledger", payer=payer, code=code, entry=id_, _anchor="entries")


def decide_rule(payer: str) -> ResponseReturnValue:
    form = request.form
    decision = next((d for d in get_args(Decision) if d == form["decision"]), None) or abort(400)
    ledgers.decide(desk(), payer, form["code"], _trait(form), form["change"], decision)
    return back_to(".payer_ledger", payer=payer, code=form["code"])


def _trait(given: MultiDict[str, str]) -> Trait:
    when = next((each for each in WHENS if each == given["when"]), None) or abort(400)
    return Trait(given["document"], when)
