"""A case's eligibility page, its forms, and the 270 and 271 behind it."""

from decimal import Decimal
from typing import Annotated, Any

from flask import Blueprint, Response, abort, g, request
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from smart_app.adapters.clock import today
from smart_app.adapters.store.cases import Case
from smart_app.core.eligibility.estimate import read_dollars
from smart_app.core.eligibility.question import Network
from smart_app.core.eligibility.scripts import script
from smart_app.core.eligibility.x12 import CitedSegment, read_segments
from smart_app.core.errors import ChartproofError
from smart_app.desk.eligibility import checks, counselling
from smart_app.desk.eligibility.asking import is_configured
from smart_app.web.forms import read_form
from smart_app.web.launched import about_case, back_to, desk, download, must_be_live, refusals_on


class _Price(Struct):
    allowed: Annotated[str, Meta(max_length=20)] = ""
    network: Network | None = None


def add_routes(blueprint: Blueprint) -> None:
    here = "/cases/<case_id>/eligibility"
    blueprint.get(here)(show_eligibility)
    blueprint.post(here)(check_eligibility)
    blueprint.post(f"{here}/price")(enter_price)
    blueprint.post(f"{here}/call")(record_call)
    blueprint.post(f"{here}/close")(close_ticket)
    blueprint.post(f"{here}/undo")(undo_counsel)
    blueprint.get(f"{here}/<exchange_id>")(show_exchange)
    blueprint.get(f"{here}/<exchange_id>/<kind>.x12")(download_exchange)
    blueprint.add_app_template_global(lambda: is_configured(g.clinic), "can_ask_payers")


def show_eligibility(case_id: str) -> str:
    case = desk().case(case_id)
    desk().record(case, "Viewed the eligibility")
    return _page(case)


def check_eligibility(case_id: str) -> ResponseReturnValue:
    case = desk().case(case_id)
    with refusals_on(_page, case):
        checks.check(g.clinic, desk(), case, must_be_live(case), request.form.get("seen", ""))
    return back_to(".show_eligibility", case_id=case_id)


def enter_price(case_id: str) -> ResponseReturnValue:
    with refusals_on(_page, desk().case(case_id)):
        form = read_form(_Price, request.form)
        checks.price(desk(), case_id, _amount(form.allowed), form.network)
    return back_to(".show_eligibility", case_id=case_id)


def record_call(case_id: str) -> ResponseReturnValue:
    with refusals_on(_page, desk().case(case_id)):
        counselling.record_call(desk(), case_id, _answer(), checks.valid_until(g.clinic, today()))
    return back_to(".show_eligibility", case_id=case_id)


def close_ticket(case_id: str) -> ResponseReturnValue:
    with refusals_on(_page, desk().case(case_id)):
        counselling.close_ticket(desk(), case_id, _answer())
    return back_to(".show_eligibility", case_id=case_id)


def undo_counsel(case_id: str) -> ResponseReturnValue:
    with refusals_on(_page, desk().case(case_id)):
        counselling.undo(desk(), case_id, request.form.get("what", ""))
    return back_to(".show_eligibility", case_id=case_id)


def show_exchange(case_id: str, exchange_id: str) -> str:
    case = desk().case(case_id)
    exchange = checks.open_exchange(desk(), case, exchange_id, "Viewed a 270 and its 271")
    return about_case(
        "eligibility/exchange.html",
        case,
        exchange=exchange,
        exchange_id=exchange_id,
        caveat=exchange.caveat,
        messages={"271": _segments(exchange.x12_271), "270": _segments(exchange.x12_270)},
    )


def download_exchange(case_id: str, exchange_id: str, kind: str) -> Response:
    case = desk().case(case_id)
    if kind not in ("270", "271"):
        abort(404)
    exchange = checks.open_exchange(desk(), case, exchange_id, f"Downloaded a {kind}")
    name = "-".join([kind, exchange_id[:8], *exchange.caveat.split()])
    text = (exchange.x12_270 if kind == "270" else exchange.x12_271) or abort(404)
    return download(text.encode(), f"{name}.x12", "text/plain")


def _page(case: Case, **shown: Any) -> str:
    answer = checks.answer_of(desk(), case)
    return about_case("eligibility/page.html", case, answer=answer, script=script, **shown)


def _answer() -> counselling.Answer:
    return read_form(counselling.Answer, request.form)


def _amount(text: str) -> Decimal | None:
    amount = read_dollars(text.replace("$ ", "$"))
    if text and not amount:  # nothing is allowed for a service that is not covered
        message = "Write the allowed amount in dollars, above zero, such as 1,840.50."
        raise ChartproofError("bad_option", message)
    return amount


def _segments(x12: str) -> list[CitedSegment]:
    try:
        return [segment.cited() for segment in read_segments(x12)[0]]
    except ChartproofError:
        return [CitedSegment(1, x12[:2000])] if x12 else []
