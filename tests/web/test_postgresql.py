"""What can go wrong only where the database is a server."""

import sys

import pytest
from sqlalchemy import insert, text

from smart_app.adapters.store import tables
from smart_app.adapters.store.database import transaction
from smart_app.core.errors import ChartproofError

on_postgresql = pytest.mark.parametrize("each_database", ["postgresql"], indirect=True)


@pytest.fixture
def refusal(chartproof, monkeypatch):
    def refusal(url):
        monkeypatch.setenv("CHARTPROOF_DATABASE_URL", url)
        ran = chartproof("keys", "create", "Kim", "--ehr", "north")
        assert ran.status == 2
        return " ".join((ran.out + ran.err).split())

    return refusal


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_each_usual_spelling_of_the_url_reaches_the_server(refusal, postgresql_url, scheme):
    assert "(unknown_ehr)" in refusal(postgresql_url.replace("postgresql", scheme))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("@", "wrong@", "did not accept the user name and password"),
        ("/test_", "/absent_", "no database of that name"),
        ("clinic:", "clinic:a@", "any @ in the password as %40"),
        ("127.0.0.1:", "127.0.0.1:x", "Write CHARTPROOF_DATABASE_URL as"),
        ("postgresql:", "mysql:", "Write CHARTPROOF_DATABASE_URL as"),
        ("postgresql://", "", "Write CHARTPROOF_DATABASE_URL as"),
        ("/test_", "/postgres?colour=", "an option in the URL is not valid"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(
    refusal, postgresql, postgresql_url, old, new, cause
):
    said = refusal(postgresql_url.replace(old, new))
    assert cause in said
    assert postgresql.password not in said


def test_a_missing_driver_is_named_with_its_extra(refusal, postgresql_url, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "pip install 'chartproof[postgresql]'" in refusal(postgresql_url)


def test_a_database_that_cannot_hold_every_name_is_refused(refusal, postgresql):
    postgresql.execute("CREATE DATABASE western ENCODING LATIN1 TEMPLATE template0")
    assert "UTF8" in refusal(postgresql.url("western"))


def test_a_user_who_may_not_make_tables_is_told_so(refusal, postgresql, postgresql_url):
    postgresql.execute(f"CREATE USER guest PASSWORD '{postgresql.password}'")
    assert "may not create" in refusal(postgresql_url.replace("clinic:", "guest:"))


@on_postgresql
@pytest.mark.parametrize(
    "statement",
    [
        text("SELECT CAST(CAST(:name AS text) AS integer)").bindparams(name="Ada Quill"),
        insert(tables.plan_answers).values([{"ehr": "a", "plan": "Ada Quill", "payer": "b"}] * 2),
    ],
)
def test_an_error_never_quotes_a_value(app, each_database, statement):
    with pytest.raises(ChartproofError) as raised, transaction(app.clinic.engine) as connection:
        connection.execute(statement)
    assert raised.value.code == "database_failed"
    assert "Quill" not in raised.value.message


@on_postgresql
def test_a_launch_outlasts_a_restart_of_the_server(each_database, open_case, postgresql):
    tab = open_case("knee-complete")
    decision = tab.decision
    postgresql.control("restart")
    assert tab.reload().decision == decision
    postgresql.control("stop")
    try:
        assert tab.reload().refusal == (503, "database_failed")
        assert "could not be reached" in tab.text("#error")
    finally:
        postgresql.control("start")
    assert tab.reload().decision == decision
