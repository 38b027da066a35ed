"""Kill the app part-way through its work, again and again, and check what it left.

    python -m drills.killing [ROUNDS] [SEED]

It works in a temporary home folder. Set CHARTPROOF_DATABASE_URL to a new, empty database to run it
on PostgreSQL. It exits with 1 at the first thing that is lost or half-written.
"""

import json
import os
import random
import signal
import sys
import tempfile
import threading
import time
import traceback
from base64 import b64encode
from collections import Counter
from itertools import count
from pathlib import Path

from sqlalchemy import event, text

from smart_app.adapters.clock import today
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.settings import Settings
from smart_app.adapters.store import acts, cases, worklist
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import transaction
from smart_app.core.tracking.standing import summary_of
from smart_app.desk.clinic import Clinic
from smart_app.desk.memory.importing import import_history
from smart_app.sandbox.patients import demo_patients
from smart_app.web.app import create_app
from tests.attachments.samples import pdf
from tests.web.clinic import bundle_of
from tests.web.knee import KNEE, TO_CONFIRM, ago

USER = User("north", "drill", "Drill")
ROWS = 300  # in each imported file
URL = "http://127.0.0.1"  # nothing listens or connects: requests go straight to the Flask app


class Drill:
    def __init__(self, home):
        ehr = Registration(id=USER.ehr, name="North", fhir_base=URL, client_id="drill")
        self.clinic = Clinic.open(Settings(home=home, secret_key="s" * 32, public_url=URL), [ehr])
        self.client = create_app(self.clinic).test_client()
        self.key = self.clinic.issue_api_key(USER, "Drill")
        self.chart = bundle_of(next(p for p in demo_patients(today()) if p.id == KNEE))

    def work(self, name):
        """A new patient's case, and a history. Each step is yielded once it is acknowledged."""
        chart = json.loads(self.chart.replace(KNEE.encode(), name.encode()))
        result = self._post("justify?save=true", chart)
        yield "saved", (case := result["case"])
        for criterion in TO_CONFIRM:
            [best, *_] = next(c for c in result["criteria"] if c["id"] == criterion)["suggestions"]
            act = {"kind": "confirm", "criterion": criterion}
            act |= {"reference": best["reference"], "quote": best["quote"]}
            result = self._post(f"cases/{case}/acts", {"bundle": chart, "act": act})
            yield "confirmed", result["act"]
        self._post(f"cases/{case}/acts/{result['act']}/undo", {"bundle": chart})
        yield "undone", result["act"]
        fax = {"act": {"kind": "attach", "date": ago(9)}, "file": b64encode(pdf(name)).decode()}
        yield "attached", self._post(f"cases/{case}/acts", {"bundle": chart} | fax)["act"]
        lines = ["id,payer,code,decided,outcome,reason,documents"]
        lines += [f"{name}:{n},Payer {n % 3},27447,{ago(9)},approved,,cbc" for n in range(ROWS)]
        import_history(self.clinic.desk(USER), "\n".join(lines).encode(), "history.csv")
        yield "imported", name
        self.clinic.signing_keys.rotate()
        yield "rotated", self.clinic.signing_keys.current("RS384").kid

    def _post(self, path, body):
        headers = {"Authorization": f"Bearer {self.key}"}
        reply = self.client.post(f"/api/{path}", json=body, headers=headers)
        if reply.status_code != 200:
            raise RuntimeError(reply.text)
        return reply.json

    def killed(self, name, seconds=None, statement=None):
        """What a forked copy acknowledged before it died: after so long, or at that statement."""
        self.clinic.engine.dispose()  # a connection must not cross a fork
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                self._die(seconds, statement)
                for step in self.work(name):
                    os.write(writing, f"{json.dumps(step)}\n".encode())
                os.kill(os.getpid(), signal.SIGKILL)
            finally:
                traceback.print_exc()
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            steps = [tuple(json.loads(line)) for line in pipe]
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != -signal.SIGKILL:
            sys.exit(f"{name}: the work failed by itself")
        return steps

    def _die(self, seconds, statement):
        kill, numbers = (os.getpid(), signal.SIGKILL), count()
        if seconds is not None:
            threading.Timer(seconds, os.kill, kill).start()
        self.on_each_statement(lambda: next(numbers) == statement and os.kill(*kill))

    def on_each_statement(self, call):
        for moment in ("before_cursor_execute", "commit"):
            event.listen(self.clinic.engine, moment, lambda *_: call())

    def faults(self, acknowledged, patient):
        """Whole cases are read only for patients whose id matches, as that is slow."""
        with transaction(self.clinic.engine) as connection:

            def column(query):
                return list(connection.scalars(text(query)))

            done, ids = column("SELECT id FROM acts"), column("SELECT id FROM cases")
            imports = Counter(id_.split(":")[0] for id_ in column("SELECT id FROM outcomes"))
            audited = Counter(column("SELECT action FROM audit"))
            held = {
                "saved": ids,
                "confirmed": done,
                "attached": done,
                "undone": column("SELECT id FROM acts WHERE undone"),
                "imported": imports,
                "rotated": [key["kid"] for key in self.clinic.signing_keys.published()["keys"]],
            }
            yield from (
                f"lost: {kind} {id_}" for kind, id_ in acknowledged if id_ not in held[kind]
            )

            matching = text("SELECT id FROM cases WHERE patient LIKE :patient")
            theirs = list(connection.scalars(matching, {"patient": f"Patient/{patient}"}))
            for row in worklist.rows(connection, USER, theirs):
                result = cases.get(connection, USER, row.id).document.result
                if [each.act for each in result.acts] != acts.of_case(connection, row.id):
                    yield "a case's result is not that of its acts"
                if row.summary != summary_of(result):
                    yield "the worklist disagrees with a case"
            pairs = {
                "cases": (len(ids), audited["Opened the case"]),
                "acts": (len(done), audited["Confirmed a passage"] + audited["Attached a record"]),
                "undoings": (len(held["undone"]), audited["Undid: confirmed a passage"]),
                "files": (len(column("SELECT 1 FROM attachments")), audited["Attached a record"]),
                "imported rows": (imports.total(), ROWS * audited["Imported payers' answers"]),
                "counted rows": (sum(column("SELECT cases FROM outcome_shapes")), imports.total()),
            }
            yield from (f"{what}: {a}, not {b}" for what, (a, b) in pairs.items() if a != b)
            if connection.dialect.name == "sqlite" and column("PRAGMA integrity_check") != ["ok"]:
                yield "the database's file is damaged"


def main(rounds=200, seed=1):
    dice, ends, statements = random.Random(seed), Counter(), count()  # noqa: S311
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHARTPROOF_HOME"] = home
        drill = Drill(Path(home))
        kept = list(drill.work("warm"))
        drill.on_each_statement(lambda: next(statements))
        began = time.monotonic()
        kept += (steps := list(drill.work("timed")))
        seconds, in_all = time.monotonic() - began, next(statements)
        for number in range(rounds):
            moment = {"seconds": dice.uniform(0, seconds)}
            moment = moment if number % 2 else {"statement": dice.randrange(in_all)}
            acknowledged = drill.killed(f"round{number}", **moment)
            ends[[*(kind for kind, _ in steps), "the end"][len(acknowledged)]] += 1
            kept += acknowledged
            patient = f"round{number}" if number < rounds - 1 else "%"
            if faults := list(drill.faults(kept, patient)):
                sys.exit(f"Round {number}: {'; '.join(faults)}")
            if drill.clinic.signing_keys.retire():  # reading hundreds of keys would be most of it
                kept = [step for step in kept if step[0] != "rotated"]
        drill.clinic.engine.dispose()
    print(f"{rounds} kills: nothing lost or half-written. Killed before: {dict(ends)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
