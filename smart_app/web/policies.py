"""The policies in plain words. These pages belong to a launch, like the queue."""

from flask import Blueprint, abort, render_template, request

from smart_app.core.request import read_date
from smart_app.desk.policies import as_judged
from smart_app.desk.policy_pages import UNREVIEWED, explain
from smart_app.web.launched import desk


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/policies")(policies)
    blueprint.get("/policies/<policy_id>")(policy)


def policies() -> str:
    own_first = sorted(desk().library.versions, key=lambda loaded: loaded.source == "library")
    return render_template("policies/list.html", versions=own_first, unreviewed=UNREVIEWED)


def policy(policy_id: str) -> str:
    """With `case`, the version that judged that case."""
    library = desk().library
    if case_id := request.args.get("case"):
        library = as_judged(desk().case(case_id).document.result, library)
    if policy_id not in library.policies:
        abort(404, "There is no such policy.")
    day = read_date(request.args.get("date"))
    return render_template(
        "policies/page.html",
        policy=explain(library.policy(policy_id, day), library),
        case_id=case_id,
        unreviewed=UNREVIEWED,
    )
