"""Parsed data has no cycles, so the garbage collector would only walk it, again and again."""

import gc

_OBJECTS = 50_000  # more than most charts have


def collect_seldom() -> None:
    """For the start of a process."""
    gc.set_threshold(_OBJECTS)
