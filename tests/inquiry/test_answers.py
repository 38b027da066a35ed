"""From the clearinghouse's reply to the verdict."""

import json
import time

import pytest
from flask import Response, request

from smart_app.adapters import clearinghouse, rules_server

SECRET = "s3cret-of-ours"


def test_a_sound_answer_clears_with_the_schedules_fee(check, chart, own_home):
    assert (check(chart)["decision"], check(chart)["estimate"]) == ("cleared", None)
    (own_home / "fee-schedule.csv").write_text("payer,code,allowed,network\nMedicare,72148,330,in")
    answer = check(chart)
    assert answer["estimate"] == "130.00"  # 80 of deductible, and a fifth of the other 250
    assert answer["exchange"]["allowed_from"] == "fee-schedule.csv, line 2"
    assert check(chart, "--allowed", "180")["estimate"] == "100.00"
    assert check(chart, "--network", "out")["question"]["allowed"] is None
    (own_home / "fee-schedule.csv").write_text("payer,code,allowed\nMedicare,72148,lots")
    answer = check(chart)
    assert (answer["decision"], answer["estimate"]) == ("cleared", None)
    assert "line 2" in answer["exchange"]["notices"][0]


@pytest.mark.parametrize("kept", ["SIMULATEDPAYER", r"\*T\*:~", None])
def test_a_test_or_a_simulation_clears_nothing(check, chart, payer, monkeypatch, kept):
    if kept:
        del payer.edits[kept]
    else:
        monkeypatch.delenv("CHARTPROOF_CLEARINGHOUSE_MODE")
    answer = check(chart, "--allowed", "100", "--network", "in")
    assert (answer["decision"], answer["estimate"]) == ("indeterminate", None)
    assert answer["holds"] == ["test_mode"]


@pytest.mark.parametrize(
    ("old", "new", "hold"),
    [
        (r"TRN\*2\*", "TRN*2*9", "trace_not_echoed"),
        (r"TRN\*2\*", "TRN*1*", "trace_not_echoed"),
        (r"(NM1\*IL\*1\*)", r"\1X", "another_patient"),
        (r"(NM1\*IL\*1\*[^*]+\*\w+)", r"\1A", "another_patient"),  # a twin
        (r"DMG\*D8\*\d{4}", "DMG*D8*1921", "another_patient"),  # a parent of the same name
    ],
)
def test_an_answer_to_something_else_says_nothing(check, chart, payer, old, new, hold):
    payer.edits |= {old: new, r"EB\*1\*IND\*30": "EB*6*IND*30"}
    answer = check(chart)
    assert (answer["decision"], answer["holds"]) == ("indeterminate", [hold])
    assert (answer["plan"], answer["deductible_remaining"]) == ("unknown", None)


def test_a_dependent_may_come_back_as_the_subscriber(check, chart, payer):
    chart("Coverage")["relationship"] = {"coding": [{"code": "child"}]}
    payer.edits |= {
        r"HL\*3\*2\*22\*1~NM1[^~]*~HL\*4\*3\*23\*0~(TRN[^~]*~)NM1\*03([^~]*)~": (
            r"HL*3*2*22*0~\1NM1*IL\2*Q***MI*OWN-ID~REF*6P*1~N3*ELM ST~"
        )
    }
    answer = check(chart)
    assert (answer["role"], answer["decision"]) == ("subscriber", "cleared")


def test_an_answer_on_one_code_or_side_is_not_stretched(check, chart, own_home):
    own_home.mkdir()
    (own_home / "fee-schedule.csv").write_text("payer,code,allowed,network\nMedicare,72148,330,in")
    codings = chart("ServiceRequest")["code"]["coding"]
    codings[0]["code"] = "72148-50"
    answer = check(chart)
    assert (answer["decision"], answer["estimate"]) == ("cleared", None)
    codings.append(codings[0] | {"code": "72149"})
    assert check(chart)["holds"] == ["other_codes"]


def test_a_rejection_is_no_answer(check, chart):
    chart("Patient")["birthDate"] = "1940-01-01"
    answer = check(chart)
    assert (answer["decision"], answer["rejections"]) == ("indeterminate", ["71"])


def test_criteria_alone_need_the_payers_word_on_the_very_code(check, chart, payer, own_home):
    payer.edits[r"EB\*1\*IND\*+N\*Y\*HC:72148"] = "MSG*THANK YOU"
    answer = check(chart)
    assert (answer["decision"], answer["holds"]) == ("indeterminate", ["policy_has_criteria"])
    assert "in “LCD L34220: lumbar MRI" in str(answer["reasons"])
    (own_home / "letterhead.yaml").write_text("name: Elm Clinic\nnpi: 1234567893\n")
    assert check(chart, "--code", "70551")["decision"] == "cleared"  # we have no policy for it


def test_the_librarys_requirement_stands_against_the_payers_no(check, patients, payer):
    payer.edits[r"\*Y\*Y"] = "*N*Y"
    chart = patients["gallbladder"].resources
    assert check(chart)["decision"] == "cleared"  # an illustrative policy binds only by name
    answer = check(chart, "--policy", "example-gallbladder")
    assert (answer["decision"], answer["holds"]) == ("needs_authorization", ["policy_requires"])
    assert "Our policy “Gallbladder removal (illustrative" in str(answer["reasons"])


@pytest.mark.parametrize(("required", "holds"), [(True, ["policy_requires"]), (None, [])])
def test_a_rules_servers_requirement_stands_too(check, chart, payer, monkeypatch, required, holds):
    async def call(url, token, question):
        return [{"found": True, "matched": True, "auth_required": required}, {"gaps": []}]

    monkeypatch.setenv("CHARTPROOF_RULES_SERVER", f"{payer.url}/mcp")
    monkeypatch.setattr(rules_server, "_call", call)
    assert check(chart)["holds"] == holds


def dripping():
    for _ in range(20):
        time.sleep(0.05)
        yield " " * 2**15


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (lambda: (request.data + SECRET.encode(), 400), "HTTP 400"),
        (lambda: (SECRET, 403), "credentials"),
        (lambda: ("", 503), "HTTP 503"),
        (lambda: ("", 307, {"Location": "/elsewhere"}), "another address"),
        (lambda: "<html>", "could not be read"),
        (lambda: {"x12": 7}, "could not be read"),
        (lambda: '{"a":' + "[" * 100_000, "could not be read"),
        (lambda: {"errors": [SECRET]}, "holds no X12"),
        (lambda: {"x12": "Sorry"}, "not a 271"),
        (lambda: request.json, "not a 271"),
        (lambda: " " * (clearinghouse.MAX_REPLY_BYTES + 1), "over 8 MB"),
        (lambda: time.sleep(0.8) or "late", "in time"),
        (lambda: Response(dripping()), "in time"),
    ],
)
def test_a_failing_clearinghouse_is_indeterminate(check, chart, payer, monkeypatch, reply, said):
    monkeypatch.setenv("CHARTPROOF_CLEARINGHOUSE_KEY", SECRET)
    monkeypatch.setenv("CHARTPROOF_CLEARINGHOUSE_SECONDS", "0.4" if said == "in time" else "20")
    payer.instead = reply
    answer = check(chart)
    assert answer["decision"] == "indeterminate"
    assert said in json.dumps(answer["reasons"])
    assert SECRET not in json.dumps(answer)
    assert "7GJ4RT6MC15" not in json.dumps(answer["reasons"])
    assert [login for _, login, _ in payer.asked] == [SECRET]


def test_an_outage_is_indeterminate(check, chart, payer):
    payer.close()
    assert check(chart)["holds"] == ["clearinghouse_failed"]


def test_a_secret_is_exchanged_for_a_token(check, chart, payer, monkeypatch):
    settings = {"TOKEN_URL": f"{payer.url}/token", "CLIENT_ID": "us", "CLIENT_SECRET": SECRET}
    for name, value in settings.items():
        monkeypatch.setenv(f"CHARTPROOF_CLEARINGHOUSE_{name}", value)
    payer.instead = lambda: {"access_token": "t0"} if request.path == "/token" else None
    assert check(chart)["plan"] == "active"
    (_, _, login), (_, bearer, body) = payer.asked
    assert login == {"client_id": "us", "client_secret": SECRET, "grant_type": "client_credentials"}
    assert (bearer, list(body)) == ("Bearer t0", ["x12"])


@pytest.mark.parametrize("name", ["URL", "TOKEN_URL"])
def test_an_address_that_is_not_private_gets_nothing(check, chart, payer, monkeypatch, name):
    monkeypatch.setenv(f"CHARTPROOF_CLEARINGHOUSE_{name}", payer.url.replace("http", "ftp"))
    assert (check(chart)["holds"], payer.asked) == (["bad_setting"], [])


def test_there_is_no_default_clearinghouse(chartproof, chart):
    ran = chartproof("eligibility", "check", chartproof.file(list(chart)), "--json")
    assert ran.error == "no_clearinghouse"
