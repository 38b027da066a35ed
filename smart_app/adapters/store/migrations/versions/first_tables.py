"""The first tables. This file is frozen: a change to them is a new migration."""

from typing import Any

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Float,
    Integer,
    LargeBinary,
    Text,
    UniqueConstraint,
    false,
)

revision = "8"  # databases made before the first release have this number
down_revision = None


def upgrade() -> None:
    _cases()
    _work_on_cases()
    _memories()
    _plumbing()
    _audit()


def _key(names: str) -> list[Column[Any]]:
    return [Column(name, Text, primary_key=True) for name in names.split()]


def _required(names: str, kind: Any = Text) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names.split()]


def _optional(names: str, kind: Any = Text) -> list[Column[Any]]:
    return [Column(name, kind) for name in names.split()]


def _cases() -> None:
    op.create_table(
        "cases",
        *_key("id"),
        *_required("ehr patient code side state owner"),
        *_required("is_open", Boolean),
        Column("has_ticket", Boolean, nullable=False, server_default=false()),
        *_optional("deadline ticket_from", Date),
        *_required("date_of_service", Date),
        *_required("checked_at", Float),
        *_required("summary tracking document"),  # last, as SQLite reads a row from its start
        UniqueConstraint("ehr", "patient", "code", "side", name="one_case"),
    )
    for order in ("date_of_service", "deadline"):
        for by in ([], ["is_open"], ["state"], ["owner", "is_open"], ["owner", "state"]):
            op.create_index("_".join(["cases_by", *by, order]), "cases", ["ehr", *by, order, "id"])
        for by in (["has_ticket"], ["owner", "has_ticket"]):
            columns = ["ehr", *by, order, "id", "ticket_from"]
            op.create_index("_".join(["cases_by", *by, order]), "cases", columns)
    word = Column("word", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True)
    op.create_table("case_words", *_key("case_id"), word, *_key("ehr"))
    op.create_index("cases_by_word", "case_words", ["ehr", "word"])
    op.create_table("staff", *_key("ehr user_id"), *_required("name"))
    op.create_table("plan_answers", *_key("ehr plan"), *_required("payer"))


def _work_on_cases() -> None:
    op.create_table(
        "acts", *_key("id"), *_required("case_id content"), *_required("undone", Boolean)
    )
    op.create_table(
        "attachments",
        *_key("case_id digest"),
        *_required("content_type"),
        *_required("data", LargeBinary),
    )
    op.create_table("packet_drafts", *_key("case_id"), *_required("content"))
    op.create_table(
        "packets",
        *_key("id"),
        *_required("built_at", Float),
        *_required("case_id content"),
        *_required("pdf letter", LargeBinary),
    )
    op.create_table(
        "filings",
        *_key("case_id packet_id"),
        *_required("document provenance user_name"),
        *_optional("unanswered_at at", Float),
    )
    op.create_table(
        "exchanges", *_key("case_id id"), *_required("at", Float), *_required("user_name content")
    )
    op.create_table(
        "transcripts",
        *_key("id"),
        *_optional("patient case_id"),
        *_required("at", Float),
        *_required("ehr job user_name content outcome"),
    )
    for table in ("acts", "packets", "transcripts"):
        op.create_index(f"{table}_by_case", table, ["case_id"])


def _memories() -> None:
    op.create_table("memories", *_key("ehr payer"), *_required("title"))
    op.create_table(
        "outcomes",
        *_key("ehr payer code id"),
        *_required("outcome reason struck"),
        *_required("decided", Date),
        *_optional("documents case_id"),
        *_optional("failed", Boolean),
    )
    by_shape = ["ehr", "payer", "code", "documents", "failed", "decided", "id"]
    op.create_index("outcomes_by_shape", "outcomes", by_shape)
    op.create_index("outcomes_by_date", "outcomes", ["ehr", "payer", "decided", "id"])
    op.create_index("outcomes_by_case", "outcomes", ["case_id"])
    op.create_index("outcomes_by_id", "outcomes", ["id"])
    op.create_table(
        "outcome_shapes",
        *_key("ehr payer code documents"),
        Column("failed", Boolean, primary_key=True),
        *_required("cases", Integer),
        *_required("latest", Date),
    )
    op.create_table("outcome_histories", *_key("ehr payer code"), *_required("history"))
    op.create_table(
        "checklist_changes",
        *_key("ehr payer code document trait"),
        *_optional("in_force", Boolean),
        *_required("declined_at", Integer),
        *_required("user_name"),
        *_required("at", Float),
    )
    op.create_table(
        "document_labels",
        *_key("ehr case_id reference"),
        *_required("document user_name"),
        Column("digest", Text, nullable=False, server_default=""),
    )


def _plumbing() -> None:
    op.create_table(
        "sealed", *_key("key_hash"), *_required("expires_at", Float), *_required("content")
    )
    op.create_table("api_keys", *_key("key_hash"), *_required("ehr user_name"))
    op.create_table("leases", *_key("name"), *_required("holder"), *_required("expires_at", Float))
    op.create_table("control_numbers", *_key("name"), *_required("last", Integer))


def _audit() -> None:
    """The database itself keeps the audit trail append-only."""
    op.create_table(
        "audit",
        Column("id", Integer, primary_key=True),
        *_required("at", Float),
        *_required("ehr user_id user_name action detail"),
        *_optional("patient case_id"),
    )
    op.create_index("audit_by_case", "audit", ["case_id"])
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
