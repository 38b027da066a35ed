"""The whole policy language, on the page and in the letter."""

import shutil
from pathlib import Path

import pytest

from tests.web.knee import KNEE, SUBJECT, ago, gap, gaps, status

THERAPY = {
    "resourceType": "Procedure",
    "id": "therapy",
    "status": "completed",
    "subject": SUBJECT,
    "code": {"coding": [{"system": "http://snomed.info/sct", "code": "91251008"}]},
    "performedDateTime": ago(10),
}


@pytest.fixture
def tab(knee, open_case, own_home):
    (own_home / "policies").mkdir(exist_ok=True)
    shutil.copy(Path(__file__).with_name("whole_language.yaml"), own_home / "policies")
    knee.store.put(THERAPY)
    return open_case(KNEE).press("Save and check", policy="whole-language")


def folded(tab, title):
    folds = [f for f in tab.page.css(".criteria details") if title in f.css_first("summary").text()]
    assert not any("open" in fold.attrs for fold in folds)
    return [row.attrs["data-criterion"] for fold in folds for row in fold.css(".criterion")]


def test_the_nearest_pathway_is_open_and_the_rest_folds_away(tab):
    assert tab.text(".pathway") == "Nearest pathway: The way of wear"
    assert folded(tab, "Other pathways") == ["tumor_way", "tumor", "pain"]
    assert tab.texts("details #c-pain") == []  # a shared block is given where it can be seen
    assert folded(tab, "Not applicable") == ["rested"]
    assert folded(tab, "Exclusions, none found") == ["no_infection"]
    assert tab.text("#c-arthritis").startswith("Applies if: There is arthritis")
    assert "waived" in tab.text("#c-second_opinion")


def test_the_stage_is_asked_and_a_wait_gives_its_date(tab):
    assert "Which stage?" in tab.text(gap("order"))
    assert "order" not in gaps(tab.press("A first operation"))
    assert "Stage: A first operation" in tab.text(".facts")
    assert tab.press("Save and check", stage="repeat").decision == "Not met"
    assert tab.text(".wait strong") in tab.text(gap("rested"))


def test_the_letter_labels_waivers_attestations_ties_and_searches(tab):
    tab.press("A first operation").press("Confirm", gap("imaging")).press("Confirm", gap("pain"))
    assert status(tab.press("It was for this problem"), "therapy") == "met"
    tab.press("Record the attestation", clinician="Dr. Okafor", quote=" ")
    assert tab.page.css_first("details[open] #here")
    assert tab.typed("clinician") == "Dr. Okafor"
    tab.press("Record the attestation", quote="We discussed the risks.")
    assert "Ready Every required criterion is met, 1 by attestation." in tab.text("#decision")

    letter, listed = tab.text(".letter"), tab.text(".letter .met")
    assert "except where it is labelled as an attestation" in letter
    assert "Dana Whitlock confirmed that" in letter
    assert "The risks were discussed, by attestation" in listed
    assert "A second opinion: waived. The patient is 70 or older" in listed
    assert "There is arthritis" not in listed
    assert "(diagnoses; notes and reports since" in tab.text(".sources")
    assert "?patient=" not in letter
    assert "Condition?patient=" in tab.cite("no_infection").text("#evidence")
