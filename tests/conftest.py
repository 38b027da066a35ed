import pytest
from hypothesis import settings

from smart_app.adapters.settings import Settings
from tests.command import Command

pytest_plugins = ["tests.chromium", "tests.hapi_server"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads or writes the state of the person who runs it."""
    for name in Settings.model_fields:
        monkeypatch.delenv(f"CHARTPROOF_{name.upper()}", raising=False)
    monkeypatch.setenv("CHARTPROOF_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def chartproof(tmp_path):
    return Command(tmp_path)
