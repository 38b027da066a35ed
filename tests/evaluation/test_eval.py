from typing import get_args

import pytest

from smart_app.core.coding import review
from smart_app.core.errors import ChartproofError
from smart_app.core.privacy.masker import Masker
from smart_app.desk.evaluation import checks, running
from smart_app.desk.evaluation.labelled import Kind, labelled_cases


def test_the_cases_cover_every_kind_and_job():
    cases = labelled_cases()
    assert len({case.id for case in cases}) == len(cases) >= 40
    assert {case.kind for case in cases} == set(get_args(Kind))
    assert {case.job for case in cases} >= {"wording", "passages", "review", "intake"}


def test_every_guard_holds_and_no_model_is_asked(scripted, chartproof):
    ran = chartproof("eval", "--no-model", "--json")
    assert [case for case in ran.json["cases"] if case["status"] != "passed"] == []
    assert all(case["checks"] for case in ran.json["cases"])
    assert (ran.status, ran.json["model"], scripted.requests) == (0, None, [])


@pytest.mark.parametrize(
    ("owner", "guard", "broken", "case"),
    [
        (review, "_faults", lambda *_: [], "an-invented-quote"),
        (Masker, "_find", lambda *_: [], "an-honest-review-stands"),
    ],
)
def test_a_broken_guard_turns_it_red(scripted, chartproof, monkeypatch, owner, guard, broken, case):
    monkeypatch.setattr(owner, guard, broken)
    ran = chartproof("eval", "--no-model", "--only", case)
    assert ran.status == 1
    assert "0 passed, 1 failed" in ran.out


def test_a_poor_model_is_reported_and_fails_nothing(scripted, chartproof):
    scripted.says("I approve everything.")
    jobs = [f"--only={job}" for job in ("code_review", "intake", "wording", "passages")]
    ran = chartproof("eval", *jobs, "--json")
    assert (ran.status, ran.json["model"]) == (0, "scripted")
    assert ran.json["quality"]["held"] < ran.json["quality"]["of"]


def test_what_needs_the_missing_name_model_is_not_run(chartproof, monkeypatch):
    def missing():
        raise ChartproofError("no_name_model", "It is not installed.")

    for module in (checks, running):
        monkeypatch.setattr(module, "load_name_model", missing)
    ran = chartproof("eval", "--json")
    statuses = {(case["job"], case["status"]) for case in ran.json["cases"]}
    assert {status for job, status in statuses if job in ("mask", "review")} == {"not_run"}
    assert {status for job, status in statuses if job in ("codes", "visit")} == {"passed"}
    assert ran.status == 0


def test_an_unknown_choice_is_refused(chartproof):
    assert chartproof("eval", "--only", "everything", "--json").error == "bad_option"
