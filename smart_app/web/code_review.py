"""A model's review of the codes for a pasted note. The view imports its job late."""

import re

from flask import Blueprint, g, render_template, request

from smart_app.adapters.clock import today
from smart_app.core.request import read_request
from smart_app.web.launched import desk


def add_routes(blueprint: Blueprint) -> None:
    blueprint.post("/codes/review")(review_codes)


def review_codes() -> str:
    from smart_app.desk.codes.reviewing import review_for

    note = re.sub(r"\r\n?", "\n", request.form.get("note", ""))
    day = read_request({"date": request.form.get("date")}).date_of_service or today()
    codes = request.form.get("codes", "").splitlines()
    review, checked, sent = review_for(
        g.clinic, desk(), g.source, g.launch.patient, note, codes, day
    )
    return render_template("codes/review.html", review=review, checked=checked, sent=sent, day=day)
