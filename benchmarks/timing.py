"""Timing that holds up on a busy machine."""

import gc
import time
from collections.abc import Callable
from statistics import median


def medians(
    *jobs: Callable[[], object],
    rounds: int,
    warm_ups: int = 1,
    clock: Callable[[], float] = time.perf_counter,
) -> list[float]:
    """Milliseconds for each job. They take turns, so that a slow spell falls on all alike."""

    def timed(job: Callable[[], object]) -> float:
        gc.collect()  # no job pays for the garbage of another
        start = clock()
        job()
        return (clock() - start) * 1000

    gc.freeze()  # or each of those collections walks all that was ever loaded
    samples = [[timed(job) for job in jobs] for _ in range(warm_ups + rounds)]
    return [median(times) for times in zip(*samples[warm_ups:], strict=True)]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
