"""What a user asks for, from options as they are typed."""

import re
from datetime import date

from msgspec import Struct

from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR
from smart_app.core.chart.orders import split_modifiers
from smart_app.core.chart.sides import Side
from smart_app.core.coding.spelling import tidied
from smart_app.core.errors import ChartproofError

OPTIONS = (
    "patient",
    "order",
    "code",
    "side",
    "policy",
    "date",
    "ordered",
    "payer",
    "coverage",
    "stage",
    "billed_as",
    "member_id",
    "payer_name",
)
_LONGEST = 80
_SIDES: dict[str, Side] = {"left": "left", "right": "right"}


class Request(Struct, frozen=True, omit_defaults=True, kw_only=True):
    patient: str | None = None
    order: str | None = None
    code: str | None = None
    side: Side | None = None
    policy: str | None = None
    date_of_service: date | None = None
    ordered: date | None = None  # for an order that is not from the chart
    payer: str | None = None
    coverage: str | None = None
    stage: str | None = None
    billed_as: str | None = None  # for an order that has only the EHR's own code
    member_id: str | None = None  # these two where the chart's coverage does not give them
    payer_name: str | None = None


def read_request(options: dict[str, str | None]) -> Request:
    """From options as typed on a command line, in a query or in a form."""
    given = {name: text.strip() for name, text in options.items() if text and text.strip()}
    if "order" in given and "code" in given:
        raise ChartproofError("bad_option", "Give an order or a code, not both.")
    side = _SIDES.get(given.get("side", "").lower())
    if "side" in given and not side:
        raise ChartproofError("bad_option", "The side must be left or right.")
    codes = {}
    for name in given.keys() & {"code", "billed_as"}:
        split = _read_code(given[name])
        if side and split[1] not in (None, side):
            raise ChartproofError("bad_option", "The code's modifier and the side disagree.")
        codes[name], side = split[0], side or split[1]
    return Request(
        patient=given.get("patient", "").removeprefix("Patient/") or None,
        order=given.get("order"),
        code=codes.get("code"),
        side=side,
        policy=given.get("policy"),
        date_of_service=read_date(given.get("date")),
        ordered=read_date(given.get("ordered"), "the order's date"),
        payer=given.get("payer"),
        coverage=given.get("coverage"),
        billed_as=codes.get("billed_as"),
        stage=given.get("stage", "").lower() or None,
        member_id=_read_line(given.get("member_id"), "member ID"),
        payer_name=_read_line(given.get("payer_name"), "payer's name"),
    )


def _read_line(text: str | None, what: str) -> str | None:
    line = " ".join((text or "").split())
    if len(line) > _LONGEST or not line.isprintable():
        message = f"The {what} must be plain text of at most {_LONGEST} characters."
        raise ChartproofError("bad_option", message)
    return line or None


def _read_code(text: str) -> tuple[str, Side | None]:
    if not (split := split_modifiers(tidied(text))):
        message = "A CPT or HCPCS code has five characters, such as 27447 or E2103."
        raise ChartproofError("bad_code", message)
    return split


def read_date(typed: str | None, what: str = "the date of service") -> date | None:
    if not (text := (typed or "").strip()):
        return None
    # A browser's date picker takes a year of up to six digits.
    if not (written := re.fullmatch(r"([0-9]{4,6})-[0-9]{2}-[0-9]{2}", text)):
        raise ChartproofError("bad_date", f"Write {what} as YYYY-MM-DD.")
    if not FIRST_YEAR <= int(written[1]) <= LAST_YEAR:
        message = f"The year of {what} must lie between {FIRST_YEAR} and {LAST_YEAR}."
        raise ChartproofError("bad_date", message)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ChartproofError("bad_date", f"The calendar has no such day. Check {what}.") from None
