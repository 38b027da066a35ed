"""The policy language, by the cases that `operators.yaml` carries."""

from pathlib import Path

import pytest

from tests.charts import (
    bariatric_chart,
    changed,
    condition,
    monitor_chart,
    observation,
    quantity,
    without,
)

OPERATORS = Path(__file__).with_name("operators.yaml")


def test_each_operator(chartproof):
    ran = chartproof("policy", "test", OPERATORS)
    assert ran.status == 0, ran.out + ran.err


def test_a_computed_value_states_and_cites_all_of_its_inputs(chartproof):
    weight = observation("29463-7", 120, "kg", "2026-11-03", "weight")
    height = observation("8302-2", 170, "cm", "2025-01-02", "height")
    chart = [*without(bariatric_chart(), "bmi"), weight, height]
    result = chartproof.justify(chart)
    assert result.said("bmi") == [
        "Body mass index was 41.5 kg/m2 (from weight 120 kg and height 170 cm, the latter "
        "on 2 January 2025) on 3 November 2026."
    ]
    assert result.cited("bmi") == {"Observation/weight", "Observation/height"}
    assert not chartproof.failures(result, chart)
    lighter = observation("29463-7", 119, "kg", "2026-11-05", "lighter")
    assert chartproof.failures(result, [*chart, lighter]) == {("bmi", "overtaken")}


def test_a_date_of_recording_is_no_onset(chartproof):
    def status(recorded):
        event = condition("C00.1", "event", onsetDateTime=None, recordedDate=recorded)
        options = ("--policy", OPERATORS, "--stage", "wait", "--date", "2026-11-10")
        return chartproof.justify([*bariatric_chart(), event], *options).status("no_recent_c")

    assert (status("2026-11-01"), status("2026-06-01")) == ("unknown", "met")


def test_only_the_nearest_pathway_is_counted_and_asked_for(chartproof):
    options = ("--policy", OPERATORS, "--stage", "count", "--side", "left")
    result = chartproof.justify([*bariatric_chart(), condition("B00.1", "b")], *options)
    assert (result["pathway"], result["confidence"]) == (["b", "a"], 0.5)
    assert [gap["criterion"] for gap in result["gaps"]] == ["a"]


def weight(kg, on):
    return observation("29463-7", kg, "kg", on, f"weight-{on}")


HEIGHT = observation("8302-2", 165, "cm", "2026-11-03", "height")


@pytest.mark.parametrize(
    ("more", "status"),
    [
        ([weight(112, "2026-11-03"), HEIGHT], "met"),
        ([weight(70, "2026-11-03"), HEIGHT], "unknown"),
        ([weight(112, "2026-11-03"), weight(111, "2026-11-09")], "met"),
        ([weight(112, "2026-11-03"), weight(70, "2026-11-09")], "unknown"),
    ],
)
def test_a_weight_that_belies_the_recorded_index_is_not_passed_over(chartproof, more, status):
    result = chartproof.justify([*bariatric_chart(), *more])
    assert (result.status("bmi"), len(result.said("bmi"))) == (status, status == "met")


def test_an_old_failing_value_does_not_fail_the_case(chartproof):
    chart = changed(
        bariatric_chart(), "bmi", valueQuantity=quantity(30, "kg/m2"), effectiveDateTime="2012"
    )
    assert chartproof.justify(chart).reasons("bmi") == ["out_of_date"]


def test_a_visit_or_a_prescription_counts_only_up_to_today(chartproof):
    chart = changed(without(monitor_chart(), "order"), "visit", period={"start": "2099-05-01"})
    chart = changed(chart, "insulin", authoredOn="2099-05-01")
    result = chartproof.justify(chart, "--code", "E2103", "--date", "2099-06-01")
    assert (result.status("visit"), result.status("insulin")) == ("unknown", "unknown")


def test_the_side_is_read_from_a_sixth_character(chartproof):
    for code, status in [("S72.401A", "met"), ("S72.402A", "unknown")]:
        chart = [*bariatric_chart(), condition(code, "break", onsetDateTime="2026-11-01")]
        result = chartproof.justify(
            chart, "--policy", "knee-l36575", "--side", "right", "--date", "2026-11-10"
        )
        assert result.status("fracture") == status
