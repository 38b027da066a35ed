"""Letters filed to the chart, and leases."""

from alembic import op
from sqlalchemy import Column, Float, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "filings",
        Column("case_id", Text, primary_key=True),
        Column("packet_id", Text, primary_key=True),
        Column("document", Text, nullable=False),
        Column("provenance", Text, nullable=False),
        Column("unanswered_at", Float),
        Column("user_name", Text, nullable=False),
        Column("at", Float),
    )
    op.create_table(
        "leases",
        Column("name", Text, primary_key=True),
        Column("holder", Text, nullable=False),
        Column("expires_at", Float, nullable=False),
    )
