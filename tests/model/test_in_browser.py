"""The model's pages in Chromium: by keyboard."""

from playwright.sync_api import expect

from tests.intake.test_review import DAY, NOTE, both_tools, claim
from tests.model.test_passages import MISSED, mailbox
from tests.model.test_wording import POLITE
from tests.scripted_model import Raw, calls
from tests.web.knee import KNEE, note


def test_the_models_pages_work_by_keyboard(scripted, page, knee):
    def press(name, role="button"):
        with page.expect_navigation():
            page.get_by_role(role, name=name).first.press("Enter")

    knee.store.put(note("home", MISSED.format("Xiomara")))
    page.goto(f"{knee.url}/launch/{KNEE}")
    press("Check the criteria")
    for line, button in [
        (mailbox, "Look for passages"),
        (POLITE, "Suggest wordings"),
        (Raw(status=503), "Suggest wordings"),
    ]:
        scripted.says(line)
        press(button)
    expect(page.locator("[data-proposed]")).to_contain_text("Xiomara")
    press("Use this wording")
    expect(page.get_by_role("heading", name="Wording", exact=True)).to_be_focused()
    press("See what was sent", "link")
    expect(page.locator("main")).to_contain_text("[NAME_")

    scripted.says(calls(*both_tools("M17.11")), "done", {"claims": [claim("M17.11")]})
    press("Codes", "link")
    for field, value in {"note": NOTE, "codes": "M17.11 I10", "date": str(DAY)}.items():
        page.fill(f"main [name={field}]", value)
    press("Check the codes")
    press("Ask the model to review")
    expect(page.locator("main")).to_contain_text("M17.11")

    scripted.says({"procedure": "knee replacement", "payer_name": "Invented Mutual"})
    press("Orders", "link")
    press("start from a patient's", "link")
    page.fill("[name=text]", "Is my right knee replacement covered?")
    press("Read it")
    expect(page.locator("#read-by")).to_contain_text("and the model")
