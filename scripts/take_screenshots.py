"""Walks the tutorial in Chromium, on a demo of its own, and saves its pictures in docs/images."""

import shutil
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

ROOT = Path(__file__).parents[1]


def walk(page: Page, sandbox: str) -> None:
    def press(name: str) -> None:
        page.get_by_role("button", name=name, exact=True).first.click()

    def follow(name: str) -> None:
        page.get_by_role("link", name=name, exact=True).click()

    def shoot(name: str, last: str) -> None:
        """The picture ends just under the element `last`."""
        page.mouse.move(0, 0)
        page.evaluate("scrollTo(0, 0)")
        bottom = page.locator(last).evaluate("part => part.getBoundingClientRect().bottom")
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
        picture = picture.crop((0, 0, picture.width, round(bottom) + 10))
        small = picture.quantize(256, Image.Quantize.MEDIANCUT)
        small.save(ROOT / "docs/images" / f"{name}.png", optimize=True)

    def open_case(patient: str, width: int) -> None:
        page.set_viewport_size({"width": width, "height": 1100})
        page.goto(f"{sandbox}/launch/{patient}")
        press("Check the criteria")
        expect(page.locator("#eligibility")).not_to_have_attribute("data-status", "unchecked")

    open_case("knee-complete", 1400)
    page.locator(".sentence[data-criterion=imaging] .cite").first.click()
    expect(page.locator("#evidence mark").first).to_be_visible()
    shoot("case", ".letter p:has(.sentence .open)")

    open_case("knee-notes", 1200)
    shoot("gaps", ".verdict")
    for left in (2, 1, 0):
        press("Confirm")
        expect(page.locator("[data-gap]")).to_have_count(left)
    follow("Eligibility")
    shoot("eligibility", "#reasons")
    follow("Packet")
    press("Build the packet")
    expect(page.get_by_text("Just built")).to_be_visible()
    shoot("packet", "#build")

    follow("Tracking")
    page.get_by_text("I sent the request").click()
    press("Record the submission")
    page.get_by_text("The payer gave its approval").click()
    today = datetime.now(UTC).date()
    page.get_by_label("Authorization number").fill("A-20418")
    page.get_by_label("Valid from").fill(str(today))
    page.get_by_label("until").fill(str(today + timedelta(days=90)))
    press("Record the approval")
    expect(page.locator("#standing")).to_contain_text("Approved")
    shoot("approved", "#history")


def main() -> None:
    sys.path.insert(0, str(ROOT))
    from benchmarks.demo_process import running_demo

    with (
        tempfile.TemporaryDirectory() as home,
        running_demo(Path(home), PYTHONPATH=str(ROOT)) as demo,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        walk(browser.new_page(), demo.sandbox)


if __name__ == "__main__":
    main()
