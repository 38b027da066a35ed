"""In a real browser, the app stands in the sandbox's frame."""

from playwright.sync_api import expect


def letter_in_frame(page, sandbox_url, patient_id):
    page.goto(f"{sandbox_url}/chart/{patient_id}")
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Check the criteria").click()
    expect(frame.get_by_role("button", name="Print")).to_be_visible()  # so its script has run
    return frame
