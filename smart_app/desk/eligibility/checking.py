"""Eligibility for the command, the API and MCP. It touches no case."""

from dataclasses import replace
from typing import Any

from msgspec import Struct, to_builtins

from smart_app.core.eligibility.exchange import Exchange, verdict_of
from smart_app.core.eligibility.question import Question
from smart_app.core.eligibility.verdict import Verdict
from smart_app.core.errors import ChartproofError
from smart_app.core.request import Request
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility import reading
from smart_app.desk.eligibility.asking import ask, prepare
from smart_app.desk.sources import Source


class Checked(Struct, frozen=True, kw_only=True):
    format: int = 1
    people: list[Verdict]
    exchange: Exchange

    def as_json(self) -> Any:
        """With money as strings, where a chart's decimals are numbers."""
        return to_builtins(self)


def read_271(clinic: Clinic, desk: Desk, data: bytes, question: Question) -> Any:
    """As JSON, and audited."""
    answer = reading.read(data, question)
    clinic.record(desk.user, "Read a 271")
    return answer.as_json()


def check(clinic: Clinic, desk: Desk, source: Source, request: Request, given: Question) -> Checked:
    exchange = ask(clinic, desk, source, request, given)
    return Checked(people=[verdict_of(exchange)], exchange=exchange)


def unsent_270(
    clinic: Clinic, desk: Desk, source: Source, request: Request, given: Question
) -> str:
    offline = replace(desk, library=replace(desk.library, rules_server=None))  # nothing is sent
    exchange = prepare(clinic, offline, source, request, given)
    clinic.record(desk.user, "Printed a 270", exchange.patient, exchange.trace)
    if exchange.failures:
        mends = " ".join(f"{reason.text} {reason.next_step}" for reason in exchange.failures)
        raise ChartproofError("cannot_ask", mends)
    return exchange.x12_270
