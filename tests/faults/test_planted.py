"""Every journey, with marked text in every field: as a secret, and as markup."""

import base64
import json
import logging
import os
import sys
import threading
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

import anyio
import httpx
import pytest
from mcp import Client, StdioServerParameters, stdio_client
from selectolax.lexbor import LexborHTMLParser

from smart_app.adapters.logs import start_logging
from smart_app.adapters.settings import read_settings
from smart_app.adapters.store import worklist
from smart_app.adapters.task_queue import Job
from smart_app.desk.clinic import Clinic
from smart_app.desk.sweep.jobs import Jobs
from tests.attachments.samples import pdf
from tests.clients.conftest import register
from tests.clients.test_worker import drain
from tests.intake.test_pages import pasted
from tests.intake.test_review import ask as ask_for_review
from tests.packets.built import build, preview
from tests.scripted_model import completion
from tests.tracking.conftest import track
from tests.web.clinic import bundle_of
from tests.web.knee import KNEE, ago, confirm_all, note

__all__ = ["register"]

MARK = "Zqxjmark"
PLANTED = f"=1+{MARK}\"'></textarea><i zq=1>{{{{7*7}}}}&amp;"
TEXTS = ("display", "text", "description", "title", "name", "conclusion", "line", "given", "family")


def planted(value, name=""):
    if isinstance(value, dict):
        return {key: planted(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [planted(each, name) for each in value]
    if name == "data":
        return base64.b64encode(base64.b64decode(value) + f"\n\n{PLANTED}".encode()).decode()
    if name in ("given", "family"):
        return PLANTED
    return f"{value} {PLANTED}" if name in TEXTS and isinstance(value, str) else value


@pytest.fixture
def patient(patients):
    resources = [*planted(patients[KNEE].resources), note("more", PLANTED, description=PLANTED)]
    return replace(patients[KNEE], resources=resources)


@pytest.fixture
def walk(app, ehr, patient, new_tab, launch):
    """Gives every reply that the app sent."""

    def walk():
        ehr.start([patient])
        app.use_payer(ehr)
        tab, replies = new_tab(), []
        tab.client.event_hooks["response"] = [lambda reply: (reply.read(), replies.append(reply))]
        orders = launch(KNEE, tab=tab).url
        tab.press("Check the criteria").press("Save and check", payer="medicare")
        case = confirm_all(tab).url.copy_with(query=None, fragment=None)
        tab.cite("imaging").go(f"{case}/gaps").go(f"{case}/result.json")
        tab.go(case).follow("Notes and scans")
        tab.press("Attach", files={"file": (f"{PLANTED}.pdf", pdf(PLANTED))}, date=ago(3))
        tab.go(f"{case}/note?reference=DocumentReference/more")
        tab.go(case).press("Ask the payer").go(f"{case}/eligibility")
        packet = build(preview(tab.go(case)).press("Save", statement=PLANTED))
        track(tab).press("Record the submission", reason=PLANTED)
        tab.press("Record the denial", reason=PLANTED).go(case)
        tab.follow("Worklist").press("Show", q=MARK).press("Export")
        history = "id,payer,code,decided,outcome,reason,documents\n"
        history += '1,"{0}",27447,{1},denied,"{0}",cbc'.format(PLANTED.replace('"', '""'), ago(9))
        for content in (PLANTED, history):
            tab.go(f"{orders}payers").press("Import", files={"file": (PLANTED, content.encode())})
        for link in tab.go(f"{orders}payers").page.css("main a[href*='/payers/']"):
            tab.go(link.attrs["href"])
        token = tab.go(orders).page.css_first("[name=csrf_token]").attrs["value"]
        forms = {
            "codes": {"codes": "M17.11", "note": f"Right knee osteoarthritis. {PLANTED}"},
            "intake": {"text": f"I am {PLANTED}. Is my knee replacement covered?"},
            "cases": {"code": PLANTED, "date": PLANTED},
        }
        for path, form in forms.items():
            tab.client.post(f"{orders}{path}", data=form | {"csrf_token": token})
        for path in (f"{orders}cases/{MARK}", f"/{MARK}", f"/launch?iss={MARK}&launch={MARK}"):
            tab.go(path)
        return [r for r in replies if str(r.url).startswith(f"{app.url}/")], packet

    return walk


def assert_is_clean(written, patient, *secrets):
    born = next(r["birthDate"] for r in patient.resources if "birthDate" in r)
    assert [s for s in (MARK, KNEE, born, *secrets) if s.lower() in written.lower()] == []


@pytest.fixture
def log(patient, ehr, capfd, monkeypatch, request):
    """As in `serve` and `worker`, but at every level. It counts the events, once found clean."""

    @contextmanager
    def log(*secrets):
        start_logging()
        root.setLevel(logging.DEBUG)
        yield (events := Counter())
        written = "".join(capfd.readouterr())
        assert_is_clean(written, patient, *secrets, *(t["access_token"] for t in ehr.tokens))
        events.update(json.loads(line)["event"] for line in written.splitlines())

    root = logging.getLogger()
    for owner, names in (
        (root, ["handlers"]),
        (logging, ["raiseExceptions"]),
        (threading, ["excepthook"]),
        (sys, ["unraisablehook"]),
    ):
        for name in names:
            monkeypatch.setattr(owner, name, [] if owner is root else getattr(owner, name))
    for logger in (root, logging.getLogger("chartproof")):
        request.addfinalizer(lambda logger=logger, level=logger.level: logger.setLevel(level))
    request.addfinalizer(lambda: logging.captureWarnings(False))
    return log


def test_on_pages_markup_stays_text_and_no_patient_data_is_logged(log, walk):
    with log() as events:
        replies, packet = walk()
    assert events["request"] >= len(replies) - 1
    assert max(reply.status_code for reply in replies) < 500
    shown = set()
    for reply in replies:
        if "html" in reply.headers["Content-Type"]:
            page = LexborHTMLParser(reply.text)
            assert not page.css("[zq]"), reply.url
            if PLANTED in page.root.text():
                shown.add(reply.url.path.rsplit("/")[-1])
    assert shown >= {"", "evidence", "note", "notes", "packet", "tracking", "worklist", "codes"}
    assert packet.text.count(PLANTED) > 3
    [table] = [reply.text for reply in replies if "csv" in reply.headers["Content-Type"]]
    assert f"\"'=1+{MARK}" in table
    assert '"=' not in table


def test_the_api_logs_no_patient_data(log, app, ehr, patient, monkeypatch):
    def post(path, body):
        headers = {"Authorization": f"Bearer {key}"}
        return httpx.post(f"{app.url}/api/{path}", content=body, headers=headers)

    ehr.start([patient])
    app.use_payer(ehr)
    chart, key = bundle_of(patient), app.key()
    act = {"kind": "confirm", "criterion": "imaging", "reference": MARK, "quote": PLANTED}
    with log(key) as events:
        assert MARK in (saved := app.justify(chart, key, save="true")).text
        assert app.act(f"{saved.json()['case']}/acts", key, patient, act=act).is_client_error
        assert post("eligibility/check", chart).is_success
        assert post("codes/check", json.dumps({"codes": ["I10"], "note": PLANTED})).is_success
        for path in ("justify", "eligibility/read", "codes/check"):
            assert post(path, chart[:-9]).status_code == 422
        monkeypatch.setattr(worklist, "rows", lambda *_: int(MARK))  # its message quotes the mark
        another = chart.replace(KNEE.encode(), MARK.encode())
        assert app.justify(another, key, save="true").is_server_error
        httpx.get(f"{app.url}/{MARK}", headers={"Cookie": MARK, "User-Agent": MARK})
    assert {"request", "crash", "library"} <= set(events)


def test_filing_logs_no_patient_data(log, register, ehr, patient, open_case):
    register(filing=True)
    ehr.start([patient])
    with log() as events:
        tab = open_case(KNEE).press("Save and check", payer="medicare")
        preview(confirm_all(tab)).press("Build the").press("File the letter to the chart")
    assert ehr.asked("/fhir/Provenance")
    assert events["request"]


def test_a_model_logs_no_patient_data(scripted, log, ehr, patient, launch):
    quoting = completion(content=PLANTED)
    ehr.start([patient])
    with log() as events:
        orders = (tab := launch(KNEE)).url
        tab.press("Check the criteria").press("Save and check", payer="medicare")
        for job in (
            lambda: tab.press("Look for passages"),
            lambda: tab.press("Suggest wordings"),
            lambda: ask_for_review(tab, f"Right knee osteoarthritis. {PLANTED}"),
            lambda: pasted(tab.go(orders), f"I am {PLANTED}. What about my knee?"),
        ):
            scripted.says(quoting, quoting._replace(status=400))
            scripted.requests.clear()
            job()
            assert scripted.requests
    assert events["library"]


def test_a_worker_logs_no_patient_data(log, register, ehr, patient, monkeypatch):
    register(backend_client_id="chartproof-backend")
    ehr.start([patient])
    with log() as events, Clinic.open(read_settings()) as clinic, Jobs(clinic).queue as queue:
        queue.add(Job("sweep", "north", days=90))
        queue.add(Job("recheck", "north"))
        drain(queue)
        monkeypatch.setattr(worklist, "ids", lambda *_: int(MARK))
        queue.add(Job("recheck", "north"))
        drain(queue)
    assert [events[name] for name in ("swept", "job_done", "crash")] == [1, 3, 1]


def test_commands_print_no_patient_data_to_standard_error(register, ehr, patient, chartproof):
    register(backend_client_id="chartproof-backend")
    ehr.start([patient])
    whole, cut_off = map(chartproof.file, [bundle_of(patient), bundle_of(patient)[:-9]])
    lines = [["justify", whole], ["justify", cut_off], ["batch", whole.parent, "--jobs", 1]]
    ran = [chartproof(*line) for line in [*lines, ["sweep"], ["doctor", "--patient", KNEE]]]
    assert [each.status for each in ran] == [0, 2, 0, 0, 0]
    assert_is_clean("".join(each.err for each in ran), patient)


def test_mcp_logs_no_patient_data(patient, tmp_path):
    chart = json.loads(bundle_of(patient))
    noted = {"procedure_code": "43644", "payer_id": "medicare", "clinical_notes": PLANTED}
    program = StdioServerParameters(
        command=sys.executable,
        args=["-m", "smart_app", "mcp"],
        env=os.environ | {"CHARTPROOF_MCP_PATIENT_TOOLS": "true"},
    )

    async def session(errors):
        async with Client(stdio_client(program, errors)) as client:
            result = (await client.call_tool("justify", {"bundle": chart})).structured_content
            assert MARK in str(result)
            calls = [
                ("verify", {"result": result, "bundle": chart}),
                ("flag_documentation_gaps", noted),
                ("check_codes", {"codes": ["I10"], "note": PLANTED}),
                ("justify", {"bundle": PLANTED}),
                ("verify", {"result": chart, "bundle": chart}),
                ("eligibility_read", {"x12": PLANTED}),
                ("eligibility_check", {"bundle": chart}),
            ]
            return [(await client.call_tool(*call)).is_error for call in calls]

    with (tmp_path / "log").open("w") as errors:
        assert anyio.run(session, errors) == [False] * 3 + [True] * 4
    assert_is_clean((tmp_path / "log").read_text(), patient)
