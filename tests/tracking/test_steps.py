import pytest

from tests.tracking.conftest import day, in_words, state, track
from tests.web.knee import ago

pytestmark = pytest.mark.usefixtures("each_database")


@pytest.fixture
def submitted(open_case):
    return track(open_case("knee-medicare-advantage")).press(
        "Record the submission", on=ago(1), hour="14:30", units="2", reason="The surgeon asks"
    )


def test_a_request_goes_through_a_query_a_denial_and_an_appeal_to_its_approval(submitted):
    tab = submitted
    assert state(tab) == f"Submitted Decision due {in_words(6)}"
    tab.press("Record the query", reason="Send the films", due=day(3))
    assert state(tab) == f"Queried Answer by {in_words(3)}"
    tab.press("Record the submission", reason="The films")
    assert state(tab) == f"Submitted Decision due {in_words(6)}"  # the clock is not restarted
    tab.press("Record the denial", reason="Not severe enough")
    assert state(tab) == f"Denied Appeal by {in_words(65)}"
    tab.press("Record the appeal", reason="With the report")
    assert state(tab) == f"Appealed Decision due {in_words(30)}"
    tab.press("Record the approval", reference="A-77", first=day(0), last=day(120), units="2")
    assert state(tab) == f"Approved Valid until {in_words(120)}"
    assert tab.texts(".alert") == []
    assert "0 cases" in tab.follow("Worklist").text("[role=status]")


def test_the_clocks_follow_the_urgency_the_plan_type_and_the_clinics_settings(submitted, own_home):
    assert state(submitted.press("Save", expedited="true")).endswith(f"{in_words(2)}, 14:30")
    submitted.press("Save", expedited="", plan_type="employer")
    assert state(submitted).endswith(in_words(14))
    own = own_home / "plan-types.yaml"
    own.write_text("plan_types:\n  employer: {title: Ours, decision_days: 5}")
    assert state(submitted.reload()).endswith(in_words(4))
    own.write_text("plan_types:\n  employer: {title: Ours, decision_days: five}")
    assert "plan-types.yaml, line 2" in submitted.reload().text("#error")


def test_a_payers_silence_is_flagged_and_is_no_approval(open_case):
    tab = track(open_case("knee-complete")).press("Record the submission", on=ago(8))
    assert state(tab).startswith("Submitted")
    assert "overdue" in tab.follow("Worklist").text("tbody")


def test_a_case_in_review_is_sent_only_with_a_reason_and_keeps_its_decision(open_case):
    tab = track(open_case("knee-no-severity")).press("Record the submission", units="3")
    assert "not ready" in tab.text("[role=alert]")
    assert (state(tab).split()[0], tab.typed("units")) == ("Gathering", "3")
    tab.press("Record the submission", reason="Surgery is near")
    assert "sent anyway: needs review" in tab.text("#history")
    assert tab.follow("Criteria and letter").press("Check again").decision == "Needs review"
    assert state(tab).startswith("Submitted")
    assert "0 cases" in tab.follow("Review queue").text("[role=status]")


def test_a_case_with_no_policy_is_tracked_but_never_ready(launch):
    tab = track(launch("knee-complete").press("Check this service", code="29881", side="left"))
    assert state(tab) == "Gathering"
    assert "reference of the call" in tab.press("Close as not required").text("[role=alert]")
    assert state(tab.press("Close as not required", reference="C-1")) == "Not required"
    assert state(tab.press("Start a new request").press("Record the submission"))[:9] == "Submitted"
    assert "C-1" in tab.text("#history")


@pytest.mark.parametrize(
    ("approval", "edit", "alert"),
    [
        ({"last": day(120)}, {"date": day(121)}, "outside the approved dates"),
        ({"last": ""}, {}, "dates are not recorded"),
    ],
)
def test_an_approval_that_does_not_cover_the_service_is_back_on_the_list(
    submitted, approval, edit, alert
):
    submitted.press("Record the approval", reference="A-1", first=day(0), units="1", **approval)
    submitted.follow("Criteria and letter").press("Save and check", **edit)
    listed = submitted.follow("Worklist").text("tbody")
    assert alert in listed
    assert "Only 1 of the 2 units" in listed


def test_an_answer_is_to_the_side_that_was_asked_about(launch):
    tab = launch("knee-complete").press("Check this service", code="29881", side="left")
    track(tab).press("Record the submission").follow("Criteria and letter")
    track(tab.press("Save and check", side="right"))
    tab.press("Record the approval", reference="A-1", first=ago(1), last=day(90))
    assert "asked about 29881, left" in tab.text(".alert")


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ({"reference": ""}, "authorization number"),
        ({"on": day(1)}, "future"),
        ({"on": ago(2)}, "before that of the step before"),
        ({"first": day(9), "last": day(8)}, "ends before it starts"),
        ({"last": "0027-01-01"}, "wrong year"),
        ({"last": "soon"}, "'last'"),
        ({"units": "0"}, "'units'"),
    ],
)
def test_a_mistake_is_explained_and_what_was_typed_stays(submitted, typed, mend):
    submitted.press("Record the approval", **{"reference": "A-1", "reason": "<b>Ok"} | typed)
    assert mend in submitted.text("[role=alert]")
    assert (state(submitted)[:9], submitted.typed("reason")) == ("Submitted", "<b>Ok")


def test_a_step_is_undone_and_the_trail_keeps_it(submitted):
    submitted.press("Record the denial", reason="Wrong case").press("Add the note", reason="Hm")
    assert state(submitted.press("Undo", ".history li:nth-child(2)")).startswith("Submitted")
    assert "Wrong case" not in submitted.text("#history")
    assert "Undid: denied" in submitted.follow("Criteria and letter").text("#trail")


def test_two_people_lose_nothing(submitted, open_case):
    other = track(open_case("knee-medicare-advantage", "colleague"))
    other.press("Save", payer_case="P-1").press("Record the denial", reason="No films")
    stale = submitted.page

    submitted.press("Save", follow_up=day(2))
    assert submitted.page.css_first("[name=payer_case]").attrs["value"] == "P-1"
    submitted.page = stale
    submitted.press("Record the query", reason="Typed at length")
    assert (submitted.reply.status_code, submitted.typed("reason")) == (409, "Typed at length")
    submitted.page = stale
    submitted.press("Add the note", reason="Called them")
    assert {"Called them", "No films"} <= set(submitted.texts(".typed"))

    submitted.page = stale
    submitted.press("Save", payer_case="P-2")
    assert "case number P-1" in submitted.text("[role=alert]")
    assert submitted.typed("payer_case") == "P-2"
    submitted.press("Save")
    assert other.reload().page.css_first("[name=payer_case]").attrs["value"] == "P-2"


def test_a_second_click_records_nothing_more(submitted):
    form = submitted.page
    for _ in range(2):
        submitted.page = form
        assert submitted.press("Record the denial", reason="No").reply.status_code == 200
    assert submitted.texts(".history .badge") == ["Denied", "Submitted"]


def test_a_case_is_tracked_from_another_patients_launch(submitted, launch):
    tab = launch("no-order").follow("Worklist").follow("", "tbody")
    assert state(tab.press("Record the denial", reason="No")).startswith("Denied")


def test_a_plan_with_no_appeal_says_to_resubmit_and_still_allows_one(open_case):
    tab = track(open_case("glucose-insulin")).press("Record the submission", reason="Asked for")
    assert "no appeal" in tab.press("Record the denial", reason="No").text("#resubmit")
    assert "I appeal" in tab.press("Draft the appeal anyway").text("#letter")


def test_a_typed_code_is_shown_once(launch):
    tab = launch("no-order").press("Check this service", code="95810")
    assert tab.text("h1").count("95810") == track(tab).text("h1").count("95810") == 1


def test_a_page_under_a_case_gives_the_state_that_its_tabs_give(submitted):
    tab = submitted.follow("Criteria and letter").follow("Notes and scans")
    assert tab.text(".title .badge") == "Submitted"
