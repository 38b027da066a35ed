import json
import re
import shutil

import pytest

from smart_app.sandbox.quirks import quirks_named
from tests.sandbox.tokens import access_token

PATIENT = "knee-notes"
BACKEND = {"backend_client_id": "chartproof-backend", "test_patient": PATIENT}
DISCOVERY = "/fhir/.well-known/smart-configuration"


@pytest.fixture
def doctor(chartproof):
    """The checks that are not ok, by step."""

    def doctor(*arguments):
        ran = chartproof("doctor", *arguments, "--json")
        checks = [check for ehr in ran.json["ehrs"] for check in ehr["checks"]]
        failed = [check for check in checks if check["status"] == "failed"]
        assert (ran.status, ran.json["passed"]) == (1 if failed else 0, not failed)
        assert all(check["advice"] for check in failed)
        return {c["step"]: " ".join(list(c.values())[1:]) for c in checks if c["status"] != "ok"}

    return doctor


def test_a_good_registration_passes_and_no_patient_data_is_printed(
    register, doctor, chartproof, patients, ehr
):
    register(**BACKEND)
    ehr.start([patients[PATIENT]], quirks=quirks_named(["binary-notes"]))
    assert doctor() == {}
    ran = chartproof("doctor", "north")
    for step in ("discovery", "our keys", "granted scopes", "search Observation", "read Binary"):
        assert f"[ok] {step}" in ran.out
    patient = patients[PATIENT]
    for secret in (
        PATIENT,
        patient.birth_date,
        *patient.name.split(),
        ehr.tokens[0]["access_token"],
    ):
        assert secret not in ran.out + ran.err


def test_a_file_that_does_not_load_is_a_failed_check(register, doctor, app):
    register()
    (app.home / "launch" / "typo.yaml").write_text("id: typo\nfhir_bass: x\n")
    assert "typo.yaml" in doctor("typo")["file"]
    assert "typo.yaml" in doctor("north")["file"]


def test_a_secret_goes_only_with_a_method_that_uses_it(register, doctor, app):
    register()
    with (app.home / "launch" / "north.yaml").open("a") as file:
        file.write("authentication: client_secret_post\n")
    assert "client_secret_variable" in doctor()["file"]


def test_an_example_that_is_not_filled_in_goes_no_further(register, doctor, ehr):
    register(client_id="your-client-id")
    assert "example's values" in doctor()["file"]
    assert ehr.requests == []


def test_a_file_can_be_tested_before_it_is_put_in_place(register, doctor, app, tmp_path):
    register()
    draft = shutil.move(app.home / "launch" / "north.yaml", tmp_path / "draft.yaml")
    assert list(doctor(draft)) == ["searches"]


def test_an_unknown_ehr_is_bad_input(chartproof):
    assert chartproof("doctor", "--json").error == "unknown_ehr"
    assert chartproof("doctor", "--demo", "--json").error == "no_demo"


@pytest.mark.parametrize("name", ["CHARTPROOF_SECRET_KEY", "CHARTPROOF_PUBLIC_URL", "NORTH_SECRET"])
def test_a_missing_setting_is_named(register, doctor, monkeypatch, name):
    monkeypatch.setenv("NORTH_SECRET", "sandbox-secret")
    register(client_id="chartproof-basic", client_secret_variable="NORTH_SECRET")
    monkeypatch.delenv(name)
    assert name in doctor()["settings"]


def test_a_wrong_secret_is_found_without_a_user(register, doctor, monkeypatch):
    register(client_id="chartproof-basic", client_secret_variable="NORTH_SECRET")
    for secret, fails in (("sandbox-secret", False), ("mistyped", True)):
        monkeypatch.setenv("NORTH_SECRET", secret)
        assert ("client" in doctor()) == fails


def test_a_wrong_base_fails_at_discovery(register, doctor, ehr):
    register(fhir_base=f"{ehr.url}/r4", **BACKEND)
    assert "`fhir_base`" in doctor()["discovery"]


def test_what_is_not_advertised_only_warns(register, doctor, rewrite):
    register()
    rewrite(DISCOVERY, lambda said: said["capabilities"].remove("permission-v2"))
    assert re.match(r"warning .*`scopes: v1`", doctor()["advertised"])


def test_another_version_of_fhir_fails(register, doctor, rewrite):
    register()
    rewrite("/fhir/metadata", lambda said: said.update(fhirVersion="3.0.2"))
    assert doctor()["FHIR"].startswith("failed It speaks FHIR 3.0.2")


def test_keys_other_than_the_published_ones_fail(register, doctor, app, tmp_path, monkeypatch):
    register(**BACKEND)
    shutil.copytree(app.home / "launch", tmp_path / "elsewhere" / "launch")
    monkeypatch.setenv("CHARTPROOF_HOME", str(tmp_path / "elsewhere"))
    found = doctor()
    assert "CHARTPROOF_HOME" in found["our keys"]
    assert "system/Patient.r" in found["token"]


def test_scopes_that_are_not_granted_are_listed(register, doctor, ehr, patients):
    register(**BACKEND)
    ehr.start([patients[PATIENT]], quirks=quirks_named(["narrow-grant"]))
    assert (
        "in full: system/DeviceRequest.rs system/ServiceRequest.rs Ask"
        in doctor()["granted scopes"]
    )


def test_the_setting_that_is_advised_mends_the_search(register, doctor, ehr, patients):
    register(**BACKEND)
    ehr.start([patients[PATIENT]], quirks=quirks_named(["few-parameters"]))
    advised = [json.loads(said.partition(" reading: ")[2]) for said in doctor().values()]
    assert advised
    searches = {kind: how for each in advised for kind, how in each.get("searches", {}).items()}
    register(
        reading={name: value for each in advised for name, value in each.items()}
        | {"searches": searches}
    )
    assert doctor() == {}


def test_a_server_that_insists_on_a_category_is_recognized(register, doctor, intercept):
    register(**BACKEND)
    intercept(
        lambda r: ("", 400) if r.path == "/fhir/Condition" and "category" not in r.args else None
    )
    register(reading=json.loads(doctor()["search Condition"].partition(" reading: ")[2]))
    assert doctor() == {}


def test_a_type_that_the_ehr_lacks_fails_until_it_is_listed(register, doctor, ehr, patients):
    register(**BACKEND)
    ehr.start([patients[PATIENT]], quirks=quirks_named(["no-statements"]))
    assert "reading.unsupported" in doctor()["search MedicationStatement"]
    register(reading={"unsupported": ["MedicationStatement"]})
    assert doctor()["search MedicationStatement"].startswith("skipped")


def test_an_unknown_test_patient_fails_and_is_not_named(register, doctor):
    register(**BACKEND)
    for id_ in ("nobody-9", "dangling-reference"):
        said = doctor("--patient", id_)["read Patient"]
        assert said.startswith("failed")
        assert id_ not in said


def test_a_given_token_goes_only_to_a_url_on_the_command_line(
    register, doctor, app, ehr, new_tab, monkeypatch
):
    register(test_patient=PATIENT)
    scope = "patient/Patient.r patient/Condition.rs"
    token = access_token(new_tab().client, ehr.url, app.url, PATIENT, scope)
    monkeypatch.setenv("CHARTPROOF_TOKEN", token)
    assert f"chartproof doctor {ehr.fhir}" in doctor("north")["searches"]
    assert ehr.asked(f"/fhir/Patient/{PATIENT}") == []

    found = doctor(ehr.fhir)
    assert "search Condition" not in found
    assert "let this client search Observation" in found["search Observation"]
