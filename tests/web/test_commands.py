"""`chartproof serve` and `chartproof keys`, as an operator runs them."""

import json
import signal
import subprocess
import sys

import pytest

from smart_app.cli import main
from tests.web.clinic import Server


@pytest.fixture
def registered(app):
    (app.home / "launch").mkdir()
    for id_, ehr in app.clinic.ehrs.items():
        (app.home / "launch" / f"{id_}.yaml").write_text(ehr.model_dump_json(exclude_none=True))


@pytest.fixture
def run(registered, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(arguments))
        return ended.value.code, "".join(capsys.readouterr()).strip()

    return run


@pytest.fixture
def served(registered, ehr, patients, monkeypatch):
    """`serve` in a process of its own, started with SIGINT ignored, as by `&` in a script."""
    free = Server()
    free.close()
    ehr.app_url = free.url
    ehr.start([patients["knee-complete"]])
    monkeypatch.setenv("CHARTPROOF_SECRET_KEY", "s" * 32)
    monkeypatch.setenv("CHARTPROOF_PUBLIC_URL", free.url)
    command = [sys.executable, "-m", "smart_app", "serve", "--port", free.url.rpartition(":")[2]]
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        signal.signal(signal.SIGINT, before)
        try:
            assert json.loads(server.stderr.readline())["launch_url"] == f"{free.url}/launch"
            yield server
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("secret", "address", "code"),
    [
        ("", "https://chartproof.invalid", "no_secret"),
        ("too short", "https://chartproof.invalid", "no_secret"),
        ("s" * 32, "", "bad_setting"),
        ("s" * 32, "http://chartproof.invalid", "bad_setting"),
    ],
)
def test_serve_needs_a_secret_and_a_safe_address(run, app, monkeypatch, secret, address, code):
    monkeypatch.setenv("CHARTPROOF_SECRET_KEY", secret)
    monkeypatch.setenv("CHARTPROOF_PUBLIC_URL", address)
    # On a port that is taken, a refusal that goes missing fails the test and does not hang it.
    status, said = run("serve", "--port", app.url.rpartition(":")[2])
    assert (status, said.split()[-1]) == (2, f"({code})")


def test_serve_never_picks_an_illustrative_policy(served, open_case):
    assert open_case("knee-complete").decision == "No policy"


def test_a_key_works_until_it_is_revoked(run, app, patients):
    keys = [run("keys", "create", "Kim", "--ehr", ehr)[1] for ehr in ("north", "south")]

    def statuses():
        return [app.justify(patients["knee-complete"], key).status_code for key in keys]

    assert statuses() == [200, 200]
    assert run("keys", "revoke", "Kim", "--ehr", "north") == (0, "Revoked 1.")
    assert statuses() == [401, 200]
    assert run("keys", "revoke", "Kim", "--ehr", "north")[0] == 2


def test_a_key_is_only_for_a_registered_ehr(run):
    status, said = run("keys", "create", "Kim", "--ehr", "west")
    assert status == 2
    assert "Registered: north, south" in said
