"""The tables of the desk. Each change to a table needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

# Ids are Text throughout: Epic's are longer than FHIR allows. Times are seconds since 1970.
cases = Table(
    "cases",
    metadata,
    Column("id", Text, primary_key=True),
    Column("ehr", Text, nullable=False),
    Column("patient", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("side", Text, nullable=False),
    Column("date_of_service", Date, nullable=False),
    Column("checked_at", Float, nullable=False),
    Column("summary", Text, nullable=False),
    Column("document", Text, nullable=False),
    Column("tracking", Text, nullable=False),
    # These follow from the summary and the tracking, and are here for the indexes.
    Column("state", Text, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("owner", Text, nullable=False),
    Column("deadline", Date),
    # The counsellor's ticket is open from that day, which may be when an answer will expire.
    Column("has_ticket", Boolean, nullable=False, server_default=false()),
    Column("ticket_from", Date),
    UniqueConstraint("ehr", "patient", "code", "side", name="one_case"),
    *(
        Index("_".join(["cases_by", *narrowing, order]), "ehr", *narrowing, order, "id")
        for narrowing in ([], ["is_open"], ["state"], ["owner", "is_open"], ["owner", "state"])
        for order in ("date_of_service", "deadline")
    ),
    *(
        Index("_".join(["cases_by", *by, order]), "ehr", *by, order, "id", "ticket_from")
        for by in (["has_ticket"], ["owner", "has_ticket"])
        for order in ("date_of_service", "deadline")
    ),
)

case_words = Table(
    "case_words",
    metadata,
    Column("case_id", Text, primary_key=True),
    # In the order of code points, so that a range finds all that start alike.
    Column("word", Text().with_variant(Text(collation="C"), "postgresql"), primary_key=True),
    Column("ehr", Text, primary_key=True),
    Index("cases_by_word", "ehr", "word"),
)

staff = Table(
    "staff",
    metadata,
    Column("ehr", Text, primary_key=True),
    Column("user_id", Text, primary_key=True),
    Column("name", Text, nullable=False),
)

audit = Table(
    "audit",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Float, nullable=False),
    Column("ehr", Text, nullable=False),
    Column("user_id", Text, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("patient", Text),
    Column("case_id", Text),
    Column("detail", Text, nullable=False),
    Index("audit_by_case", "case_id"),
)

acts = Table(
    "acts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("case_id", Text, nullable=False),
    Column("content", Text, nullable=False),
    Column("undone", Boolean, nullable=False),
    Index("acts_by_case", "case_id"),
)

attachments = Table(
    "attachments",
    metadata,
    Column("case_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("content_type", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

plan_answers = Table(
    "plan_answers",
    metadata,
    Column("ehr", Text, primary_key=True),
    Column("plan", Text, primary_key=True),
    Column("payer", Text, nullable=False),
)

sealed = Table(
    "sealed",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("expires_at", Float, nullable=False),
    Column("content", Text, nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("ehr", Text, nullable=False),
    Column("user_name", Text, nullable=False),
)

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

filings = Table(
    "filings",
    metadata,
    Column("case_id", Text, primary_key=True),
    Column("packet_id", Text, primary_key=True),
    Column("document", Text, nullable=False),
    Column("provenance", Text, nullable=False),
    Column("unanswered_at", Float),
    Column("user_name", Text, nullable=False),
    Column("at", Float),
)

leases = Table(
    "leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("expires_at", Float, nullable=False),
)

transcripts = Table(
    "transcripts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("ehr", Text, nullable=False),
    Column("patient", Text),
    Column("case_id", Text),
    Column("job", Text, nullable=False),
    Column("at", Float, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("content", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Index("transcripts_by_case", "case_id"),
)
