"""What only a real browser can show, on the embedded store."""

import re

from playwright.sync_api import expect

from tests.web.frames import letter_in_frame

FITS = "element => element.scrollWidth <= element.clientWidth"


def test_it_works_inside_another_sites_frame(page, ehr):
    frame = letter_in_frame(page, ehr.url.replace("127.0.0.1", "localhost"), "knee-complete")
    frame.get_by_role("button", name="Verify all").click()
    expect(frame.locator("#evidence .state")).to_have_text("Verified")
    frame.get_by_role("button", name="Sign out").click()
    expect(frame.get_by_role("link", name="Sign in with North EHR")).to_be_visible()
    assert [cookie for cookie in page.context.cookies() if "launch" in cookie["name"]] == []


def test_a_copy_of_the_letter_has_no_citation_numbers(page, ehr):
    page.context.grant_permissions(["clipboard-read"])
    page.goto(f"{ehr.url}/launch/knee-complete")
    page.get_by_role("button", name="Check the criteria").click()
    page.locator(".letter").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert set(re.findall(r"M17\.\d+", page.evaluate("navigator.clipboard.readText()"))) == {
        "M17.11"
    }


def test_in_another_sites_frame_the_focus_goes_to_a_refusal_and_to_a_pick(chromium, app, ehr):
    # Not the usual page, since the console reports a refusal's status and the ignored autofocus.
    with chromium.new_page(viewport={"width": 390, "height": 800}) as page:
        page.goto(f"{ehr.url.replace('127.0.0.1', 'localhost')}/chart/knee-complete")
        frame = page.frame_locator("iframe")
        frame.get_by_label("CPT or HCPCS code").fill("29881")
        frame.get_by_role("button", name="Check this service").click()
        frame.get_by_role("link", name="Pick from the chart").click()
        frame.get_by_role("button", name="Add to the letter").click()
        expect(frame.locator("#picks [role=alert]")).to_be_focused()
        expect(frame.locator("#picks [role=alert]")).to_be_in_viewport()
        frame.get_by_role("checkbox").last.check()
        frame.get_by_role("button", name="Add to the letter").click()
        expect(frame.locator(".offer", has_text="in the letter")).to_be_focused()


def tab_to(page, target, key="Tab"):
    expect(target).to_be_visible()
    element = target.element_handle()
    for _ in range(80):
        if element.evaluate("element => element.matches(':focus-visible')"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard does not reach {target}")


def test_the_whole_journey_by_keyboard(page, ehr):
    def enter(target, key="Tab"):
        tab_to(page, target, key)
        page.keyboard.press("Enter")

    page.goto(ehr.url)
    frame = page.frame_locator("iframe")
    enter(page.locator("[data-patient=knee-complete]").get_by_role("button", name="Launch"))
    enter(frame.get_by_role("button", name="Check the criteria"))

    citation = frame.locator(".sentence[data-criterion=imaging] .cite").first
    enter(citation)
    expect(frame.locator("#evidence")).to_be_focused()
    enter(frame.get_by_text("Raw JSON"))
    expect(frame.locator("#evidence pre")).to_contain_text('"valueInteger": 4', use_inner_text=True)
    page.keyboard.press("Escape")
    expect(citation).to_be_focused()

    enter(frame.get_by_role("button", name="Verify all"), "Shift+Tab")
    expect(frame.locator("#evidence .state")).to_have_text("Verified")
    page.keyboard.press("Escape")
    enter(frame.get_by_role("button", name="Edit the request"), "Shift+Tab")
    page.keyboard.type("01012099")  # the same, whether the day or the month comes first
    enter(frame.get_by_role("button", name="Save and check"))
    expect(frame.locator(".facts")).to_contain_text("1 January 2099")
    enter(frame.get_by_role("link", name="Review queue"))
    expect(frame.locator("td code")).to_have_text(["function"])


def test_a_case_prints_as_its_letter_alone_and_a_preview_not_at_all(page, ehr):
    frame = letter_in_frame(page, ehr.url, "knee-no-severity")
    expect(frame.locator(".gaps")).to_be_visible()
    page.emulate_media(media="print")
    assert (
        frame.locator("body").inner_text().split() == frame.locator(".letter").inner_text().split()
    )
    page.emulate_media(media="screen")
    frame.get_by_role("link", name="Packet", exact=True).click()
    expect(frame.get_by_role("heading", name="Preview")).to_be_visible()
    page.emulate_media(media="print")
    assert frame.locator("body").inner_text().strip() == ""


def test_in_a_narrow_frame_nothing_spills_and_evidence_comes_into_view(page, ehr):
    page.set_viewport_size({"width": 380, "height": 800})
    frame = letter_in_frame(page, ehr.url, "bariatric-notes")
    frame.locator(".sentence .cite").first.click()
    expect(frame.locator("#evidence .state")).to_be_in_viewport()
    assert frame.locator("html").evaluate(FITS)
    for name in ("Orders", "Review queue"):
        frame.get_by_role("link", name=name).click()
        expect(frame.locator("[aria-current]")).to_have_text(name)
        assert frame.locator(".card").first.evaluate(FITS)


def test_a_policys_codes_are_folded_away_and_the_page_fits_a_narrow_frame(page, ehr):
    page.set_viewport_size({"width": 380, "height": 800})
    page.goto(f"{ehr.url}/launch/no-order")
    page.get_by_role("link", name="Policies").click()
    page.get_by_role("link", name="NCD 100.1").click()
    codes = page.locator(".rules").get_by_text("LOINC 39156-5")
    expect(codes).to_be_hidden()
    page.get_by_text("Codes and phrases").first.click()
    expect(codes).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 380
