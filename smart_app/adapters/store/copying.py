"""The database as one SQLite file, whichever kind it is: copied out, and copied back in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, MetaData, Table, func, insert, literal, select

from smart_app.adapters.store.database import database_at, one_at_a_time, snapshot, transaction
from smart_app.adapters.store.tables import audit, cases
from smart_app.core.errors import ChartproofError

# A launch that was signed out since must not come back, and no lease outlives its holder.
_LEFT_OUT = ("alembic_version", "sealed", "leases")
_ROWS_AT_ONCE = 20  # one may hold a scan of 25 MB


def copy_out(engine: Engine, file: Path) -> int:
    """As it was at one moment, while others go on writing. Gives the number of cases."""
    with _opened(file) as (copy, tables), snapshot(engine) as live:
        return _copy(tables, live, copy)


def copy_in(file: Path, engine: Engine, before_commit: Callable[[Connection], None]) -> int:
    """Into an empty database, whole or not at all. An older copy is first brought up to date."""
    with _opened(file) as (copy, tables), transaction(engine) as live:
        one_at_a_time(live, "restoring")
        if any(live.scalar(select(literal(1)).select_from(table).limit(1)) for table in tables):
            message = (
                "The database is in use, or has been restored already. Restore into a new one."
            )
            raise ChartproofError("not_empty", message)
        count = _copy(tables, copy, live)
        if live.dialect.name == "postgresql":  # it does not count the ids that it is given
            sequence = func.pg_get_serial_sequence(audit.name, audit.c.id.name)
            live.execute(select(func.setval(sequence, func.max(audit.c.id))))
        before_commit(live)
        return count


@contextmanager
def _opened(file: Path) -> Iterator[tuple[Connection, list[Table]]]:
    """The tables are those that the migrations make, so that a new one cannot be forgotten."""
    engine = database_at(URL.create("sqlite", database=str(file)))
    try:
        with transaction(engine) as connection:
            (found := MetaData()).reflect(connection)
            yield connection, [t for t in found.sorted_tables if t.name not in _LEFT_OUT]
    finally:
        engine.dispose()


def _copy(tables: list[Table], source: Connection, target: Connection) -> int:
    for table in tables:
        with source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as found:
            for rows in found.mappings().partitions():
                target.execute(insert(table), [dict(row) for row in rows])
    return target.execute(select(func.count()).select_from(cases)).scalar_one()
