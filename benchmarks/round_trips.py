"""How many requests a justification waits for in a row, where payers and drugs lie apart."""

import time
from dataclasses import replace
from unittest.mock import patch

import httpx

from benchmarks.timing import verdict
from smart_app.adapters.clock import today
from smart_app.adapters.documents import encode
from smart_app.adapters.ehr import transport
from smart_app.adapters.ehr.client import FhirClient
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.policy_files import shipped_library
from smart_app.core.request import Request
from smart_app.desk.justify import justify
from smart_app.sandbox.patients import DemoPatient, demo_patients

DELAY = 0.1
GOAL = 3
PATIENTS = ("knee-complete", "bariatric-notes", "glucose-old-visit", "lung-screening", "cpap")


def report() -> None:
    print(f"\nRound trips in a row, with {DELAY * 1000:.0f} ms added to each request")
    patients = [patient for patient in demo_patients(today()) if patient.id in PATIENTS]
    for includes in (True, False):
        print(f"  A stand-in server that {'honours' if includes else 'ignores'} _include:")
        worst = max(_measure(patient, includes) for patient in patients)
        print(f"  Goal of at most {GOAL}: {verdict(worst <= GOAL)}")


def _measure(patient: DemoPatient, includes: bool) -> int:
    spans: list[tuple[float, float]] = []
    library = replace(shipped_library(), demo=True)
    server = _slow_server(_with_separate_drugs(patient.resources), includes, spans)
    with httpx.Client(transport=server) as http, patch.object(transport, "pool", lambda: http):
        for _ in range(2):  # the first warms up
            spans.clear()
            started = time.perf_counter()
            source = LiveChart(FhirClient("https://ehr.invalid", lambda refused: None))
            result = justify(source, Request(patient=patient.id), library).result
    elapsed, trips = time.perf_counter() - started, _in_a_row(spans)
    assert result.policy and all(read.outcome == "complete" for read in result.reads)
    print(f"  {elapsed * 1000:7.0f} ms  {trips} in a row, of {len(spans)} requests: {patient.id}")
    return trips


def _with_separate_drugs(resources: list[dict]) -> list[dict]:
    drugs, changed = {}, []
    for resource in map(dict, resources):
        if concept := resource.pop("medicationCodeableConcept", None):
            id_ = concept["coding"][0]["code"]
            drugs[id_] = {"resourceType": "Medication", "id": id_, "code": concept}
            resource["medicationReference"] = {"reference": f"Medication/{id_}"}
        changed.append(resource)
    return [*changed, *drugs.values()]


def _slow_server(
    resources: list[dict], includes: bool, spans: list[tuple[float, float]]
) -> httpx.MockTransport:
    bodies = {f"/{r['resourceType']}/{r['id']}": encode(r) for r in resources}
    for kind in {resource["resourceType"] for resource in resources}:
        kinds = (kind, "Medication") if includes and kind == "MedicationRequest" else (kind,)
        entries = [{"resource": r} for r in resources if r["resourceType"] in kinds]
        bodies[f"/{kind}"] = encode({"resourceType": "Bundle", "entry": entries})

    def answer(request: httpx.Request) -> httpx.Response:
        started = time.perf_counter()
        time.sleep(DELAY)
        spans.append((started, time.perf_counter()))
        return httpx.Response(
            200, content=bodies.get(request.url.path, b'{"resourceType": "Bundle"}')
        )

    return httpx.MockTransport(answer)


def _in_a_row(spans: list[tuple[float, float]]) -> int:
    """The longest chain of requests of which each began after the one before had ended."""
    count, free_at = 0, 0.0
    for start, end in sorted(spans, key=lambda span: span[1]):
        if start >= free_at:
            count, free_at = count + 1, end
    return count
