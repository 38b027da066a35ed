"""Each case's draft, and the packets built from it. Nothing here changes a built packet."""

from typing import Literal

import msgspec
from sqlalchemy import Column, Connection, Float, Index, LargeBinary, Table, Text, insert, select

from smart_app.adapters.store.database import upsert
from smart_app.adapters.store.formats import readable
from smart_app.adapters.store.tables import metadata
from smart_app.core.packet.draft import Draft
from smart_app.core.packet.preview import Packet

drafts = Table(
    "packet_drafts",
    metadata,
    Column("case_id", Text, primary_key=True),
    Column("content", Text, nullable=False),
)

packets = Table(
    "packets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("case_id", Text, nullable=False),
    Column("built_at", Float, nullable=False),
    Column("content", Text, nullable=False),
    Column("pdf", LargeBinary, nullable=False),
    Column("letter", LargeBinary, nullable=False),
    Index("packets_by_case", "case_id"),
)


def draft_of(connection: Connection, case_id: str) -> Draft:
    content = connection.scalar(select(drafts.c.content).where(drafts.c.case_id == case_id))
    return msgspec.json.decode(readable(content), type=Draft) if content else Draft()


def save_draft(connection: Connection, case_id: str, draft: Draft) -> None:
    content = msgspec.json.encode(draft).decode()
    upsert(connection, drafts, {"case_id": case_id}, {"content": content})


def add(connection: Connection, case_id: str, packet: Packet, pdf: bytes, letter: bytes) -> None:
    row = {"id": packet.id, "case_id": case_id, "built_at": packet.built_at.timestamp()}
    content = msgspec.json.encode(packet).decode()
    connection.execute(insert(packets).values(**row, content=content, pdf=pdf, letter=letter))


def of_case(connection: Connection, case_id: str) -> list[Packet]:
    """Newest first."""
    query = select(packets.c.content).where(packets.c.case_id == case_id)
    contents = connection.scalars(query.order_by(packets.c.built_at.desc()))
    return [msgspec.json.decode(readable(content), type=Packet) for content in contents]


def file_of(
    connection: Connection, case_id: str, packet_id: str, which: Literal["pdf", "letter"]
) -> bytes | None:
    query = select(packets.c[which]).where(packets.c.case_id == case_id, packets.c.id == packet_id)
    data: bytes | None = connection.scalar(query)
    return data
