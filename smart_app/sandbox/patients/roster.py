"""Who the demo's patients are, each with a whole chart."""

from dataclasses import dataclass, field
from datetime import date

from smart_app.sandbox.patients.charts import synthea_chart
from smart_app.sandbox.patients.overlay import read_overlay
from smart_app.sandbox.resources import Resource

# In the order of the sandbox's patient list. Each has a file in overlay/.
_PATIENT_IDS = (
    "knee-complete",
    "knee-no-severity",
    "knee-medicare-advantage",
    "knee-wrong-side",
    "knee-notes",
    "knee-fax",
    "dangling-reference",
    "bariatric-notes",
    "bariatric-newer-bmi",
    "glucose-insulin",
    "glucose-old-visit",
    "knee-ohio",
    "hip-infection",
    "gallbladder",
    "gallbladder-packet",
    "carve-out",
    "lumbar-mri",
    "cpap",
    "lung-screening",
    "two-coverages",
    "unknown-payer",
    "no-order",
)


@dataclass(frozen=True)
class DemoPatient:
    id: str
    name: str
    birth_date: str
    scenario: str
    resources: list[Resource] = field(repr=False)


def demo_patients(anchor: date) -> list[DemoPatient]:
    """Every patient, with their chart dated as if today were `anchor`."""
    return [_demo_patient(patient_id, anchor) for patient_id in _PATIENT_IDS]


def _demo_patient(patient_id: str, anchor: date) -> DemoPatient:
    overlay = read_overlay(patient_id, anchor)
    has_synthea = not (overlay.absent_patient or "patient" in overlay.resources)
    chart = synthea_chart(patient_id, anchor) if has_synthea else []
    resources = overlay.laid_over(chart, patient_id)
    patient = overlay.absent_patient or next(r for r in resources if r["id"] == patient_id)
    name = patient["name"][0]
    return DemoPatient(
        id=patient_id,
        name=f"{name['given'][0]} {name['family']}",
        birth_date=patient["birthDate"],
        scenario=overlay.scenario,
        resources=resources,
    )
