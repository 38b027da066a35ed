"""Each quirk does what its name says, on either store, and opens nothing that was closed."""

import re
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from threading import Barrier
from uuid import uuid4

import pytest

from smart_app.sandbox.loading import load
from smart_app.sandbox.quirks import QUIRKS, SETS, manners, quirks_named
from smart_app.sandbox.resources import FHIR_JSON
from smart_app.sandbox.search import PARAMETERS
from smart_app.sandbox.stores import EmbeddedStore, HapiStore
from smart_app.sandbox.warming import warm
from tests.sandbox.clinic import APP, BASE, FHIR, bearer, open_sandbox, patient
from tests.sandbox.tokens import (
    access_token,
    authorization_request,
    redirected_with,
    token_request,
)

RUN = uuid4().hex[:8]  # HAPI is shared with other tests
ADA, BEN = f"ada-{RUN}", f"ben-{RUN}"
SCOPE = " ".join(f"patient/{kind}.read" for kind in [*PARAMETERS, "Patient", "Binary"])
DRUG = {"coding": [{"system": "http://www.nlm.nih.gov/research/umls/rxnorm", "code": "41493"}]}
KNEE = {"coding": [{"system": "http://www.ama-assn.org/go/cpt", "code": "27447"}], "text": "Knee"}
NOTE = {"contentType": "text/plain", "data": b64encode(b"Walks one block.").decode()}
ORDERED = {"status": "active", "intent": "order"}


def chart(id_):
    def entry(kind, name, **fields):
        subject = {"reference": f"Patient/{id_}"}
        return {"resourceType": kind, "id": f"{name}-{id_}", "subject": subject, **fields}

    def observation(number):
        code = {"coding": [{"system": "http://loinc.org", "code": "29463-7"}]}
        category = [{"coding": [{"code": "vital-signs" if number else "survey"}]}]
        fields = {"status": "final", "effectiveDateTime": "2020-01-01"}
        return entry("Observation", f"o{number}", code=code, category=category, **fields)

    reason = [{"reference": f"Condition/knee-{id_}"}]
    resources = [
        {"resourceType": "Patient", "id": id_},
        *map(observation, range(23)),
        entry("Condition", "knee"),
        entry("ServiceRequest", "order", code=KNEE, reasonReference=reason, **ORDERED),
        entry("MedicationRequest", "drug", medicationCodeableConcept=DRUG, **ORDERED),
        entry("DocumentReference", "note", status="current", content=[{"attachment": NOTE}]),
    ]
    return replace(patient(id_), resources=resources)


PATIENTS = [chart(ADA), chart(BEN)]


@pytest.fixture(scope="module", params=["embedded", "hapi"])
def store(request):
    if request.param == "embedded":
        yield EmbeddedStore(r for each in PATIENTS for r in each.resources)
        return
    hapi = request.getfixturevalue("hapi")
    load(hapi, PATIENTS, lambda count: None)
    warm(hapi, PATIENTS)
    with closing(HapiStore(hapi)) as store:
        yield store


@pytest.fixture
def quirky(store):
    """A client with a token for one patient, on a sandbox with these quirks."""

    def start(*names, of=ADA):
        client = stack.enter_context(open_sandbox(store, PATIENTS, quirks=quirks_named(names)))
        client.headers.update(bearer(access_token(client, BASE, APP, of, SCOPE)))
        return client

    with ExitStack() as stack:
        yield start


def search(client, kind, of=ADA, **filters):
    return client.get(f"/fhir/{kind}", params={"patient": of, **filters})


def pages(client, kind, **filters):
    found = [search(client, kind, **filters).raise_for_status().json()]
    while links := [link["url"] for link in found[-1]["link"] if link["relation"] == "next"]:
        found.append(client.get(links[0]).raise_for_status().json())
    return found


def found(client, kind, mode="match", **filters):
    entries = [entry for page in pages(client, kind, **filters) for entry in page.get("entry", [])]
    return [entry["resource"] for entry in entries if entry["search"]["mode"] == mode]


def read(client, reference):
    return client.get(f"/fhir/{reference}", headers={"Accept": FHIR_JSON})


def token_reply(client, scope):
    asked = authorization_request(client, BASE, APP, ADA, f"launch {scope}")
    code = redirected_with(client.get("/auth/authorize", params=asked))["code"]
    return client.post("/auth/token", data=token_request(APP, code)).json()


@pytest.mark.parametrize(
    ("quirk", "kind", "asked", "status", "issue", "mended"),
    [
        ("required-category", "Observation", {}, 400, "required", {"category": "survey"}),
        ("required-intent", "MedicationRequest", {}, 403, "required", {"intent": "order"}),
        ("few-parameters", "Procedure", {"code": "x"}, 400, "invalid", {}),
        ("few-parameters", "Encounter", {"_count": "101"}, 400, "invalid", {"_count": "100"}),
        ("refused-orders", "ServiceRequest", {}, 403, "forbidden", None),
        ("narrow-grant", "DeviceRequest", {}, 403, "forbidden", None),
        ("refused-coverage", "Coverage", {}, 403, "forbidden", None),
        ("no-statements", "MedicationStatement", {}, 404, "not-found", None),
        ("no-device-requests", "DeviceRequest", {}, 404, "not-found", None),
    ],
)
def test_a_search_is_refused(quirky, quirk, kind, asked, status, issue, mended):
    client = quirky(quirk)
    reply = search(client, kind, **asked)
    assert (reply.status_code, reply.json()["issue"][0]["code"]) == (status, issue)
    allowed = search(client, "Condition") if mended is None else search(client, kind, **mended)
    assert allowed.status_code == 200


def test_small_pages_mislead_about_the_total_and_lose_nothing(quirky):
    client = quirky("small-pages", "required-category")
    totals = [page["total"] for page in pages(client, "Observation", code="29463-7", _count=15)]
    assert totals == [10, 5, 8]
    assert len({each["id"] for each in found(client, "Observation", code="29463-7")}) == 23


def test_ignored_parameters_filter_nothing(quirky):
    client = quirky("ignored-parameters")
    assert len(found(client, "Observation", date="ge2025-01-01")) == 23
    assert len(found(client, "MedicationRequest", code="another")) == 1
    assert found(client, "Observation", code="another") == []


def test_outcomes_stand_among_the_results(quirky):
    client = quirky("outcome-entries")
    assert len(found(client, "Condition")) == len(found(client, "Condition", "outcome")) == 1
    assert "4101" in str(found(client, "Procedure", "outcome"))

    client = quirky("withheld-results")
    assert len(found(client, "Observation")) == 22
    assert found(client, "Observation", "outcome")[0]["issue"][0]["code"] == "suppressed"


def test_long_ids_are_the_only_ones_and_their_references_resolve(quirky):
    client = quirky("long-ids", "no-versions")
    [order] = found(client, "ServiceRequest")
    assert len(order["id"]) == 130
    assert read(client, f"ServiceRequest/{order['id']}").json() == order
    assert read(client, order["reasonReference"][0]["reference"]).status_code == 200
    assert read(client, f"ServiceRequest/order-{ADA}").status_code == 404
    assert not {"versionId", "lastUpdated"} & order.get("meta", {}).keys()


def test_systems_are_oids_in_records_and_in_searches(quirky):
    oid = "urn:oid:2.16.840.1.113883.6.1"
    first = found(quirky("oid-systems"), "Observation", code=f"{oid}|29463-7")[0]
    assert first["code"]["coding"][0]["system"] == oid


def test_a_drug_is_a_medication_apart_or_inside(quirky):
    [prescription] = found(quirky("separate-drugs", "long-ids"), "MedicationRequest")
    assert "medicationCodeableConcept" not in prescription
    restarted = quirky("separate-drugs", "long-ids")
    assert read(restarted, prescription["medicationReference"]["reference"]).json()["code"] == DRUG

    [prescription] = found(quirky("contained-drugs"), "MedicationRequest")
    [drug] = prescription["contained"]
    assert prescription["medicationReference"] == {"reference": f"#{drug['id']}"}
    assert drug["code"] == DRUG


def test_a_note_is_a_binary_however_it_is_linked_and_served(quirky):
    def link(client):
        attachment = found(client, "DocumentReference")[0]["content"][0]["attachment"]
        assert "data" not in attachment
        return attachment["url"]

    client = quirky("binary-notes", "raw-binaries")
    assert read(client, link(client)).text == "Walks one block."

    client = quirky("binary-notes", "absolute-links", "long-ids")
    assert link(client).startswith(f"{FHIR}/Binary/")
    wrapped = client.get(link(client), headers={"Accept": FHIR_JSON}).json()
    assert b64decode(wrapped["data"]) == b"Walks one block."


def test_an_order_has_a_local_code_among_thirty_others(quirky):
    client = quirky("local-order-codes", "lab-orders")
    *labs, order = found(client, "ServiceRequest")
    assert len(labs) == 30
    assert order["code"]["text"] == "Knee"
    assert "27447" not in str(order["code"])
    assert read(client, f"ServiceRequest/{labs[0]['id']}").json() == labs[0]


def test_what_a_quirk_makes_up_stays_in_its_own_chart(quirky):
    names = ("binary-notes", "lab-orders", "long-ids")
    ada, ben = quirky(*names), quirky(*names, of=BEN)
    binary = found(ben, "DocumentReference", of=BEN)[0]["content"][0]["attachment"]["url"]
    lab = f"ServiceRequest/{found(ben, 'ServiceRequest', of=BEN)[0]['id']}"
    for reference in (binary, lab):
        assert (read(ben, reference).status_code, read(ada, reference).status_code) == (200, 403)
    assert search(ada, "ServiceRequest", of=BEN).status_code == 403


def test_grants_are_narrow_short_and_in_one_dialect(quirky):
    client = quirky("narrow-grant", "short-tokens", "v1-scopes")
    del client.headers["Authorization"]
    token = token_reply(client, "patient/ServiceRequest.read patient/Condition.read")
    assert (token["scope"], token["expires_in"]) == ("launch patient/Condition.read", 60)

    asked = authorization_request(client, BASE, APP, ADA, "launch patient/Condition.rs")
    assert "only SMART 1 scopes" in client.get("/auth/authorize", params=asked).text
    assert "permission-v2" not in client.get("/fhir/.well-known/smart-configuration").text


def test_a_fifth_request_at_once_is_told_to_wait(quirky, monkeypatch):
    client, inside = quirky("rate-limit"), Barrier(manners.AT_ONCE + 1, timeout=30)
    with monkeypatch.context() as patch, ThreadPoolExecutor(manners.AT_ONCE) as pool:
        patch.setattr(manners, "sleep", lambda seconds: (inside.wait(), inside.wait()))
        admitted = [pool.submit(search, client, "Condition") for _ in range(manners.AT_ONCE)]
        inside.wait()
        refused = search(client, "Condition")
        inside.wait()
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    assert {each.result().status_code for each in admitted} == {200}
    assert search(client, "Condition").status_code == 200


def test_the_chart_moves_to_another_site_and_the_pages_say_what_is_on(quirky):
    client = quirky("cross-site-frame")
    chart = client.get(f"/chart/{ADA}?user=colleague", follow_redirects=True)
    assert chart.url == f"http://localhost:8001/chart/{ADA}?user=colleague"
    assert "1 quirk on" in chart.text
    assert "cross-site-frame" in client.get("/").text
    assert "quirk" not in quirky().get("/").text


def test_the_docs_name_every_quirk_and_its_sets():
    docs = (Path(__file__).parents[2] / "docs" / "demo.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| `([\w-]+)` \|.*\|([EOA ]*)\|$", docs, re.MULTILINE))
    assert {name: marks.split() for name, marks in rows.items()} == {
        quirk: [name[0].upper() for name in SETS if quirk in SETS[name]] for quirk in QUIRKS
    }
