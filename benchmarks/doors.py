"""(c) How long a person waits at each door."""

import os
import subprocess
import tempfile
from pathlib import Path

from benchmarks.demo_process import CHARTPROOF, Demo, running_demo
from benchmarks.timing import medians

# Both are judged by a real policy, so that the command needs no option outside the demo.
PATIENTS = {"small": "glucose-old-visit", "largest": "glucose-insulin"}


def report(rounds: int) -> None:
    print("\n(c) Through each door: wall time, ms")
    print(f"  {'':28}{'page':>7}{'API':>7}{'command':>9}")
    with tempfile.TemporaryDirectory() as home, running_demo(Path(home)) as demo:
        for size, patient in PATIENTS.items():
            page, api, command = _times(demo, patient, Path(home, "chart.json"), rounds)
            print(f"  {f'{size}: {patient}':28}{page:7.0f}{api:7.0f}{command:9.0f}")
    [help_] = medians(lambda: _command("--help"), rounds=rounds)
    print(f"  chartproof --help: {help_:.0f}")
    print("  The page is from picking the order to the case, through the sandbox's embedded store.")
    print("  The command is `chartproof justify FILE --json`, in a new process each time.")


def _times(demo: Demo, patient: str, file: Path, rounds: int) -> list[float]:
    chart, orders = demo.chart(patient), demo.launch(patient)
    file.write_bytes(chart)
    return medians(
        lambda: demo.pick_order(orders),
        lambda: demo.post_to_api(chart).raise_for_status(),
        lambda: _command("justify", file, "--json"),
        rounds=rounds,
    )


def _command(*arguments: str | Path) -> None:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # an installed copy is compiled
    subprocess.run([CHARTPROOF, *arguments], check=True, env=environment, stdout=subprocess.DEVNULL)
