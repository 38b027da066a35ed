"""A kill, a full disk, a locked database, an EHR that restarts, and a newer version's rows."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from sqlalchemy import event, text

from smart_app.adapters.store import cases, database
from smart_app.adapters.store.database import transaction
from smart_app.core.errors import ChartproofError
from tests.attachments.samples import pdf
from tests.packets.built import build, preview
from tests.tracking.conftest import track
from tests.web.knee import KNEE, TO_CONFIRM, ago, confirm_all, gaps

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")
only_sqlite = pytest.mark.parametrize("each_database", ["sqlite"])


def python(*arguments, **options):
    root = Path(__file__).parents[2]
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False, **options)


def attach(tab, data):
    return tab.press("Attach", files={"file": ("fax.pdf", data)}, date=ago(3))


def count(app, table):
    with transaction(app.clinic.engine) as connection:
        return connection.scalar(text(f"SELECT count(*) FROM {table}"))


@on_posix
@pytest.mark.drill
def test_kills_lose_nothing_and_leave_nothing_half_written():
    ended = python("-m", "drills.killing", 6)
    assert ended.returncode == 0, ended.stderr
    assert "6 kills" in ended.stdout


@pytest.mark.usefixtures("each_database")
@pytest.mark.drill
def test_an_act_is_saved_with_its_result_or_not_at_all(app, open_case, monkeypatch):
    def fail(*_):
        raise ChartproofError("database_failed", "The database failed.")

    ready = confirm_all(open_case(KNEE))
    notes, acts = open_case(KNEE).follow("Notes and scans"), ready.result()["acts"]
    with monkeypatch.context() as patch:
        patch.setattr(cases, "save", fail)
        assert "database failed" in ready.press("Undo").text()
        assert "database failed" in attach(notes, pdf("Worn.")).text()
    assert (count(app, "acts WHERE NOT undone"), count(app, "attachments")) == (3, 0)
    assert open_case(KNEE).result()["acts"] == acts


@contextmanager
def full_disk(app):
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")  # never below what it has

    pages = 1
    event.listen(app.clinic.engine, "checkout", limit)
    yield
    pages = 2**30


@only_sqlite
def test_a_full_disk_is_named_and_work_goes_on_once_there_is_room(each_database, app, open_case):
    tab, scan = open_case(KNEE).press("Confirm"), pdf("Worn. " * 40) + b" " * 500_000
    here = tab.follow("Notes and scans").url
    with full_disk(app):
        assert "disk is full" in attach(tab, scan).text()
    assert (count(app, "acts"), count(app, "attachments")) == (1, 0)
    assert attach(tab.go(here), scan).reply.status_code == 200
    assert (count(app, "acts"), count(app, "attachments")) == (2, 1)


@on_posix
@only_sqlite
def test_a_backup_that_finds_no_room_leaves_no_file(each_database, chartproof, own_home, tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    own_home.mkdir()
    (own_home / "chartproof.db").touch()
    (own_home / "logo.png").write_bytes(os.urandom(2**20))
    (folder := tmp_path / "backups").mkdir()
    ended = python("-B", "-m", "smart_app", "backup", folder / "backup", preexec_fn=limit)
    assert (ended.returncode, list(folder.iterdir())) == (2, [])
    assert "File too large" in ended.stderr
    assert chartproof("backup", folder / "backup").status == 0


@only_sqlite
def test_a_locked_database_is_named_and_work_goes_on_after(
    each_database, app, open_case, monkeypatch
):
    tab = open_case(KNEE)
    here = tab.url
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    app.clinic.engine.dispose()
    with closing(sqlite3.connect(app.home / "chartproof.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert tab.press("Confirm").refusal == (503, "database_failed")
        assert "Try again" in tab.text("#error")
    monkeypatch.setattr(database, "WAIT_SECONDS", 15)
    assert gaps(tab.go(here)) == TO_CONFIRM
    assert confirm_all(tab).decision == "Ready"


def test_an_ehr_that_restarts_costs_a_launch_and_no_work(knee, open_case, patients):
    tab = open_case(KNEE).press("Confirm")
    here, left = tab.url, gaps(tab)
    knee.start([patients[KNEE]])  # it forgets every token
    assert tab.press("Confirm").reply.status_code == 401
    assert "launch" in tab.text("#error").lower()
    assert gaps(tab.go(here)) == gaps(open_case(KNEE)) == left


def test_each_stored_value_has_a_version_and_a_newer_one_is_refused(app, open_case):
    tab = preview(confirm_all(open_case(KNEE)))
    build(tab.press("Save", statement="She cannot work."))
    track(tab).press("Record the submission")
    columns = "cases.document cases.summary cases.tracking acts.content"
    for column in [*columns.split(), "packet_drafts.content", "packets.content"]:
        table, name = column.split(".")
        with transaction(app.clinic.engine) as connection:
            values = list(connection.scalars(text(f"SELECT {name} FROM {table}")))
        assert {json.loads(value)["format"] for value in values} == {1}

        def rewrite(old, new, table=table, name=name):
            change = text(f"UPDATE {table} SET {name} = replace({name}, :old, :new)")
            with transaction(app.clinic.engine) as connection:
                connection.execute(change, {"old": f'"format":{old}', "new": f'"format":{new}'})

        launch = str(tab.url).partition("/cases/")[0]
        case = str(tab.url).partition("/cases/")[2].split("/")[0]
        page = "worklist" if name in ("summary", "tracking") else f"cases/{case}/packet"
        rewrite(1, 2)
        assert "newer Chartproof" in tab.client.get(f"{launch}/{page}").text, column
        rewrite(2, 1)
