"""The last X12 control number that was used."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "control_numbers",
        Column("name", Text, primary_key=True),
        Column("last", Integer, nullable=False),
    )
