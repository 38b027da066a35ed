"""X12 control numbers. A clearinghouse refuses one that it has seen."""

from datetime import UTC, datetime

from sqlalchemy import Column, Connection, Integer, Table, Text, select

from smart_app.adapters.store.database import one_at_a_time, upsert
from smart_app.adapters.store.tables import metadata

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
_TICK_SECONDS = 10  # nine digits then last three centuries

control_numbers = Table(
    "control_numbers",
    metadata,
    Column("name", Text, primary_key=True),
    Column("last", Integer, nullable=False),
)


def take(connection: Connection, now: datetime) -> int:
    """It keeps up with the clock, so a database restored from a backup does not count again."""
    one_at_a_time(connection, "control number")
    last = connection.scalar(select(control_numbers.c.last)) or 0
    number = max(last + 1, int((now - _EPOCH).total_seconds()) // _TICK_SECONDS)
    upsert(connection, control_numbers, {"name": "interchange"}, {"last": number})
    return number
