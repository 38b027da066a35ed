"""Saved cases. A case is one EHR, patient, service and side, however it was opened."""

import time
import uuid
from datetime import date
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, delete, select, update

from smart_app.adapters.store import worklist
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import dump, load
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


class CaseDocument(Struct, frozen=True):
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
    document: CaseDocument

    @property
    def patient_id(self) -> str:
        return self.document.result.patient.removeprefix("Patient/")


def save(
    connection: Connection,
    user: User,
    document: CaseDocument,
    plan_types: PlanTypes,
    was: str | None,
) -> str:
    """`was` is the case being checked again: with another code or side it is still that case."""
    result, case_id = document.result, was or uuid.uuid4().hex
    key = _key(user, result.patient, result.order)
    if connection.scalar(select(cases.c.id).filter_by(**key)) not in (None, was):
        raise already_exists()
    tracked = tracking(connection, was) if was else Tracking()
    standing = Standing.of(summary_of(result), tracked, plan_types)
    values = {"checked_at": time.time(), "document": dump(document), **key, **_listed(standing)}
    upsert(connection, cases, {"id": case_id}, values)
    worklist.index(connection, user, case_id, _searchable(standing))
    return case_id


def tracking(connection: Connection, case_id: str) -> Tracking:
    text = connection.execute(select(cases.c.tracking).where(cases.c.id == case_id)).scalar_one()
    return load(text, Tracking)


def track(connection: Connection, user: User, case_id: str, standing: Standing) -> None:
    connection.execute(update(cases).where(cases.c.id == case_id).values(_listed(standing)))
    worklist.index(connection, user, case_id, _searchable(standing))


def _listed(standing: Standing) -> dict[str, object]:
    """The tracking, and what the worklist shows, filters and sorts by."""
    return {
        "summary": dump(standing.summary),
        "tracking": dump(standing.tracking),
        "date_of_service": standing.summary.order.date_of_service,
        "state": standing.state,
        "is_open": standing.is_open,
        "owner": standing.tracking.details.owner,
        "deadline": min((due.day for due in standing.deadlines), default=date.max),
        "has_ticket": standing.ticket_from is not None,
        "ticket_from": standing.ticket_from,
    }


def _searchable(standing: Standing) -> list[str]:
    summary, tracked = standing.summary, standing.tracking
    texts = [summary.member.name, summary.member.record_number, summary.member_id, summary.plan]
    texts += [summary.order.code, summary.order.name, tracked.details.payer_case]
    texts += [call.reference] if (call := tracked.booking.call) else []
    return texts + [step.reference for step in tracked.steps]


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
    return _one(connection, ehr=user.ehr, id=case_id)


def lock(connection: Connection, user: User, case_id: str) -> Case | None:
    """Whoever else writes to this case waits until the transaction ends."""
    connection.execute(select(cases.c.id).where(cases.c.id == case_id).with_for_update())
    return get(connection, user, case_id)


def find(connection: Connection, user: User, patient: str, order: Order) -> Case | None:
    """Its case, or else the case of that very order, before or after it got a side or a code."""
    if case := _one(connection, **_key(user, patient, order)):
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


def _one(connection: Connection, **wanted: str) -> Case | None:
    query = select(cases.c.id, cases.c.checked_at, cases.c.document).filter_by(**wanted)
    row = connection.execute(query).first()
    if not row:
        return None
    return Case(row.id, row.checked_at, load(row.document, CaseDocument))
