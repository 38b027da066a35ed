"""A case's eligibility: asking for it, pricing it, and the messages that are kept."""

from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from smart_app.adapters.clock import today
from smart_app.adapters.store import exchanges
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.formats import load
from smart_app.adapters.store.leases import lease
from smart_app.core.eligibility.booking import Check, Outcome, Subject
from smart_app.core.eligibility.estimate import dollars
from smart_app.core.eligibility.exchange import Exchange, verdict_of
from smart_app.core.eligibility.question import Network, Question
from smart_app.core.eligibility.verdict import Verdict
from smart_app.core.errors import ChartproofError
from smart_app.core.tracking.steps import refused
from smart_app.desk.cases.checking import recheck
from smart_app.desk.cases.order_changes import is_withdrawn
from smart_app.desk.cases.tracking import standing
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility.asking import ask
from smart_app.desk.eligibility.locking import locked_booking
from smart_app.desk.sources import Source

_LEASE_SECONDS = 600  # for the chart, a token and the payer, each at its slowest
_SILENCES = {"clearinghouse_failed", "unreadable_reply", "42", "80"}  # the last two: payer is down


class Answered(NamedTuple):
    exchange: Exchange  # with the allowed amount and the network that count now
    verdict: Verdict
    kept: list[exchanges.Kept]


def check(clinic: Clinic, desk: Desk, case: Case, source: Source, seen: str) -> None:
    """Each inquiry is paid for, so none is sent if another answer than `seen` has come."""
    if not case.document.result.order.code:
        raise refused("The payer can be asked once the order has a billing code.")
    with lease(desk.engine, f"eligibility {case.id}", _LEASE_SECONDS):
        case, before = desk.case(case.id), standing(desk, case.id)
        if (last := before.tracking.booking.check) and last.id != seen:
            return
        exchange = ask(clinic, desk, source, case.document.request, Question())
        subject = _subject(exchange, before.service.subject)
        _keep(clinic, desk, case.id, exchange, subject)
    if subject != before.service.subject:  # the chart has moved on since the case was read
        recheck(desk, case, source, case.document.request)


def check_if_due(clinic: Clinic, desk: Desk, case_id: str, source: Source) -> None:
    """Unasked, only about a dated service to come that has no current answer."""
    now = standing(desk, case_id)
    order, last = now.summary.order, now.tracking.booking.check
    if order.date_assumed or order.date_of_service < today() or now.state == "withdrawn":
        return
    found, case = now.clearance(today()), desk.case(case_id)
    is_due = not last or found.status == "outdated" or (found.is_held and not last.answered)
    if order.code and is_due and not is_withdrawn(case.document.result):
        check(clinic, desk, case, source, last.id if last else "")


def price(desk: Desk, case_id: str, allowed: Decimal | None, network: Network | None) -> None:
    """The answer that is kept is judged again. Nothing is sent."""
    with locked_booking(desk, case_id) as locked:
        booking = replace(locked.booking, allowed=allowed, network=network)
        if not (last := booking.check) or last.subject != locked.standing.service.subject:
            raise refused("Ask the payer about this service first.")
        exchange = _kept_exchange(locked.connection, case_id, last.id).priced(allowed, network)
        outcome, with_approval, is_only_authorization = _outcomes(exchange)
        judged = replace(
            last,
            outcome=outcome,
            with_approval=with_approval,
            is_only_authorization=is_only_authorization,
        )
        amount = "not entered" if allowed is None else dollars(allowed)
        action = f"Changed allowed amount: {amount}; network: {network or 'not entered'}"
        if (booking := replace(booking, check=judged)) != locked.booking:
            locked.save(booking, action)


def answer_of(desk: Desk, case: Case) -> Answered | None:
    now = standing(desk, case.id)
    if not (last := now.tracking.booking.check):
        return None
    with transaction(desk.engine) as connection:
        exchange = _kept_exchange(connection, case.id, last.id)
        kept = exchanges.of_case(connection, case.id)
    exchange = exchange.priced(now.tracking.booking.allowed, now.tracking.booking.network)
    return Answered(exchange, verdict_of(exchange, approved=now.service.has_approval), kept)


def open_exchange(desk: Desk, case: Case, id_: str, action: str) -> Exchange:
    with transaction(desk.engine) as connection:
        exchange = _kept_exchange(connection, case.id, id_)
    desk.record(case, action, exchange.trace)
    return exchange


def valid_until(clinic: Clinic, day: date) -> date:
    return day + timedelta(clinic.settings.eligibility_valid_days)


def _keep(clinic: Clinic, desk: Desk, case_id: str, exchange: Exchange, subject: Subject) -> None:
    with locked_booking(desk, case_id) as locked:
        booking, content = locked.booking.about(subject), msgspec.json.encode(exchange).decode()
        priced = exchange.priced(booking.allowed, booking.network)
        outcome, with_approval, is_only_authorization = _outcomes(priced)
        new = Check(
            id=exchanges.add(locked.connection, desk.user, case_id, content),
            subject=subject,
            at=exchange.asked_at,
            by=desk.user.name,
            valid_until=valid_until(clinic, exchange.asked_at.date()),
            outcome=outcome,
            with_approval=with_approval,
            is_only_authorization=is_only_authorization,
            answered=not _is_silence(verdict_of(exchange)),
            is_undated=locked.standing.summary.order.date_assumed,
            caveat=exchange.caveat,
            threshold=clinic.settings.estimate_threshold,
        )
        answer = outcome.decision.replace("_", " ") + (new.caveat and f" ({new.caveat})")
        detail = " ".join([f"Result: {answer}.", *outcome.reasons])
        booking = booking.after(new, locked.standing.service.has_approval)
        locked.save(booking, "Checked eligibility", detail)


def _is_silence(verdict: Verdict) -> bool:
    return not _SILENCES.isdisjoint([*verdict.rejections, *(r.code for r in verdict.holds)])


def _subject(exchange: Exchange, of_case: Subject) -> Subject:
    """What was really asked, which is from the chart as it is now."""
    asked, (_, plan, _) = exchange.question, of_case.coverage
    return replace(
        of_case,
        date_of_service=asked.date_of_service,
        code=asked.code or "",
        coverage=(exchange.payer, plan, exchange.member_id),
    )


def _outcomes(exchange: Exchange) -> tuple[Outcome, Outcome, bool]:
    """Without an approval, with one, and whether nothing but authorization holds it."""
    verdict, approved = verdict_of(exchange), verdict_of(exchange, approved=True)
    kinds = {reason.is_about_authorization for reason in verdict.holds}
    return Outcome.of(verdict), Outcome.of(approved), kinds == {True}


def _kept_exchange(connection: Connection, case_id: str, id_: str) -> Exchange:
    if not (content := exchanges.content(connection, case_id, id_)):
        raise ChartproofError("case_not_found", "This case has no such inquiry.")
    return load(content, Exchange)
