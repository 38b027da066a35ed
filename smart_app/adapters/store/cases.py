"""Saved cases. A case is one EHR, patient, service and side, however it was opened."""

import time
import uuid
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from smart_app.adapters.documents import decode, encode
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.tables import cases, plan_answers
from smart_app.core.chart.fields import Resource
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.history import History
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import NoteCopy
from smart_app.core.request import Request
from smart_app.core.result import Result


class Document(Struct, frozen=True):
    request: Request  # what people chose, which outlives each reading of the chart
    result: Result
    copies: dict[str, Resource]  # of what is cited: many EHRs keep no versions
    histories: dict[str, History]
    notes: dict[str, NoteCopy] = {}

    @property
    def takes_a_side(self) -> bool:
        """A side that the chart gives is not for a person to edit."""
        return bool(self.request.side or not self.result.order.side)


class Case(NamedTuple):
    id: str
    checked_at: float
    document: Document


class Summary(Struct, frozen=True):
    """Enough for a line in a list, without opening the document."""

    patient: str
    patient_name: str
    order: Order
    decision: str
    illustrative: bool
    payer: str
    blockers: dict[str, str]  # by name, in words
    asks: bool = False


def save(connection: Connection, user: User, document: Document, was: str | None = None) -> str:
    """`was` is the case being checked again: with another code or side it is still that case."""
    result = document.result
    key = _key(user, result.patient, result.order)
    if was:
        if _id_of(connection, key) not in (None, was):
            raise already_exists()
        moved = cases.c.id == was, cases.c.ehr == user.ehr
        connection.execute(update(cases).where(*moved).values(key))
    values = {
        "decision": result.decision,
        "date_of_service": result.order.date_of_service,
        "checked_at": time.time(),
        "summary": encode(_summary(result)).decode(),
        "document": encode(document).decode(),
    }
    upsert(connection, cases, key, values, id=uuid.uuid4().hex)
    return str(_id_of(connection, key))


def already_exists() -> ChartproofError:
    message = "This patient already has a case for that service and side. Open that one."
    return ChartproofError("case_exists", message)


def discard(connection: Connection, user: User, case_id: str) -> None:
    """Only for a case that holds nobody's work. Its audit trail stays."""
    connection.execute(delete(cases).where(cases.c.ehr == user.ehr, cases.c.id == case_id))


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
    for id_, summary in of_patient(connection, user, patient).items():
        held = summary.order
        same_service = held.code == order.code or held.local_code is not None
        same_side = held.side == order.side or not (held.side and order.side)
        if order.reference and held.reference == order.reference and same_service and same_side:
            return get(connection, user, id_)
    return None


def of_ehr(connection: Connection, user: User) -> dict[str, Summary]:
    return _summaries(connection, [cases.c.ehr == user.ehr])


def of_patient(connection: Connection, user: User, patient: str) -> dict[str, Summary]:
    return _summaries(connection, [cases.c.ehr == user.ehr, cases.c.patient == patient])


def queue(
    connection: Connection, user: User, skip: int, limit: int
) -> tuple[dict[str, Summary], int]:
    """One page of the cases that are not ready, and how many there are."""
    waiting = [cases.c.ehr == user.ehr, cases.c.decision != "ready"]
    total = connection.scalar(select(func.count()).where(*waiting)) or 0
    return _summaries(connection, waiting, skip, limit), total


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
    return row and Case(row.id, row.checked_at, msgspec.convert(decode(row.document), Document))


def _summaries(
    connection: Connection,
    conditions: list[ColumnElement[bool]],
    skip: int = 0,
    limit: int | None = None,
) -> dict[str, Summary]:
    query = select(cases.c.id, cases.c.summary).where(*conditions)
    query = query.order_by(cases.c.date_of_service, cases.c.id).offset(skip).limit(limit)
    return {id_: msgspec.json.decode(text, type=Summary) for id_, text in connection.execute(query)}


def asks(result: Result) -> bool:
    """It has no policy yet only because a person has a question to answer."""
    questions = ("payer_unknown", "no_billing_code")
    return result.decision == "no_policy" and any(gap.reason in questions for gap in result.gaps)


def _summary(result: Result) -> Summary:
    labels = {gap.criterion: gap.detail for gap in result.gaps}
    labels |= {criterion.id: criterion.label for criterion in result.criteria}
    return Summary(
        patient=result.patient,
        patient_name=result.member.name,
        order=result.order,
        decision=result.decision,
        illustrative=bool(result.policy and result.policy.illustrative),
        payer=str(result.coverage or ""),
        blockers={name: labels[name] for name in result.blockers},
        asks=asks(result),
    )
