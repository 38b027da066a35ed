"""What the pages show, and what they must not."""

from flask import request

MARKUP = "<img src=x onerror=alert(1)>"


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
    plot = tab.page.select_one("[data-criterion=bmi] .plot")
    assert len(plot.select("circle")) > 1
    assert plot.select_one(".limit + text").text == "35"
    assert plot.select_one(".latest").text in tab.text(".sentence[data-criterion=bmi]")


def test_another_patients_case_shows_only_its_saved_copy(open_case, launch, ehr):
    open_case("knee-no-severity")
    tab = launch("no-order").follow("Review queue")
    ehr.requests.clear()

    case = tab.follow("Total knee replacement").url
    assert tab.text(".patient strong") == "Ricardo José Eduardo Collado"
    assert "not Eldon Isaias Schneider's" in tab.text(".banner")
    assert tab.texts("main form") == []
    assert tab.cite("imaging").text(".state") == "Saved copy"
    form = {"csrf_token": tab.page.select_one("[name=csrf_token]")["value"]}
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


def test_markup_in_a_chart_stays_text(launch, ehr, patients):
    ehr.start([patients["knee-no-severity"]])
    ehr.edit("Patient/knee-no-severity", name=[{"family": MARKUP}])
    ehr.edit("Organization/commercial-payer", name=f'">{MARKUP}')
    ehr.edit("Coverage/knee-no-severity-coverage", subscriberId=MARKUP)
    grade = "Observation/knee-no-severity-grade"
    code = ehr.store.read(grade)["code"] | {"text": f'">{MARKUP}'}
    ehr.edit(grade, code=code, note=[{"text": f"</pre>{MARKUP}"}])

    tab = launch("knee-no-severity")
    steps = [
        tab.reload,
        lambda: tab.press("Check the criteria"),
        lambda: tab.press("Save and check", policy="example-commercial-knee"),
        lambda: tab.cite("imaging"),
        lambda: tab.follow("Gap sheet"),
        lambda: tab.follow("Review queue"),
    ]
    for step in steps:
        assert MARKUP in step().text()
        assert tab.page.select("[onerror]") == []


def test_a_failure_never_quotes_the_chart(launch, patients, monkeypatch, caplog):
    def fail(source, *rest):
        raise ValueError(source.open_chart("knee-complete").patient["birthDate"])

    tab = launch("knee-complete")
    monkeypatch.setattr("smart_app.desk.cases.judging.justify", fail)
    assert tab.press("Check the criteria").refusal == (500, "internal_error")
    assert "ValueError" in caplog.text
    assert patients["knee-complete"].birth_date not in caplog.text + tab.text("main")
