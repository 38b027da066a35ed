"""A whole justification, against cql-execution on the two criteria that CQL can answer."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.files import justified
from benchmarks.timing import medians, verdict
from smart_app.adapters.policy_files import shared_value_sets
from smart_app.core.request import Request
from smart_app.sandbox.patients.charts import REFERENCE_DATE

GOAL = 5
FOLDER = "CHARTPROOF_CQL_EXECUTION"

_DRIVER = Path(__file__).with_name("cql_engine") / "driver.js"
_REQUEST = Request(policy="bariatric-ncd-100.1", date_of_service=REFERENCE_DATE)
_SYSTEMS = {"loinc": "http://loinc.org", "snomed": "http://snomed.info/sct"}  # all of Synthea's


@dataclass
class _Engine:
    """One warm Node process, so that neither side pays for starting or for reading its rules."""

    process: subprocess.Popen[str]
    seconds: float = 0

    def answers(self, file: Path) -> dict[str, bool | None]:
        print(file, file=self.process.stdin, flush=True)
        answers, seconds = json.loads(self.process.stdout.readline())
        self.seconds += seconds
        return answers


def report(plain: Path | None, rounds: int) -> None:
    print(f"\nAgainst cql-execution, under {_REQUEST.policy}: CPU time")
    if not plain or not (installed := os.environ.get(FOLDER)):
        print(f"  Not measured. Give --charts, and set {FOLDER} to the node_modules folder")
        print("  that holds cql-execution and cql-exec-fhir.")
        return
    with subprocess.Popen(
        ["node", _DRIVER, str(REFERENCE_DATE), json.dumps(_value_sets())],
        env=os.environ | {"NODE_PATH": installed},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        engine, files = _Engine(process), sorted(plain.glob("*.json"))
        _compare_answers(engine, files)
        times = [
            medians(
                partial(justified, file.read_bytes(), _REQUEST),
                partial(engine.answers, file),
                rounds=rounds,
                clock=lambda: time.process_time() + engine.seconds,
            )
            for file in files
        ]
    ours, theirs = map(median, zip(*times, strict=True))
    ratios = [theirs / ours for ours, theirs in times]
    print(f"  Ours {ours:.1f} ms, theirs {theirs:.1f} ms for the median chart")
    print(f"  Median {median(ratios):.1f}x faster, from {min(ratios):.1f}x to {max(ratios):.1f}x")
    within = f"{sum(ratio >= GOAL for ratio in ratios)} of {len(ratios)} charts within"
    print(
        f"  Goal of at least {GOAL}x, at the median: {verdict(median(ratios) >= GOAL)} ({within})"
    )


def _compare_answers(engine: _Engine, files: list[Path]) -> None:
    same = met = 0
    for file in files:
        criteria = json.loads(justified(file.read_bytes(), _REQUEST))["criteria"]
        ours, answers = {c["id"]: c["status"] for c in criteria}, engine.answers(file)
        theirs = {
            "bmi": {True: "met", False: "not_met", None: "unknown"}[answers["bmi"]],
            # Finding no diagnosis does not prove that there is none.
            "comorbidity": "met" if answers["comorbidity"] else "unknown",
        }
        for criterion, status in theirs.items():
            same, met = same + (ours[criterion] == status), met + (ours[criterion] == "met")
            if ours[criterion] != status:
                print(f"  {file.stem[:20]}, {criterion}: ours {ours[criterion]}, theirs {status}")
    print(f"  {same} of {2 * len(files)} answers are the same. {met} of ours are `met`")


def _value_sets() -> dict[str, dict[str, list[dict[str, str]]]]:
    return {
        name: {
            "1": [
                {"system": url, "code": code}
                for concept in shared_value_sets()[name].concepts
                for system, url in _SYSTEMS.items()
                for code in concept.codes.get(system, ())
            ]
        }
        for name in ("bmi", "type-2-diabetes", "obesity-comorbidities")
    }
