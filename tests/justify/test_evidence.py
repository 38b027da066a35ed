"""What supports a criterion, and all that must not."""

import pytest

from tests.charts import (
    ICD,
    LEFT_KNEE,
    LOINC,
    MILD,
    RXNORM,
    SNOMED,
    TERMS,
    bariatric_chart,
    bmi,
    changed,
    clinical,
    coded,
    condition,
    glucose,
    knee_chart,
    link,
    monitor_chart,
    patient,
    prescription,
    quantity,
    resource,
    therapy,
    verification,
    visit,
    without,
)

KNEE = ("--policy", "example-commercial-knee")
MODIFIER = [{"url": "https://ehr.example/is-estimate", "valueBoolean": True}]


def test_a_sentence_cites_the_very_value_that_it_states(chartproof):
    result = chartproof.justify(bariatric_chart())
    assert (result["decision"], result["confidence"]) == ("review", 0.67)
    assert result["policy"].items() >= {"id": "bariatric-ncd-100.1", "version": "5"}.items()
    assert result["sentences"][0]["text"] == "Body mass index was 41.2 kg/m2 on 3 November 2026."
    assert result["sentences"][0]["citations"][0] == {
        "reference": "Observation/bmi",
        "path": "Observation.valueQuantity.value",
        "value": 41.2,
    }
    assert (result.status("prior_treatment"), result.said("prior_treatment")) == ("unknown", [])


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"valueQuantity": quantity(35.0, "kg/m2")}, "met"),
        ({"valueQuantity": quantity(34.99, "kg/m2")}, "not_met"),
        ({"valueQuantity": {"value": 41, "unit": "KG/M^2\n"}}, "met"),
        ({"valueQuantity": quantity(40, "kg/m2", comparator=">")}, "met"),
        ({"valueQuantity": quantity(35, "kg/m2", comparator="<")}, "not_met"),
        ({"valueQuantity": quantity(35, "kg/m2", comparator="<=")}, "unknown"),
        ({"valueQuantity": quantity(50, "kg/m2", comparator="<")}, "unknown"),
        ({"valueQuantity": quantity(97, "%")}, "unknown"),
        ({"valueQuantity": quantity(97, "%", code="kg/m2")}, "unknown"),
        ({"valueQuantity": quantity(412, "kg/m2")}, "unknown"),
        ({"valueQuantity": {"value": 41.2}}, "unknown"),
        ({"valueQuantity": quantity("41.2", "kg/m2")}, "unknown"),
        ({"valueQuantity": quantity(41.2, "kg/m2", comparater="<")}, "unknown"),
        ({"valueQuantity": None, "valueString": "41.2"}, "unknown"),
        ({"valueString": "refused"}, "unknown"),
        ({"valueQuantity": None}, "unknown"),
        ({"status": "amended"}, "met"),
        *(
            ({"status": s}, "unknown")
            for s in ("entered-in-error", "cancelled", "preliminary", "done", None)
        ),
        ({"subject": link("Patient/other")}, "unknown"),
        ({"subject": None}, "unknown"),
        ({"focus": [link("RelatedPerson/mother")]}, "unknown"),
        ({"modifierExtension": MODIFIER}, "unknown"),
        ({"effectiveDateTime": "2026-11-10T23:30:00-08:00"}, "met"),
        ({"effectiveDateTime": "2026-11-03T09:00:00"}, "met"),
        ({"effectiveDateTime": "2026-10"}, "met"),
        *(
            ({"effectiveDateTime": d}, "unknown")
            for d in ("2026-11-11", "2026-11", "2026", "11/03/2026", None)
        ),
        ({"code": coded("urn:oid:2.16.840.1.113883.6.1", "39156-5")}, "met"),
        ({"code": coded("https://ehr.example/local", "39156-5")}, "unknown"),
        ({"code": coded(LOINC, "59576-9", "Body mass index percentile")}, "unknown"),
        (
            {
                "code": {
                    "coding": coded(LOINC, "8716-3")["coding"] + coded(LOINC, "39156-5")["coding"]
                }
            },
            "met",
        ),
    ],
    ids=str,
)
def test_one_measurement(chartproof, changes, status):
    chart = [*changed(bariatric_chart(), "bmi", **changes), patient("other")]
    result = chartproof.justify(chart, "--patient", "p1")
    assert result.status("bmi") == status
    assert len(result.said("bmi")) == (status == "met")
    assert (result["decision"] == "not_met") == (status == "not_met")


@pytest.mark.parametrize(
    ("other", "status", "stated"),
    [
        (bmi(33.1, "2026-11-05", "b"), "not_met", []),
        (bmi(36.5, "2026-11-05", "b"), "met", ["36.5"]),
        (bmi(33.1, "2026-10-05", "b"), "met", ["41.2"]),
        (bmi(33.1, "2026-11-11", "b"), "met", ["41.2"]),
        (bmi(33.1, "2026-11-05", "b", status="entered-in-error"), "met", ["41.2"]),
        (bmi(33.1, "2026-11-05", "b", valueQuantity=None), "met", ["41.2"]),
        (bmi(33.1, "2026-11-05", "b", status="preliminary"), "unknown", []),
        (bmi(33.1, "2026-11-05", "b", valueQuantity=None, valueString="33.1"), "unknown", []),
        (
            bmi(33.1, "2026-11-05", "b", code={"coding": {"system": LOINC, "code": "39156-5"}}),
            "unknown",
            [],
        ),
        (bmi(33.1, "2026-11-03", "b"), "unknown", []),
        (bmi(33.1, "2026-11", "b"), "unknown", []),
        (bmi(33.1, None, "b"), "unknown", []),
        (bmi(33.1, "last week", "b"), "unknown", []),
        (bmi(36.5, "2026-11-03", "b"), "met", ["41.2", "36.5"]),
        (bmi(41.2, "2026-11-03", "b"), "met", ["41.2"]),
        (bmi(33.1, "2026-11-03", "bmi"), "unknown", []),
        (bmi(33.1, "2026-11-03", "bmi", meta={"versionId": "2"}), "unknown", []),
    ],
)
def test_a_newer_or_conflicting_value_is_never_passed_over(chartproof, other, status, stated):
    result = chartproof.justify([*bariatric_chart(), other])
    assert result.status("bmi") == status
    assert [text.split()[4] for text in result.said("bmi")] == stated


def test_a_result_dated_only_by_its_release_claims_no_more(chartproof):
    chart = changed(bariatric_chart(), "bmi", effectiveDateTime=None, issued="2026-11-03T10:00:00Z")
    assert chartproof.justify(chart).said("bmi")[0].endswith("on 3 November 2026 or earlier.")
    assert chartproof.justify(chart, "--date", "2026-11-02").status("bmi") == "unknown"
    assert chartproof.justify([*chart, bmi(30, "2026-01-01", "other")]).status("bmi") == "unknown"


def test_times_order_the_values_of_one_day_across_zones(chartproof):
    chart = changed(bariatric_chart(), "bmi", effectiveDateTime="2026-11-03T14:00:00Z")
    later = bmi(33.1, "2026-11-03T10:00:00-05:00", "later")
    assert chartproof.justify([*chart, later]).status("bmi") == "not_met"


def test_a_defect_elsewhere_in_a_record_is_only_reported(chartproof):
    result = chartproof.justify(changed(bariatric_chart(), "bmi", strayField=1))
    assert result.status("bmi") == "met"
    assert result["notices"] == ["Observation/bmi is not valid FHIR at Observation.strayField."]


@pytest.mark.parametrize(
    ("changes", "met"),
    [
        ({"verificationStatus": None}, True),
        ({"onsetDateTime": None}, True),
        ({"code": coded(ICD, "e1165")}, True),
        ({"code": coded(SNOMED, "44054006")}, True),
        ({"code": coded(ICD, "R73.03", "Type 2 diabetes mellitus")}, False),
        ({"code": coded(ICD, "E66.01")}, False),
        ({"code": {"text": "Family history of type 2 diabetes"}}, False),
        *(
            ({"verificationStatus": verification(s)}, False)
            for s in ("refuted", "entered-in-error", "provisional", "differential", "unconfirmed")
        ),
        *(({"clinicalStatus": clinical(s)}, False) for s in ("resolved", "inactive", "remission")),
        ({"code": coded(ICD, "E11.9") | {"text": "Rule out diabetes"}}, False),
        ({"clinicalStatus": None}, False),
        ({"clinicalStatus": "active"}, False),
        ({"abatementDateTime": "2024-01-01"}, False),
        ({"abatementString": "after surgery"}, False),
        ({"onsetDateTime": "2026-12-01"}, False),
        ({"recordedDate": "2026-12-01"}, False),
    ],
    ids=str,
)
def test_one_diagnosis(chartproof, changes, met):
    result = chartproof.justify(changed(bariatric_chart(), "condition", **changes))
    assert result.status("comorbidity") == ("met" if met else "unknown")


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"verificationStatus": verification("refuted"), "recordedDate": "2026-01-05"}, "unknown"),
        ({"clinicalStatus": clinical("resolved"), "recordedDate": "2026-01-05"}, "unknown"),
        ({"verificationStatus": verification("refuted"), "onsetDateTime": "2010"}, "met"),
        (
            {
                "clinicalStatus": clinical("resolved"),
                "onsetDateTime": "2010",
                "abatementDateTime": "2026-06",
            },
            "unknown",
        ),
        (
            {"verificationStatus": verification("refuted"), "code": coded(SNOMED, "73211009")},
            "unknown",
        ),
        ({"verificationStatus": verification("entered-in-error"), "recordedDate": "2026"}, "met"),
        ({"verificationStatus": verification("refuted"), "code": coded(ICD, "E10.9")}, "met"),
    ],
)
def test_a_later_record_can_undo_a_diagnosis(chartproof, changes, status):
    chart = [*monitor_chart(), condition("E11.9", "second", **changes)]
    assert chartproof.justify(chart).status("diabetes") == status


def statement(status, **changes):
    defaults = {"status": status, "medicationCodeableConcept": coded(RXNORM, "311041")}
    return resource("MedicationStatement", "statement", defaults, changes)


def drug(name):
    return {"medicationCodeableConcept": {"text": name}}


@pytest.mark.parametrize(
    ("changes", "met"),
    [
        (drug("Lantus SoloStar 100 unit/mL"), True),
        (drug("3 ML insulin aspart, human 100 UNT/ML Prefilled Syringe"), True),
        (drug("Insulin"), True),
        (drug("Insulin syringe-needle U-100 0.5 mL"), False),
        (drug("Pen needles for Lantus"), False),
        (drug("metformin (insulin sensitizer)"), False),
        (drug("magnesium aspartate"), False),
        (drug("Insulin lispro 100 unit/mL for use with insulin pump"), True),
        (drug("insulin (NPH) 100 unit/mL"), True),
        (drug("Lantus - discontinued"), False),
        (drug("Semaglutide (replaces Lantus)"), False),
        (drug("InPen (for Humalog)"), False),
        (
            {
                "medicationCodeableConcept": coded(RXNORM, "860975", "metformin")
                | {"text": "Lantus"}
            },
            False,
        ),
        ({"dosageInstruction": [{"timing": {"repeat": {"count": 1}}}]}, False),
        (
            {
                "dosageInstruction": [
                    {"timing": {"repeat": {"boundsPeriod": {"end": "2026-09-01"}}}}
                ]
            },
            False,
        ),
        (
            {
                "dosageInstruction": [
                    {"timing": {"repeat": {"boundsPeriod": {"end": "2026-09-01"}}}},
                    {"text": "then 20 units"},
                ]
            },
            True,
        ),
        ({"dispenseRequest": {"validityPeriod": {"end": "9999-12-31"}}}, True),
        *(
            ({"status": s}, False)
            for s in (
                "stopped",
                "completed",
                "cancelled",
                "draft",
                "on-hold",
                "entered-in-error",
                "unknown",
            )
        ),
        *(({"intent": i}, False) for i in ("proposal", "plan", "option", None)),
        ({"doNotPerform": True}, False),
        ({"doNotPerform": "true"}, False),
        ({"doNotPerform": False}, True),
        ({"authoredOn": "2026-11-11"}, False),
        ({"dispenseRequest": {"validityPeriod": {"end": "2026-09-01"}}}, False),
        (
            {"dosageInstruction": [{"timing": {"repeat": {"boundsPeriod": {"start": "2027"}}}}]},
            False,
        ),
        ({"category": [coded(f"{TERMS}/medicationrequest-category", "inpatient")]}, False),
    ],
    ids=str,
)
def test_one_prescription(chartproof, changes, met):
    result = chartproof.justify(changed(monitor_chart(), "insulin", **changes))
    assert (result.status("insulin"), result["decision"]) == (
        ("met", "ready") if met else ("unknown", "review")
    )


@pytest.mark.parametrize(
    ("other", "status"),
    [
        (prescription("b", status="stopped", authoredOn="2026-10-01"), "unknown"),
        (prescription("b", status="stopped", authoredOn="2025-10-01"), "met"),
        (
            statement("stopped", effectivePeriod={"start": "2026-01-01", "end": "2026-10-01"}),
            "unknown",
        ),
        (statement("stopped", effectivePeriod={"start": "2026-01-01", "end": "2026-03-01"}), "met"),
        (statement("not-taken", **drug("insulin")), "unknown"),
        (
            prescription("b", doNotPerform=True, authoredOn="2026-10-01", **drug("insulin")),
            "unknown",
        ),
        (prescription("b", status="stopped", authoredOn="2026-10-01", **drug("Humalog")), "met"),
    ],
)
def test_a_later_order_can_undo_a_prescription(chartproof, other, status):
    assert chartproof.justify([*monitor_chart(), other]).status("insulin") == status


def test_a_drug_is_found_inline_contained_or_apart(chartproof):
    lantus = resource("Medication", "m", {"subject": None, "code": coded(RXNORM, "285018")}, {})

    def referring(target, **more):
        changes = {"medicationCodeableConcept": None, "medicationReference": link(target)}
        return changed(monitor_chart(), "insulin", **changes, **more)

    contained = chartproof.justify(referring("#m", contained=[lantus]))
    assert contained.cited("insulin") == {"MedicationRequest/insulin"}
    apart = chartproof.justify([*referring("Medication/m"), lantus])
    assert apart.cited("insulin") == {"MedicationRequest/insulin", "Medication/m"}
    assert chartproof.justify(referring("Medication/m")).reasons("insulin") == ["could_not_read"]


@pytest.mark.parametrize(
    ("changes", "met"),
    [
        ({"period": {"start": "2026-05-04"}}, True),  # six months to the day before the order
        ({"period": {"start": "2026-05-03"}}, False),
        ({"period": {"start": "2026-05"}}, False),
        ({"period": {"start": "2026-11-04"}}, True),
        ({"period": {"start": "2026-11-05"}}, False),  # after the order, before the service
        ({"period": None}, False),
        *(({"status": s}, False) for s in ("planned", "cancelled", "arrived", "entered-in-error")),
        ({"class": {"system": f"{TERMS}/v3-ActCode", "code": "VR"}}, True),
        ({"class": {"system": f"{TERMS}/v3-ActCode", "code": "EMER"}}, False),
        ({"reasonCode": [coded(ICD, "S93.401A")]}, False),
        ({"reasonCode": None}, False),
        ({"type": [{"text": "Portal refill message"}]}, False),
        ({"reasonCode": None, "reasonReference": [link("Condition/condition")]}, True),
        ({"reasonCode": None, "diagnosis": [{"condition": link("Condition/condition")}]}, True),
    ],
    ids=str,
)
def test_one_visit(chartproof, changes, met):
    result = chartproof.justify(changed(monitor_chart(), "visit", **changes))
    assert result.status("visit") == ("met" if met else "unknown")


def test_only_a_lifelong_diagnosis_counts_without_a_status(chartproof):
    for icd, status in [("E11.9", "met"), ("O24.410", "unknown")]:
        chart = changed(monitor_chart(), "condition", clinicalStatus=None, code=coded(ICD, icd))
        assert chartproof.justify(chart).status("diabetes") == status


def test_an_old_value_counts_but_is_pointed_out(chartproof):
    result = chartproof.justify(changed(bariatric_chart(), "bmi", effectiveDateTime="2005"))
    assert result.status("bmi") == "met"
    assert result["notices"][0].endswith("is dated 2005, over a year before the service.")


def test_a_diagnosis_recorded_at_a_visit_is_its_reason(chartproof):
    chart = changed(monitor_chart(), "visit", reasonCode=None)
    chart = changed(chart, "condition", encounter=link("Encounter/visit"))
    assert chartproof.justify(chart).cited("visit") == {"Encounter/visit", "Condition/condition"}


def test_a_gap_names_the_visit_that_is_too_old(chartproof):
    result = chartproof.justify([*without(monitor_chart(), "visit"), visit("2026-04-04")])
    assert (
        "4 April 2026 is older than the 6 months before the order" in result["gaps"][-1]["detail"]
    )


@pytest.mark.parametrize(
    ("readings", "status"),
    [
        ([glucose(53, "2026-01-05"), glucose(2.9, "2026-03-01", "mmol/L")], "met"),
        ([glucose(54, "2026-01-05"), glucose(54, "2026-03-01")], "unknown"),
        ([glucose(50, "2026-01-05"), glucose(48, "2026-01-05")], "unknown"),
        ([glucose(50, "2026-01-05"), glucose(5.5, "2026-03-01", "mmol/L")], "unknown"),
        ([glucose(50, "2026-01-05"), glucose(0, "2026-03-01")], "unknown"),
    ],
)
def test_a_count_is_of_different_days(chartproof, readings, status):
    result = chartproof.justify([*without(monitor_chart(), "insulin"), *readings])
    assert (result.status("low_readings"), result["decision"]) == (status, "review")
    assert len(result.said("low_readings")) == (2 if status == "met" else 0)


def test_a_complete_knee_case_is_ready_with_six_sentences(chartproof):
    result = chartproof.justify(knee_chart(), *KNEE)
    assert (result["decision"], result["confidence"], result["gaps"]) == ("ready", 1.0, [])
    assert [sentence["text"] for sentence in result["sentences"]] == [
        "The patient has osteoarthritis of the right knee (ICD-10-CM M17.11), "
        "with onset on 2 March 2019.",
        "The right knee's osteoarthritis is recorded as severe.",
        "The patient completed 16 weeks of physical therapy for the right knee, "
        "from 1 May 2026 to 21 August 2026.",
        "Naproxen was prescribed for the right knee on 1 August 2026, "
        "and was ended for lack of effect.",
        "Imaging of the right knee on 1 September 2026 showed Kellgren-Lawrence grade 4.",
        "The KOOS JR score for the right knee was 42.3 on 20 October 2026.",
    ]


def test_no_severity_means_no_word_of_it_even_if_the_charts_wording_has_one(chartproof):
    code = coded(ICD, "M17.11", "Severe osteoarthritis")
    result = chartproof.justify(changed(knee_chart(), "condition", severity=None, code=code), *KNEE)
    assert (result["decision"], result["confidence"]) == ("review", 0.83)
    assert result.reasons("condition_severity") == ["not_documented"]
    assert not [s for s in result["sentences"] if "sever" in s["text"].lower()]


@pytest.mark.parametrize(
    ("id", "changes", "criterion", "status"),
    [
        ("condition", {"severity": MILD}, "condition_severity", "not_met"),
        ("condition", {"severity": {"text": "not severe"}}, "condition_severity", "unknown"),
        ("condition", {"code": coded(ICD, "M17.12")}, "condition_severity", "unknown"),
        ("condition", {"code": coded(ICD, "M17.12")}, "medication_failed", "unknown"),
        ("condition", {"code": coded(ICD, "M17.9")}, "diagnosis", "unknown"),
        ("condition", {"code": coded(ICD, "M17.0")}, "diagnosis", "met"),
        (
            "condition",
            {"code": coded(ICD, "M17.0"), "bodySite": [LEFT_KNEE]},
            "diagnosis",
            "unknown",
        ),
        ("condition", {"bodySite": [LEFT_KNEE]}, "diagnosis", "unknown"),
        ("grade", {"bodySite": LEFT_KNEE}, "imaging", "unknown"),
        ("grade", {"bodySite": None}, "imaging", "unknown"),
        ("grade", {"bodySite": {"text": "Right knee"}}, "imaging", "met"),
        ("grade", {"bodySite": {"text": "Right hip"}}, "imaging", "unknown"),
        ("grade", {"valueInteger": 2}, "imaging", "not_met"),
        ("score", {"effectiveDateTime": "2026-05-09"}, "function", "unknown"),
        (
            "therapy",
            {"bodySite": [coded(SNOMED, "91774008", "Right shoulder")]},
            "conservative_care",
            "unknown",
        ),
        (
            "therapy",
            {
                "bodySite": [{"text": "Right shoulder"}],
                "reasonReference": [link("Condition/condition")],
            },
            "conservative_care",
            "unknown",
        ),
        (
            "therapy",
            {"code": coded("http://www.ama-assn.org/go/cpt", "97110-GP")},
            "conservative_care",
            "met",
        ),
        (
            "condition",
            {"code": coded(SNOMED, "239873007", "Knee OA; rt shoulder pain")},
            "diagnosis",
            "unknown",
        ),
        ("naproxen", drug("Hydrocodone/acetaminophen"), "medication_failed", "unknown"),
        ("therapy", {"status": "not-done"}, "conservative_care", "unknown"),
        ("therapy", {"status": "stopped"}, "conservative_care", "unknown"),
        ("naproxen", {"statusReason": None}, "medication_failed", "unknown"),
        ("naproxen", {"status": "stopped"}, "medication_failed", "unknown"),
        ("naproxen", {"reasonReference": None}, "medication_failed", "unknown"),
    ],
)
def test_knee_evidence(chartproof, id, changes, criterion, status):
    result = chartproof.justify(changed(knee_chart(), id, **changes), *KNEE)
    assert result.status(criterion) == status


@pytest.mark.parametrize(
    ("periods", "duration"),
    [
        ([("2026-05-01", "2026-07-24")], "12 weeks"),
        ([("2026-05-01", "2026-07-23")], None),
        ([("2026-05-01", "2026-06-15"), ("2026-06-29", "2026-07-24")], "12 weeks"),
        ([("2026-05-01", "2026-06-15"), ("2026-06-30", "2026-08-24")], None),
        ([("2026-05-01", "2026-06-15"), ("2026-05-01", "2026-06-15")], None),
        ([("2026-04", "2026-08")], "at least 13 weeks"),
        ([("2026-05", "2026-08")], None),
        ([("2026-10-01", "2027-01-01")], None),
        ([("2026-08-21", "2026-05-01")], None),
    ],
)
def test_a_course_is_joined_across_short_breaks_only(chartproof, periods, duration):
    courses = [therapy(*period, id=f"t{n}") for n, period in enumerate(periods)]
    said = chartproof.justify([*without(knee_chart(), "therapy"), *courses], *KNEE).said(
        "conservative_care"
    )
    assert [text.split(" of ")[0] for text in said] == [f"The patient completed {duration}"] * bool(
        duration
    )


def test_therapy_counts_only_up_to_today(chartproof):
    chart = [*without(knee_chart(), "therapy"), therapy("2026-10-01", "2099-01-01")]
    result = chartproof.justify(chart, *KNEE, "--date", "2099-06-01")
    assert result.status("conservative_care") == "unknown"
