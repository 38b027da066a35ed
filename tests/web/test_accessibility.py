"""axe-core on the main pages, wide and narrow."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from smart_app.web.wording import message

SPILLS = "document.documentElement.scrollWidth > innerWidth"
WIDE, NARROW = {"width": 1400, "height": 900}, {"width": 380, "height": 800}


def faults(page):
    violations = Axe().run(page).response["violations"]
    return [(fault["id"], node["html"]) for fault in violations for node in fault["nodes"]]


def test_the_main_pages_have_no_fault(page, app, ehr):
    def check(heading):
        expect(page.locator("h1")).to_contain_text(heading)
        page.wait_for_load_state()
        page.set_viewport_size(NARROW)
        assert not page.evaluate(SPILLS), page.title()
        page.set_viewport_size(WIDE)
        assert faults(page) == [], page.title()

    def follow(name):
        page.get_by_role("link", name=name, exact=True).first.click()

    app.use_payer(ehr)
    page.goto(f"{ehr.url}/launch/knee-notes")
    check("Open orders")
    page.get_by_role("button", name="Check the criteria").click()
    expect(page.locator("#eligibility")).to_contain_text("Cleared to book")
    check("Total knee")
    follow("Notes and scans")
    check("Notes and scans")
    follow("Back to the case")
    for tab in ("Packet", "Tracking", "Eligibility"):
        follow(tab)
        expect(page.locator(".tabs [aria-current]")).to_have_text(tab)
        check("Total knee")

    page.set_viewport_size(NARROW)
    expect(page.get_by_role("heading", name="What to tell the patient")).to_be_in_viewport()
    assert faults(page) == []

    for place in ("Worklist", "Tickets", "Payers", "Policies"):
        follow(place)
        check(place)
    follow("Codes")
    check("Check codes")

    page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    assert faults(page) == [("label", "<input>")], "the check itself must be able to fail"


def test_a_command_in_a_message_is_set_as_code_and_markup_stays_text():
    said = message("Run `codes <b>` on <i>it</i>, o`clock.")
    assert said == "Run <code>codes &lt;b&gt;</code> on &lt;i&gt;it&lt;/i&gt;, o`clock."


def test_an_error_page_has_a_way_out(launch):
    tab = launch("knee-complete")
    tab.go(f"{tab.url}cases/none")
    assert tab.refusal == (404, "case_not_found")
    assert tab.follow("Back to the orders").text("h1") == "Open orders"
    assert "no page at this address" in tab.go("/nowhere").text("#error")
    assert "Sign in with" in tab.follow("To the front page").text()
