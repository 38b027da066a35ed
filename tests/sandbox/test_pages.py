"""The pages that stand in for an EHR."""

import pytest

from smart_app.sandbox.stores import EmbeddedStore
from tests.sandbox.clinic import APP, FHIR, open_sandbox, patient
from tests.sandbox.tokens import redirected_with

ADA = patient("ada")
MARKUP = patient("markup", name="<b>Bo</b>", scenario="<script>")


@pytest.fixture(scope="module")
def ehr():
    with open_sandbox(EmbeddedStore([]), [ADA, MARKUP]) as client:
        yield client


def test_the_list_shows_each_patient_and_says_what_it_is(ehr):
    page = ehr.get("/").text
    for shown in ('data-patient="ada"', ADA.name, "1960-04-02", ADA.scenario):
        assert shown in page
    assert "Synthetic patients" in page
    assert "embedded store" in page


def test_the_chart_frames_the_launch_for_the_chosen_user(ehr):
    page = ehr.get("/chart/ada?user=relative").text
    assert '<iframe name="app" title="Chartproof" src="/launch/ada?user=relative">' in page
    assert f"Signed in as Relative of {ADA.name}" in page


@pytest.mark.parametrize("path", ["/", "/chart/markup?user=patient"])
def test_text_stays_text(ehr, path):
    page = ehr.get(path).text
    assert "&lt;b&gt;Bo" in page
    assert MARKUP.name not in page
    assert MARKUP.scenario not in page


def test_each_launch_is_a_fresh_one(ehr):
    first, second = ehr.get("/launch/ada"), ehr.get("/launch/ada")
    assert first.headers["Location"].startswith(f"{APP}/launch?")
    assert first.headers["Cache-Control"] == "no-store"
    assert redirected_with(first)["iss"] == FHIR
    assert redirected_with(first)["launch"] != redirected_with(second)["launch"]


def test_a_chart_downloads_as_a_collection(ehr):
    reply = ehr.get("/chart/ada/bundle")
    assert reply.headers["Content-Disposition"] == "attachment; filename=ada.json"
    assert reply.json()["type"] == "collection"
    assert [entry["resource"] for entry in reply.json()["entry"]] == ADA.resources


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/launch/nobody", 404, "no such patient"),
        ("/chart/nobody", 404, "no such patient"),
        ("/chart/nobody/bundle", 404, "no such patient"),
        ("/launch/ada?user=admin", 400, "specialist, colleague, patient, relative"),
    ],
)
def test_a_wrong_link_gets_a_page_that_says_why(ehr, path, status, message):
    reply = ehr.get(path)
    assert reply.status_code == status
    assert message in reply.text
