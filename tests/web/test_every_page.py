"""What must hold on every page: markup stays text, axe finds no fault, and nothing spills."""

import csv
import io
import re
from copy import copy
from dataclasses import replace

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.attachments.samples import fax_tiff
from tests.scripted_model import calls
from tests.web.knee import KNEE, ago, confirm_all, note

MARKUP = "\"'></textarea></pre><img src=x onerror=alert(1)>"
FREE_TEXT = ("name", "family", "display", "text", "description", "title", "subscriberId")
WITH_NO_FREE_TEXT = ("policy", "policies", "error")
OF_A_MODEL = ("transcript", "review")


def with_markup(value, name=""):
    if isinstance(value, dict):
        return {key: with_markup(part, key) for key, part in value.items()}
    if isinstance(value, list):
        return [with_markup(part, name) for part in value]
    return f"{value} {MARKUP}" if name in FREE_TEXT else value


def history():
    file = io.StringIO()
    rows = [[n, f"Acme {MARKUP}", 27447, ago(9), "denied", MARKUP, "cbc"] for n in (1, 2)]
    rows += [[3, f"Acme {MARKUP}", 27447, ago(9), "approved", "", f"cbc|{MARKUP}"]]
    header = ["id", "payer", "code", "decided", "outcome", "reason", "documents"]
    csv.writer(file).writerows([header, *rows])
    return file.getvalue().encode()


def without_a_model(tab):
    yield "orders", tab
    yield "case", tab.press("Check the criteria").press("Save and check", payer="medicare")
    yield "gap sheet", tab.follow("Gap sheet")
    yield "notes", tab.follow("Back to the case").follow("Notes and").press("Search", q=MARKUP)
    yield "note", tab.follow("Right knee pain", "blockquote")
    fax = {"file": (f"{MARKUP}.tif", fax_tiff("One", "Two"))}
    yield "scan", tab.follow("Notes and scans").press("Attach", files=fax, date=ago(3))
    tab.follow("Back to the case")
    yield "evidence", confirm_all(tab).cite("imaging")
    yield "eligibility", tab.press("Ask the payer")
    yield "exchange", tab.follow("", "#exchanges")
    yield "enclosures", tab.follow("Packet", ".tabs").follow("Enclose a record")
    tab.follow("Back to the packet").press("Save", statement=MARKUP, procedure=MARKUP)
    yield "packet", tab.press("Build the packet")
    tab.follow("Tracking", ".tabs").press("Record the submission", reason=MARKUP)
    yield "tracking", tab.press("Record the denial", reason=MARKUP)
    yield "refusal", tab.press("Add the note", reason=MARKUP * 99)
    yield "policy", tab.follow("Criteria and letter").follow("In plain words")
    yield "policies", tab.follow("Policies", "nav")
    tab.follow("Orders").press("Check this service", code="29881", payer="medicare")
    yield "picks", tab.follow("Pick from the chart")
    yield "worklist", tab.follow("Worklist")
    yield "tickets", tab.follow("Tickets")
    tab.follow("Orders").follow("a patient's question")
    yield "intake", tab.press("Read it", text=f"Is my right knee replacement covered {MARKUP}?")
    tab.follow("Codes", "nav")
    yield "codes", tab.press("Check the codes", codes="M17.11, 99214", note=f"Knee pain {MARKUP}")
    yield "payers", tab.follow("Payers").press("Import", files={"file": (MARKUP, history())})
    yield "payer", tab.follow("Acme")
    yield "error", tab.go(f"{tab.url.join('../cases/none')}")


def with_a_model(tab, scripted):
    tab.press("Check the criteria").press("Save and check", payer="medicare")
    scripted.says(MARKUP)
    yield "case", tab.press("Look for passages")
    yield "transcript", tab.follow("See what was sent")
    said = f"Primary osteoarthritis of the right knee {MARKUP}"
    claim = {"code": "M17.11", "status": "valid", "support": "supported", "quote": said}
    scripted.says(
        calls(*((tool, {"code": "M17.11"}) for tool in ("look_up", "read_note"))),
        "done",
        {"claims": [claim]},
    )
    tab.follow("Codes", "nav").press(
        "Check the codes", codes="M17.11", note=said, date="2026-06-01"
    )
    yield "review", tab.press("Ask the model to review")


@pytest.fixture
def launched(app, ehr, patients, launch):
    """With markup in each free text of the chart."""
    more = note("markup", f"Right knee pain limits walking {MARKUP}", description=MARKUP)
    ehr.start([replace(patients[KNEE], resources=[*with_markup(patients[KNEE].resources), more])])
    app.use_payer(ehr)
    return launch(KNEE)


def test_markup_stays_text_on_every_page(launched, app, new_tab):
    for name, tab in without_a_model(launched):
        assert tab.reply.status_code == {"refusal": 422, "error": 404}.get(name, 200), name
        assert_markup_is_text(name, tab)
    new_tab().go("/")

    drawn = {template.name for template in app.flask.jinja_env.cache.values()}
    left_out = set(app.flask.jinja_env.list_templates()) - drawn
    assert [name for name in left_out if not any(part in name for part in OF_A_MODEL)] == []


def assert_markup_is_text(name, tab):
    assert tab.page.css("[onerror]") == [], name
    assert (MARKUP in tab.text("main")) != (name in WITH_NO_FREE_TEXT), name
    assert '">' not in tab.text(), f"an attribute ends early on the page: {name}"


# One tab shows each page in turn, so that axe is loaded only once.
SHOW = """html => {
    const page = new DOMParser().parseFromString(html, "text/html");
    document.title = page.title;
    document.body.replaceWith(page.body);
}"""
FAULTS = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
    .flatMap(fault => fault.nodes.map(node => [fault.id, node.html]))"""
SPILLS = """() => {
    for (const fold of document.querySelectorAll("details:not([name])")) fold.open = true;
    return document.documentElement.scrollWidth > innerWidth;
}"""


def faults_of(page, app, tabs):
    page.route(re.compile("page.png"), lambda route: route.fulfill(body=b""))  # it has no cookie
    page.goto(app.url)
    page.evaluate(AXE_SCRIPT)
    found = {"front": page.evaluate(FAULTS)}
    for name, tab in tabs:
        page.evaluate(SHOW, tab.reply.text)
        found[name] = []
        for width in (800, 380, 1400):
            page.set_viewport_size({"width": width, "height": 800})
            found[name] += [f"spills at {width}"] * page.evaluate(SPILLS)
        found[name] += page.evaluate(FAULTS)
    return {name: faults for name, faults in found.items() if faults}


def test_no_page_has_a_fault_for_axe_or_spills(page, launched, app):
    assert faults_of(page, app, without_a_model(launched)) == {}

    page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    assert page.evaluate(FAULTS) == [["label", "<input>"]], "the check must be able to fail"


def test_the_same_holds_on_a_models_pages(scripted, page, launched, app):
    tabs = [(name, copy(tab)) for name, tab in with_a_model(launched, scripted)]
    for name, tab in tabs:
        assert_markup_is_text(name, tab)
    assert faults_of(page, app, tabs) == {}
