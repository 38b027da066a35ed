"""The queue of jobs, on Huey: in SQLite on one machine, or in Redis for several.

Huey forgets a message once a worker takes it. So a message only names a job, whose entry stays in
Huey's store until the work is done, and a job that nobody holds any longer is sent again.
"""

import logging
import sqlite3
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Literal, Self

import msgspec
from huey import RedisHuey, SqliteHuey, crontab  # type: ignore[import-untyped]
from huey.serializer import JSONSerializer  # type: ignore[import-untyped]
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Engine

from smart_app.adapters.logs import log, log_crash
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.database import WAIT_SECONDS, one_at_a_time, transaction
from smart_app.core.errors import ChartproofError

HELD_SECONDS = 30  # a worker that is silent for this long is taken to have died
PAUSES = (60, 300, 900, 3600)  # before each further try
_GIVEN_UP_SECONDS = 7 * 86400  # for how long a job that is given up stays listed
_JOB = "job "


class Job(Struct, frozen=True, omit_defaults=True):
    """Nothing of a patient's and no token: a case's id is a random one of our own."""

    kind: Literal["sweep", "recheck"]
    ehr: str
    case: str = ""  # a re-check without one queues one for each open case
    days: int = 0
    eligibility: bool = False

    @property
    def key(self) -> str:
        return _JOB + msgspec.json.encode(self).decode()


class Queued(Struct, frozen=True):
    job: Job
    version: Literal[1] = 1
    holder: str = ""
    until: float = 0  # nobody takes it before then
    tries: int = 0
    error: str = ""  # the code of the last failure

    @property
    def state(self) -> Literal["running", "given_up", "waiting"]:
        if self.holder and self.until > time.time():
            return "running"
        return "given_up" if self.tries > len(PAUSES) else "waiting"


class TaskQueue:
    def __init__(self, settings: Settings, engine: Engine, work: Callable[[Job], None]) -> None:
        self._engine, self._work = engine, work
        self._holding: Queued | None = None
        self.huey, self._failures = _open(settings)
        self._send = self.huey.task(name="run")(self._run)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.huey.storage.close()

    def add(self, job: Job) -> None:
        """One that is waiting already runs once. One that is running runs again."""
        with self._turn():
            self._add(job)

    def add_once(self, job: Job, occasion: str) -> None:
        """However many workers find that its time has come."""
        with self._turn():
            if self.huey.get(mark := f"last {job.key}", peek=True) != occasion:
                self._add(job)
                self.huey.put(mark, occasion)

    def entries(self) -> list[Queued]:
        with self._turn():
            return self._entries()

    def tend(self) -> None:
        """Each worker calls this well within HELD_SECONDS."""
        with self._turn():
            if (own := self._holding) and self._still_holds(own):
                self._keep(replace(own, until=time.time() + HELD_SECONDS))
            if self.huey.pending_count():  # any job that waits may still have its message
                return
            for entry in self._entries():
                if entry.state == "waiting" and entry.until <= time.time():
                    self._send(entry.job.key)
                elif entry.state == "given_up" and entry.until + _GIVEN_UP_SECONDS < time.time():
                    self.huey.delete(entry.job.key)

    def _run(self, key: str) -> None:
        with self._turn():
            entry = self._entry(key)
            if not entry or entry.state != "waiting" or entry.until > time.time():
                return
            # The try counts from now, or a job that kills its worker would do so for ever.
            until, tries = time.time() + HELD_SECONDS, entry.tries + 1
            own = Queued(entry.job, holder=uuid.uuid4().hex, until=until, tries=tries)
            self._keep(own)
            self._holding = own
        try:
            error = self._attempt(own)
        finally:
            self._holding = None
        with self._turn():
            if not self._still_holds(own):
                return
            if error:
                pause = PAUSES[min(tries, len(PAUSES)) - 1]
                self._keep(replace(own, holder="", until=time.time() + pause, error=error))
            else:
                self.huey.delete(key)

    def _attempt(self, entry: Queued) -> str:
        job, error = entry.job, ""
        facts: dict[str, Any] = {"kind": job.kind, "ehr": job.ehr, "run": entry.holder}
        log("job_started", attempt=entry.tries, **facts)
        try:
            self._work(job)
        except ChartproofError as known:
            error = known.code
        except Exception as unforeseen:
            log_crash(unforeseen)
            error = "internal_error"
        if error:
            log("job_failed", logging.ERROR, error=error, attempt=entry.tries, **facts)
        else:
            log("job_done", **facts)
        return error

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """The database's lock, because it is let go the moment that its holder dies."""
        with transaction(self._engine) as connection, _explained(self._failures):
            one_at_a_time(connection, "task queue")
            yield

    def _add(self, job: Job) -> None:
        self._keep(Queued(job))
        self._send(job.key)

    def _still_holds(self, own: Queued) -> bool:
        return bool((entry := self._entry(own.job.key)) and entry.holder == own.holder)

    def _keep(self, entry: Queued) -> None:
        self.huey.put(entry.job.key, msgspec.to_builtins(entry))

    def _entry(self, key: str) -> Queued | None:
        return msgspec.convert(self.huey.get(key, peek=True), Queued | None)

    def _entries(self) -> list[Queued]:
        stored = sorted(self.huey.all_results().items())
        return [msgspec.json.decode(v, type=Queued) for key, v in stored if key.startswith(_JOB)]


def schedule(line: str) -> Callable[[datetime], bool]:
    """Whether a minute is one of those that a line of a crontab names."""
    try:
        if len(fields := line.split()) != 5:
            raise ValueError
        is_due: Callable[[datetime], bool] = crontab(*fields, strict=True)
    except ValueError:
        message = (
            'Write a schedule as minute, hour, day, month and weekday, such as "30 5 * * 1-5".'
        )
        raise ChartproofError("bad_option", message) from None
    return is_due


def _open(settings: Settings) -> tuple[Any, type[Exception]]:
    """Huey, and what its store raises. JSON, since whoever can write a pickle can run code."""
    options = {"name": "chartproof", "results": False, "serializer": JSONSerializer()}
    if not settings.queue_url:
        file = settings.made_home() / "queue.db"
        file.touch(mode=0o600)
        with _explained(sqlite3.Error):
            huey = SqliteHuey(filename=str(file), timeout=WAIT_SECONDS, fsync=True, **options)
        return huey, sqlite3.Error
    try:
        from redis import ConnectionPool, RedisError

        url = settings.queue_url.get_secret_value().strip()
        pool = ConnectionPool.from_url(url, socket_timeout=5, socket_connect_timeout=5)
        return RedisHuey(connection_pool=pool, **options), RedisError
    except ImportError:
        message = "Redis needs its driver: pip install 'chartproof[redis]'"
    except ValueError:
        message = "Write CHARTPROOF_QUEUE_URL as redis://:PASSWORD@HOST:PORT/0, or with rediss://."
    raise ChartproofError("bad_setting", message)


@contextmanager
def _explained(failures: type[Exception]) -> Iterator[None]:
    try:
        yield
    except failures as error:  # its message may quote the address
        message = (
            f"The queue failed ({type(error).__name__}). See that its store is up and has room."
        )
        raise ChartproofError("queue_failed", message) from None
    except msgspec.ValidationError:
        message = "The queue holds a job from a newer Chartproof. Upgrade this one."
        raise ChartproofError("queue_too_new", message) from None
