"""The counsellor's tickets, and each case's eligibility exchanges."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Float, Text, false

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column("cases", Column("has_ticket", Boolean, nullable=False, server_default=false()))
    op.add_column("cases", Column("ticket_from", Date))
    for narrowing in (["has_ticket"], ["owner", "has_ticket"]):
        for order in ("date_of_service", "deadline"):
            name = "_".join(["cases_by", *narrowing, order])
            op.create_index(name, "cases", ["ehr", *narrowing, order, "id", "ticket_from"])
    op.create_table(
        "exchanges",
        Column("case_id", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("at", Float, nullable=False),
        Column("user_name", Text, nullable=False),
        Column("content", Text, nullable=False),
    )
