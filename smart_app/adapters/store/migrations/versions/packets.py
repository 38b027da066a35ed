"""Packets and their drafts."""

from alembic import op
from sqlalchemy import Column, Float, LargeBinary, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "packet_drafts",
        Column("case_id", Text, primary_key=True),
        Column("content", Text, nullable=False),
    )
    op.create_table(
        "packets",
        Column("id", Text, primary_key=True),
        Column("case_id", Text, nullable=False),
        Column("built_at", Float, nullable=False),
        Column("content", Text, nullable=False),
        Column("pdf", LargeBinary, nullable=False),
        Column("letter", LargeBinary, nullable=False),
    )
    op.create_index("packets_by_case", "packets", ["case_id"])
