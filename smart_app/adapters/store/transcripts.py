"""What was sent to a model, what came back, and what was made of it. None is ever changed."""

import time
import uuid
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.tables import transcripts


class Asked(NamedTuple):
    id: str
    job: str
    at: float
    user_name: str
    patient: str | None
    case_id: str | None
    outcome: str  # the job's own JSON


def add(
    connection: Connection,
    user: User,
    about: tuple[str | None, str | None],
    job: str,
    content: str,
    outcome: str,
) -> str:
    """`about` is the patient and the case."""
    asked = Asked(uuid.uuid4().hex, job, time.time(), user.name, *about, outcome)
    connection.execute(insert(transcripts).values(ehr=user.ehr, content=content, **asked._asdict()))
    return asked.id


def of_case(connection: Connection, user: User, case_id: str) -> list[Asked]:
    """Newest first."""
    query = select(*transcripts.c[Asked._fields]).filter_by(ehr=user.ehr, case_id=case_id)
    return [Asked(*row) for row in connection.execute(query.order_by(transcripts.c.at.desc()))]


def get(connection: Connection, user: User, id_: str) -> tuple[Asked, str] | None:
    query = select(*transcripts.c[(*Asked._fields, "content")]).filter_by(ehr=user.ehr, id=id_)
    row = connection.execute(query).first()
    return (Asked(*row[:-1]), row[-1]) if row else None
