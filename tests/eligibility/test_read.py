"""`chartproof eligibility read`."""

import json
import os
from decimal import Decimal
from pathlib import Path

import pytest

from smart_app.core.eligibility.reply import read_reply
from tests.eligibility.answers import (
    ACTIVE,
    CAP,
    COPAY,
    DEDUCTIBLE,
    FREE,
    PLAIN,
    SHARE,
    answer,
    envelope,
    plus,
    swap,
)

# No figure is read off a shifted line, and no repetition separator is guessed without an ISA.
UNREAD_TERMS = ("271_terravic_shifted_elements.edi", "271_tmc_no_envelope.edi")
ASKED = {"service-type": "2", "date": "2026-11-02", "allowed": "10000", "network": "in"}


@pytest.fixture
def read(chartproof):
    def read(content, **changes):
        content = answer(content) if isinstance(content, tuple) else content
        options = [f"--{name}={value}" for name, value in (ASKED | changes).items() if value]
        return chartproof("eligibility", "read", chartproof.file(content), *options, "--json").json

    return read


HELD = {
    "rejection after an active line": (plus("AAA*Y**42*R"), "rejected"),
    "active for dental and drugs only": (swap(ACTIVE, "EB*1*IND*35^88"), "plan_not_stated"),
    "under investigation": (swap(ACTIVE, "EB*5*IND*30"), "under_investigation"),
    "active and inactive": (plus("EB*6*IND*30"), "plan_contradictory"),
    "cannot process": (plus("EB*V"), "cannot_process"),
    "two plans": (plus("EB*1*IND*30*MC"), "several_plans"),
    "benefit ended before the plan": (
        swap(FREE, FREE, "DTP*349*D8*20261031"),
        "service_not_stated",
    ),
    "another payer": (plus("EB*R**30"), "other_payer"),
    "carve-out": (
        plus("EB*U**2", "LS*2120", "NM1*VN*2*SPINE PARTNERS", "LE*2120"),
        "managed_elsewhere",
    ),
    "not covered": (plus("EB*I**2"), "not_covered"),
    "flag U": (swap(FREE, "EB*1*IND*2********U*Y"), "authorization_unclear"),
    "network flag is no authorization flag": (
        swap(FREE, "EB*1*IND*2*********N"),
        "authorization_not_stated",
    ),
    "a message cannot loosen": (
        swap(FREE, "EB*1*IND*2", "MSG*NO PRIOR AUTH REQUIRED"),
        "authorization_not_stated",
    ),
    "miscounted separator": (swap(FREE, "EB*1*IND*2*******Y*N"), "malformed_line"),
    "total and used are not remaining": (
        swap(DEDUCTIBLE, "EB*C*IND*30***23*900", "EB*C*IND*30***24*400"),
        "deductible_not_stated",
    ),
    "remaining counts visits": (
        swap(DEDUCTIBLE, "EB*C*IND*30***29***VS*8"),
        "deductible_not_stated",
    ),
    "family deductible only": (swap(DEDUCTIBLE, "EB*C*FAM*30***29*500"), "deductible_not_stated"),
    "own deductible with no balance": (plus("EB*C*IND*2***23*2000"), "deductible_not_stated"),
    "two copays": (plus("EB*B*IND*2***27*400*****W", "MSG*SPECIALIST"), "several_amounts"),
    "coinsurance with no number": (swap(SHARE, "EB*A*IND*2"), "amount_not_stated"),
    "coinsurance of 100%": (swap(SHARE, "EB*A*IND*2*****1"), "patient_pays_all"),
    "copay by the day": (swap(COPAY, "EB*B*IND*2***7*250"), "copay_per_period"),
    "QMB": (plus("EB*R*IND*30*QM"), "qualified_medicare_beneficiary"),
    "spend-down": (plus("EB*Y**30****300"), "spend_down"),
    "Medicare Advantage": (plus("EB*U**30*HN"), "managed_elsewhere"),
    "no visits remain": (plus("EB*F**2***29***VS*0"), "limit_reached"),
    "all visits used": (plus("EB*F**2***23***VS*5", "EB*F**2***24***VS*5"), "limit_reached"),
    "too few dollars remain": (plus("EB*F**2***29*900"), "limit_reached"),
    "most dollars used": (plus("EB*F**2***23*20000", "EB*F**2***24*15000"), "limit_reached"),
    "surgery centre's own rule": (plus("EB*1**13********Y"), "setting_not_named"),
    "copay of unknown network": (swap(COPAY, COPAY[:-1] + "U"), "amount_for_unknown_network"),
}
CLEARED = [
    (PLAIN, "2600.00"),
    *((swap(ACTIVE, f"EB*{kind}*IND*30"), "2600.00") for kind in "234"),
    (swap(DEDUCTIBLE, "EB*C*FAM*30***29*3000", "EB*C*IND*30***29*500*****W"), "2600.00"),
    (plus("EB*1**62********Y", "EB*B**98***27*30", "EB*A**2*****.5****N"), "2600.00"),
    (plus("EB*D**2*****.8", "MSG*DEDUCTIBLE WAIVED. PRECERT NOT REQUIRED"), "2600.00"),
    (plus("EB*C*IND*2***29*1500"), "3400.00"),
    (swap(SHARE), None),
    (plus("EB*F**2***23***VS*5", "EB*F**2***24***VS*4", "EB*F**2***29*50000"), "2600.00"),
]


@pytest.mark.parametrize(("lines", "reason"), HELD.values(), ids=HELD)
def test_a_doubt_holds_the_booking(read, lines, reason):
    (person,) = read(lines)["people"]
    assert (person["decision"], person["estimate"]) == ("indeterminate", None)
    assert reason in [each["code"] for each in person["reasons"]]


@pytest.mark.parametrize(("lines", "estimate"), CLEARED)
def test_a_plain_answer_is_cleared(read, lines, estimate):
    (person,) = read(lines)["people"]
    assert (person["decision"], person["estimate"]) == ("cleared", estimate)


@pytest.mark.parametrize(
    ("lines", "changes", "decision"),
    [
        *((swap(ACTIVE, f"EB*{kind}*IND*30"), {}, "inactive") for kind in "678"),
        (PLAIN, {"date": "2027-01-01"}, "inactive"),
        (("DTP*442*D8*20261001", *PLAIN), {}, "inactive"),
        (plus("EB*1**13********Y"), {"service-type": "2,13"}, "needs_authorization"),
        (plus("EB*1**13********Y"), {"service-type": "2,50"}, "cleared"),
        (PLAIN[1:], {"date": "2027-01-01"}, "indeterminate"),
        (PLAIN, {"network": "out"}, "indeterminate"),
        (PLAIN, {"date": None, "allowed": None, "network": None}, "cleared"),
        (PLAIN, {"service-type": None, "code": "27447"}, "cleared"),
        (swap(FREE, "EB*1**2********Y", "MSG*AUTH 123 APPROVED"), {}, "needs_authorization"),
        (plus("EB*CB**2", "MSG*Precertification is required"), {}, "needs_authorization"),
        (plus("EB*1**********Y**HC:27447"), {"code": "27447"}, "needs_authorization"),
        (plus("EB*1**********Y**HC:27447"), {"code": "27130"}, "cleared"),
    ],
)
def test_decisions(read, lines, changes, decision):
    assert read(lines, **changes)["people"][0]["decision"] == decision


@pytest.mark.parametrize(
    ("allowed", "deductible", "copay", "share", "cap", "estimate"),
    [
        (20000, 8500, 250, ".1", 9000, "9000.00"),
        (20000, 0, 250, ".2", 6000, "4200.00"),
        (150, 8500, 40, "0", 9000, "150.00"),
        (20000, 0, 250, ".2", 0, "0.00"),
    ],
)
def test_worked_estimates(read, allowed, deductible, copay, share, cap, estimate):
    lines = (ACTIVE, FREE, COPAY.replace("250", str(copay)), SHARE.replace(".2", share))
    lines += (DEDUCTIBLE.replace("500", str(deductible)), CAP.replace("6000", str(cap)))
    (person,) = read(lines, allowed=allowed)["people"]
    assert person["estimate"] == estimate
    assert [s["segment"]["text"] for s in person["working"] if s["segment"]] == [
        lines[place] for place in (2, 4, 3, 5)
    ]


@pytest.mark.parametrize(
    ("message", "authorization"),
    [
        ("P/A REQUIRED", "required"),
        ("SURGERY MUST BE APPROVED IN ADVANCE", "required"),
        ("NO BENEFITS WITHOUT PRIOR AUTHORIZATION", "required"),
        ("PRECERT REQUIRED OR BENEFITS MAY BE REDUCED", "required"),
        ("PRIOR AUTH. REQUIRED. PENALTY IF NOT OBTAINED", "required"),
        ("PRECERT MAY BE REQUIRED", "unknown"),
        ("PRECERT REQUIRED FOR SOME SERVICES", "unknown"),
        ("CALL TO SEE IF PRECERT IS NEEDED", "unknown"),
        ("MEDICAL NECESSITY REVIEW APPLIES", "unknown"),
        ("PRECERT NOT REQUIRED IN OFFICE. REQUIRED ELSEWHERE", "unknown"),
        ("PRECERT REQUIRED - NO", "not_required"),
        ("DOES NOT REQUIRE PA", "not_required"),
        ("SEE THE CERTIFICATE OF COVERAGE", "not_required"),
    ],
)
def test_a_message_beside_a_flag_that_says_no(read, message, authorization):
    assert read(plus("EB*D**2", f"MSG*{message}"))["people"][0]["authorization"] == authorization


UNREAD = """\
CALL SPINE PARTNERS BEFORE SCHEDULING
ELECTIVE SURGERY NEEDS PLAN SIGN-OFF
PRCRT RQD
SE REQUIERE AUTORIZACION PREVIA
SEE PA LIST
SUBJECT TO UR
NO BENEFITS FOR SURGERY
SURGERY 800-555-0100
SURGERY IS COVERED WHEN PLAN AGREEMENT IS ON FILE
NOT A GUARANTEE OF PAYMENT AND SURGERY HAS TO BE CLEARED WITH US
FOR QUESTIONS CALL 800-555-0100. CALL FOR SURGERY
NO PRIOR AUTH REQUIRED. NOTIFY US 5 DAYS AHEAD
NOTE*PLAN CONSENT FIRST""".splitlines()
USUAL = """\
A quote of benefits and/or authorization does not guarantee payment.
BENEFITS ARE SUBJECT TO ALL PLAN TERMS, LIMITATIONS AND EXCLUSIONS
THE MEMBER MUST BE ELIGIBLE ON THE DATE OF SERVICE
NO PRECERT NEEDED. EXCEPT AS REQUIRED BY LAW, THIS IS NO PROMISE TO PAY
FOR QUESTIONS CALL PROVIDER SERVICES AT 800-555-0100
AFTER DEDUCTIBLE. COPAY WAIVED IF ADMITTED
TIER 1 FACILITY, KNEE ARTHROPLASTY
NO WAITING PERIOD""".splitlines()


@pytest.mark.parametrize("message", UNREAD)
def test_a_message_that_is_not_understood_frees_nothing(read, message):
    (person,) = read(swap(FREE, FREE, f"MSG*{message}"))["people"]
    assert (person["decision"], person["authorization"]) == ("indeterminate", "unknown")
    assert [reason["code"] for reason in person["reasons"]] == [
        "message_not_understood",
        "plan_active",
    ]
    assert person["reasons"][0]["segments"][-1]["text"] == f"MSG*{message}"


@pytest.mark.parametrize("message", USUAL)
def test_a_label_or_a_disclaimer_holds_nothing(read, message):
    assert read(swap(FREE, FREE, f"MSG*{message}"))["people"][0]["decision"] == "cleared"


@pytest.mark.parametrize(
    ("line", "changes", "authorization"),
    [
        ("EB*D**30", {}, "unknown"),
        ("EB*D**35", {}, "not_required"),  # dental
        ("EB*D**13", {}, "unknown"),  # the surgery may be done there
        ("EB*D**13", {"service-type": "2,48"}, "not_required"),
        ("EB*D**2*********N", {}, "not_required"),  # out of network
        ("EB*D**2*********N", {"network": None}, "unknown"),
        ("EB*D**2********Y", {}, "required"),
    ],
)
def test_a_message_counts_where_it_may_concern_the_service(read, line, changes, authorization):
    (person,) = read(plus(line, "MSG*GET OUR OK FIRST"), **changes)["people"]
    assert person["authorization"] == authorization


def test_words_in_other_places_than_a_benefits_message_count_too(read):
    above = answer().replace("NM1*1P*2*CLINIC*****XX*1234567893", "MSG*PRECERT ALL SURGERY")
    for content in (above, plus("EB*D**2**PRECERT APPLIES")):
        assert read(content)["people"][0]["decision"] == "indeterminate"


def test_a_charge_in_a_message_is_pointed_out(read):
    (person,) = read(plus("MSG*PLUS $300 FACILITY FEE"))["people"]
    assert any("could be extra" in note for note in person["notes"])


def test_out_of_network_amounts(read):
    def out(deductible):
        lines = (ACTIVE, "EB*1**2********N*W", "EB*A**2*****.1", "EB*A**30*****.5****N")
        lines += ("EB*G*IND*30***29*1000",)
        return read((*lines, f"EB*C*IND*30***29*{deductible}*****N"), network="out")["people"][0]

    assert out(2000)["estimate"] == "6000.00"  # not the unmarked 10%, nor the unmarked cap
    assert out(0)["reasons"][0]["code"] == "no_out_of_network_cover"


@pytest.mark.parametrize(
    ("dates", "period", "day", "decision"),
    [
        ("291*RD8*20260701-20270630", "22", "2027-02-01", "cleared"),
        ("291*RD8*20260701-20270630", "23", "2027-02-01", "indeterminate"),
        ("346*D8*20251201", "22", "2026-11-30", "cleared"),
        ("346*D8*20251201", "22", "2026-12-01", "indeterminate"),
    ],
)
def test_a_plan_year_that_is_not_the_calendars(read, dates, period, day, decision):
    lines = (f"DTP*{dates}", *PLAIN[1:], f"EB*C*IND*30***{period}*900")
    assert read(lines, date=day)["people"][0]["decision"] == decision


def test_a_dependent_has_none_of_the_subscribers_amounts(read):
    people = read(plus("HL*4*3*23*0", "NM1*03*1*OKAFOR*OBI", ACTIVE, FREE))["people"]
    assert [(p["role"], p["deductible_remaining"], p["decision"]) for p in people] == [
        ("subscriber", "500.00", "cleared"),
        ("dependent", None, "indeterminate"),
    ]


def test_files_as_people_save_them(read):
    text = answer()
    for saved in (
        text.replace("~", "~\r\n").encode("utf-8-sig"),
        text.encode("utf-16"),
        text.replace("~", "\n"),
        text.replace("~", "~\0\0\n"),
        text + "\r\nSent from my desk\x1a",
        text.translate(str.maketrans("*^:", "|}^")),
        text.replace("*^*00501", "*U*00401"),
        *("\r\n".join(text[n : n + w] for n in range(0, len(text), w)) for w in (80, 105, 7)),
    ):
        assert read(saved)["people"][0]["estimate"] == "2600.00", saved


def test_a_refused_inquiry_answers_for_nobody(read):
    ta1 = answer()[:106] + "TA1*000000007*261021*1200*R*001~IEA*0*000000007~"
    for text in (envelope("AK1*HS*7", "AK9*R*1*1*0", kind="999"), ta1):
        result = read(text)
        assert (result["people"], result["reasons"][0]["code"]) == ([], "inquiry_refused")
    assert read(envelope(kind="270"))["error"]["code"] == "not_a_271"


def test_the_arithmetic_is_printed(chartproof):
    options = [f"--{name}={value}" for name, value in ASKED.items()]
    ran = chartproof("eligibility", "read", chartproof.file(answer()), *options)
    assert "20% of the $9,250.00 left to pay = $1,850.00 (segment 15)" in ran.out


def test_public_answers_agree_with_their_labels(chartproof):
    if not (corpus := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs public 271s: set CHARTPROOF_CORPUS")
    files = json.loads(Path(corpus, "x12", "expected.json").read_bytes())["files"]
    assert len(files) == 32
    ours = ("role", "plan", "rejections", "deductible_remaining", "out_of_pocket_remaining")
    theirs = ("whose", "plan_status", "aaa_codes", "deductible_remaining", "oop_remaining")
    for name, label in files.items():
        result = chartproof("eligibility", "read", Path(corpus, "x12", name), "--json").json
        assert bool(result["defects"]) == bool(label["envelope_defects"]), name
        assert [[p[key] for key in ours] for p in result["people"]] == [
            [p[key] for key in theirs] for p in label["people"]
        ], name
        people = read_reply(Path(corpus, "x12", name).read_text("utf-8-sig")).people
        for person, labelled in zip(people, label["people"], strict=True):
            if name not in UNREAD_TERMS:
                assert_same_terms(person.benefits, labelled, name)


def assert_same_terms(lines, labelled, name):
    def by_service(kind, value):
        found = {}
        for line in lines:
            for service in (line.services or ["unspecified"]) if line.kind == kind else ():
                found.setdefault(service, []).append((getattr(line, value), line.network or None))
        return found

    for term, kind, ours, theirs in (
        ("copay", "B", "amount", "amount"),
        ("coinsurance", "A", "share", "patient_share"),
    ):
        assert by_service(kind, ours) == {
            service: [(x[theirs] and Decimal(x[theirs]), x["network"]) for x in stated]
            for service, stated in (labelled[term] or {}).items()
        }, name
    flags = {s: x.authorization for x in lines if x.authorization for s in x.services}
    assert flags == (labelled["authorization"] or {}), name
