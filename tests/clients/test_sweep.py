import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import randrange
from threading import Event

import httpx
import pytest

from benchmarks.demo_process import running_demo
from smart_app.adapters.clock import today
from smart_app.adapters.store import cases, worklist
from smart_app.adapters.store.audit import User
from smart_app.sandbox.loading import load
from smart_app.sandbox.quirks import quirks_named
from smart_app.sandbox.stores import HapiStore
from tests.web.clinic import chartproof as in_a_process
from tests.web.clinic import own_copy

KNEE, MONITOR = "knee-notes", "glucose-insulin"
KNEE_ORDER, MONITOR_ORDER = f"ServiceRequest/{KNEE}-order", f"DeviceRequest/{MONITOR}-order"
BULK = ("Observation", "Procedure", "DiagnosticReport", "DocumentReference")  # slow to load
LAB = {"coding": [{"system": "http://www.ama-assn.org/go/cpt", "code": "80053"}]}


def day(offset):
    return str(today() + timedelta(offset))


class Report(dict):
    @property
    def changes(self):
        return {swept["order"]: swept["change"] for swept in self["orders"]}

    def of(self, order):
        return next(swept for swept in self["orders"] if swept["order"] == order)


@pytest.fixture
def start(register, ehr, patients):
    register(backend_client_id="chartproof-backend")
    kept = [r for r in patients[MONITOR].resources if r["resourceType"] not in BULK]
    monitor = replace(patients[MONITOR], resources=kept)
    return lambda *quirks, **options: ehr.start(
        [patients[KNEE], monitor], quirks=quirks_named(quirks), **options
    )


@pytest.fixture
def sweep(start, chartproof):
    start()

    def sweep(*arguments, complete=True):
        ran = chartproof("sweep", "--days", 30, *arguments, "--json")
        assert (ran.status, ran.json.get("complete")) == (0 if complete else 1, complete), ran.out
        return Report(ran.json)

    return sweep


@pytest.fixture
def saved(app):
    """The results of all of an EHR's cases, by order."""

    def saved(ehr="north"):
        user = User(ehr, "test", "Test")
        with app.clinic.engine.begin() as connection:
            found = [
                cases.get(connection, user, id_)
                for id_ in worklist.ids(connection, user, worklist.Filter("all"))
            ]
        results = {case.document.result.order.reference: case.document.result for case in found}
        assert len(results) == len(found)
        return results

    return saved


@pytest.fixture
def order(ehr):
    """Another order for the knee's patient. A field set to None is left out."""

    def order(id_, **fields):
        resource = ehr.store.read(KNEE_ORDER) | {"id": id_} | fields
        ehr.store.put({name: value for name, value in resource.items() if value is not None})
        return f"ServiceRequest/{id_}"

    return order


def failing(path, status=500, **arguments):
    def answer(asked):
        is_meant = all(asked.args.get(name) == value for name, value in arguments.items())
        return ("", status) if asked.path.startswith(f"/fhir/{path}") and is_meant else None

    return answer


def test_the_orders_of_the_coming_days_reach_the_queue(sweep, launch, chartproof, patients):
    report = sweep()
    assert report.changes == {MONITOR_ORDER: "opened", KNEE_ORDER: "opened"}
    assert (report.of(MONITOR_ORDER)["decision"], report.of(KNEE_ORDER)["decision"]) == (
        "ready",
        "review",
    )
    surname = patients[KNEE].name.split()[-1]
    assert surname in launch(MONITOR).follow("queue").text("table")

    ran = chartproof("sweep", "north", "--days", 20)
    assert "0 earlier, 1 later" in ran.out
    assert "COMPLETE: 1 unchanged." in ran.out
    assert "Checking the charts" in ran.err
    assert surname not in ran.out + json.dumps(report)


def test_it_asks_only_to_read_named_types(sweep, ehr):
    sweep()
    [asked] = ehr.asked("/auth/token")
    scopes = asked["scope"].split()
    assert {"system/ServiceRequest.rs", "system/Patient.r"} <= set(scopes)
    assert all(
        s.startswith("system/") and s.endswith((".r", ".rs")) and "*" not in s for s in scopes
    )


def test_each_way_of_dating_an_order(sweep, ehr):
    month, nothing = day(3)[:7], {"occurrenceDateTime": None}
    taken = [
        {"occurrenceDateTime": day(0)},
        {"occurrenceDateTime": f"{day(30)}T23:30:00-08:00"},
        {"occurrenceDateTime": month},
        {"occurrenceDateTime": "soon"},
        {**nothing, "status": "draft"},
        {**nothing, "authoredOn": None},
        {**nothing, "occurrencePeriod": {"start": day(-5), "end": day(5)}},
        {**nothing, "occurrencePeriod": {"start": day(-5)}},
        {**nothing, "occurrenceTiming": {"repeat": {"count": 1}}},
    ]
    left = [
        {"occurrenceDateTime": day(-1)},
        {"occurrenceDateTime": day(31)},
        {**nothing, "occurrencePeriod": {"start": day(-5), "end": day(-1)}},
        {"status": "revoked"},
        {"intent": "proposal"},
        {**nothing, "authoredOn": day(-181)},
    ]
    original = ehr.store.read(KNEE_ORDER)
    for fields in left + taken:
        ehr.store.put(original)
        ehr.edit(KNEE_ORDER, **fields)
        report = sweep("--patient", KNEE)
        assert (KNEE_ORDER in report.changes) == (fields in taken), fields
        is_old = fields == left[-1]
        assert report["left_out"]["undated_and_old"] == [KNEE_ORDER] * is_old


def test_orders_with_no_policy_are_counted_and_opened_only_when_asked(sweep, order):
    lab = order("lab", code=LAB)
    order("worded", code={"text": "Panel for Mrs Quill | fasting"})
    report = sweep()
    assert set(report.changes) == {KNEE_ORDER, MONITOR_ORDER}
    assert report["left_out"]["no_policy"] == {"80053": 1}
    assert report["left_out"]["no_billing_code"] == {"text only": 1}
    assert sweep("--all").of(lab)["decision"] == "no_policy"


def test_a_local_code_is_swept_once_the_clinic_has_said_what_it_is_billed_as(sweep, ehr, app):
    ehr.edit(KNEE_ORDER, code={"coding": [{"system": "urn:north:orders", "code": "TKA"}]})
    [local] = sweep()["left_out"]["no_billing_code"]
    with app.clinic.engine.begin() as connection:
        cases.remember_answer(connection, User("north", "", ""), f"order code|{local}", "27447")
    assert [sweep().of(KNEE_ORDER)[name] for name in ("code", "change")] == ["27447", "unchanged"]


def test_a_second_run_updates_the_case_of_a_launch_and_keeps_its_work(sweep, open_case, saved, ehr):
    tab = open_case(KNEE).press("Confirm").press("Save and check", date=day(26))
    ehr.edit(f"Patient/{KNEE}", deceasedBoolean=True)
    assert [sweep().changes[KNEE_ORDER] for _ in range(2)] == ["updated", "unchanged"]

    result = tab.reload().result()
    assert len(saved()) == 2
    assert result["order"]["date_of_service"] == day(26)
    assert len(result["acts"]) == 1
    assert "Checked in a sweep" in tab.text("#trail")


@pytest.mark.drill
def test_two_sweeps_at_once_make_one_case_each(sweep, saved):
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: in_a_process("sweep", "--days", 30, "--json"), range(2)))
    first, second = ({swept["case"] for swept in json.loads(run.stdout)["orders"]} for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert first == second
    assert len(saved()) == 2


def test_work_that_is_begun_during_a_sweep_is_kept(sweep, open_case, intercept, saved):
    reached, resume = Event(), Event()

    def hold_the_first(asked):
        if asked.path == "/fhir/DocumentReference" and not reached.is_set():
            reached.set()
            resume.wait(12)

    intercept(hold_the_first)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(sweep, "--patient", KNEE)
        assert reached.wait(30)
        open_case(KNEE).press("Confirm").press("Save and check", date=day(26))
        resume.set()
        running.result()
    [result] = saved().values()
    assert (str(result.order.date_of_service), len(result.acts)) == (day(26), 1)


@pytest.mark.parametrize("path", ["Patient", "Coverage", "Condition", "Organization", "Binary"])
def test_a_failed_read_leaves_the_good_result_and_stops_no_other(
    sweep, start, saved, intercept, path
):
    start("binary-notes")
    sweep()
    before = saved()
    intercept(failing(path))
    assert sweep(complete=False).changes[KNEE_ORDER] == "failed"
    assert saved()[KNEE_ORDER] == before[KNEE_ORDER]


def test_one_failing_patient_does_not_stop_the_rest(sweep, intercept):
    intercept(failing(f"Patient/{MONITOR}"))
    assert sweep(complete=False).changes == {MONITOR_ORDER: "failed", KNEE_ORDER: "opened"}


def test_a_new_case_shows_a_failed_read_until_a_later_run_mends_it(sweep, start, intercept):
    intercept(failing("Condition", patient=MONITOR))
    swept = sweep(complete=False).of(MONITOR_ORDER)
    assert (swept["change"], swept["decision"]) == ("opened", "review")
    assert "Condition could not be read" in swept["problem"]
    start()
    assert sweep().of(MONITOR_ORDER)["decision"] == "ready"


@pytest.mark.parametrize("status", ["revoked", "entered-in-error", "on-hold", None])
def test_a_withdrawn_order_is_shown_as_such(sweep, ehr, open_case, launch, status):
    tab, original = open_case(MONITOR), ehr.store.read(MONITOR_ORDER)
    assert tab.decision == "Ready"
    ehr.edit(MONITOR_ORDER, status=status) if status else ehr.store.delete(MONITOR_ORDER)
    assert [sweep().changes[MONITOR_ORDER] for _ in range(2)] == ["withdrawn", "unchanged"]

    said = f"The order is marked {status}" if status else "The order is no longer in the chart"
    assert tab.reload().decision == "Needs review"
    assert said in tab.text("main")
    assert said in launch(KNEE).follow("queue").text("table")
    ehr.store.put(original)
    assert sweep().of(MONITOR_ORDER)["decision"] == "ready"


def test_a_chart_that_was_sent_is_not_withdrawn_by_the_servers_silence(sweep, app, patients, saved):
    sent = app.justify(patients["knee-complete"], app.key(), save="true").json()
    order = sent["order"]["reference"]
    before = saved()[order]
    assert order not in sweep().changes
    assert saved()[order] == before


def test_a_completed_order_leaves_its_case_as_it_was(sweep, ehr, saved):
    sweep()
    before = saved()[MONITOR_ORDER]
    ehr.edit(MONITOR_ORDER, status="completed")
    assert sweep().changes[MONITOR_ORDER] == "done"
    assert saved()[MONITOR_ORDER] == before


def test_an_order_moved_out_of_the_window_is_shown_as_moved(sweep, ehr, open_case):
    tab = open_case(KNEE)
    ehr.edit(KNEE_ORDER, occurrenceDateTime=day(60))
    swept = sweep().of(KNEE_ORDER)
    assert (swept["change"], swept["date_of_service"]) == ("moved", day(60))
    assert sweep("--days", 60).changes[KNEE_ORDER] == "unchanged"
    assert any("date has changed" in notice for notice in tab.reload().result()["notices"])
    assert "date has changed" in tab.text("main")


def test_a_second_order_shares_the_case_until_the_first_is_withdrawn(sweep, ehr, order, saved):
    second = order("second", occurrenceDateTime=day(29))
    for first in ("opened", "unchanged"):
        assert sweep("--patient", KNEE).changes == {KNEE_ORDER: first, second: "shared"}
    ehr.edit(KNEE_ORDER, status="revoked")
    assert sweep("--patient", KNEE).changes == {KNEE_ORDER: "withdrawn", second: "updated"}
    assert list(saved()) == [second]
    assert f"This case was for {KNEE_ORDER}" in " ".join(saved()[second].notices)


def test_an_order_for_nobody_on_the_server_is_reported(sweep, order):
    stray = order("stray", subject={"reference": "Group/ward-3"})
    assert sweep(complete=False).changes[stray] == "failed"


def test_an_incomplete_search_never_passes_for_no_orders(
    sweep, ehr, intercept, rewrite, chartproof
):
    sweep()
    intercept(failing("DeviceRequest", 503, patient=None))
    withheld = {"resourceType": "OperationOutcome", "issue": [{"code": "suppressed"}]}

    def withhold(bundle):
        if "status=" in bundle["link"][0]["url"]:
            bundle["entry"] = [{"resource": withheld}]

    rewrite("/fhir/ServiceRequest", withhold)
    report = sweep(complete=False)
    assert [read["outcome"] for read in report["incomplete_searches"]] == ["partial", "failed"]
    assert "withdrawn" not in report.changes.values()
    assert "INCOMPLETE: whether orders are due is unknown" in chartproof("sweep", "--days", 0).out


def test_a_server_that_refuses_to_list_is_given_the_patients(sweep, intercept, chartproof):
    intercept(
        lambda asked: ("", 400) if "status" in asked.args and "patient" not in asked.args else None
    )
    refused = chartproof("sweep", "--json")
    assert refused.error == "search_refused"
    assert "--patients" in refused.json["error"]["message"]

    listed = chartproof.file(f"\ufeff# Monday\n{KNEE}\r\n\nPatient/{MONITOR}\n{KNEE}\n", "ids.txt")
    listed.write_bytes(listed.read_text("utf-8-sig").encode("utf-16"))  # as PowerShell saves it
    assert sweep("--patients", listed).changes == {MONITOR_ORDER: "opened", KNEE_ORDER: "opened"}
    [mistyped] = sweep("--patient", "nobody", complete=False)["incomplete_searches"]
    assert "no such patient" in mistyped["detail"]
    assert chartproof("sweep", "--patients", chartproof.file("\n"), "--json").error == "bad_option"


def test_a_spurious_refusal_of_a_token_is_tried_again(sweep, intercept, ehr, chartproof):
    refusals = [({"error": "invalid_client"}, 400)] * 5
    intercept(lambda asked: refusals.pop() if refusals and asked.path == "/auth/token" else None)
    assert chartproof("sweep", "--json").error == "backend_refused"
    assert len(sweep().changes) == 2
    assert len({asked["client_assertion"] for asked in ehr.asked("/auth/token")}) == 6


def test_a_token_that_runs_out_during_the_run_is_renewed_once(sweep, intercept, ehr):
    def expire_the_first(asked):
        is_first = ehr.tokens and ehr.tokens[0]["access_token"] in str(asked.authorization)
        return ("", 401) if is_first and KNEE in asked.full_path else None

    intercept(expire_the_first)
    assert len(sweep().changes) == 2
    assert len(ehr.tokens) == 2


def test_an_ageing_token_is_renewed_before_it_is_refused(sweep, rewrite, ehr):
    rewrite("/auth/token", lambda token: token.update(expires_in=0.05))
    sweep()
    assert len(ehr.tokens) > 1


def test_a_url_takes_the_given_token_and_an_id_never_does(
    sweep, register, ehr, chartproof, monkeypatch
):
    sweep("--days", 0)
    register(backend_client_id=None)
    assert chartproof("sweep", ehr.fhir, "--json").error == "not_authorized"
    monkeypatch.setenv("CHARTPROOF_TOKEN", ehr.tokens[0]["access_token"])
    assert chartproof("sweep", "north", "--json").error == "no_backend"
    report = sweep(f"{ehr.fhir}/")
    assert (report["ehr"], len(report.changes)) == ("north", 2)


def test_the_commands_that_the_demo_prints_work(own_home, chartproof):
    with running_demo(own_home) as demo:
        for command in ("doctor", "sweep"):
            assert f"`chartproof {command} --demo`" in demo.log.read_text()
            ran = chartproof(command, "--demo")
            assert ran.status == 0, ran.out
        assert "72148" in demo.get(str(demo.launch("no-order").url.join("queue"))).text


@pytest.mark.parametrize("through", ["its own URL", "the gateway"])
def test_on_hapi(hapi, sweep, ehr, patients, saved, through):
    patient, when = own_copy(patients[KNEE]), date(2150, 1, 1) + timedelta(randrange(15_000))
    [request] = [r for r in patient.resources if r["resourceType"] == "ServiceRequest"]
    request["occurrenceDateTime"] = str(when)
    reference = f"ServiceRequest/{request['id']}"
    load(hapi, [patient], lambda count: None)
    arguments = [hapi] * (through == "its own URL") + ["--from", when, "--days", 0]

    with closing(HapiStore(hapi)) as store:
        ehr.start([patient], store)
        report = sweep(*arguments)
        assert report.changes == {reference: "opened"}
        assert sweep(*arguments).changes == {reference: "unchanged"}
        httpx.put(f"{hapi}/{reference}", json=request | {"status": "revoked"}).raise_for_status()
        assert sweep(*arguments).changes == {reference: "withdrawn"}
    assert list(saved(report["ehr"])) == [reference]
