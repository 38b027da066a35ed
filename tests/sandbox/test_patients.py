import json
import re
from base64 import b64decode
from datetime import date

import pytest
from fhir.resources.R4B import get_fhir_model_class

from smart_app.adapters.clock import today
from smart_app.sandbox.patients import demo_patients
from smart_app.sandbox.patients.charts import CHARTS, REFERENCE_DATE, synthea_chart

ANCHOR = date(2028, 2, 29)
TAG = {"system": "https://chartproof.example/tags", "code": "overlay"}
BMI, WEIGHT, HEIGHT = "39156-5", "29463-7", "8302-2"
DAY = re.compile(r"(?<![\w-])\d{4}-\d\d-\d\d(?![\d-])")

# The policy, the decision, and the criteria that keep the case from being ready.
ANSWERS = {
    "knee-complete": ("example-commercial-knee", "ready", ""),
    "knee-no-severity": ("example-commercial-knee", "review", "condition_severity"),
    "knee-medicare-advantage": ("example-medicare-advantage-knee", "ready", ""),
    "knee-wrong-side": (
        "example-commercial-knee",
        "review",
        "conservative_care medication_failed imaging function",
    ),
    "knee-notes": ("knee-l36575", "review", "imaging pain_or_disability failed_conservative_care"),
    "bariatric-notes": ("bariatric-ncd-100.1", "review", "prior_treatment"),
    "bariatric-newer-bmi": ("bariatric-ncd-100.1", "not_met", "bmi prior_treatment"),
    "glucose-insulin": ("glucose-monitor-l33822", "ready", ""),
    "glucose-old-visit": ("glucose-monitor-l33822", "review", "visit"),
    "knee-ohio": ("knee-l40232", "review", "pain_score smoking_counseling"),
    "hip-infection": (
        "hip-l34163",
        "review",
        "imaging pain_or_disability no_urinary_or_dental_infection",
    ),
    "gallbladder": ("example-gallbladder", "review", "biliary_pain stones"),
    "gallbladder-packet": ("example-gallbladder", "review", "biliary_pain stones"),
    "lumbar-mri": ("lumbar-mri-l34220", "review", "failed_care affects_treatment"),
    "cpap": ("cpap-l33718", "review", "apnea_index evaluation index_15 scoring"),
    "lung-screening": ("lung-screening-ncd-210.14", "review", "asymptomatic counseling"),
    "two-coverages": (None, "review", "coverage"),
    "unknown-payer": (None, "no_policy", "coverage"),
}


@pytest.fixture(scope="module")
def charts_today():
    return {patient.id: patient.resources for patient in demo_patients(today())}


@pytest.fixture(scope="module")
def charts():
    return {patient.id: patient.resources for patient in demo_patients(ANCHOR)}


def of_type(chart, *types):
    return [resource for resource in chart if resource["resourceType"] in types]


def is_ours(resource):
    return TAG in resource.get("meta", {}).get("tag", [])


def readings(chart, code):
    return sorted(
        (each["effectiveDateTime"], each["valueQuantity"]["value"])
        for each in of_type(chart, "Observation")
        if each["code"]["coding"][0]["code"] == code
    )


def readable(chart):
    """The chart as text, with its attachments decoded."""
    text = json.dumps(chart)
    return re.sub(r'"data": "([^"]+)"', lambda m: b64decode(m[1]).decode("latin-1"), text)


def test_every_resource_is_valid_fhir(charts):
    for chart in charts.values():
        for resource in chart:
            get_fhir_model_class(resource["resourceType"]).model_validate(resource)
            assert re.fullmatch(r"[A-Za-z0-9.-]{1,64}", resource["id"])


def test_every_reference_resolves_in_its_own_chart_but_the_dangling_one(charts):
    unresolved = set()
    for chart in charts.values():
        present = {f"{each['resourceType']}/{each['id']}" for each in chart}
        assert len(present) == len(chart)
        assert "Practitioner/specialist" in present
        unresolved |= set(re.findall(r'"reference": "([^"]+)"', json.dumps(chart))) - present
    assert unresolved == {"Patient/dangling-reference"}


def test_charts_share_only_providers_and_agree_about_them(charts):
    seen = {}
    for chart in charts.values():
        for resource in chart:
            if resource["id"] in seen:
                assert resource["resourceType"] in {"Practitioner", "Organization", "Location"}
                assert resource == seen[resource["id"]]
            seen[resource["id"]] = resource


def test_another_anchor_moves_every_date_and_changes_nothing_else(charts):
    def relative(chart, anchor):
        return DAY.sub(lambda m: str((date.fromisoformat(m[0]) - anchor).days), readable(chart))

    other = date(2031, 12, 31)
    for patient in demo_patients(other):
        same = relative(patient.resources, other) == relative(charts[patient.id], ANCHOR)
        assert same, patient.id  # compared apart, as pytest would diff megabytes


def test_all_that_differs_from_synthea_is_tagged_as_ours(charts):
    for patient_id, chart in charts.items():
        has_synthea = (CHARTS / f"{patient_id}.json.gz").exists()
        original = synthea_chart(patient_id, ANCHOR) if has_synthea else []
        by_id = {resource["id"]: resource for resource in original}
        for resource in chart:
            assert is_ours(resource) or resource == by_id[resource["id"]]


def test_no_visit_or_reading_lies_in_the_future(charts):
    for chart in charts.values():
        times = [each["period"]["start"] for each in of_type(chart, "Encounter")]
        times += [each["effectiveDateTime"] for each in of_type(chart, "Observation")]
        assert all(time[:10] < str(ANCHOR) for time in times)


def test_the_list_shows_living_people_with_plain_names():
    for patient in demo_patients(REFERENCE_DATE):
        assert not re.search(r"\d", patient.name)
        for resource in of_type(patient.resources, "Patient"):
            assert (resource["id"], resource["birthDate"]) == (patient.id, patient.birth_date)
            assert "deceasedDateTime" not in resource


def test_each_patient_but_one_has_one_open_order_without_a_descriptor(charts):
    for patient_id, chart in charts.items():
        orders = of_type(chart, "ServiceRequest", "DeviceRequest")
        assert len(orders) == (0 if patient_id == "no-order" else 1)
        for order in orders:
            assert (order["status"], order["intent"]) == ("active", "order")
            [coding] = (order.get("code") or order["codeCodeableConcept"])["coding"]
            assert "display" not in coding


def test_our_npis_pass_the_luhn_check(charts):
    npis = {
        identifier["value"]
        for chart in charts.values()
        for practitioner in filter(is_ours, of_type(chart, "Practitioner"))
        for identifier in practitioner.get("identifier", [])
    }
    assert npis
    for npi in npis:
        digits = [int(digit) for digit in reversed("80840" + npi)]
        assert (sum(digits[::2]) + sum(sum(divmod(2 * d, 10)) for d in digits[1::2])) % 10 == 0


@pytest.mark.parametrize(
    ("patient_id", "newest"),
    [("bariatric-notes", 41.2), ("bariatric-newer-bmi", 33.8), ("unknown-payer", 42.6)],
)
def test_bmi_has_a_history_that_agrees_with_height_and_weight(charts, patient_id, newest):
    chart = charts[patient_id]
    *earlier, (_, latest) = history = readings(chart, BMI)
    assert latest == newest
    assert len(earlier) >= 3
    assert all(value > 35 for _, value in earlier)
    metres = readings(chart, HEIGHT)[-1][1] / 100
    weights = dict(readings(chart, WEIGHT))
    for time, value in history:
        assert value == pytest.approx(weights[time] / metres**2, abs=0.1)


def test_the_charts_are_small_to_ship_and_load_but_one_is_large(charts):
    assert sum(file.stat().st_size for file in CHARTS.parent.glob("*/*")) < 5_000_000
    assert sum(map(len, charts.values())) < 9_000
    assert len(charts["glucose-insulin"]) > 3_000


def offered(answer, criterion):
    [found] = [each for each in answer["criteria"] if each["id"] == criterion]
    return {s["reference"] for s in found.get("suggestions", []) if s["stance"] == "supports"}


@pytest.mark.parametrize("patient_id", ANSWERS)
def test_each_patient_gets_the_answer_of_their_scenario(chartproof, charts_today, patient_id):
    policy, decision, lacking = ANSWERS[patient_id]
    # Outside the demo, an illustrative policy is used only by name.
    named = ("--policy", policy) if policy and policy.startswith("example") else ()
    answer = chartproof.justify(charts_today[patient_id], *named)
    assert ((answer.get("policy") or {}).get("id"), answer["decision"]) == (policy, decision)
    gaps = [gap["criterion"] for gap in answer["gaps"] if gap.get("effect") != "advisory"]
    assert gaps == lacking.split()


def test_two_patients_cannot_be_judged(chartproof, charts_today):
    assert chartproof.refusal(charts_today["dangling-reference"]) == "dangling_reference"
    assert chartproof.refusal(charts_today["no-order"]) == "no_order"


def test_six_weeks_of_care_in_notes_suit_one_contractor_and_not_another(chartproof, charts_today):
    noridian = chartproof.justify(charts_today["knee-notes"])
    assert {gap["reason"] for gap in noridian["gaps"]} == {"unconfirmed"}
    assert offered(noridian, "imaging") == {"DiagnosticReport/knee-notes-films"}
    assert offered(noridian, "failed_conservative_care") == {
        "DocumentReference/knee-notes-consult",  # HTML, in a Binary
        "DocumentReference/knee-notes-therapy-note",
    }
    cgs = chartproof.justify(charts_today["knee-notes"], "--policy", "knee-l40232")
    assert offered(cgs, "xray_grade")
    assert not offered(cgs, "three_months_of_care")


def test_a_faxed_therapy_record_waits_for_a_person(chartproof, charts_today):
    answer = chartproof.justify(charts_today["knee-fax"])
    assert (answer["policy"]["id"], answer["decision"]) == ("knee-l36575", "review")
    assert answer.reasons("documents") == ["could_not_read"]
    assert answer.reasons("failed_conservative_care") == ["could_not_read"]
    assert offered(answer, "imaging")
    assert offered(answer, "pain_or_disability")
