"""The app, two EHRs, and tabs to use them with."""

from contextlib import ExitStack, closing

import httpx
import pytest

from smart_app.adapters.clock import today
from smart_app.desk.clinic import Clinic
from smart_app.sandbox.patients import demo_patients
from smart_app.sandbox.stores import EmbeddedStore
from smart_app.web.app import create_app
from tests.web.clinic import App, Server
from tests.web.knee import KNEE
from tests.web.tab import Tab


@pytest.fixture(scope="session")
def patients():
    return {patient.id: patient for patient in demo_patients(today())}


@pytest.fixture(scope="session")
def shared_store(patients):
    """Never edited: a test that edits a chart starts its EHR again, on that chart alone."""
    return EmbeddedStore(r for patient in patients.values() for r in patient.resources)


@pytest.fixture
def app(own_home):
    with closing(App(own_home)) as app:
        app.start()
        yield app


@pytest.fixture
def second_process(app):
    """The address of another app on the same database, which shares nothing else with the first."""
    clinic = Clinic.open(app.clinic.settings, list(app.clinic.ehrs.values()))
    with clinic, closing(Server()) as server:
        server.run(create_app(clinic))
        yield server.url


@pytest.fixture
def ehr(app, patients, shared_store):
    app.ehrs["north"].start(patients.values(), shared_store)
    return app.ehrs["north"]


@pytest.fixture
def other_ehr(app, patients, shared_store):
    """Another hospital, whose patients and staff happen to have the same ids."""
    app.ehrs["south"].start(patients.values(), shared_store)
    return app.ehrs["south"]


@pytest.fixture
def new_tab(app):
    """Each in a browser of its own."""
    with ExitStack() as stack:
        # Plain HTTP needs no certificates, and loading them takes longer than a page does.
        options = {"base_url": app.url, "follow_redirects": True, "timeout": 30, "verify": False}
        yield lambda: Tab(stack.enter_context(httpx.Client(**options)))


@pytest.fixture
def launch(ehr, new_tab):
    def launch(patient_id, user="specialist", at=ehr, tab=None):
        return (tab or new_tab()).go(f"{at.url}/launch/{patient_id}?user={user}")

    return launch


@pytest.fixture
def open_case(launch):
    """Launches, and checks the patient's first order."""
    return lambda *args, **options: launch(*args, **options).press("Check the criteria")


@pytest.fixture
def knee(ehr, patients):
    """The EHR holds only the patient whose evidence is in notes, for a test to edit."""
    ehr.start([patients[KNEE]])
    return ehr


@pytest.fixture
def page(chromium, app):
    """A page in Chromium. The test fails if anything is reported to its console."""
    errors = []
    with chromium.new_context(viewport={"width": 1400, "height": 900}) as context:
        context.on("console", lambda said: said.type == "error" and errors.append(said))
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        yield context.new_page()
    assert errors == []
