"""Notes are read wherever they lie, and unconfirmed they can only send a case to review."""

import pytest

from tests.attachments import samples
from tests.charts import (
    attachment,
    bariatric_chart,
    changed,
    clinical,
    coded,
    condition,
    knee_chart,
    link,
    monitor_chart,
    note,
    patient,
    quantity,
    resource,
    without,
)

FAILED = "She failed a supervised diet program, and regained the weight."


def offered(result, criterion):
    found = next(c for c in result["criteria"] if c["id"] == criterion)
    return [(s["stance"], s["quote"]) for s in found.get("suggestions", [])]


def report(**fields):
    defaults = {"status": "final", "code": coded("http://loinc.org", "11506-3")}
    return resource(
        "DiagnosticReport", "report", defaults | {"effectiveDateTime": "2026-10-01"}, fields
    )


@pytest.mark.parametrize(
    "held",
    [
        [note(f"Doing well.\n{FAILED}\nReturn in May.")],
        [note([attachment(samples.html(FAILED), "text/html")])],
        [note([attachment(samples.rtf(FAILED), "text/rtf")])],
        [note([attachment(samples.pdf(FAILED), "application/pdf")])],
        [note([attachment(samples.ccda(History=FAILED), "application/xml")])],
        [
            note(
                [
                    attachment(b"%PDF-broken", "application/pdf"),
                    attachment(samples.ccda(History=FAILED), "text/xml"),
                ]
            )
        ],
        [
            note(
                [
                    {"contentType": "text/plain", "url": "Binary/gone"},
                    attachment(samples.pdf(FAILED), "application/pdf"),
                ]
            )
        ],
        [note([{"url": "Binary/b"}]), {"resourceType": "Binary", "id": "b"} | attachment(FAILED)],
        [report(conclusion=FAILED)],
        [
            report(presentedForm=[attachment(FAILED)]),
            note(FAILED),
            note(FAILED, "2025-01-01", "older"),
        ],
    ],
)
def test_a_passage_is_offered_once_word_for_word_and_proves_nothing(chartproof, held):
    result = chartproof.justify([*bariatric_chart(), *held])
    assert offered(result, "prior_treatment") == [("supports", FAILED)]
    assert (result.status("prior_treatment"), result.said("prior_treatment")) == ("unknown", [])
    assert (result.reasons("prior_treatment"), result["unread"]) == (["unconfirmed"], [])


@pytest.mark.parametrize(
    "changes",
    [
        {"status": "entered-in-error"},
        {"status": "superseded"},
        {"docStatus": "entered-in-error"},
        {"subject": link("Patient/p2")},
        {"on": "2026-11-11"},
        {"on": "2020-01-01"},
    ],
    ids=str,
)
def test_a_note_that_is_no_evidence_is_not_read(chartproof, changes):
    result = chartproof.justify(
        [*bariatric_chart(), patient("p2"), note(FAILED, **changes)], "--patient", "p1"
    )
    assert (offered(result, "prior_treatment"), result.reasons("prior_treatment")) == (
        [],
        ["not_documented"],
    )


@pytest.mark.parametrize(
    "content",
    [
        [attachment(samples.scanned_pdf("Stopped insulin."), "application/pdf")],
        [attachment(samples.fax_tiff("Stopped insulin."), "image/tiff")],
        [{"contentType": "text/plain", "url": "https://ehr.example/Binary/b"}],
        [{"contentType": "text/plain", "data": "not base64!"}],
        [],
    ],
)
def test_a_document_that_cannot_be_read_is_listed_and_holds_the_case(chartproof, content):
    result = chartproof.justify([*monitor_chart(), note(content)])
    assert (result["decision"], result.reasons("documents")) == ("review", ["could_not_read"])
    assert [unread["reference"] for unread in result["unread"]] == ["DocumentReference/note"]
    assert result.status("insulin") == "met"


@pytest.mark.parametrize(
    ("text", "on", "decision"),
    [
        ("Insulin was discontinued last month.", "2026-10-01", "review"),
        ("She is not on insulin.", "2026-10-01", "review"),
        ("She is not on insulin.", None, "review"),
        ("She is not on insulin.", "2026-02-01", "ready"),  # before it was prescribed
        ("Her husband stopped insulin.", "2026-10-01", "ready"),
        ("Continues Lantus 20 units nightly.", "2026-10-01", "ready"),
    ],
)
def test_a_passage_against_a_met_criterion_sends_it_to_review(chartproof, text, on, decision):
    result = chartproof.justify([*monitor_chart(), note(text, on)])
    assert (result["decision"], result.status("insulin")) == (decision, "met")
    assert result.reasons("insulin") == ["disputed_by_note"] * (decision == "review")


def test_a_passage_disputes_only_the_diagnosis_that_was_cited(chartproof):
    assert not chartproof.justify([*bariatric_chart(), note("No sleep apnea.")]).reasons(
        "comorbidity"
    )
    result = chartproof.justify([*bariatric_chart(), note("She does not have diabetes.")])
    assert result.reasons("comorbidity") == ["disputed_by_note"]


def test_a_number_in_a_note_is_compared_with_the_limit_and_decides_nothing(chartproof):
    newer = chartproof.justify([*bariatric_chart(), note("BMI 33.1 today.", "2026-11-08")])
    assert (newer.status("bmi"), newer.reasons("bmi")) == ("met", ["disputed_by_note"])
    for text, stance in [
        ("BMI 41.", "supports"),
        ("BMI 33.", "contradicts"),
        ("BMI 34-36.", "unclear"),
    ]:
        result = chartproof.justify([*without(bariatric_chart(), "bmi"), note(text)])
        assert (result.status("bmi"), offered(result, "bmi")) == ("unknown", [(stance, text)])


KNEE = ("--policy", "knee-l36575")


@pytest.mark.parametrize(
    ("title", "finding", "stance"),
    [
        ("XR knee right", "Severe joint space narrowing.", "supports"),
        ("XR knee left", "Severe joint space narrowing.", "unclear"),
        ("XR hip right", "Severe joint space narrowing.", "unclear"),
        ("Left hip follow-up", "The right knee shows severe joint space narrowing.", "supports"),
    ],
)
def test_a_reports_title_gives_the_side_and_the_joint(chartproof, title, finding, stance):
    result = chartproof.justify(
        [*knee_chart(), report(code={"text": title}, conclusion=finding)], *KNEE
    )
    assert offered(result, "imaging") == [(stance, finding)]


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({}, "not_met"),
        ({"code": {"text": "UTI"}}, "unknown"),
        (
            {
                "code": coded(
                    "http://snomed.info/sct", "1", "Escherichia coli urinary tract infection"
                )
            },
            "unknown",
        ),
        ({"code": {"text": "Urinary incontinence"}}, "met"),
        ({"clinicalStatus": clinical("resolved"), "abatementDateTime": "2026-11-20"}, "unknown"),
        ({"clinicalStatus": clinical("resolved"), "abatementDateTime": "2026-11-05"}, "met"),
    ],
)
def test_an_exclusion_is_not_declared_absent_where_the_chart_names_it(chartproof, changes, status):
    infection = condition("N39.0", "infection", onsetDateTime="2026-11-01", **changes)
    assert (
        chartproof.justify([*knee_chart(), infection], *KNEE).status(
            "no_urinary_or_dental_infection"
        )
        == status
    )


@pytest.mark.parametrize(("on", "decision"), [("2026-11-08", "review"), ("2026-10-01", "not_met")])
def test_a_later_note_can_send_a_failed_case_to_review(chartproof, on, decision):
    chart = changed(bariatric_chart(), "bmi", valueQuantity=quantity(33, "kg/m2"))
    assert chartproof.justify([*chart, note("BMI 41.", on)])["decision"] == decision


def test_a_report_that_is_only_its_own_narrative_is_read(chartproof):
    written = report(text={"status": "additional", "div": f"<div><p>{FAILED}</p></div>"})
    assert offered(chartproof.justify([*bariatric_chart(), written]), "prior_treatment") == [
        ("supports", FAILED)
    ]
