"""`chartproof batch` over a thousand charts, against only parsing them."""

import json
import re
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from benchmarks.demo_process import CHARTPROOF
from benchmarks.files import GOAL, demo_charts
from benchmarks.timing import verdict
from smart_app.adapters.clock import today
from smart_app.sandbox.patients.charts import CHARTS, REFERENCE_DATE

COUNT = 1000
GOAL_MB = 300
POLICIES = ("bariatric-ncd-100.1", "knee-l36575", "glucose-monitor-l33822")

_AFTER_SECONDS = re.compile(rb"(?<=T\d\d:\d\d:\d\d)(?:\.\d+)?")
# A process starts with its parent's peak memory on record, so a small one does the measuring.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(used.ru_utime + used.ru_stime, megabytes, file=sys.stderr)
"""


def report(plain: Path | None) -> None:
    if plain:
        files = sorted(set(plain.glob("*.json")) - set(plain.glob("*Information*.json")))
        charts, day = [file.read_bytes() for file in files[:COUNT]], REFERENCE_DATE
    else:
        charts = [c for name, c in demo_charts().items() if (CHARTS / f"{name}.json.gz").exists()]
        day = today()
    with tempfile.TemporaryDirectory() as scratch:
        megabytes = _fill(folder := Path(scratch), charts) / 1e6
        whose = "plain Synthea charts" if plain else "of the demo's Synthea charts"
        print(f"\n`batch` of {COUNT} copies of {len(charts)} {whose}, {megabytes:.0f} MB")
        print(f"  {'':26}{'wall, s':>8}{'CPU, s':>8}{'json.loads':>12}{'ratio':>8}{'peak MB':>9}")
        ratios, peaks, before = [], [], _parsing(folder)
        for policy in POLICIES:
            wall, cpu, peak = _batch(folder, policy, day)
            after = _parsing(folder)  # on both sides, so that a slow spell falls on both alike
            bare, before = (before + after) / 2, after
            ratios.append(cpu / bare)
            peaks.append(peak)
            print(f"  {policy:26}{wall:8.1f}{cpu:8.1f}{bare:12.1f}{cpu / bare:7.2f}x{peak:9.0f}")
    print(f"  Goal of at most {GOAL}x: {verdict(max(ratios) <= GOAL)}.")
    print(f"  Goal of under {GOAL_MB} MB a process: {verdict(max(peaks) < GOAL_MB)}.")
    print("  Our CPU is of all processes, with start-up, reading and output. json.loads has none.")


def _fill(folder: Path, charts: list[bytes]) -> int:
    """Each copy has times of its own, so that the cache of parsed dates gains nothing."""
    size = 0
    for first, chart in enumerate(charts):
        pieces = _AFTER_SECONDS.split(chart)
        for number in range(first, COUNT, len(charts)):
            size += (folder / f"{number:04}.json").write_bytes((b".%03d" % number).join(pieces))
    return size


def _parsing(folder: Path) -> float:
    seconds = 0.0
    for file in folder.iterdir():
        chart, start = file.read_bytes(), time.process_time()
        json.loads(chart)
        seconds += time.process_time() - start
    return seconds


def _batch(folder: Path, policy: str, day: date) -> tuple[float, float, float]:
    command = [CHARTPROOF, "batch", folder, "--policy", policy, "--date", str(day), "--json"]
    start = time.perf_counter()
    ran = subprocess.run(
        [sys.executable, "-c", _MEASURE, *command], check=True, capture_output=True
    )
    wall = time.perf_counter() - start
    judged = sum(bool(json.loads(line).get("criteria")) for line in ran.stdout.splitlines())
    assert judged == COUNT, f"only {judged} charts were judged"  # a refusal would flatter us
    cpu, peak = map(float, ran.stderr.split())
    return wall, cpu, peak
