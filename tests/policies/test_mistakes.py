"""What `check` and `test` tell the author of a policy."""

import pytest

from tests.policies.writing import TUTORIAL, edited

TOP = "criteria:\n"
SATISFY = "    satisfy: A current body mass index.\n"
SENTENCE = "sentence: The patient has an active diagnosis of {name}."


def above_criteria(*lines):
    return TOP, "\n".join([*lines, TOP])


# Each edit marks the line that must be named.
MISTAKES = [
    (("label: A diagnosis of obesity", "lable: x #!"), "did you mean label?"),
    (("40 kg/m2}", "40 kg/m2, witin: 1 year} #!"), "did you mean within?"),
    (("40 kg/m2}", "40 kg/m2, regex: x} #!"), "The keys are: resource, codes"),
    (("40 kg/m2}", "40 kg/m2, pick: any} #!"), "'pick' is given twice"),
    (("codes: obesity}", "codes: obesty} #!"), "did you mean obesity"),
    (("codes: obesity}", "codes: obesity, same_side: maybe} #!"), "write true or false"),
    (("codes: obesity}", "codes: obesity, pick: last} #!"), "write any, latest or every"),
    (("codes: obesity}", "codes: obesity #!"), "close this {"),
    ((SATISFY, f"{SATISFY}    label: Again #!\n"), "here and on line 10"),
    ((SATISFY, "\tsatisfy: x #!\n"), "tab"),
    ((SATISFY, "     satisfy: x #!\n"), "line this up"),
    ((SATISFY, "    satisfy:x #!\n"), "space after the colon"),
    ((SATISFY, "    satisfy: Ask for: a weight #!\n"), "holds a colon needs quotes"),
    ((SATISFY, "    satisfy: a\x0bb #!\n"), "invisible"),
    ((SENTENCE, "sentence: {name} is active. #!"), "needs quotes"),
    ((SENTENCE, "sentence: {name} #!"), "in quotes"),
    (('"Lakeshore Mutual: gastric bypass"', "\u201cLakeshore: bypass\u201d #!"), "curly"),
    (("[Lakeshore Mutual]", "[\u201cLakeshore\u201d] #!"), "curly"),
    (("  - id: diet", "  \u2013 id: diet #!"), "plain hyphen"),
    (("  - id: diet", "  - id: Diet plan #!"), "small letters, digits and underscores"),
    (("  - id: diet", "  - id: bmi #!"), "used twice"),
    (("43644: lap", "4364: x #!\n  43644: lap"), "is not a code"),
    (above_criteria("effective: 03/15/2026 #!"), "write the date as 2026-03-15"),
    (above_criteria("effective: March 15, 2026 #!"), "write the date as 2026-03-15"),
    (above_criteria("effective: 2026-02-30 #!"), "write the date as 2026-03-15"),
    (above_criteria("effective: 20260315 #!"), "write the date as 2026-03-15"),
    (above_criteria("effective: 2026-03-15", "retired: 2026-01-01 #!"), "later than"),
    (above_criteria("source: lakeshore.example #!"), "https://"),
    (above_criteria("states: [Washington] #!"), "two capitals"),
    (above_criteria("payers: [Aetna] #!"), "payer_names"),
    (above_criteria("topics:", "  a:", "    term: [x] #!"), "did you mean terms?"),
    (above_criteria("topics:", "  a:", "    terms: x #!"), "write a list"),
    (above_criteria("topics:", "  a:", "    like: glucos #!"), "did you mean glucose"),
    (above_criteria("topics:", "  a: {like: b} #!", "  b: {like: a}"), "each like the other"),
    (
        above_criteria("value_sets:", "  a:", "    concepts:", "      - {name: x, word: [y]} #!"),
        "did you mean words?",
    ),
    (
        above_criteria("blocks:", "  - id: b", "    label: x", "    atest: true #!", "  - use: b"),
        "did you mean attest?",
    ),
    (("5 years ago}", "2020-01-01} #!"), "'41 days ago'"),
    (("5 years ago}", "5 years ago, severty: x} #!"), "did you mean severity?"),
    (("5 years ago}", "5 years ago, outcome: x} #!"), "gives Condition no 'outcome'"),
    (("icd10cm E66.01, when: 5 years ago}", "icd10 E66.01} #!"), "did you mean icd10cm?"),
    (("confirm: diet}", "confirm: diets} #!"), "did you mean diet?"),
    (("expect: ready}", "expect: approved} #!"), "write ready, review, not_met"),
    (("diet: unknown}}", "deit: unknown}} #!"), "did you mean diet"),
    (("diet: unknown}}", "diet: open}} #!"), "write met, not_met"),
    (("BMI 40.0, expect: ready}", "BMI 40, at the limit, expect: ready} #!"), "holds a comma"),
    (("BMI 40.0, expect: ready}", "x, without: [bmj], expect: ready} #!"), "did you mean bmi?"),
    (("expect: ready}", "with: {new: {when: today}}, expect: ready} #!"), "exactly one of"),
]


@pytest.mark.parametrize(("change", "mend"), MISTAKES, ids=[mend for _, mend in MISTAKES])
def test_a_mistake_is_told_with_its_file_line_and_mend(chartproof, change, mend):
    text = edited(change)
    ran = chartproof("policy", "check", chartproof.file(text, "ours.yaml"), "--json")
    assert (ran.status, ran.json["ok"]) == (1, False)
    [told] = ran.json["mistakes"]
    assert mend in told["mend"]
    assert (told["file"], told["line"]) == ("ours.yaml", text.partition("#!")[0].count("\n") + 1)


@pytest.mark.parametrize(
    "content",
    [
        TUTORIAL.replace("\n", "\r\n").encode("utf-8-sig"),
        TUTORIAL.encode("utf-16"),
        TUTORIAL.replace(" ", "\xa0"),
        f"# Ours\n---\n{TUTORIAL}",
    ],
    ids=["Windows", "UTF-16", "no-break spaces", "opening marker"],
)
def test_what_an_editor_does_unseen_is_no_mistake(chartproof, content):
    ran = chartproof("policy", "test", chartproof.file(content, "ours.yaml"))
    assert (ran.status, ran.out) == (0, "3 of 3 cases pass.\n")


@pytest.mark.parametrize(
    "content", ["", "words", "[a]", "[" * 9000, b"PK\x03\x04\xff\xfe", "? [a]"]
)
def test_a_file_that_is_no_policy_fails_the_check(chartproof, content):
    ran = chartproof("policy", "check", chartproof.file(content, "ours.yaml"))
    assert (ran.status, ran.out[:18]) == (1, "ours.yaml, line 1:")


@pytest.mark.parametrize("command", ["check", "test", "show"])
def test_what_is_not_there_is_bad_input(chartproof, command):
    assert chartproof("policy", command, "no-such.yaml", "--json").error == "unreadable_file"
    assert chartproof("policy", command, "no-such", "--json").error == "unknown_policy"


def failures(chartproof, *changes):
    ran = chartproof("policy", "test", chartproof.file(edited(*changes), "ours.yaml"))
    assert ran.status == 1
    return " ".join(ran.out.split())


def test_a_failed_case_says_what_came_out_and_why(chartproof):
    told = failures(chartproof, ("at_least: 40", "at_least: 41"))
    assert "ours.yaml, line 29: BMI 40.0 decision: expected ready, got not_met" in told
    assert "40.0 kg/m2" in told
    assert told.endswith("1 of 3 cases pass.")


def test_a_click_needs_an_offered_passage(chartproof):
    told = failures(chartproof, ("Failed a 6-month supervised diet.", "Likes gardening."))
    assert "expected something to confirm in 'diet', got nothing offered" in told


def test_a_failure_shows_the_passages_on_offer(chartproof):
    told = failures(chartproof, (", confirm: diet", ""))
    assert "offered (supports" in told
    assert "“Failed a 6-month supervised diet.”" in told


def test_a_wrong_status_or_waiting_period_fails(chartproof):
    told = failures(chartproof, ("diet: unknown", "diet: met, ready_on: in 2 days"))
    assert "diet: expected met, got unknown" in told
    assert "expected in 2 days, got no waiting period" in told


def test_a_click_that_the_app_would_refuse_fails(chartproof):
    told = failures(chartproof, ("chart:\n", "chart:\n  attest: [bmi]\n"))
    assert "accepts no attestation" in told


def test_a_policy_without_cases_does_not_pass(chartproof):
    assert "no cases" in failures(chartproof, (TUTORIAL[TUTORIAL.index("---") :], ""))
