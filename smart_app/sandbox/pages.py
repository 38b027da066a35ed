"""What a person sees of the sandbox: the patient list, and a chart with the app inside it."""

from collections.abc import Mapping
from io import BytesIO
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from smart_app.core.chart.fields import reference_to
from smart_app.sandbox.oauth import SmartServer
from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.resources import FHIR_JSON, encode
from smart_app.sandbox.stores import Store
from smart_app.sandbox.users import sign_in


def pages(server: SmartServer, store: Store, patients: Mapping[str, DemoPatient]) -> Blueprint:
    routes = Blueprint("pages", __name__)

    def find(patient_id: str) -> DemoPatient:
        if patient_id not in patients:
            raise NotFound("The sandbox has no such patient.")
        return patients[patient_id]

    @routes.get("/")
    def patient_list() -> str:
        return render_template(
            "patients.html",
            patients=patients.values(),
            software=store.software(),
            fhir_base=server.fhir_base,
        )

    @routes.get("/chart/<patient_id>")
    def chart(patient_id: str) -> str:
        patient, role = find(patient_id), request.args.get("user", "specialist")
        visit = sign_in(role, patient)
        return render_template("chart.html", patient=patient, role=role, visit=visit)

    @routes.get("/launch/<patient_id>")
    def launch(patient_id: str) -> ResponseReturnValue:
        visit = sign_in(request.args.get("user", "specialist"), find(patient_id))
        query = urlencode({"iss": server.fhir_base, "launch": server.launches.issue(visit)})
        return redirect(f"{server.client.launch_url}?{query}")

    @routes.get("/chart/<patient_id>/bundle")
    def bundle(patient_id: str) -> Response:
        """The chart as shipped and not as stored, so this is no way around the gateway."""
        entries = [
            {"fullUrl": f"{server.fhir_base}/{reference_to(resource)}", "resource": resource}
            for resource in find(patient_id).resources
        ]
        collection = {"resourceType": "Bundle", "type": "collection", "entry": entries}
        file = BytesIO(encode(collection))
        return send_file(file, FHIR_JSON, as_attachment=True, download_name=f"{patient_id}.json")

    return routes
