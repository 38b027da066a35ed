"""Two web processes and two workers, on PostgreSQL and Redis: `python -m drills.running`.

First one of each is killed part-way. Then 50 users work at once. It exits 1 if a check fails.
"""

# ruff: noqa: S101, S603, S608 (a drill asserts, starts programs and writes its own SQL)

import itertools
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
import psycopg

from smart_app.adapters.clock import today
from smart_app.sandbox.patients import demo_patients
from smart_app.shipped import shipped
from tests.postgresql_server import DEBIAN, Postgresql
from tests.redis_server import running_redis
from tests.web.clinic import Ehr, Server, chartproof, own_copy
from tests.web.tab import Tab

USERS = 50
SURNAME = re.compile(r"Marked\d\d")


class Balancer(httpx.HTTPTransport):
    """Each request goes to the next web process. One that cannot be reached is passed over."""

    def __init__(self, clinic):
        super().__init__(verify=False)
        self.clinic, self.ports = clinic, itertools.cycle(clinic.ports)

    def handle_request(self, request):
        if request.url.port != self.clinic.ports[0]:
            return super().handle_request(request)
        for _ in self.clinic.ports:
            url, started = request.url.copy_with(port=next(self.ports)), time.monotonic()
            sent = httpx.Request(
                request.method,
                url,
                headers=request.headers,
                content=request.read(),
                extensions=request.extensions,
            )
            with suppress(httpx.ConnectError):
                reply = super().handle_request(sent)
                self.clinic.replies.append(
                    (url.port, reply.status_code, time.monotonic() - started)
                )
                return reply
        raise httpx.ConnectError("No web process is up.")


class Clinic:
    def __init__(self, stack):
        self.stack, self.logs, self.replies = stack, {}, []
        self.folder, data = (Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in "ab")
        initdb = shutil.which("initdb") or max(DEBIAN.glob("*/bin/initdb"))
        postgresql = Postgresql(Path(initdb).resolve().parent, data)
        postgresql.control("start")
        stack.callback(postgresql.control, "stop")
        self.database = postgresql.url("postgres")
        with closing(Server()) as first, closing(Server()) as second:
            self.ports = [httpx.URL(free.url).port for free in (first, second)]
        self.ehr = stack.enter_context(closing(Ehr("north", first.url)))
        model = next(p for p in demo_patients(today()) if p.id == "knee-complete")
        self.patients = [own_copy(model) for _ in range(USERS)]
        for number, patient in enumerate(self.patients):
            patient.resources[0]["name"] = [{"family": f"Marked{number:02}", "given": ["Pat"]}]
        self.ehr.start(self.patients)

        home = self.folder / "home"
        (home / "launch").mkdir(parents=True)
        ehr = self.ehr.registration.model_copy(update={"backend_client_id": "chartproof-backend"})
        (home / "launch" / "north.yaml").write_text(ehr.model_dump_json(exclude_none=True))
        # `serve` never picks an example by itself, so the example is made the clinic's own.
        (home / "policies").mkdir()
        example = (shipped("policies") / "example-commercial-knee.yaml").read_text()
        policy = example.replace("id: example-commercial-knee", "id: own-knee")
        (home / "policies" / "knee.yaml").write_text(policy.replace("illustrative: true\n", ""))
        for name in [name for name in os.environ if name.startswith("CHARTPROOF_")]:
            del os.environ[name]
        os.environ.update(
            CHARTPROOF_HOME=str(home),
            CHARTPROOF_SECRET_KEY=secrets.token_hex(),
            CHARTPROOF_PUBLIC_URL=first.url,
            CHARTPROOF_DATABASE_URL=self.database,
            CHARTPROOF_QUEUE_URL=stack.enter_context(running_redis(self.folder)),
        )

    def start(self, *arguments):
        log = self.folder / f"{len(self.logs)}.log"
        with log.open("w") as file:
            command = [sys.executable, "-m", "smart_app", *map(str, arguments)]
            process = self.stack.enter_context(subprocess.Popen(command, stdout=file, stderr=file))
        self.stack.callback(process.kill)
        self.logs[process] = log
        wait_for(lambda: self.events(process))
        return process

    def events(self, process):
        lines = self.logs[process].read_text().split("\n")[:-1]  # the last may be half written
        return [json.loads(line)["event"] for line in lines]

    def ask(self, query):
        with psycopg.connect(self.database) as connection:
            return connection.execute(query).fetchone()[0]

    def audited(self, action, counted="*"):
        return self.ask(f"SELECT count({counted}) FROM audit WHERE action = '{action}'")

    def open_case(self, number):
        options = {"base_url": self.ehr.app_url, "follow_redirects": True, "timeout": 120}
        client = httpx.Client(transport=Balancer(self), **options)
        user = ("specialist", "colleague")[number % 2]
        tab = Tab(self.stack.enter_context(client))
        tab.go(f"{self.ehr.url}/launch/{self.patients[number].id}?user={user}")
        return own(own(tab, number).press("Check the criteria"), number)


def own(tab, number):
    assert tab.reply.status_code == 200, tab.refusal
    assert set(SURNAME.findall(tab.reply.text)) == {f"Marked{number:02}"}
    return tab


def wait_for(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.05)


def one_of_each_is_killed(clinic, webs, workers):
    tabs, finished = [clinic.open_case(number) for number in range(4)], threading.Event()

    def work(number):
        tab, counts = tabs[number], Counter()
        while not finished.wait(0.2):
            try:
                own(tab.press("Check again"), number)
                counts["acknowledged"] += 1
            except httpx.TransportError:  # she presses again, in the same launch
                counts["cut off"] += 1
        return counts

    with ThreadPoolExecutor(len(tabs)) as pool:
        users = pool.map(work, range(len(tabs)))
        try:
            assert chartproof("worker", "queue-sweep", "--days", 60).returncode == 0
            wait_for(lambda: clinic.audited("Opened in a sweep") >= 10)
            busy = next(worker for worker in workers if "job_started" in clinic.events(worker))
            busy.kill()
            webs[1].kill()
            killed, before = time.monotonic(), clinic.ask("SELECT count(*) FROM cases")
            other = next(worker for worker in workers if worker is not busy)
            wait_for(lambda: "job_done" in clinic.events(other))
        finally:
            finished.set()
        seconds, counts = time.monotonic() - killed, sum(users, Counter())
    cases, saved = clinic.ask("SELECT count(*) FROM cases"), clinic.audited("Checked again")
    print(f"Killed at {before} of {USERS} cases. The other worker was done {seconds:.0f} s later.")
    print(f"Cases: {cases}. Users' re-checks: {dict(counts)}, saved: {saved}.")
    assert before < cases == USERS == clinic.ask("SELECT count(DISTINCT patient) FROM cases")
    assert counts["acknowledged"] <= saved <= counts.total()
    return other


def a_schedule_is_shared(clinic, survivor):
    def done():
        return [clinic.events(worker).count("job_done") for worker in workers]

    workers = survivor, clinic.start("worker", "--recheck-at", "* * * * *")
    before, checked = done(), clinic.audited("Checked in a sweep")
    wait_for(lambda: sum(done()) - sum(before) > USERS)
    workers[1].terminate()
    assert workers[1].wait() == 0
    shares = [now - was for now, was in zip(done(), before, strict=True)]
    print(f"A scheduled re-check of every open case: the two workers did {shares} jobs.")
    assert all(shares)
    assert clinic.audited("Checked in a sweep") - checked >= USERS


def all_at_once(clinic):
    together, tabs = threading.Barrier(USERS, timeout=240), {}

    def work(number):
        together.wait()
        tabs[number] = tab = clinic.open_case(number)
        case = tab.url
        for _ in range(3):
            own(tab.press("Check again"), number)
            assert tab.result()["patient"] == f"Patient/{clinic.patients[number].id}"
            own(tab.go(tab.page.css_first(".sentence .cite").attrs["href"]).go(case), number)
        return tab.decision

    clinic.replies.clear()
    started = time.monotonic()
    with ThreadPoolExecutor(USERS) as pool:
        decisions = Counter(pool.map(work, range(USERS)))
    ports, statuses, times = zip(*clinic.replies, strict=True)
    seconds, times = time.monotonic() - started, sorted(times)
    print(f"{USERS} users, {len(times)} requests in {seconds:.0f} s: {dict(Counter(statuses))}.")
    print(f"By process: {list(Counter(ports).values())}. Decisions: {dict(decisions)}.")
    middle, slow = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"Median {middle:.1f} s, 95th percentile {slow:.1f} s, longest {times[-1]:.1f} s.")
    assert max(statuses) < 400
    assert len(decisions) == 1
    for number, tab in tabs.items():
        reply = tab.client.get(tabs[(number + 1) % USERS].url)
        assert (reply.status_code, SURNAME.findall(reply.text)) == (401, [])
    print("Each user was refused at a neighbour's address.")


def main():
    with ExitStack() as stack:
        clinic = Clinic(stack)
        webs = [clinic.start("serve", "--port", port) for port in clinic.ports]
        workers = [clinic.start("worker") for _ in range(2)]
        survivor = one_of_each_is_killed(clinic, webs, workers)
        clinic.start("serve", "--port", clinic.ports[1])
        a_schedule_is_shared(clinic, survivor)
        all_at_once(clinic)
        written = "".join(log.read_text() for log in clinic.logs.values())
        events = Counter(event for process in clinic.logs for event in clinic.events(process))
        print(f"The logs: {dict(events)}.")
        secret = ["Marked", "knee-complete", *(t["access_token"] for t in clinic.ehr.tokens)]
        assert not [word for word in secret if word in written]
        assert not {"crash", "job_failed"} & set(events)


if __name__ == "__main__":
    main()
