"""A worker's process: Huey runs the jobs, and a thread beside it keeps the time."""

import logging
import threading
from collections.abc import Callable, Sequence
from datetime import datetime

from smart_app.adapters import clock
from smart_app.adapters.logs import log, log_crash, start_logging
from smart_app.adapters.task_queue import HELD_SECONDS, Job, TaskQueue
from smart_app.core.errors import ChartproofError

Timetable = Sequence[tuple[Callable[[datetime], bool], Job]]


def work(queue: TaskQueue, timetable: Timetable) -> None:
    queue.tend()  # a queue that cannot be reached is refused now, in words
    start_logging()
    stopped = threading.Event()

    def keep_time() -> None:
        while not stopped.wait(HELD_SECONDS / 6):
            try:
                tick(queue, timetable, clock.now())
            except ChartproofError as error:
                log("queue_unreachable", logging.ERROR, error=error.code)
            except Exception as unforeseen:
                log_crash(unforeseen)

    threading.Thread(target=keep_time, daemon=True).start()
    log("working", scheduled=len(timetable))
    queue.huey.create_consumer(periodic=False, max_delay=1, graceful_signal="TERM").run()
    stopped.set()


def tick(queue: TaskQueue, timetable: Timetable, now: datetime) -> None:
    queue.tend()
    for is_due, job in timetable:
        if is_due(now):
            queue.add_once(job, f"{now:%Y-%m-%d %H:%M}")
