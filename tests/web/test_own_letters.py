"""Our own letters are never evidence, however they come back into a chart."""

from smart_app.adapters.attachments.text import read_text
from smart_app.core.chart.fields import reference_to
from tests.attachments.samples import pdf
from tests.web.knee import KNEE, ago, confirm_all, gaps, note
from tests.web.test_filing import build


def test_a_packet_that_is_scanned_back_in_is_no_evidence(knee, open_case, patients, chartproof):
    case = open_case(KNEE)
    before, address = case.result(), case.url
    tab = build(confirm_all(case))
    packet = tab.client.get(tab.page.css_first("#built a").attrs["href"]).content
    text = read_text(packet, "").text
    copies = [
        note("whole", packet, 0, "application/pdf"),
        note("retyped", text.replace("\f", "\n").upper().replace("PROOF", "PR0OF"), 0),
        note("faxed", pdf("Fax cover sheet", *text.split("\f")), 0, "application/pdf"),
        note("unfetched", "", 0, identifier=[{"system": "urn:chartproof:letter", "value": "1"}]),
    ]
    for copy in copies:
        knee.store.put(copy)
    while "Undo" in " ".join(tab.go(address).texts("button")):
        tab.press("Undo")
    in_file = chartproof.justify([*patients[KNEE].resources, *copies], "--payer", before["payer"])
    in_file_before = chartproof.justify(patients[KNEE].resources, "--payer", before["payer"])
    for was, now in [(before, tab.press("Check again").result()), (in_file_before, in_file)]:
        assert any(criterion.get("suggestions") for criterion in was["criteria"])
        assert [now[n] for n in ("criteria", "unread")] == [was[n] for n in ("criteria", "unread")]

    quote = text.split()[0]
    form = {"csrf_token": tab.page.css_first("[name=csrf_token]").attrs["value"], "quote": quote}
    for copy in copies:
        act = {"kind": "confirm", "criterion": "imaging", "reference": reference_to(copy)}
        assert tab.client.post(f"{address}/acts", data=form | act).status_code == 422
    assert tab.follow("Notes and scans").text(".notes").count("one of our own letters") == 3
    assert tab.follow("Note whole").refusal == (422, "own_letter")
    tab.go(f"{address}/notes").press("Attach", files={"file": ("fax.pdf", packet)}, date=ago(1))
    assert "one of our own packets" in tab.text("[role=alert]")


def test_other_papers_that_were_scanned_with_a_packet_still_count(knee, open_case):
    tab = open_case(KNEE)
    address = tab.url
    tab = build(confirm_all(tab))
    pages = read_text(tab.client.get(tab.page.css_first("#built a").attrs["href"]).content, "").text
    news = "Checked with Chartproof. She has septic arthritis of the right knee."
    knee.store.put(note("mixed", pdf(*pages.split("\f"), news), 0, "application/pdf"))
    assert gaps(tab.go(address).press("Check again"))
    offered = [
        s for criterion in tab.result()["criteria"] for s in criterion.get("suggestions", [])
    ]
    from_it = {s["quote"] for s in offered if s["reference"] == "DocumentReference/mixed"}
    assert from_it == {"She has septic arthritis of the right knee."}
