"""A sandbox on small hand-made charts, called over HTTP but without a socket."""

import httpx

from smart_app.sandbox.ehr import create_sandbox
from smart_app.sandbox.patients import DemoPatient

BASE = "http://127.0.0.1:8001"
FHIR = f"{BASE}/fhir"
APP = "http://127.0.0.1:8000"


def patient(patient_id, name="Ada Quill", scenario="A complete chart"):
    resources = [{"resourceType": "Patient", "id": patient_id}]
    return DemoPatient(
        id=patient_id,
        name=name,
        birth_date="1960-04-02",
        scenario=scenario,
        resources=resources,
    )


def open_sandbox(store, patients, **options):
    app = create_sandbox(BASE, APP, store, patients, **options)
    return httpx.Client(transport=httpx.WSGITransport(app), base_url=BASE)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}
