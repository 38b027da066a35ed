"""Parsed data has no cycles, so the garbage collector would only walk it, again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """It always resumes: two threads that each restored what they found could leave it off."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
