"""Which kind of document each enclosure of a case is, as a person said."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.memory_tables import labels


class Label(NamedTuple):
    document: str  # empty for none that a payer asks for
    by: str
    digest: str = ""  # of the document as it was first previewed with this label


def of_case(connection: Connection, user: User, case_id: str) -> dict[str, Label]:
    query = select(labels).where(*_of(user, case_id))
    return {
        r.reference: Label(r.document, r.user_name, r.digest) for r in connection.execute(query)
    }


def save(connection: Connection, user: User, case_id: str, reference: str, document: str) -> None:
    key = {"ehr": user.ehr, "case_id": case_id, "reference": reference}
    upsert(connection, labels, key, {"document": document, "user_name": user.name, "digest": ""})


def tie(connection: Connection, user: User, case_id: str, reference: str, digest: str) -> None:
    this = *_of(user, case_id), labels.c.reference == reference
    connection.execute(update(labels).where(*this).values(digest=digest))


def remove(connection: Connection, user: User, case_id: str, reference: str) -> None:
    connection.execute(delete(labels).where(*_of(user, case_id), labels.c.reference == reference))


def _of(user: User, case_id: str) -> list[ColumnElement[bool]]:
    return [labels.c.ehr == user.ehr, labels.c.case_id == case_id]
