"""How the knee order is reached on each EHR, and what the polite one makes of the same chart."""

from datetime import timedelta

from smart_app.adapters.clock import today

BOOKED = today() + timedelta(days=24)  # the day of the demo's knee operations
PAYERS = {"knee-complete": "example-commercial", "knee-notes": "medicare"}
RECORDS = ".cite:not([href*='=search-'])"  # a search is cited too, but is no record to read


def knee_case(tab, patient_id):
    """Does what the page asks for: types the order in, or picks it and gives its code."""
    if tab.text("h1") == "Enter the order":
        payer = PAYERS[patient_id] if "or coverage" in tab.text() else ""
        return tab.press(
            "Check this service", code="27447", side="right", date=str(BOOKED), payer=payer
        )
    tab.press("Check the criteria")
    return tab.press("Use this code", billed_as="27447") if tab.texts(".answers input") else tab


def sentences(result):
    return {sentence["criterion"]: sentence["text"] for sentence in result["sentences"]}


def met(result):
    return {criterion["id"] for criterion in result["criteria"] if criterion["status"] == "met"}
