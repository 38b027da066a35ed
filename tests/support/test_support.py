"""Whether a note or a chart documents a code, and whether two codes agree."""

from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smart_app.adapters.policy_files import shared_value_sets
from smart_app.core.chart.chart import Chart, Read
from smart_app.core.chart.fields import Field
from smart_app.core.chart.records import Records
from smart_app.core.coding.agreement import disagreements
from smart_app.core.coding.support import support_in_note
from smart_app.core.coding.support_chart import support_in_chart
from smart_app.core.notes.text import NoteText
from tests.charts import RIGHT_KNEE, SNOMED, clinical, coded, condition, patient, verification
from tests.support.labelled import mistakes

RIGHT = "Unilateral primary osteoarthritis, right knee"
LABELS = {
    "M17.11": RIGHT,
    "M17.12": "Unilateral primary osteoarthritis, left knee",
    "M17.9": "Osteoarthritis of knee, unspecified",
    "M17.0": "Bilateral primary osteoarthritis of knee",
    "M16.11": "Unilateral primary osteoarthritis, right hip",
    "M54.16": "Radiculopathy, lumbar region",
    "S72.001A": "Fracture of unspecified part of neck of right femur, initial encounter",
    "I10": "Essential (primary) hypertension",
}
KNEE_OA = coded(SNOMED, "239873007", "Osteoarthritis of knee (disorder)")


@pytest.mark.parametrize("name", sorted(p.name for p in Path(__file__).parent.glob("*.txt")))
def test_labelled_notes(name):
    assert mistakes(name) == []


WORDS = (
    "right left knee OA osteoarthritis no mother possible , . : ( and with \n hip history of [x] ☐"
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=14).map(" ".join))
def test_a_quote_is_in_the_note_and_support_needs_the_disease_and_its_side(text):
    answer = support_in_note("M17.11", RIGHT, NoteText(text))
    assert all(citation.quote in text for citation in answer.citations)
    if answer.support == "supported":
        quoted = " ".join(citation.quote for citation in answer.citations)
        assert "right" in quoted and "knee" in quoted and ("OA" in quoted or "osteo" in quoted)


def test_a_ticked_item_is_quoted_as_the_form_has_it():
    note = NoteText("Intake form.\r\nAsthma [ ] Hypertension [x]\r\nSigned.")
    [citation] = support_in_note("I10", LABELS["I10"], note).citations
    assert citation.quote == "Asthma [ ] Hypertension [x]"


def in_chart(*conditions, outcome="complete"):
    records = Records()
    records.add((None, resource) for resource in (patient(), *conditions))
    chart, sets = Chart(records, patient(), Read("", outcome)), shared_value_sets()
    akin = [sets["knee-osteoarthritis"]]
    return support_in_chart("M17.11", RIGHT, chart, date(2026, 12, 1), akin)


@pytest.mark.parametrize(
    ("record", "support"),
    [
        (condition("M17.11"), "supported"),
        (condition("M17.12"), "not_supported"),
        (condition("M17.9"), "unclear"),
        (condition("M17.0"), "unclear"),
        (condition("M17.31"), "not_supported"),
        (condition("I10"), "not_supported"),
        (condition("M17.11", clinicalStatus=clinical("resolved")), "not_supported"),
        (condition("M17.11", verificationStatus=verification("refuted")), "not_supported"),
        (condition("M17.11", verificationStatus=verification("provisional")), "unclear"),
        (condition("M17.11", subject={"reference": "Patient/other"}), "not_supported"),
        (condition("M17.11", recordedDate="2026-12-02"), "not_supported"),
        (condition("", code=KNEE_OA), "unclear"),
        (condition("", code=KNEE_OA, bodySite=[RIGHT_KNEE]), "supported"),
        (condition("", code=coded(SNOMED, "323301000119109")), "not_supported"),
    ],
)
def test_a_chart_supports_a_code_only_by_a_record_that_stands(record, support):
    answer = in_chart(record)
    assert answer.support == support
    assert all(Field.at(record, cited.path).value == cited.value for cited in answer.citations)


def test_diagnoses_that_could_not_be_read_are_not_absent():
    assert in_chart(outcome="refused").support == "unclear"


@pytest.mark.parametrize(
    ("diagnoses", "procedure", "side", "agrees"),
    [
        ("M17.11", "27447", "right", True),
        ("M17.11", "27447", "left", False),
        ("M17.11", "27447", None, True),
        ("M17.0", "27447", "left", True),
        ("M17.11 M17.12", "27447", "left", True),
        ("M17.11 M17.9", "27447", "left", False),
        ("M16.11", "27447", "right", False),
        ("M17.11 M54.16 I10", "27447", "right", True),
        ("S72.001A", "27130", "right", True),
        ("M54.16", "22551", None, False),
        ("I10", "27447", "left", True),
    ],
)
def test_only_what_is_known_disagrees(diagnoses, procedure, side, agrees):
    said = disagreements({code: LABELS[code] for code in diagnoses.split()}, procedure, side)
    assert (said == []) == agrees
