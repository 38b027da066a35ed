"""Each 270 that was sent for a case, with its 271. None is ever changed."""

import time
import uuid
from typing import NamedTuple

from sqlalchemy import Column, Connection, Float, Table, Text, insert, select

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.tables import metadata

exchanges = Table(
    "exchanges",
    metadata,
    Column("case_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Float, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("content", Text, nullable=False),
)


class Kept(NamedTuple):
    id: str
    at: float
    user_name: str


def add(connection: Connection, user: User, case_id: str, content: str) -> str:
    id_ = uuid.uuid4().hex
    row = {"id": id_, "at": time.time(), "user_name": user.name, "content": content}
    connection.execute(insert(exchanges).values(case_id=case_id, **row))
    return id_


def of_case(connection: Connection, case_id: str) -> list[Kept]:
    """Newest first."""
    query = select(*(exchanges.c[name] for name in Kept._fields)).filter_by(case_id=case_id)
    return [Kept(*row) for row in connection.execute(query.order_by(exchanges.c.at.desc()))]


def content(connection: Connection, case_id: str, id_: str) -> str | None:
    found: str | None = connection.scalar(
        select(exchanges.c.content).filter_by(case_id=case_id, id=id_)
    )
    return found
