"""Charts as people really bring them."""

import gzip
import json
import os
import re
import zipfile
from pathlib import Path

import pytest

from tests.batch.exports import export, lines, of
from tests.charts import (
    DAY,
    attachment,
    bariatric_chart,
    bmi,
    bundle,
    changed,
    condition,
    coverage,
    link,
    monitor_chart,
    note,
    order,
    patient,
    prescription,
    visit,
    without,
)

CLEAN = json.dumps(
    bundle(changed(bariatric_chart(), "p1", name=[{"text": "Zoë"}])), ensure_ascii=False
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("marked.json", CLEAN.encode("utf-8-sig")),
        ("powershell.json", CLEAN.encode("utf-16")),
        ("chart.json.gz", gzip.compress(CLEAN.encode())),
        ("gzipped.json", gzip.compress(CLEAN.encode("utf-8-sig"))),
        ("plain.json.gz", CLEAN),
        ("one-line.ndjson", CLEAN),
        ("sorted.json", json.dumps(json.loads(CLEAN), sort_keys=True, indent=1)),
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


BARIATRIC = ("--policy", "bariatric-ncd-100.1", "--date", DAY)


def typed(kind, entries):
    return {"resourceType": "Bundle", "type": kind, "entry": entries}


def entries_of(chart):
    return bundle(chart)["entry"]


def on_server(base, chart):
    return [{"fullUrl": f"{base}/{r['resourceType']}/{r['id']}", "resource": r} for r in chart]


def deleting(reference):
    return {"request": {"method": "DELETE", "url": reference}}


@pytest.mark.parametrize("kind", ["transaction", "batch", "searchset", "history", "document"])
def test_every_kind_of_bundle_gives_the_same_result(chartproof, kind):
    entries = on_server("https://ehr.example/fhir", bariatric_chart())
    assert chartproof.justify(typed(kind, entries)) == chartproof.justify(bariatric_chart())


def test_a_put_is_cited_by_the_id_in_its_url(chartproof):
    entries = entries_of(bariatric_chart())
    del entries[-1]["resource"]["id"]
    entries[-1]["request"] = {"method": "PUT", "url": "Observation/weighed"}
    assert chartproof.justify(typed("transaction", entries)).cited("bmi") == {"Observation/weighed"}


@pytest.mark.parametrize(
    "entries",
    [
        [{"resource": bmi()} | deleting("Observation/bmi")],
        [{"resource": bmi()}, deleting("Observation/bmi")],
        [deleting("https://ehr.example/fhir/Observation/bmi"), {"resource": bmi()}],
        [{"resource": bmi()} | deleting("Observation?code=39156-5")],
    ],
)
def test_what_a_transaction_deletes_is_no_evidence(chartproof, entries):
    held = typed("transaction", entries_of(without(bariatric_chart(), "bmi")) + entries)
    assert chartproof.justify(held).reasons("bmi") == ["not_documented"]


def version(number, value):
    return {"resource": bmi(value, meta={"versionId": str(number)})}


@pytest.mark.parametrize(
    ("versions", "status"),
    [
        ([{"resource": bmi(30)}, {"resource": bmi(41)}], "not_met"),
        ([version(1, 41), version(2, 30)], "not_met"),
        ([deleting("Observation/bmi/_history/2"), version(1, 41)], "unknown"),
        ([version(3, 41), deleting("Observation/bmi"), version(1, 30)], "met"),
        (
            [version(1, 41), deleting("Observation/bmi") | {"response": {"etag": 'W/"2"'}}],
            "unknown",
        ),
    ],
)
def test_only_the_newest_version_in_a_history_counts(chartproof, versions, status):
    held = typed("history", versions + entries_of(without(bariatric_chart(), "bmi")))
    assert chartproof.justify(held).status("bmi") == status


@pytest.mark.parametrize(
    "held",
    [
        typed("searchset", entries_of(bariatric_chart())) | {"total": 60},
        typed("batch-response", [*entries_of(bariatric_chart()), {"response": {"status": "403"}}]),
        typed("batch", [*entries_of(bariatric_chart()), {"request": {"method": "PATCH"}}]),
        typed("collection", [*entries_of(bariatric_chart()), {"resource": {"id": "x"}}]),
    ],
)
def test_a_bundle_that_shows_it_is_not_whole_proves_no_latest_value(chartproof, held):
    assert chartproof.justify(held, *BARIATRIC).reasons("bmi") == ["could_not_read"]


HERE, THERE = "https://here.example/fhir", "https://there.example/fhir"


def test_two_servers_patients_with_one_id_never_mix(chartproof):
    theirs = [patient(birthDate="1971-01-01"), order("43644"), bmi(22, "2026-11-09")]
    held = typed("collection", on_server(HERE, bariatric_chart()) + on_server(THERE, theirs))
    assert chartproof.refusal(held, "--patient", "p1") == "several_patients"
    here = chartproof.justify(held, "--patient", f"{HERE}/Patient/p1")
    there = chartproof.justify(held, "--order", f"{THERE}/ServiceRequest/order", *BARIATRIC)
    assert (here.status("bmi"), here.status("comorbidity")) == ("met", "met")
    assert (there.status("bmi"), there.status("comorbidity")) == ("not_met", "unknown")
    assert here["patient"] != there["patient"]
    assert not chartproof.failures(here, held)
    assert chartproof.failures(here | {"patient": there["patient"]}, held)


def test_two_uuids_with_one_id_never_mix(chartproof):
    entries = [
        {"fullUrl": f"urn:uuid:{who}-{r['id']}", "resource": r}
        for who, value in (("a", 41), ("b", 22))
        for r in (patient(), bmi(value, subject=link(f"urn:uuid:{who}-p1")))
    ]
    options = (*BARIATRIC, "--patient")
    held = typed("transaction", entries)
    assert chartproof.justify(held, *options, "urn:uuid:a-p1").status("bmi") == "met"
    assert chartproof.justify(held, *options, "urn:uuid:b-p1").status("bmi") == "not_met"
    entries.append({"resource": bmi(30, "2026-11-09", "whose")})
    assert chartproof.justify(held, *options, "urn:uuid:a-p1").reasons("bmi") == ["could_not_read"]


def test_two_people_with_one_id_and_no_urls_are_refused(chartproof):
    chart = [*bariatric_chart(), patient(birthDate="1971-01-01")]
    assert chartproof.refusal(chart, "--patient", "p1") == "several_patients"


def test_a_record_of_another_server_is_not_this_patients(chartproof):
    entries = on_server(HERE, without(bariatric_chart(), "bmi")) + on_server(THERE, [bmi()])
    assert chartproof.justify(typed("collection", entries)).reasons("bmi") == ["could_not_read"]


def test_one_tenant_under_two_hosts_is_one_server(chartproof):
    tenant = "r4/0a1b2c3d-1111-2222-3333-444455556666"
    entries = on_server(f"https://open.example/{tenant}", without(bariatric_chart(), "bmi"))
    entries += on_server(f"https://secure.example/{tenant}", [bmi()])
    assert chartproof.justify(typed("collection", entries)).status("bmi") == "met"


DOCTOR = {
    "resourceType": "Practitioner",
    "id": "doctor",
    "identifier": [{"system": "http://hl7.org/fhir/sid/us-npi", "value": "9999000001"}],
    "name": [{"given": ["Io"], "family": "Marsh"}],
}
BY_NPI = link("Practitioner?identifier=http://hl7.org/fhir/sid/us-npi|9999000001")


def test_syntheas_clinicians_are_found_beside_the_patients_file(chartproof):
    chartproof.file([DOCTOR], "practitionerInformation1700000000000.json")
    result = chartproof.justify(changed(bariatric_chart(), "order", requester=BY_NPI))
    assert result["requester"] == {"name": "Io Marsh", "npi": "9999000001"}


OLD_STATUSES = {"clinicalStatus": "active", "verificationStatus": "confirmed"}
R5_DRUG = {"medicationCodeableConcept": None, "medication": {"concept": {"text": "insulin"}}}


@pytest.mark.parametrize(
    ("name", "resources"),
    [
        ("STU3", [patient(), condition("E11.9", **OLD_STATUSES), bmi(context=link("Encounter/e"))]),
        ("DSTU2", [patient(name=[{"family": ["Quill"]}]), condition("E11.9", **OLD_STATUSES)]),
        ("R5", [patient(), visit(**{"class": [{"text": "AMB"}]}), prescription(**R5_DRUG)]),
    ],
)
def test_another_version_of_fhir_is_named(chartproof, name, resources):
    for source in (chartproof.file(resources), export(chartproof.folder / "export", resources)):
        ran = chartproof("justify", source, "--policy", "bariatric-ncd-100.1", "--json")
        assert ran.error == "wrong_version"
        assert f"FHIR {name}," in ran.out


@pytest.mark.parametrize(
    "chart",
    [
        [patient(), bmi(), condition("E11.9", clinicalStatus="active", verificationStatus=None)],
        changed(bariatric_chart(), "condition", **OLD_STATUSES),
        [*bariatric_chart(), prescription(**R5_DRUG)],
    ],
)
def test_a_stray_field_or_record_of_another_version_refuses_nothing(chartproof, chart):
    result = chartproof.justify(chart, *BARIATRIC)
    assert result.status("bmi") == "met"


def test_a_zip_and_a_folder_of_bundles_each_say_what_to_do(chartproof, tmp_path):
    with zipfile.ZipFile(tmp_path / "charts.zip", "w") as archive:
        archive.write(chartproof.file(CLEAN), "chart.json")
    assert "Unpack it" in chartproof("justify", tmp_path / "charts.zip").err
    assert "chartproof batch" in chartproof("justify", tmp_path).err


@pytest.mark.parametrize(
    ("name", "packed"),
    [
        ("{}.ndjson.gz", gzip.compress),
        ("1.{}.ndjson", gzip.compress),
        ("output/{}/part-000.json", bytes),
        ("{}-000000000000", bytes),
        ("{}.jsonl", lambda data: data.decode().replace("\n", "\r\n").encode("utf-16")),
    ],
)
def test_an_export_gives_the_bundles_result_however_it_is_written(chartproof, name, packed):
    chart = changed(bariatric_chart(), "order", requester=BY_NPI)
    drug = {"resourceType": "Medication", "id": "drug", "code": {"text": "insulin glargine"}}
    text = {"resourceType": "Binary", "id": "text"} | attachment("Failed a supervised diet.")
    by_link = {"medicationCodeableConcept": None, "medicationReference": link("Medication/drug")}
    chart += [DOCTOR, drug, text, prescription(**by_link), note([{"url": "Binary/text"}])]
    folder = export(chartproof.folder / "export", chart + of("p2", monitor_chart()), name, packed)
    (folder / "log.ndjson").write_text('{"exportId": "1", "eventId": "kickoff"}\n')
    (folder / "manifest.json").write_text('{"output": [{"type": "Patient", "count": 2}]}')
    (folder / "._Patient.ndjson").write_bytes(b"\x00\x05\x16\x07")
    for policy in ("bariatric-ncd-100.1", "glucose-monitor-l33822"):
        options = ("--patient", "p1", "--policy", policy, "--date", DAY)
        result = chartproof.justify(folder, *options)
        assert result == chartproof.justify(chart, *options)
        assert not chartproof.failures(result, folder)


@pytest.mark.parametrize(
    "subject",
    [
        link("urn:uuid:p1"),
        link("https://ehr.example/fhir/Patient/p1/_history/2"),
        link("Patient?identifier=urn:mrn|77"),
        {"identifier": {"system": "urn:mrn", "value": "77"}},
    ],
)
def test_references_in_an_export(chartproof, subject):
    numbered = [{"system": "urn:mrn", "value": "77"}]
    chart = changed(changed(bariatric_chart(), "p1", identifier=numbered), "bmi", subject=subject)
    folder = export(chartproof.folder / "export", [*chart, patient("p2", identifier=numbered[1:])])
    assert chartproof.justify(folder, "--patient", "p1").status("bmi") == "met"


def test_an_identifier_that_two_patients_of_an_export_have_is_neithers(chartproof):
    number = {"system": "urn:mrn", "value": "77"}
    chart = changed(bariatric_chart(), "bmi", subject={"identifier": number})
    chart = [*changed(chart, "p1", identifier=[number]), patient("p2", identifier=[number])]
    folder = export(chartproof.folder / "export", chart)
    assert chartproof.justify(folder, "--patient", "p1").status("bmi") == "unknown"


def outcome(severity):
    issue = {"severity": severity, "code": "processing"}
    return {"resourceType": "OperationOutcome", "issue": [issue]}


def manifest(query="", **observations):
    output = [{"type": "Observation"} | observations]
    return json.dumps({"request": f"https://ehr.example/$export?{query}", "output": output})


MOVED = bmi(subject=link("Patient/p2"), meta={"versionId": "2"})


@pytest.mark.parametrize(
    ("name", "content", "reasons"),
    [
        (
            "deleted/1.ndjson",
            lines([typed("transaction", [deleting("Observation/bmi")])]),
            ["not_documented"],
        ),
        (
            "deleted/1.json",
            lines([typed("transaction", [deleting("Observation/bmi")])]),
            ["not_documented"],
        ),
        ("Observation.2.ndjson", lines([bmi(float("nan"), id="odd")]), ["could_not_read"]),
        ("Observation.2.ndjson", lines(of("p2", [bmi(float("nan"))])), []),
        ("Observation.2.ndjson", lines(of("p2", [bmi()]))[:-30], ["could_not_read"]),
        ("manifest.json", manifest()[:-9], ["could_not_read"]),
        ("later/Observation.ndjson", lines([MOVED]), ["not_documented"]),
        ("error/1.ndjson", lines([outcome("error")]), ["could_not_read"]),
        ("error/1.ndjson", lines([outcome("information")]), []),
        ("Observation.2.ndjson", lines([bmi(id="cut")])[:-30], ["could_not_read"]),
        ("Observation.2.ndjson.gz", gzip.compress(lines([bmi()]))[:-9], ["could_not_read"]),
        ("Observation.2.ndjson", '{"valueQuantity": {}}', ["could_not_read"]),
        ("Observation.2.ndjson.zip", b"PK\x03\x04\xff", ["could_not_read"]),
        ("newer.json", json.dumps(bmi(id="newer"), indent=1), ["could_not_read"]),
        ("export.zip", b"PK\x03\x04\xff", []),
        ("settings.json", '{"since": null}', []),
        ("Immunization.ndjson", '{"resourceType": "Immunization"}\n{"resou', []),
        ("manifest.json", manifest(count=2), ["could_not_read"]),
        ("manifest.json", manifest("_type=Patient,ServiceRequest"), ["could_not_read"]),
        ("manifest.json", manifest("_since=2026-11-01"), ["could_not_read"]),
        ("manifest.json", manifest(count=1), []),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_lies_beside_an_export_is_heeded(chartproof, name, content, reasons):
    chart = changed(bariatric_chart(), "bmi", meta={"versionId": "1"})
    folder = export(chartproof.folder / "export", [*chart, patient("p2")])
    (folder / name).parent.mkdir(exist_ok=True)
    chartproof.file(content, f"export/{name}")
    assert chartproof.justify(folder, "--patient", "p1", *BARIATRIC).reasons("bmi") == reasons


def test_a_record_whose_id_another_patient_has_too_is_not_lost_in_silence(chartproof):
    theirs = bmi(id="newer") | {"subject": {"reference": "Patient/p2"}}
    chart = [patient("p2"), theirs, *bariatric_chart(), bmi(30, "2026-11-09", "newer")]
    for source in (chart, export(chartproof.folder / "export", chart)):
        result = chartproof.justify(source, "--patient", "p1", *BARIATRIC)
        assert result.reasons("bmi") == ["could_not_read"]


def test_an_export_that_lacks_its_patient_is_refused(chartproof):
    folder = export(chartproof.folder / "export", without(bariatric_chart(), "p1"))
    assert chartproof.refusal(folder) == "dangling_reference"
    assert chartproof.refusal(folder, "--patient", "p7") == "patient_not_found"


def test_every_patient_of_the_public_vendor_records_gets_a_result_that_verifies(chartproof):
    if not (corpus := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs public vendor records: set CHARTPROOF_CORPUS")
    policies = [policy["id"] for policy in chartproof("policy", "list", "--json").json["policies"]]
    files = sorted(Path(corpus).glob("fhir/*/*.json"))
    assert files
    for file in files:
        resources = [entry.get("resource", {}) for entry in json.loads(file.read_bytes())["entry"]]
        for id_ in (r["id"] for r in resources if r.get("resourceType") == "Patient"):
            for policy in policies:
                options = ("--patient", id_, "--policy", policy, "--side", "left", "--date", DAY)
                error = chartproof("justify", file, *options, "--json").json.get("error", {})
                assert error.get("code") in (None, "several_orders"), (file, id_, policy)
                for reference in re.findall(r"\w+Request/[\w.-]+", error.get("message", "")) or [
                    ""
                ]:
                    result = chartproof.justify(file, *options, "--order", reference)
                    assert not chartproof.failures(result, file), (file, id_, policy)


def test_a_result_whose_number_cannot_be_built_is_refused(chartproof):
    chart = json.dumps(bundle(bariatric_chart())).replace("41.2", "1e9999999999999999999")
    ran = chartproof("justify", chartproof.file(chart), "--policy", "bariatric-ncd-100.1")
    assert (ran.status, "a number that is too large" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("url", "reasons"),
    [("Flag?identifier=x|1", []), ("Observation?_id=bmi", ["could_not_read"])],
)
def test_a_conditional_delete_leaves_only_its_own_type_in_doubt(chartproof, url, reasons):
    entries = [*entries_of(bariatric_chart()), {"request": {"method": "DELETE", "url": url}}]
    assert chartproof.justify(typed("transaction", entries)).reasons("bmi") == reasons


@pytest.mark.parametrize(
    ("one", "other", "gap"),
    [
        (bmi(30, "2026-11-05", "o1"), bmi(30, "2025-01-01", "o1"), "bmi"),
        (bmi(30, "2026-11-05", "o1"), bmi(70, id="o1", code={"text": "Pulse"}), "bmi"),
        (bmi(30, "2026-11-05", "o1"), bmi(id="o1", subject=link("Patient/p2")), "bmi"),
        (patient(), patient(deceasedBoolean=True), "patient"),
        (order("43644"), order("43644", status="active", priority="stat"), "order"),
        (coverage(), coverage(subscriberId="another"), "coverage"),
    ],
)
def test_of_two_versions_neither_is_passed_over_for_coming_second(chartproof, one, other, gap):
    rest = [each for each in bariatric_chart() if each["id"] != one["id"]]
    assert not chartproof.justify(bariatric_chart()).reasons(gap)
    assert chartproof.justify([*rest, one, other]).reasons(gap)
    assert chartproof.justify([*rest, other, one]).reasons(gap)


def test_a_value_in_another_time_zone_hides_no_conflict(chartproof):
    days = {30: "2026-11-05", 42: "2026-11-05T21:00:00-05:00", 41: "2026-11-06T01:00:00Z"}
    chart = bariatric_chart() + [bmi(value, on, f"o{value}") for value, on in days.items()]
    assert chartproof.justify(chart).reasons("bmi") == ["conflicting"]


def test_a_newer_value_whose_code_has_no_system_is_not_passed_over(chartproof):
    newer = bmi(30, "2026-11-05", "o1", code={"coding": [{"code": "39156-5"}]})
    assert chartproof.justify([*bariatric_chart(), newer]).status("bmi") == "unknown"


def test_a_record_that_gives_its_type_twice_is_refused(chartproof):
    chart = json.dumps(bundle(bariatric_chart()))
    twice = chart.replace('"valueQuantity"', '"resourceType": "Goal", "valueQuantity"')
    assert chartproof.refusal(chartproof.file(twice)) == "not_json"


@pytest.mark.parametrize(
    ("start", "end", "written", "day"),
    [
        ("2015-01-01", "2026-09-01", "2026-09-01", "1 September 2026"),
        ("2026-08-01", "2026-12-20", "2026-09-01", "1 September 2026"),
        ("2026-08-01", "2026-08-09", "2026-12-20", "9 August 2026"),  # it was filed late
        ("2026-08-01", "2026-08-01", "2026-12-20", "1 August 2026"),
        ("2026-09-01", "2026-12-20", "2026-12-20", None),
    ],
)
def test_a_note_of_a_long_stay_is_dated_by_the_last_day_that_it_can_tell_of(
    chartproof, start, end, written, day
):
    text = "She failed a supervised weight loss program."
    stay = note(text, written, context={"period": {"start": start, "end": end}})
    result = chartproof.justify([*bariatric_chart(), stay])
    offered = [s["note"] for c in result["criteria"] for s in c.get("suggestions", [])]
    assert [day in heading for heading in offered] == ([True] if day else [])


@pytest.mark.parametrize("first", [{}, {"status": "entered-in-error"}, {"on": "2001-01-01"}])
def test_a_note_that_is_held_in_two_versions_is_listed_as_unread(chartproof, first):
    versions = [note("She is well.", **first), note("She never tried a diet.")]
    for held in (versions, versions[::-1]):
        result = chartproof.justify([*bariatric_chart(), *held])
        assert [unread["reference"] for unread in result["unread"]] == ["DocumentReference/note"]
        assert result.reasons("documents") == ["could_not_read"]
