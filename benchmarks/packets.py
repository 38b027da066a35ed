"""How long a person waits for a packet."""

import re
import tempfile
from pathlib import Path

from benchmarks.demo_process import Demo, field_in, running_demo
from benchmarks.timing import medians, verdict

GOAL_MS = 1000
# Each with the records that are enclosed beside what its letter cites.
PATIENTS = {
    "knee-complete": [],
    "glucose-insulin": [],
    "knee-fax": ["DocumentReference/knee-fax-outside-record"],
}


def report(rounds: int) -> None:
    print("\nA packet: wall time, ms")
    print(f"  {'':20}{'preview':>9}{'build':>7}")
    builds = []
    with tempfile.TemporaryDirectory() as home, running_demo(Path(home)) as demo:
        for patient, enclosed in PATIENTS.items():
            preview, build = _times(demo, patient, enclosed, rounds)
            print(f"  {patient:20}{preview:9.0f}{build:7.0f}")
            builds.append(build)
    print(f"  Goal, at most {GOAL_MS} to build: {verdict(max(builds) <= GOAL_MS)}")
    print("  Building reads the chart again, draws and signs the PDF, and saves it.")


def _times(demo: Demo, patient: str, enclosed: list[str], rounds: int) -> list[float]:
    case = demo.pick_order(demo.launch(patient))
    address = demo.app + re.findall(r'href="([^"]+/packet)"', case)[0]
    form = {"csrf_token": field_in(case, "csrf_token")}
    for reference in enclosed:
        demo.browser.post(address, data=form | {"enclose": reference}).raise_for_status()
    form["seen"] = field_in(demo.get(address).text, "seen")

    def build() -> None:
        reply = demo.browser.post(f"{address}s", data=form, follow_redirects=False)
        if not reply.is_redirect:
            raise RuntimeError(f"The packet of {patient} was not built ({reply.status_code}).")

    return medians(lambda: demo.get(address), build, rounds=rounds)
