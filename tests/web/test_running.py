"""What `serve` owes its operator: health checks, a clean log, and no plain HTTP off loopback."""

import json
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from sqlalchemy import event
from sqlalchemy.exc import TimeoutError as NoConnection

from smart_app.web import health
from smart_app.web.app import create_app
from smart_app.web.proxies import confine
from tests.web.test_commands import registered, run, served

__all__ = ["registered", "run", "served"]

HTTPS = "https://chartproof.invalid"


def test_ready_asks_the_database_and_alive_does_not(app):
    def statuses():
        return [httpx.get(f"{app.url}/health/{name}").status_code for name in ("alive", "ready")]

    def fail(*_):
        raise NoConnection

    assert statuses() == [200, 200]
    event.listen(app.clinic.engine, "before_cursor_execute", fail)
    assert statuses() == [200, 503]
    event.remove(app.clinic.engine, "before_cursor_execute", fail)
    assert statuses() == [200, 200]


@pytest.mark.parametrize("each_database", ["sqlite"])
def test_ready_has_its_own_short_wait_for_a_lock(each_database, app, monkeypatch):
    monkeypatch.setattr(health, "_WAIT_SECONDS", 0)
    app.clinic.engine.dispose()  # so that one connection serves all that follows
    with closing(sqlite3.connect(app.home / "chartproof.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert httpx.get(f"{app.url}/health/ready", timeout=14).status_code == 503
    assert httpx.get(f"{app.url}/health/ready").status_code == 200
    with app.clinic.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == 15_000


def test_a_read_only_database_is_not_ready(each_database, app):
    def forbid(_connection, cursor, *_):
        cursor.execute(statements[each_database])

    statements = {"sqlite": "PRAGMA query_only = ON", "postgresql": "SET TRANSACTION READ ONLY"}
    event.listen(app.clinic.engine, "before_cursor_execute", forbid)
    reply = httpx.get(f"{app.url}/health/ready")
    assert (reply.status_code, "is read-only" in reply.text) == (503, True)


@pytest.mark.parametrize(
    ("address", "options", "code"),
    [
        (HTTPS, [], "unsafe_host"),
        ("http://127.0.0.1:8000", ["--proxy", "192.0.2.5"], "unsafe_host"),
        (HTTPS, ["--proxy", "0.0.0.0/0"], "unsafe_host"),
        (HTTPS, ["--proxy", "the-proxy"], "bad_option"),
        (HTTPS, ["--proxy", "192.0.2.5"], "cannot_listen"),  # allowed, but the port is taken
    ],
)
def test_off_loopback_needs_a_proxy_and_https(run, app, monkeypatch, address, options, code):
    monkeypatch.setenv("CHARTPROOF_SECRET_KEY", "s" * 32)
    monkeypatch.setenv("CHARTPROOF_PUBLIC_URL", address)
    status, said = run("serve", "--host", "0.0.0.0", "--port", app.url.rpartition(":")[2], *options)
    assert (status, said.split()[-1]) == (2, f"({code})")


def test_off_loopback_only_the_proxy_is_answered(app):
    confine(flask := create_app(app.clinic), "0.0.0.0", HTTPS, ["192.0.2.0/30"])

    def get(path, peer):
        headers = {"X-Forwarded-For": "192.0.2.1"}
        return flask.test_client().get(
            path, base_url=HTTPS, headers=headers, environ_base={"REMOTE_ADDR": peer}
        )

    assert get("/", "192.0.2.9").status_code == 403
    assert get("/health/ready", "192.0.2.9").status_code == 200
    assert (page := get("/", "192.0.2.1")).status_code == 200
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "default-src 'self'; object-src 'none'" in page.headers["Content-Security-Policy"]


def test_one_interrupt_stops_it_and_its_log_holds_no_address(served, ehr, open_case):
    tab = open_case("knee-complete")
    _, _, launch, _, case = tab.url.path.split("/")
    tab.go(f"{tab.url}?q=Marked").go(f"{ehr.app_url}/Marked")
    httpx.request("MARKED", ehr.app_url + "/none")
    served.send_signal(signal.SIGINT)
    _, written = served.communicate(timeout=60)
    assert served.returncode == 0
    lines = [json.loads(line) for line in written.splitlines()]
    assert any(str(line.get("route")).endswith("<launch_id>/cases/<case_id>") for line in lines)
    missed = [(line["method"], line["route"]) for line in lines if line.get("status") == 404]
    assert missed == [("GET", None), (None, None)]
    assert [word for word in (launch, case, "knee-complete", "Marked") if word in written] == []


def test_the_log_never_holds_what_a_library_or_an_exception_said():
    program = """
import logging, threading, warnings
from smart_app.adapters.logs import start_logging
start_logging()
logging.getLogger("pypdf").warning("Marked %s", "Marked")
logging.getLogger("smart_app.web.app").error("Marked", exc_info=ValueError("Marked"))
warnings.warn("Marked")
threading.Thread(target=int, args=["Marked"]).start()
"""
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    lines = [json.loads(line) for line in ran.stderr.splitlines()]
    assert [(line.get("logger"), line.get("exception")) for line in lines] == [
        ("pypdf", None),
        ("smart_app.web.app", "ValueError"),
        ("py.warnings", None),
        (None, "ValueError"),
    ]
    assert "Marked" not in ran.stderr
