"""docs/openapi.yaml, held to the app's routes, options and replies."""

import json
import re
from pathlib import Path
from typing import get_args

import httpx
import jsonschema
import yaml

from smart_app.core.acts import Act, Kind
from smart_app.core.result import Citation, Decision
from tests.eligibility.answers import answer
from tests.web.clinic import bundle_of

SPEC = yaml.safe_load((Path(__file__).parents[2] / "docs/openapi.yaml").read_text("utf-8"))
SCHEMAS = SPEC["components"]["schemas"]


def validate(value, body):
    schema = body["content"]["application/json"]["schema"]
    jsonschema.validate(value, schema | {"components": SPEC["components"]})


def test_it_lists_every_route_and_no_other(app):
    routes = {
        (re.sub(r"<(\w+)>", r"{\1}", rule.rule), method.lower())
        for rule in app.flask.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/")
    }
    assert routes == {(path, method) for path, item in SPEC["paths"].items() for method in item}


def test_it_lists_the_options_that_each_route_takes(app):
    client, headers = app.flask.test_client(), {"Authorization": f"Bearer {app.key()}"}
    for path, item in SPEC["paths"].items():
        if "{" not in path:
            refusal = client.post(f"{path}?colour=red", headers=headers).json
            validate(refusal, SPEC["components"]["responses"]["Error"])
            named = refusal["error"]["message"].removeprefix("The options are ")
            taken = set(re.findall(r"\w+", named))
            assert {option["name"] for option in item["post"]["parameters"]} == taken


def test_its_fields_and_values_are_the_codes():
    assert set(SCHEMAS["Citation"]["properties"]) == set(Citation.__struct_fields__)
    assert set(SCHEMAS["Act"]["properties"]) <= set(Act.__struct_fields__)
    assert SCHEMAS["Act"]["properties"]["kind"]["enum"] == list(get_args(Kind))
    assert SCHEMAS["Result"]["properties"]["decision"]["enum"] == list(get_args(Decision))


def test_real_requests_and_replies_fit_it(app, ehr, patients):
    app.use_payer(ehr)
    chart, asked = json.loads(bundle_of(patients["knee-notes"])), set()
    headers = {"Authorization": f"Bearer {app.key()}"}

    def post(path, body, query="", **ids):
        operation = SPEC["paths"][path]["post"]
        if not isinstance(body, str | bytes):
            validate(body, operation["requestBody"])
            body = json.dumps(body)
        reply = httpx.post(
            app.url + path.format(**ids) + query, content=body, headers=headers, timeout=60
        )
        validate(reply.raise_for_status().json(), operation["responses"]["200"])
        asked.add(path)
        return reply.json()

    saved = post("/api/justify", chart, "?save=true")
    [passage, *_] = next(c for c in saved["criteria"] if c["id"] == "imaging")["suggestions"]
    act = {"kind": "confirm", "criterion": "imaging"}
    act |= {name: passage[name] for name in ("reference", "quote")}
    made = post("/api/cases/{case_id}/acts", {"bundle": chart, "act": act}, case_id=saved["case"])
    ids = {"case_id": saved["case"], "act_id": made["act"]}
    post("/api/cases/{case_id}/acts/{act_id}/undo", {"bundle": chart}, **ids)
    post("/api/eligibility/read", answer(), "?code=27447")
    post("/api/eligibility/check", chart)
    post("/api/codes/check", {"codes": ["M17.11", "27447"], "note": "Right knee osteoarthritis."})
    assert asked == set(SPEC["paths"])
