"""Each fault at each request in turn. Losing part of a chart must never help the case."""

import httpx
import pytest

from tests.charts import (
    DAY,
    RIGHT_KNEE,
    RXNORM,
    attachment,
    bariatric_chart,
    bmi,
    bundle,
    changed,
    coded,
    condition,
    knee_chart,
    link,
    monitor_chart,
    note,
    prescription,
    resource,
    verification,
)
from tests.reading.conftest import BASE, PATIENT

INSULIN = coded(RXNORM, "311041")
STOPPED = {"status": "stopped", "dateAsserted": "2026-10-01", "medicationCodeableConcept": INSULIN}
BY_REFERENCE = {"medicationCodeableConcept": None, "medicationReference": link("Medication/m")}
PAYER = {"resourceType": "Organization", "id": "payer", "name": "Acme Health"}

# In most of these, what stands against the case lies behind one more request.
CHARTS = {
    "ready": (monitor_chart(), ()),
    "a newer value on a later page": ([*bariatric_chart(), bmi(30, "2026-11-09", "newer")], ()),
    "a refutation on a later page": (
        [*monitor_chart(), condition("E11.9", "no", verificationStatus=verification("refuted"))],
        (),
    ),
    "a stop in another type": (
        [*monitor_chart(), resource("MedicationStatement", "s", STOPPED, {})],
        (),
    ),
    "a stop that names its drug by reference": (
        [
            *monitor_chart(),
            prescription("stop", doNotPerform=True, authoredOn="2026-10-01", **BY_REFERENCE),
            {"resourceType": "Medication", "id": "m", "code": INSULIN},
        ],
        (),
    ),
    "an order that dates the window": (
        changed(monitor_chart(), "order", authoredOn="2026-05-01"),
        ("--policy", "glucose-monitor-l33822", "--date", DAY),
    ),
    "an order that dates the window, with its code typed": (
        changed(monitor_chart(), "order", authoredOn="2026-05-01"),
        ("--code", "E2103", "--date", DAY),
    ),
    "a payer whose own name differs": (
        [
            *changed(
                monitor_chart(),
                "coverage",
                payor=[link("Organization/payer") | {"display": "Medicare"}],
            ),
            PAYER,
        ],
        (),
    ),
    "a side that only the diagnosis contradicts": (
        [
            *changed(
                knee_chart(),
                "therapy",
                bodySite=[RIGHT_KNEE],
                reasonReference=[link("Condition/left")],
            ),
            condition("M17.12", "left"),
        ],
        ("--policy", "example-commercial-knee"),
    ),
    "an exclusion in a note": (
        [
            *knee_chart(),
            note([{"url": "Binary/b"}], "2026-11-01"),
            {"resourceType": "Binary", "id": "b"}
            | attachment("She has a urinary tract infection."),
        ],
        ("--policy", "knee-l36575"),
    ),
}


class Cut(httpx.SyncByteStream):
    def __iter__(self):
        yield b'{"resourceType": "Bundle", "entry": ['
        raise httpx.RemoteProtocolError("cut")


def time_out(request):
    raise httpx.ReadTimeout("slow")


def leading_to(url):
    return lambda request: httpx.Response(
        200, json=bundle([]) | {"link": [{"relation": "next", "url": url or str(request.url)}]}
    )


FAULTS = {
    "timeout": time_out,
    **{
        str(status): lambda request, status=status: httpx.Response(status)
        for status in (401, 403, 429, 500)
    },
    "cut stream": lambda request: httpx.Response(200, stream=Cut()),
    "cut body": lambda request: httpx.Response(200, text='{"resourceType": "Bundle", "entry": ['),
    "looping next": leading_to(None),
    "foreign next": leading_to("https://other.invalid/fhir/Observation"),
    "foreign redirect": lambda request: httpx.Response(
        307, headers={"Location": "https://other.invalid/"}
    ),
}


def met(result):
    return {criterion["id"] for criterion in result["criteria"] if criterion["status"] == "met"}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", CHARTS)
@pytest.mark.drill
def test_no_fault_makes_a_criterion_met(chartproof, server, name, fault):
    server.chart, options = CHARTS[name]
    healthy = chartproof.justify(BASE, *PATIENT, *options)
    urls = {request.url for request in server.requests}
    assert len(urls) >= 8
    for url in urls:
        server.fault = lambda request, url=url: request.url == url and FAULTS[fault](request)
        ran = chartproof("justify", BASE, *PATIENT, *options, "--json")
        if ran.status:
            assert ran.error in ("could_not_read", "not_authorized", "no_order"), url
            continue
        assert met(ran.json) <= met(healthy), url
        assert ran.json["decision"] != "ready" or healthy["decision"] == "ready", url
        assert (
            any(read["outcome"] != "complete" for read in ran.json["reads"]) or ran.json["unread"]
        ), url
    assert {request.url.host for request in server.requests} == {"ehr.invalid"}
