"""What was sent to a model."""

from alembic import op
from sqlalchemy import Column, Float, Text

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "transcripts",
        Column("id", Text, primary_key=True),
        Column("ehr", Text, nullable=False),
        Column("patient", Text),
        Column("case_id", Text),
        Column("job", Text, nullable=False),
        Column("at", Float, nullable=False),
        Column("user_name", Text, nullable=False),
        Column("content", Text, nullable=False),
        Column("outcome", Text, nullable=False),
    )
    op.create_index("transcripts_by_case", "transcripts", ["case_id"])
