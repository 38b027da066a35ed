"""What the letter says of a picked record or passage, and what cannot be picked."""

import json
import random
from contextlib import closing
from copy import deepcopy

import msgspec
import pytest

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.audit import User
from smart_app.core.acts import Act
from smart_app.core.chart.chart import Read, Search
from smart_app.core.errors import ChartproofError
from smart_app.core.picks.picking import Picking
from smart_app.core.request import Request, read_request
from smart_app.desk.cases import acts, checking, picks
from smart_app.desk.clinic import Clinic
from smart_app.desk.verify import verify_result
from tests import charts as c
from tests.command import Command

ARTHROSCOPY = c.coded(c.CPT, "29881") | {"text": "Knee arthroscopy"}
BASE = [c.patient(), c.coverage(), c.order("29881", code=ARTHROSCOPY, bodySite=[c.RIGHT_KNEE])]
NAPROXEN = c.coded(c.RXNORM, "198014", "Naproxen")


def source(records):
    return ChartFile.from_bytes(json.dumps(c.bundle([*BASE, *records])).encode(), "The chart")


def reference(record):
    return f"{record['resourceType']}/{record['id']}"


class Picker:
    def __init__(self, home):
        self.clinic = Clinic.open(Settings(home=home, secret_key="k" * 64), [])
        self.desk = self.clinic.desk(User("north", "pat", "Pat Lee"))

    def open(self, records, **asked):
        self.case, result = checking.open_case(self.desk, source(records), Request(**asked))
        return result

    def pick(self, records, **fields):
        """Picks the first of them."""
        self.open(records)
        draft = Act(**{"kind": "pick", "reference": reference(records[0])} | fields)
        return acts.make(self.desk, self.desk.case(self.case), source(records), draft)[1]

    def said(self, records, **fields):
        result = self.pick(records, **fields)
        assert self.failures(result, records) == set()
        (sentence,) = result.sentences
        return sentence.text

    def refusal(self, records, **fields):
        with pytest.raises(ChartproofError) as refused:
            self.pick(records, **fields)
        assert self.desk.acts(self.case) == []
        return refused.value.message

    def failures(self, result, records):
        found = verify_result(result, source(records), self.desk.library).failures
        return {failure.reason for failure in found}

    def close(self):
        self.clinic.engine.dispose()


@pytest.fixture
def picker(own_home):
    with closing(Picker(own_home)) as picker:
        yield picker


def drug(**changes):
    return c.prescription(**{"medicationCodeableConcept": NAPROXEN} | changes)


def valued(**value):
    return c.bmi(valueQuantity=None, **value)


PRESCRIBED = (
    "The chart records a prescription of “Naproxen” (RxNorm 198014), written on 1 August 2026."
)
PLANNED = "The chart lists “Naproxen” (RxNorm 198014) only as planned, on 1 August 2026."
DIAGNOSIS = "diagnosis of ICD-10-CM M17.11, with onset on 2 March 2019"
PRESSURE = [{"code": {"text": "Systolic"}, "valueQuantity": c.quantity(150, "mm[Hg]")}]
SAID = [
    (c.condition("M17.11"), f"The chart records a {DIAGNOSIS}. It is marked active."),
    (c.condition("M17.11", clinicalStatus=None), f"The chart records a {DIAGNOSIS}."),
    (
        c.condition("M17.11", clinicalStatus=c.clinical("resolved")),
        f"The chart records a past {DIAGNOSIS}. It is marked resolved.",
    ),
    (
        c.condition("M17.11", abatementDateTime="2020-05"),
        f"a past {DIAGNOSIS}, ending in May 2020. It ended in May 2020.",
    ),
    (c.condition("", code={"text": "Left ventricular hypertrophy"}), "“Left ventricular hyper"),
    (c.condition("", code=c.coded(c.ICD, "M16.12", "Arthritis, left hip")), "left hip” (ICD"),
    (c.condition("", code={"text": "Pain”. It is severe. “"}), '“Pain". It is severe. "”'),
    (drug(), f"{PRESCRIBED} It is marked active."),
    (
        drug(status="stopped", statusReason={"text": "GI upset"}),
        f"{PRESCRIBED} It is marked stopped, for the reason “GI upset”.",
    ),
    (
        drug(dispenseRequest={"validityPeriod": {"end": "2026-09-01"}}),
        f"{PRESCRIBED} It ended on 1 September 2026.",
    ),
    (drug(intent="plan"), PLANNED),
    (drug(intent="proposal"), PLANNED),
    (drug(status="draft"), PLANNED),
    (drug(reportedBoolean=True), "marks this as reported"),
    (c.bmi(), "The result of LOINC 39156-5 on 3 November 2026 was 41.2 kg/m2."),
    (c.bmi(valueQuantity=c.quantity(50, "mg/dL", comparator="<")), "was below 50 mg/dL."),
    (valued(valueString="Trace"), "was “Trace”."),
    (valued(valueBoolean=False), "was no."),
    (valued(valueInteger=0), "was 0."),
    (valued(component=PRESSURE), "was 150 mmHg for “Systolic”."),
    (c.therapy(), "(right side), performed from 1 May 2026 to 21 August 2026."),
    (c.therapy(status="in-progress"), "as in progress, begun on 1 May 2026."),
    (c.visit(), "The chart records a visit on 4 June 2026, for ICD-10-CM E11.9."),
]


@pytest.mark.parametrize(("record", "words"), SAID)
def test_a_record_is_worded_as_what_it_is(picker, record, words):
    assert words in picker.said([record])


REFUSED = [
    (c.bmi(status="entered-in-error"), "is marked entered-in-error"),
    (c.bmi(status="preliminary"), "has the status 'preliminary'"),
    (c.bmi(on="2026-11-11"), "after the date of service"),
    (c.bmi(on="2026-11"), "may be dated after"),
    (c.bmi(on=None), "has no date"),
    (c.bmi(subject=c.link("Patient/p2")), "not in this patient's chart"),
    (c.bmi(focus=[c.link("Patient/p2")]), "someone or something other"),
    (c.bmi(bodySite=c.LEFT_KNEE), "is for the left side"),
    (c.bmi(valueQuantity={"value": "41"}), "cannot be read"),
    (valued(), "has no value"),
    (c.condition("M17.11", verificationStatus=c.verification("refuted")), "is marked refuted"),
    (c.condition("M17.11", verificationStatus=c.verification("provisional")), "not confirmed"),
    (c.condition("M17.12"), "is for the left side"),
    (c.condition("M17.12", bodySite=[c.RIGHT_KNEE]), "names both left and right"),
    (c.condition("", code={"text": "Family history of gout"}), "is worded"),
    (drug(doNotPerform=True), "not to give"),
    (drug(doNotPerform=True, intent="proposal"), "not to give"),
    (drug(status="cancelled", intent="plan"), "is marked cancelled"),
    (drug(reasonCode=[c.coded(c.ICD, "M17.12")]), "is for the left side"),
    (drug(medicationCodeableConcept=None, medicationReference=c.link("Medication/x")), "looked up"),
    (c.therapy(status="not-done"), "is marked not-done"),
    (c.visit(status="planned"), "is marked planned"),
    (c.coverage(id="second", status="cancelled"), "Only a diagnosis"),
]


@pytest.mark.parametrize(("record", "why"), REFUSED)
def test_what_cannot_be_picked_says_why(picker, record, why):
    assert why in picker.refusal([record])


OLD = c.bmi(44, "2026-01-05", "old")


def test_a_newer_value_is_said_in_the_same_sentence(picker):
    others = [c.bmi(39, "2026-06-01", "middle"), c.bmi(33), c.bmi(20, "2026-11-12", "later")]
    others += [c.bmi(9, "2026-11-05", "wrong", status="entered-in-error")]
    assert picker.said([OLD, *others]).endswith(
        "was 44 kg/m2. A newer result of this test on 3 November 2026 was 33 kg/m2."
    )


def test_a_differing_value_of_the_same_day_is_said(picker):
    assert "Another result of this test" in picker.said([OLD, c.bmi(30, "2026-01-05")])


def test_the_same_test_is_known_by_its_name_under_another_code(picker):
    ours, theirs = (c.coded(c.LOINC, code, "Hemoglobin A1c") for code in ("4548-4", "17856-6"))
    assert "A newer" in picker.said([OLD | {"code": ours}, c.bmi(code=theirs)])


def test_a_newer_value_that_cannot_be_cited_bars_the_older(picker):
    assert "'preliminary'" in picker.refusal([OLD, c.bmi(status="preliminary")])


def test_a_later_stop_or_refutation_is_not_passed_over(picker):
    sound = c.condition("M17.11")
    refuted = c.condition("M17.11", "later", verificationStatus=c.verification("refuted"))
    assert "is contradicted" in picker.refusal([sound, refuted])
    stopped = drug(id="later", status="stopped", authoredOn="2026-09-09")
    assert picker.said([drug(), stopped]).endswith("It is marked stopped.")


def test_no_newer_value_is_ever_passed_over(picker):
    chance = random.Random(5)
    days = [f"2026-{month:02}-{day:02}" for month in range(1, 11) for day in (3, 17)]
    results = [c.bmi(20 + n, day, f"b{n}") for n, day in enumerate(days)]
    picker.open([])
    for _ in range(12):
        held = chance.sample(results, chance.randint(1, 5))
        newest = max(held, key=lambda result: result["effectiveDateTime"])
        found = picks.offers(
            picker.desk, picker.desk.case(picker.case), source(held), "", "", "", 1
        )
        (row,) = found.rows
        assert len(row.offers) == len(held)
        assert all(f"was {newest['valueQuantity']['value']} " in o.sentence for o in row.offers)


NOTE = "RIGHT KNEE:\nDenies locking. Pain on stairs.\n\nLEFT KNEE:\nLarge effusion. Pain at night."


def test_a_passage_is_quoted_in_whole_sentences(picker):
    said = picker.said([c.note(NOTE)], quote="locking", section="diagnosis")
    assert said == "A note of 1 October 2026 states: “Denies locking.”"


def test_a_denial_is_kept_across_a_wrapped_line(picker):
    wrapped = c.note("Felt shaky twice before lunch last month, and took juice. No\nsevere lows.")
    assert picker.said([wrapped], quote="severe lows").endswith("“No severe lows.”")


@pytest.mark.parametrize(
    ("note", "quote", "why"),
    [
        (c.note(NOTE), "Large effusion.", "other side"),
        (c.note("Severe narrowing.", description="XR left knee"), "Severe", "other side"),
        (c.note(NOTE), "Pain", "more than one sentence"),
        (c.note(NOTE), "Gives way", "word for word"),
        (c.note(NOTE), " ", "Give the words"),
        (c.note(NOTE, docStatus="preliminary"), "locking", "not signed"),
        (c.note(NOTE, docStatus=None), "locking", "saw the signature"),
        (c.note(NOTE, status="entered-in-error"), "locking", "withdrawn"),
        (c.note(NOTE, on="2026-11-11"), "locking", "after the service"),
        (c.note(NOTE, subject=c.link("Patient/p2")), "locking", "not in this patient's chart"),
    ],
)
def test_a_passage_that_cannot_be_picked_says_why(picker, note, quote, why):
    assert why in picker.refusal([note], quote=quote)


def test_a_pick_outlasts_a_recheck_and_lapses_with_its_record(picker):
    made = picker.pick([OLD])
    assert (made.decision, made.policy, made.criteria, made.confidence) == (
        "no_policy",
        None,
        (),
        0,
    )
    assert picker.open([OLD]).sentences == made.sentences
    after = picker.open([c.bmi(45, "2026-01-05", "old")])
    assert (after.sentences, after.acts[0].lapsed) == ((), "The record has changed since.")
    assert "1 pick is not in the letter any more." in after.notices
    again = picker.pick([c.bmi(45, "2026-01-05", "old")])
    assert (len(again.sentences), again.notices) == (1, made.notices)


def test_a_pick_lapses_when_its_drug_is_renamed(picker):
    linked = drug(medicationCodeableConcept=None, medicationReference=c.link("Medication/m"))
    medication = {"resourceType": "Medication", "id": "m", "code": NAPROXEN}
    assert picker.said([linked, medication]).startswith(PRESCRIBED)
    assert picker.open([linked, medication | {"code": {"text": "Oxycodone"}}]).sentences == ()


def test_under_a_policy_the_picks_are_kept_and_left_out(picker):
    picker.pick([OLD])
    result = picker.open([OLD], order="ServiceRequest/order", policy="example-commercial-knee")
    assert all(sentence.criterion != "picked" for sentence in result.sentences)
    assert "has a policy" in result.acts[0].lapsed
    assert any("is kept, but is not in the letter" in notice for notice in result.notices)


def test_verify_catches_a_changed_chart(picker):
    result = picker.pick([OLD])
    for records, reason in [
        ([], "gone"),
        ([OLD, c.bmi()], "overtaken"),
        ([c.bmi(45, "2026-01-05", "old")], "changed"),
        ([OLD | {"subject": c.link("Patient/p2")}], "another_patient"),
        ([OLD | {"bodySite": c.LEFT_KNEE}], "lapsed"),
    ]:
        assert picker.failures(result, records) == {reason}


def test_the_command_catches_a_changed_result(picker, tmp_path):
    saved, command = msgspec.to_builtins(picker.pick([OLD])), Command(tmp_path)
    saved = json.loads(json.dumps(saved))
    (sentence,) = saved["sentences"]
    assert command.failures(saved, [*BASE, OLD]) == set()
    for change, reason in [
        ({"sentences": [sentence | {"text": sentence["text"].replace("44", "54")}]}, "misstated"),
        ({"sentences": [sentence | {"citations": sentence["citations"][:1]}]}, "misstated"),
        ({"sentences": [sentence | {"citations": []}]}, "unproved"),
        ({"sentences": [sentence | {"criterion": "bmi"}]}, "unproved"),
        ({"acts": []}, "unproved"),
        ({"decision": "ready"}, "unproved"),
        ({"confidence": 1.0}, "unproved"),
        ({"member": saved["member"] | {"name": "Another"}}, "changed"),
        ({"order": saved["order"] | {"code": "29880"}}, "changed"),
        ({"order": saved["order"] | {"name": "Knee replacement"}}, "changed"),
    ]:
        failures = command.failures(deepcopy(saved) | change, [*BASE, OLD])
        assert reason in {found for _, found in failures}, change


def test_the_list_folds_repeats_and_leads_with_what_bears_on_the_order(picker):
    knee = c.condition("", "knee", code={"text": "Torn meniscus of right knee"})
    records = [knee, c.visit(), *(c.glucose(100, f"2026-10-{day}") for day in range(10, 30))]
    picker.open(records)

    def rows(shelf="", query="", like=""):
        case = picker.desk.case(picker.case)
        return picks.offers(picker.desk, case, source(records), shelf, query, like, 1).rows

    assert [(row.kind, row.total) for row in rows()] == [
        ("Diagnosis", 1),
        ("Result", 20),
        ("Visit", 1),
    ]
    assert [row.kind for row in rows("visits")] == ["Visit"]
    assert [row.kind for row in rows(query="MENISCUS knee")] == ["Diagnosis"]
    assert [row.total for row in rows(query="2339-0 2026-10-1")] == [10]
    assert len(rows(like=reference(records[-1]))) == 20


def test_an_entered_member_id_is_kept_until_the_chart_gives_one(picker):
    picker.open([], member_id="W12", payer_name="Acme")
    result = picker.open([])
    assert (result.member_id, result.entered.member_id, result.payer_name) == (
        "W12",
        "W12",
        "Medicare",
    )
    charted = [*c.without(BASE, "coverage"), c.coverage(subscriberId="C34")]
    chart = ChartFile.from_bytes(json.dumps(c.bundle(charted)).encode(), "The chart")
    result = checking.open_case(picker.desk, chart, Request())[1]
    assert (result.member_id, result.entered.member_id) == ("C34", "")


@pytest.mark.parametrize("typed", ["x" * 81, "A1\x00", "A1\u202e"])
def test_a_member_id_is_one_short_plain_line(typed):
    with pytest.raises(ChartproofError, match="member ID"):
        read_request({"member_id": typed})


def test_no_result_is_cited_while_some_could_not_be_read(picker):
    result, chart = picker.pick([OLD]), source([OLD]).open_chart(None)
    chart.reads[Search("Observation")] = Read("Observation?patient=p1", "partial", "It timed out.")
    picking = Picking(chart, result.order, result.checked_on, [result.acts[0].act])
    assert picking.sentences == []
    assert "could not all be read. It timed out." in picking.weighed[0].lapsed
