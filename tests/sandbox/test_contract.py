"""What the app may rely on from the gateway, whichever store stands behind it."""

import time
from base64 import b64decode, b64encode
from contextlib import closing
from decimal import Decimal
from threading import Thread
from uuid import uuid4

import httpx
import pytest
from fhirclient.models.capabilitystatement import CapabilityStatement
from fhirclient.models.observation import Observation
from fhirclient.server import FHIRServer
from werkzeug.serving import make_server

from smart_app.core.chart.fields import reference_to
from smart_app.sandbox import gateway, tickets
from smart_app.sandbox.ehr import create_sandbox
from smart_app.sandbox.resources import FHIR_JSON, encode
from smart_app.sandbox.search import PARAMETERS
from smart_app.sandbox.stores import EmbeddedStore, HapiStore, Page
from tests.sandbox.clinic import APP, BASE, FHIR, bearer, open_sandbox, patient
from tests.sandbox.tokens import access_token

RUN = uuid4().hex[:8]  # HAPI is shared with other tests, and may outlive this run
ADA, BEN, CY = (f"{name}-{RUN}" for name in ("ada", "ben", "cy"))
PATIENTS = [patient(patient_id) for patient_id in (ADA, BEN, CY, f"unrecorded-{RUN}")]
SCOPE = " ".join(f"patient/{resource_type}.rs" for resource_type in [*PARAMETERS, "Patient"])
SYSTEM = "https://codes.invalid"


def resource(resource_type, name, **fields):
    return {"resourceType": resource_type, "id": f"{name}-{RUN}", **fields}


def link(resource_type, name):
    return {"reference": f"{resource_type}/{name}-{RUN}"}


def concept(*codes):
    return {"coding": [{"system": SYSTEM, "code": code} for code in codes]}


def entry(resource_type, name, of="ada", **fields):
    field = "beneficiary" if resource_type == "Coverage" else "subject"
    return resource(resource_type, name, **{field: link("Patient", of)}, **fields)


def observation(name, *codes, status="final", **fields):
    return entry("Observation", name, status=status, code=concept(*codes), **fields)


def binary(name, context=None, content_type="application/pdf"):
    fields = {"contentType": content_type, "data": b64encode(BYTES).decode()}
    return resource("Binary", name, **fields, **({"securityContext": context} if context else {}))


BYTES = bytes(range(256))
ORDER = {"status": "active", "intent": "order"}
CODED = {"code": concept("x"), "category": [concept("k")]}
CHARTS = [
    *(resource("Patient", name) for name in ("ada", "ben", "cy")),
    resource("Organization", "payer"),
    resource("Practitioner", "doctor"),
    resource("Medication", "drug"),
    observation(
        "a1c",
        "generic",
        "a1c",
        category=[concept("lab")],
        effectiveDateTime="2026-03-10T12:00:00Z",
        valueQuantity={"value": Decimal("7.10")},
    ),
    observation("old", "bmi", effectiveDateTime="2020-01-01"),
    observation("vague", "bmi", effectiveDateTime="2025"),
    observation("undated", "bmi", status="entered-in-error"),
    observation("bens", "bmi", of="ben"),
    resource("Observation", "nobodys", status="final", code=concept("bmi")),
    entry("Condition", "knee", clinicalStatus=concept("active"), **CODED),
    entry("Condition", "dangling", of="unrecorded"),
    entry("Procedure", "therapy", status="completed", code=concept("x"), category=concept("k"))
    | {"performedPeriod": {"start": "2026-01-05", "end": "2026-02-20"}},
    entry("Encounter", "open", status="in-progress", period={"start": "2026-01-05"}),
    entry("MedicationRequest", "inline", medicationCodeableConcept=concept("x"), **ORDER),
    entry("MedicationRequest", "linked", medicationReference=link("Medication", "drug"))
    | {"status": "stopped", "intent": "plan"},
    entry("MedicationStatement", "taken", status="active", medicationCodeableConcept=concept("x")),
    entry("ServiceRequest", "surgery", **ORDER, **CODED),
    entry("DeviceRequest", "monitor", codeCodeableConcept=concept("x"), **ORDER),
    entry("DiagnosticReport", "film", status="final", effectiveDateTime="2026-02-01", **CODED),
    entry("DocumentReference", "note", status="current", category=[concept("k")])
    | {"date": "2026-02-01T12:00:00Z"},
    entry("Coverage", "plan", status="active")
    | {"payor": [link("Organization", "payer"), link("Patient", "ben")]},
    binary("of-patient", link("Patient", "ada")),
    binary("of-note", link("DocumentReference", "note")),
    binary("latin", link("Patient", "ada"), "text/plain; charset=iso-8859-1"),
    binary("of-ben", link("Patient", "ben")),
    binary("of-bens-result", link("Observation", "bens")),
    binary("of-clinic", link("Organization", "payer")),
    binary("of-binary", link("Binary", "of-patient")),
    binary("of-absent", link("DocumentReference", "absent")),
    binary("of-nothing"),
]


class HapiEditor:
    """Changes charts behind the gateway's back, as the embedded store lets a test do."""

    def __init__(self, http):
        self.http = http

    def put(self, resource):
        self.http.put(reference_to(resource), content=encode(resource)).raise_for_status()

    def delete(self, reference):
        self.http.delete(reference).raise_for_status()


@pytest.fixture(scope="module", params=["embedded", "hapi"])
def backend(request):
    if request.param == "embedded":
        store = EmbeddedStore(CHARTS)
        yield store, store
        return
    url = request.getfixturevalue("hapi")
    http = httpx.Client(base_url=url, headers={"Content-Type": FHIR_JSON}, timeout=60)
    with http, closing(HapiStore(url)) as store:
        editor = HapiEditor(http)
        for each in CHARTS:
            editor.put(each)
        yield store, editor


@pytest.fixture(scope="module")
def ehr(backend):
    with open_sandbox(backend[0], PATIENTS) as client:
        yield client


@pytest.fixture
def editor(backend):
    return backend[1]


def reader(ehr, patient_id=ADA, scope=SCOPE):
    token = access_token(ehr, BASE, APP, patient_id, scope)
    headers = bearer(token) | {"Cache-Control": "no-cache"}
    return lambda path: ehr.get(f"{FHIR}/{path.removeprefix(f'{FHIR}/')}", headers=headers)


@pytest.fixture
def get(ehr):
    return reader(ehr)


def names(reply, mode="match"):
    entries = reply.raise_for_status().json().get("entry", [])
    found = [each["resource"]["id"] for each in entries if each["search"]["mode"] == mode]
    return sorted(resource_id.removesuffix(f"-{RUN}") for resource_id in found)


def next_link(reply):
    return next((each["url"] for each in reply.json()["link"] if each["relation"] == "next"), None)


def refusal(reply):
    assert reply.headers["Content-Type"] == FHIR_JSON
    assert reply.json()["resourceType"] == "OperationOutcome"
    return reply.status_code


def test_metadata_needs_no_token_and_names_the_store(ehr, backend):
    software = CapabilityStatement(ehr.get(f"{FHIR}/metadata").json()).software
    if isinstance(backend[0], HapiStore):
        assert "HAPI" in software.name
        assert software.version
    else:
        assert "embedded" in software.name


def test_a_read_keeps_decimals_as_written(get):
    reply = get(f"Observation/a1c-{RUN}")
    assert reply.headers["Content-Type"] == FHIR_JSON
    assert '"value":7.10' in reply.text


@pytest.mark.parametrize(
    ("resource_type", "query", "expected"),
    [
        ("Observation", "", "a1c old undated vague"),
        ("Observation", "code=a1c", "a1c"),
        ("Observation", f"code={SYSTEM}|a1c", "a1c"),
        ("Observation", "code=https://other.invalid|a1c", ""),
        ("Observation", f"code=a1c,{SYSTEM}|bmi", "a1c old undated vague"),
        ("Observation", "code=a1c&code=bmi", ""),
        ("Observation", "category=lab", "a1c"),
        ("Observation", "code=bmi&status=final,amended", "old vague"),
        ("Observation", "date=ge2026-03-10", "a1c"),
        ("Observation", "date=ge2026-03-12", ""),
        ("Observation", "date=ge2025-06-01", "a1c vague"),
        ("Observation", "date=ge2020-01-01&date=le2020-01-01", "old"),
        ("Condition", "code=x&category=k&clinical-status=active", "knee"),
        ("Procedure", "code=x&category=k&status=completed&date=ge2026-02-01", "therapy"),
        ("Procedure", "date=ge2026-03-01", ""),
        ("Encounter", "status=in-progress&date=ge2026-06-01", "open"),
        ("MedicationRequest", "intent=order,plan", "inline linked"),
        ("MedicationRequest", "code=x&status=active&intent=order", "inline"),
        ("MedicationStatement", "code=x&status=active", "taken"),
        ("ServiceRequest", "code=x&category=k&status=active&intent=order", "surgery"),
        ("DeviceRequest", "code=x&status=active&intent=order", "monitor"),
        ("DiagnosticReport", "code=x&category=k&status=final&date=ge2026-01-01", "film"),
        ("DocumentReference", "category=k&status=current&date=ge2026-01-01", "note"),
        ("Coverage", "status=active&_count=500", "plan"),
    ],
)
def test_search(get, resource_type, query, expected):
    assert names(get(f"{resource_type}?patient={ADA}&{query}")) == expected.split()


def test_the_patient_may_be_written_as_a_reference(get):
    assert names(get(f"Condition?patient=Patient/{ADA}")) == ["knee"]


def test_an_included_medication_comes_along(get):
    reply = get(f"MedicationRequest?patient={ADA}&_include=MedicationRequest:medication")
    assert (names(reply), names(reply, "include")) == (["inline", "linked"], ["drug"])


def test_an_include_brings_the_payer_but_never_another_patient(get):
    assert names(get(f"Coverage?patient={ADA}&_include=Coverage:payor"), "include") == ["payer"]


def test_an_include_needs_its_own_scope(ehr):
    get = reader(ehr, scope="patient/Coverage.rs")
    assert refusal(get(f"Coverage?patient={ADA}&_include=Coverage:payor")) == 403


def test_shared_resources_need_only_their_scope(ehr):
    get = reader(ehr, BEN, "patient/Practitioner.rs")
    assert get(f"Practitioner/doctor-{RUN}").status_code == 200
    assert names(get(f"Practitioner?_id=doctor-{RUN}")) == ["doctor"]
    assert refusal(get(f"Organization/payer-{RUN}")) == 403


def get_binary(ehr, name, accept, scope="patient/Binary.r"):
    headers = bearer(access_token(ehr, BASE, APP, ADA, scope)) | {"Accept": accept}
    return ehr.get(f"{FHIR}/Binary/{name}-{RUN}", headers=headers)


@pytest.mark.parametrize("name", ["of-patient", "of-note"])
def test_a_binary_is_wrapped_for_who_asks_for_fhir(ehr, name):
    reply = get_binary(ehr, name, f"{FHIR_JSON}, */*;q=0.1")
    assert reply.headers["Content-Type"] == FHIR_JSON
    assert reply.json()["contentType"] == "application/pdf"
    assert b64decode(reply.json()["data"]) == BYTES


@pytest.mark.parametrize("accept", ["", "*/*", "application/pdf"])
def test_a_binary_is_otherwise_its_own_bytes(ehr, accept):
    reply = get_binary(ehr, "of-note", accept)
    assert (reply.headers["Content-Type"], reply.content) == ("application/pdf", BYTES)


def test_a_binary_keeps_its_charset(ehr):
    assert get_binary(ehr, "latin", "*/*").charset_encoding == "iso-8859-1"


@pytest.mark.parametrize("accept", [FHIR_JSON, "*/*"])
@pytest.mark.parametrize("of", ["ben", "bens-result", "clinic", "binary", "absent", "nothing"])
def test_a_binary_outside_the_chart_is_refused(ehr, of, accept):
    assert refusal(get_binary(ehr, f"of-{of}", accept)) == 403


def test_a_binary_needs_its_own_scope_and_cannot_be_searched(ehr):
    assert refusal(get_binary(ehr, "of-note", "*/*", SCOPE)) == 403
    assert refusal(get_binary(ehr, "missing", "*/*")) == 404
    assert refusal(reader(ehr, scope="patient/Binary.rs")(f"Binary?patient={ADA}")) == 400


def test_pages_hold_everything_once_and_point_only_at_the_gateway(get):
    first = get(f"Observation?patient={ADA}&_count=3")
    second = get(next_link(first))

    assert next_link(first).startswith(f"{FHIR}/Observation?")
    assert (len(names(first)), next_link(second)) == (3, None)
    assert sorted(names(first) + names(second)) == ["a1c", "old", "undated", "vague"]
    for each in first.json()["entry"] + second.json()["entry"]:
        assert each["fullUrl"] == f"{FHIR}/{reference_to(each['resource'])}"


def test_a_next_link_serves_only_the_same_patient_and_scope(ehr, get):
    url = next_link(get(f"Observation?patient={ADA}&_count=1"))

    assert refusal(ehr.get(url)) == 401
    assert refusal(reader(ehr, BEN)(url)) == 403
    assert refusal(reader(ehr, scope="patient/Observation.rs")(url)) == 403
    assert refusal(get(url.replace("Observation", "Condition"))) == 403
    assert reader(ehr, scope=SCOPE.replace(".rs", ".read"))(url).status_code == 200


def test_a_next_link_expires(get, monkeypatch):
    url = next_link(get(f"Observation?patient={ADA}&_count=1"))
    monkeypatch.setattr(tickets, "monotonic", lambda: time.monotonic() + gateway.PAGE_SECONDS)
    assert refusal(get(url)) == 410


def test_changes_show_at_once(ehr, editor):
    get, reference = reader(ehr, CY), f"Observation/edited-{RUN}"
    search = f"Observation?patient={CY}&code=after"

    editor.put(observation("edited", "before", of="cy"))
    assert (get(reference).json()["meta"]["versionId"], names(get(search))) == ("1", [])
    editor.put(observation("edited", "after", of="cy"))
    assert (get(reference).json()["meta"]["versionId"], names(get(search))) == ("2", ["edited"])
    editor.delete(reference)
    assert (refusal(get(reference)), names(get(search))) == (410, [])


def test_a_patient_without_a_record_launches_but_is_not_found(ehr):
    get = reader(ehr, f"unrecorded-{RUN}")
    assert refusal(get(f"Patient/unrecorded-{RUN}")) == 404
    # A read, because HAPI indexes no dangling reference and so finds nothing in a search.
    assert get(f"Condition/dangling-{RUN}").status_code == 200


@pytest.mark.parametrize(
    "path", [f"Patient/{ADA}", f"Condition?patient={ADA}"], ids=["read", "search"]
)
@pytest.mark.parametrize("sent", [None, "Bearer", "Bearer made-up", "Basic YTpi"])
def test_nothing_is_served_without_a_live_token(ehr, path, sent):
    reply = ehr.get(f"{FHIR}/{path}", headers={"Authorization": sent} if sent else {})
    assert refusal(reply) == 401
    assert reply.headers["WWW-Authenticate"].startswith("Bearer")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("Patient/ben-{run}", 403),
        ("Observation/bens-{run}", 403),
        ("Observation/nobodys-{run}", 403),
        ("Immunization/any", 403),
        ("Observation/absent", 404),
        ("Observation/_history", 404),
        ("Observation/%2E%2E", 404),
        ("Observation/bens-{run}/_history/1", 404),
        ("Patient/ada-{run}/$everything", 404),
        ("Patient/ada-{run}?_summary=true", 400),
        ("Patient", 400),
        ("Observation", 403),
        ("Observation?code=bmi", 403),
        ("Observation?patient=", 403),
        ("Observation?patient=ben-{run}", 403),
        ("Observation?patient=ada-{run},ben-{run}", 403),
        ("Observation?patient=ada-{run}&patient=ben-{run}", 403),
        ("Observation?patient=ada-{run}&patient=ada-{run}", 403),
        ("Observation?patient=ada-{run}&subject=ben-{run}", 400),
        ("Observation?patient=ada-{run}&patient.name=Ben", 400),
        ("Observation?patient=ada-{run}&code:not=bmi", 400),
        ("Observation?patient=ada-{run}&_include=*", 400),
        ("Observation?patient=ada-{run}&_include=Coverage:payor", 400),
        ("Organization?_revinclude=Coverage:payor", 400),
        ("Organization?_has:Coverage:payor:patient=ben-{run}", 400),
        ("Observation?patient=ada-{run}&date=yesterday", 400),
        ("Observation?patient=ada-{run}&code=", 400),
        ("Observation?patient=ada-{run}&_count=0", 400),
        ("Condition?patient=ada-{run}&status=active", 400),
    ],
)
def test_refusals(get, path, status):
    assert refusal(get(path.format(run=RUN))) == status


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH", "DELETE"])
def test_no_record_can_be_changed(ehr, method):
    headers = bearer(access_token(ehr, BASE, APP, ADA, SCOPE))
    assert refusal(ehr.request(method, f"{FHIR}/Patient/{ADA}", headers=headers)) == 405


@pytest.fixture
def served(backend):
    """The sandbox on a real socket, for a client that cannot be handed a transport."""
    server = make_server("127.0.0.1", 0, app=None)
    base_url = f"http://127.0.0.1:{server.port}"
    server.app = create_sandbox(base_url, APP, backend[0], PATIENTS)
    thread = Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    yield base_url
    server.shutdown()
    thread.join()


def test_fhirclient_reads_and_pages_through_it(served):
    with httpx.Client() as http:
        token = access_token(http, served, APP, ADA, SCOPE)
    server = FHIRServer(None, f"{served}/fhir")
    with server.session:
        server.session.headers.update(bearer(token))
        search = Observation.where({"patient": ADA, "_count": "3"})

        assert Observation.read(f"a1c-{RUN}", server).valueQuantity.value == 7.1
        assert len(list(search.perform_resources_iter(server))) == 4


def test_a_store_that_ignores_the_patient_leaks_nothing():
    class Careless(EmbeddedStore):
        def search(self, search, *, fresh):
            return Page([self.read(f"Observation/bens-{RUN}")], [], 1, None)

    with open_sandbox(Careless(CHARTS), PATIENTS) as ehr:
        assert refusal(reader(ehr)(f"Observation?patient={ADA}")) == 502


@pytest.mark.parametrize(
    "answer", [httpx.Response(500), httpx.Response(200, text="<html>"), httpx.ConnectError("down")]
)
def test_a_failing_hapi_is_never_an_empty_chart(monkeypatch, answer):
    def send(transport, request):
        if isinstance(answer, Exception):
            raise answer
        return answer

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", send)
    store = HapiStore("http://hapi.invalid/fhir")
    with closing(store), open_sandbox(store, PATIENTS) as ehr:
        assert refusal(reader(ehr)(f"Observation?patient={ADA}")) == 502


FILING = "patient/DocumentReference.crs patient/Provenance.cs"


def writer(ehr, scope=FILING, patient_id=CY):
    headers = bearer(access_token(ehr, BASE, APP, patient_id, scope)) | {"Content-Type": FHIR_JSON}

    def post(sent, to=None, unless=None):
        condition = {"If-None-Exist": unless} if unless else {}
        address = f"{FHIR}/{to or sent['resourceType']}"
        return ehr.post(address, content=encode(sent), headers=headers | condition)

    return post


def letter(of="cy", **fields):
    content = [{"attachment": {"contentType": "text/plain", "data": "SGk="}}]
    return entry("DocumentReference", "letter", of, status="current", content=content, **fields)


def provenance(*targets):
    return {
        "resourceType": "Provenance",
        "target": [{"reference": target} for target in targets],
        "recorded": "2026-03-01T12:00:00Z",
        "agent": [{"who": {"display": "Kim"}}],
    }


def created(reply):
    assert reply.status_code == 201, reply.text
    return reply.headers["Location"].removeprefix(f"{FHIR}/")


@pytest.mark.parametrize(
    "scope", [FILING, "patient/DocumentReference.write user/Provenance.write"], ids=["v2", "v1"]
)
def test_a_document_and_its_provenance_can_be_filed_and_read_by_that_patient_alone(ehr, scope):
    post, get = writer(ehr, scope), reader(ehr, CY)
    document = created(post(letter()))
    source = created(post(provenance(document)))
    assert document != reference_to(letter())  # the server names it, so nothing is overwritten
    assert get(document).json()["content"] == letter()["content"]
    assert get(source).json()["target"] == [{"reference": document}]
    assert names(get(f"Provenance?target={document}")) == [source.partition("/")[2]]
    others = [document, source, f"Provenance?target={document}", f"Provenance?patient={ADA}"]
    assert [refusal(reader(ehr)(path)) for path in others] == [403] * 4


def test_a_conditional_create_makes_one(ehr):
    post, value = writer(ehr), uuid4().hex
    sent = letter(identifier=[{"system": SYSTEM, "value": value}])
    unless = f"patient={CY}&identifier={SYSTEM}|{value}"
    first, again = post(sent, unless=unless), post(sent, unless=unless)
    assert (again.status_code, again.headers["Location"]) == (200, f"{FHIR}/{created(first)}")
    created(post(sent))
    assert refusal(post(sent, unless=unless)) == 412
    assert refusal(post(sent, unless=unless.replace(CY, ADA))) == 403
    assert refusal(post(sent, unless=f"patient={CY}")) == 400


def test_a_write_needs_its_own_scope_and_gives_no_right_to_read(ehr):
    assert refusal(writer(ehr, SCOPE)(letter())) == 403
    assert refusal(writer(ehr, "patient/Provenance.c")(letter())) == 403
    post = writer(ehr, "patient/DocumentReference.c")
    document = created(reply := post(letter()))
    assert reply.content == b""
    assert refusal(post(provenance(document))) == 403
    assert refusal(reader(ehr, CY, "patient/DocumentReference.c")(document)) == 403
    assert refusal(ehr.post(f"{FHIR}/DocumentReference", json=letter())) == 401


@pytest.mark.parametrize(
    ("sent", "to", "status"),
    [
        (letter("ada"), None, 403),
        ({k: v for k, v in letter().items() if k != "subject"}, None, 403),
        (provenance(f"DocumentReference/note-{RUN}"), None, 403),  # Ada's
        (provenance(f"DocumentReference/absent-{RUN}"), None, 403),
        (provenance(f"Patient/{CY}"), None, 403),
        (observation("new", "bmi", of="cy"), None, 405),
        (observation("new", "bmi", of="cy"), "DocumentReference", 400),
        (letter(contained=[observation("inside", "bmi", of="ada")]), None, 400),
        (letter() | {"subject": "Cy"}, None, 400),
        (letter() | {"content": None}, None, 400),
        (letter() | {"resourceType": 7}, "DocumentReference", 400),
        ([], "Provenance", 400),
    ],
)
def test_any_other_write_is_refused(ehr, sent, to, status):
    assert refusal(writer(ehr)(sent, to)) == status


def test_a_provenance_cannot_reach_from_one_chart_into_another(ehr):
    post = writer(ehr)
    assert (
        refusal(post(provenance(created(post(letter())), f"DocumentReference/note-{RUN}"))) == 403
    )
