"""Hold or send, and the ledger of a payer's answers."""

from flask import Blueprint, render_template

from smart_app.adapters.store import outcomes
from smart_app.adapters.store.database import transaction
from smart_app.web.launched import desk


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/payers")(ledger)


def ledger() -> str:
    with transaction(desk().engine) as connection:
        return render_template("ledger.html", payers=outcomes.payers(connection, desk().user))
