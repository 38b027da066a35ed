"""A whole justification from a file's bytes, against only parsing them."""

import json
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from statistics import median

from benchmarks.timing import medians, verdict
from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.clock import today
from smart_app.adapters.documents import encode
from smart_app.adapters.policy_files import shipped_library
from smart_app.core.chart.fields import Resource
from smart_app.core.errors import ChartproofError
from smart_app.core.request import Request
from smart_app.desk.justify import justify
from smart_app.sandbox.patients import demo_patients

GOAL = 1.5
_A_REAL_CHART = 100_000  # bytes. Below that, the fixed cost of a policy is all that is measured
LIBRARY = replace(shipped_library(), demo=True)


def report(plain: Path | None, rounds: int) -> None:
    _report_demo_charts(rounds)
    if plain:
        _report_folder(plain, rounds)


def _report_demo_charts(rounds: int) -> None:
    print("\nThe demo's chart files, each under its own order: CPU time")
    print(f"  {'':26}{'MB':>5}{'ours, ms':>10}{'json.loads':>12}{'ratio':>8}")
    ratios, tiny = {}, {}
    for name, chart in demo_charts().items():
        if why := _unjudged(chart, Request()):
            print(f"  {name:26} left out: {why}")
            continue
        ours, bare = _times(chart, Request(), rounds)
        (ratios if len(chart) >= _A_REAL_CHART else tiny)[name] = ours / bare
        print(f"  {name:26}{len(chart) / 1e6:5.1f}{ours:10.1f}{bare:12.1f}{ours / bare:7.2f}x")
    print(f"  With a Synthea history. {_summary(ratios)}")
    print(f"  Of a few records only. {_summary(tiny)}")


def _report_folder(folder: Path, rounds: int) -> None:
    print(f"\nThe bundles in {folder}, under each policy: CPU time against json.loads")
    together = {}
    for policy in LIBRARY.policies:
        print(f"  {policy}")
        request, ratios = Request(policy=policy), {}
        for file in sorted(folder.glob("*.json")):
            chart = file.read_bytes()
            if why := _unjudged(chart, request):
                print(f"    {file.name} left out: {why}")
                continue
            ours, bare = _times(chart, request, rounds)
            ratios[f"{file.stem[:20]}, {len(chart) / 1e6:.1f} MB"] = ours / bare
        print(f"    {_summary(ratios) if ratios else 'Not measured: there is no chart.'}")
        together |= {f"{name}, {policy}": ratio for name, ratio in ratios.items()}
    if together:
        print(f"  All together. {_summary(together)}")


def demo_charts() -> dict[str, bytes]:
    return {patient.id: bundle_of(patient.resources) for patient in demo_patients(today())}


def bundle_of(resources: Iterable[Resource]) -> bytes:
    """Without white space, which would make parsing look slower and so flatter us."""
    entries = [{"resource": resource} for resource in resources]
    return encode({"resourceType": "Bundle", "type": "collection", "entry": entries})


def justified(chart: bytes, request: Request) -> bytes:
    return encode(justify(ChartFile.from_bytes(chart, "The chart"), request, LIBRARY).result)


def _unjudged(chart: bytes, request: Request) -> str | None:
    """Why no criterion is evaluated, if none is. Timing that would flatter us too."""
    try:
        return None if json.loads(justified(chart, request))["criteria"] else "no policy is chosen"
    except ChartproofError as error:
        return error.code


def _times(chart: bytes, request: Request, rounds: int) -> list[float]:
    return medians(
        lambda: justified(chart, request),
        lambda: json.loads(chart),
        rounds=rounds,
        clock=time.process_time,
    )


def _summary(ratios: dict[str, float]) -> str:
    worst, name = max((ratio, name) for name, ratio in ratios.items())
    within = sum(ratio <= GOAL for ratio in ratios.values())
    return (
        f"Median {median(ratios.values()):.2f}x, worst {worst:.2f}x ({name}). "
        f"Goal of at most {GOAL}x: {verdict(worst <= GOAL)} ({within} of {len(ratios)} within)"
    )
