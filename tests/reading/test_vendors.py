"""The ways in which real EHRs are reported to differ, one at a time."""

import json
import threading
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest

from smart_app.adapters.ehr.client import FhirClient
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.ehr.scopes import Granted
from smart_app.adapters.policy_files import shipped_library
from smart_app.core.chart.quantities import Amount, normal_unit
from smart_app.core.request import Request
from smart_app.desk.justify import justify
from tests.charts import (
    CPT,
    HCPCS,
    LOINC,
    TERMS,
    attachment,
    bariatric_chart,
    bmi,
    bundle,
    changed,
    coded,
    link,
    monitor_chart,
    note,
    observation,
    order,
    patient,
    quantity,
    without,
)
from tests.reading.conftest import BASE, PATIENT

FAILED = "She failed a supervised diet program."


def issue(code="processing", vendor=None, severity="error"):
    details = {"details": coded("urn:vendor", vendor)} if vendor else {}
    return {
        "resourceType": "OperationOutcome",
        "issue": [{"severity": severity, "code": code} | details],
    }


def on(kind, *replies):
    """These replies in turn, and then the ordinary ones."""
    waiting = list(replies)
    return lambda request: kind in request.url.path and waiting and waiting.pop(0)


def ending(result, kind):
    return next(
        (r["outcome"], r.get("detail", "")) for r in result["reads"] if r["search"].startswith(kind)
    )


def test_a_search_is_split_by_category_and_each_part_may_fail_alone(chartproof, server):
    server.register(searches={"Condition": {"each": {"category": ["problem-list-item", "dental"]}}})
    assert chartproof.justify(BASE, *PATIENT).status("comorbidity") == "met"
    assert {asked["category"] for asked in server.asked("Condition")} == {
        "problem-list-item",
        "dental",
    }
    server.fault = lambda request: (
        request.url.params.get("category") == "dental" and httpx.Response(400)
    )
    result = chartproof.justify(BASE, *PATIENT)
    assert (ending(result, "Condition")[0], result.reasons("comorbidity")) == (
        "partial",
        ["could_not_read"],
    )


def test_parameters_are_added_replaced_and_left_out_by_setting(chartproof, server):
    server.chart = monitor_chart()
    server.register(
        page_size=50,
        unsupported=["MedicationStatement"],
        searches={
            "Observation": {"needs_one_of": ["code"], "each": {"category": ["laboratory"]}},
            "MedicationRequest": {"send": {"intent": "order,plan", "_sort": "_lastUpdated"}},
            "Encounter": {"without": ["date"]},
        },
    )
    assert chartproof.justify(BASE, *PATIENT)["decision"] == "ready"
    assert "category" not in server.asked("Observation")[0]
    assert server.asked("MedicationRequest")[0]["intent"] == "order,plan"
    assert dict(server.asked("Encounter")[0]) == {"patient": "p1", "_count": "50"}
    assert not server.asked("MedicationStatement")


@pytest.mark.parametrize(
    ("reply", "outcome", "said"),
    [
        (httpx.Response(403, json=issue("required")), "refused", "other search parameters"),
        (httpx.Response(403, json=issue("forbidden")), "refused", "does not allow"),
        (httpx.Response(403, json=issue(vendor="4130")), "refused", "give your reason"),
        (httpx.Response(400, json=issue(vendor="4131")), "refused", "may not open it"),
        (httpx.Response(400, json=issue(vendor="4135")), "refused", "daily limit"),
        (httpx.Response(200, json=bundle([issue()])), "failed", "reported an error"),
        (
            httpx.Response(200, json=bundle([bmi(), issue(vendor="59204", severity="warning")])),
            "partial",
            "withheld",
        ),
        (
            httpx.Response(200, json=bundle([bmi(), issue(vendor="4119", severity="warning")])),
            "partial",
            "incomplete",
        ),
        (
            httpx.Response(200, json=bundle([issue(vendor="4101", severity="warning")])),
            "complete",
            "",
        ),
        (
            httpx.Response(
                200, json=bundle([bmi(), bmi(), issue("informational", severity="information")])
            ),
            "complete",
            "",
        ),
    ],
)
def test_an_outcome_is_read_by_its_code(chartproof, server, reply, outcome, said):
    server.fault = on("Observation", reply)
    found = ending(chartproof.justify(BASE, *PATIENT), "Observation")
    assert (found[0], said in found[1]) == (outcome, True)


@pytest.mark.parametrize("status", [403, 404])
def test_a_restricted_chart_is_not_a_missing_one(chartproof, server, status):
    server.fault = on("Patient", httpx.Response(status, json=issue(vendor="4134")))
    ran = chartproof("justify", BASE, *PATIENT, "--json")
    assert (ran.error, "restricted" in ran.out) == ("could_not_read", True)


def test_a_server_that_refuses_to_include_drugs_is_asked_again_without(chartproof, server):
    server.chart = monitor_chart()
    server.fault = lambda request: "_include" in request.url.params and httpx.Response(400)
    assert chartproof.justify(BASE, *PATIENT)["decision"] == "ready"


def test_a_server_that_insists_on_intent_is_sent_one(chartproof, server):
    server.chart = monitor_chart()
    server.fault = lambda request: (
        request.url.path.endswith("MedicationRequest")
        and "intent" not in request.url.params
        and httpx.Response(403, json=issue("required"))
    )
    assert chartproof.justify(BASE, *PATIENT)["decision"] == "ready"


@pytest.mark.parametrize(
    "page",
    [
        {"entry": [{"resource": bmi()}, {"fullUrl": f"{BASE}/Observation/newer"}]},
        {"link": [{"relation": "next"}]},
        {"meta": {"security": [{"code": "REDACTED"}]}},
        *(bundle([bmi(), issue(code, severity="warning")]) for code in ("timeout", "throttled")),
        *(
            bundle([bmi(), bmi(30, "2026-11-09", "newer") | {"subject": subject}])
            for subject in (None, {"display": "Jo"}, link("http://inner/fhir/Patient/p1"))
        ),
    ],
)
def test_a_page_that_may_lack_a_newer_value_proves_no_latest(chartproof, server, page):
    server.fault = on("Observation", httpx.Response(200, json=bundle([bmi()]) | page))
    result = chartproof.justify(BASE, *PATIENT)
    assert (ending(result, "Observation")[0], result.status("bmi")) == ("partial", "unknown")


def test_a_file_that_is_marked_as_redacted_proves_no_latest(chartproof):
    redacted = bundle(bariatric_chart()) | {"meta": {"security": [{"code": "REDACTED"}]}}
    file = chartproof.file(json.dumps(redacted), "chart.json")
    result = chartproof.justify(file, "--policy", "bariatric-ncd-100.1")
    assert result.reasons("bmi") == ["could_not_read"]


def test_a_record_of_a_chart_that_was_merged_into_this_one(chartproof, server):
    merged = [{"type": "replaces", "other": link("Patient/old")}]
    server.chart = changed(server.chart, "p1", link=merged)
    server.chart.append(bmi(30, "2026-11-09", "newer") | {"subject": link("Patient/old")})
    assert chartproof.justify(BASE, *PATIENT).reasons("bmi") == ["could_not_read"]


def test_an_alias_of_the_base_holds_for_references_too(chartproof, server):
    server.register(base_aliases=["http://inner/fhir"])
    server.chart = changed(server.chart, "bmi", subject=link("http://inner/fhir/Patient/p1"))
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == "met"


def test_where_kinds_are_withheld_what_exists_is_still_proved_but_no_latest(chartproof, server):
    def withholding(request):
        kind = request.url.path.rpartition("/")[2]
        found = [r for r in server.chart if r["resourceType"] == kind]
        warning = issue("suppressed", "59204", "warning")
        is_limited = kind in ("Condition", "Observation")
        return is_limited and httpx.Response(200, json=bundle([*found, warning]))

    server.fault = withholding
    result = chartproof.justify(BASE, *PATIENT)
    assert (result.status("comorbidity"), result.reasons("bmi")) == ("met", ["could_not_read"])


@pytest.mark.parametrize(
    ("reply", "decision"),
    [(httpx.Response(404), "ready"), (httpx.Response(404, html="<p>No route</p>"), "review")],
)
def test_a_gateways_404_does_not_show_that_a_type_is_absent(chartproof, server, reply, decision):
    server.chart = monitor_chart()
    server.fault = on("MedicationStatement", reply)
    assert chartproof.justify(BASE, *PATIENT)["decision"] == decision


def test_a_merged_patient_is_never_swapped_for_another(chartproof, server):
    server.chart.append(patient("p2"))
    server.fault = on("Patient/p1", httpx.Response(301, headers={"Location": f"{BASE}/Patient/p2"}))
    ran = chartproof("justify", BASE, *PATIENT, "--json")
    assert (ran.error, "merge" in ran.out) == ("could_not_read", True)


@pytest.mark.parametrize(
    ("next_link", "aliases", "status"),
    [
        ("?type=Observation&page=1", [], "not_met"),
        ("https://ehr.invalid:443/fhir?type=Observation&page=1", [], "not_met"),
        (
            "http://inner.invalid:8080/r4?type=Observation&page=1",
            ["http://inner.invalid:8080/r4"],
            "not_met",
        ),
        ("http://inner.invalid:8080/r4?type=Observation&page=1", [], "unknown"),
    ],
)
def test_a_next_link_from_behind_a_proxy(chartproof, server, next_link, aliases, status):
    server.chart.append(bmi(30, "2026-11-09", "newer"))
    server.register(base_aliases=aliases)
    first = bundle([bmi()]) | {"link": [{"relation": "next", "url": next_link}]}
    server.fault = on("Observation", httpx.Response(200, json=first))
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == status
    assert {request.url.host for request in server.requests} == {"ehr.invalid"}


@pytest.mark.parametrize(("expiries", "status"), [(1, "not_met"), (2, "unknown")])
def test_paging_that_expires_is_started_once_more(chartproof, server, expiries, status):
    server.chart.append(bmi(30, "2026-11-09", "newer"))
    left = [httpx.Response(410, json=issue(vendor="4113"))] * expiries
    server.fault = lambda request: "page" in request.url.params and left and left.pop()
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == status


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": "7"},
        lambda: {"Retry-After": format_datetime(datetime.now(UTC) + timedelta(seconds=8), True)},
        lambda: {"RateLimit": '"requests";r=0;t=7'},
    ],
)
def test_a_pause_is_taken_in_each_form_that_it_is_asked_in(chartproof, server, headers):
    server.fault = on("Observation", httpx.Response(429, headers=headers()))
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == "met"
    assert 2 < max(server.pauses) <= 8


def test_a_pause_of_hours_is_not_taken(chartproof, server):
    server.fault = on("Observation", httpx.Response(429, headers={"Retry-After": "7200"}))
    assert ending(chartproof.justify(BASE, *PATIENT), "Observation")[0] == "failed"
    assert not any(server.pauses)


@pytest.mark.parametrize(("failures", "status"), [(2, "met"), (9, "unknown")])
def test_retries_are_bounded_and_cost_only_their_own_search(chartproof, server, failures, status):
    server.fault = on("Observation", *[httpx.Response(500)] * failures)
    result = chartproof.justify(BASE, *PATIENT)
    assert (result.status("bmi"), result.status("comorbidity")) == (status, "met")
    assert len(server.asked("Observation")) == 3


def test_requests_at_once_are_capped(chartproof, server):
    server.register(at_once=1)
    busy, overlaps = threading.Lock(), []

    def alone(request):
        overlaps.append(busy.locked())
        with busy:
            time.sleep(0.002)

    server.fault = alone
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == "met"
    assert not any(overlaps)


def test_past_the_deadline_nothing_more_is_asked(chartproof, server):
    server.register(deadline_seconds=1e-9)
    assert chartproof.refusal(BASE, *PATIENT) == "could_not_read"
    assert not server.requests


@pytest.mark.parametrize(
    ("scope", "outcome", "asks"),
    [
        ("patient/Observation.read", "complete", True),
        ("patient/Observation.r user/Observation.s", "complete", True),
        ("patient/*.rs", "complete", True),
        (
            f"patient/Observation.rs?category={TERMS}/observation-category|laboratory",
            "partial",
            True,
        ),
        ("patient/Observation.r", "refused", False),
        ("patient/Observation.write", "refused", False),
    ],
)
def test_searches_are_planned_from_what_was_granted(server, scope, outcome, asks):
    source = LiveChart(FhirClient(BASE, lambda refused: "t"), Granted(f"patient/Patient.r {scope}"))
    request = Request(patient="p1", policy="bariatric-ncd-100.1")
    reads = justify(source, request, shipped_library()).result.reads
    assert [read.outcome for read in reads if read.search.startswith("Observation")] == [outcome]
    assert bool(server.asked("Observation")) == asks


def test_where_orders_are_refused_a_typed_code_stands_in(chartproof, server):
    server.chart = monitor_chart()
    server.fault = lambda request: (
        request.url.path.endswith(("ServiceRequest", "DeviceRequest")) and httpx.Response(403)
    )
    options = (*PATIENT, "--date", "2026-11-10")
    assert chartproof.refusal(BASE, *options) == "no_order"
    typed = chartproof.justify(BASE, *options, "--code", "E2103")
    assert (typed.status("visit"), typed.reasons("order")) == ("unknown", ["order_date_missing"])
    typed = chartproof.justify(BASE, *options, "--code", "E2103", "--ordered", "2026-11-10")
    assert (
        "The order's date is not from the chart: 10 November 2026, as entered." in typed["notices"]
    )
    assert (typed["decision"], typed.reasons("prescription")) == ("ready", ["could_not_read"])
    early = chartproof.justify(BASE, *options, "--code", "E2103", "--ordered", "2026-05-01")
    assert early.status("visit") != "met"
    late = ("--code", "E2103", "--ordered", "2026-11-11")
    assert chartproof.refusal(BASE, *options, *late) == "bad_date"
    guessed = chartproof.justify(BASE, *options, "--policy", "glucose-monitor-l33822")
    assert (guessed.reasons("order"), guessed.status("visit")) == (["could_not_read"], "unknown")


def test_an_assumed_order_date_holds_only_while_the_orders_can_be_read(chartproof, server):
    server.chart = without(monitor_chart(), "order")
    result = chartproof.justify(BASE, *PATIENT, "--code", "E2103", "--date", "2026-11-10")
    assert result["decision"] == "ready"
    assert any(notice.endswith("2026, assumed.") for notice in result["notices"])
    saved = chartproof.file(json.dumps(result), "result.json")
    assert chartproof("verify", saved, "--against", BASE).status == 0
    server.fault = on("DeviceRequest", httpx.Response(403))
    assert chartproof("verify", saved, "--against", BASE).status == 1


def test_an_entered_order_date_never_replaces_the_charts_or_lies_ahead(chartproof):
    result = chartproof.justify(monitor_chart(), "--code", "E2103", "--ordered", "2020-01-01")
    assert result["decision"] == "ready"
    assert any("is not used" in notice for notice in result["notices"])
    ahead = ("--code", "E2103", "--ordered", "2090-01-01", "--date", "2090-01-02")
    assert chartproof.refusal(without(monitor_chart(), "order"), *ahead) == "bad_date"


@pytest.mark.parametrize("url", ["Binary/b", f"{BASE}/Binary/b"])
@pytest.mark.parametrize(
    "reply",
    [
        httpx.Response(200, json={"resourceType": "Binary", "id": "b"} | attachment(FAILED)),
        httpx.Response(
            200,
            content=FAILED.encode("utf-16"),
            headers={"Content-Type": "text/plain; charset=utf-16"},
        ),
        httpx.Response(
            200,
            content=f"<html><p>{FAILED}".encode(),
            headers={"Content-Type": "application/octet-stream"},
        ),
    ],
)
def test_a_note_is_a_link_to_wrapped_or_raw_content(chartproof, server, url, reply):
    server.chart.append(note([{"url": url}]))
    server.fault = on("Binary", reply)
    assert chartproof.justify(BASE, *PATIENT).reasons("prior_treatment") == ["unconfirmed"]


@pytest.mark.parametrize(
    ("declared", "page"),
    [("application/pdf", "<p>Please log in.</p>"), ("text/html", 'Log in <input type="password">')],
)
def test_a_login_page_is_not_taken_for_the_note(chartproof, server, declared, page):
    server.chart.append(note([{"url": "Binary/b", "contentType": declared}]))
    server.fault = on("Binary", httpx.Response(200, html=page))
    assert chartproof.justify(BASE, *PATIENT).reasons("documents") == ["could_not_read"]


def test_a_note_at_another_address_is_listed_and_not_fetched(chartproof, server):
    server.chart.append(note([{"url": "https://files.invalid/b"}]))
    assert "another address" in chartproof.justify(BASE, *PATIENT)["unread"][0]["problem"]
    assert {request.url.host for request in server.requests} == {"ehr.invalid"}


def test_a_tenants_address_for_a_code_system_is_a_setting(chartproof, server):
    server.chart = changed(server.chart, "bmi", code=coded("https://ehr.invalid/loinc", "39156-5"))
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == "unknown"
    server.register(code_systems={"https://ehr.invalid/loinc": LOINC})
    assert chartproof.justify(BASE, *PATIENT).status("bmi") == "met"


def test_an_order_with_a_local_code_waits_for_its_billing_code(chartproof):
    chart = changed(
        monitor_chart(), "order", code=coded("https://ehr.invalid/codes", "43644", "CGM")
    )
    assert chartproof.justify(chart).reasons("order") == ["no_billing_code"]
    assert chartproof.justify(chart, "--billed-as", "27447-LT")["order"]["side"] == "left"
    result = chartproof.justify(chart, "--billed-as", "e2103")
    assert (result["decision"], result["order"]["ordered"]) == ("ready", "2026-11-04")
    assert not chartproof.failures(result, chart)
    assert chartproof.failures(result, changed(chart, "order", code=coded(CPT, "27447"))) >= {
        ("order", "changed")
    }


def test_an_order_may_point_at_its_device(chartproof, server):
    request = order("E2103", code=None, codeReference=link("Device/d")) | {
        "resourceType": "DeviceRequest"
    }
    device = {"resourceType": "Device", "id": "d", "type": coded(HCPCS, "E2103")}
    server.chart = [*without(monitor_chart(), "order"), request, device]
    result = chartproof.justify(BASE, *PATIENT)
    assert result["decision"] == "ready"
    assert not chartproof.failures(result, BASE)


ABSENT = {
    "extension": [
        {
            "url": "http://hl7.org/fhir/StructureDefinition/data-absent-reason",
            "valueCode": "unknown",
        }
    ]
}


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"code": {"text": "BMI"}}, "unknown"),
        ({"code": coded("https://ehr.invalid/codes", "7", "Body Mass Index")}, "unknown"),
        (
            {
                "valueQuantity": None,
                "dataAbsentReason": coded(f"{TERMS}/data-absent-reason", "masked"),
            },
            "unknown",
        ),
        (
            {
                "valueQuantity": None,
                "dataAbsentReason": coded(f"{TERMS}/data-absent-reason", "not-asked"),
            },
            "met",
        ),
        ({"code": {"coding": [ABSENT]}}, "met"),
    ],
)
def test_a_newer_result_with_no_code_or_no_value(chartproof, changes, status):
    assert (
        chartproof.justify([*bariatric_chart(), bmi(30, "2026-11-09", "newer", **changes)]).status(
            "bmi"
        )
        == status
    )


def test_a_weight_in_grams_and_a_unit_with_no_code(chartproof):
    weight = observation(
        "29463-7", 0, "", "2026-11-03", "w", valueQuantity={"value": 120000, "unit": "g\r\n"}
    )
    height = observation("8302-2", 170, "cm", "2026-11-03", "h")
    assert (
        "41.5 kg/m2"
        in chartproof.justify([*without(bariatric_chart(), "bmi"), weight, height]).said("bmi")[0]
    )


@pytest.mark.parametrize(
    ("spelled", "unit"), [("NG/dL", "ng/dL"), ("mL/min/1.73", "mL/min/{1.73_m2}")]
)
def test_a_vendors_spelling_of_a_unit_meets_a_policys(spelled, unit):
    assert normal_unit(spelled) == Amount.parse(f"5 {unit}").unit


def test_a_diagnosis_that_comes_three_times_is_stated_once(chartproof):
    chart = bariatric_chart()
    once = chartproof.justify(chart).said("comorbidity")
    copies = [r | {"id": f"{r['id']}-{n}"} for r in chart for n in (2, 3) if "clinicalStatus" in r]
    assert len(copies) >= 2
    assert chartproof.justify([*chart, *copies]).said("comorbidity") == once


def test_a_value_is_paired_with_its_own_components_code(chartproof):
    parts = [("8663-7", quantity(1.5, "{packs}/d")), ("88029-4", quantity(30, "a"))]
    components = [{"code": coded(LOINC, code), "valueQuantity": value} for code, value in parts]
    smoking = observation(
        "72166-2", 0, "", "2026-10-01", "smoking", valueQuantity=None, component=components
    )
    result = chartproof.justify([patient(), smoking], "--policy", "lung-screening-ncd-210.14")
    assert "45.0 pack-years" in result.said("pack_years")[0]


def test_a_drug_that_the_patient_reported_is_said_to_be_so(chartproof):
    result = chartproof.justify(changed(monitor_chart(), "insulin", reportedBoolean=True))
    assert result.said("insulin")[0].endswith("as reported, and not as the clinic's own order.")


def test_icd_10_cm_labelled_as_icd_10_is_read(chartproof):
    chart = changed(
        bariatric_chart(), "condition", code=coded("http://hl7.org/fhir/sid/icd-10", "E119")
    )
    assert chartproof.justify(chart).status("comorbidity") == "met"
