"""A new process with an empty home, against one that only validates the file."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.demo_process import CHARTPROOF, run
from benchmarks.files import demo_charts
from benchmarks.timing import medians, verdict

GOAL = 1.5
HELP_GOAL = 1 / 3
PATIENT = "glucose-old-visit"  # nearest to 1 MB of those whose letters are written
POLICY = "knee-l36575"

_VALIDATE = """
import pathlib, sys
from fhir.resources.R4B.bundle import Bundle
Bundle.model_validate_json(pathlib.Path(sys.argv[1]).read_bytes())
"""


def report(plain: Path | None, rounds: int) -> None:
    print("\nA cold command, against importing fhir.resources and validating the file: CPU time")
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "chart.json")).write_bytes(demo_charts()[PATIENT])
        _compare(f"The demo's {PATIENT}", file, [], rounds)
    if plain:
        file = min(plain.glob("*.json"), key=lambda file: abs(file.stat().st_size - 1e6))
        _compare(f"A plain Synthea chart under {POLICY}", file, ["--policy", POLICY], rounds)


def _compare(name: str, file: Path, options: list[str], rounds: int) -> None:
    justify = partial(_cold, CHARTPROOF, "justify", file, *options, "--json")
    theirs, *ours = medians(
        partial(_cold, sys.executable, "-c", _VALIDATE, file),
        justify,
        partial(justify, empty=("CHARTPROOF_HOME", "XDG_CACHE_HOME")),
        partial(_cold, CHARTPROOF, "--help"),
        rounds=rounds,
        clock=lambda: os.times().children_user + os.times().children_system,
    )
    print(f"  {name}, {file.stat().st_size / 1e6:.1f} MB. Validating: {theirs:.0f} ms")
    rows = {"justify": GOAL, "justify, with no cache yet (Linux)": GOAL, "--help": HELP_GOAL}
    for (row, goal), ms in zip(rows.items(), ours, strict=True):
        met = verdict(ms / theirs <= goal)
        print(f"    {row:36}{ms:5.0f} ms{ms / theirs:6.2f}x  Goal of {goal:.2f}x: {met}")


def _cold(*command: str | Path, empty: tuple[str, ...] = ("CHARTPROOF_HOME",)) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run(*command, **dict.fromkeys(empty, folder))
