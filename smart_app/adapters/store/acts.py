"""What people did on a case: a row each, so that two people at once lose nothing."""

from sqlalchemy import Connection, insert, select, update

from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import dump, load
from smart_app.adapters.store.tables import acts, attachments
from smart_app.core.acts import Act
from smart_app.core.notes.note import Content


def add(connection: Connection, case_id: str, act: Act) -> None:
    row = {"id": act.id, "case_id": case_id, "content": dump(act), "undone": False}
    connection.execute(insert(acts).values(row))


def undo(connection: Connection, case_id: str, act_id: str) -> Act | None:
    """The row stays, as the audit trail refers to it."""
    standing = acts.c.id == act_id, acts.c.case_id == case_id, ~acts.c.undone
    content = connection.scalar(
        update(acts).where(*standing).values(undone=True).returning(acts.c.content)
    )
    return load(content, Act) if content else None


def of_case(connection: Connection, case_id: str) -> list[Act]:
    """Oldest first."""
    query = select(acts.c.content).where(acts.c.case_id == case_id, ~acts.c.undone)
    found = [load(content, Act) for content in connection.scalars(query)]
    return sorted(found, key=lambda act: (act.at, act.id))


def add_attachment(connection: Connection, case_id: str, digest: str, content: Content) -> None:
    values = {"data": content.data, "content_type": content.type}
    upsert(connection, attachments, {"case_id": case_id, "digest": digest}, values)


def attachment(connection: Connection, case_id: str, digest: str) -> Content | None:
    held = attachments.c.case_id == case_id, attachments.c.digest == digest
    row = connection.execute(
        select(attachments.c.data, attachments.c.content_type).where(*held)
    ).first()
    return Content(*row) if row else None
