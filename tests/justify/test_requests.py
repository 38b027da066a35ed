"""Which patient, which order and which policy."""

import pytest

from tests.charts import (
    CPT,
    DAY,
    ICD,
    LEFT_KNEE,
    RIGHT_KNEE,
    bariatric_chart,
    changed,
    coded,
    coverage,
    knee_chart,
    link,
    monitor_chart,
    order,
    patient,
    without,
)

KNEE = ("--policy", "example-commercial-knee")
MONITOR = ("--policy", "glucose-monitor-l33822")


def plan(name):
    return {"class": [{"type": coded("https://example.org", "plan"), "value": name}]}


@pytest.mark.parametrize(
    ("coverages", "decision", "reason"),
    [
        ([coverage("MEDICARE  part b")], "ready", None),
        ([coverage(), coverage("Acme", "old", period={"end": "2025-12-31"})], "ready", None),
        ([coverage(period={"end": "9999-12-31"})], "ready", None),
        ([coverage(type={"text": "Dental"})], "no_policy", "payer_unknown"),
        (
            [coverage(**{"class": [{"value": "1", "name": "Acme HMO"}]})],
            "no_policy",
            "payer_unknown",
        ),
        ([coverage("Acme Health")], "no_policy", "payer_unknown"),
        ([coverage("Humana Medicare")], "no_policy", "payer_unknown"),
        ([coverage(**plan("Medicare Advantage PPO"))], "no_policy", "payer_unknown"),
        ([coverage(type=coded("https://nahdo.org/sopt", "111"))], "no_policy", "payer_unknown"),
        ([coverage(), coverage("Acme", "second")], "review", "ambiguous"),
        ([coverage(status="cancelled")], "review", "not_documented"),
        ([coverage(period={"start": "2026-12-01"})], "review", "not_documented"),
        ([], "review", "not_documented"),
    ],
)
def test_medicares_rules_are_chosen_only_for_medicare(chartproof, coverages, decision, reason):
    result = chartproof.justify([*without(monitor_chart(), "coverage"), *coverages])
    assert (result["decision"], result.reasons("coverage")) == (decision, [reason] * bool(reason))
    assert bool(result["policy"]) == (decision == "ready")


def test_a_person_can_name_the_payer_or_the_coverage(chartproof):
    chart = [*monitor_chart(), coverage("Acme", "second")]
    assert chartproof.justify(chart, "--coverage", "Coverage/coverage")["decision"] == "ready"
    result = chartproof.justify(chart, "--coverage", "second", "--payer", "medicare-advantage")
    assert result["decision"] == "ready"
    assert "entered, not read from the chart" in result["notices"][0]
    assert "Original Medicare's criteria" in result["notices"][-1]
    assert (
        chartproof.justify(chart, "--coverage", "second", "--payer", "other")["decision"]
        == "no_policy"
    )


def test_an_illustrative_policy_is_not_chosen_outside_the_demo(chartproof):
    assert chartproof.justify(knee_chart())["decision"] == "no_policy"


def test_a_policy_is_chosen_by_the_date_of_service(chartproof):
    result = chartproof.justify(monitor_chart(), "--date", "2024-09-30")
    assert result["decision"] == "no_policy"
    assert "takes effect only on 1 October 2024" in result["gaps"][-1]["detail"]


@pytest.mark.parametrize(
    ("id", "changes", "gap"),
    [
        ("coverage", {"payor": [{"display": "Acme"}]}, ("coverage", "payer_unknown")),
        (
            "coverage",
            {"payor": [{"display": "Example Commercial Health"}]},
            ("policy", "payer_mismatch"),
        ),
        ("coverage", {"status": "cancelled"}, ("coverage", "not_documented")),
        ("order", {"reasonCode": [coded(ICD, "G43.909")]}, ("policy", "diagnosis_mismatch")),
        ("order", {"code": coded(CPT, "27447")}, ("policy", "code_mismatch")),
        ("order", {"occurrenceDateTime": "11/10/2026"}, ("order", "unreadable_date")),
        ("coverage", {"period": {"end": "12/31/2025"}}, ("coverage", "not_documented")),
        ("order", {"status": "revoked"}, ("order", "order_not_open")),
        ("order", {"doNotPerform": True}, ("order", "order_not_open")),
        (
            "order",
            {"code": {"coding": [{"system": CPT, "code": c} for c in ("E2103", "A4239")]}},
            ("order", "several_codes"),
        ),
        ("p1", {"deceasedDateTime": "2026-11-01"}, ("patient", "deceased")),
        ("p1", {"deceasedBoolean": True}, ("patient", "deceased")),
        (
            "p1",
            {"link": [{"type": "replaced-by", "other": link("Patient/p2")}]},
            ("patient", "inactive"),
        ),
    ],
)
def test_a_named_policy_is_evaluated_but_a_mismatch_keeps_it_from_ready(
    chartproof, id, changes, gap
):
    result = chartproof.justify(
        changed(monitor_chart(), id, **changes), *MONITOR, "--order", "order"
    )
    assert (result["decision"], result.status("insulin")) == ("review", "met")
    assert result.reasons(gap[0]) == [gap[1]]


def test_a_policy_with_no_order_gets_its_first_code_placed_on_the_date(chartproof):
    chart = without(without(monitor_chart(), "order"), "coverage")
    result = chartproof.justify(chart, *MONITOR, "--date", DAY)
    assert result["order"].items() >= {"code": "E2103", "ordered": DAY, "reference": None}.items()
    assert (result["decision"], result.status("prescription")) == ("ready", "unknown")
    assert chartproof.justify(chart, *MONITOR)["order"]["date_assumed"]


@pytest.mark.parametrize(
    ("changes", "options", "side", "reasons"),
    [
        ({"bodySite": None, "code": coded(CPT, "27447-RT")}, (), "right", []),
        ({"bodySite": None, "orderDetail": [coded(CPT, "RT")]}, (), "right", []),
        ({"bodySite": None, "reasonReference": [link("Condition/condition")]}, (), "right", []),
        ({"bodySite": None}, ("--side", "Right"), "right", []),
        ({"bodySite": None}, (), None, ["side_missing"]),
        ({"bodySite": None, "reasonCode": [coded(ICD, "M17.0")]}, (), None, ["side_missing"]),
        ({"bodySite": [LEFT_KNEE, RIGHT_KNEE]}, (), "both", ["bilateral"]),
        ({"code": coded(CPT, "27447-50")}, (), "both", ["bilateral"]),
        ({"reasonCode": [coded(ICD, "M17.12")]}, (), "right", ["side_mismatch"]),
        ({"bodySite": [{"text": "Right hip"}]}, (), "right", ["site_mismatch"]),
        ({"status": "revoked"}, ("--side", "right"), "right", ["order_not_open"]),
        ({"doNotPerform": True}, ("--side", "right"), "right", ["order_not_open"]),
        ({"status": "revoked", "bodySite": [LEFT_KNEE]}, ("--side", "right"), "right", []),
        ({"bodySite": [LEFT_KNEE]}, ("--side", "right"), "right", ["side_mismatch"]),
    ],
)
def test_the_orders_side(chartproof, changes, options, side, reasons):
    result = chartproof.justify(changed(knee_chart(), "order", **changes), *KNEE, *options)
    assert (result["order"]["side"], result.reasons("order")) == (side, reasons)
    assert (result["decision"] == "ready") == (not reasons)
    assert bool(result["sentences"]) == (side == "right")


def test_of_many_orders_the_one_with_a_policy_is_meant(chartproof):
    chart = [*bariatric_chart(), order("80053", "labs")]
    assert chartproof.justify(chart)["order"]["reference"] == "ServiceRequest/order"
    assert chartproof.justify(chart, "--order", "ServiceRequest/labs")["decision"] == "no_policy"
    assert chartproof.refusal([*chart, order("E2103", "monitor")]) == "several_orders"


def test_a_sleeve_waits_for_the_contractors_word(chartproof):
    assert (
        chartproof.justify(bariatric_chart()).status("contractor_allows_sleeve") == "not_applicable"
    )
    sleeve = chartproof.justify(bariatric_chart(), "--code", "43775")
    assert (sleeve["gaps"][-1]["effect"], sleeve["confidence"]) == ("review", 0.67)


NOBODY = link("Patient/pat-DOES-NOT-EXIST")


@pytest.mark.parametrize(
    "chart",
    [
        changed(bariatric_chart(), "order", subject=NOBODY),
        without(bariatric_chart(), "p1"),
        [patient("p2"), *without(without(bariatric_chart(), "p1"), "order")],
    ],
)
@pytest.mark.parametrize("options", [(), ("--policy", "bariatric-ncd-100.1"), ("--code", "43644")])
def test_a_dangling_patient_reference_is_refused(chartproof, chart, options):
    assert chartproof.refusal(chart, *options) == "dangling_reference"


def test_a_dangling_reference_elsewhere_costs_one_fact(chartproof):
    result = chartproof.justify(changed(bariatric_chart(), "bmi", subject=NOBODY))
    assert (result.status("bmi"), result.status("comorbidity")) == ("unknown", "met")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (("--date", "11/10/2026"), "bad_date"),
        (("--date", "2026-W45-1"), "bad_date"),
        (("--date", "2026-02-30"), "bad_date"),
        (("--date", "9999-12-31"), "bad_date"),
        (("--side", "up"), "bad_option"),
        (("--code", "27447-LT", "--side", "right"), "bad_option"),
        (("--code", "27447\N{EN DASH}lt,", "--side", "right"), "bad_option"),
        (("--code", "27447 LEFT"), "bad_code"),  # not the modifiers LE and FT
        (("--code", "knee"), "bad_code"),
        (("--code", "43644", "--order", "order"), "bad_option"),
        (("--order", "ServiceRequest/none"), "order_not_found"),
        (("--order", "Observation/bmi"), "order_not_found"),
        (("--patient", "nobody"), "patient_not_found"),
        (("--policy", "nothing"), "unknown_policy"),
        (("--policy", "missing.yaml"), "unreadable_file"),
        (("--payer", "nobody"), "unknown_payer"),
        (("--colour",), "bad_option"),
    ],
)
def test_bad_options_are_named(chartproof, options, code):
    assert chartproof.refusal(bariatric_chart(), *options) == code


def test_nothing_is_stored_without_save(chartproof, own_home):
    chartproof.justify(bariatric_chart())
    assert not own_home.exists()
    chartproof.justify(bariatric_chart(), "--save")
    assert (own_home / "chartproof.db").exists()


def test_two_people_with_one_id_never_share_a_saved_case(chartproof):
    chartproof.justify(bariatric_chart(), "--save")
    renamed = changed(bariatric_chart(), "p1", name=[{"text": "Ada Married"}])
    assert chartproof.justify(renamed, "--save")["member"]["name"] == "Ada Married"
    other = changed(bariatric_chart(), "p1", birthDate="1971-01-01")
    assert chartproof.refusal(other, "--save") == "another_patient"


def test_a_person_gets_text_that_cannot_steer_their_terminal(chartproof):
    chart = changed(bariatric_chart(), "p1", name=[{"text": "Ada\x1b]0;title\x07 Quill"}])
    ran = chartproof("justify", chartproof.file(chart))
    assert ran.out.startswith("REVIEW\nAda ]0;title  Quill")
    assert "Body mass index was 41.2 kg/m2 on 3 November 2026." in ran.out


def test_policy_list_names_the_library(chartproof):
    ids = [policy["id"] for policy in chartproof("policy", "list", "--json").json["policies"]]
    assert {"bariatric-ncd-100.1", "example-commercial-knee"} <= set(ids)
