"""The queue, on SQLite and on Redis. A test runs the jobs itself, and moves the clock itself."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from smart_app.adapters import task_queue
from smart_app.adapters.queue_worker import tick
from smart_app.adapters.settings import read_settings
from smart_app.adapters.task_queue import Job, TaskQueue, schedule
from smart_app.desk.clinic import Clinic
from smart_app.desk.sweep.jobs import Jobs
from tests.clients.test_sweep import KNEE, KNEE_ORDER, MONITOR, MONITOR_ORDER, failing, saved, start
from tests.needs import needs
from tests.redis_server import running_redis

__all__ = ["saved", "start"]

JOB = Job("sweep", "north", days=30)
VERIFICATION = "http://terminology.hl7.org/CodeSystem/condition-ver-status"
IN_ERROR = {"coding": [{"system": VERIFICATION, "code": "entered-in-error"}]}


class Killed(BaseException):
    """Nothing catches it, so nothing is tidied up."""


@pytest.fixture(params=["sqlite", "redis"])
def each_queue(request, tmp_path, monkeypatch):
    with ExitStack() as stack:
        if request.param == "redis":
            needs("REDIS", "redis-server on PATH")
            monkeypatch.setenv("CHARTPROOF_QUEUE_URL", stack.enter_context(running_redis(tmp_path)))
        yield


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    monkeypatch.setattr(task_queue, "time", clock)
    return clock


@pytest.fixture
def worker(each_queue):
    """Each is another worker's end of one queue, and does its jobs with the function given."""
    with Clinic.open(read_settings()) as clinic, ExitStack() as stack:
        yield lambda work: stack.enter_context(TaskQueue(clinic.settings, clinic.engine, work))


@pytest.fixture
def queue(start):
    start()
    with Clinic.open(read_settings()) as clinic, Jobs(clinic).queue as queue:
        yield queue


def drain(queue):
    queue.tend()
    while queue.huey.pending_count():
        queue.huey.execute(queue.huey.dequeue())


def die(_job):
    raise Killed


def test_the_job_of_a_killed_worker_is_run_by_another(worker, clock):
    done = []
    first, second = worker(die), worker(done.append)
    first.add(JOB)
    with pytest.raises(Killed):
        drain(first)
    drain(second)
    assert done == []
    clock.now += task_queue.HELD_SECONDS
    drain(second)
    assert (done, second.entries()) == ([JOB], [])

    first.add(JOB)
    first.huey.dequeue()  # it dies with the message in its hand
    drain(second)
    assert done == [JOB, JOB]


def test_a_long_job_stays_with_its_living_worker(worker, clock):
    stolen = []

    def slowly(_job):
        for _ in range(5):
            clock.now += task_queue.HELD_SECONDS - 1
            first.tend()
            drain(second)

    first, second = worker(slowly), worker(stolen.append)
    first.add(JOB)
    drain(first)
    assert (stolen, first.entries()) == ([], [])


def test_a_failing_job_is_tried_five_times_and_then_reported(worker, clock, chartproof):
    tries = []
    queue = worker(lambda job: tries.append(job) or int("Marked"))
    queue.add(JOB)
    for _ in range(7):
        drain(queue)
        drain(queue)
        clock.now += 3600
    ran = chartproof("worker", "status")
    assert (len(tries), ran.status) == (5, 1)
    assert ran.out == "0 waiting, 0 running, 1 given up.\nsweep north: internal_error on try 5\n"


def test_two_workers_on_one_schedule_run_a_job_once(worker):
    done, timetable = [], [(schedule("30 5 * * 1-5"), JOB)]
    queues = worker(done.append), worker(done.append)
    for day, minute in [(4, 29), (4, 30), (4, 30), (4, 31), (5, 30), (9, 30)]:  # 9: a Saturday
        for queue in queues:
            tick(queue, timetable, datetime(2027, 1, day, 5, minute, tzinfo=UTC))
            drain(queue)
    assert done == [JOB, JOB]


def test_a_queued_sweep_and_recheck_follow_the_chart(queue, chartproof, ehr, saved, patients, app):
    chartproof("worker", "queue-sweep", "--days", 30)
    drain(queue)
    assert set(saved()) == {KNEE_ORDER, MONITOR_ORDER}
    from_a_file = app.justify(patients["knee-complete"], app.key(), save="true").json()

    ehr.edit(MONITOR_ORDER, status="revoked")
    chartproof("worker", "queue-recheck")
    queue.huey.execute(queue.huey.dequeue())
    stored = [*queue.huey.storage.enqueued_items(), *queue.huey.all_results().values()]
    text = json.dumps([json.loads(bytes(each)) for each in stored])
    assert (len(stored), KNEE in text, MONITOR in text) == (6, False, False)
    drain(queue)
    after = saved()
    assert after[MONITOR_ORDER].gaps[0].reason == "order_not_open"
    assert after[from_a_file["order"]["reference"]].decision == from_a_file["decision"]
    assert "order_not_open" not in str(after[from_a_file["order"]["reference"]].gaps)

    chartproof("worker", "queue-recheck")
    drain(queue)
    assert (saved(), queue.entries()) == (after, [])


def test_a_recheck_says_that_it_skips_a_chart_that_was_sent(queue, patients, app, caplog):
    app.justify(patients["knee-complete"], app.key(), save="true")
    queue.add(Job("recheck", "north"))
    with caplog.at_level("INFO", "chartproof"):
        drain(queue)
    skipped = {"event": "recheck_skipped", "ehr": "north", "reason": "not_read_from_ehr"}
    assert [getattr(record, "facts", None) for record in caplog.records].count(skipped) == 1


def test_a_second_recheck_keeps_what_the_first_found(queue, chartproof, ehr, patients, open_case):
    tab = open_case(MONITOR)
    for resource in patients[MONITOR].resources:
        if resource["resourceType"] == "Condition":
            ehr.edit(f"Condition/{resource['id']}", verificationStatus=IN_ERROR)
    for _ in range(2):
        chartproof("worker", "queue-recheck")
        drain(queue)
        assert "What changed" in tab.reload().text("#changes")


def test_a_sweep_that_missed_something_waits_for_another_try(queue, chartproof, intercept):
    intercept(failing("DeviceRequest"))
    chartproof("worker", "queue-sweep")
    drain(queue)
    status = chartproof("worker", "status", "--json").json
    assert (status["waiting"], status["failed"][0]["error"]) == (1, "incomplete_sweep")


def test_a_worker_in_its_own_process(start, chartproof, saved):
    start()
    chartproof("worker", "queue-sweep", "north", "--days", 30)
    command = [sys.executable, "-m", "smart_app", "worker", "--recheck-at", "0 0 31 2 *"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as worker:
        try:
            events = (json.loads(line)["event"] for line in worker.stderr)
            assert next(e for e in events if e in ("job_done", "job_failed")) == "job_done"
        finally:
            worker.terminate()
    assert set(saved()) == {KNEE_ORDER, MONITOR_ORDER}


def test_what_cannot_work_is_refused_at_once(register, chartproof, monkeypatch):
    def code(*arguments):
        return chartproof("worker", *arguments).err.split()[-1]

    register()
    assert code("queue-sweep") == code() == "(no_backend)"
    register(backend_client_id="chartproof-backend")
    assert code("queue-recheck", "west") == "(unknown_ehr)"
    assert code("queue-sweep", "--eligibility") == "(no_clearinghouse)"
    assert {code("--sweep-at", line) for line in ("5:30", "61 * * * *")} == {"(bad_option)"}
    monkeypatch.setenv("CHARTPROOF_QUEUE_URL", "amqp://somewhere")
    assert code("status") == "(bad_setting)"
    monkeypatch.setenv("CHARTPROOF_QUEUE_URL", f"unix://{read_settings().home}/no-such-socket")
    assert code() == "(queue_failed)"


def test_status_without_the_apps_settings_is_no_all_clear(chartproof, tmp_path, monkeypatch):
    monkeypatch.setenv("CHARTPROOF_HOME", str(tmp_path / "mistyped"))
    monkeypatch.delenv("CHARTPROOF_DATABASE_URL", raising=False)
    assert "(no_database)" in chartproof("worker", "status").err
