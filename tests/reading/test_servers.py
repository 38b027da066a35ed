"""Reading a chart from a server that pages, fails or points elsewhere."""

import httpx
import pytest

from tests.charts import bmi, bundle, changed, link, monitor_chart, without
from tests.reading.conftest import BASE, PATIENT


def on_observations(reply):
    return lambda request: reply() if "Observation" in str(request.url) else None


def test_only_what_the_policy_needs_is_fetched_and_each_citation_has_its_url(chartproof, server):
    result = chartproof.justify(f"{BASE}/")
    assert result["sentences"][0]["citations"][0]["url"] == f"{BASE}/Observation/bmi"
    assert {request.url.path.removeprefix("/fhir/") for request in server.requests} == {
        *("Patient", "Patient/p1", "ServiceRequest", "DeviceRequest"),
        *("Coverage", "Condition", "Observation", "DocumentReference", "DiagnosticReport"),
    }
    assert {request.headers["Authorization"] for request in server.requests} == {"Bearer secret"}
    assert {request.headers["Cache-Control"] for request in server.requests} == {"no-cache"}


def test_every_page_is_read_and_every_filter_repeated(chartproof, server):
    server.chart += [
        bmi(20, "2026-11-09", "theirs", subject=link("Patient/p2")),
        bmi(36, "2026-11-08", "b"),
    ]
    assert chartproof.justify(BASE, *PATIENT).cited("bmi") == {"Observation/b"}


def raising(error):
    def reply():
        raise error("broken")

    return reply


def page(**more):
    return lambda: httpx.Response(200, json=bundle([bmi()]) | more)


def next_at(url):
    return page(link=[{"relation": "next", "url": url}])


def outcome(severity, code):
    issue = {"resourceType": "OperationOutcome", "issue": [{"severity": severity, "code": code}]}
    return lambda: httpx.Response(200, json=bundle([bmi(), issue]))


@pytest.mark.parametrize(
    ("reply", "ending"),
    [
        (lambda: httpx.Response(403), "refused"),
        (lambda: httpx.Response(401), "failed"),
        (lambda: httpx.Response(500), "failed"),
        (lambda: httpx.Response(302, headers={"Location": "https://other.invalid/"}), "failed"),
        (lambda: httpx.Response(200, text='{"resourceType": "Bun'), "failed"),
        (lambda: httpx.Response(200, text="<html>Log in</html>"), "failed"),
        (raising(httpx.ReadTimeout), "failed"),
        (raising(httpx.ConnectError), "failed"),
        (next_at("https://other.invalid/fhir/Observation?page=2"), "partial"),
        (next_at("http://ehr.invalid/fhir/Observation?page=2"), "partial"),
        (next_at("https://ehr.invalid/fhir-of-another/Observation"), "partial"),
        (next_at("https://ehr.invalid/fhir/%2e%2e/another/Observation"), "partial"),
        (next_at(f"{BASE}/Observation?page=again"), "partial"),
        (outcome("error", "exception"), "partial"),
        (outcome("warning", "suppressed"), "partial"),
    ],
)
def test_a_failed_read_is_never_a_clean_chart(chartproof, server, reply, ending):
    server.fault = on_observations(reply)
    result = chartproof.justify(BASE, *PATIENT)
    assert (result.status("bmi"), result.reasons("bmi")) == ("unknown", ["could_not_read"])
    assert result.status("comorbidity") == "met"
    assert [read["outcome"] for read in result["reads"] if "Observation" in read["search"]] == [
        ending
    ]
    assert all(str(request.url).startswith((f"{BASE}/", f"{BASE}?")) for request in server.requests)
    assert not any("another" in str(request.url) for request in server.requests)


def test_a_type_that_the_ehr_never_offers_is_done_without(chartproof, server):
    server.chart = monitor_chart()
    for status, decision in [(404, "ready"), (500, "review")]:
        server.fault = lambda r, status=status: "Statement" in r.url.path and httpx.Response(status)
        assert chartproof.justify(BASE, *PATIENT)["decision"] == decision


def test_unread_coverage_is_not_taken_for_none(chartproof, server):
    server.fault = lambda request: "Coverage" in request.url.path and httpx.Response(403)
    assert chartproof.justify(BASE, *PATIENT).reasons("coverage") == ["could_not_read"]
    assert chartproof.justify(BASE, *PATIENT, "--payer", "medicare").status("bmi") == "met"


def test_a_reference_to_another_server_is_not_followed(chartproof, server):
    elsewhere = link("https://other.invalid/fhir/Medication/m")
    server.chart = changed(
        monitor_chart(), "insulin", medicationCodeableConcept=None, medicationReference=elsewhere
    )
    assert chartproof.justify(BASE, *PATIENT).reasons("insulin") == ["could_not_read"]
    assert {request.url.host for request in server.requests} == {"ehr.invalid"}


def test_verify_goes_only_where_it_is_told_and_tells_unread_from_gone(chartproof, server):
    result = chartproof.justify(BASE, *PATIENT)
    result["sentences"][0]["citations"][0]["url"] = "https://other.invalid/Observation/bmi"
    assert not chartproof.failures(result, BASE)
    assert {request.url.host for request in server.requests} == {"ehr.invalid"}
    server.chart = without(server.chart, "bmi")
    assert chartproof.failures(result, BASE) == {("bmi", "gone")}
    server.fault = on_observations(lambda: httpx.Response(500))
    assert chartproof.failures(result, BASE) == {("bmi", "could_not_read")}


def test_what_stops_the_whole_request(chartproof, server):
    assert chartproof.refusal("http://ehr.invalid/fhir", *PATIENT) == "insecure_source"
    assert not server.requests
    server.chart = without(server.chart, "p1")
    assert chartproof.refusal(BASE, *PATIENT) == "dangling_reference"
    assert chartproof.refusal(BASE, "--order", "ServiceRequest/order") == "dangling_reference"
    server.chart = []
    assert chartproof.refusal(BASE, *PATIENT) == "patient_not_found"
    server.fault = lambda request: httpx.Response(401)
    assert chartproof.refusal(BASE, *PATIENT) == "not_authorized"
