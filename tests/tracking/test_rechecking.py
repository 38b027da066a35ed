import pytest
from flask import abort, request

from tests.web.knee import FILMS, KNEE, confirm_all


@pytest.fixture
def failing(knee):
    """The types in this set cannot be searched."""
    types = set()

    def fail():
        if request.path.removeprefix("/fhir/") in types:
            abort(403)

    knee.flask.before_request_funcs.setdefault(None, []).append(fail)
    return types


def test_a_recheck_says_what_changed(knee, open_case):
    tab = confirm_all(open_case(KNEE))
    assert "Nothing that bears" in tab.press("Check again").text("#changes")
    knee.edit(FILMS, status="entered-in-error")
    changed = tab.press("Check again").text("#changes")
    for words in ("was ready, is now review", "No longer in the letter: A report", "no longer co"):
        assert words in changed
    assert "was ready, is now review" in tab.press("Check again").text("#trail")


def test_a_failed_recheck_or_relaunch_overwrites_nothing_unless_a_person_says_so(
    failing, open_case
):
    tab = confirm_all(open_case(KNEE))
    before = tab.result()
    failing.add("Condition")
    for failed in (open_case(KNEE), tab.press("Save and check", date="2099-01-02")):
        assert "keeps its earlier result" in failed.text("[role=alert]")
        assert failed.result() == before
    assert tab.press("Use the incomplete reading").decision == "Needs review"
    assert "2099" in tab.text(".facts")
