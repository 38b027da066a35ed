"""The command, the API and MCP give one answer."""

import json
from contextlib import closing

import anyio
import httpx
import pytest
from mcp import Client
from sqlalchemy import select

from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.tables import audit
from smart_app.mcp.server import create_server
from tests.web.clinic import App, bundle_of


@pytest.fixture
def app(own_home, patients):
    with closing(App(own_home)) as app:
        app.ehrs["north"].start(patients.values())
        app.use_payer(app.ehrs["north"], mcp_patient_tools=True)
        yield app


def post(app, what, body, key=None, **options):
    headers = {"Authorization": f"Bearer {key or app.key()}"}
    url = f"{app.url}/api/eligibility/{what}"
    return httpx.post(url, content=body, params=options, headers=headers, verify=False, timeout=30)


def call(app, tool, **arguments):
    async def calling():
        async with Client(create_server(app.clinic, User("north", "mcp", "Agent"))) as client:
            return await client.call_tool(tool, arguments)

    return anyio.run(calling)


def test_the_demos_patients_show_each_answer(app, patients):
    expected = {
        "carve-out": ("active", "8500.00", "needs_authorization", None),
        "lumbar-mri": ("active", "80.00", "cleared", "130.00"),
        "knee-notes": ("active", "80.00", "needs_authorization", None),
        "knee-wrong-side": ("inactive", None, "inactive", None),
        "cpap": ("active", "80.00", "indeterminate", None),
    }
    for id_, answer in expected.items():
        reply = post(app, "check", bundle_of(patients[id_])).json()
        [person] = reply["people"]
        fields = ("plan", "deductible_remaining", "decision", "estimate")
        assert tuple(person[name] for name in fields) == answer
        assert reply["exchange"]["simulated"]


def test_each_door_gives_the_same_answer_and_is_audited(app, patients, chartproof, own_home):
    (own_home / "demo").mkdir()
    ehr = app.ehrs["north"].registration.model_dump()
    run = {"home": str(own_home), "app_url": app.url, "ehr": ehr}
    (own_home / "demo/last-run.json").write_text(json.dumps(run))
    chart = bundle_of(patients["lumbar-mri"])
    command = ["eligibility", "check", chartproof.file(chart), "--demo", "--allowed", "180"]
    checked = chartproof(*command, "--json").json
    assert checked["people"][0]["estimate"] == "100.00"
    assert post(app, "check", chart, allowed="180").json()["people"] == checked["people"]
    by_tool = call(app, "eligibility_check", bundle=json.loads(chart), allowed="180")
    assert by_tool.structured_content["people"] == checked["people"]
    printed = chartproof(*command).out
    assert all(words in printed for words in ("Simulated payer", "$100.00"))

    x12 = checked["exchange"]["x12_271"]
    read = chartproof("eligibility", "read", chartproof.file(x12), "--code", "72148", "--json").json
    assert post(app, "read", x12, code="72148").json() == read
    assert read["people"][0]["deductible_remaining"] == "80.00"
    assert call(app, "eligibility_read", x12=x12, code="72148").structured_content == read

    with transaction(app.clinic.engine) as connection:
        actions = list(connection.scalars(select(audit.c.action)))
    assert (actions.count("Sent a 270 to the clearinghouse"), actions.count("Read a 271")) == (4, 2)


@pytest.mark.parametrize("what", ["read", "check"])
def test_the_api_refuses_a_stranger_and_bad_input(app, what):
    assert post(app, what, b"x", key="wrong").status_code == 401
    assert post(app, what, b"x").status_code == 422
    assert post(app, what, b"x", alowed="5").json()["error"]["code"] == "bad_option"


def test_the_tools_are_off_by_default(app):
    app.use_payer(app.ehrs["north"])
    assert "Unknown tool" in call(app, "eligibility_check", bundle={}).content[0].text
    assert "Unknown tool" in call(app, "eligibility_read", x12="").content[0].text
