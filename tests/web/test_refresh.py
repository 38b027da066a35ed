import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from flask import request

from tests.web.tab import Tab


def refreshes(ehr):
    return [asked for asked in ehr.asked("/auth/token") if asked["grant_type"] == "refresh_token"]


def test_parallel_searches_and_pages_refresh_an_ageing_token_once(launch, ehr, patients):
    ehr.start([patients["knee-complete"]], token_seconds=6)
    tab = launch("knee-complete")
    time.sleep(3)
    with ThreadPoolExecutor() as pool:
        tabs = list(pool.map(lambda _: Tab(tab.client).go(tab.url), range(3)))
    assert all("27447" in each.text("table") and not each.texts(".banner") for each in tabs)
    assert len(refreshes(ehr)) == 1


def test_a_token_that_is_refused_early_is_refreshed_each_time(launch, ehr):
    refused = set()

    @ehr.flask.before_request
    def refuse():
        return (
            ("", 401) if request.authorization and request.authorization.token in refused else None
        )

    tab = launch("knee-complete")
    for count in (1, 2):  # the second needs the refresh token that the first was given
        refused.add(ehr.tokens[-1]["access_token"])
        assert "27447" in tab.reload().text("table")
        assert len(refreshes(ehr)) == count


def test_a_failed_refresh_asks_for_a_relaunch_and_keeps_the_case(open_case, ehr, patients):
    tab = open_case("knee-complete").press("Save and check", date="2099-01-02")
    case = tab.url
    ehr.start([patients["knee-complete"]])
    assert tab.press("Check again").refusal == (401, "relaunch")
    assert tab.go(case).press("Verify all").refusal == (401, "relaunch")
    assert tab.go(case).cite("imaging").refusal == (401, "relaunch")
    assert "2 January 2099" in tab.go(case).text(".facts")
    assert "2 January 2099" in open_case("knee-complete").text(".facts")


@pytest.mark.usefixtures("each_database")
def test_two_processes_refresh_one_token_once(launch, ehr, second_process):
    @ehr.flask.before_request
    def refuse_the_first_token():
        if request.form.get("grant_type") == "refresh_token":
            time.sleep(0.3)
        sent = request.authorization and request.authorization.token
        return ("", 401) if refusing and sent == ehr.tokens[0]["access_token"] else None

    refusing = False
    tab = launch("knee-complete")
    refusing, addresses = True, [tab.url, second_process + tab.url.path]
    with ThreadPoolExecutor() as pool:
        tabs = list(pool.map(lambda address: Tab(tab.client).go(address), addresses))
    assert all("27447" in each.text("table") for each in tabs)
    assert len(refreshes(ehr)) == 1
