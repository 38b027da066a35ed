"""Two people open one service at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from smart_app.adapters.store import cases


@pytest.mark.usefixtures("each_database")
def test_they_make_one_case_with_the_choices_of_both(launch, monkeypatch):
    save = cases.save
    monkeypatch.setattr(cases, "save", lambda *given: time.sleep(0.5) or save(*given))
    tabs = [launch("no-order"), launch("no-order", "colleague")]
    choices = [{"date": "2099-01-02"}, {"payer": "example-commercial"}]

    def check(tab, chosen):
        return tab.press("Check this service", code="27447", side="right", **chosen)

    with ThreadPoolExecutor() as pool:
        [result, other] = [tab.reload().result() for tab in list(pool.map(check, tabs, choices))]
    assert result == other
    assert (result["order"]["date_of_service"], result["payer"]) == (
        "2099-01-02",
        "example-commercial",
    )
