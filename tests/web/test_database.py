import os
import pkgutil
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from smart_app.adapters import store
from smart_app.adapters.store import tables
from smart_app.adapters.store.database import transaction
from smart_app.core.errors import ChartproofError

pytestmark = pytest.mark.usefixtures("each_database")


def test_one_setting_chooses_the_database(app, each_database):
    assert app.clinic.engine.dialect.name == each_database
    assert (app.home / "chartproof.db").exists() == ("CHARTPROOF_DATABASE_URL" not in os.environ)


def test_the_migrations_make_exactly_the_tables(app):
    for module in pkgutil.iter_modules(store.__path__):  # any of them may define a table
        import_module(f"{store.__name__}.{module.name}")
    with transaction(app.clinic.engine) as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []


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
            "Viewed the queue",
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
