"""The settings in launch/, against the sandbox that is named after each. And going without them."""

from contextlib import closing

import pytest

from smart_app.adapters.ehr.registrations import read_registration
from smart_app.cli import main
from smart_app.cli.demo.clinic import sandbox_registration
from smart_app.sandbox.stores import HapiStore
from smart_app.shipped import shipped
from tests.vendors.journeys import RECORDS, knee_case, met, sentences
from tests.web.knee import confirm_all

FILES = {"epic": "epic", "oracle": "oracle-health", "athena": "athena"}
# Between them: many pages, notes and scans, exclusions, and a newer value that fails.
OTHERS = ["knee-fax", "knee-wrong-side", "hip-infection", "bariatric-newer-bmi", "cpap"]


def asked_alike(tab, polite):
    """The polite EHR's request, typed in."""
    order, payer = polite["order"], polite["payer"]
    typed = {"code": order["code"], "side": order["side"] or "", "date": order["date_of_service"]}
    return tab.press("Check this service", payer=payer, **typed).result()


@pytest.mark.parametrize("like", FILES)
def test_only_the_address_and_the_client_differ_from_the_vendors_file(like):
    shipped_file = read_registration(shipped("launch") / f"{FILES[like]}.yaml").model_dump()
    used = sandbox_registration("http://127.0.0.1:8001", like, frozenset()).model_dump()
    differing = {name for name in used if used[name] != shipped_file[name]}
    client = {"client_id", "client_secret_variable", "backend_client_id"}
    assert differing <= {
        "id",
        "name",
        "fhir_base",
        "frame_ancestors",
        "test_patient",
        "filing",
        *client,
    }


@pytest.mark.parametrize("like", FILES)
def test_with_its_settings_each_chart_gets_the_polite_sentences(vendor, launch, like):
    ehr, statuses = vendor(like), set()
    ehr.flask.after_request(lambda reply: statuses.add(reply.status_code) or reply)
    for patient_id in OTHERS:
        polite = launch(patient_id).press("Check the criteria").result()
        result = asked_alike(launch(patient_id, at=ehr), polite)
        assert (sentences(result), result["decision"]) == (sentences(polite), polite["decision"])
    assert not statuses & {400, 404, 429}


def test_the_whole_journey_on_an_athena_like_ehr(vendor, launch):
    ehr = vendor("athena")
    for patient_id, work in (("knee-complete", lambda tab: tab), ("knee-notes", confirm_all)):
        tab, polite = (
            work(knee_case(each, patient_id))
            for each in (launch(patient_id, at=ehr), launch(patient_id))
        )
        assert tab.decision == "Ready"
        assert sentences(tab.result()) == sentences(polite.result())
        links = {link.attrs["href"] for link in tab.page.css(f".letter {RECORDS}")}
        assert {tab.go(link).text("#evidence .state") for link in links} == {"Unchanged"}
        assert tab.press("Verify all").text("#evidence .state") == "Verified"
    assert ehr.asked("/fhir/ServiceRequest") == []  # what was not granted is not asked for


@pytest.mark.parametrize("like", ["epic", "oracle"])
def test_the_same_in_front_of_hapi(vendor, launch, loaded_hapi, like):
    with closing(HapiStore(loaded_hapi)) as store:
        ehr = vendor(like, store=store)
        tab = confirm_all(knee_case(launch("knee-notes", at=ehr), "knee-notes"))
        assert tab.decision == "Ready"
        assert tab.press("Verify all").text("#evidence .state") == "Verified"


@pytest.mark.parametrize(
    ("like", "unread"), [("epic", "Coverage"), ("oracle", "Diagnoses"), ("athena", "Orders")]
)
def test_with_default_settings_nothing_more_is_met_and_the_page_says_what_is_unread(
    vendor, launch, like, unread
):
    ehr = vendor(like, default_reading=True)
    for patient_id in ("knee-wrong-side", "hip-infection", "bariatric-newer-bmi"):
        polite, tab = (
            launch(patient_id).press("Check the criteria").result(),
            launch(patient_id, at=ehr),
        )
        result = asked_alike(tab, polite)
        assert met(result) <= met(polite)
        assert result["decision"] != "ready"
        assert f"Refused {unread}." in tab.text("#reads[open]")
        incomplete = [read for read in result["reads"] if read["outcome"] != "complete"]
        assert len(tab.texts("#reads .badge:not(.complete)")) == len(incomplete)


def test_withheld_results_are_partial_and_never_not_documented(vendor, launch):
    tab = knee_case(launch("knee-complete", at=vendor("epic", "withheld-results")), "knee-complete")
    assert tab.decision == "Needs review"
    assert "Could not read" in tab.text("[data-gap=function]")
    assert tab.text("#reads[open] tr").startswith("Partial Results")


def test_the_demo_names_the_quirks_when_it_is_given_another(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["demo", "--quirk", "long-id"])
    assert ended.value.code == 2
    assert "long-ids" in capsys.readouterr().err
