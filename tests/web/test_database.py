import os
import pkgutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, inspect, select, text

from smart_app.adapters import store
from smart_app.adapters.store import tables
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import REVISION, transaction
from smart_app.adapters.store.leases import lease
from smart_app.core.errors import ChartproofError
from tests.tracking.conftest import track

pytestmark = pytest.mark.usefixtures("each_database")


def test_one_setting_chooses_the_database(app, each_database):
    assert app.clinic.engine.dialect.name == each_database
    assert (app.home / "chartproof.db").exists() == ("CHARTPROOF_DATABASE_URL" not in os.environ)


def test_the_migrations_make_exactly_the_tables(app):
    for module in pkgutil.iter_modules(store.__path__):  # any of them may define a table
        import_module(f"{store.__name__}.{module.name}")
    with transaction(app.clinic.engine) as connection:
        migrated = MigrationContext.configure(connection)
        assert migrated.get_current_revision() == REVISION
        assert compare_metadata(migrated, tables.metadata) == []
        for name, table in tables.metadata.tables.items():  # Alembic compares no primary keys
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_a_cases_search_words_are_written_only_when_they_change(app, open_case):
    tab, writes = open_case("knee-complete"), []

    @event.listens_for(app.clinic.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        if "case_words" in statement and not statement.startswith("SELECT"):
            writes.append(statement.split()[0])

    tab.press("Check again")
    assert writes == []
    track(tab).press("Save", payer_case="A1").press("Save", payer_case="B2")
    assert writes == ["INSERT", "DELETE", "INSERT"]


def test_a_database_from_a_newer_version_is_refused(app):
    with transaction(app.clinic.engine) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'later'"))
    with pytest.raises(ChartproofError, match="newer Chartproof"):
        app.start()


def test_what_belongs_to_no_case_is_audited_too(launch, app, patients):
    launch("no-order", "patient")
    launch("no-order").follow("Review queue").press("Sign out")
    app.justify(patients["knee-complete"], app.key())
    with transaction(app.clinic.engine) as connection:
        assert connection.scalars(select(tables.audit.c.action)).all() == [
            "Was refused: not staff",
            "Launched",
            "Viewed the orders",
            "Viewed the worklist",
            "Signed out",
            "Issued an API key",
            "Checked a chart",
        ]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE audit SET user_name = 'Someone else'",
        "DELETE FROM audit",
        {"sqlite": "REPLACE INTO audit SELECT * FROM audit", "postgresql": "TRUNCATE audit"},
    ],
)
def test_the_audit_trail_is_append_only(app, statement, each_database):
    statement = statement[each_database] if isinstance(statement, dict) else statement
    app.key()
    with (
        pytest.raises(ChartproofError, match="append-only"),
        transaction(app.clinic.engine) as connection,
    ):
        connection.execute(text(statement))


def test_text_that_a_database_cannot_hold_is_kept_alike_on_both(app, open_case):
    app.clinic.issue_api_key(User("north", "operator", "Zo\0ë \ud83d 😀"), "Robot")
    tab = open_case("knee-notes").follow("notes").press("Search", q="knee\0")
    assert tab.reply.status_code == 200
    assert tab.go(tab.url.path.rpartition("/cases/")[0] + "/cases/%00").refusal[0] == 404
    with transaction(app.clinic.engine) as connection:
        rows = connection.execute(select(tables.audit).order_by(tables.audit.c.id)).all()
    assert (rows[0].user_name, rows[-1].detail) == ("Zo\ufffdë \ufffd 😀", "knee\ufffd")


OPEN_WHEN_TOLD = """
import psycopg, sys
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.database import REVISION, open_database
print(flush=True), sys.stdin.read()
open_database(Settings()).dispose()
"""


@pytest.mark.drill
def test_processes_that_start_at_once_all_find_the_tables_made():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        started = [
            stack.enter_context(subprocess.Popen([sys.executable, "-c", OPEN_WHEN_TOLD], **pipes))
            for _ in range(3)
        ]
        for process in started:
            process.stdout.readline()
        for process in started:
            process.stdin.close()
        assert [process.wait() for process in started] == [0, 0, 0]


def test_a_login_is_redeemed_once_whichever_process_it_reaches(ehr, app, new_tab, second_process):
    client, address = new_tab().client, f"{ehr.url}/launch/no-order"
    while "/callback" not in address:
        address = client.get(address, follow_redirects=False).headers["Location"]
    requests = [
        client.build_request("GET", address.replace(app.url, url))
        for url in (app.url, second_process) * 3
    ]
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda each: client.send(each, follow_redirects=False), requests)
        assert sorted(reply.is_redirect for reply in replies) == [False] * 5 + [True]
    assert len(ehr.asked("/auth/token")) == 1


def test_a_lease_has_one_holder_until_it_runs_out(app):
    def hold(_):
        with lease(app.clinic.engine, "work", 30):
            inside.append(1)
            time.sleep(0.02)
            return len(inside), inside.pop()

    inside = []
    with ThreadPoolExecutor(5) as pool:
        assert set(pool.map(hold, range(5))) == {(1, 1)}
    began = time.time()
    with lease(app.clinic.engine, "work", 0.2), lease(app.clinic.engine, "work", 30):
        assert time.time() - began >= 0.2
