"""Opening the database, and bringing its tables up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError

from smart_app.adapters.settings import Settings
from smart_app.core.errors import ChartproofError


def open_database(settings: Settings) -> Engine:
    url: str | URL | None = settings.database_url
    if not url:
        file = settings.made_home() / "chartproof.db"
        file.touch(mode=0o600)
        url = URL.create("sqlite", database=str(file))
    try:
        # Parameters are patient data, and would otherwise be quoted in errors.
        url = make_url(url)
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)
    except (SQLAlchemyError, ImportError, ValueError) as error:
        message = f"CHARTPROOF_DATABASE_URL cannot be used ({type(error).__name__})."
        raise ChartproofError("bad_setting", message) from None
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", lambda c: c.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        _migrate(engine)
    except ChartproofError:
        engine.dispose()
        raise
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    # The driver's own transactions leave out reads and changes of schema, so we begin them.
    connection.isolation_level = None
    connection.execute("PRAGMA busy_timeout = 15000")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA recursive_triggers = ON")  # or REPLACE gets past the audit's guard


def _migrate(engine: Engine) -> None:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        with transaction(engine) as config.attributes["connection"]:
            command.upgrade(config, "head")
    except CommandError:
        message = "The database was written by a newer Chartproof. Upgrade this one."
        raise ChartproofError("database_too_new", message) from None


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]
        raise ChartproofError("database_failed", f"The database failed: {cause}.") from None


def upsert(
    connection: Connection, table: Table, key: dict[str, Any], values: dict[str, Any], **new: Any
) -> None:
    """One statement, so that two writers never make two rows. `new` is set on a new row only."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(table).values(key | values | new)
    connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=values))
