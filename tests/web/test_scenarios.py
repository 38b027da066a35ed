"""The four scenarios that define the product, on the demo's patients."""

KNEE_DIAGNOSIS = ["diagnosis", "condition_severity"]


def criteria(tab, selector):
    return [element.attrs["data-criterion"] for element in tab.page.css(selector)]


def test_a_complete_knee_case_is_ready_with_six_cited_sentences(open_case):
    tab = open_case("knee-complete")
    assert tab.decision == "Ready"
    assert tab.result()["confidence"] == 1.0
    assert len(tab.texts(".sentence")) == len(tab.texts(".sentence:has(.cite)")) == 6
    assert criteria(tab, ".sentence")[:2] == KNEE_DIAGNOSIS
    assert "Illustrative" in tab.text(".letter")
    assert "0 cases" in tab.follow("Review queue").text()


def test_no_severity_means_no_sentence_and_a_place_in_the_queue(open_case, launch, app):
    tab = open_case("knee-no-severity")
    assert tab.decision == "Needs review"
    assert "condition_severity" not in criteria(tab, ".sentence")
    assert "sever" not in tab.text(".letter").lower().replace("no-severity", "")  # the patient's id
    assert tab.follow("Review queue").texts("td code") == ["condition_severity"]

    app.start()
    assert launch("no-order").follow("Review queue").texts("td code") == ["condition_severity"]


def test_the_same_code_gets_each_payers_own_criteria(open_case):
    for patient, count in (("knee-medicare-advantage", 5), ("knee-complete", 4)):
        tab = open_case(patient)
        assert (tab.text("h1 .code"), tab.decision) == ("27447", "Ready")
        assert len(set(criteria(tab, ".criterion")) - set(KNEE_DIAGNOSIS)) == count


def test_a_dangling_patient_is_refused_before_anything_is_evaluated(launch, app, ehr, patients):
    assert launch("dangling-reference").refusal == (422, "dangling_reference")
    assert ehr.asked("/fhir/Observation") == []

    reply = app.justify(patients["dangling-reference"], app.key(), save="true")
    assert (reply.status_code, reply.json()["error"]["code"]) == (422, "dangling_reference")
    assert "0 cases" in launch("no-order").follow("Review queue").text()
