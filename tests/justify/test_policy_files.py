"""A policy of the user's own."""

import pytest

from tests.charts import bariatric_chart, changed, condition, verification

POLICY = """
id: our-bypass
title: Our payer's bypass rule
version: 2026-03
issuer: Acme
states: [WA]
services: {43644: gastric bypass}
value_sets:
  cirrhosis:
    concepts: [{name: cirrhosis, codes: {icd10cm: [K74*]}}]
criteria:
  - use: bariatric-ncd-100.1/bmi
  - id: no_cirrhosis
    label: No cirrhosis
    absent: {resource: Condition, codes: cirrhosis}
    sentence: No diagnosis of cirrhosis was found in the records searched.
    satisfy: Ask the surgeon.
"""
CHART = changed(bariatric_chart(), "p1", address=[{"state": "wa"}])


@pytest.fixture
def ours(chartproof):
    return "--policy", chartproof.file(POLICY, "ours.yaml")


def test_an_exclusion_cites_the_search_that_found_nothing(chartproof, ours):
    result = chartproof.justify(CHART, *ours)
    assert (result["decision"], result["policy"]["source"]) == ("ready", "file")
    assert result["sentences"][1]["citations"] == [{"search": "Condition?patient=p1", "found": 0}]

    ours[1].unlink()  # the result carries its policy
    assert not chartproof.failures(result, CHART)
    found = [*CHART, condition("K74.60", "liver")]
    assert chartproof.failures(result, found) == {("no_cirrhosis", "no_longer_absent")}


@pytest.mark.parametrize(
    ("certainty", "status"),
    [("confirmed", "not_met"), ("provisional", "unknown"), ("refuted", "met")],
)
def test_an_exclusion_that_is_found(chartproof, ours, certainty, status):
    liver = condition("K74.60", "liver", verificationStatus=verification(certainty))
    assert chartproof.justify([*CHART, liver], *ours).status("no_cirrhosis") == status


@pytest.mark.parametrize(
    ("address", "reason"), [([{"state": "OR"}], ["state_mismatch"]), (None, [])]
)
def test_a_policy_binds_only_in_its_states(chartproof, ours, address, reason):
    assert (
        chartproof.justify(changed(CHART, "p1", address=address), *ours).reasons("policy") == reason
    )


@pytest.mark.parametrize(
    ("was", "now", "told"),
    [
        ("label: No", "lable: No", "no key 'lable'; did you mean label?"),
        ("codes: cirrhosis}", "codes: cirhosis}", "there is no value set 'cirhosis'"),
        ("resource: Condition", "resource: Diagnosis", "no resource type 'Diagnosis'"),
        ("icd10cm:", "icd10:", "'icd10' is no code system"),
        ("No diagnosis", "No {value} diagnosis", "cannot use {value}"),
        ("codes: cirrhosis}", "codes: cirrhosis, within: lately}", "such as '12 weeks'"),
        ("codes: cirrhosis}", "codes: cirrhosis, at_least: 3}", "add 'field'"),
        ("codes: cirrhosis}", "codes: cirrhosis, status: refuted}", "'status' may be only"),
        ("id: no_cirrhosis", "id: bmi", "used twice"),
        ("100.1/bmi", "100.1/weight", "no criterion of"),
        ("issuer: Acme", "issuer: [Acme", "line"),
        ("issuer: Acme", "issuer: &a Acme\nsource: *a", "no aliases"),
    ],
)
def test_a_mistake_is_refused_with_its_mend(chartproof, was, now, told):
    assert was in POLICY
    policy = chartproof.file(POLICY.replace(was, now), "ours.yaml")
    ran = chartproof("justify", chartproof.file(CHART), "--policy", policy)
    assert ran.status == 2
    assert "ours.yaml" in ran.err
    assert told in ran.err
