"""`chartproof backup` and `restore`."""

import json
import random
import signal
import sqlite3
import zipfile
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from smart_app.adapters import backups
from smart_app.adapters.settings import Settings
from smart_app.adapters.store import audit, copying
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import transaction
from smart_app.desk.clinic import Clinic
from tests.faults.processes import apart, killed, on_linux, unprivileged
from tests.packets.built import build, key_of, newest, preview
from tests.web.knee import KNEE, confirm_all

USER = User("north", "operator", "Operator")


def rows():
    with Clinic.without_ehrs(Settings()) as clinic, transaction(clinic.engine) as connection:
        (found := MetaData()).reflect(connection)
        return {
            name: set(map(tuple, connection.execute(select(table))))
            for name, table in found.tables.items()
        }


def files(home):
    found = (path for path in home.rglob("*") if path.is_file() and ".db" not in path.name)
    return {path.relative_to(home): path.read_bytes() for path in found}


@pytest.fixture
def move(tmp_path, monkeypatch):
    """To a new home folder, on SQLite."""

    def move(name="new"):
        monkeypatch.setenv("CHARTPROOF_HOME", str(tmp_path / name))
        monkeypatch.delenv("CHARTPROOF_DATABASE_URL", raising=False)
        return tmp_path / name

    return move


@pytest.fixture
def backup(chartproof, own_home, tmp_path):
    (own_home / "policies").mkdir(parents=True)
    (own_home / "policies" / "läs mig.txt").write_text("Ours")
    rows()  # makes the database
    assert chartproof("backup", tmp_path / "backup").status == 0
    return tmp_path / "backup"


@on_linux
def test_a_read_only_database_is_not_served_but_is_backed_up(chartproof, own_home, tmp_path, move):
    rows()  # makes the database
    (database := own_home / "chartproof.db").chmod(0o400)
    refused = apart(unprivileged, "serve")
    assert (refused.status, f"write to {database}," in refused.err) == (2, True)
    saved = apart(unprivileged, "backup", tmp_path / "backup")
    assert (saved.status, "Only the backup's own audit trail" in saved.err) == (0, True)

    database.chmod(0o600)
    mended = apart(unprivileged, "backup", tmp_path / "second")
    assert (mended.status, mended.err) == (0, "")
    move()
    assert chartproof("restore", tmp_path / "backup").status == 0
    assert "Began a backup" in str(rows()["audit"])


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_restored_clinic_has_its_cases_and_its_packets_verify(
    each_database, into, app, open_case, chartproof, tmp_path, move, monkeypatch, request
):
    tab = preview(confirm_all(open_case(KNEE)))
    packet, key, api_key = build(tab).data, key_of(tab), app.key()
    ehr_keys = app.clinic.signing_keys.published()
    file = tmp_path / "backup"
    assert f"from {each_database}. Cases: 1." in chartproof("backup", file).out
    assert file.stat().st_mode & 0o777 == 0o600
    before, held = rows(), files(app.home)

    app.home = move()
    if into == "postgresql":
        server = request.getfixturevalue("postgresql")
        server.execute(f"CREATE DATABASE from_{each_database}")
        monkeypatch.setenv("CHARTPROOF_DATABASE_URL", server.url(f"from_{each_database}"))
    assert f"into {into}. Cases: 1." in chartproof("restore", file).out
    after = rows()
    [restoring] = after["audit"] - before["audit"]
    assert "Restored a backup" in restoring
    assert after == before | {"sealed": set(), "audit": before["audit"] | {restoring}}
    assert files(app.home) == held
    assert {(app.home / name).stat().st_mode & 0o777 for name in held} == {0o600}

    app.secret_key = "another secret, as the first is not in the backup"
    app.start()
    tab = open_case(KNEE)
    assert tab.decision == "Ready"
    assert (newest(preview(tab)).data, key_of(tab)) == (packet, key)
    arguments = chartproof.file(packet, "packet.pdf"), "--key", chartproof.file(key_of(tab))
    assert chartproof("verify", *arguments).status == 0
    assert app.clinic.signing_keys.published() == ehr_keys
    assert app.clinic.holder_of(api_key).name == "Billing robot"


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(
    each_database, chartproof, tmp_path, move, monkeypatch
):
    copy = copying._copy
    rows()

    def while_others_write(tables, source, target):
        copy(tables[:1], source, target)
        with Clinic.without_ehrs(Settings()) as clinic, transaction(clinic.engine) as connection:
            audit.record(connection, USER, "Came later")
        return copy(tables[1:], source, target)

    with monkeypatch.context() as patch:
        patch.setattr(copying, "_copy", while_others_write)
        assert chartproof("backup", tmp_path / "backup").status == 0
    assert "Came later" in str(rows()["audit"])
    move()
    assert chartproof("restore", tmp_path / "backup").status == 0
    assert "Came later" not in str(rows()["audit"])


@on_linux
@pytest.mark.drill
def test_a_backup_or_a_restore_that_is_killed_can_be_run_again(
    each_database, app, open_case, chartproof, tmp_path, move, monkeypatch, request
):
    def kill(doing, text, nth=1):
        with pytest.raises(BrokenProcessPool):
            apart(killed, [doing, file], text, nth)

    build(preview(confirm_all(open_case(KNEE))))
    file = tmp_path / "backup"
    kill("backup", "INSERT INTO audit")
    kill("backup", "INSERT INTO packets")
    assert not file.exists()
    assert chartproof("backup", file).status == 0
    before, held = rows(), files(app.home)

    home = move()
    if each_database == "postgresql":
        (server := request.getfixturevalue("postgresql")).execute("CREATE DATABASE killed")
        monkeypatch.setenv("CHARTPROOF_DATABASE_URL", server.url("killed"))
    kill("restore", "CREATE TABLE", 5)
    kill("restore", "INSERT INTO acts")
    kill("restore", "INSERT INTO audit", 2)
    assert files(home).keys().isdisjoint(held)
    kill("restore", "COMMIT after INSERT INTO audit")
    assert files(home).items() >= held.items()  # it was killed with only the commit left
    assert [table for table, found in rows().items() if found] == ["alembic_version"]

    assert "Cases: 1." in chartproof("restore", file).out
    after = rows()
    assert after == before | {"sealed": set(), "audit": after["audit"]}
    assert len(after["audit"] ^ before["audit"]) == 1


def test_nothing_is_overwritten(backup, chartproof, own_home, move):
    before = backup.read_bytes(), rows(), files(own_home)
    assert "file_exists" in chartproof("backup", backup).err
    assert "lost with it" in chartproof("backup", own_home / "backup").err
    assert "database is in use" in chartproof("restore", backup).err
    assert (backup.read_bytes(), rows(), files(own_home)) == before

    own = move() / "policies" / "läs mig.txt"
    own.parent.mkdir(parents=True)
    own.write_text("Mine")
    assert "has its own policies/läs mig.txt" in chartproof("restore", backup).err
    assert own.read_text() == "Mine"
    own.write_text("Ours")  # as a restore that was killed leaves it
    assert chartproof("restore", backup).status == 0


def test_a_damaged_file_is_refused_and_leaves_nothing(backup, chartproof, own_home, move):
    data, dice = backup.read_bytes(), random.Random(1)
    places = [
        *dice.sample(range(len(data)), 10),
        *dice.sample(range(len(data) - 250, len(data)), 15),
    ]
    flipped = [data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :] for at in places]
    for number, damaged in enumerate([b"", b"{}", data[:-1], data[: len(data) // 2], *flipped]):
        home = move(f"home-{number}")
        ran = chartproof("restore", chartproof.file(damaged))
        if ran.status == 0:  # the byte was part of a date, or the like
            assert damaged in flipped
            assert files(home) == files(own_home)
        else:
            assert "(bad_backup)" in ran.err
            assert list(home.iterdir()) == []


@pytest.mark.parametrize("newer", ["backup", "database"])
def test_a_newer_file_is_refused(backup, chartproof, move, tmp_path, newer):
    with zipfile.ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    if newer == "backup":
        members["chartproof-backup.json"] = json.dumps({"format": 2})
    else:
        copy = chartproof.file(members["database.sqlite"])
        with closing(sqlite3.connect(copy)) as connection, connection:
            connection.execute("UPDATE alembic_version SET version_num = '999'")
        members["database.sqlite"] = copy.read_bytes()
    with zipfile.ZipFile(tmp_path / "newer", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    home = move()
    assert f"({newer}_too_new)" in chartproof("restore", tmp_path / "newer").err
    assert (files(home), rows()["audit"]) == ({}, set())


def test_a_backup_of_the_first_tables_is_restored(chartproof, tmp_path, move):
    engine, config = create_engine(f"sqlite:///{tmp_path / 'old'}"), Config()
    config.set_main_option("script_location", "smart_app.adapters.store:migrations")
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, "8")
        audit.record(config.attributes["connection"], USER, "Came long ago")
    engine.dispose()
    backups.write(tmp_path / "backup", {backups.DATABASE: tmp_path / "old"})
    move()
    assert chartproof("restore", tmp_path / "backup").status == 0
    assert "Came long ago" in str(rows()["audit"])


def test_a_restore_that_fails_at_the_end_takes_its_files_back(chartproof, own_home, tmp_path, move):
    chartproof("packet-key")
    rows()
    (own_home / "z.txt").write_text("Last")
    assert chartproof("backup", tmp_path / "backup").status == 0
    (move() / "z.txt").mkdir(parents=True)
    assert chartproof("restore", tmp_path / "backup").status == 2
    assert (files(tmp_path / "new"), rows()["audit"]) == ({}, set())


def test_a_backup_without_the_apps_settings_is_refused(chartproof, tmp_path, move):
    home = move("mistyped")
    assert "(no_database)" in chartproof("backup", tmp_path / "backup").err
    assert not home.exists()
    assert not (tmp_path / "backup").exists()


def test_a_restore_is_audited_in_its_own_transaction(backup, chartproof, move, monkeypatch):
    copy_in, audited = copying.copy_in, []

    def as_a_kill_would_find_it(*arguments):
        count = copy_in(*arguments)
        audited.append(str(rows()["audit"]))
        return count

    monkeypatch.setattr(copying, "copy_in", as_a_kill_would_find_it)
    move()
    assert chartproof("restore", backup).status == 0
    assert "Restored a backup" in audited[0]


@pytest.mark.parametrize("doing", ["backup", "restore"])
def test_sigterm_leaves_no_copy_behind(backup, chartproof, tmp_path, move, monkeypatch, doing):
    def stopped(*_):
        assert list(tmp_path.rglob(".chartproof-*"))
        assert callable(signal.getsignal(signal.SIGTERM))  # or it would end the tests
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(copying, "_copy", stopped)
    if doing == "restore":
        move()
    assert chartproof(doing, backup if doing == "restore" else tmp_path / "second").status == 130
    assert list(tmp_path.rglob(".chartproof-*")) == []
    assert not (tmp_path / "second").exists()
