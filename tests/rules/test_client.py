"""`justify` with a rules server: our own, one with other rules, and one that is down."""

import json
import sqlite3
from contextlib import closing

import pytest

from smart_app.adapters import rules_server
from tests.charts import ICD, changed, coded, knee_chart, monitor_chart, note
from tests.rules.conftest import free_port

KNEE = ("--policy", "example-commercial-knee")


@pytest.fixture
def ours(served, monkeypatch):
    monkeypatch.setenv("CHARTPROOF_RULES_SERVER", served.url)
    monkeypatch.setenv("CHARTPROOF_RULES_SERVER_TOKEN", served.key)


@pytest.fixture
def down(monkeypatch):
    monkeypatch.setenv("CHARTPROOF_RULES_SERVER", f"http://127.0.0.1:{free_port()}/mcp")


@pytest.fixture
def theirs(down, monkeypatch):
    """Answers as a test says, and keeps what it was asked."""
    answers = {"found": True, "matched": True, "asked": []}

    async def call(url, token, question):
        answers["asked"].append(question)
        return [answers, {"gaps": answers.get("gaps", [])}]

    monkeypatch.setattr(rules_server, "_call", call)
    return answers


@pytest.mark.parametrize(("chart", "options"), [(monitor_chart(), ()), (knee_chart(), KNEE)])
def test_our_client_and_our_server_agree(chartproof, ours, chart, options):
    result = chartproof.justify(chart, *options)
    assert (result["decision"], result["policy"]["source"]) == ("ready", "rules_server")
    assert not chartproof.failures(result, chart)


def test_a_diagnosis_that_it_has_no_rule_for_goes_to_review(chartproof, ours):
    chart = changed(monitor_chart(), "order", reasonCode=[coded(ICD, "G43.909")])
    assert chartproof.justify(chart).reasons("rules_server") == ["not_matched"]


@pytest.mark.parametrize(
    ("answer", "reasons"),
    [
        ({"criteria_list": ["A 12-week conservative trial"]}, []),
        ({"criteria_list": ["A 16-week conservative trial"]}, ["unmapped"]),
        ({"criteria_list": ["A 12-week conservative trial and a BMI under 40"]}, ["unmapped"]),
        ({"criteria_list": ["A second opinion"]}, ["unmapped"]),
        ({"gaps": [{"element": "A dental clearance", "severity": "blocking"}]}, ["unmapped"]),
        ({"gaps": [{"element": "A photograph", "severity": "advisory"}]}, []),
        ({"matched": False}, ["not_matched"]),
    ],
)
def test_what_cannot_be_mapped_goes_to_review(chartproof, theirs, answer, reasons):
    theirs |= answer
    result = chartproof.justify(knee_chart(), *KNEE)
    assert (result.reasons("rules_server"), result["decision"]) == (
        reasons,
        "review" if reasons else "ready",
    )


def test_only_typed_facts_are_sent(chartproof, theirs):
    chartproof.justify([*knee_chart(), note("Ada Quill has knee pain.")], *KNEE)
    assert theirs["asked"] == [("27447", "knee_osteoarthritis", "PPO", "PAYER_COMMERCIAL_A", "")]


def test_no_rule_on_file_is_not_taken_for_no_authorization(chartproof, theirs):
    theirs["found"] = False
    result = chartproof.justify(monitor_chart())
    assert result["policy"]["source"] == "library"
    assert "does not mean that no authorization is needed" in json.dumps(result["notices"])


def test_when_it_is_down_the_fallback_is_named_in_the_result_and_the_audit_trail(
    chartproof, down, own_home
):
    result = chartproof.justify(monitor_chart(), "--save")
    assert (result["decision"], result["policy"]["source"]) == ("ready", "fallback")
    with closing(sqlite3.connect(own_home / "chartproof.db")) as database:
        assert "fallback" in database.execute("SELECT detail FROM audit").fetchone()[0]


def test_in_strict_mode_it_stops(chartproof, down, monkeypatch):
    monkeypatch.setenv("CHARTPROOF_RULES_SERVER_STRICT", "true")
    assert chartproof.refusal(monitor_chart()) == "rules_server_unreachable"


def test_it_is_reached_only_over_https_or_on_this_machine(chartproof, monkeypatch):
    monkeypatch.setenv("CHARTPROOF_RULES_SERVER", "http://rules.invalid/mcp")
    assert chartproof.refusal(monitor_chart()) == "bad_setting"
