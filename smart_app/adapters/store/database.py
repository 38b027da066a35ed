"""Opening the database, and bringing its tables up to date.

SQLite runs one transaction at a time. PostgreSQL runs them side by side, so one that writes what
it has read must first lock the row, or call `one_at_a_time`.
"""

import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    event,
    func,
    inspect,
    make_url,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from smart_app.adapters.settings import Settings
from smart_app.core.errors import ChartproofError

REVISION = "8"  # of the latest migration
WAIT_SECONDS = 15  # for a connection or a lock
_FILE = "chartproof.db"

# PostgreSQL's text cannot hold a NUL, and neither database's can hold half a surrogate pair.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_SQLITE_CAUSES = {
    "database is locked": "other work kept it locked for too long. Try again",
    "database or disk is full": "the disk is full. Make room, and try again",
    "disk I/O error": "its file could not be read or written. The disk may be full",
    "attempt to write a readonly database": (
        "it is read-only. Let this user write to {file}, to its folder and to any -shm and -wal "
        "file beside it. Then start Chartproof again"
    ),
}
# PostgreSQL's own messages quote values and parts of the URL, so they are only recognized.
_POSTGRESQL_CAUSES = {
    "append-only": "The audit trail is append-only",
    "password|role .* does not exist": "it did not accept the user name and password",
    "database .* does not exist": "the server has no database of that name",
    "pg_hba": "the server does not admit this user from this machine",
    "resolve host": "the host's name is not known",
    "connection option|invalid .* value": "an option in the URL is not valid",
    "SSL|certificate": "the encrypted connection failed",
    "too many|connection slots": "the server has no connection to spare",
    "permission denied": "this user may not create or use the tables",
    "read-only transaction": "the server is read-only, as a standby is",
    "index row": "a name, or a list of them, is longer than PostgreSQL can index",
    "No space left|could not extend": "the server's disk is full",
    "lock timeout|deadlock": "other work kept it busy for too long",
    "connection": "the server could not be reached, or hung up",
}


def open_database(settings: Settings) -> Engine:
    try:
        return database_at(_url(settings))
    except ImportError:
        message = "PostgreSQL needs its driver: pip install 'chartproof[postgresql]'"
        raise ChartproofError("bad_setting", message) from None
    except (SQLAlchemyError, ValueError):
        raise ChartproofError(
            "bad_setting",
            "Write CHARTPROOF_DATABASE_URL as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with "
            "any @ in the password as %40, or as sqlite:///FILE.",
        ) from None


def database_at(url: URL) -> Engine:
    engine = _engine(url)
    event.listen(engine, "before_cursor_execute", _with_storable_text, retval=True)
    try:
        if not _is_up_to_date(engine):
            _migrate(engine)
    except ChartproofError:
        engine.dispose()
        raise
    return engine


def require_database(settings: Settings) -> None:
    """Cron lacks the app's settings, and a new, empty database would pass for the clinic's."""
    if not settings.database_url and not (settings.home.expanduser() / _FILE).exists():
        message = (
            f"There is no database in {settings.home}. Give this command the same "
            "CHARTPROOF_HOME and CHARTPROOF_DATABASE_URL as the app."
        )
        raise ChartproofError("no_database", message)


def _url(settings: Settings) -> URL:
    if settings.database_url:
        return make_url(settings.database_url.get_secret_value().strip())
    file = settings.made_home() / _FILE
    if not file.exists():
        file.touch(mode=0o600)
    return URL.create("sqlite", database=str(file))


def _engine(url: URL) -> Engine:
    # Parameters are patient data, and would otherwise be quoted in errors.
    options = {"hide_parameters": True, "pool_pre_ping": True}
    if url.drivername == "sqlite":
        for suffix in ("-shm", "-wal"):  # made while the database was read-only, they would stay so
            with suppress(OSError):
                shutil.copymode(f"{url.database}", f"{url.database}{suffix}")
        engine = create_engine(url, **options)
        event.listen(engine, "connect", _configure_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
        return engine
    # A host with an @ in it holds the end of the password, which must not go to a name server.
    if url.get_backend_name() not in ("postgres", "postgresql") or "@" in (url.host or ""):
        raise ValueError
    query = {"connect_timeout": str(WAIT_SECONDS), **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)
    # Whatever the server's default: after a lock, we must see what its last holder wrote.
    engine = create_engine(url, isolation_level="READ COMMITTED", **options)
    event.listen(engine, "connect", _configure_postgresql)
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    # The driver's own transactions leave out reads and changes of schema, so we begin them.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
    # Of two that switch a new file at once, one fails without waiting. Its second try does wait.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA recursive_triggers = ON")  # or REPLACE gets past the audit's guard


def _begin_sqlite(connection: Connection) -> None:
    only_reads = connection.get_execution_options().get("only_reads")
    connection.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")


def _configure_postgresql(connection: Any, _: object) -> None:
    if connection.info.parameter_status("server_encoding") != "UTF8":
        connection.close()
        message = "Names need a database in UTF8: createdb --encoding=UTF8 --template=template0"
        raise ChartproofError("bad_setting", message)
    connection.execute(f"SET lock_timeout = {WAIT_SECONDS * 1000}")
    connection.commit()


def _with_storable_text(
    _connection: object, _cursor: object, statement: str, parameters: Any, *_: object
) -> tuple[str, Any]:
    return statement, _storable(parameters)


def _storable(value: Any) -> Any:
    if isinstance(value, str):
        is_plain = value.isascii() and "\0" not in value
        return value if is_plain else _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value)
    if isinstance(value, dict):
        return {name: _storable(each) for name, each in value.items()}
    return type(value)(map(_storable, value)) if isinstance(value, list | tuple) else value


def _is_up_to_date(engine: Engine) -> bool:
    with snapshot(engine) as connection:
        if not inspect(connection).has_table("alembic_version"):
            return False
        return bool(connection.scalar(text("SELECT version_num FROM alembic_version")) == REVISION)


def _migrate(engine: Engine) -> None:
    # Alembic takes longer to import than most commands take to run.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        with transaction(engine) as config.attributes["connection"]:
            one_at_a_time(config.attributes["connection"], "migrating")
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
        message = f"The database failed: {_cause(error, engine)}."
        raise ChartproofError("database_failed", message) from None


def snapshot(engine: Engine) -> AbstractContextManager[Connection]:
    """A transaction that reads everything as it was at one moment, and holds up no writer."""
    if engine.dialect.name == "sqlite":
        return transaction(engine.execution_options(only_reads=True))
    return transaction(engine.execution_options(isolation_level="REPEATABLE READ"))


def require_writable(engine: Engine, seconds: int = WAIT_SECONDS) -> None:
    """Tries a write that changes nothing, and waits that long for a lock."""
    write = text("UPDATE alembic_version SET version_num = version_num WHERE 1 = 0")
    with snapshot(engine) as connection, ExitStack() as afterwards:
        run = connection.exec_driver_sql
        if engine.dialect.name == "sqlite":
            run(f"PRAGMA busy_timeout = {seconds * 1000}")
            afterwards.callback(run, f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
        else:
            run(f"SET LOCAL lock_timeout = {seconds * 1000}")
        connection.execute(write)


def _cause(error: SQLAlchemyError, engine: Engine) -> str:
    if not isinstance(error, DBAPIError):
        return type(error).__name__
    said = str(error.orig).partition("\n")[0]
    if engine.dialect.name == "sqlite":  # it names tables and columns, and never a value
        return _SQLITE_CAUSES.get(said, said).replace("{file}", f"{engine.url.database}")
    causes = (cause for words, cause in _POSTGRESQL_CAUSES.items() if re.search(words, said))
    return next(causes, type(error.orig).__name__)


def one_at_a_time(connection: Connection, *name: str) -> None:
    """Whoever gives the same name waits until this transaction ends: a lock that needs no row."""
    if connection.dialect.name == "postgresql":
        number = zlib.crc32(ascii(name).encode())  # names that share one only wait for each other
        connection.execute(select(func.pg_advisory_xact_lock(number)))


def upsert(
    connection: Connection, table: Table, key: dict[str, Any], values: dict[str, Any], **new: Any
) -> None:
    """One statement, so that two writers never make two rows. `new` is set on a new row only."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(table).values(key | values | new)
    connection.execute(insert.on_conflict_do_update(index_elements=list(key), set_=values))
