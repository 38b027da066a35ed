"""Confirming and dismissing on the case's page, and how long that holds."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from smart_app.desk.cases import saving
from tests.web.knee import FILMS, KNEE, TO_CONFIRM, confirm_all, gap, gaps, note, status

INFECTED = "She has an active urinary tract infection."
EXCLUSION = "no_urinary_or_dental_infection"


def test_one_click_confirms_and_leaves_a_receipt_in_its_place(open_case):
    tab = open_case(KNEE)
    assert (tab.decision, gaps(tab)) == ("Needs review", TO_CONFIRM)
    assert "Advanced joint disease" in tab.text(".pathway")
    quote = tab.texts(f"{gap('pain_or_disability')} blockquote")[0]
    assert quote not in tab.text(".letter")

    tab.press("Confirm", gap("pain_or_disability"))
    assert f"“{quote}”" in tab.text(".sentence[data-criterion=pain_or_disability]")
    assert "Confirmed by Dana Whitlock" in tab.text(f"{gap('imaging')} + #here")
    assert tab.url.fragment == "here"

    assert gaps(tab.press("Undo", "#here")) == TO_CONFIRM
    assert quote not in tab.text(".letter")
    assert "Undid: confirmed a passage" in tab.text("#trail")


def test_a_form_sent_twice_makes_one_act_and_undo_twice_is_no_error(open_case):
    first, second = open_case(KNEE), open_case(KNEE)
    first.press("Confirm")
    assert len(second.press("Confirm").result()["acts"]) == 1
    first.press("Undo")
    assert second.press("Undo").result()["acts"] == []


def test_acts_outlive_a_recheck_a_relaunch_and_another_policy(open_case, app):
    assert confirm_all(open_case(KNEE)).press("Check again").decision == "Ready"
    app.start()
    tab = open_case(KNEE, "colleague")
    assert tab.decision == "Ready"
    assert tab.press("Save and check", policy="knee-l40232").decision == "Needs review"
    assert tab.text(".acts").count("made under another policy") == 3
    assert tab.press("Save and check", policy="").decision == "Ready"


def test_a_changed_note_is_told_and_lapses_its_confirmation(knee, open_case):
    tab = confirm_all(open_case(KNEE))
    assert tab.cite("imaging").text(".state") == "Unchanged"
    quote, written = tab.text(".note-text #quote"), knee.store.read(FILMS)["conclusion"]
    assert "joint space narrowing" in quote

    knee.edit(FILMS, conclusion=f"{written} Addendum: these films are another patient's.")
    assert tab.cite("imaging").text(".state") == "Changed"
    assert "Addendum" in tab.text(".note-text")
    knee.edit(FILMS, conclusion="Normal right knee.")
    assert "The quoted passage is no longer there" in tab.cite("imaging").text("#evidence")
    knee.edit(FILMS, conclusion=written, status="entered-in-error")
    assert "was final, now entered-in-error" in tab.cite("imaging").text("#evidence")
    knee.edit(FILMS, status="final", conclusion=f"{written} Addendum.")
    assert tab.press("Verify all").text(".state") == "Failed"
    assert "lapsed" in tab.press("Check again").text(gap("imaging"))
    assert "The record has changed since" in tab.text(gap("imaging"))

    assert tab.press("Confirm", gap("imaging")).decision == "Ready"
    knee.store.delete(FILMS)
    assert (tab.cite("imaging").text(".state"), tab.text("#quote")) == ("Gone", quote)


def test_another_side_lapses_acts_and_refuses_a_stale_click(knee, open_case):
    code = {"coding": [{"system": "http://www.ama-assn.org/go/cpt", "code": "27447"}]}
    unsided = dict.fromkeys(["bodySite", "reasonCode", "reasonReference"])
    knee.edit(f"ServiceRequest/{KNEE}-order", code=code, **unsided)
    stale = open_case(KNEE).press("Right").press("Confirm", gap("imaging"))
    tab = open_case(KNEE).press("Save and check", side="left")
    assert "The code or the side has changed" in tab.text(".acts")
    assert status(tab, "imaging") == "unknown"

    stale.press("Confirm", gap("pain_or_disability"))
    assert "the side has changed" in stale.text("[role=alert]")
    assert len(stale.result()["acts"]) == 1


def test_an_exclusion_in_a_note_is_dismissed_with_a_reason_or_confirmed(knee, open_case):
    knee.store.put(note("urgent", INFECTED))
    tab = confirm_all(open_case(KNEE))
    assert gaps(tab) == [EXCLUSION]
    shown = tab.text(f"{gap(EXCLUSION)} .passage")
    assert all(words in shown for words in (INFECTED, "Contradicting", "Imani Reyes"))

    assert "Give the reason" in tab.press("Dismiss", gap(EXCLUSION), reason=" ").text("#here")
    assert tab.press("Dismiss", gap(EXCLUSION), reason="Culture negative").decision == "Ready"
    assert "Culture negative" in tab.text("#trail")
    assert tab.press("Undo", "#here").press("Confirm the exclusion").decision == "Not met"


def test_a_newer_note_disputes_a_met_criterion(knee, open_case):
    tab = confirm_all(open_case(KNEE))
    knee.store.put(note("better", "She denies any right knee pain."))
    assert "A note disagrees" in tab.press("Check again").text(gap("pain_or_disability"))
    tab.press("Confirm that it is not met")
    assert status(tab, "pain_or_disability") != "met"
    assert "Confirmed as not met" in tab.text("#here")


def test_a_stale_problem_list_entry_is_dismissed(open_case):
    tab = open_case("hip-infection")
    tab.press("Dismiss the entry", reason="Treated two years ago")
    assert "Treated two years ago" in tab.text(".letter")
    assert "Dismiss the entry" not in tab.text()


@pytest.mark.parametrize("signature", [None, "preliminary"])
def test_a_note_must_be_signed(knee, open_case, signature):
    knee.store.delete(FILMS)
    knee.store.put(note("films", "X-ray: right knee joint space narrowing.", docStatus=signature))
    tab = open_case(KNEE)
    if signature:
        assert "until its author signs" in tab.text(gap("imaging"))
        assert "Confirm" not in tab.text(f"{gap('imaging')} button")
        return
    tab.press("I saw the signature", gap("imaging"), signed="")
    assert "say that you saw the signature" in tab.text("[role=alert]")
    assert "who saw the signature" in tab.press("I saw the signature").text("#here")
    assert status(tab, "imaging") == "met"


def test_a_value_is_filled_in_and_a_wrong_one_is_refused_but_kept(open_case):
    tab = open_case(KNEE).press("Save and check", policy="knee-l40232")
    tab.press("Confirm", gap("xray_grade"), value="4")
    assert (tab.reply.status_code, tab.typed("value")) == (422, "4")
    assert "not one that the passage states" in tab.text(f"{gap('xray_grade')} [role=alert]")
    assert (
        status(tab.press("Check again").press("Confirm", gap("xray_grade")), "xray_grade") == "met"
    )


@pytest.mark.parametrize("slow", ["Confirm", "Check again"])
def test_a_slow_save_loses_neither_a_colleagues_act_nor_her_edit(open_case, monkeypatch, slow):
    mine, hers = open_case(KNEE), open_case(KNEE, "colleague")
    judged, resumed, document_of = Event(), Event(), saving.document_of

    def held_once(*arguments):
        if not judged.is_set():
            judged.set()
            resumed.wait(20)
        return document_of(*arguments)

    monkeypatch.setattr(saving, "document_of", held_once)
    with ThreadPoolExecutor() as pool:
        pressing = pool.submit(mine.press, slow)
        assert judged.wait(20)
        hers.press("Confirm", gap("pain_or_disability")).press("Save and check", date="2029-01-02")
        resumed.set()
        saved = pressing.result().result()
    assert saved["order"]["date_of_service"] == "2029-01-02"
    by = [weighed["act"]["by"] for weighed in saved["acts"]]
    assert by == ["Dana Whitlock"] * (slow == "Confirm") + ["Robin Castellanos"]
    assert status(mine, "pain_or_disability") == "met"


def test_another_patients_case_shows_its_saved_notes_and_takes_no_act(open_case, launch, ehr):
    open_case(KNEE).press("Confirm", gap("imaging"))
    tab = launch("no-order").follow("Review queue")
    ehr.requests.clear()
    case = tab.follow("Total knee replacement").url
    assert tab.texts("main form") == []
    assert tab.cite("imaging").text(".state") == "Saved copy"
    assert "joint space narrowing" in tab.text("#quote")
    offered = tab.texts(f"{gap('failed_conservative_care')} blockquote")[0]
    assert tab.follow("", f"{gap('failed_conservative_care')} .passage").text("#quote") == offered

    form = {"csrf_token": tab.page.css_first("[name=csrf_token]").attrs["value"]}
    replies = [tab.client.post(f"{case}/{to}", data=form) for to in ("acts", "undo", "attachments")]
    replies += [
        tab.client.get(f"{case}/{to}?reference={FILMS}") for to in ("notes", "note", "page.png")
    ]
    assert ({reply.status_code for reply in replies}, ehr.requests) == ({403}, [])
