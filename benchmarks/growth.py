"""Ten times the input, in at most twelve times the CPU time."""

import re
import tempfile
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.files import LIBRARY, bundle_of, justified
from benchmarks.timing import medians, verdict
from smart_app.adapters.chart_files import charts_at
from smart_app.adapters.clock import today
from smart_app.adapters.documents import decode, encode
from smart_app.core.chart.fields import Resource
from smart_app.core.notes.passages import find_passages
from smart_app.core.notes.text import NoteText
from smart_app.core.request import Request
from smart_app.desk.justify import justify
from smart_app.sandbox.patients import demo_patients
from tests.charts import bariatric_chart, bmi, clinical, condition
from tests.notes.labelled import topics

GOAL = 12
_TIRESOME = ("right knee pain ", "no PT, ", "BMI 41 ", " ", "knee pain:\n")
_HISTORY = ("Observation", "Condition", "Procedure", "Encounter", "MedicationRequest")


def report(rounds: int) -> None:
    print(f"\nTen times the input: CPU time, ms\n  {'':44}{'1x':>7}{'10x':>8}{'ratio':>7}")
    charts = {patient.id: list(patient.resources) for patient in demo_patients(today())}
    for name in ("knee-complete", "glucose-old-visit", "bariatric-newer-bmi"):
        _compare(f"resources of {name}", partial(_with_history, charts[name]), rounds)
    for name in ("knee-notes", "gallbladder", "lumbar-mri"):
        _compare(f"notes of {name}", partial(_with_notes, charts[name]), rounds)
    _compare("readings of one date, 300 and 3,000", _of_one_date, rounds)
    for piece in _TIRESOME:
        _compare(f"a note of only {piece!r}", partial(_repeating, piece), rounds)
    with tempfile.TemporaryDirectory() as scratch:
        for suffix in ("json", "ndjson"):
            patients = partial(_as_patients, charts["knee-complete"], Path(scratch), suffix)
            _compare(f"patients in one .{suffix} file, 3 and 30", patients, rounds)


def _compare(name: str, job_for: Callable[[int], Callable[[], object]], rounds: int) -> None:
    once, tenfold = medians(job_for(1), job_for(10), rounds=rounds, clock=time.process_time)
    ratio = tenfold / once
    print(f"  {name:44}{once:7.0f}{tenfold:8.0f}{ratio:6.1f}x  {verdict(ratio <= GOAL)}")


def with_history(resources: list[Resource], times: int) -> list[Resource]:
    history = [resource for resource in resources if resource["resourceType"] in _HISTORY]
    return resources + [r | {"id": f"{r['id']}-{n}"} for n in range(1, times) for r in history]


def _with_history(resources: list[Resource], times: int) -> Callable[[], object]:
    return partial(justified, bundle_of(with_history(resources, times)), Request())


def _with_notes(resources: list[Resource], times: int) -> Callable[[], object]:
    """From ten of each note, so that notes are most of the work. Each has a text of its own."""
    notes = [r for r in resources if r["resourceType"] == "DocumentReference"]
    copies = [_reworded(note, n) for n in range(1, 10 * times) for note in notes]
    assert copies
    return partial(justified, bundle_of(resources + copies), Request())


def _of_one_date(times: int) -> Callable[[], object]:
    """None is clearly the later, so all are weighed, and half of the diagnoses conflict."""
    resources = bariatric_chart()
    for n in range(300 * times):
        status = clinical("resolved" if n % 2 else "active")
        resources += [bmi(id=f"bmi-{n}"), condition("E11.9", f"dx-{n}", clinicalStatus=status)]
    return partial(justified, bundle_of(resources), Request(policy="bariatric-ncd-100.1"))


def _repeating(piece: str, times: int) -> Callable[[], object]:
    """Text with no end of a sentence, or with a term at every turn."""
    text = f"knee PT BMI {piece * (5000 * times // len(piece))}."
    sought = [topics()[name] for name in ("knee-failed-care", "knee-pain-or-disability", "bmi")]
    return lambda: [find_passages(NoteText(text), topic, "right") for topic in sought]


def _reworded(note: Resource, number: int) -> Resource:
    copy = decode(encode(note)) | {"id": f"{note['id']}-{number}"}
    for attachment in (content["attachment"] for content in copy["content"]):
        if "data" in attachment:
            text = b64decode(attachment["data"]) + b"\nVisit %d." % number
            attachment["data"] = b64encode(text).decode()
    return copy


def _as_patients(
    resources: list[Resource], folder: Path, suffix: str, times: int
) -> Callable[[], object]:
    ids = {resource["id"].encode() for resource in resources}
    places = re.compile(rb'(?:"id":"|"reference":"\w+/)([^"]+)')

    def copy(number: int) -> list[Resource]:
        tail = b"-%d" % number
        return decode(places.sub(lambda m: m[0] + tail * (m[1] in ids), encode(resources)))

    everyone = [resource for number in range(3 * times) for resource in copy(number)]
    file = folder / f"{times}.{suffix}"
    file.write_bytes(bundle_of(everyone) if suffix == "json" else b"\n".join(map(encode, everyone)))
    patients = [r["id"] for r in everyone if r["resourceType"] == "Patient"]

    def judge_all() -> None:
        source = charts_at(file)
        for patient in patients:
            assert justify(source, Request(patient=patient), LIBRARY).result.sentences

    return judge_all
