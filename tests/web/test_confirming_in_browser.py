"""From review to ready in Chromium, on the embedded store and on a real HAPI FHIR server."""

from contextlib import closing

from playwright.sync_api import expect

from smart_app.sandbox.loading import load
from smart_app.sandbox.stores import HapiStore
from tests.web.clinic import own_copy
from tests.web.frames import letter_in_frame
from tests.web.knee import KNEE, TO_CONFIRM, gap, note


def review_to_ready_then_another_answer(frame):
    decision = frame.locator(".verdict .badge")
    expect(frame.locator(".criteria")).to_contain_text("L36575")
    expect(frame.locator("[data-gap]")).to_have_count(len(TO_CONFIRM))
    for criterion in TO_CONFIRM:
        expect(decision).to_have_text("Needs review")
        button = frame.locator(gap(criterion)).get_by_role("button", name="Confirm")
        expect(button).to_be_in_viewport()
        button.click()
        expect(frame.locator(gap(criterion))).to_have_count(0)
        expect(frame.locator("#here")).to_be_focused()
    expect(decision).to_have_text("Ready")

    for criterion in TO_CONFIRM:
        sentence = frame.locator(f".sentence[data-criterion={criterion}]")
        sentence.locator(".cite").click()
        expect(sentence.locator(".cite")).to_contain_class("open")
        expect(frame.locator("#evidence .state")).to_have_text("Unchanged")
        expect(sentence).to_contain_text(frame.locator("#evidence mark").inner_text())
    frame.get_by_role("button", name="Verify all").click()
    expect(frame.locator("#evidence .state")).to_have_text("Verified")

    frame.get_by_role("button", name="Edit the request").click()
    frame.locator("#edit [name=policy]").select_option("knee-l40232")
    frame.get_by_role("button", name="Save and check").click()
    expect(decision).to_have_text("Needs review")
    expect(frame.locator(gap("three_months_of_care"))).to_contain_text("less than 3 months")


def test_a_knee_case_is_ready_in_one_click_for_each_criterion(page, ehr):
    review_to_ready_then_another_answer(letter_in_frame(page, ehr.url, KNEE))


def test_the_same_on_hapi(page, ehr, hapi, patients):
    patient = own_copy(patients[KNEE])
    load(hapi, [patient], lambda count: None)
    with closing(HapiStore(hapi)) as store:
        ehr.start([patient], store)
        review_to_ready_then_another_answer(letter_in_frame(page, ehr.url, patient.id))


def test_without_javascript_the_page_comes_back_to_the_same_place(chromium, ehr):
    small = {"width": 700, "height": 500}
    with chromium.new_context(java_script_enabled=False, viewport=small) as context:
        page = context.new_page()
        page.goto(f"{ehr.url}/launch/{KNEE}?user=specialist")
        page.get_by_role("button", name="Check the criteria").click()
        page.locator(gap("pain_or_disability")).get_by_role("button", name="Confirm").click()
        expect(page.locator("#here")).to_be_in_viewport()
        expect(
            page.locator(f"{gap('failed_conservative_care')} .primary").first
        ).to_be_in_viewport()
        page.locator(".sentence[data-criterion=pain_or_disability] .cite").click()
        expect(page.locator("mark#quote")).to_be_in_viewport()


def test_by_keyboard_the_next_passage_follows_the_last(page, ehr):
    frame = letter_in_frame(page, ehr.url, KNEE)
    frame.locator(gap("imaging")).get_by_role("button", name="Confirm").press("Enter")
    expect(frame.locator("#here")).to_be_focused()
    for _ in ("Undo", "its note", "Confirm"):
        page.keyboard.press("Tab")
    expect(frame.locator(f"{gap('pain_or_disability')} .primary").first).to_be_focused()


def test_a_selection_deep_in_a_long_note_is_confirmed_and_scrolled_to(page, knee):
    words = "Cartilage is\r\nwholly worn away."
    knee.store.put(note("long", "Vitals are fine.\r\n" * 200 + f"{words}\r\nRTC."))
    frame = letter_in_frame(page, knee.url, KNEE)
    frame.locator(gap("imaging")).get_by_role("link", name="Find it in the notes").click()
    frame.get_by_role("link", name="Note long").click()
    expect(frame.get_by_label("How long")).to_be_hidden()
    frame.locator(".note-text").evaluate(
        """({firstChild: text}) => getSelection().setBaseAndExtent(
            text, text.data.indexOf("Cartilage"), text, text.data.indexOf("RTC"))"""
    )
    expect(frame.locator("textarea")).to_have_value(words.replace("\r", ""))
    frame.get_by_role("button", name="Confirm the passage").click()
    expect(frame.locator("#here")).to_contain_text("Confirmed by")
    frame.get_by_role("link", name="Back to the case").click()
    frame.locator(".sentence[data-criterion=imaging] .cite").click()
    expect(frame.locator("mark#quote")).to_be_in_viewport(ratio=1)
