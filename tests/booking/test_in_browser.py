from playwright.sync_api import expect

from tests.booking.conftest import CARVE_OUT, inquiries


def test_the_carve_out_is_held_with_a_ticket_and_no_page_promises_anything(page, app, ehr):
    app.use_payer(ehr)
    waiting = []
    page.route("**/eligibility", lambda route: waiting.append(route), times=1)
    page.goto(f"{ehr.url}/launch/{CARVE_OUT}")
    page.get_by_role("button", name="Check the criteria").click()
    expect(page.locator("#eligibility")).to_contain_text("Asking the payer")
    expect(page.locator(".verdict")).to_be_visible()
    assert inquiries(ehr) == 0
    waiting[0].continue_()
    for words in ("Booking pending verification", "Needs authorization", "simulated"):
        expect(page.locator("#eligibility")).to_contain_text(words)
    page.reload()

    def read():
        page.wait_for_load_state()
        text = page.locator("body").text_content()  # with what is folded away, and every menu
        assert "approved" not in text.lower(), page.url
        assert "$250" not in text, page.url
        return text

    def go(name):
        page.get_by_role("link", name=name, exact=True).click()
        return read()

    assert "Booking pending verification" in read()
    assert "$8,500.00" in go("Eligibility")
    page.locator("#terms .cite").first.click()
    expect(page.locator(":target")).to_contain_text("29*8500")
    read()
    for name in ("Packet", "Tracking"):
        assert "Booking pending verification" in go(name)
    page.get_by_text("I sent the request").click()
    page.locator("[data-step=submitted] textarea").fill("The surgeon asks")
    page.get_by_role("button", name="Record the submission").click()
    assert "Record the approval" in read()
    for name in ("Orders", "Worklist", "Tickets"):
        assert "Booking pending verification" in go(name)
        expect(page.locator(".ticket")).to_contain_text("needs prior authorization")
    go("Review queue")
    assert inquiries(ehr) == 1
