"""The packet follows what has happened to the request since it was drafted or built."""

import pytest

from smart_app.core.notes.own_letters import MARK
from tests.packets.built import build, newest, preview
from tests.tracking.conftest import day, track
from tests.web.knee import KNEE, confirm_all, gap, note

IMAGING = ".said[data-criterion=imaging]"


def packet(tab):
    return tab.follow("Packet", ".tabs")


def edit_request(tab, **typed):
    return tab.follow("Criteria and letter").press("Save and check", **typed)


@pytest.fixture
def built(open_case):
    build(tab := preview(confirm_all(open_case(KNEE))))
    return tab


@pytest.fixture
def appealing(built):
    track(built).press("Record the submission").press("Record the denial", reason="No films")
    assert "I appeal" in packet(built).press("Draft the appeal").text("#letter")
    return built


@pytest.mark.parametrize("button", ["Undo", "Record the submission", "[data-step=reopened]"])
def test_the_draft_is_an_appeal_only_while_its_denial_stands(appealing, button):
    track(appealing).press(*(("", button) if "[" in button else (button,)))
    assert "appeal" not in build(packet(appealing)).text.lower()


def test_a_second_denial_is_never_answered_with_the_first_ones_reason(appealing):
    track(appealing).press("Record the appeal").press("Record the denial", reason="Too young")
    assert "No films" not in packet(appealing).text("#letter")
    letter = appealing.press("Draft the appeal").text("#letter")
    assert "“Too young”." in letter
    assert "Nothing is marked as new" in appealing.text("#build")


def test_another_side_was_not_denied(knee, appealing):
    order = knee.store.read(f"ServiceRequest/{KNEE}-order")
    knee.store.put(order | {"bodySite": [{"text": "Left knee"}], "reasonCode": [{"text": "Pain"}]})
    appealing.reload().press("Build the")
    assert "denied another code or side" in appealing.text("[role=alert]")


def test_what_the_payer_had_in_any_packet_is_not_new(built):
    track(built).press("Record the submission").press("Record the query", reason="Shorter")
    build(packet(built).press("Drop", IMAGING))
    track(built).press("Record the submission").press("Record the denial", reason="No")
    appeal = build(built.press("Draft the appeal").press("Restore"))
    assert "NEW" not in appeal.text
    assert "Nothing is marked as new" not in built.text("#build")


def test_an_appeal_has_todays_case_number_and_is_not_recorded_as_a_request(appealing):
    track(appealing).press("Save", payer_case="PA-9")
    assert "PA-9" in build(packet(appealing)).pages[0]
    id_ = appealing.page.css_first("[data-packet]").attrs["data-packet"]
    track(appealing).press("Record the submission", packet=id_)
    assert "is an appeal" in appealing.text("[role=alert]")


def test_a_packet_for_another_day_is_sent_only_with_a_reason(built):
    assert "out of date" not in built.text("#built")
    assert "date of service has changed" in packet(edit_request(built, date=day(40))).text("#built")
    assert "out of date" in track(built).press("Record the submission").text("[role=alert]")
    assert "Submitted" in built.press("Record the submission", reason="It went").text("#standing")


def test_a_packet_is_out_of_date_once_a_confirmation_is_undone(open_case):
    build(tab := preview(open_case(KNEE).press("Confirm", gap("imaging"))))
    packet(tab.follow("Criteria and letter").press("Undo"))
    assert "a sentence that the case no longer has" in tab.text("#built")


def test_each_page_and_tab_names_the_patient_and_each_page_is_marked_once(built):
    for page in newest(built).pages:
        assert page.count(MARK) == 1
        assert "Lorraine Halvorsen" in page

    heading = built.text("h1")
    assert heading == track(built).text("h1") == built.follow("Criteria and letter").text("h1")


def test_a_group_that_rests_on_a_waiver_is_not_called_met_without_it(knee, open_case):
    words = "Therapy is not appropriate for the right knee, which is bone on bone."
    knee.store.put(note("why", words))
    tab = open_case(KNEE).press("Confirm", gap("imaging"))
    case = tab.press("Confirm", gap("pain_or_disability")).url.path
    tab.go(tab.url.copy_with(path=f"{case}/note", query=b"reference=DocumentReference/why"))
    tab.press("Confirm the", quote=words, criterion="care_unsuitable").follow("Back to the case")
    track(tab).press("Record the submission", reason="The surgeon asks")
    tab.press("Record the denial", reason="Mild", criterion="advanced_disease")
    answer = tab.press("Draft the appeal").texts("#letter div:has(> .said)")[0]
    assert "disputed criterion is met" in answer
    assert words in answer
    tab.press("Drop", ".said[data-criterion=care_unsuitable]")
    assert "disputed criterion is met" not in tab.text("#letter")
    assert "claims nothing for the disputed criterion" in tab.text("#build")
