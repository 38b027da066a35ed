"""A model's offers on a case, and what it was sent. Each view imports its job late."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from smart_app.adapters.store.cases import Case
from smart_app.core.letter.composition import Letter
from smart_app.core.letter.reworded import Reworded
from smart_app.desk.packets import drafting
from smart_app.web.display.case_page import CasePage
from smart_app.web.launched import back_to, case_page, desk, must_be_live, refusals_on

if TYPE_CHECKING:
    from smart_app.desk.model.offers import Offers


def add_routes(blueprint: Blueprint) -> None:
    blueprint.add_app_template_filter(messages_in)
    blueprint.get("/model/<transcript_id>")(show_transcript)
    blueprint.post("/cases/<case_id>/model/passages")(ask_for_passages)
    blueprint.post("/cases/<case_id>/model/wordings")(ask_for_wordings)
    blueprint.post("/cases/<case_id>/wordings")(accept_wording)
    blueprint.post("/cases/<case_id>/wordings/undo")(undo_wording)
    for each in (letter_of, reworded_on, model_offers_on):
        blueprint.add_app_template_global(each)


def reworded_on(page: CasePage) -> tuple[Reworded, ...]:
    return drafting.reworded_in(desk(), page.id)


def letter_of(page: CasePage) -> Letter:
    """What a person accepted stands, even once the model is turned off."""
    return Letter(page.result, page.document.copies, reworded=reworded_on(page))


def model_offers_on(page: CasePage) -> "Offers | None":
    if not g.clinic.settings.model_url:
        return None
    from smart_app.desk.model import offers

    return offers.offers_on(desk(), Case(page.id, page.checked_at, page.document))


def ask_for_passages(case_id: str) -> ResponseReturnValue:
    from smart_app.desk.model.offers import ask_for_passages as ask

    return _done(
        case_id, "model", lambda case: ask(g.clinic.settings, desk(), case, must_be_live(case))
    )


def ask_for_wordings(case_id: str) -> ResponseReturnValue:
    from smart_app.desk.model.offers import ask_for_wordings as ask

    return _done(
        case_id, "wordings", lambda case: ask(g.clinic.settings, desk(), case, must_be_live(case))
    )


def accept_wording(case_id: str) -> ResponseReturnValue:
    from smart_app.desk.model.offers import accept_wording as accept

    asked, number = request.form.get("asked", ""), request.form.get("number", -1, int)
    return _done(case_id, "wordings", lambda case: accept(desk(), case, asked, number))


def undo_wording(case_id: str) -> ResponseReturnValue:
    id_ = request.form.get("wording", "")
    return _done(case_id, "wordings", lambda case: drafting.undo_wording(desk(), case, id_))


def _done(case_id: str, at: str, do: Callable[[Case], None]) -> ResponseReturnValue:
    """`at` is the part of the page that gets the focus afterwards."""
    case = desk().case(case_id)
    with refusals_on(case_page, case):
        do(case)
    return back_to(".show_case", case_id=case.id, at=at, _anchor="here")


def show_transcript(transcript_id: str) -> str:
    from smart_app.desk.model.door import open_transcript

    asked, transcript = open_transcript(desk(), transcript_id)
    result = desk().case(asked.case_id).document.result if asked.case_id else None
    return render_template("model/transcript.html", asked=asked, kept=transcript, result=result)


def messages_in(sent: str) -> list[tuple[str, str]]:
    """A request's messages, laid out for a person."""

    def laid_out(role: str, content: str) -> str:
        if role == "system":
            return content
        return json.dumps(json.loads(content), indent=2, ensure_ascii=False).replace("\\n", "\n")

    return [
        (each["role"], laid_out(each["role"], each["content"] or json.dumps(each["tool_calls"])))
        for each in json.loads(sent)["messages"]
    ]
