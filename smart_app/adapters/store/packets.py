"""Each case's draft, and the packets built from it. Nothing here changes a built packet."""

from typing import Literal

from sqlalchemy import Connection, insert, select

from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import dump, load
from smart_app.adapters.store.tables import drafts, packets
from smart_app.core.packet.draft import Draft
from smart_app.core.packet.preview import Packet


def draft_of(connection: Connection, case_id: str) -> Draft:
    content = connection.scalar(select(drafts.c.content).where(drafts.c.case_id == case_id))
    return load(content, Draft) if content else Draft()


def save_draft(connection: Connection, case_id: str, draft: Draft) -> None:
    upsert(connection, drafts, {"case_id": case_id}, {"content": dump(draft)})


def add(connection: Connection, case_id: str, packet: Packet, pdf: bytes, letter: bytes) -> None:
    row = {"id": packet.id, "case_id": case_id, "built_at": packet.built_at.timestamp()}
    connection.execute(insert(packets).values(**row, content=dump(packet), pdf=pdf, letter=letter))


def of_case(connection: Connection, case_id: str) -> list[Packet]:
    """Newest first."""
    query = select(packets.c.content).where(packets.c.case_id == case_id)
    contents = connection.scalars(query.order_by(packets.c.built_at.desc()))
    return [load(content, Packet) for content in contents]


def file_of(
    connection: Connection, case_id: str, packet_id: str, which: Literal["pdf", "letter"]
) -> bytes | None:
    query = select(packets.c[which]).where(packets.c.case_id == case_id, packets.c.id == packet_id)
    data: bytes | None = connection.scalar(query)
    return data
