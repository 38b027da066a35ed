"""`chartproof mcp`, through the official client."""

import json
import os
import sqlite3
from contextlib import closing

import anyio
import httpx
import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.charts import bariatric_chart, bundle, without
from tests.rules.conftest import COMMAND

FOUR = {"list_payers", "get_coverage_policy", "check_auth_requirements", "flag_documentation_gaps"}
BYPASS = {"procedure_code": "43644", "payer_id": "medicare"}
NOTE = {"clinical_notes": "She failed a supervised diet program."}


def call(served, tool, **arguments):
    async def calling():
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {served.key}"}) as http,
            Client(streamable_http_client(served.url, http_client=http)) as client,
        ):
            return await client.call_tool(tool, arguments)

    result = anyio.run(calling)
    return result.content[0].text if result.is_error else result.structured_content


def test_codes_are_checked(served):
    reply = call(served, "check_codes", codes=["m1711", "M17"], date="2026-05-01")
    assert [item["status"] for item in reply["codes"]] == ["valid", "not_billable"]
    assert "bad_date" in call(served, "check_codes", codes=["I10"], date="May")


def test_over_stdio_no_tool_touches_a_patient_by_default():
    async def session():
        program = StdioServerParameters(
            command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=dict(os.environ)
        )
        async with Client(program) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            refused = await client.call_tool("check_codes", {"codes": ["I10"], "note": "HTN."})
            assert "patient_tools_off" in refused.content[0].text
            return names, await client.call_tool("flag_documentation_gaps", BYPASS | NOTE)

    names, flagged = anyio.run(session)
    assert names == FOUR | {"check_codes"}
    assert json.loads(flagged.content[0].text) == flagged.structured_content
    assert len(flagged.structured_content["gaps"]) == 3
    assert "not read" in flagged.structured_content["summary"]


def test_over_http_a_key_is_needed(served):
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert httpx.post(served.url, json={}, headers=headers).status_code == 401


def test_the_payers_and_their_policies(served):
    payers = {payer["payer_id"]: payer for payer in call(served, "list_payers")["payers"]}
    assert {"43644", "E2103"} <= set(payers["medicare"]["cpt_domains"])
    national = call(served, "get_coverage_policy", cpt_code="43644", payer_id="medicare")
    assert national["federal_baseline"]["ncd"]["ncd_id"] == "100.1"
    knee = {"cpt_code": "27447", "payer_id": "medicare"}
    assert call(served, "get_coverage_policy", **knee)["federal_baseline"]["lcd"] is None
    assert (
        call(served, "get_coverage_policy", **knee, state="oh")["federal_baseline"]["lcd"]["lcd_id"]
        == "L40232"
    )
    assert not call(served, "get_coverage_policy", cpt_code="99999", payer_id="medicare")["found"]


@pytest.mark.parametrize(
    ("group", "plan", "matched"),
    [
        ("obesity", "medicare", True),
        ("E66.01", "Medicare", True),
        ("e66-01,", "Medicare", True),
        ("migraine", "medicare", False),
        ("obesity", "HMO", False),
    ],
)
def test_another_rule_is_never_given_in_place_of_the_right_one(served, group, plan, matched):
    reply = call(served, "check_auth_requirements", **BYPASS, diagnosis_group=group, plan_type=plan)
    assert (reply["found"], reply["matched"], len(reply["criteria_list"])) == (
        True,
        matched,
        3 * matched,
    )


def test_a_bundle_as_text_keeps_its_decimals_and_takes_the_options_of_the_command(served):
    text = json.dumps(bundle(bariatric_chart())).replace("41.2", "34.99999999999999999")
    criteria = call(served, "justify", bundle=text)["criteria"]
    assert {each["id"]: each["status"] for each in criteria}["bmi"] == "not_met"
    assert "bad_option" in call(served, "justify", bundle=text, side="up")
    assert "not_json" in call(served, "justify", bundle=text[:-1])


def test_where_turned_on_a_note_and_a_chart_are_read_and_audited(served):
    flagged = call(served, "flag_documentation_gaps", **BYPASS, **NOTE)
    assert flagged["completeness_score"] == 33

    chart = bundle(bariatric_chart())
    result = call(served, "justify", bundle=chart)
    assert result["sentences"][0]["citations"][0]["value"] == 41.2
    assert call(served, "verify", result=result, bundle=chart)["verified"]
    assert not call(
        served, "verify", result=result, bundle=bundle(without(bariatric_chart(), "bmi"))
    )["verified"]
    path = "smart_app/policies/bariatric-ncd-100.1.yaml"
    assert "unknown_policy" in call(served, "justify", bundle=chart, policy=path)

    with closing(sqlite3.connect(served.home / "chartproof.db")) as database:
        actions = database.execute("SELECT action FROM audit WHERE user_name = 'Robot'").fetchall()
    assert {action for (action,) in actions} == {
        "Checked a note",
        "Checked a chart",
        "Verified a result",
    }
