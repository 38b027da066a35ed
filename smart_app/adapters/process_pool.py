"""Running tasks on several cores, in order, where a task that kills its process costs only itself.

The standard pools either hang or give up every task when one process dies.
"""

import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")
Setup = Callable[[], AbstractContextManager[Callable[[Task], Answer]]]

_AHEAD = 32  # answers that may wait, for each process, behind a slow task


def in_order(
    setup: Setup[Task, Answer], tasks: Iterable[Task], jobs: int, if_lost: Callable[[Task], Answer]
) -> Generator[Answer]:
    """`setup` is entered once in each process, and gives the function that does a task."""
    waiting = enumerate(tasks)
    idle: list[_Worker] = []
    busy: dict[Any, tuple[_Worker, int, Task]] = {}
    done: dict[int, Answer] = {}
    turn = 0
    try:
        while True:
            while len(busy) < jobs and len(done) < _AHEAD * jobs and (task := next(waiting, None)):
                worker = idle.pop() if idle else _Worker(setup)
                busy[worker.pipe] = (worker, *task)
                with suppress(OSError):  # it has died, as reading its answer will show
                    worker.pipe.send(task[1])
            if turn in done:
                yield done.pop(turn)
                turn += 1
            elif not busy:
                return
            for pipe in wait(busy, timeout=0 if turn in done or not busy else None):
                worker, number, given = busy[pipe]
                try:
                    done[number] = worker.pipe.recv()
                    idle.append(worker)
                except (EOFError, OSError):
                    done[number] = if_lost(given)
                    worker.stop()
                del busy[pipe]
    finally:
        for worker, _, _ in busy.values():
            worker.process.kill()
        for worker in [*idle, *(worker for worker, _, _ in busy.values())]:
            worker.stop()


class _Worker:
    def __init__(self, setup: Setup[Any, Any]) -> None:
        # Spawned everywhere, as on Windows and macOS: a fork would share open databases.
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(setup, theirs), daemon=True)
        # Ctrl-C is the parent's to handle. A child inherits this, so it is deaf from the start.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        theirs.close()

    def stop(self) -> None:
        self.pipe.close()
        self.process.join()


def _work(setup: Setup[Any, Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    # It ends when the pipe closes. After any other error the task is lost, with no traceback,
    # which might quote a chart.
    with suppress(Exception), setup() as do:
        while True:
            pipe.send(do(pipe.recv()))
