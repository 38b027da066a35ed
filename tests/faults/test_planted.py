"""One walk through the app with marked text in every field: as a secret, and as markup."""

import base64
import json
import logging
import sys
import threading
from dataclasses import replace

import httpx
import pytest
from bs4 import BeautifulSoup

from smart_app.adapters.logs import start_logging
from smart_app.adapters.store import worklist
from tests.attachments.samples import pdf
from tests.packets.built import build, preview
from tests.tracking.conftest import track
from tests.web.clinic import bundle_of
from tests.web.knee import KNEE, ago, confirm_all, note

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
        for link in tab.go(f"{orders}payers").page.select("main a[href*='/payers/']"):
            tab.go(link["href"])
        token = tab.go(orders).page.select_one("[name=csrf_token]")["value"]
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


def test_markup_stays_text_in_pages_packets_and_spreadsheets(walk):
    replies, packet = walk()
    assert max(reply.status_code for reply in replies) < 500
    shown = set()
    for reply in replies:
        if "html" in reply.headers["Content-Type"]:
            page = BeautifulSoup(reply.text, "html.parser")
            assert not page.select("[zq]"), reply.url
            if PLANTED in page.get_text():
                shown.add(reply.url.path.rsplit("/")[-1])
    assert shown >= {"", "evidence", "note", "notes", "packet", "tracking", "worklist", "codes"}
    assert packet.text.count(PLANTED) > 3
    [table] = [reply.text for reply in replies if "csv" in reply.headers["Content-Type"]]
    assert f"\"'=1+{MARK}" in table
    assert '"=' not in table


def test_no_patient_data_is_logged_at_any_level(
    walk, app, patient, chartproof, capfd, monkeypatch, request
):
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
    start_logging()
    root.setLevel(logging.DEBUG)

    replies, _ = walk()
    chart, key = bundle_of(patient), app.key()
    assert MARK in app.justify(chart, key).text
    assert app.justify(chart[:-9], key).status_code == 422
    monkeypatch.setattr(worklist, "rows", lambda *_: int(MARK))  # its message quotes the mark
    assert app.justify(
        chart.replace(KNEE.encode(), MARK.encode()), key, save="true"
    ).is_server_error
    httpx.get(f"{app.url}/{MARK}", headers={"Cookie": MARK, "User-Agent": MARK})
    on_stderr = "".join(chartproof("justify", chartproof.file(c)).err for c in (chart, chart[:-9]))

    logged = "".join(capfd.readouterr())
    events = [json.loads(line)["event"] for line in logged.splitlines()]
    assert events.count("request") >= len(replies) - 1
    assert {"crash", "library"} <= set(events)
    born = next(r["birthDate"] for r in patient.resources if "birthDate" in r)
    for secret in (MARK, KNEE, born, key):
        assert secret.lower() not in (logged + on_stderr).lower()
