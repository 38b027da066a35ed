"""Stopping tidily at one Ctrl-C or SIGTERM. Both context managers also decorate a command."""

import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def interruptible() -> Iterator[None]:
    """Either signal unwinds what is inside, even where a script's `&` has turned SIGINT off."""
    with ExitStack() as restoring:
        for number in (signal.SIGINT, signal.SIGTERM):
            before = signal.signal(number, signal.default_int_handler)
            restoring.callback(signal.signal, number, before)
        yield


@contextmanager
def until_interrupted() -> Iterator[None]:
    """For a server, whose normal end that is."""
    with suppress(KeyboardInterrupt), interruptible():
        yield


def wait_for_interrupt() -> None:
    while True:
        time.sleep(1)  # a signal that another thread took is handled only once this one wakes
