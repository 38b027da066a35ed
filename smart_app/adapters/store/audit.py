"""Who looked at what, and who changed it."""

import time
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from smart_app.adapters.store.tables import audit

NO_EHR = "(files)"  # no registration can have this id, so no EHR's staff see what is kept under it


class User(Struct, frozen=True):
    """A member of one EHR's staff. Whatever they ask of the store is confined to that EHR."""

    ehr: str
    id: str
    name: str


class Event(NamedTuple):
    at: float
    user_name: str
    action: str
    detail: str


def record(
    connection: Connection,
    user: User,
    action: str,
    patient: str | None = None,
    case_id: str | None = None,
    detail: str = "",
) -> None:
    who = {"ehr": user.ehr, "user_id": user.id, "user_name": user.name}
    what = {"action": action, "patient": patient, "case_id": case_id, "detail": detail}
    connection.execute(insert(audit).values(at=time.time(), **who, **what))


def trail(connection: Connection, user: User, case_id: str) -> list[Event]:
    """Newest first."""
    query = (
        select(audit.c.at, audit.c.user_name, audit.c.action, audit.c.detail)
        .where(audit.c.ehr == user.ehr, audit.c.case_id == case_id)
        .order_by(audit.c.id.desc())
    )
    return [Event(*row) for row in connection.execute(query)]
