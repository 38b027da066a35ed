import pytest

from smart_app.adapters.ehr.habits import Habits
from smart_app.cli.demo.clinic import sandbox_registration
from smart_app.sandbox.quirks import quirks_named


@pytest.fixture
def vendor(app, patients, shared_store):
    """Starts a second EHR like that vendor's, registered just as the demo registers it."""

    def start(like, *more, store=shared_store, default_reading=False):
        ehr, quirks = app.ehrs["south"], quirks_named([f"{like}-like", *more])
        changes = {"id": "south"} | ({"reading": Habits()} if default_reading else {})
        ehr.registration = sandbox_registration(ehr.url, like, quirks).model_copy(update=changes)
        ehr.start(patients.values(), store, quirks=quirks)
        app.start()
        return ehr

    return start
