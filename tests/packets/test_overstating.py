"""A packet says no more than the chart proves, and shows nothing that its preview kept quiet."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.core.letter.composition import ONLY_A_PART
from smart_app.core.notes.text import NoteText
from smart_app.core.packet.excerpts import excerpts
from tests.packets.built import build, enclose, pdf_with, preview
from tests.tracking.conftest import track
from tests.web.knee import FILMS, KNEE, SUBJECT, confirm_all, gap, note

XRAY = "X-ray of the right knee shows severe joint space narrowing."
PAIN = "She has severe right knee pain that limits walking."
ORDER = f"ServiceRequest/{KNEE}-order"


def packet(tab):
    return tab.follow("Packet", ".tabs")


def drop(tab, criterion):
    return tab.press("Drop", f".said[data-criterion={criterion}]")


@pytest.fixture
def appealing(open_case):
    tab = preview(open_case(KNEE)).press("Save", statement="She cannot work.")
    track(tab).press("Record the submission", reason="Urgent")
    tab.press("Record the denial", reason="No films").press("Draft the appeal")
    assert tab.text("textarea") == "She cannot work."  # a request's words hold for its appeal
    return tab.press("Save", statement="Your reviewer erred.")


def test_an_appeals_paragraph_is_not_in_a_request(appealing):
    appealing.press("Write a new request")
    assert "left out. If it still holds, enter it again: “Your" in appealing.text("#build")
    assert "erred" not in build(appealing).text
    assert appealing.press("Draft the appeal").text("textarea") == "Your reviewer erred."


def test_a_paragraph_answers_one_denial_unless_it_is_entered_again(appealing):
    track(appealing).press("Record the appeal", reason="Urgent")
    appealing.press("Record the denial", reason="Too young").press("Draft the appeal")
    assert appealing.text("textarea") == ""
    appealing.press("Save", statement="Your reviewer erred.")
    assert "left out" not in appealing.text("#build")
    assert "Your reviewer erred." in build(appealing).text


def test_a_later_request_keeps_the_procedures_name_and_not_the_paragraph(open_case):
    tab = preview(open_case(KNEE)).press("Save", statement="A first one.", procedure="Knee package")
    track(tab).press("", "[data-step=withdrawn]", reason="Postponed")
    packet(tab.press("", "[data-step=reopened]"))
    assert (tab.text("textarea"), "Knee package" in tab.text("#cover")) == ("", True)


def test_words_for_one_side_are_not_sent_for_the_other(knee, open_case):
    tab = preview(open_case(KNEE)).press("Save", procedure="Left knee package")
    assert "name gives another" in tab.press("Build the").text("[role=alert]")
    tab.press("Save", procedure="Right knee package", statement="The right is worse.")
    knee.edit(ORDER, bodySite=[{"text": "Left knee"}], reasonCode=[{"text": "Pain"}])
    assert "Check the case again first" in tab.reload().text("#build")
    built = build(packet(tab.follow("Criteria and letter").press("Check again")))
    assert "Right knee package" not in built.text
    assert "is worse" not in built.text


def picked(launch, reference, *quotes):
    tab = launch(KNEE).press("Check this service", code="29881", side="right")
    case = tab.url
    for quote in quotes:
        tab.go(f"{case}/note?reference={reference}").press("Pick the passage", quote=quote)
    return preview(tab.go(case))


def test_the_preview_names_a_dropped_passage_on_a_page_that_is_sent(knee, launch):
    pdf = pdf_with(XRAY, "Directions.", PAIN)
    knee.store.put(note("long", pdf, content_type="application/pdf"))
    knee.store.put(note("copied", f"Seen again. {XRAY}"))
    tab = picked(launch, "DocumentReference/long", XRAY, PAIN).press("Drop")
    assert "still shows" not in tab.text("#build")  # its page has left with it
    said = f"still shows a passage that was dropped: “{XRAY}”"
    assert f"Exhibit 1 {said}" in tab.press("Choose", pages="1").text("#build")
    assert f"Exhibit 2 {said}" in enclose(tab, "copied").text("#build")


def test_the_preview_names_a_dismissed_passage_and_must_be_seen_again(knee, open_case):
    knee.store.delete(FILMS)
    knee.store.put(note("films", XRAY))
    tab = enclose(preview(open_case(KNEE)), "Note films")
    open_case(KNEE, "colleague").press("Dismiss", gap("imaging"), reason="Misread")
    assert tab.press("Build the").reply.status_code == 409
    assert f"still shows a passage that was dismissed: “{XRAY}”" in tab.text("#build")


def test_the_preview_names_a_record_that_stays_after_its_sentence(open_case):
    tab = drop(preview(open_case("knee-complete")), "condition_severity")
    assert "still shows a record that a dropped sentence rests on" in tab.text("#build")


def test_a_part_is_not_listed_as_if_it_were_its_group(knee, open_case, own_home):
    (own_home / "policies").mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "web/whole_language.yaml", own_home / "policies")
    tab = open_case(KNEE).press("Save and check", policy="whole-language")
    text = build(preview(tab.press("Confirm", gap("imaging")))).text
    assert f"Films show wear, {ONLY_A_PART}" in text
    assert "A reason to operate" not in text  # no gap is named

    packet(tab.follow("Criteria and letter").press("Confirm", gap("pain")))
    assert "The knee hurts" in tab.text("#claims")
    assert ONLY_A_PART not in tab.text("#claims")  # although another option of it is not met
    assert f"The knee hurts, {ONLY_A_PART}" in drop(tab, "imaging").text("#claims")


def test_a_packet_that_says_all_is_met_is_out_of_date_once_it_is_not(knee, open_case):
    build(tab := preview(confirm_all(open_case(KNEE))))
    knee.edit(ORDER, status="revoked")
    assert "was ready when it was built, and no longer is" in tab.reload().text("#built")


def test_an_enclosed_result_keeps_its_side_its_date_and_its_doubt(knee, open_case):
    grade = {"code": {"text": "Grade"}, "valueInteger": 4, "bodySite": {"text": "Left knee"}}
    grade |= {"status": "preliminary", "effectiveDateTime": "2019-05-06", "subject": SUBJECT}
    report = {"code": {"text": "Survey"}, "result": [{"reference": "Observation/grade"}]}
    report |= {"status": "final", "effectiveDateTime": "2020-01-02", "subject": SUBJECT}
    knee.store.put({"resourceType": "Observation", "id": "grade"} | grade)
    knee.store.put({"resourceType": "DiagnosticReport", "id": "survey"} | report)
    tab = enclose(preview(open_case(KNEE)), "survey")
    assert "4; Left knee; status: preliminary; 6 May 2019" in tab.text("#exhibits")
    alone = tab.press("Leave out", leave_out="DiagnosticReport/survey").follow("Enclose a record")
    alone.press("Enclose", ".rows", enclose="Observation/grade")
    assert "Left knee" in tab.text("[data-reference='Observation/grade']")


@given(st.integers(0, 40))
def test_an_excerpt_never_parts_words_from_what_qualifies_them(padding):
    denial = f"She denies {'very ' * padding}severe pain at night."
    filler = "Seen today. " * 30
    text = f"{filler}\n\nFamily history:\n{filler}Has gout. {denial} {XRAY} {filler}"
    shown = excerpts(NoteText(text), [XRAY])
    assert XRAY in shown
    assert ("pain at night" in shown) == (denial in shown) == (len(denial) < 200)
    assert shown.startswith("\n[…]\nFamily history:\n[…]\n")
    assert shown.endswith("today.\n[…]\n")
