"""From the Launch button to a verified citation, in Chromium, on a real HAPI FHIR server."""

import json
from contextlib import closing
from importlib import import_module
from re import findall

import httpx
import pytest
from fhirclient.server import FHIRServer
from playwright.sync_api import expect

from smart_app.sandbox.loading import load
from smart_app.sandbox.stores import HapiStore
from tests.web.clinic import chartproof, own_copy
from tests.web.frames import letter_in_frame

# What a person must find both in each sentence and highlighted in its evidence.
CITED = {
    "diagnosis": "M17.11",
    "condition_severity": "severe",
    "conservative_care": "therapy",
    "medication_failed": "meloxicam",
    "imaging": "4",
    "function": "36.9",
}


@pytest.fixture
def letter_of(page, ehr, hapi):
    with closing(HapiStore(hapi)) as store:

        def letter_of(patient):
            ehr.start([patient], store)
            return letter_in_frame(page, ehr.url, patient.id)

        yield letter_of


def download(page, frame, folder):
    with page.expect_download() as started:
        frame.get_by_role("link", name="Download the result").click()
    started.value.save_as(folder / "result.json")
    return folder / "result.json"


def open_citation(frame, criterion):
    link = frame.locator(f".sentence[data-criterion={criterion}] .cite").first
    link.click()
    expect(link).to_contain_class("open")
    return frame.locator("#evidence")


def verify_all(frame):
    frame.get_by_role("button", name="Verify all").click()
    expect(frame.locator("#evidence h2")).to_have_text("Verification")
    return frame.locator("#evidence")


def test_each_citation_opens_on_its_value_and_all_verify(letter_of, loaded_hapi, patients):
    frame = letter_of(patients["knee-complete"])
    expect(frame.locator(".verdict .badge")).to_have_text("Ready")
    for link in frame.locator(".letter .cite").all():
        link.click()
        expect(link).to_contain_class("open")
        expect(frame.locator("#evidence .state")).to_have_text("Unchanged")
        expect(frame.locator("#evidence mark").first).to_be_visible()

    expect(frame.locator(".sentence")).to_have_count(len(CITED))
    for criterion, value in CITED.items():
        sentence = frame.locator(f".sentence[data-criterion={criterion}]")
        expect(sentence).to_contain_text(value, ignore_case=True)
        expect(
            open_citation(frame, criterion).locator("mark", has_text=value).first
        ).to_be_visible()

    expect(verify_all(frame).locator(".state")).to_have_text("Verified")


def test_a_second_client_finds_each_cited_value(letter_of, loaded_hapi, patients, page, tmp_path):
    result = json.loads(download(page, letter_of(patients["knee-complete"]), tmp_path).read_bytes())
    citations = [c for sentence in result["sentences"] for c in sentence["citations"]]
    assert len(citations) >= len(CITED)
    server = FHIRServer(None, loaded_hapi)
    with server.session:
        for citation in citations:
            kind, id_ = citation["reference"].split("/")
            model = getattr(import_module(f"fhirclient.models.{kind.lower()}"), kind)
            found = model.read(id_, server).as_json()
            assert found["subject"]["reference"] == result["patient"]
            for step in findall(r"\w+", citation["path"])[1:]:
                found = found[int(step) if step.isdigit() else step]
            assert found == citation["value"]


def test_the_page_and_verify_both_tell_of_a_change_and_a_deletion(
    letter_of, hapi, patients, page, tmp_path
):
    patient = own_copy(patients["knee-complete"])
    load(hapi, [patient], lambda count: None)
    frame = letter_of(patient)
    saved = download(page, frame, tmp_path)
    sentences = json.loads(saved.read_bytes())["sentences"]
    cited = {s["criterion"]: s["citations"][0]["reference"] for s in sentences}
    grade, drug = cited["imaging"], cited["medication_failed"]

    def verify():
        ended = chartproof("verify", saved, "--against", hapi, "--json")
        failures = json.loads(ended.stdout)["failures"]
        return ended.returncode, {(f["reference"], f["reason"]) for f in failures}

    assert verify() == (0, set())

    regraded = httpx.get(f"{hapi}/{grade}").json() | {"valueInteger": 2}
    httpx.put(f"{hapi}/{grade}", json=regraded).raise_for_status()
    evidence = open_citation(frame, "imaging")
    expect(evidence.locator(".state")).to_have_text("Changed")
    expect(evidence).to_contain_text("was 4, now 2")
    expect(verify_all(frame)).to_contain_text("Changed: Imaging shows")
    assert verify() == (1, {(grade, "changed")})

    httpx.delete(f"{hapi}/{drug}").raise_for_status()
    expect(open_citation(frame, "medication_failed").locator(".state")).to_have_text("Gone")
    expect(verify_all(frame)).to_contain_text("Gone: A pain drug")
    assert verify() == (1, {(grade, "changed"), (drug, "gone")})

    frame.get_by_role("button", name="Check again").click()
    expect(frame.locator(".verdict .badge")).to_have_text("Not met")
