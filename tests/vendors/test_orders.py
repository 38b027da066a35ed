"""Orders as real EHRs give them: locally coded, among many, or not at all."""

import pytest

from smart_app.adapters.clock import today
from smart_app.sandbox.quirks import quirks_named
from smart_app.sandbox.stores import EmbeddedStore
from tests.vendors.journeys import BOOKED, knee_case
from tests.web.knee import confirm_all

ORDER = "ServiceRequest/knee-complete-order"


@pytest.fixture
def oracle(vendor, launch):
    ehr = vendor("oracle")
    return lambda patient_id="knee-complete": launch(patient_id, at=ehr)


@pytest.fixture
def edited(vendor, launch, patients):
    """An Oracle-like EHR whose knee order has these fields."""

    def start(**fields):
        ehr = vendor("oracle", store=EmbeddedStore(patients["knee-complete"].resources))
        ehr.edit(ORDER, **fields)
        return ehr

    return start


def case_id(tab):
    return tab.url.path.rpartition("/")[2]


def saved_cases(tab):
    return [link.attrs["href"].rpartition("/")[2] for link in tab.follow("Orders").page.css("td a")]


def test_a_local_code_is_asked_about_once_and_the_case_stays_one(oracle):
    tab = oracle().press("Check the criteria")
    case = case_id(tab)
    assert tab.decision == "Needs an answer"
    assert oracle().follow("Review queue").texts("td .decision") == ["Needs an answer"]
    assert case_id(oracle().press("Check the criteria")) == case

    assert tab.press("Use this code", billed_as="knee").reply.status_code == 422
    assert tab.page.css_first("[name=billed_as]").attrs["value"] == "knee"
    assert tab.press("Use this code", billed_as="27447").decision == "Ready"
    assert "Gave the billing code" in tab.text("#trail")

    typed = oracle().press("Check this service", code="27447")
    for each in (tab.press("Check again"), oracle().press("Check the criteria"), typed):
        order = each.result()["order"]
        assert (case_id(each), each.decision) == (case, "Ready")
        assert (order["reference"], order["side"]) == (ORDER, "right")
        assert order["date_of_service"] == str(BOOKED)
    assert saved_cases(tab) == [case]


def test_the_answer_reaches_other_patients_of_that_ehr_only_and_can_be_corrected(
    oracle, launch, ehr, patients
):
    waiting = oracle("knee-no-severity").press("Check the criteria")
    first = oracle().press("Check the criteria").press("Use this code", billed_as="27130")
    cases = case_id(first), case_id(waiting)

    listed = oracle("knee-no-severity")
    assert "27130 given by the clinic" in listed.text("tbody tr")
    second = listed.press("Check the criteria").press("Save and check", billed_as="27447")
    first = oracle().press("Check the criteria")
    assert (case_id(first), case_id(second)) == cases
    assert (first.text("h1 .code"), first.decision) == ("27447", "Ready")

    ehr.start([patients["knee-complete"]], quirks=quirks_named(["local-order-codes"]))
    assert launch("knee-complete").press("Check the criteria").decision == "Needs an answer"


def test_work_on_a_typed_case_is_kept_when_its_order_gets_a_code(oracle):
    typed = confirm_all(
        oracle("knee-notes").press("Check this service", code="27447", side="right")
    )
    picked = knee_case(oracle("knee-notes"), "knee-notes")
    assert (case_id(picked), picked.decision) == (case_id(typed), "Ready")
    assert picked.result()["order"]["date_of_service"] == str(BOOKED)
    assert saved_cases(picked) == [case_id(typed)]


def test_a_correction_that_would_double_a_case_changes_nothing(oracle):
    oracle().press("Check this service", code="27130", side="right")
    tab = knee_case(oracle(), "knee-complete").press("Save and check", billed_as="27130")
    assert "already has a case" in tab.text(".banner.error")
    assert "27447" in oracle("knee-notes").text("tbody tr")


def test_an_order_with_no_name_at_all_keeps_its_answer_to_itself(edited, launch):
    ehr = edited(code=None)
    tab = knee_case(launch("knee-complete", at=ehr), "knee-complete")
    assert launch("knee-complete", at=ehr).press("Check the criteria").decision == "Ready"
    assert saved_cases(tab) == [case_id(knee_case(tab, "knee-complete"))]

    ehr.store.put(ehr.store.read(ORDER) | {"id": "another"})
    assert "no billing code" in launch("knee-complete", at=ehr).texts("tbody tr")[1]


def test_laboratory_orders_are_folded_away_and_can_still_be_checked(oracle):
    tab = oracle()
    assert tab.texts(".card > table strong") == ["Total knee replacement, right"]
    assert len(tab.texts("#routine:not([open]) tbody tr")) == 30
    assert tab.texts(".banner") == []
    assert tab.press("Check the criteria", "#routine").text("h1") == "Albumin"


def test_orders_with_no_category_do_not_bury_it_either(edited, launch):
    ehr = edited()
    bare = {k: ehr.store.read(ORDER)[k] for k in ("resourceType", "status", "intent", "subject")}
    for number in range(30):
        ehr.store.put(bare | {"id": f"a{number}", "code": {"text": f"Test {number}"}})
    shown = launch("knee-complete", at=ehr).texts(".card > table strong")
    assert (shown[0], len(shown)) == ("Total knee replacement, right", 8)


def test_refused_orders_and_coverage_lead_straight_to_typing_them(vendor, launch):
    tab = launch("knee-complete", at=vendor("epic"))
    assert tab.text("h1") == "Enter the order"
    assert "does not share orders or coverage" in tab.text()
    assert "No open order" not in tab.text()

    tab.press("Check this service", code="27447", side="right")
    assert tab.decision == "Needs review"
    assert tab.press("Example Commercial Health", ".answers").decision == "Ready"
    assert "not from the chart" in tab.text("h1")


def test_a_typed_order_is_asked_for_its_date_where_the_policy_counts_from_it(vendor, launch):
    tab = launch("glucose-insulin", at=vendor("epic"))
    tab.press("Check this service", code="E2103", payer="medicare")
    assert "Enter the order's date" in tab.text("[data-gap=order]")
    assert tab.press("Use this date", ordered=str(today())).decision == "Ready"
    assert "as entered" in tab.press("Check again").text(".verdict")


def test_on_a_polite_ehr_every_read_is_complete_and_folded(launch):
    tab = launch("knee-complete").press("Check the criteria")
    assert set(tab.texts("#reads:not([open]) .badge")) == {"Complete"}
    assert {"Orders", "Diagnoses", "Prescriptions"} <= set(tab.texts("#reads strong"))
