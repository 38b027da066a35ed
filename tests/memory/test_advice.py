"""`outcomes advise`: the checklist, and the patterns."""

import pytest

from tests.memory.histories import advise, history, load, patterns, register

GALLBLADDER = "47562"


@pytest.mark.usefixtures("each_database")
def test_every_case_for_and_against_is_listed(chartproof):
    cases = [*["denied xray"] * 6, "queried xray", *["approved xray Op_Note"] * 3, "approved xray"]
    assert load(chartproof, history(*cases)).json["imported"] == 11
    advice = advise(chartproof, "XRAY", payer=" ACME  Health", code="27447-RT")
    assert (advice["advice"], advice["add"], advice["remove"]) == ("no_checklist", [], [])
    [found] = advice["patterns"]
    assert (found["document"], found["when"], found["strength"]) == ("Op_Note", "missing", "strong")
    assert (found["for"], found["against"]) == ([f"c{n}" for n in range(1, 8)], ["c11"])
    assert advise(chartproof, "xray", "op note")["patterns"] == []


@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        ("denied a; approved a b", ["b missing thin"]),
        ("denied a; queried a; approved a b", ["b missing moderate"]),
        ("denied a; denied a; denied a; approved", ["a present strong"]),
        ("denied a; denied a; denied a", []),  # no approval to differ from
        ("denied a; denied a; denied a; approved a; approved a", []),
        ("denied a; denied a; denied a; approved a; approved a; approved a; approved a b", []),
        ("denied a; denied a b; approved a; approved a b", []),
        ("denied unknown; denied unknown; approved a b", []),
    ],
)
def test_a_pattern_needs_failures_that_share_and_approvals_that_differ(chartproof, cases, expected):
    load(chartproof, history(*cases.split("; ")))
    assert patterns(advise(chartproof, "a")) == expected


def test_nothing_crosses_a_payer_a_code_or_a_clinic(chartproof, own_home):
    register(own_home, "north", "south")
    file, north = history("denied a", "approved a b"), ("--ehr", "north")
    assert load(chartproof, file).error == "unknown_ehr"
    load(chartproof, file, *north)
    assert patterns(advise(chartproof, "a", options=north)) == ["b missing thin"]
    assert advise(chartproof, "a", options=("--ehr", "south"))["cases"] == 0
    assert advise(chartproof, "a", payer="Acme", options=north)["cases"] == 0
    assert advise(chartproof, "a", code="27130", options=north)["cases"] == 0

    (own_home / "launch" / "south.yaml").unlink()
    assert advise(chartproof, "a")["cases"] == 2


@pytest.mark.parametrize(
    ("payer", "wanted"),
    [
        ("Meridian", "exact-procedure-name ultrasound-on-letterhead"),
        ("NORTHLINE", "cbc culture-report fitness-certificate-within-14-days"),
        ("harbour", "signed-consent itemised-estimate"),
        ("sable", "photo-identity policy-e-card cbc"),
    ],
)
def test_an_example_payer_holds_until_what_it_lists_is_added(chartproof, payer, wanted):
    empty = advise(chartproof, payer=payer, code=GALLBLADDER)
    assert (empty["advice"], empty["add"], empty["cases"]) == ("hold", wanted.split(), 0)
    assert advise(chartproof, *empty["add"], payer=payer, code=GALLBLADDER)["advice"] == "send"
    assert advise(chartproof, payer=payer)["advice"] == "no_checklist"


def test_the_name_must_be_exact_and_a_conflicting_report_goes(chartproof):
    def asked(name, *more):
        options = {"payer": "meridian", "code": GALLBLADDER, "options": ("--procedure", name)}
        advice = advise(chartproof, "Ultrasound on letterhead", *more, **options)
        return advice["advice"], advice["add"], advice["remove"]

    exact, conflicting = " laparoscopic CHOLECYSTECTOMY ", "conflicting-culture-report"
    assert asked(exact) == ("send", [], [])
    assert asked("Management") == ("hold", ["exact-procedure-name"], [])
    assert asked(exact, conflicting) == ("hold", [], [conflicting])


@pytest.mark.parametrize(
    ("dated", "advice"),
    [("=2026-03-01", "send"), ("=2026-02-28", "hold"), ("=2026-03-16", "hold"), ("", "hold")],
)
def test_age_counts_back_from_the_date_of_service(chartproof, dated, advice):
    held = "cbc", "culture-report", f"fitness-certificate{dated}"
    options = {"payer": "northline", "code": GALLBLADDER, "options": ("--date", "2026-03-15")}
    assert advise(chartproof, *held, **options)["advice"] == advice


def test_history_never_decides(chartproof):
    full = "signed-consent itemised-estimate"
    cases = *[f"denied {full}"] * 3, f"approved {full} cbc"
    load(chartproof, history(*cases, payer="Harbour", code=GALLBLADDER))
    advice = advise(chartproof, *full.split(), payer="harbour", code=GALLBLADDER)
    assert (advice["advice"], patterns(advice)) == ("send", ["cbc missing strong"])
    assert "No rule of the checklist asks for it" in advice["disagreements"][0]


def test_a_clinic_writes_its_own_checklist(chartproof, own_home):
    (file := own_home / "checklists" / "acme.yaml").parent.mkdir(parents=True)
    file.write_text("payer: Acme Health\nitems:\n  - require: Op note\n  - leave_out: bill\n")
    advice = advise(chartproof, "bill")
    assert (advice["advice"], advice["add"], advice["remove"]) == ("hold", ["op-note"], ["bill"])

    file.write_text("payer: Acme Health\nitems:\n  - leave_out: bill\n    within: 3 days\n")
    ran = chartproof("outcomes", "advise", "--payer", "Acme Health", "--code", "27447")
    assert ran.status == 2
    assert "acme.yaml, line 3: write within only beside require" in ran.err


def test_an_old_pattern_is_found_behind_many_kinds_of_packet(chartproof):
    later = [f"approved consent x{n % 20} y{n // 20}" for n in range(400)]
    load(chartproof, history("denied", "denied", *later))
    ran = chartproof("outcomes", "advise", "--payer", "Acme Health", "--code", "27447")
    assert "Moderate pattern: consent missing\n  For: 2\n    c2, denied 3 January 2026" in ran.out


def test_common_spellings_are_one_document_to_checklist_and_history(chartproof):
    sable = {"payer": "sable", "code": GALLBLADDER}
    typed = "Photo ID", "policy ecard", "Complete blood count."
    assert advise(chartproof, *typed, **sable)["advice"] == "send"
    harbour = {"payer": "harbour", "code": GALLBLADDER}
    assert advise(chartproof, "consent", "Itemized estimate", **harbour)["add"] == [
        "signed-consent"
    ]
    load(chartproof, history("denied xray", "approved X\u2013ray photo-id", **sable))
    assert patterns(advise(chartproof, "x-ray", **sable)) == ["photo-id missing thin"]
    assert patterns(advise(chartproof, "x-ray", "photo-identity", **sable)) == []


@pytest.mark.parametrize(("passed", "expected"), [(5, ["b missing strong"]), (9, [])])
def test_a_payer_that_approves_nearly_all_still_shows_what_fails(chartproof, passed, expected):
    failures = ["denied a"] * 4 + ["denied a b"] * 6
    load(chartproof, history(*failures, *["approved a"] * passed, *["approved a b"] * 90))
    assert patterns(advise(chartproof, "a")) == expected


def test_a_word_for_nothing_is_no_document(chartproof):
    load(chartproof, history("denied None", "denied N/A", "approved a"))
    advice = advise(chartproof, "none")
    assert (patterns(advice), advice["cases"]) == (["a missing thin"], 2)


def test_documents_under_another_separator_are_not_read_as_one(chartproof):
    ran = load(chartproof, history("denied a", "approved a;b"))
    assert "line 3: separate its documents with |" in ran.json["error"]["message"]
    assert load(chartproof, history("denied a", "approved knee;left")).json["imported"] == 2


def test_a_bystander_to_a_broken_rule_is_said_to_be_one(chartproof):
    harbour, full = {"payer": "harbour", "code": GALLBLADDER}, "signed-consent itemised-estimate"
    load(chartproof, history("denied cbc", f"denied {full} bill", f"approved {full}", **harbour))
    said = advise(chartproof, *full.split(), "cbc", "bill", **harbour)["disagreements"]
    assert [each.split(".")[0] for each in said if "another rule" in each] == [
        "Complete blood count"
    ]
