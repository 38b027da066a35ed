"""Saved cases. A case is one EHR, patient, service and side, however it was opened."""

import time
import uuid
from datetime import date
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, select, update

from smart_app.adapters.documents import decode, encode
from smart_app.adapters.store import worklist
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import readable, stamped
from smart_app.adapters.store.tables import cases, plan_answers
from smart_app.core.chart.fields import Resource
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.history import History
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import NoteCopy
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.core.tracking.clocks import PlanTypes
from smart_app.core.tracking.standing import Standing, summary_of
from smart_app.core.tracking.steps import Tracking

# A new row has these until `track` fills it in.
_UNTRACKED = {"summary": "", "tracking": "{}", "state": "", "owner": "", "is_open": True}


class Document(Struct, frozen=True):
    request: Request  # what people chose, which outlives each reading of the chart
    result: Result
    copies: dict[str, Resource]  # of what is cited: many EHRs keep no versions
    histories: dict[str, History]
    notes: dict[str, NoteCopy] = {}
    changes: tuple[str, ...] = ()  # since the reading before

    @property
    def takes_a_side(self) -> bool:
        """A side that the chart gives is not for a person to edit."""
        return bool(self.request.side or not self.result.order.side)


class Case(NamedTuple):
    id: str
    checked_at: float
    document: Document


def save(
    connection: Connection, user: User, document: Document, plan_types: PlanTypes, was: str | None
) -> str:
    """`was` is the case being checked again: with another code or side it is still that case."""
    result = document.result
    key = _key(user, result.patient, result.order)
    if was:
        if _id_of(connection, key) not in (None, was):
            raise already_exists()
        moved = cases.c.id == was, cases.c.ehr == user.ehr
        connection.execute(update(cases).where(*moved).values(key))
    values = {
        "date_of_service": result.order.date_of_service,
        "checked_at": time.time(),
        "document": stamped(encode(document)),
    }
    upsert(connection, cases, key, values, id=uuid.uuid4().hex, **_UNTRACKED)
    case_id = str(_id_of(connection, key))
    track(connection, user, case_id, result, tracking(connection, case_id), plan_types)
    return case_id


def tracking(connection: Connection, case_id: str) -> Tracking:
    text = connection.execute(select(cases.c.tracking).where(cases.c.id == case_id)).scalar_one()
    return msgspec.json.decode(readable(text), type=Tracking)


def track(
    connection: Connection,
    user: User,
    case_id: str,
    result: Result,
    tracked: Tracking,
    plan_types: PlanTypes,
) -> None:
    """Saves the tracking, and what the worklist filters, sorts and searches by."""
    summary = summary_of(result)
    standing = Standing.of(summary, tracked, plan_types)
    values = {
        "summary": stamped(encode(summary)),
        "tracking": encode(tracked).decode(),
        "state": standing.state,
        "is_open": standing.is_open,
        "owner": tracked.details.owner,
        "deadline": min((due.day for due in standing.deadlines), default=date.max),
        "has_ticket": standing.ticket_from is not None,
        "ticket_from": standing.ticket_from,
    }
    connection.execute(update(cases).where(cases.c.id == case_id).values(values))
    member, order = summary.member, summary.order
    texts = [member.name, member.record_number, summary.member_id, summary.plan]
    texts += [order.code, order.name, tracked.details.payer_case]
    texts += [call.reference] if (call := tracked.booking.call) else []
    worklist.index(connection, user, case_id, texts + [step.reference for step in tracked.steps])


def not_found() -> ChartproofError:
    return ChartproofError("case_not_found", "Your EHR has no such case.")


def already_exists() -> ChartproofError:
    message = "This patient already has a case for that service and side. Open that one."
    return ChartproofError("case_exists", message)


def discard(connection: Connection, user: User, case_id: str) -> None:
    """Only for a case that holds nobody's work. Its audit trail stays."""
    connection.execute(delete(cases).where(cases.c.ehr == user.ehr, cases.c.id == case_id))
    worklist.index(connection, user, case_id, [])


def get(connection: Connection, user: User, case_id: str) -> Case | None:
    return _one(connection, cases.c.ehr == user.ehr, cases.c.id == case_id)


def lock(connection: Connection, user: User, case_id: str) -> Case | None:
    """Whoever else writes to this case waits until the transaction ends."""
    connection.execute(select(cases.c.id).where(cases.c.id == case_id).with_for_update())
    return get(connection, user, case_id)


def find(connection: Connection, user: User, patient: str, order: Order) -> Case | None:
    """Its case, or else the case of that very order, before or after it got a side or a code."""
    if case := _one(connection, *_matching(_key(user, patient, order))):
        return case
    for id_, summary, _ in worklist.of_patient(connection, user, patient):
        held = summary.order
        same_service = held.code == order.code or held.local_code is not None
        same_side = held.side == order.side or not (held.side and order.side)
        if order.reference and held.reference == order.reference and same_service and same_side:
            return get(connection, user, id_)
    return None


def answers(connection: Connection, user: User) -> dict[str, str]:
    query = select(plan_answers.c.plan, plan_answers.c.payer).where(plan_answers.c.ehr == user.ehr)
    return {row.plan: row.payer for row in connection.execute(query)}


def remember_answer(connection: Connection, user: User, plan: str, payer: str) -> None:
    upsert(connection, plan_answers, {"ehr": user.ehr, "plan": plan}, {"payer": payer})


def _key(user: User, patient: str, order: Order) -> dict[str, str]:
    code = order.code or order.reference or ""  # an order with no code is known by its reference
    return {"ehr": user.ehr, "patient": patient, "code": code, "side": order.side or ""}


def _matching(key: dict[str, str]) -> list[ColumnElement[bool]]:
    return [cases.c[name] == value for name, value in key.items()]


def _id_of(connection: Connection, key: dict[str, str]) -> str | None:
    id_: str | None = connection.scalar(select(cases.c.id).where(*_matching(key)))
    return id_


def _one(connection: Connection, *conditions: ColumnElement[bool]) -> Case | None:
    query = select(cases.c.id, cases.c.checked_at, cases.c.document).where(*conditions)
    row = connection.execute(query).first()
    if not row:
        return None
    return Case(row.id, row.checked_at, msgspec.convert(decode(readable(row.document)), Document))
