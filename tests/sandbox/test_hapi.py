"""Building, running and loading HAPI: on the real server, and on stand-ins for what goes wrong."""

import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import httpx
import pytest
from werkzeug import Request, Response
from werkzeug.serving import make_server

from smart_app.core.errors import ChartproofError
from smart_app.sandbox import loading
from smart_app.sandbox.hapi import running_hapi
from smart_app.sandbox.loading import first_loaded, load
from smart_app.sandbox.patients import DemoPatient, demo_patients
from tests.hapi_server import HAPI_BUILD, HAPI_CONFIG

TODAY = datetime.now(UTC).astimezone().date()


def ignore(_):
    pass


def new_id():
    return str(uuid4())


def patient(*shared, dangling=False):
    """A chart of one Patient, one order with the same id, and whatever is given."""
    key = new_id()
    person = [] if dangling else [{"resourceType": "Patient", "id": key}]
    order = {"resourceType": "ServiceRequest", "id": key, "status": "active", "intent": "order"}
    order["subject"] = {"reference": f"Patient/{key}"}
    return DemoPatient(key, "Test", date(1960, 1, 1), "A test", [*person, order, *shared])


@pytest.fixture
def fhir(hapi):
    with httpx.Client(base_url=hapi, timeout=120) as client:
        yield client


# The real server


def test_metadata_is_json_and_names_hapi(fhir):
    capabilities = fhir.get("metadata").json()
    assert "HAPI" in capabilities["software"]["name"]
    assert capabilities["fhirVersion"] == "4.0.1"


def test_a_change_shows_in_the_very_next_search_and_old_versions_stay(hapi, fhir):
    chart = patient()
    load(hapi, [chart], ignore)
    search = f"ServiceRequest?patient={chart.id}&status=active&_include=ServiceRequest:patient"
    assert len(fhir.get(search).json()["entry"]) == 2

    fhir.put(f"ServiceRequest/{chart.id}", json=chart.resources[1] | {"status": "revoked"})

    assert "entry" not in fhir.get(search).json()
    assert fhir.get(f"ServiceRequest/{chart.id}/_history/1").json()["status"] == "active"


def test_a_reference_may_dangle(hapi, fhir):
    chart = patient(dangling=True)
    load(hapi, [chart], ignore)
    assert fhir.get(f"ServiceRequest/{chart.id}").status_code == 200
    assert fhir.get(f"Patient/{chart.id}").status_code == 404


def test_everything_pages_through_the_largest_chart(loaded_hapi, fhir):
    largest = max(demo_patients(TODAY), key=lambda chart: len(chart.resources))
    pages, url = [], f"Patient/{largest.id}/$everything?_count=500"
    while url:
        bundle = fhir.get(url).json()
        pages.append([entry["resource"] for entry in bundle.get("entry", [])])
        url = next((link["url"] for link in bundle["link"] if link["relation"] == "next"), None)

    def observations(resources):
        return {each["id"] for each in resources if each["resourceType"] == "Observation"}

    assert len(pages[0]) == 500
    assert set().union(*map(observations, pages)) == observations(largest.resources)


def test_a_second_load_changes_nothing(loaded_hapi, fhir):
    def versions():
        return fhir.get("_history", params={"_count": 1}).json()["total"]

    before, progress = versions(), []
    # Other dates, so that any write would make a new version.
    patients = demo_patients(TODAY + timedelta(days=400))

    load(loaded_hapi, patients, progress.append)

    assert versions() == before
    assert sum(progress) == sum(len(chart.resources) for chart in patients)


def test_the_anchor_is_kept(hapi):
    anchor = first_loaded(hapi, TODAY)
    assert first_loaded(hapi, TODAY + timedelta(days=400)) == anchor


def test_an_interrupted_load_is_finished_and_a_users_changes_are_kept(hapi, fhir):
    doctor = {"resourceType": "Practitioner", "id": new_id(), "active": True}
    first, second = patient(doctor), patient(doctor)

    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        load(hapi, [first, second], interrupt)
    assert fhir.get(f"Patient/{second.id}").status_code == 404
    fhir.put(f"Practitioner/{doctor['id']}", json=doctor | {"active": False})
    fhir.delete(f"Patient/{first.id}")

    load(hapi, [first, second], ignore)

    assert fhir.get(f"Patient/{second.id}").status_code == 200
    assert fhir.get(f"Patient/{first.id}").status_code == 410
    assert fhir.get(f"Practitioner/{doctor['id']}").json()["active"] is False


def listening(base_url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", httpx.URL(base_url).port)) == 0


DEMO = """
import pathlib, sys
from smart_app.sandbox.hapi import running_hapi
with running_hapi(*map(pathlib.Path, sys.argv[1:]), lambda _: None) as base_url:
    print(base_url, flush=True)
    sys.stdin.read()
"""


@pytest.mark.usefixtures("hapi_choice")
def test_hapi_ends_with_its_demo_and_leaves_the_data_to_the_next(tmp_path):
    """One story, because each start takes many seconds."""
    folders = (HAPI_CONFIG, HAPI_BUILD, tmp_path)
    command = [sys.executable, "-c", DEMO, *folders]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as demo:
        base_url = demo.stdout.readline().decode().strip()
        first_loaded(base_url, date(2020, 2, 2))
        with pytest.raises(ChartproofError) as second_demo, running_hapi(*folders, ignore):
            pass
        demo.kill()
    assert second_demo.value.code == "hapi_in_use"

    deadline = time.monotonic() + 30
    while listening(base_url):
        assert time.monotonic() < deadline, "HAPI outlived its killed parent"
        time.sleep(0.1)

    with running_hapi(*folders, ignore) as base_url:
        assert first_loaded(base_url, TODAY) == date(2020, 2, 2)
    assert not listening(base_url)


# A machine whose Java tools are missing or broken


class Machine:
    """A PATH that holds only the shell scripts that a test installs."""

    def __init__(self, root):
        self.root = root
        self.config = shutil.copytree(HAPI_CONFIG, root / "config")
        (root / "bin").mkdir()

    def install(self, name, script):
        (self.root / "bin" / name).write_text(f"#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")
        (self.root / "bin" / name).chmod(0o755)

    def install_all(self, jdk="21.0.2"):
        self.install("javac", f"echo 'java.home = {self.root}' >&2; echo 'javac {jdk}'")
        self.install("java", "echo http://hapi.invalid/fhir; cat")
        self.install("mvn", "mkdir target")

    def run(self):
        """Start and stop, and say whether that took a build."""
        said = []
        with running_hapi(self.config, self.root / "build", self.root / "data", said.append):
            return any("Building" in line for line in said)

    def failure(self):
        with pytest.raises(ChartproofError) as raised:
            self.run()
        return raised.value


@pytest.fixture
def machine(tmp_path, monkeypatch):
    if os.name == "nt":
        pytest.skip("the stand-ins for Java's tools are shell scripts")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    return Machine(tmp_path)


@pytest.mark.parametrize(
    ("absent", "code", "advice"),
    [
        (["java", "javac"], "jdk_missing", "Install a JDK, version 17 or newer"),
        (["javac"], "jdk_missing", "a JRE is not enough"),
        (["mvn"], "maven_missing", "apt install maven"),
    ],
)
def test_a_missing_tool_is_named_with_what_to_install(machine, absent, code, advice):
    machine.install_all()
    for name in absent:
        (machine.root / "bin" / name).unlink()
    error = machine.failure()
    assert error.code == code
    assert advice in error.message


@pytest.mark.parametrize(("version", "name"), [("1.8.0_392", "JDK 8"), ("11.0.2", "JDK 11")])
def test_an_old_jdk_is_refused(machine, version, name):
    machine.install_all(jdk=version)
    error = machine.failure()
    assert error.code == "jdk_too_old"
    assert name in error.message


@pytest.mark.parametrize(
    ("tool", "code", "log"),
    [
        ("mvn", "hapi_build_failed", "build/build.log"),
        ("java", "hapi_start_failed", "data/hapi.log"),
    ],
)
def test_a_failure_points_to_the_log_that_explains_it(machine, tool, code, log):
    machine.install_all()
    machine.install(tool, "echo 'disk full' >&2; exit 1")
    error = machine.failure()
    assert error.code == code
    assert str(machine.root / log) in error.message
    assert "disk full" in (machine.root / log).read_text()


def test_it_builds_once_and_again_when_the_sources_change(machine):
    machine.install_all()
    assert [machine.run(), machine.run()] == [True, False]
    (machine.config / "src" / "New.java").write_text("class New {}")
    assert [machine.run(), machine.run()] == [True, False]
    assert len(list(machine.root.glob("build/build-*"))) == 1
    assert not (machine.config / "target").exists()


def test_half_a_build_is_not_taken_for_a_whole_one(machine):
    machine.install_all()
    machine.install("mvn", "mkdir target; kill -9 $$")
    assert machine.failure().code == "hapi_build_failed"
    machine.install_all()
    assert machine.run() is True


def test_ctrl_c_during_the_start_stops_hapi(machine):
    machine.install_all()
    machine.install("java", "sleep 0.5; kill -INT $PPID; cat; touch stopped")
    with pytest.raises(KeyboardInterrupt):
        machine.run()
    assert (machine.root / "data" / "stopped").exists()


# Somebody else's server


class StrictServer:
    """Takes transactions and, like HAPI as it comes, refuses a reference to a missing patient."""

    def __init__(self):
        self.stored = {}
        self.failures = []  # statuses to answer with first

    @Request.application
    def __call__(self, request):
        if self.failures:
            return Response(status=self.failures.pop(0))
        if request.method == "GET":
            found = self.stored.get(request.path.removeprefix("/fhir/"))
            return Response(json.dumps(found), status=200 if found else 404)
        new = {entry["request"]["url"]: entry["resource"] for entry in request.json["entry"]}
        subjects = {each["subject"]["reference"] for each in new.values() if "subject" in each}
        if not subjects <= new.keys() | self.stored.keys():
            return Response(status=400)
        self.stored |= new
        return Response("{}")


@pytest.fixture
def strict():
    app = StrictServer()
    server = make_server("127.0.0.1", 0, app)
    app.url = f"http://127.0.0.1:{server.port}/fhir"
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    yield app
    server.shutdown()
    thread.join()


def test_refusing_the_dangling_patient_stops_nothing_else(strict):
    doctor = {"resourceType": "Practitioner", "id": "shared"}
    dangling, whole, progress = patient(doctor, dangling=True), patient(doctor), []

    load(strict.url, [dangling, whole], progress.append)

    assert f"ServiceRequest/{dangling.id}" not in strict.stored
    assert {f"ServiceRequest/{whole.id}", "Practitioner/shared"} <= strict.stored.keys()
    assert progress == [2, 3]


def test_refusing_any_other_patient_is_an_error(strict):
    stray = {"resourceType": "Condition", "id": "c", "subject": {"reference": "Patient/nobody"}}
    with pytest.raises(ChartproofError, match="answered 400") as raised:
        load(strict.url, [patient(stray)], ignore)
    assert raised.value.code == "load_failed"


def test_a_server_that_is_still_starting_is_waited_for(strict):
    strict.failures = [503, 503]
    assert first_loaded(strict.url, TODAY) == TODAY
    assert strict.stored["Basic/chartproof-demo"]["created"] == TODAY.isoformat()


def test_the_wait_is_bounded(monkeypatch):
    monkeypatch.setattr(loading, "_STARTING_SECONDS", 0)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(ChartproofError) as raised:
            first_loaded(f"http://127.0.0.1:{silent.getsockname()[1]}/fhir", TODAY)
    assert raised.value.code == "fhir_unreachable"


def test_an_address_that_is_no_url_fails_at_once():
    with pytest.raises(ChartproofError, match="base URL of a FHIR R4 server"):
        first_loaded("fhir", TODAY)
