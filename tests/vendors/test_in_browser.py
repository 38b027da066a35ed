"""From the Launch button to Verify all, in Chromium, on an Epic-like and an Oracle-like EHR."""

import json
from time import monotonic
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from smart_app.sandbox import tickets
from smart_app.sandbox.quirks.manners import SHORT_TOKEN_SECONDS
from tests.vendors.journeys import BOOKED, PAYERS, RECORDS, sentences
from tests.web.knee import TO_CONFIRM, confirm_all, gap


def type_the_order(frame, patient_id):
    expect(frame.get_by_role("heading", name="Enter the order")).to_be_visible()
    frame.get_by_label("CPT or HCPCS code").fill("27447")
    frame.get_by_label("Side").select_option("right")
    frame.get_by_label("Date of service").fill(str(BOOKED))
    frame.get_by_label("Payer's rules").select_option(PAYERS[patient_id])
    frame.get_by_role("button", name="Check this service").click()


def pick_the_order(frame, patient_id):
    frame.get_by_role("button", name="Check the criteria").click()  # the only one in view
    if patient_id == "knee-complete":  # for the next patient, the answer is remembered
        use = frame.get_by_role("button", name="Use this code")
        expect(use).to_be_visible()  # the page before has a field of the same name
        frame.get_by_label("CPT or HCPCS code").fill("27447")
        use.click()


def check_the_letter(page, frame, polite):
    expect(frame.locator(".verdict .badge")).to_have_text("Ready")
    with page.expect_download() as started:
        frame.get_by_role("link", name="Download the result").click()
    assert sentences(json.loads(started.value.path().read_bytes())) == sentences(polite.result())

    links = frame.locator(f".letter {RECORDS}").all()
    assert len(links) >= len(polite.texts(f".sentence {RECORDS}")) > 0
    addresses = frame.locator(f".letter {RECORDS}").evaluate_all("links => links.map(a => a.href)")
    for link in dict(zip(addresses, links, strict=True)).values():  # each address once
        link.click()
        expect(link).to_contain_class("open")
        expect(frame.locator("#evidence .state")).to_have_text("Unchanged")
    frame.get_by_role("button", name="Verify all").click()
    expect(frame.locator("#evidence .state")).to_have_text("Verified")


@pytest.mark.parametrize(("like", "order"), [("epic", type_the_order), ("oracle", pick_the_order)])
def test_the_whole_journey(page, vendor, launch, monkeypatch, like, order):
    ehr = vendor(like, "short-tokens")

    def open_case(patient_id):
        page.goto(ehr.url)
        page.locator(f"[data-patient={patient_id}]").get_by_role("button", name="Launch").click()
        frame = page.frame_locator("iframe")
        order(frame, patient_id)
        expect(frame.get_by_role("button", name="Print")).to_be_visible()  # so its script has run
        assert [urlsplit(each.url).hostname for each in page.frames] == ["localhost", "127.0.0.1"]
        return frame, launch(patient_id).press("Check the criteria")

    check_the_letter(page, *open_case("knee-complete"))

    frame, polite = open_case("knee-notes")
    expect(frame.locator(gap("pain_or_disability"))).to_contain_text("half a block")
    monkeypatch.setattr(tickets, "monotonic", lambda: monotonic() + SHORT_TOKEN_SECONDS)
    tokens = len(ehr.tokens)
    for criterion in TO_CONFIRM:
        frame.locator(gap(criterion)).get_by_role("button", name="Confirm").click()
        expect(frame.locator(gap(criterion))).to_have_count(0)
    assert len(ehr.tokens) == tokens + 1
    check_the_letter(page, frame, confirm_all(polite))
    assert len({path for path, _ in ehr.requests if path.startswith("/fhir/Binary/part-")}) > 1
