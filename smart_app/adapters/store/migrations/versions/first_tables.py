"""Cases with their acts and attachments, the audit trail, plan answers, sealed records and API
keys."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Float, Integer, LargeBinary, Text, UniqueConstraint

revision = "1"
down_revision = None


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "cases",
        Column("id", Text, primary_key=True),
        *_texts("ehr", "patient", "code", "side", "state", "owner"),
        Column("is_open", Boolean, nullable=False),
        Column("deadline", Date),
        Column("date_of_service", Date, nullable=False),
        Column("checked_at", Float, nullable=False),
        *_texts("summary", "tracking", "document"),  # last, as SQLite reads a row from its start
        UniqueConstraint("ehr", "patient", "code", "side", name="one_case"),
    )
    for narrowing in ([], ["is_open"], ["state"], ["owner", "is_open"], ["owner", "state"]):
        for order in ("date_of_service", "deadline"):
            name = "_".join(["cases_by", *narrowing, order])
            op.create_index(name, "cases", ["ehr", *narrowing, order, "id"])
    op.create_table(
        "case_words",
        Column("case_id", Text, primary_key=True),
        Column("word", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
        Column("ehr", Text, primary_key=True),
    )
    op.create_index("cases_by_word", "case_words", ["ehr", "word"])
    op.create_table(
        "staff",
        Column("ehr", Text, primary_key=True),
        Column("user_id", Text, primary_key=True),
        *_texts("name"),
    )
    op.create_table(
        "audit",
        Column("id", Integer, primary_key=True),
        Column("at", Float, nullable=False),
        *_texts("ehr", "user_id", "user_name", "action", "detail"),
        Column("patient", Text),
        Column("case_id", Text),
    )
    op.create_index("audit_by_case", "audit", ["case_id"])
    op.create_table(
        "acts",
        Column("id", Text, primary_key=True),
        *_texts("case_id", "content"),
        Column("undone", Boolean, nullable=False),
    )
    op.create_index("acts_by_case", "acts", ["case_id"])
    op.create_table(
        "attachments",
        Column("case_id", Text, primary_key=True),
        Column("digest", Text, primary_key=True),
        *_texts("content_type"),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "plan_answers",
        Column("ehr", Text, primary_key=True),
        Column("plan", Text, primary_key=True),
        *_texts("payer"),
    )
    op.create_table(
        "sealed",
        Column("key_hash", Text, primary_key=True),
        Column("expires_at", Float, nullable=False),
        *_texts("content"),
    )
    op.create_table(
        "api_keys", Column("key_hash", Text, primary_key=True), *_texts("ehr", "user_name")
    )

    # The database itself keeps the audit trail append-only.
    if op.get_bind().dialect.name == "sqlite":
        for change in ("UPDATE", "DELETE"):
            op.execute(
                f"CREATE TRIGGER audit_no_{change.lower()} BEFORE {change} ON audit "
                "BEGIN SELECT RAISE(ABORT, 'The audit trail is append-only'); END"
            )
    else:
        op.execute(
            "CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE EXCEPTION 'The audit trail is append-only'; END $$"
        )
        op.execute(
            "CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit "
            "EXECUTE FUNCTION audit_refuse()"
        )
