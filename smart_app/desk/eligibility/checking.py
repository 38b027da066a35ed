"""Eligibility for the command, the API and MCP. It touches no case."""

import re
from decimal import Decimal
from typing import Any

from msgspec import Struct, to_builtins

from smart_app.core.eligibility.exchange import Exchange, verdict_of
from smart_app.core.eligibility.gate import judge
from smart_app.core.eligibility.question import Network, Question
from smart_app.core.eligibility.reply import read_reply
from smart_app.core.eligibility.services import service_types_for
from smart_app.core.eligibility.verdict import Verdict
from smart_app.core.errors import ChartproofError
from smart_app.core.request import Request, read_request
from smart_app.desk.cases import Desk
from smart_app.desk.clinic import Clinic
from smart_app.desk.eligibility.asking import ask, prepare
from smart_app.desk.sources import Source

_NETWORKS: dict[str, Network | None] = {"in": "in", "out": "out", "": None}
_DOLLARS = re.compile(r"(?:\$ ?)?((?:[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,2})?)")


class Checked(Struct, frozen=True, kw_only=True):
    format: int = 1
    people: list[Verdict]
    exchange: Exchange

    def as_json(self) -> Any:
        """With money as strings, where a chart's decimals are numbers."""
        return to_builtins(self)


def read_question(options: dict[str, str | None]) -> Question:
    """From options as they are typed."""
    allowed, network, type_ = (
        (options.get(name) or "").strip() for name in ("allowed", "network", "service_type")
    )
    if not (amount := _DOLLARS.fullmatch(allowed)) and allowed:
        raise ChartproofError("bad_option", "Write the allowed amount in dollars, such as 1840.50.")
    if network.lower() not in _NETWORKS:
        raise ChartproofError("bad_option", "The network must be in or out.")
    if not re.fullmatch("[A-Za-z0-9]{0,2}", type_):
        raise ChartproofError("bad_option", "A service type is an X12 code, such as 2 or 98.")
    request = read_request({name: options.get(name) for name in ("date", "code")})
    suited = service_types_for(request.code) if request.code else ()
    return Question(
        date_of_service=request.date_of_service,
        service_types=(type_.upper(),) if type_ else suited,
        code=request.code,
        allowed=Decimal(amount[1].replace(",", "")) if amount else None,
        network=_NETWORKS[network.lower()],
    )


def read_271(clinic: Clinic, desk: Desk, x12: str, question: Question) -> Any:
    """As JSON, on its content alone."""
    reply = read_reply(x12)
    clinic.record(desk.user, "Read a 271")
    return to_builtins({"people": [judge(reply, person, question) for person in reply.people]})


def check(clinic: Clinic, desk: Desk, source: Source, request: Request, given: Question) -> Checked:
    """`given` holds what a user said of the fee, the network and the service type."""
    exchange = ask(
        clinic,
        desk,
        source,
        request,
        allowed=given.allowed,
        network=given.network,
        service_types=given.service_types,
    )
    return Checked(people=[verdict_of(exchange)], exchange=exchange)


def unsent_270(
    clinic: Clinic, desk: Desk, source: Source, request: Request, given: Question
) -> str:
    exchange = prepare(clinic, desk, source, request, service_types=given.service_types)
    clinic.record(desk.user, "Printed a 270", exchange.patient, exchange.trace)
    if exchange.failures:
        mends = " ".join(f"{reason.text} {reason.next_step}" for reason in exchange.failures)
        raise ChartproofError("cannot_ask", mends)
    return exchange.x12_270
