"""Picking evidence on the pages and through the API, for a case that has no policy."""

import pytest

from tests.attachments.samples import pdf
from tests.web.knee import FILMS, KNEE, SUBJECT, ago

ARTHROSCOPY = {"code": "29881", "side": "right"}


def weight(id_, value, days, **fields):
    return {
        "resourceType": "Observation",
        "id": id_,
        "status": "final",
        "subject": SUBJECT,
        "code": {"text": "Standing weight"},
        "effectiveDateTime": ago(days),
        "valueQuantity": {"value": value, "unit": "kg"},
    } | fields


@pytest.fixture
def tab(knee, launch):
    knee.store.put(weight("w1", 91, 30))
    return launch(KNEE).press("Check this service", **ARTHROSCOPY)


def pick_weight(tab):
    tab.follow("Pick from the chart").press("Search", q="standing weight")
    return tab.press("Add to the letter", record=tab.page.css_first("[name=record]").attrs["value"])


def test_a_pick_is_cited_verified_audited_and_undone(tab):
    assert "was 91 kg." in pick_weight(tab).text(".so-far")
    assert "in the letter" in tab.text(".offers")
    tab.follow("Back to the case")
    assert (tab.decision, "was 91 kg." in tab.text(".letter")) == ("No policy", True)
    assert "91 kg" in tab.cite("picked").text("#evidence mark")
    assert tab.press("Verify all").text("#evidence .badge") == "Verified"
    assert "Picked by" in tab.text(".picked")
    assert tab.press("Undo", ".picked").texts(".sentence") == []
    assert "Undid: picked evidence" in tab.text("#trail")


def test_a_newer_value_fails_verify_and_then_joins_the_sentence(tab, knee):
    pick_weight(tab).follow("Back to the case")
    knee.store.put(weight("w2", 84, 3))
    assert "Overtaken" in tab.press("Verify all").text(".failures")
    assert "was 84 kg." in tab.press("Check again").text(".sentence")


def test_a_record_that_changed_while_it_was_shown_is_refused(tab, knee):
    tab.follow("Pick from the chart").press("Search", q="standing weight")
    knee.store.put(weight("w1", 19, 30))
    tab.press("Add to the letter", record=tab.page.css_first("[name=record]").attrs["value"])
    assert "changed since it was shown" in tab.text("[role=alert]")


def test_a_retracted_record_lapses_and_cannot_be_ticked(tab, knee):
    pick_weight(tab).follow("Back to the case")
    knee.edit("Observation/w1", status="entered-in-error")
    assert "is marked entered-in-error" in tab.press("Check again").text(".picked")
    tab.follow("Pick from the chart").press("Search", q="standing weight")
    assert "Cannot be picked" in tab.text(".offers")
    assert "Tick the records" in tab.press("Add to the letter").text("[role=alert]")


def test_a_passage_and_a_transcription_are_quoted(tab, knee):
    quote = knee.store.read(FILMS)["conclusion"].split(".")[0]
    case = str(tab.url)
    tab.go(f"{case}/note?reference={FILMS}").press("Pick the passage", quote=quote)
    fax = {"file": ("fax.pdf", pdf("Outside therapy"))}
    tab.go(f"{case}/notes").press("Attach", files=fax, date=ago(9))
    tab.press("Pick the transcription", quote="Twelve visits", section="treatment", signed="true")
    assert "from page 1: “Twelve visits”" in tab.go(case).texts(".sentence")[0]
    assert quote in tab.text(".letter")
    assert "Twelve visits" in tab.cite("picked").text("#evidence mark")
    assert quote in tab.go(tab.page.css(".sentence .cite")[1].attrs["href"]).text("#evidence mark")
    assert "transcribed by a person" in tab.press("Verify all").text("#evidence")
    built = tab.go(f"{case}/packet").press("Build the packet").page.css_first("a[href$='.pdf']")
    assert tab.client.get(built.attrs["href"]).content.startswith(b"%PDF")


def test_a_program_picks_through_the_api(app, patients):
    patient, key = patients[KNEE], app.key()
    case = app.justify(patient, key, save="true", **ARTHROSCOPY).json()["case"]
    diagnosis = next(r for r in patient.resources if "M17.11" in str(r.get("code")))
    act = {"kind": "pick", "reference": f"Condition/{diagnosis['id']}"}
    result = app.act(f"{case}/acts", key, patient, act=act).json()
    assert (result["decision"], result["policy"], result["criteria"]) == ("no_policy", None, [])
    assert [(s["criterion"], s["section"]) for s in result["sentences"]] == [
        ("picked", "diagnosis")
    ]
    assert app.act(f"{case}/acts/{result['act']}/undo", key, patient).json()["sentences"] == []


def test_an_entered_member_id_is_marked_and_kept(knee, launch, patients):
    coverage = next(r for r in patients[KNEE].resources if r["resourceType"] == "Coverage")
    knee.edit(f"Coverage/{coverage['id']}", status="cancelled")
    tab = launch(KNEE).press("Check this service", **ARTHROSCOPY)
    tab.press("Save and check", member_id=" W12 ", payer_name="Acme Health").press("Check again")
    assert {"Acme Health entered", "Member W12 entered"} <= set(tab.texts(".facts span"))
    knee.store.put(weight("w1", 91, 30))
    heading = pick_weight(tab).follow("Back to the case").text(".letter .heading")
    assert "W12" in heading
    assert "Acme Health" in heading
