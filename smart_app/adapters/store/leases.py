"""Taking turns, across processes, at work that waits for an EHR.

An open transaction would do it too, but on SQLite that stops everyone else's work as well.
"""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Engine, delete, insert, select

from smart_app.adapters.store.database import one_at_a_time, transaction
from smart_app.adapters.store.tables import leases

_POLL_SECONDS = 0.05


@contextmanager
def lease(engine: Engine, name: str, seconds: float) -> Iterator[None]:
    """`seconds` must outlast the work. After them, the holder is taken to have died."""
    holder = uuid.uuid4().hex
    while not _take(engine, name, holder, seconds):
        time.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        with transaction(engine) as connection:
            connection.execute(delete(leases).where(leases.c.holder == holder))


def _take(engine: Engine, name: str, holder: str, seconds: float) -> bool:
    with transaction(engine) as connection:
        one_at_a_time(connection, "lease", name)
        named, now = leases.c.name == name, time.time()
        connection.execute(delete(leases).where(named, leases.c.expires_at < now))
        if connection.scalar(select(leases.c.holder).where(named)):
            return False
        row = {"name": name, "holder": holder, "expires_at": now + seconds}
        connection.execute(insert(leases).values(row))
        return True
