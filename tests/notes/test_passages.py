import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from smart_app.core.notes.passages import LONGEST_QUOTE, find_passages
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic, completed
from tests.notes.labelled import examples_in, topics

CARE = Topic(kind="failed_treatment", terms=["physical therapy", "PT", "NSAID", "methotrexate"])
SIGNS = Topic(terms=["weakness", "saddle anesthesia", "rash", "headache", "unable to walk"])
NO_SIGNS = Topic(kind="no_finding", terms=["cough", "hemoptysis"], opposites=["asymptomatic"])
VISIT = Topic(kind="done", terms=["sleep study"])
COUNSEL = Topic(kind="done", terms=["smoking cessation", "tobacco counseling"])


def found(text, topic, side=None):
    return find_passages(NoteText(text), topics()[topic] if isinstance(topic, str) else topic, side)


def quotes(text, topic, side=None):
    return [text[passage.start : passage.end] for passage in found(text, topic, side)]


@pytest.mark.parametrize(
    ("topic", "text", "stance", "why"),
    [
        (CARE, "There was no benefit from physical therapy.", "supports", "tried and failed"),
        (CARE, "Her joints did not respond to methotrexate.", "supports", "tried and failed"),
        (CARE, "No relief following two months of PT and NSAIDs.", "supports", "tried and failed"),
        (CARE, "We will think about physical therapy.", "unclear", "planned"),
        (CARE, "Plan: begin physical therapy on Monday.", "unclear", "planned"),
        (CARE, "Physical therapy was advised but never begun.", "contradicts", "not done"),
        (CARE, "He declined NSAIDs.", "contradicts", "declined"),
        (CARE, "NSAIDs helped.", "contradicts", "it helped"),
        (CARE, "She takes an NSAID.", "unclear", "no outcome is stated"),
        (CARE, "She cannot take NSAIDs.", "unclear", "not suitable"),
        (CARE, "Most patients get no relief from NSAIDs.", "unclear", "may be said of anyone"),
        (NO_SIGNS, "Denies ever having any hemoptysis.", "supports", "said to be absent"),
        (SIGNS, "His wife says he has weakness.", "supports", "stated"),
        (SIGNS, "Saddle anesthesia - denied", "contradicts", "negated"),
        (SIGNS, "Saddle anesthesia: denied", "contradicts", "negated"),
        (SIGNS, "INTEGUMENT: No rashes.", "contradicts", "negated"),
        (SIGNS, "She has had no\nheadaches.", "contradicts", "negated"),
        (SIGNS, "Fever: no Weakness: yes", "supports", "stated"),
        (SIGNS, "He is unable to walk.", "supports", "stated"),
        (SIGNS, "Possible weakness.", "unclear", "only a possibility"),
        (NO_SIGNS, "No cough or hemoptysis.", "supports", "said to be absent"),
        (NO_SIGNS, "She is asymptomatic.", "supports", "said to be absent"),
        (NO_SIGNS, "No cough, but he has hemoptysis.", "contradicts", "present"),
        (VISIT, "A sleep study was done in May.", "supports", "done"),
        (VISIT, "A sleep study will be arranged.", "unclear", "planned"),
        (VISIT, "We discussed a sleep study.", "unclear", "only discussed"),
        (VISIT, "The sleep study was not done.", "contradicts", "not done"),
        (COUNSEL, "We discussed the risks of tobacco and smoking cessation.", "supports", "done"),
    ],
)
def test_each_kind_of_topic_takes_its_stance(topic, text, stance, why):
    assert [(p.stance, p.why) for p in found(text, topic)] == [(stance, why)]


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("She is 70. She tried PT. It did not help. She drives.", "She tried PT. It did not help."),
        ("Well.\n\nHas failed:\n- NSAIDs\n\nDone.", "Has failed:\n- NSAIDs"),
        ("Seen by Dr. Roy.\r\n- PT did not help\r\n- ice", "PT did not help"),
    ],
)
def test_a_quote_holds_the_words_that_decide_it(text, quote):
    assert quotes(text, CARE) == [quote]


def test_a_quote_holds_the_side_when_it_is_adjacent():
    text = "She is well. Her right knee hurts. PT did not help."
    assert quotes(text, "knee-failed-care", "right") == ["Her right knee hurts. PT did not help."]


def test_a_quote_from_dictation_is_cut_around_the_term():
    chatter = "and then we talked a while about the garden " * 15
    [quote] = quotes(f"{chatter}she had no relief with physical therapy {chatter}", CARE)
    assert "no relief with physical therapy" in quote
    assert len(quote) <= LONGEST_QUOTE


def test_without_a_side_none_is_left_out():
    text = "Osteophytes of the left knee."
    assert found(text, "knee-imaging") and found(text, "knee-imaging", "both")
    assert not found(text, "knee-imaging", "right")


def test_a_side_that_is_not_stated_is_said_so_and_ranks_lower():
    [vague] = found("The knee has osteophytes.", "knee-imaging", "left")
    [plain] = found("IMPRESSION: The left knee has osteophytes.", "knee-imaging", "left")
    assert vague.why.endswith("side not stated")
    assert vague.strength < plain.strength


def test_a_long_note_that_never_names_the_part_decides_nothing():
    text = "Her thyroid was checked and is as it was. " * 20 + "Naproxen failed. Has cellulitis."
    assert not found(text, "knee-failed-care", "left")
    assert [passage.stance for passage in found(text, "skin-infection", "left")] == ["unclear"]


def test_notes_share_the_reading_of_a_sentence_and_it_goes_when_they_do():
    notes = [NoteText(f"Visit {n}. PT did not help Ann's right knee.") for n in (1, 2)]
    assert all(find_passages(note, topics()["knee-failed-care"], "right") for note in notes)
    assert notes[0].wording(1) is notes[1].wording(1)
    reading = weakref.ref(notes[0].wording(1))
    notes.clear()
    assert reading() is None


def test_the_hip_needs_severe_narrowing():
    stances = [
        found(f"The left hip shows {degree} joint space narrowing.", "hip-imaging")[0].stance
        for degree in ("mild", "severe")
    ]
    assert stances == ["unclear", "supports"]


def test_a_value_keeps_another_unit_that_the_topic_allows():
    [passage] = found("Glucose 2.8 mmol/L overnight.", "glucose")
    assert (passage.value.words, passage.value.unit) == ("2.8 mmol/L", "mmol/L")


def test_a_note_without_the_terms_is_never_split():
    note = NoteText("She came about her eyes. " * 100)
    assert not any(find_passages(note, topic, "left") for topic in topics().values())
    assert "sentences" not in vars(note)


PIECES = [word for example in examples_in("tuning") for word in example.text.split(" ")]
PIECES += ["\n", "\r\n", "\n\n- ", ":", ".", "İ", "ß", "\u00a0", "\ud83d", "\x0c", "#", "\u2028"]
PIECES += ["[x]", "[ ]", "☐", "yes"] * 100


@given(st.lists(st.sampled_from(PIECES), max_size=150), st.sampled_from([" ", "", "\n"]))
def test_any_text_gives_quotes_that_are_in_it(pieces, between):
    note = NoteText(between.join(pieces))
    for topic in topics().values():
        for passage in find_passages(note, topic, "right"):
            assert 0 <= passage.start < passage.end <= len(note.text)
            assert passage.end - passage.start <= LONGEST_QUOTE


@pytest.mark.parametrize(
    ("form", "stances"),
    [
        ("Rash [x] Cough [ ]", ["supports"]),
        ("Rash [ ] Cough [x]", []),
        ("☐ Cough ☒ Rash", ["supports"]),
        ("Rash □", []),
        ("Rash: [ ] Yes [x] No", ["contradicts"]),
        ("Cough [x] Rash [ ] Fever", ["unclear"]),
    ],
)
def test_tick_boxes_are_read_as_they_were_filled_in_and_quoted_as_they_stand(form, stances):
    text = f"☐ New patient ☒ Return visit\n{form}\nShe has a headache. No fever."
    passages = [(text[p.start : p.end], p.stance) for p in found(text, SIGNS)]
    assert passages == [*((form, s) for s in stances), ("She has a headache.", "supports")]


def test_prior_authorization_is_no_heading_of_the_past():
    [passage] = found("Prior authorization request: rash.", Topic(terms=["rash"], past=False))
    assert passage.why == "not stated as a fact"


def test_a_topic_adds_to_the_one_that_it_is_like():
    whole = completed({"a": Topic(terms=["x"], site="knee"), "b": Topic(like="a", terms=["y"])})
    assert (whole["b"].terms, whole["b"].site, whole["b"].like) == (["x", "y"], "knee", None)


@pytest.mark.parametrize("like", ["a", "nothing"])
def test_a_topic_cannot_be_like_itself_or_one_that_is_missing(like):
    with pytest.raises(ValueError, match="like"):
        completed({"a": Topic(like=like)})


@pytest.mark.parametrize("keys", [{}, {"terms": ["..."]}, {"terms": ["a"], "site": "kne"}])
def test_a_topic_that_could_find_nothing_is_refused(keys):
    with pytest.raises(ValidationError):
        Topic.model_validate(keys)


def test_every_key_of_a_topic_is_described_for_editors():
    assert all("description" in key for key in Topic.model_json_schema()["properties"].values())


@pytest.mark.parametrize(
    ("gap", "stance"),
    [
        ("have been", "supports"),
        ("were never", "contradicts"),
        ("have not been", "unclear"),
        ("need to be", "unclear"),
        ("are being", "unclear"),
    ],
)
def test_the_words_in_a_gap_are_heard(gap, stance):
    [passage] = found(f"Other causes {gap} ruled out.", Topic(terms=["other cause ... ruled out"]))
    assert passage.stance == stance


def test_to_decline_one_treatment_does_not_contradict_the_failure_of_another():
    passages = found("She failed physical therapy. She declined NSAIDs.", CARE)
    assert [passage.stance for passage in passages] == ["supports", "unclear"]


def test_a_score_or_a_limit_ranks_above_a_vague_complaint():
    text = "Assessment: right knee aching for 3 yrs.\n\nPain 8/10, limits walking to half a block."
    vague, concrete = found(text, "knee-pain-or-disability", "right")
    assert concrete.strength > vague.strength


@pytest.mark.parametrize(
    "text",
    [
        "Last year did 9 mo of a diet program elsewhere plus Contrave, without sustained wt loss.",
        "Has followed a diet program and walks daily without sustained wt. loss.",
    ],
)
def test_a_diet_without_lasting_loss_has_failed(text):
    assert [passage.stance for passage in found(text, "failed-weight-loss")] == ["supports"]
