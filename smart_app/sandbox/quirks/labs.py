"""The routine orders among which a real chart hides the one that needs authorization."""

import re

from smart_app.sandbox.quirks.shapes import ORDER_CATALOGUE
from smart_app.sandbox.resources import Resource

_TESTS = (
    *("Albumin", "Basic metabolic panel", "Blood count", "C-reactive protein", "Calcium"),
    *("Clotting time", "Creatinine", "Ferritin", "Folate", "Glucose, fasting"),
    *("Hemoglobin A1c", "Hepatitis B screen", "Hepatitis C screen", "Iron studies", "Lipase"),
    *("Lipid panel", "Liver panel", "Magnesium", "MRSA screen", "Phosphate"),
    *("Potassium", "Sedimentation rate", "Sodium", "Thyroid panel", "Type and screen"),
    *("Uric acid", "Urinalysis", "Urine culture", "Vitamin B12", "Vitamin D"),
)
_LABORATORY = {"system": "http://snomed.info/sct", "code": "108252007"}
_REFERENCE = re.compile(r"ServiceRequest/lab-\d+-for-(.+)")


def lab_orders(patient: str) -> list[Resource]:
    return [
        {
            "resourceType": "ServiceRequest",
            "id": f"lab-{number}-for-{patient.removeprefix('Patient/')}",
            "status": "active",
            "intent": "order",
            "category": [{"coding": [_LABORATORY], "text": "Laboratory"}],
            "code": {"coding": [{"system": ORDER_CATALOGUE, "code": f"L{number}"}], "text": test},
            "subject": {"reference": patient},
        }
        for number, test in enumerate(_TESTS, 1)
    ]


def lab_order(reference: str) -> Resource | None:
    match = _REFERENCE.fullmatch(reference)
    orders = lab_orders(f"Patient/{match[1]}") if match else []
    return next((order for order in orders if reference == f"ServiceRequest/{order['id']}"), None)
