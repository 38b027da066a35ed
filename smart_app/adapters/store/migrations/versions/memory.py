"""Payers' answers, and changes to their checklists."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Float, Integer, Text

revision = "3"
down_revision = "2"


def _key(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("memories", *_key("ehr", "payer"), *_texts("title"))
    op.create_table(
        "outcomes",
        *_key("ehr", "payer", "code", "id"),
        *_texts("outcome", "reason", "struck"),
        Column("decided", Date, nullable=False),
        Column("documents", Text),
        Column("case_id", Text),
        Column("failed", Boolean),
    )
    by_shape = ["ehr", "payer", "code", "documents", "failed", "decided", "id"]
    op.create_index("outcomes_by_shape", "outcomes", by_shape)
    op.create_index("outcomes_by_date", "outcomes", ["ehr", "payer", "decided", "id"])
    op.create_index("outcomes_by_case", "outcomes", ["case_id"])
    op.create_index("outcomes_by_id", "outcomes", ["id"])
    op.create_table(
        "outcome_shapes",
        *_key("ehr", "payer", "code", "documents"),
        Column("failed", Boolean, primary_key=True),
        Column("cases", Integer, nullable=False),
        Column("latest", Date, nullable=False),
    )
    op.create_table("outcome_histories", *_key("ehr", "payer", "code"), *_texts("history"))
    op.create_table(
        "checklist_changes",
        *_key("ehr", "payer", "code", "document", "trait"),
        Column("in_force", Boolean),
        Column("declined_at", Integer, nullable=False),
        *_texts("user_name"),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "document_labels", *_key("ehr", "case_id", "reference"), *_texts("document", "user_name")
    )
