import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import pytest

from smart_app.adapters.clock import today
from smart_app.adapters.store.audit import User
from smart_app.desk import justify
from smart_app.desk.eligibility import asking, checks
from smart_app.desk.sweep.run import Sweep
from smart_app.desk.sweep.window import Window
from smart_app.desk.unattended import as_backend
from tests.booking.conftest import CARVE_OUT, inquiries, status, tab_of, tickets
from tests.tracking.conftest import day, track

CALL = {"reference": "REF-881", "said": "Sam confirmed it"}


def approve(tab, last=60):
    track(tab).press("Record the submission", reason="The surgeon asks")
    tab.press("Record the approval", reference="A-1", first=day(0), last=day(last))
    return tab_of(tab, "Eligibility")


def test_with_no_clearinghouse_nothing_is_checked_and_no_ticket_is_raised(open_case):
    tab = open_case(CARVE_OUT)
    assert "not checked here" in tab.text("#eligibility")
    assert not tab.texts("#eligibility form")
    assert "We have not checked" in tab_of(tab, "Eligibility").text("#script")
    assert tickets(tab) == []


@pytest.mark.usefixtures("each_database")
def test_an_approval_lifts_the_hold_and_a_high_estimate_keeps_a_ticket(ask, ehr):
    tab = ask().press("Work it out", allowed="$20,000", network="in")
    assert "$" not in tab.text("#script")
    assert not tab.texts("#working")
    assert status(approve(tab)) == "cleared"
    figures = [words.split()[0] for words in tab.texts("#working td:nth-child(2)")]
    assert figures == ["$0.00", "$8,500.00", "$1,150.00", "$9,650.00", "$9,000.00"]
    assert "$9,000.00" in tab.text("#script")
    assert tickets(tab) == ["Ticket: The estimate, $9,000.00, is above $1,000.00."]

    tab.press("Work it out", allowed="5000").press("Close the ticket", said="A payment plan")
    assert tickets(tab) == []
    assert len(tickets(tab.press("Work it out", allowed="5000.01"))) == 1
    assert tickets(tab.press("Work it out", allowed="1000")) == []
    assert inquiries(ehr) == 1

    assert status(tab_of(track(tab).press("Undo"), "Eligibility")) == "needs_authorization"
    assert "needs prior authorization" in tickets(tab)[0]


def test_the_tutorials_patient_is_held_until_the_approval(ask):
    tab = tab_of(ask("knee-notes"), "Eligibility")
    assert (status(tab), len(tickets(tab))) == ("needs_authorization", 1)
    assert status(approve(tab)) == "cleared"
    assert "$2,564.00" in tab.text("#script")


def test_an_approval_for_other_days_lifts_nothing(ask):
    tab = approve(ask(), last=5)
    assert status(tab) == "needs_authorization"
    assert tab.follow("Worklist").press("Show", state="approval").texts("td .code") == ["22551"]


def test_an_amount_that_could_be_misread_is_refused_and_stays_in_the_form(ask):
    tab = ask()
    for typed in ("1.840,50", "12,34", "-5", "0", "NaN", "1e9", "1.005"):
        assert "such as 1,840.50" in tab.press("Work it out", allowed=typed).text("[role=alert]")
        assert tab.page.css_first("[name=allowed]").attrs["value"] == typed


def test_a_call_resolves_the_hold_under_a_name_until_it_is_undone(ask):
    tab = ask()
    assert "call reference" in tab.press("Resolve the hold", said="Fine").text("[role=alert]")
    assert "newer answer" in tab.press("Resolve", **CALL, seen="old").text("[role=alert]")
    assert status(tab.press("Resolve the hold", **CALL)) == "resolved"
    assert "Dana Whitlock" in tab.text("#call")
    assert tickets(tab) == []
    assert status(tab.press("Ask the payer again")) == "resolved"
    assert status(tab.press("Undo", "#call")) == "needs_authorization"
    assert len(tickets(tab)) == 1
    trail = tab_of(tab, "Criteria").text("#trail")
    assert all(words in trail for words in ("Resolved the hold", "REF-881", "Undid: resolved"))


@pytest.mark.parametrize("edit", [{"date": day(13)}, {"side": "left"}])
def test_a_call_and_an_answer_lapse_with_what_they_were_about(ask, edit):
    tab = tab_of(ask().press("Resolve the hold", **CALL), "Criteria")
    assert status(tab.press("Save and check", **edit)) == "outdated"
    assert "Check again before the service" in tickets(tab)[0]
    assert status(tab.press("Ask the payer again")) == "needs_authorization"
    assert "no longer counts" in tab.text("#call")


def test_a_chart_that_has_changed_is_read_again_with_the_inquiry(ask, ehr):
    tab = ask().press("Resolve the hold", **CALL)
    ehr.edit(f"Coverage/{CARVE_OUT}-coverage", subscriberId="NEW1")
    assert status(tab.press("Ask the payer again")) == "indeterminate"
    assert "The coverage changed" in tab.text("#call")
    assert "did not find the patient" in tickets(tab)[0]


def test_an_answer_that_expires_reaches_the_queue_by_itself(ask):
    tab = approve(ask(eligibility_valid_days=-1, estimate_threshold=10**6))
    assert status(tab) == "outdated"
    assert "expired" in tickets(tab)[0]
    assert not tab.texts("#benefits")


def test_an_answer_that_will_expire_is_not_in_the_queue_yet(ask):
    tab = approve(ask(eligibility_valid_days=3, estimate_threshold=10**6))
    assert (status(tab), tickets(tab)) == ("cleared", [])
    assert "Check again before the service" in tab.text("#eligibility")


def test_a_ticket_outlives_the_request_and_is_exported(ask):
    tab = ask("knee-wrong-side")
    assert (status(tab), tab.texts("#ticket")) == ("inactive", [])
    here = tab_of(track(tab).press("Withdraw the case", reason="Uninsured"), "Eligibility").url
    reply = tab.follow("Tickets", ".top").press("Export").reply
    (row,) = csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))
    wanted = {"state": "withdrawn", "booking": "pending verification", "eligibility": "inactive"}
    assert (wanted | {"eligibility_caveat": "simulated"}).items() <= row.items()
    assert "not active" in row["ticket"]
    tab.go(here).press("Close the ticket", said="She was told")
    assert (status(tab), tickets(tab)) == ("inactive", [])
    assert len(tickets(tab.press("Undo", "#ticket"))) == 1
    tab.press("Close the ticket", said="She was told")
    assert len(tickets(track(tab).press("Start a new request"))) == 1


def test_an_outage_holds_the_booking(ask, ehr):
    tab = ask(clearinghouse_url=f"{ehr.url}/nothing-here")
    assert (status(tab), len(tickets(tab))) == ("indeterminate", 1)
    assert not tab.follow("", "#exchanges").texts("#x271")


def test_two_pages_that_ask_at_once_send_one_inquiry(ask, ehr):
    tab = ask()
    form = {f.attrs["name"]: f.attrs["value"] for f in tab.page.css("#eligibility input")}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: tab.client.post(tab.url, data=form), range(3)))
    assert inquiries(ehr) == len(tab.reload().texts("#exchanges a")) == 2


def test_the_messages_are_kept_for_this_ehr_alone(ask, launch, other_ehr):
    tab = ask().follow("", "#exchanges")
    assert "simulated payer" in tab.text(".banner")
    outsider = launch("no-order", at=other_ehr)
    for kind in ("270", "271"):
        link = tab.page.css_first(f"#x{kind} .title a").attrs["href"]
        reply = tab.client.get(link)
        assert f"~ST*{kind}*" in reply.text
        assert "simulated" in reply.headers["Content-Disposition"]
        assert outsider.client.get(f"{outsider.url}{link.split('/', 3)[3]}").status_code == 404
    assert "Downloaded a 271" in tab_of(tab, "Criteria").text("#trail")


def test_a_sweep_asks_once_for_each_service_to_come(app, ehr, patients, launch):
    ehr.start([patients[CARVE_OUT]])
    app.use_payer(ehr)
    registration = ehr.registration.model_copy(update={"backend_client_id": "chartproof-backend"})
    server = as_backend(app.clinic, registration)
    desk = app.clinic.desk(User("north", "sweep", "Sweep"), in_sweep=True)
    window = Window(today(), today() + timedelta(30), today())
    sweep = Sweep(desk, server, window, None, True, partial(checks.check_if_due, app.clinic, desk))
    for _ in range(2):
        assert sweep.run(lambda items, stage: items).complete
    assert inquiries(ehr) == len(tickets(launch(CARVE_OUT))) == 1


@pytest.mark.parametrize(
    ("patient", "held", "then"),
    [
        (CARVE_OUT, "needs_authorization", "resolved"),
        ("cpap", "indeterminate", "resolved"),
        ("knee-wrong-side", "inactive", "inactive"),
    ],
)
def test_not_required_lifts_a_hold_for_authorization_alone(ask, patient, held, then):
    tab = track(ask(patient)).press("Close as not required", reference="REF-7")
    assert status(tab_of(tab, "Eligibility")) == then
    assert ("REF-7" in tab.text("#eligibility")) == (not tickets(tab)) == (then == "resolved")
    assert status(tab_of(track(tab).press("Undo"), "Eligibility")) == held
    tab = tab_of(track(tab).press("Close as not required", reference="REF-7"), "Eligibility")
    assert status(tab.press("Ask the payer again")) == held


def test_an_undated_order_read_the_next_day_opens_no_ticket(ask, ehr, monkeypatch):
    first = today().replace(day=1)
    monkeypatch.setattr(justify, "today", lambda: first)
    monkeypatch.setattr(asking, "today", lambda: first)
    tab = ask("lumbar-mri")
    ehr.edit("ServiceRequest/lumbar-mri-order", occurrenceDateTime=None)
    assert status(tab_of(tab, "Criteria").press("Check again")) == "outdated"
    assert status(tab.press("Ask the payer again")) == "cleared"
    monkeypatch.setattr(justify, "today", lambda: first + timedelta(1))
    assert (status(tab_of(tab, "Criteria").press("Check again")), tickets(tab)) == ("cleared", [])
    assert "must check again" in tab_of(tab, "Eligibility").text("#script")


def test_an_approval_settles_whether_one_is_needed_but_not_a_plan_that_ended(ask):
    assert status(approve(ask("cpap"))) == "cleared"
    assert status(approve(ask("knee-wrong-side"))) == "inactive"


def test_an_approval_under_another_member_id_lifts_nothing(ask, ehr, patients):
    ehr.start([patients[CARVE_OUT]])
    tab = approve(ask())
    ehr.edit(f"Coverage/{CARVE_OUT}-coverage", subscriberId="NEW1")
    tab_of(tab, "Criteria and letter").press("Check again")
    assert "member ID has changed" in tab.text(".alert")
