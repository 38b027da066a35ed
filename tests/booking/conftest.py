import pytest

CARVE_OUT = "carve-out"


@pytest.fixture
def ask(app, ehr, patients, open_case):
    """Opens the patient's case and asks the simulated payer. The chart is the test's to edit."""

    def ask(patient=CARVE_OUT, **settings):
        ehr.start([patients[patient]])
        app.use_payer(ehr, **settings)
        return open_case(patient).press("Ask the payer")

    return ask


def tab_of(tab, name):
    return tab.follow(name, ".tabs")


def status(tab):
    return tab.page.css_first("#eligibility").attrs["data-status"]


def tickets(tab):
    """The tab stays where it was."""
    here = tab.url
    found = tab.follow("Tickets", ".top").texts(".ticket")
    tab.go(here)
    return found


def inquiries(ehr):
    return sum(path.endswith("raw-x12") for path, _ in ehr.requests)
