"""A case's own codes."""

import pytest

from tests.charts import (
    ICD,
    SNOMED,
    changed,
    coded,
    condition,
    knee_chart,
    monitor_chart,
    note,
    verification,
    without,
)
from tests.codes.releases import order_file, update

KNEE = ("--policy", "example-commercial-knee")


def ordered_for(chart, *codes):
    return changed(chart, "order", reasonCode=[coded(ICD, code) for code in codes])


def test_good_codes_hold_nothing_though_no_release_covers_the_day(chartproof):
    chart = ordered_for(knee_chart(), "m1711")
    result = chartproof.justify(chart, *KNEE)
    assert result["decision"] == "ready"
    assert [(c["code"], c["status"], c["support"]) for c in result["codes"]] == [
        ("27447", "valid", "not_checked"),
        ("M17.11", "unverifiable", "supported"),
    ]
    assert chartproof.failures(result, chart) == set()


@pytest.mark.parametrize("day", ["2026-09-15", "2026-11-10"])
@pytest.mark.parametrize(("code", "reason"), [("E11", "not_billable"), ("E11.99", "not_found")])
def test_a_wrong_code_keeps_a_case_from_ready(chartproof, day, code, reason):
    chart = changed(monitor_chart(), "order", authoredOn="2026-09-01", occurrenceDateTime=day)
    assert chartproof.justify(ordered_for(chart, "E11.9"))["decision"] == "ready"
    chart = ordered_for(chart, code)
    result = chartproof.justify(chart)
    assert (result["decision"], result["confidence"]) == ("review", 1)
    assert result.reasons("codes") == [f"code_{reason}"]
    assert chartproof.failures(result, chart) == set()
    forged = result | {"decision": "ready", "gaps": [], "codes": []}
    assert chartproof.failures(forged, chart) == {("codes", "not_ready")}


def test_a_chart_in_snomed_is_not_held(chartproof):
    chart = changed(monitor_chart(), "condition", code=coded(SNOMED, "44054006"))
    assert chartproof.justify(ordered_for(chart, "E11.9"))["decision"] == "ready"


def test_a_diagnosis_that_the_chart_refutes_holds_the_case(chartproof):
    refuted = condition("I10", "other", verificationStatus=verification("refuted"))
    result = chartproof.justify(ordered_for([*monitor_chart(), refuted], "E11.9", "I10"))
    assert (result["decision"], result.reasons("codes")) == ("review", ["code_not_supported"])


def test_a_diagnosis_must_be_somewhere_in_the_chart(chartproof):
    chart = ordered_for(monitor_chart(), "E11.9", "G47.33")
    assert chartproof.justify(chart).reasons("codes") == ["code_not_supported"]
    listed = [*chart, condition("G47.33", "other")]
    assert chartproof.justify(listed)["decision"] == "ready"
    result = chartproof.justify(chart := [*chart, note("She has obstructive sleep apnea.")])
    assert result["decision"] == "ready"
    assert result["codes"][2]["citations"][0]["reference"] == "DocumentReference/note"
    assert chartproof.failures(result, chart) == set()
    assert ("codes", "gone") in chartproof.failures(result, chart[:-1])


@pytest.mark.parametrize(
    ("code", "held"), [("Z79.4", False), ("R73.9", False), ("E66.01", False), ("E10.9", True)]
)
def test_what_a_problem_list_must_hold(chartproof, code, held):
    result = chartproof.justify(ordered_for(monitor_chart(), "E11.9", code))
    assert result["decision"] == ("review" if held else "ready")


@pytest.mark.parametrize("code", ["M17.0", "M17.31"])
def test_another_kind_of_the_charted_disease_holds_the_case(chartproof, code):
    result = chartproof.justify(ordered_for(knee_chart(), code), *KNEE)
    assert (result["decision"], result.reasons("codes")) == ("review", ["code_not_supported"])


@pytest.mark.parametrize(
    ("more", "decision"),
    [
        ([], "review"),
        ([condition("I10", "other")], "review"),
        ([condition("N18.31", "other")], "ready"),
        ([note("She has type 2 diabetes with chronic kidney disease.")], "ready"),
    ],
)
def test_a_complication_must_be_somewhere_in_the_chart(chartproof, more, decision):
    chart = ordered_for([*monitor_chart(), *more], "E11.22")
    result = chartproof.justify(chart)
    assert result["decision"] == decision
    assert chartproof.failures(result, chart) == set()


@pytest.mark.parametrize(
    ("text", "decision"),
    [
        ("Assessment:\n1.\xa0Hypertension, on lisinopril.", "ready"),
        ("PMH: hypertension.", "ready"),
        ("No hypertension.", "review"),
        ("Possible hypertension.", "review"),
    ],
)
def test_notes_are_read_for_a_code_though_the_policy_reads_none(chartproof, text, decision):
    chart = ordered_for([*knee_chart(), note(text)], "M17.11", "I10")
    result = chartproof.justify(chart, *KNEE)
    assert result["decision"] == decision
    assert chartproof.failures(result, chart) == set()


def test_a_missing_diagnosis_that_a_criterion_asks_for_is_one_gap(chartproof):
    chart = ordered_for(without(knee_chart(), "condition"), "M17.11")
    result = chartproof.justify(chart, *KNEE)
    assert (result["decision"], result.reasons("codes")) == ("review", [])


def test_the_other_side_is_said_once(chartproof):
    chart = ordered_for([*knee_chart(), condition("M17.12", "left")], "M17.12")
    result = chartproof.justify(chart, *KNEE)
    assert [gap["reason"] for gap in result["gaps"]] == ["side_mismatch"]
    assert result["codes"][0]["disagreements"]


def test_a_new_code_passes_once_its_release_is_loaded(chartproof, monkeypatch, tmp_path):
    chart = ordered_for([*monitor_chart(), condition("I10.8", "new")], "E11.9", "I10.8")
    assert chartproof.justify(chart)["decision"] == "review"
    update(chartproof, order_file({"I108": 1}), "icd10cm_order_2027.txt")
    result = chartproof.justify(chart)
    assert result["decision"] == "ready"

    monkeypatch.setenv("CHARTPROOF_HOME", str(tmp_path / "the-payers"))
    ran = chartproof("verify", chartproof.file(result), "--against", chartproof.file(chart))
    assert ran.status == 0
    assert "I10.8 rests on ICD-10-CM 2026-10" in ran.out
