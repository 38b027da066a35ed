"""Filing a letter to the chart, once."""

import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from fhir.resources.R4B import get_fhir_model_class
from flask import request

from smart_app.adapters.attachments.text import read_text
from smart_app.adapters.ehr import transport
from smart_app.adapters.ehr.habits import Habits
from smart_app.core.chart.fields import reference_to
from smart_app.desk.packets import filing
from smart_app.sandbox.loading import load
from smart_app.sandbox.quirks import quirks_named
from smart_app.sandbox.search import Search
from smart_app.sandbox.stores import HapiStore
from tests.web.clinic import own_copy
from tests.web.tab import Tab

PATIENT = "knee-complete"
FILE, FINISH = "File the letter to the chart", "Finish filing"
KINDS = ["DocumentReference", "Provenance"]
CARELESS = quirks_named(["plain-creates", "no-identifiers"])


@pytest.fixture
def register(app, ehr, monkeypatch):
    def register(**changes):
        ehr.registration = ehr.registration.model_copy(update={"filing": True} | changes)
        app.start()

    monkeypatch.setattr(transport, "PAUSES", (0, 0))
    return register


def build(tab):
    return tab.go(f"{tab.url.path}/packet").press("Build the")


@pytest.fixture
def built(register, ehr, patients, open_case):
    """The page of a packet. A test's `before` and `after` stand in front of the EHR."""

    def built(before=None, after=None, quirks=CARELESS, patient=None, store=None, **registered):
        register(**registered)
        patient = patient or patients[PATIENT]
        ehr.start([patient], store, quirks=quirks)
        if before:
            ehr.flask.before_request(before)
        if after:
            ehr.flask.after_request(after)
        return build(open_case(patient.id))

    return built


def search(store, kind, patient=None, **filters):
    asked = Search(kind, patient and f"Patient/{patient}", tuple(filters.items()), (), 500)
    return store.search(asked, fresh=True).matches


def filed(ehr, patient=PATIENT):
    letters = search(ehr.store, "DocumentReference", patient, type="51852-2")
    return letters, [
        source
        for letter in letters
        for source in search(ehr.store, "Provenance", target=reference_to(letter))
    ]


def counts(ehr, patient=PATIENT):
    return tuple(map(len, filed(ehr, patient)))


def is_creating(kind):
    return request.method == "POST" and request.path == f"/fhir/{kind}"


@pytest.fixture(params=["embedded", "hapi"])
def chart(request, patients):
    if request.param == "embedded":
        yield {"patient": patients[PATIENT]}
        return
    url, patient = request.getfixturevalue("loaded_hapi"), own_copy(patients[PATIENT])
    load(url, [patient], lambda count: None)
    with closing(HapiStore(url)) as store:
        yield {"patient": patient, "store": store}


def test_a_click_files_the_unsigned_letter_with_all_that_it_cites(built, ehr, chart):
    tab = built(quirks=frozenset(), **chart)
    again = Tab(tab.client).go(tab.url)
    assert "Filed to the chart unsigned, by Dana Whitlock" in tab.press(FILE).text(".filing")
    assert not tab.texts(".filing button")
    assert "Filed to the chart" in again.press(FILE).text(".filing")

    [letter], [provenance] = filed(ehr, chart["patient"].id)
    for resource in (letter, provenance):
        get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    assert (letter["docStatus"], letter.get("authenticator")) == ("preliminary", None)
    text = read_text(b64decode(letter["content"][0]["attachment"]["data"]), "").text
    assert "M17.11" in text
    result = tab.go(tab.url.path.removesuffix("/packet")).result()
    cited = {c.get("reference") for s in result["sentences"] for c in s["citations"]} - {None}
    cited.add(result["order"]["reference"])
    assert {entity["what"]["reference"] for entity in provenance["entity"]} == cited
    assert ehr.store.read(provenance["agent"][0]["who"]["reference"])["name"]
    assert tab.text("#trail").count("Filed the letter") == 2  # and the letter's Provenance


@pytest.mark.parametrize(
    ("registered", "asked"),
    [
        ({"filing": False}, []),
        ({}, ["DocumentReference.c", "Provenance.cs"]),
        ({"scopes": "v1"}, ["DocumentReference.write", "Provenance.read", "Provenance.write"]),
    ],
)
def test_write_scopes_are_asked_for_only_where_filing_is_on(built, ehr, registered, asked):
    tab = built(**registered)
    scopes = [s.removeprefix("patient/") for s in ehr.asked("/auth/authorize")[0]["scope"].split()]
    assert [s for s in scopes if s.endswith((".c", ".write")) or "Provenance" in s] == asked
    if asked:
        tab.press(FILE)
        assert counts(ehr) == (1, 1)
    else:
        assert "Filing is not turned on" in tab.text(".filing")
        assert not tab.texts(".filing button")


def test_without_the_grant_the_page_says_why_and_nothing_is_sent(built, ehr):
    def withhold(reply):
        if request.path == "/auth/token":
            reply.data = reply.data.replace(b"patient/Provenance.cs", b"")
        return reply

    tab = built(after=withhold)
    assert "did not let this launch create a Provenance" in tab.text(".filing")
    assert not tab.texts(".filing button")
    address = tab.page.css_first("#built a").attrs["href"].replace(".pdf", "/file")
    form = {"csrf_token": tab.page.css_first("[name=csrf_token]").attrs["value"]}
    assert tab.client.post(address, data=form).status_code == 403
    assert counts(ehr) == (0, 0)


@pytest.mark.usefixtures("each_database")
def test_a_double_click_files_one_even_on_two_processes(built, ehr, request):
    tab = built(lambda: time.sleep(0.2) if is_creating("DocumentReference") else None)
    processes = ["", "", request.getfixturevalue("second_process")]
    tabs = [Tab(tab.client).go(process + tab.url.path) for process in processes]
    with ThreadPoolExecutor() as pool:
        assert all("Filed" in t.text(".filing") for t in pool.map(lambda t: t.press(FILE), tabs))
    assert counts(ehr) == (1, 1)


@pytest.mark.parametrize("kind", KINDS)
def test_a_write_whose_answer_is_lost_is_found(built, ehr, chart, kind):
    def lose(reply):
        reply.status_code = 504 if is_creating(kind) else reply.status_code
        return reply

    assert not built(after=lose, **chart).press(FILE).texts(".filing button")
    assert counts(ehr, chart["patient"].id) == (1, 1)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.drill
def test_a_write_that_arrives_after_its_time_out_is_waited_for(built, ehr, kind):
    arrive, arrived = Event(), Event()

    def hold():
        if is_creating(kind):
            arrive.wait(30)

    def tell(reply):
        if is_creating(kind):
            arrived.set()
        return reply

    tab = built(hold, tell, reading=Habits(request_seconds=1.5))
    assert "It is not known whether" in tab.press(FILE).text(".filing [role=alert]")
    assert "may still arrive" in tab.press(FINISH).text(".filing [role=alert]")
    arrive.set()
    assert arrived.wait(30)
    assert not tab.press(FINISH).texts(".filing button")
    assert counts(ehr) == (1, 1)


@pytest.mark.parametrize("kind", KINDS)
def test_a_lost_write_is_sent_again_only_once_it_is_known_to_be_absent(
    built, ehr, kind, monkeypatch
):
    failing = set()
    tab = built(lambda: ("", 503) if (request.method, request.path[6:]) in failing else None)
    monkeypatch.setattr(filing, "SETTLING_SECONDS", 0)
    failing |= {("POST", kind), ("GET", kind)}
    tab.press(FILE)
    failing.remove(("POST", kind))
    assert "could not be looked for" in tab.press(FINISH).text(".filing [role=alert]")
    assert counts(ehr) == (KINDS.index(kind), 0)
    failing.clear()
    tab.press(FINISH)
    assert counts(ehr) == (1, 1)


def test_after_a_refused_provenance_and_a_restart_only_that_is_filed(built, ehr, app):
    refusing = ["Provenance"]
    tab = built(lambda: ("", 422) if any(map(is_creating, refusing)) else None)
    page = tab.url
    assert "refused the letter's Provenance" in tab.press(FILE).text(".filing [role=alert]")
    refusing.clear()
    app.start()
    assert "is not filed yet" in tab.go(page).text(".filing")
    [letter], _ = filed(ehr)
    target = [{"reference": reference_to(letter)}]
    ehr.store.put({"resourceType": "Provenance", "id": "the-ehrs-own", "target": target})
    tab.press(FINISH)
    assert ["entity" in each for each in filed(ehr)[1]] == [False, True]


def test_a_letter_that_lost_every_label_is_found_by_its_text(built, ehr):
    def strip(reply):
        if is_creating("DocumentReference"):
            [letter], _ = filed(ehr)
            del letter["content"][0]["attachment"]["title"]
            ehr.edit(reference_to(letter), description=None)
            reply.status_code = 500
        return reply

    assert not built(after=strip).press(FILE).texts(".filing button")
    assert counts(ehr) == (1, 1)


def test_an_ehr_that_refuses_a_condition_is_filed_to_without_one(built, ehr):
    tab = built(
        lambda: ("", 412) if "If-None-Exist" in request.headers else None, None, frozenset()
    )
    tab.press(FILE)
    assert counts(ehr) == (1, 1)


def test_long_ids_and_linked_content_change_nothing(built, ehr):
    def lose(reply):
        reply.status_code = 504 if any(map(is_creating, KINDS)) else reply.status_code
        return reply

    built(after=lose, quirks=CARELESS | {"long-ids", "binary-notes"}).press(FILE)
    assert counts(ehr) == (1, 1)
