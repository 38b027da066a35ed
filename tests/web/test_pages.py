"""What the pages show, and what they must not."""

import re

from flask import request

from smart_app.web.display.wording import message


def test_gaps_are_on_their_sheet_and_never_in_the_letter(open_case):
    for patient in ("knee-no-severity", "knee-wrong-side", "bariatric-notes", "glucose-old-visit"):
        tab = open_case(patient)
        result, letter = tab.result(), tab.text(".letter")
        sheet = tab.follow("Gap sheet").text("table")
        assert result["gaps"]
        for words in (gap[part] for gap in result["gaps"] for part in ("detail", "next_step")):
            assert words in sheet
            assert words not in letter
        assert [
            c for c in result["criteria"] if c["status"] != "met" and c["label"] in letter
        ] == []


def test_a_measured_value_is_plotted_against_its_limit(open_case):
    tab = open_case("bariatric-notes")
    plot = tab.page.css_first("[data-criterion=bmi] .plot")
    assert len(plot.css("circle")) > 1
    assert plot.css_first(".limit + text").text() == "35"
    assert plot.css_first(".latest").text() in tab.text(".sentence[data-criterion=bmi]")


def test_another_patients_case_shows_only_its_saved_copy(open_case, launch, ehr):
    open_case("knee-no-severity")
    tab = launch("no-order").follow("Review queue")
    ehr.requests.clear()

    case = tab.follow("Total knee replacement").url
    assert tab.text(".patient strong") == "Ricardo José Eduardo Collado"
    assert "not Eldon Isaias Schneider's" in tab.text(".banner")
    assert tab.texts("main form") == []
    for name in ("Eligibility", "Packet", "Tracking", "Criteria and letter"):
        assert "not Eldon Isaias Schneider's" in tab.follow(name, ".tabs").text("#other-patient")
    assert tab.cite("imaging").text(".state") == "Saved copy"
    form = {"csrf_token": tab.page.css_first("[name=csrf_token]").attrs["value"]}
    assert [tab.client.post(f"{case}{to}", data=form).status_code for to in ("", "/verify")] == [
        403
    ] * 2
    assert ehr.requests == []


def test_only_what_a_case_cites_can_be_opened_through_it(open_case):
    tab = open_case("knee-complete")
    tab.go(f"{tab.url}/evidence?reference=Patient/knee-complete")
    assert tab.refusal == (404, "case_not_found")


def test_a_record_that_cannot_be_read_is_neither_unchanged_nor_gone(open_case, ehr):
    down = []
    ehr.flask.before_request(lambda: ("", 503) if down and "Observation" in request.path else None)
    tab = open_case("knee-complete")
    down.append(True)
    assert tab.cite("imaging").text(".state") == "Could not read"
    assert "Could not read" in tab.press("Verify all").text(".failures")
    assert "Could not read" in tab.press("Check again").press("Use the incomplete").text(".gaps")


def test_a_failure_never_quotes_the_chart(launch, patients, monkeypatch, caplog):
    def fail(source, *rest):
        raise ValueError(source.open_chart("knee-complete").patient["birthDate"])

    tab = launch("knee-complete")
    monkeypatch.setattr("smart_app.desk.cases.judging.justify", fail)
    assert tab.press("Check the criteria").refusal == (500, "internal_error")
    assert "ValueError" in caplog.text
    assert patients["knee-complete"].birth_date not in caplog.text + tab.text("main")


def test_a_command_in_a_message_is_set_as_code_and_markup_stays_text():
    said = message("Run `codes <b>` on <i>it</i>, o`clock.")
    assert said == "Run <code>codes &lt;b&gt;</code> on &lt;i&gt;it&lt;/i&gt;, o`clock."


def test_an_error_page_has_a_way_out(launch):
    tab = launch("knee-complete")
    tab.go(f"{tab.url}cases/none")
    assert tab.refusal == (404, "case_not_found")
    assert tab.follow("Back to the orders").text("h1") == "Open orders"
    assert "no page at this address" in tab.go("/nowhere").text("#error")
    assert "Sign in with" in tab.follow("To the front page").text()


def test_a_ready_case_leads_to_its_packet(open_case):
    assert open_case("knee-no-severity").texts(".verdict a.primary") == []
    assert open_case("knee-complete").follow("Prepare the packet").text("#build h2") == "Preview"


def test_words_searched_for_are_in_no_address(launch):
    tab, addresses = launch("knee-notes"), []
    tab.client.event_hooks["request"] = [lambda sent: addresses.append(str(sent.url))]

    def search(button, words):
        tab.press(button, q=words).reload()
        addresses.extend(
            each.attrs.get("href") or each.attrs["action"] for each in tab.page.css("a, form")
        )
        assert tab.page.css_first("[name=q]").attrs["value"] == words
        return tab

    tab.press("Check the criteria").follow("Notes and scans")
    assert search("Search", "mobic").follow("Orthopedic").texts("mark") == ["Mobic"]
    assert tab.follow("Notes and scans").texts("mark") == ["Mobic"]
    tab.follow("Back to the case").follow("Packet").follow("Enclose a record")
    search("Search", "baptiste").follow("Orders").press("Check this service", code="29881")
    tab.follow("Pick from the chart")
    search("Search", "arthritis").follow("Worklist")
    assert len(search("Show", "halvorsen").texts("tbody tr")) == 2
    assert not re.search("mobic|baptiste|arthritis|halvorsen", " ".join(addresses), re.IGNORECASE)

    elsewhere = launch("knee-notes")
    elsewhere.go(f"{elsewhere.url}worklist?{tab.url.query.decode()}")
    assert elsewhere.page.css_first("[name=q]").attrs["value"] == ""


def test_a_refused_edit_of_the_request_keeps_what_was_typed(open_case):
    tab = open_case("knee-complete").press("Save and check", date="2031-02-30", payer="medicare")
    assert "Nothing was changed" in tab.text("#edit [role=alert]")
    assert (tab.typed("date"), tab.typed("payer")) == ("2031-02-30", "medicare")
    assert tab.typed("shown_payer") == ""


def test_a_built_packet_says_what_is_next(open_case):
    tab = open_case("knee-complete").follow("Packet").press("Build the packet")
    assert tab.follow("record that it went").text(".tabs [aria-current]") == "Tracking"


def test_an_orders_evidence_names_its_diagnosis_and_its_requester(open_case, launch):
    def lines(tab):
        tab.go(tab.page.css_first(".letter .cite").attrs["href"])
        return dict(zip(tab.texts("#evidence dt"), tab.texts("#evidence dd"), strict=True))

    tab = open_case("knee-complete")
    live = lines(tab)
    assert "M17.11" in live["Reason"]
    assert live["Patient"] == tab.text(".patient strong")
    assert live["Requester"] in tab.text(".signature")
    saved = lines(launch("no-order").follow("Worklist").follow("Total knee replacement"))
    assert saved == live


def test_the_queue_gives_no_name_to_a_gap_that_is_no_criterion(open_case):
    tab = open_case("unknown-payer").follow("Review queue")
    assert (len(tab.texts(".waits li")), tab.texts(".waits code")) == (1, [])
