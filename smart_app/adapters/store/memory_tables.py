"""The tables of the payers' memories."""

from sqlalchemy import Boolean, Column, Date, Float, Index, Integer, Table, Text

from smart_app.adapters.store.tables import metadata


def _key(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in names]


memories = Table("memories", metadata, *_key("ehr", "payer"), Column("title", Text, nullable=False))

outcomes = Table(
    "outcomes",
    metadata,
    *_key("ehr", "payer", "code", "id"),
    Column("decided", Date, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("documents", Text),  # separated by |
    Column("case_id", Text),
    Column("struck", Text, nullable=False),
    Column("failed", Boolean),  # null where it counts in no pattern
    Index("outcomes_by_shape", "ehr", "payer", "code", "documents", "failed", "decided", "id"),
    Index("outcomes_by_date", "ehr", "payer", "decided", "id"),
    Index("outcomes_by_case", "case_id"),
    Index("outcomes_by_id", "id"),
)

# These two are counted whenever an outcome changes, so that advice need not count.
shapes = Table(
    "outcome_shapes",
    metadata,
    *_key("ehr", "payer", "code", "documents"),
    Column("failed", Boolean, primary_key=True),
    Column("cases", Integer, nullable=False),
    Column("latest", Date, nullable=False),
)

histories = Table(
    "outcome_histories",
    metadata,
    *_key("ehr", "payer", "code"),
    Column("history", Text, nullable=False),
)

changes = Table(
    "checklist_changes",
    metadata,
    *_key("ehr", "payer", "code", "document", "trait"),
    Column("in_force", Boolean),
    Column("declined_at", Integer, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("at", Float, nullable=False),
)

labels = Table(
    "document_labels",
    metadata,
    *_key("ehr", "case_id", "reference"),
    Column("document", Text, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("digest", Text, nullable=False, server_default=""),
)
