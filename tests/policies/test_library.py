"""The shipped policies, their schema and their manual."""

import json
import re
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from smart_app.desk.authoring import SCHEMA
from tests.charts import bariatric_chart
from tests.policies.writing import MANUAL, ROOT, TUTORIAL, edited

FOLDER = ROOT / "smart_app" / "policies"
SHIPPED = sorted(path for path in FOLDER.glob("*.yaml") if path.stem != "payers")
OTHERS = [FOLDER / "authoring" / "starter.yaml", ROOT / "tests" / "policies" / "every_feature.yaml"]
COMMITTED = json.loads(SCHEMA.read_text("utf-8"))


def complaints(text):
    """As an editor reads it: numbers are numbers, keys and dates are text."""
    documents = json.loads(json.dumps(list(yaml.safe_load_all(text)), default=str))
    validator = Draft202012Validator(COMMITTED)
    return [error.message for each in documents for error in validator.iter_errors(each)]


@pytest.mark.parametrize("path", SHIPPED + OTHERS, ids=lambda path: path.stem)
class TestEveryPolicy:
    def test_has_cases_and_passes_them(self, chartproof, path):
        ran = chartproof("policy", "test", path.stem if path in SHIPPED else path)
        assert ran.status == 0, ran.out + ran.err
        assert re.fullmatch(r"([1-9]\d*) of \1 cases pass.\n", ran.out)

    def test_fits_the_schema(self, path):
        assert complaints(path.read_text("utf-8")) == []

    def test_can_be_shown(self, chartproof, path):
        shown = chartproof("policy", "show", path, "--json").json
        assert path not in SHIPPED or shown["id"] == path.stem
        assert all(rule["says"] for rule in shown["criteria"])
        assert shown["criteria"][0]["id"] in chartproof("policy", "show", path, "--terms").out


def test_every_value_set_and_topic_loads_whether_it_is_used_or_not(chartproof):
    terms = chartproof("policy", "terms", "--json").json["terms"]
    written = [*FOLDER.glob("value_sets/*.yaml"), *FOLDER.glob("topics/*.yaml")]
    names = [name for path in written for name in yaml.safe_load(path.read_text("utf-8"))]
    assert sorted(each["name"] for each in terms) == sorted(names)
    assert "LOINC 39156-5" in chartproof("policy", "terms", "BMI").out


def test_the_committed_schema_is_that_of_the_models(chartproof):
    mend = f"run: chartproof policy schema > {SCHEMA.relative_to(ROOT)}"
    assert chartproof("policy", "schema").json == COMMITTED, mend
    Draft202012Validator.check_schema(COMMITTED)
    assert "order's side" in COMMITTED["$defs"]["Find"]["properties"]["same_side"]["description"]


@pytest.mark.parametrize(
    "change",
    [("label: A diag", "lable: A diag"), ("pick: latest", "pick: last"), ("expect: ready", "a: b")],
)
def test_the_schema_shows_an_editor_a_mistake(change):
    assert not complaints(TUTORIAL)
    assert complaints(edited(change))


def test_the_manual_has_every_key():
    keys = {key for model in COMMITTED["$defs"].values() for key in model["properties"]}
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()


def test_plain_words_give_limits_and_windows(chartproof):
    shown = chartproof("policy", "show", OTHERS[1], "--json").json
    says = {rule["id"]: " ".join(rule["says"]) for rule in shown["criteria"]}
    assert "The latest value must be at least 90 %." in says["oxygen"]
    assert "Dated at most 6 months before the order." in says["visit"]
    assert "Dated at least 6 weeks before the date of service." in says["injection"]
    assert says["no_infection"].startswith("Ruled out by a diagnosis (infection)")


def test_a_request_parses_only_the_policies_for_its_code(chartproof):
    program = """
import sys
from smart_app.adapters.policy_files import shipped_library
from smart_app.cli import chartproof
chartproof(["justify", sys.argv[1]], standalone_mode=False)
print(*(v.id for v in shipped_library().versions if "policy" in vars(v)), file=sys.stderr)
"""
    command = [sys.executable, "-c", program, chartproof.file(bariatric_chart())]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert ran.stderr.split() == ["bariatric-ncd-100.1"]
