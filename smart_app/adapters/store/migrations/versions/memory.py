"""Payers' answers, and changes to their checklists."""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
