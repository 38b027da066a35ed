"""What a packet shows, and what it must not."""

import re
from dataclasses import replace

import pytest
from PIL import Image
from werkzeug.exceptions import InternalServerError

from smart_app.adapters.attachments.pages import marked_page
from smart_app.core.chart.fields import Field
from smart_app.core.notes.own_letters import has_mark
from smart_app.core.packet.sensitive import why_sensitive
from smart_app.web.app import create_app
from tests.packets.built import build, enclose, newest, pdf_with, preview
from tests.web.knee import FILMS, KNEE, SUBJECT, confirm_all, gap, note

ICD10 = "http://hl7.org/fhir/sid/icd-10-cm"
XRAY = "X-ray of the right knee shows\nsevere joint space narrowing."


def test_each_criterion_points_to_the_page_that_holds_its_proof(open_case):
    case = confirm_all(open_case(KNEE))
    sentences = case.result()["sentences"]
    packet = build(preview(case))
    assert "Example Valley Clinic" in packet.pages[1]
    assert "Signature and date" in packet.text
    assert f"Pages {len(packet.pages)}, with this one" in packet.pages[0]
    at, criteria = next((n, p) for n, p in enumerate(packet.pages, 1) if "What the record" in p)
    pointers = [tuple(map(int, p)) for p in re.findall(r"Exhibit (\d+), page (\d+)", criteria)]
    assert len(pointers) >= 3
    assert packet.links(at) == [page for _, page in pointers]
    proofs = " ".join(packet.pages[page - 1] for _, page in set(pointers)).replace(" ", "")
    quotes = [c["quote"] for s in sentences for c in s["citations"] if "quote" in c]
    assert len(quotes) >= 3
    assert all("".join(quote.split()) in proofs for quote in quotes)
    assert min(packet.links(2)) >= at


def test_an_illustrative_policy_says_so_on_every_page(open_case):
    packet = build(preview(open_case("knee-complete")))
    assert all("ILLUSTRATIVE POLICY" in page for page in packet.pages)


def test_an_exhibit_names_its_author_and_its_reason(open_case):
    packet = build(preview(open_case("knee-medicare-advantage")))
    assert "Requester Miriam Okafor, MD" in packet.text
    assert "Reason Primary osteoarthritis of the left knee (ICD-10-CM M17.12" in packet.text
    assert "Practitioner/" not in packet.text


def test_a_transcribed_fax_goes_as_its_page_and_verifies(open_case, verify, patients):
    tab, quote = open_case("knee-fax"), "Left knee: no relief from 8 weeks of physical therapy."
    case = tab.url
    tab.go(f"{case}/note?reference=DocumentReference/knee-fax-outside-record&page=1")
    tab.press("Confirm the", quote=quote, criterion="failed_conservative_care")
    packet = build(preview(tab.go(case)))
    assert f"Transcribed by a person from this page: “{quote}”" in packet.text
    assert any(page.images for page in packet.reader.pages)
    checked = verify(packet.data, tab, patients["knee-fax"].resources).json
    assert (checked["failures"], len(checked["unchecked"])) == ([], 1)


def test_a_case_in_review_shows_no_gap_and_no_unconfirmed_passage(open_case):
    case = open_case(KNEE)
    result = case.result()
    tab = preview(case)
    assert "This case is not ready" in tab.text("#build")
    packet = build(tab)
    secrets = [s["quote"] for c in result["criteria"] for s in c.get("suggestions", [])]
    secrets += [g["detail"] for g in result["gaps"]] + ["failed_conservative_care", FILMS]
    assert len(secrets) > 6
    assert [secret for secret in secrets if secret in packet.everything] == []
    assert "The record meets" not in packet.text


def test_a_long_document_is_sent_as_the_pages_that_matter(knee, open_case):
    knee.store.delete(FILMS)
    pages = ["Billing address.", "Family matters.", XRAY, "Directions to the car park."]
    knee.store.put(note("long", pdf_with(*pages), content_type="application/pdf"))
    tab = preview(open_case(KNEE).press("Confirm", gap("imaging")))
    assert "Page 3 of 4" in tab.text("#exhibits")
    packet = build(tab)
    [shown] = [page for page in packet.reader.pages if page.images]
    assert "page 3 of 4" in shown.extract_text()
    assert "Imani Reyes" in shown.extract_text()
    assert "Pages 1, 3 of 4" in tab.press("Choose", pages="1").text("#exhibits")
    assert "Give pages from 1 to 4" in tab.press("Choose", pages="2-9").text("[role=alert]")


@pytest.mark.parametrize("turned", [0, 90])
def test_a_quote_is_boxed_where_its_ink_is(turned):
    picture, boxes = marked_page(pdf_with(XRAY, turned=turned), "application/pdf", 1, [XRAY])
    left, top, right, bottom = picture.point(lambda grey: grey < 128).getbbox()
    ink = [
        left / picture.width,
        top / picture.height,
        right / picture.width,
        bottom / picture.height,
    ]
    around = [pick(box[side] for box in boxes) for side, pick in enumerate([min, min, max, max])]
    assert around == pytest.approx(ink, abs=0.005)


def test_a_long_note_is_sent_as_excerpts_unless_asked(knee, open_case):
    knee.store.delete(FILMS)
    text = "Her son is in prison.\n" + "Seen today.\n" * 600 + XRAY.replace("\n", " ")
    knee.store.put(note("long", text))
    tab = preview(open_case(KNEE).press("Confirm", gap("imaging")))
    assert "prison" not in build(tab).everything
    assert "prison" in build(tab.press("Send the whole note")).text


def test_any_name_and_markup_come_out_as_text(knee, open_case):
    knee.edit(f"Patient/{KNEE}", name=[{"given": ["Nguyễn <b>Ирина&amp;"], "family": "李"}])
    tab = preview(open_case(KNEE))
    assert "李" in tab.text("#unprintable")
    packet = build(tab.press("Save", statement='<img src="x"/> ≥ 3 [1]\n' + "long" * 900))
    assert "Nguyễn <b>Ирина&amp; [U+674E]" in packet.pages[0]
    assert '<img src="x"/> ≥ 3 (1)' in packet.text


@pytest.mark.parametrize(
    ("marks", "text", "warned"),
    [
        ({"description": "Psychotherapy session"}, "", True),
        ({"type": {"text": "Substance abuse treatment summary"}}, "", True),
        ({"category": [{"coding": [{"display": "Psychiatry Note"}]}]}, "", True),
        ({"code": {"coding": [{"system": ICD10, "code": "F11.20"}]}}, "", True),
        ({"code": {"coding": [{"system": ICD10, "code": "F17.210"}]}}, "", False),
        ({"meta": {"security": [{"code": "ETH"}]}}, "", True),
        ({"securityLabel": [{"text": "Very Restricted"}]}, "", True),
        ({"securityLabel": [{"coding": [{"code": "N"}], "text": "unrestricted"}]}, "", False),
        ({}, "Protected by 42 C.F.R. Part 2.", True),
        ({}, "Denies drug use. Psych: alert.", False),
    ],
)
def test_which_records_are_sensitive(marks, text, warned):
    assert bool(why_sensitive(Field.root(note("any", "", **marks)), text)) == warned


def test_a_sensitive_record_needs_a_persons_word(knee, open_case):
    marks = {"author": [{"display": "Dr Quill"}], "securityLabel": [{"coding": [{"code": "R"}]}]}
    knee.store.put(note("private", "Seen today.", **marks))
    tab = enclose(preview(open_case(KNEE)), "quill")
    assert "is sensitive" in tab.text("#build")
    assert "may be sent" in tab.press("Build the").text("[role=alert]")
    assert "Seen today." in build(tab, permitted="yes").text


def test_a_report_is_enclosed_with_its_results_and_none_is_attached(knee, open_case):
    common = {"status": "final", "subject": SUBJECT, "effectiveDateTime": "2020-01-02"}
    result = {"code": {"text": "Haemoglobin"}, "valueQuantity": {"value": 13.1, "unit": "g/dL"}}
    report = {"code": {"text": "Blood count"}, "result": [{"reference": "Observation/hb"}]}
    knee.store.put({"resourceType": "Observation", "id": "hb"} | common | result)
    knee.store.put({"resourceType": "DiagnosticReport", "id": "cbc"} | common | report)
    tab = enclose(preview(open_case(KNEE)), "blood count")
    packet = build(tab)
    assert "Haemoglobin 13.1 g/dL" in packet.text
    assert "cbc" not in str(packet.attached)
    knee.edit("Observation/hb", code={"text": "Methadone"})
    assert "is sensitive" in tab.reload().text("#build")

    knee.edit("DiagnosticReport/cbc", status="entered-in-error")
    assert "An enclosure cannot be sent" in tab.press("Build the").text("[role=alert]")
    assert "Blood count" not in build(tab.press("Leave out")).text


def test_another_patients_record_cannot_be_enclosed(open_case):
    tab = preview(open_case("knee-complete")).follow("Enclose a record")
    assert tab.press("Enclose", enclose=FILMS).reply.status_code == 422
    assert FILMS not in str(tab.page.css_first("#exhibits"))


def test_a_changed_chart_is_previewed_again_and_what_was_built_stays(knee, open_case):
    tab = preview(confirm_all(open_case(KNEE)))
    first = build(tab)
    knee.edit(FILMS, status="entered-in-error")
    assert tab.press("Build the").reply.status_code == 409
    assert newest(tab).data == first.data
    assert FILMS in first.everything
    assert FILMS not in build(tab).everything
    assert tab.follow("Criteria and letter").decision == "Needs review"


def test_a_failed_read_builds_nothing(knee, open_case, monkeypatch):
    tab = preview(open_case(KNEE))
    search = knee.store.search

    def failing(wanted, **options):
        if wanted.resource_type == "Procedure":
            raise InternalServerError
        return search(wanted, **options)

    monkeypatch.setattr(knee.store, "search", failing)
    assert "could not be read" in tab.press("Build the").text("[role=alert]")
    assert tab.texts("#built") == []


def test_only_the_cases_own_ehr_and_launch_reach_it(open_case, launch, other_ehr):
    tab = preview(open_case("knee-complete"))
    build(tab)
    path = tab.url.path.split("/", 3)[3]
    pdf = tab.page.css_first("#built a").attrs["href"].split("/", 3)[3]
    colleague, stranger = launch("no-order"), launch("knee-complete", at=other_ehr)
    assert stranger.client.get(stranger.url.join(pdf)).status_code == 404
    assert newest(colleague.go(colleague.url.join(path))).data == newest(tab).data
    assert colleague.texts("#letter") == []
    assert "Downloaded a packet" in tab.follow("Criteria and letter").text("#trail")


def test_the_letterhead_comes_from_the_home_folder(app, open_case):
    app.run(create_app(replace(app.clinic, demo=False)))
    tab = preview(open_case(KNEE))
    assert "letterhead.yaml" in tab.text("#no-letterhead")
    file = app.home / "letterhead.yaml"
    file.write_text("name: Hill & Dale\nadress: 1 Main St\n")
    assert "address" in tab.press("Build the").text("[role=alert]")
    file.write_text("name: Hill & Dale\r\naddress: 1 Main St\r\nnpi: 0123456789", "utf-16")
    assert "Hill & Dale 1 Main St NPI 0123456789" in build(tab).pages[1]

    file.write_text("name: Hill & Dale\nlogo: letterhead.yaml\n")
    assert "PNG or JPEG" in tab.reload().text("#build")
    Image.new("RGBA", (300, 100), "navy").save(app.home / "logo.png")
    file.write_text("name: Hill & Dale\nlogo: logo.png\nfont: logo.png")
    assert "not a TrueType font" in tab.reload().text("#build")
    file.write_text("name: Hill & Dale\nlogo: logo.png")
    assert len(build(tab).reader.pages[1].images) == 1


def test_a_packet_that_is_scanned_back_into_the_chart_is_no_evidence(knee, open_case):
    packet = build(preview(confirm_all(open_case(KNEE))))
    assert all(map(has_mark, packet.pages))
    knee.store.delete(FILMS)
    knee.store.put(note("returned", packet.data, content_type="application/pdf"))
    assert "narrowing with" not in open_case(KNEE).text(gap("imaging"))
