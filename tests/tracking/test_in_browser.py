import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.tracking.conftest import day, track
from tests.web.frames import letter_in_frame
from tests.web.knee import KNEE, TO_CONFIRM, gap


def go(frame, tab):
    frame.locator(".tabs").get_by_role("link", name=tab).click()


def build(frame, number):
    frame.get_by_role("button", name="Build the").click()
    expect(frame.locator("a[href$='.pdf']").nth(number - 1)).to_be_visible()


def record(frame, what, kind, **typed):
    frame.get_by_text(what, exact=True).click()
    form = frame.locator(f"[data-step={kind}]")
    for name, value in typed.items():
        field = form.locator(f"[name={name}]")
        field.select_option(value) if name == "criterion" else field.fill(value)
    form.get_by_role("button").click()
    expect(frame.locator("#standing .badge")).to_have_text(kind.title())


def sent(page, frame):
    """The text of the packet that was sent last."""
    with page.expect_download() as download:
        frame.get_by_role("link", name="The packet as sent").first.click(modifiers=["Alt"])
    with pypdfium2.PdfDocument(download.value.path().read_bytes()) as pdf:
        return " ".join(" ".join(p.get_textpage().get_text_range() for p in pdf).split())


def test_a_case_goes_from_its_launch_to_an_approval_on_appeal(page, ehr):
    frame = letter_in_frame(page, ehr.url, KNEE)
    for criterion in TO_CONFIRM:
        frame.locator(gap(criterion)).get_by_role("button", name="Confirm").click()
        expect(frame.locator(gap(criterion))).to_have_count(0)
    expect(frame.locator("#standing .badge")).to_have_text("Ready")

    go(frame, "Packet")
    build(frame, 1)
    go(frame, "Tracking")
    frame.get_by_label("Plan type").select_option("medicare-advantage")
    frame.get_by_label("The payer's case number").fill("PA-2291")
    record(frame, "I sent the request", "submitted", units="1")
    request = sent(page, frame)
    assert "Lorraine Halvorsen" in request

    reason = "The films were not enclosed."
    record(frame, "The payer denied it", "denied", reason=reason, criterion="imaging")
    frame.get_by_role("button", name="Draft the appeal").click()
    build(frame, 2)
    go(frame, "Tracking")
    assert sent(page, frame) == request
    record(frame, "I sent the appeal", "appealed")
    appeal = sent(page, frame)
    assert "PA-2291" in appeal
    assert reason in appeal

    record(
        frame,
        "The payer gave its approval",
        "approved",
        reference="A-1",
        first=day(0),
        last=day(90),
    )
    frame.get_by_role("link", name="Payers").click()
    frame.get_by_role("link", name="Original Medicare").click()
    expect(frame.locator("main")).to_contain_text(reason)


@pytest.fixture
def tracking(chromium, ehr):
    """Not `page`, which fails on the console's report of a refused request."""
    with chromium.new_context() as context:
        frame = letter_in_frame(context.new_page(), ehr.url, KNEE)
        go(frame, "Tracking")
        yield frame


def test_what_is_typed_saves_itself_and_a_clash_is_left_to_a_person(tracking, open_case):
    number, other = tracking.get_by_label("case number"), track(open_case(KNEE, "colleague"))
    number.press_sequentially("P-1")
    expect(tracking.locator(".saved")).to_have_text("Saved")
    assert other.reload().page.css_first("[name=payer_case]").attrs["value"] == "P-1"

    other.press("Save", follow_up=day(3))
    number.fill("P-2")
    expect(tracking.locator("#standing")).to_contain_text("Follow up on")

    other.reload().press("Save", payer_case="Theirs")
    number.fill("Mine")
    expect(tracking.get_by_role("alert")).to_contain_text("case number Theirs")
    expect(number).to_have_value("Mine")
    tracking.get_by_role("button", name="Save").click()
    expect(tracking.locator(".saved")).to_have_text("Saved")
    assert other.reload().page.css_first("[name=payer_case]").attrs["value"] == "Mine"
