"""What a person chooses on a case, and that it is kept."""

from smart_app.adapters.clock import today


def case_id(tab):
    return tab.url.path.rpartition("/")[2]


def test_an_unknown_payer_is_asked_once_for_its_plan(open_case, other_ehr):
    tab = open_case("unknown-payer")
    assert "Say whose rules this plan follows" in tab.text(".gaps")
    assert tab.press("Original Medicare").result()["policy"]["id"] == "bariatric-ncd-100.1"

    same_plan = open_case("two-coverages").press("Lakeshore Mutual")
    assert same_plan.result()["policy"]["id"] == "glucose-monitor-l33822"
    assert "saved answer for Lakeshore Mutual" in same_plan.text(".verdict")
    assert "Say whose rules" in open_case("unknown-payer", at=other_ehr).text(".gaps")


def test_the_answer_for_a_plan_can_be_corrected_and_reaches_its_other_cases(open_case):
    first = open_case("unknown-payer").press("Another payer")
    assert first.decision == "No policy"
    second = open_case("two-coverages").press("Lakeshore Mutual")
    assert "is: Another payer" in second.text(".verdict")

    second.press("Save and check", payer="medicare")
    assert "Answered for the plan" in second.text("#trail")
    assert first.press("Check again").result()["policy"]["id"] == "bariatric-ncd-100.1"


def test_two_coverages_are_asked_about(open_case):
    tab = open_case("two-coverages")
    assert (tab.decision, len(tab.texts(".answers button"))) == ("Needs review", 2)
    assert tab.texts(".letter") == []
    assert "5HN2EK8TC96" in tab.press("Medicare").text(".letter")
    assert "5HN2EK8TC96" in open_case("two-coverages").text(".letter")


def test_a_payer_typed_for_one_coverage_is_dropped_with_it(open_case):
    tab = open_case("two-coverages").press("Medicare")
    tab.press("Save and check", payer="medicare-advantage")
    tab.press("Save and check", coverage="Coverage/two-coverages-second-coverage")
    assert "Say whose rules this plan follows" in tab.text(".gaps")


def test_what_is_typed_is_marked_as_not_from_the_chart(launch):
    tab = launch("no-order")
    tab.press("Check this service", code="27447", side="left", payer="example-commercial")
    assert tab.text("h1") == "Total knee replacement, left 27447 not from the chart"
    assert "The payer was entered, not read from the chart" in tab.text(".verdict")


def test_a_patient_with_no_order_can_be_tried_against_each_policy(launch, app):
    tab = launch("no-order")
    assert "No open order" in tab.text()
    for policy in app.clinic.library.policies:
        result = tab.press("Check this service", policy=policy).result()
        assert (result["policy"]["id"], result["decision"] == "ready") == (policy, False)
        assert "not from the chart" in tab.text("h1")
        tab.follow("Orders")


def test_a_mistake_in_a_form_is_explained_and_changes_nothing(launch):
    tab = launch("knee-complete")
    assert "Enter a code" in tab.press("Check this service").text("[role=alert]")
    assert "five characters" in tab.press("Check this service", code="274").text("[role=alert]")
    assert tab.page.css_first("[name=code]").attrs["value"] == "274"

    tab.press("Check the criteria").press("Save and check", date="tomorrow")
    assert (tab.reply.status_code, tab.decision) == (422, "Ready")
    assert "Nothing was changed" in tab.text("[role=alert]")


def test_an_assumed_date_says_so_until_one_is_entered(open_case):
    tab = open_case("unknown-payer").press("Original Medicare")
    assert "assumed" in tab.text(".facts")
    assert "date of service" not in tab.text(".letter")
    assert "assumed" in tab.press("Save and check").text(".facts")

    assert "assumed" not in tab.press("Save and check", date=str(today())).text(".facts")
    assert "date of service" in tab.text(".letter")
    assert "assumed" in tab.press("Save and check", date="").text(".facts")


def test_nothing_after_the_date_of_service_is_evidence(open_case):
    tab = open_case("knee-complete").press("Save and check", date=f"{today().year - 2}-01-01")
    assert tab.decision == "Needs review"
    assert "Kellgren" not in " ".join(tab.texts(".sentence"))


def test_a_relaunch_keeps_what_was_chosen_and_makes_no_second_case(open_case, launch):
    policy = "example-medicare-advantage-knee"
    first = open_case("knee-complete").press("Save and check", date="2099-01-02", policy=policy)
    by_order = open_case("knee-complete", "colleague")
    by_code = launch("knee-complete").press("Check this service", code="27447", side="right")
    for tab in (by_order, by_code):
        assert (case_id(tab), tab.result()["policy"]["id"]) == (case_id(first), policy)
        assert "2 January 2099" in tab.text(".facts")
        assert "not from the chart" not in tab.text("h1")
    assert "1 case " in first.follow("Review queue").text()


def test_an_edit_on_a_stale_page_does_not_undo_a_colleagues(open_case):
    stale = open_case("knee-complete")
    open_case("knee-complete", "colleague").press("Save and check", date="2099-01-02")
    stale.press("Save and check", policy="example-medicare-advantage-knee")
    assert "2 January 2099" in stale.text(".facts")


def test_an_entered_side_is_marked_can_be_corrected_and_outlives_a_relaunch(
    open_case, ehr, patients
):
    ehr.start([patients["knee-complete"]])
    unsided = dict.fromkeys(["bodySite", "reasonCode", "reasonReference"])
    code = {"coding": [{"system": "http://www.ama-assn.org/go/cpt", "code": "27447"}]}
    ehr.edit("ServiceRequest/knee-complete-order", code=code, **unsided)
    tab = open_case("knee-complete")
    first = case_id(tab)

    assert "side not from the chart" in tab.press("Left").text("h1")
    assert tab.press("Save and check", side="right").decision == "Ready"
    again = open_case("knee-complete")
    assert (case_id(again), again.decision) == (first, "Ready")
    assert "0 cases" in again.follow("Review queue").text()


def test_a_correction_of_the_side_does_not_overwrite_the_other_sides_case(launch):
    knee = {"code": "27447", "payer": "example-commercial"}
    left = launch("no-order").press("Check this service", side="left", date="2099-01-02", **knee)
    right = launch("no-order").press("Check this service", side="right", **knee)
    assert "already has a case" in right.press("Save and check", side="left").text("[role=alert]")
    assert "2 January 2099" in left.reload().text(".facts")
