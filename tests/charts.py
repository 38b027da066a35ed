"""Small charts to order. Every default passes; a test says only what differs."""

import base64

DAY = "2026-11-10"  # the date of service

SNOMED = "http://snomed.info/sct"
LOINC = "http://loinc.org"
ICD = "http://hl7.org/fhir/sid/icd-10-cm"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
CPT = "http://www.ama-assn.org/go/cpt"
HCPCS = "https://www.cms.gov/Medicare/Coding/HCPCSReleaseCodeSets"
UCUM = "http://unitsofmeasure.org"
TERMS = "http://terminology.hl7.org/CodeSystem"


def coded(system, code, display=None):
    return {
        "coding": [{"system": system, "code": code} | ({"display": display} if display else {})]
    }


def clinical(status):
    return coded(f"{TERMS}/condition-clinical", status)


def verification(status):
    return coded(f"{TERMS}/condition-ver-status", status)


def link(reference):
    return {"reference": reference}


RIGHT_KNEE, LEFT_KNEE = coded(SNOMED, "6757004"), coded(SNOMED, "82169009")
SEVERE, MILD = coded(SNOMED, "24484000"), coded(SNOMED, "255604002")


def resource(kind, id, defaults, changes):
    """A change to None removes the field."""
    fields = {"resourceType": kind, "id": id, "subject": link("Patient/p1")} | defaults | changes
    return {name: value for name, value in fields.items() if value is not None}


def patient(id="p1", **changes):
    name = [{"given": ["Ada"], "family": "Quill"}]
    defaults = {"subject": None, "name": name, "birthDate": "1960-05-04"}
    return resource("Patient", id, defaults, changes)


def coverage(payer="Medicare", id="coverage", **changes):
    defaults = {
        "subject": None,
        "beneficiary": link("Patient/p1"),
        "status": "active",
        "payor": [{"display": payer}],
    }
    return resource("Coverage", id, defaults, changes)


def order(service, id="order", **changes):
    defaults = {
        "status": "active",
        "intent": "order",
        "code": coded(HCPCS if service[0].isalpha() else CPT, service),
        "authoredOn": "2026-11-04",
        "occurrenceDateTime": DAY,
    }
    return resource("ServiceRequest", id, defaults, changes)


def condition(icd, id="condition", **changes):
    defaults = {
        "clinicalStatus": clinical("active"),
        "verificationStatus": verification("confirmed"),
        "code": coded(ICD, icd),
        "onsetDateTime": "2019-03-02",
    }
    return resource("Condition", id, defaults, changes)


def quantity(value, unit, **changes):
    return {"value": value, "unit": unit, "system": UCUM, "code": unit} | changes


def observation(loinc, value, unit, on, id, **changes):
    defaults = {
        "status": "final",
        "code": coded(LOINC, loinc),
        "effectiveDateTime": on,
        "valueQuantity": quantity(value, unit),
    }
    return resource("Observation", id, defaults, changes)


def bmi(value=41.2, on="2026-11-03", id="bmi", **changes):
    return observation("39156-5", value, "kg/m2", on, id, **changes)


def glucose(value, on, unit="mg/dL", **changes):
    return observation("2339-0", value, unit, on, f"glucose-{on}-{value}", **changes)


def prescription(id="insulin", **changes):
    defaults = {
        "status": "active",
        "intent": "order",
        "medicationCodeableConcept": coded(RXNORM, "311041"),
        "authoredOn": "2026-08-01",
    }
    return resource("MedicationRequest", id, defaults, changes)


def visit(on="2026-06-04", id="visit", **changes):
    defaults = {
        "status": "finished",
        "class": {"system": f"{TERMS}/v3-ActCode", "code": "AMB"},
        "period": {"start": on},
        "reasonCode": [coded(ICD, "E11.9")],
    }
    return resource("Encounter", id, defaults, changes)


def therapy(start="2026-05-01", end="2026-08-21", id="therapy", **changes):
    defaults = {
        "status": "completed",
        "code": coded(SNOMED, "91251008"),
        "performedPeriod": {"start": start, "end": end},
        "bodySite": [RIGHT_KNEE],
    }
    return resource("Procedure", id, defaults, changes)


def bariatric_chart():
    return [patient(), coverage(), order("43644"), condition("E11.9"), bmi()]


def monitor_chart():
    return [patient(), coverage(), order("E2103"), condition("E11.9"), prescription(), visit()]


def knee_chart():
    grade = {"valueQuantity": None, "valueInteger": 4, "bodySite": RIGHT_KNEE}
    grade["code"] = coded("https://chartproof.example/codes", "kellgren-lawrence")
    return [
        patient(),
        coverage("Example Commercial Health"),
        order("27447", bodySite=[RIGHT_KNEE]),
        condition("M17.11", severity=SEVERE),
        therapy(),
        prescription(
            "naproxen",
            status="completed",
            medicationCodeableConcept=coded(RXNORM, "198014"),
            statusReason=coded(SNOMED, "58848006"),
            reasonReference=[link("Condition/condition")],
        ),
        observation("", 0, "", "2026-09-01", "grade", **grade),
        observation("82332-8", 42.3, "{score}", "2026-10-20", "score", bodySite=RIGHT_KNEE),
    ]


def changed(chart, id, **changes):
    assert any(r["id"] == id for r in chart)
    return [
        resource(r["resourceType"], id, {"subject": None} | r, changes) if r["id"] == id else r
        for r in chart
    ]


def without(chart, id):
    assert any(r["id"] == id for r in chart)
    return [r for r in chart if r["id"] != id]


def bundle(resources):
    entries = [{"resource": resource} for resource in resources]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}


def attachment(content, content_type="text/plain"):
    data = content.encode() if isinstance(content, str) else content
    return {"contentType": content_type, "data": base64.b64encode(data).decode()}


def note(text, on="2026-10-01", id="note", **changes):
    """`text` is plain text, or the attachments themselves."""
    attachments = [attachment(text)] if isinstance(text, str) else text
    defaults = {
        "status": "current",
        "docStatus": "final",
        "date": on and f"{on}T10:00:00Z",
        "content": [{"attachment": each} for each in attachments],
    }
    return resource("DocumentReference", id, defaults, changes)
