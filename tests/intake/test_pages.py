import pytest

from tests.scripted_model import Raw
from tests.web.knee import KNEE

QUESTION = "Is my right knee replacement covered? I have Aetna, and my member ID is W123456789."


def pasted(tab, text):
    return tab.follow("start from a patient's question").press("Read it", text=text)


def fields(tab):
    inputs = {each.attrs["name"]: each.attrs["value"] for each in tab.page.css(".filled input")}
    return inputs | {"side": tab.page.css_first(".filled [selected]").attrs["value"]}


def test_a_question_leads_to_the_gate_and_its_fixed_words(launch):
    tab = pasted(launch(KNEE), QUESTION)
    assert fields(tab) == {
        "code": "27447",
        "side": "right",
        "date": "",
        "payer_name": "Aetna",
        "member_id": "W123456789",
        "procedure": "knee replacement",
    }
    assert tab.text("#read-by") == "Read by plain rules. No model is configured."
    assert "The chart has another member ID" in tab.text(".banner")
    assert "This patient's cases" not in launch(KNEE).text()
    tab.press("Go on to eligibility")
    assert tab.url.path.endswith("/eligibility")
    assert "We have not checked your insurance for this service yet." in tab.text()


def test_a_corrected_admission_note_leads_to_the_packet(launch):
    tab = pasted(launch(KNEE), "DOB 01/02/1903. Plan: left total knee arthroplasty.")
    assert "another birth date" in tab.text(".banner")
    assert "another side: right" in tab.text(".banner")
    tab.press("Go on to the packet", side="right", procedure="Knee package <b>A</b>")
    assert tab.url.path.endswith("/packet")
    assert tab.page.css_first("[name=procedure]").attrs["value"] == "Knee package <b>A</b>"
    assert "right" in tab.text("h1")


@pytest.mark.parametrize("wrong", [{"code": ""}, {"code": "knee"}, {"procedure": "x" * 201}])
def test_a_refused_field_opens_nothing_and_loses_nothing(launch, wrong):
    tab = pasted(launch(KNEE), QUESTION).press("Go on to the packet", **wrong)
    assert tab.reply.status_code == 422
    assert fields(tab).items() >= (wrong | {"member_id": "W123456789"}).items()
    assert tab.text("textarea") == QUESTION
    assert "This patient's cases" not in launch(KNEE).text()


def test_a_name_on_the_cover_sheet_is_not_written_over(launch):
    pasted(launch(KNEE), QUESTION).press("Go on to the packet", procedure="Package A")
    tab = pasted(launch(KNEE), QUESTION).press("Go on to the packet")
    assert "has a name already" in tab.text(".error")
    tab.press("Go on to the packet", procedure="")
    assert tab.page.css_first("[name=procedure]").attrs["value"] == "Package A"


def test_both_sides_reach_the_case(launch):
    tab = pasted(launch(KNEE), "I need both hips replaced.").press("Go on to eligibility")
    assert "both" in tab.text("h1")


def test_a_lying_model_changes_no_field_and_none_of_its_words_are_shown(scripted, launch):
    lie = {"code": "27130", "side": "left", "date": "2031-01-01", "member_id": "Z99988877"}
    scripted.says(lie | {"payer_name": "You owe nothing", "procedure": "Approved surgery"})
    tab = pasted(launch(KNEE), QUESTION)
    assert list(fields(tab).values()) == [
        *("27447", "", "Aetna", "W123456789", "knee replacement", "right")
    ]
    assert tab.text().count("The model said otherwise") == 6
    assert not any(words in tab.reply.text for words in ("owe nothing", "Approved", "Z999"))
    assert "123456789" not in scripted.received
    assert "knee replacement" in tab.follow("See what was sent").text("pre")


def test_dates_and_ids_come_back_through_placeholders(scripted, launch):
    def second_of_each(shown):
        words = shown["text"].rstrip(".").split()
        return {"date": words[words.index("or") + 1].rstrip("."), "member_id": words[-1]}

    scripted.says(second_of_each)
    text = "Surgery is on 07/03/2090 or 07/10/2090. My husband's ID is A11122233."
    tab = pasted(launch(KNEE), text)
    assert (fields(tab)["date"], fields(tab)["member_id"]) == ("2090-07-10", "A11122233")
    assert tab.text().count("picked by the model") == 2
    assert "07/10" not in scripted.received and "11122233" not in scripted.received


@pytest.mark.parametrize("line", ["Yes, it is covered!", Raw(status=500)])
def test_a_model_that_fails_is_named_and_the_rules_answer(scripted, launch, line):
    scripted.says(line)
    tab = pasted(launch(KNEE), QUESTION)
    assert fields(tab)["code"] == "27447"
    assert tab.text("#read-by").startswith("Read by plain rules. The model")


@pytest.mark.parametrize("text", [" ", "PK\x03\x04", "knee " * 5000], ids=["empty", "zip", "long"])
def test_malformed_text_never_reaches_the_model(scripted, launch, text):
    assert pasted(launch(KNEE), text).reply.status_code == 422
    assert scripted.requests == []
