"""Which kind of document each enclosure of a case is, as a person said."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.memory_tables import labels


class Label(NamedTuple):
    document: str  # empty for none that a payer asks for
    by: str


def of_case(connection: Connection, user: User, case_id: str) -> dict[str, Label]:
    query = select(labels).where(labels.c.ehr == user.ehr, labels.c.case_id == case_id)
    return {row.reference: Label(row.document, row.user_name) for row in connection.execute(query)}


def save(connection: Connection, user: User, case_id: str, reference: str, document: str) -> None:
    key = {"ehr": user.ehr, "case_id": case_id, "reference": reference}
    upsert(connection, labels, key, {"document": document, "user_name": user.name})
