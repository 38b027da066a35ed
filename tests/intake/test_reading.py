from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.core.intake.insurance import without_member_ids
from smart_app.core.intake.reading import FIELDS, Context, read_intake
from smart_app.core.intake.services import Service

SERVICES = {
    "27447": Service("total knee replacement", "knee"),
    "27130": Service("total hip replacement", "hip"),
    "72148": Service("a lumbar MRI without contrast"),
    "93880": Service("a carotid duplex scan"),
}
CONTEXT = Context(date(2026, 6, 1), SERVICES, ["Meridian"])


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("my member id is xyz 123 456 789, thanks", "member_id", "XYZ123456789"),
        ("The number on my card is W123456789.", "member_id", "W123456789"),
        ("Medicare number 1EG4-TE5-MK73", "member_id", "1EG4-TE5-MK73"),
        ("Member ID:\nABC1234567", "member_id", "ABC1234567"),
        ("ID# 88412345 07/14/2026", "member_id", "88412345"),
        ("My old ID was A11122233 but my new ID is B44455566", "member_id", "B44455566"),
        ("I had a question, my member ID is B44455566", "member_id", "B44455566"),
        ("My insurance number, it is zgp 884 120 55x", "member_id", "ZGP88412055X"),
        ("A knee replacement on the left or the right", "side", None),
        ("Pt called re: R THA sched 7/14/26.", "date", "2026-07-14"),
        ("I have Medicare Part C", "payer_name", "Medicare Part C"),
        ("My plan is Blue Cross of New Mexico", "payer_name", "Blue Cross of New Mexico"),
        ("Group ID 5588123", "member_id", None),
        ("Patient ID 5588123", "member_id", None),
        ("My sister has Aetna", "payer_name", None),
        ("My husband's ID is A11122233", "member_id", None),
        ("TOTAL KNEE REPLACEMENT, LEFT", "side", "left"),
        ("Plan: R TKA", "side", "right"),
        ("CPT 27447-LT", "side", "left"),
        ("CPT 27447-LT. Right knee replacement.", "side", None),
        ("I need both knees replaced", "side", "both"),
        ("Can I get a knee replacement right away?", "side", None),
        ("My right shoulder hurts. Is a knee replacement covered?", "side", None),
        ("I had my left knee replaced in 2019. Is another knee replacement paid?", "side", None),
        ("Lap chole for right upper quadrant pain", "side", None),
        ("Is a partial knee replacement covered?", "code", None),
        ("I do not want a knee replacement.", "code", None),
        ("I don't know if my knee replacement is covered.", "code", "27447"),
        ("My mother needs a hip replacement.", "code", None),
        ("A knee replacement or a hip replacement?", "code", None),
        ("PSH: cholecystectomy. Plan: right total hip arthroplasty.", "code", "27130"),
        ("Past surgical history:\n- Left TKA\n\nPlan: right THA", "code", "27130"),
        ("I live in Dunn, NC 27447", "code", None),
        ("Is a lumbar MRI without contrast covered?", "code", "72148"),
        ("Is a carotid duplex scan covered?", "code", "93880"),
        ("Is procedure code 29827 covered?", "code", "29827"),
        ("Surgery is on 14 July 2026", "date", "2026-07-14"),
        ("Surgery is on Jan 5th", "date", "2027-01-05"),
        ("My operation is tomorrow", "date", "2026-06-02"),
        ("Date of service: 5/20/26", "date", "2026-05-20"),
        ("Surgery was moved from July 3 to July 10.", "date", "2026-07-10"),
        ("Surgery on July 3 or July 10.", "date", None),
        ("Surgery some time in July", "date", None),
        ("I need surgery and my plan ends on July 31.", "date", None),
        ("I no longer have Cigna, I have Anthem Blue Cross", "payer_name", "Anthem Blue Cross"),
        ("Insurance: Quartzline Mutual, ID 12345678", "payer_name", "Quartzline Mutual"),
        ("Insurance: none", "payer_name", None),
        ("I have Medicare and also Aetna", "payer_name", None),
    ],
)  # fmt: skip
def test_the_rules_read_what_is_stated_and_no_more(text, name, value):
    assert read_intake(text, CONTEXT).values.get(name) == value


def test_an_open_order_settles_words_that_fit_several_codes():
    text = "Is my back MRI covered?"
    assert read_intake(text, CONTEXT).undecided["code"] == ["72148", "72149", "72158"]
    ordered = Context(CONTEXT.today, SERVICES, ordered=["72158", "27447"])
    assert read_intake(text, ordered).values["code"] == "72158"


def test_a_model_may_choose_among_what_the_text_holds():
    text = "Surgery on July 3 or July 10. My insurer is Quartzline. It is a left bunion repair."
    proposed = {"date": "July 10", "payer_name": "quartzline", "procedure": "left bunion repair"}
    intake = read_intake(text, CONTEXT, proposed)
    assert intake.values == proposed | {
        "date": "2026-07-10",
        "payer_name": "Quartzline",
        "side": "left",
    }
    assert intake.fields["date"].by == "model"
    assert read_intake(text, CONTEXT, {"date": "July 3 or July 10"}).discarded == ["date"]


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("This is Dana Whitfield, about my insurance.", "payer_name", "Dana Whitfield"),
        ("My old insurer is Quartzline.", "payer_name", "Quartzline"),
        ("Is a partial knee replacement covered?", "procedure", "knee replacement"),
        ("I had a bunion repair.", "procedure", "bunion repair"),
        ("My knee replacement is on the left or the right.", "side", "both"),
    ],
)
def test_words_of_the_text_that_mean_something_else_are_discarded(text, name, value):
    assert read_intake(text, CONTEXT, {name: value}).discarded == [name]


def test_a_member_id_is_taken_out_however_it_recurs():
    text, slots = without_member_ids("ID XYZ 123 456. Again, that is xyz123-456.")
    assert (text, slots) == (
        "ID [MEMBER_1]. Again, that is [MEMBER_1].",
        {"[MEMBER_1]": "XYZ123456"},
    )


PIECES = """knee replacement|left|right|not|July 14|surgery|ID|W12345678|Aetna|.|\n|:|CPT|27447|had
    |insurance|born|-|hip replacement|é|rotator cuff repair""".split("|")
WORDS = st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join)


@given(WORDS.map("Hello {}".format), st.dictionaries(st.sampled_from(FIELDS), WORDS | st.text()))
def test_no_proposal_changes_what_the_rules_read_or_brings_new_words(text, proposed):
    plain, helped = read_intake(text, CONTEXT), read_intake(text, CONTEXT, proposed)
    assert plain.values.items() <= helped.values.items()
    assert all(filled.quote in text for filled in helped.fields.values())
    assert helped.values.get("payer_name", "") in text
