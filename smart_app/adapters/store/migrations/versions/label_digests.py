"""What a document held when a person said what it is."""

from alembic import op
from sqlalchemy import Column, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("document_labels", Column("digest", Text, nullable=False, server_default=""))
