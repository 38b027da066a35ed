"""Charts as people really bring them."""

import gzip
import json
import os
from pathlib import Path

import pytest

from tests.charts import DAY, bariatric_chart, bmi, bundle, changed, link, monitor_chart, patient

CLEAN = json.dumps(
    bundle(changed(bariatric_chart(), "p1", name=[{"text": "Zoë"}])), ensure_ascii=False
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("marked.json", CLEAN.encode("utf-8-sig")),
        ("powershell.json", CLEAN.encode("utf-16")),
        ("chart.json.gz", gzip.compress(CLEAN.encode())),
        ("no-suffix", f"\r\n{CLEAN}\r\n"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_file_saved_another_way_gives_the_same_result(chartproof, name, content):
    assert chartproof.justify(chartproof.file(content, name)) == chartproof.justify(
        chartproof.file(CLEAN)
    )


def test_a_bulk_export_keeps_its_patients_apart(chartproof, tmp_path):
    resources = [
        *bariatric_chart(),
        patient("p2"),
        bmi(22, "2026-11-09", "b2", subject=link("Patient/p2")),
    ]
    for kind in {r["resourceType"] for r in resources}:
        lines = [json.dumps(r) for r in resources if r["resourceType"] == kind]
        chartproof.file("\r\n\r\n".join(lines), f"{kind}.000.ndjson")
    assert chartproof.refusal(tmp_path) == "several_patients"
    assert chartproof.justify(tmp_path, "--patient", "Patient/p1").status("bmi") == "met"
    assert chartproof.justify(tmp_path, "--order", "order")["patient"] == "Patient/p1"
    other = chartproof.justify(tmp_path, "--patient", "p2", "--policy", "bariatric-ncd-100.1")
    assert (other.status("bmi"), other.status("comorbidity")) == ("not_met", "unknown")


@pytest.mark.parametrize(
    ("subject", "status"),
    [
        (link("https://ehr.example/fhir/Patient/p1"), "met"),
        (link("Patient/p1/_history/3"), "met"),
        (link("Patient?identifier=urn:mrn|77"), "met"),
        ({"identifier": {"system": "urn:mrn", "value": "77"}}, "met"),
        (link("https://elsewhere.example/fhir/Patient/p1"), "unknown"),
        (link("Patient/P1"), "unknown"),
        (link("Group/p1"), "unknown"),
        ({"display": "Ada Quill"}, "unknown"),
    ],
)
def test_references_in_every_form(chartproof, subject, status):
    chart = changed(bariatric_chart(), "p1", identifier=[{"system": "urn:mrn", "value": "77"}])
    held = bundle(changed(chart, "bmi", subject=subject))
    held["entry"][0]["fullUrl"] = "https://ehr.example/fhir/Patient/p1"
    assert chartproof.justify(held).status("bmi") == status


def test_a_transaction_with_no_ids_is_cited_by_its_uuids(chartproof):
    held = json.loads(json.dumps(bundle(bariatric_chart())).replace("Patient/p1", "urn:uuid:u-p1"))
    for entry in held["entry"]:
        entry["fullUrl"] = f"urn:uuid:u-{entry['resource'].pop('id')}"
    result = chartproof.justify(held)
    assert result.cited("bmi") == {"Observation/u-bmi"}
    assert not chartproof.failures(result, held)


def test_an_id_as_long_as_epics_is_cited(chartproof):
    long = "e" + "Ab.3-" * 26
    chart = [*bariatric_chart()[:-1], bmi(id=long)]
    assert chartproof.justify(chart).cited("bmi") == {f"Observation/{long}"}


def test_a_decimal_is_stated_and_compared_as_written(chartproof):
    assert (
        "41.20 kg/m2"
        in chartproof.justify(chartproof.file(CLEAN.replace("41.2", "41.20"))).said("bmi")[0]
    )
    close = chartproof.file(CLEAN.replace("41.2", "34.99999999999999999999"))
    assert chartproof.justify(close).status("bmi") == "not_met"


def test_one_page_of_a_search_is_not_a_whole_chart(chartproof):
    held = bundle(monitor_chart()) | {
        "link": [{"relation": "next", "url": "https://ehr.example/2"}]
    }
    result = chartproof.justify(held, "--policy", "glucose-monitor-l33822")
    assert (result["sentences"][1:], result.reasons("diabetes")) == ([], ["could_not_read"])


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "not_json"),
        (CLEAN[:-40], "not_json"),
        (CLEAN.encode("latin-1"), "not_json"),
        ('<Bundle xmlns="http://hl7.org/fhir"/>', "not_json"),
        ("[]", "not_a_bundle"),
        (patient(), "not_a_bundle"),
        (bundle([]), "patient_not_found"),
        ({"resourceType": "Bundle", "entry": 7}, "patient_not_found"),
        (bundle([patient()]), "no_order"),
        ('{"resourceType": "Bundle", "entry": ' + "[" * 100_000, "too_deep"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_files_are_named(chartproof, content, code):
    assert chartproof.refusal(chartproof.file(content)) == code


def test_a_file_over_the_limit_is_refused_unread(chartproof, tmp_path):
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(257 * 2**20)
    assert chartproof.refusal(tmp_path / "huge.json") == "too_large"
    assert chartproof.refusal(tmp_path / "absent.json") == "unreadable_file"


def test_public_vendor_records_give_results_that_verify(chartproof):
    if not (corpus := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs public vendor records: set CHARTPROOF_CORPUS")
    policies = [policy["id"] for policy in chartproof("policy", "list", "--json").json["policies"]]
    files = sorted(Path(corpus).glob("fhir/*/*.json"))
    assert files
    for file in files:
        resources = [entry.get("resource", {}) for entry in json.loads(file.read_bytes())["entry"]]
        first = next(r for r in resources if r.get("resourceType") == "Patient")
        for policy in policies:
            options = (
                "--patient",
                first["id"],
                "--policy",
                policy,
                "--side",
                "left",
                "--date",
                DAY,
            )
            assert not chartproof.failures(chartproof.justify(file, *options), file), (file, policy)
