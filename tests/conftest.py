import gc
import os

import pytest
from hypothesis import settings

from smart_app.adapters.collector import collect_seldom
from smart_app.adapters.settings import Settings
from tests.command import Command
from tests.needs import needs

pytest_plugins = [
    "tests.chromium",
    "tests.hapi_server",
    "tests.postgresql_server",
    "tests.scripted_model",
    "tests.web.fixtures",
]

collect_seldom()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="run every test on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests run in one process, and so do all that need HAPI, which is slow to start."""
    for item in items:
        on_hapi = "hapi_choice" in item.fixturenames or "hapi" in item.name
        item.add_marker(pytest.mark.xdist_group("hapi" if on_hapi else item.path.stem))


def pytest_configure(config):
    """Side by side, each process keeps to one core: its threads take turns anyway, and hand over
    far more cheaply there."""
    if hasattr(config, "workerinput") and hasattr(os, "sched_setaffinity"):
        cores, number = sorted(os.sched_getaffinity(0)), int(config.workerinput["workerid"][2:])
        os.sched_setaffinity(0, [cores[number % len(cores)]])


def pytest_runtest_setup(item):
    if item.get_closest_marker("drill"):
        needs("DRILLS", "time to kill, race or starve a process")


def pytest_collection_finish():
    gc.freeze()  # or the collector walks every module and test, again and again


@pytest.fixture(params=["sqlite", "postgresql"])
def each_database(request):
    """A test that uses this runs twice, and so does its app or command: once on each database."""
    return request.param


@pytest.fixture(autouse=True)
def own_home(request, tmp_path, monkeypatch):
    """No test reads or writes the state of the person who runs it."""
    for name in Settings.model_fields:
        monkeypatch.delenv(f"CHARTPROOF_{name.upper()}", raising=False)
    monkeypatch.setenv("CHARTPROOF_HOME", str(tmp_path / "home"))
    if "each_database" in request.fixturenames:
        on_postgresql = request.getfixturevalue("each_database") == "postgresql"
    else:
        on_postgresql = request.config.getoption("postgresql")
    if on_postgresql:
        monkeypatch.setenv("CHARTPROOF_DATABASE_URL", request.getfixturevalue("postgresql_url"))
    return tmp_path / "home"


@pytest.fixture
def chartproof(tmp_path):
    return Command(tmp_path)
