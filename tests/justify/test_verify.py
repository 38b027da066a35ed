"""`verify` passes on the chart that was cited, and on no other."""

import json

import pytest

from tests.charts import (
    LEFT_KNEE,
    bariatric_chart,
    bmi,
    changed,
    condition,
    knee_chart,
    link,
    monitor_chart,
    patient,
    prescription,
    quantity,
    verification,
    visit,
    without,
)

CHART = bariatric_chart()


@pytest.mark.parametrize(
    "now",
    [
        CHART,
        CHART[::-1],
        [*CHART, bmi(30, "2020-01-01", "older"), bmi(30, "2026-12-01", "after-the-service")],
        [*CHART, condition("E11.9", "again", recordedDate="2026-01-01")],
        changed(CHART, "bmi", note=[{"text": "Weighed in shoes."}]),
        changed(CHART, "order", status="completed"),
        changed(CHART, "condition", recordedDate="2020-01-01"),
    ],
)
def test_what_leaves_every_sentence_true_passes(chartproof, now):
    assert not chartproof.failures(chartproof.justify(CHART), now)


@pytest.mark.parametrize(
    ("now", "criterion", "reason"),
    [
        (without(CHART, "bmi"), "bmi", "gone"),
        (changed(CHART, "bmi", valueQuantity=quantity(41.3, "kg/m2")), "bmi", "changed"),
        (changed(CHART, "bmi", valueQuantity=quantity(41.2, "%")), "bmi", "changed"),
        (changed(CHART, "bmi", effectiveDateTime="2026-11-02"), "bmi", "changed"),
        (
            changed(CHART, "bmi", valueQuantity=quantity(41.2, "kg/m2", comparator=">")),
            "bmi",
            "misstated",
        ),
        (changed(CHART, "bmi", status="entered-in-error"), "bmi", "not_accepted"),
        (changed(CHART, "bmi", subject=link("Patient/p2")), "bmi", "another_patient"),
        (changed(CHART, "bmi", subject=None), "bmi", "not_accepted"),
        ([*CHART, bmi(33, "2026-11-08", "newer")], "bmi", "overtaken"),
        ([*CHART, bmi(44, "2026-11-08", "newer")], "bmi", "overtaken"),
        (
            changed(CHART, "condition", verificationStatus=verification("refuted")),
            "comorbidity",
            "not_accepted",
        ),
        (changed(CHART, "order", status="revoked"), "order", "not_accepted"),
        (changed(CHART, "order", occurrenceDateTime="2026-12-30"), "order", "changed"),
        (changed(CHART, "p1", birthDate="1961-01-01"), "patient", "changed"),
        (without(CHART, "order"), "order", "gone"),
        ([patient("p2")], "patient", "gone"),
    ],
)
def test_each_change_to_the_chart_is_named(chartproof, now, criterion, reason):
    assert chartproof.failures(chartproof.justify(CHART), now) == {(criterion, reason)}


def test_a_later_stop_overtakes_a_prescription_and_a_later_visit_does_not(chartproof):
    result = chartproof.justify(monitor_chart())
    assert not chartproof.failures(result, [*monitor_chart(), visit("2026-10-01", "later")])
    stopped = prescription("stop", status="stopped", authoredOn="2026-11-01")
    assert chartproof.failures(result, [*monitor_chart(), stopped]) == {("insulin", "overtaken")}


def test_an_order_moved_to_the_other_side_fails(chartproof):
    result = chartproof.justify(knee_chart(), "--policy", "example-commercial-knee")
    assert not chartproof.failures(result, knee_chart())
    moved = changed(knee_chart(), "order", bodySite=[LEFT_KNEE])
    assert chartproof.failures(result, moved) == {("order", "changed")}


@pytest.mark.parametrize(
    ("id", "changes", "criterion"),
    [
        ("p1", {"deceasedBoolean": True}, "patient"),
        ("coverage", {"status": "cancelled"}, "coverage"),
    ],
)
def test_a_case_that_is_no_longer_ready_fails(chartproof, id, changes, criterion):
    now = changed(monitor_chart(), id, **changes)
    assert chartproof.failures(chartproof.justify(monitor_chart()), now) == {
        (criterion, "not_ready")
    }


def test_a_fresh_result_verifies_whatever_its_gaps(chartproof):
    chart = changed(knee_chart(), "order", status="revoked")
    options = ("--policy", "example-commercial-knee", "--order", "order", "--side", "left")
    assert not chartproof.failures(chartproof.justify(chart, *options), chart)


def test_a_detail_added_to_a_cited_record_need_not_be_in_its_sentence(chartproof):
    assert not chartproof.failures(
        chartproof.justify(changed(CHART, "condition", onsetDateTime=None)), CHART
    )


def test_an_assumed_date_moves_with_today(chartproof):
    chart = without(CHART, "order")
    result = chartproof.justify(chart, "--policy", "bariatric-ncd-100.1", "--date", "2026-11-04")
    result["order"]["date_assumed"] = True  # as if it had been run on that day
    assert chartproof.failures(result, [*chart, bmi(33, "2026-11-20", "b")]) == {
        ("bmi", "overtaken")
    }


@pytest.mark.parametrize(
    ("was", "forged", "reason"),
    [
        ("was 41.2 kg", "was 45.2 kg", "misstated"),
        ("on 3 November", "on 9 November", "misstated"),
        ("November 2026.", "November 2026, despite a year of dieting.", "misstated"),
        ("41.2", "45.2", "changed"),
        ("Observation/bmi", "Observation/other", "gone"),
        ('"criterion": "bmi"', '"criterion": "prior_treatment"', "not_accepted"),
        ('"criterion": "bmi"', '"criterion": "invented"', "uncited"),
        ("0.67", "1.0", "unproved"),
        ('"version": "5"', '"version": "6"', "changed"),
        ('"status": "unknown"', '"status": "met"', "unproved"),
        ('"decision": "review"', '"decision": "ready"', "unproved"),
    ],
)
def test_each_change_to_the_result_is_caught(chartproof, was, forged, reason):
    saved = json.dumps(chartproof.justify(CHART))
    assert was in saved
    assert {found for _, found in chartproof.failures(saved.replace(was, forged), CHART)} == {
        reason
    }


@pytest.mark.parametrize(("kept", "reason"), [(0, "uncited"), (1, "misstated")])
def test_a_sentence_that_loses_citations_fails(chartproof, kept, reason):
    result = chartproof.justify(CHART)
    del result["sentences"][0]["citations"][kept:]
    assert chartproof.failures(result, CHART) == {("bmi", reason)}


@pytest.mark.parametrize("content", [{"sentences": []}, CHART, {"format": 2}, "[1]"])
def test_what_is_no_result_is_bad_input(chartproof, content):
    ran = chartproof(
        "verify", chartproof.file(content), "--against", chartproof.file(CHART), "--json"
    )
    assert ran.error == "bad_result"


def test_a_person_is_told_each_failure(chartproof):
    saved = chartproof.file(chartproof.justify(CHART))
    ran = chartproof("verify", saved, "--against", chartproof.file(without(CHART, "bmi")))
    assert (ran.status, ran.out.splitlines()[1].strip()[:26]) == (1, "bmi, Observation/bmi: gone")
