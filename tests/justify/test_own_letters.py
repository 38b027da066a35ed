"""In a chart file, what Chartproof itself wrote is never evidence. What others wrote still is."""

import pytest

from smart_app.adapters.clock import today
from smart_app.core.notes.own_letters import IDENTIFIER_SYSTEM, MARK, label
from smart_app.sandbox.patients import demo_patients
from tests.attachments.samples import html, pdf, pictured, raw_pdf, rtf, written
from tests.web.knee import KNEE, note

SAYS = "She has septic arthritis of the right knee."
OURS = f"{SAYS}\n{MARK}"
TITLE = f"Letter ({label('0123abcd' * 4)})"
PDF = "application/pdf"


@pytest.fixture(scope="module")
def chart():
    return next(patient.resources for patient in demo_patients(today()) if patient.id == KNEE)


@pytest.fixture
def effect(chartproof, chart):
    """Whether the document's words are offered, and whether it is listed as unread."""

    def effect(document):
        result = chartproof.justify([*chart, document])
        offered = [s for c in result["criteria"] for s in c.get("suggestions", [])]
        lists = offered, result["unread"]
        return tuple(any(e["reference"].endswith("/it") for e in each) for each in lists)

    return effect


@pytest.mark.parametrize(
    "document",
    [
        note("it", SAYS, identifier=[{"system": IDENTIFIER_SYSTEM, "value": "1"}]),
        note("it", SAYS, description=TITLE),
        note("it", "") | {"content": [{"attachment": {"url": "Binary/gone", "title": TITLE}}]},
        note("it", OURS),
        note("it", OURS.upper().replace("PROOF FROM", "PR0OF\nFRORN").replace("'", " ")),
        note("it", html(OURS), 2, "text/html"),
        note("it", rtf(OURS), 2, "text/rtf"),
        note("it", pdf("Fax cover sheet", MARK, SAYS, MARK), 2, PDF),
        note("it", raw_pdf(written(OURS), pictured(), written(MARK)), 2, PDF),
    ],
)
def test_our_own_is_neither_offered_nor_unread(effect, document):
    assert effect(document) == (False, False)


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        (note("it", f"The Chartproof packet was sent. {SAYS}"), (True, False)),
        (note("it", SAYS, description="Call about the Chartproof packet"), (True, False)),
        (note("it", pdf(MARK, MARK, SAYS), 2, PDF), (True, False)),
        (note("it", raw_pdf(written(OURS), pictured()), 2, PDF), (False, True)),
    ],
)
def test_what_only_names_it_or_came_with_it_still_counts(effect, document, expected):
    assert effect(document) == expected
