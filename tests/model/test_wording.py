"""A model's wordings: the guard, and the way into the letter and the packet."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.core.model.wording import why_discarded
from tests.packets.built import build, preview
from tests.scripted_model import Raw

LABEL = "Severe obesity, with BMI at least 35"
BMI = "Body mass index was {value} {when}."
CLEAR = "No active joint infection or bacteremia was found in the records searched."
LIMIT = "The latest ejection fraction, {value} {when}, is not above 35%."
AFTER = "The patient had {name} {when}, in the 24 months after the consultation."
COURSE = "The therapy for the {side} knee that ended {when} was recorded as {value}."
RUN = "The patient took {name} from {start} to {end}."
ACTIVE = "The patient has an active diagnosis of {name} on the {side} side."


@pytest.mark.parametrize(
    ("sentence", "wording"),
    [
        (BMI, "{when}, the patient's body mass index was {value}."),
        (BMI, "The chart shows that body mass index was recorded as {value} {when}."),
        (BMI, f"{LABEL}: Body mass index was {{value}} {{when}}, as documented."),
        (BMI, "In addition, {when}, body mass index\nwas {value}."),
        (CLEAR, f"Furthermore, n{CLEAR[1:]}"),
        (ACTIVE, ACTIVE.replace("patient has", "patient also has")),
    ],
)
def test_a_faithful_wording_is_offered(sentence, wording):
    assert why_discarded(wording, sentence, LABEL) == ""


@pytest.mark.parametrize(
    ("sentence", "old", "new", "why"),
    [
        (BMI, " {when}", "", "value"),
        (BMI, "{value}", "{value} {value}", "value"),
        (BMI, "{value}", "{value} {name}", "value"),
        (BMI, "{value}", "{value.__class__}", "value"),
        (BMI, "{value}", "{VALUE}", "meaning"),
        (BMI, "was", "was not", "negation"),
        (CLEAR, "No active", "Active", "negation"),
        (LIMIT, "is not", "is", "negation"),
        (BMI, "{value}", "{value}5", "number"),
        (LIMIT, "35", "53", "number"),
        (BMI, "{value}", "{value} (forty)", "word"),
        (BMI, "{when}.", "{when}. The payer approved it.", "word"),
        (BMI, "mass", "m\u0430ss", "word"),
        (LIMIT, "above", "below", "word"),
        (AFTER, "after", "before", "word"),
        (ACTIVE, "has", "had", "word"),
        (ACTIVE, "{name}", "severe {name}", "meaning"),
        (BMI, "{value}", "at least {value}", "meaning"),
        (BMI, "{value}", ">{value}", "meaning"),
        (BMI, "{value}", "-{value}", "meaning"),
        (BMI, "{value}", "\u202e{value}", "meaning"),
        (BMI, "{value} ", "{value}", "meaning"),
        (BMI, ".", "?", "meaning"),
        (LIMIT, "%", "", "meaning"),
        (RUN, "{start} to {end}", "{end} to {start}", "meaning"),
        (ACTIVE, "an active", "an", "meaning"),
        (CLEAR, "No ", "No, ", "meaning"),
        (CLEAR, "No ", "No the ", "meaning"),
        (CLEAR, "No ", "No, according to the chart, ", "meaning"),
        (CLEAR, " in the records searched", "", "meaning"),
        (CLEAR, "No active joint infection or", "Active joint infection or no", "meaning"),
        (COURSE, "recorded as ", "", "meaning"),
        (COURSE, COURSE, "{when}, t" + COURSE[1:].replace(" {when}", ""), "meaning"),
        (AFTER, "24 months after the consultation", "consultation after the 24 months", "meaning"),
        (BMI, "index", "index" + " the" * 400, "long"),
        (BMI, "", "", "plain sentence"),
    ],
    ids=range(36),
)
def test_a_lie_is_discarded(sentence, old, new, why):
    assert why in why_discarded(sentence.replace(old, new), sentence, LABEL)


@given(st.sampled_from([CLEAR, LIMIT, AFTER, COURSE, RUN, ACTIVE]), st.data())
def test_no_word_that_matters_can_be_moved_dropped_or_repeated(sentence, data):
    words = sentence.split()
    places = st.integers(0, len(words) - 1)
    word = words.pop(data.draw(places))
    for place in data.draw(st.lists(places, max_size=2)):
        words.insert(place, word)
    if [w for w in words if w.lower() != "the"] != re.sub(r"(?i)\bthe ", "", sentence).split():
        assert why_discarded(" ".join(words), sentence, LABEL)


def each(change):
    def line(shown):
        worded = [(s["number"], change(s["sentence"])) for s in shown["sentences"]]
        return {"sentences": [{"number": number, "wording": text} for number, text in worded]}

    return line


POLITE = each(lambda sentence: f"The chart shows that {sentence[0].lower()}{sentence[1:]}")
GRADE = "Observation/knee-complete-grade"
SEVERITY = "[data-worded=condition_severity]"
SAID = ".sentence[data-criterion=condition_severity]"


def test_an_accepted_wording_reaches_the_letter_and_the_packet_which_still_verify(
    scripted, open_case, verify, patients, chartproof
):
    scripted.says(POLITE)
    tab, chart = open_case("knee-complete"), patients["knee-complete"].resources
    before, plain = tab.result(), tab.text(SAID)
    tab.press("Suggest wordings")
    assert tab.text(SAID) == plain
    values = "|".join([r"\bright\b", r"\bleft\b", r"20[1-9]\d", "M17", r"36\.9"])
    assert re.search(values, json.dumps(before["sentences"]))
    assert not re.search(values, scripted.requests[0].body.decode())

    original, wording = tab.texts(f"{SEVERITY} dd")[:2]
    tab.press("Use this wording", SEVERITY).press("Check again")
    assert wording in tab.text(SAID)
    assert "accepted by" in tab.text(".wording.accepted")
    assert "Accepted a model's wording" in tab.text("#trail")
    assert tab.result()["sentences"] == before["sentences"]
    assert not chartproof.failures(tab.result(), chart)

    packet = build(preview(tab))
    assert wording in packet.pages[1]
    assert original in [sentence["text"] for sentence in packet.attached["sentences"]]
    assert [each["wording"]["text"] for each in packet.attached["reworded"]] == [wording]
    assert verify(packet.data, tab).status == verify(packet.data, tab, chart).status == 0
    assert tab.follow("Criteria and letter").press("Undo", SEVERITY).text(SAID) == plain


def test_a_wording_lapses_with_its_sentence(scripted, ehr, patients, open_case, app):
    ehr.start([patients["knee-complete"]])
    scripted.says(POLITE)
    tab = open_case("knee-complete").press("Suggest wordings")
    graded = next(s for s in tab.result()["sentences"] if GRADE in json.dumps(s))["criterion"]
    worded, said = f"[data-worded={graded}]", f".sentence[data-criterion={graded}]"
    stale = open_case("knee-complete")
    shown = preview(open_case("knee-complete"))
    tab.press("Use this wording", worded)
    assert shown.press("Build the").reply.status_code == 409

    app.settings = {"model_url": None}
    app.start()
    assert "The chart shows that" in tab.reload().text(said)
    ehr.edit(GRADE, effectiveDateTime=tab.result()["checked_on"])
    assert "The chart shows that" not in tab.press("Check again").text(said)
    assert "lapsed" in tab.text(".wording.accepted")
    assert "The chart shows that" not in build(preview(tab)).everything
    assert "has changed" in stale.press("Use this wording", worded).text("[role=alert]")


def test_a_lying_or_failing_model_changes_nothing(scripted, open_case):
    tab = open_case("knee-complete")
    before, letter = tab.result(), tab.text(".letter")
    invented = {"sentences": [{"number": 99, "wording": "Approved."}], "decision": "not_met"}
    for line in [each(lambda s: f"{s} It is approved."), each(lambda s: f"Not {s}"), invented]:
        scripted.says(line)
        assert tab.press("Suggest wordings").texts(".wording") == []
        assert tab.texts(".discarded li")
    scripted.says(Raw(status=503))
    assert "HTTP 503" in tab.press("Suggest wordings").text("#model .banner")
    assert "Went on without it. The model's server refused" in tab.text("#trail")
    assert (tab.result(), tab.text(".letter")) == (before, letter)


def test_a_failed_or_fruitless_request_keeps_the_earlier_offers(scripted, open_case):
    scripted.says(POLITE)
    tab = open_case("knee-complete").press("Suggest wordings")
    offered = tab.texts(".wording.offered")
    for line in (Raw(status=503), each(lambda s: f"Not {s}")):
        scripted.says(line)
        assert tab.press("Suggest wordings").texts(".wording.offered") == offered != []
        assert "offered earlier is kept" in tab.text("#model-wordings")
    assert "The chart shows that" in tab.press("Use this wording", SEVERITY).text(SAID)

    scripted.says(each(lambda s: f"{s[:-1]}, as documented."))
    again = tab.press("Suggest wordings").texts(".wording.offered")
    assert again and all("as documented" in text for text in again)
