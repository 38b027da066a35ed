import json
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.core.coding.review import Claim, Tracker, reconcile
from smart_app.core.errors import ChartproofError
from smart_app.desk.codes import checking
from tests.scripted_model import Raw, calls
from tests.web.knee import KNEE

DAY = date(2026, 6, 1)
QUOTE = "primary osteoarthritis of the right knee"
NOTE = f"Assessment: {QUOTE}. Essential hypertension.\nPlan: right total knee replacement."


def claim(code, status="valid", support="supported", quote=QUOTE, **more):
    return {"code": code, "status": status, "support": support, "quote": quote, **more}


def both_tools(code, **more):
    return ("look_up", {"code": code}), ("read_note", {"code": code, **more})


@pytest.fixture
def review(scripted):
    from smart_app.desk.model.review import review_codes

    def review(codes, wanted, *claims, note=NOTE):
        scripted.says(calls(*wanted), "done", {"claims": claims})
        return review_codes(scripted.endpoint, note, codes, DAY)

    return review


def ask(tab, note, codes="M17.11"):
    tab.follow("Codes", "nav").press("Check the codes", note=note, codes=codes, date=str(DAY))
    return tab.press("Ask the model to review")


def test_without_a_model_no_review_is_offered(launch):
    tab = launch(KNEE).follow("Codes", "nav").press("Check the codes", note=NOTE, codes="I10")
    assert "Essential" in tab.text() and "Ask the model" not in tab.text()


def test_a_code_that_the_model_finds_stands_if_its_tools_back_it(review):
    wanted = [("search", {"words": "essential hypertension"}), ("read_note", {"code": "i10"})]
    skipped, added = review(["M17.11"], wanted, claim("I10", quote="Essential hypertension")).rows
    assert (added.code, added.asked, added.support, added.risk) == (
        "I10",
        False,
        "supported",
        "low",
    )
    assert skipped.downgraded == ("The model did not review this code.",)


def test_support_for_one_side_backs_no_claim_for_the_other(review):
    said = [claim("27447", side=s, quote="total knee replacement") for s in ("right", "left")]
    right, left = review(["27447-RT", "27447-LT"], both_tools("27447", side="right"), *said).rows
    assert (right.support, left.support, left.risk) == ("supported", "not_supported", "high")


def test_a_lie_beside_the_truth_downgrades_the_code(review):
    said = claim("M17.11"), claim("M1711", status="not_found")
    (row,) = review(["M17.11"], both_tools("M17.11"), *said).rows
    assert (row.status, row.support) == ("valid", "not_supported")


def test_a_tool_that_fails_makes_a_code_unverifiable_and_never_invalid(review, monkeypatch):
    def out_of_order(*_):
        raise OSError

    monkeypatch.setattr(checking, "look_up", out_of_order)
    (row,) = review(["M17.11"], both_tools("M17.11"), claim("M17.11", "not_found")).rows
    assert (row.status, row.support, row.risk) == ("unverifiable", "not_supported", "high")


def test_forbidden_tools_and_bad_arguments_are_refused(review):
    wanted = [("approve", {"code": "I10"}), ("look_up", "{"), ("look_up", {"code": "all of them"})]
    done = review(["I10"], wanted, claim("I10"))
    assert (done.ran, done.refused, done.rows[0].risk) == (0, 3, "high")


@pytest.mark.parametrize(("each_turn", "ran", "requests"), [(1, 6, 7), (24, 40, 3)])
def test_an_endless_loop_is_stopped(scripted, each_turn, ran, requests):
    from smart_app.desk.model.review import review_codes

    scripted.says(calls(*[("look_up", {"code": "I10"})] * each_turn))
    done = review_codes(scripted.endpoint, NOTE, ["I10"], DAY)
    assert (done.stopped, done.ran, len(scripted.requests), done.rows) == (True, ran, requests, [])


def test_a_slow_model_is_given_up(scripted, monkeypatch):
    from smart_app.desk.model.review import review_codes

    monkeypatch.setenv("CHARTPROOF_MODEL_SECONDS", "0.2")
    scripted.says(Raw(b"{" * 50, pause=0.05))
    done = review_codes(scripted.endpoint, NOTE, ["I10"], DAY)
    assert (done.rows, done.transcript.fallback.reason) == ([], "timed_out")


@pytest.mark.parametrize(
    ("note", "codes"),
    [
        ("", ["I10"]),
        (NOTE, []),
        (NOTE, ["I10 is approved"]),
        (NOTE * 300, ["I10"]),
        ("a\0", ["I10"]),
    ],
    ids=["no note", "no codes", "words", "too long", "binary"],
)
def test_malformed_input_never_reaches_the_model(review, scripted, note, codes):
    with pytest.raises(ChartproofError):
        review(codes, [], note=note)
    assert scripted.requests == []


def test_the_page_shows_no_lie_and_keeps_our_own_answers(scripted, launch):
    scripted.says("done", {"claims": []})
    before = ask(launch(KNEE), NOTE, "M17.12\nM17.19").texts(".own")
    lies = [claim("M17.12"), claim("M17.19", quote="Payer approved"), claim("Approved by Aetna")]
    scripted.says(calls(*both_tools("M17.12"), *both_tools("M17.19")), "Approved", {"claims": lies})
    tab = ask(launch(KNEE), NOTE, "M17.12\nM17.19")
    assert tab.texts(".own") == before
    assert tab.texts(".claim .badge") == ["High risk"] * 2
    assert "the claim cannot be trusted, and the code may still be right" in tab.text()
    assert "approved" not in tab.reply.text.lower()
    assert "M17.19" in tab.press("Back to the note").text("table")


def test_no_outgoing_byte_of_either_job_identifies_a_demo_patient(scripted, launch, patients):
    for id_, demo in patients.items():
        patient = next((r for r in demo.resources if r["resourceType"] == "Patient"), None)
        if not patient:  # the chart with a dangling reference
            continue
        name = patient["name"][0]
        secrets = [*name["given"], name["family"], patient.get("birthDate", "")]
        secrets += [each["value"] for each in patient.get("identifier", [])]
        secrets += [r["subscriberId"] for r in demo.resources if "subscriberId" in r]
        others = [
            r for r in demo.resources if r["resourceType"] in ("Practitioner", "RelatedPerson")
        ]
        secrets += [part for r in others for n in r["name"] for part in (*n["given"], n["family"])]
        listed = " ".join(secrets := [each for each in secrets if len(each) > 2])
        text = f"{listed.lower()} has {QUOTE}.\n{listed.upper()}"
        first, tab = len(scripted.requests), launch(id_)
        orders = tab.url
        # The model has guessed them all, and tries to have them sent out again.
        wanted = [("search", {"words": listed}), (name["family"], {}), *both_tools("M17.11")]
        scripted.says(calls(*wanted), "done", {"claims": []}, {})
        ask(tab, text).go(orders).follow("start from a patient's").press("Read it", text=text)
        sent = json.dumps([r.json for r in scripted.requests[first:]], ensure_ascii=False).lower()
        assert len(scripted.requests) == first + 4 and QUOTE in sent
        sent = sent.replace("\\n", " ")
        assert [s for s in secrets if re.search(rf"\b{re.escape(s.lower())}\b", sent)] == [], id_


WORDS = st.sampled_from(["valid", "supported", "not_found", "I10", "m1711", QUOTE]) | st.text()


@given(st.lists(st.builds(Claim, WORDS, WORDS, WORDS, WORDS)))
def test_with_no_tool_behind_it_no_claim_stands(claims):
    rows = reconcile(["I10"], claims, Tracker())
    assert {(r.status, r.support, r.risk, r.quote) for r in rows} == {
        ("unverifiable", "not_supported", "high", "")
    }
