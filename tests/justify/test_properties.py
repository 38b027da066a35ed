"""Passing charts, mutated at random, never yield a sentence that the chart does not support.

The judge here is written apart from the engine, and knows only what each kind of record must
hold.
"""

import copy
import json
import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from smart_app.adapters.policy_files import shipped_library
from smart_app.core.criteria.findings import Fact, Finding
from tests import charts
from tests.charts import DAY

CASES = [
    (charts.bariatric_chart(), "bariatric-ncd-100.1"),
    (charts.monitor_chart(), "glucose-monitor-l33822"),
    (charts.knee_chart(), "example-commercial-knee"),
]
STATUSES = "entered-in-error cancelled stopped completed active final preliminary not-done planned"
SPOILERS = [
    *({"status": status} for status in STATUSES.split()),
    *({"verificationStatus": charts.verification(s)} for s in ("refuted", "provisional")),
    {"clinicalStatus": charts.clinical("resolved")},
    {"intent": "proposal"},
    {"doNotPerform": True},
    {"subject": charts.link("Patient/p2")},
    {"modifierExtension": [{"url": "https://ehr.example/x", "valueBoolean": True}]},
]
JUNK = [None, "", "x", 0, -1, 1e300, True, [], {}, [None], [[]], {"coding": 3}, "2026-13-45"]
SWAPS = [
    ("6757004", "82169009"),
    ("M17.11", "M17.12"),
    ("41.2", "33.9"),
    ("2026-", "2027-"),
    ("2026-", "2024-"),
    ("2026-11-03", "2026-11-07"),
    ("24484000", "255604002"),
    ("kg/m2", "%"),
]
ACCEPTED = {
    "Observation": {"final"},
    "Procedure": {"completed"},
    "Encounter": {"finished"},
    "MedicationRequest": {"active", "completed"},
}


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@st.composite
def mutated(draw):
    chart, policy = draw(st.sampled_from(CASES))
    fixed, evidence = chart[:3], copy.deepcopy(chart[3:])
    for step in range(draw(st.integers(1, 4))):
        n = draw(st.integers(0, len(evidence) - 1))
        if draw(st.booleans()):  # change a twin, and leave the original
            evidence.append(copy.deepcopy(evidence[n]) | {"id": f"twin-{step}"})
            n = -1
        how = draw(st.sampled_from(["spoil", "swap", "swap", "junk"]))
        if how == "spoil":
            evidence[n] |= copy.deepcopy(draw(st.sampled_from(SPOILERS)))
        elif how == "swap":
            text = json.dumps(evidence[n])
            swaps = [swap for swap in SWAPS if swap[0] in text] or SWAPS
            evidence[n] = json.loads(text.replace(*draw(st.sampled_from(swaps))))
        else:
            spots = [spot for spot in places(evidence[n]) if spot[1] not in ("resourceType", "id")]
            holder, key = draw(st.sampled_from(spots))
            holder[key] = copy.deepcopy(draw(st.sampled_from(JUNK)))
    return [*fixed, charts.patient("p2"), *evidence], policy


def at(resource, path):
    for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        resource = resource[name or int(index)]
    return resource


def stands(record):
    text = json.dumps(record)
    dates = re.findall(r'(?:Time|On|start|end)": "(\d{4}-\d\d-\d\d)"', text)
    kind = record["resourceType"]
    return (
        record.get("subject") == charts.link("Patient/p1")
        and (kind not in ACCEPTED or record.get("status") in list(ACCEPTED[kind]))
        and not (kind == "Condition" and re.search("refuted|provisional|resolved", text))
        and not (kind == "MedicationRequest" and re.search("proposal|doNotPerform.: true", text))
        and not isinstance(record.get("modifierExtension"), list)
        * bool(record.get("modifierExtension"))
        and all(day <= DAY for day in dates)
        and not re.search(r"82169009|M17\.12", text)
    )


def numbers_held(citations):
    held = set()
    for value in (citation["value"] for citation in citations):
        held |= {Decimal(number) for number in re.findall(r"\d+(?:\.\d+)?", str(value))}
    days = sorted(c["value"] for c in citations if "performedPeriod" in c["path"])
    if days:
        held.add((date.fromisoformat(days[-1]) - date.fromisoformat(days[0])).days // 7)
    return held


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(mutated())
def test_no_mutation_yields_an_unsupported_sentence(chartproof, case):
    chart, policy = case
    result = chartproof.justify(chart, "--patient", "p1", "--policy", policy)
    by_reference = {f"{r['resourceType']}/{r['id']}": r for r in chart}
    for sentence in result["sentences"]:
        citations = sentence["citations"]
        assert result.status(sentence["criterion"]) == "met"
        assert stands(by_reference[citations[0]["reference"]])
        assert all(at(by_reference[c["reference"]], c["path"]) == c["value"] for c in citations)
        said = re.sub(r"ICD-10|type 2", "", sentence["text"])
        assert {Decimal(n) for n in re.findall(r"\d+(?:\.\d+)?", said)} <= numbers_held(citations)
    for cited in result.cited("bmi"):
        day = by_reference[cited]["effectiveDateTime"]
        rivals = [
            r for r in chart if "39156-5" in json.dumps(r) and "33.9" in json.dumps(r) and stands(r)
        ]
        assert not [
            r
            for r in rivals
            if r["code"] == charts.bmi()["code"]
            and str(r["effectiveDateTime"]) >= day
            and "2026" in str(r["effectiveDateTime"])
        ]
    assert (result["decision"] == "ready") <= (result["confidence"] == 1)
    assert not chartproof.failures(result, chart)
    reordered = chartproof.justify(chart[::-1], "--patient", "p1", "--policy", policy)
    assert reordered["sentences"] == result["sentences"]


def test_a_finding_is_no_boolean_and_only_a_met_one_has_facts():
    criterion = shipped_library().policy("bariatric-ncd-100.1").policy.by_id["bmi"]
    with pytest.raises(TypeError):
        bool(Finding(criterion, "unknown"))
    for status, facts in [
        ("met", ()),
        ("met", (Fact({}, []),)),
        ("unknown", (Fact({}, [], ("s",)),)),
    ]:
        with pytest.raises(ValueError, match="exactly when it is met"):
            Finding(criterion, status, facts=facts)


def test_a_finding_cannot_be_changed_into_one_that_is_met_without_facts():
    criterion = shipped_library().policy("bariatric-ncd-100.1").policy.by_id["bmi"]
    with pytest.raises(ValueError, match="exactly when it is met"):
        replace(Finding(criterion, "unknown"), status="met")


@pytest.mark.parametrize(("chart", "policy"), CASES, ids=[policy for _, policy in CASES])
def test_the_way_in_which_json_is_laid_out_changes_nothing(chartproof, chart, policy):
    """Records are sorted before they are built, partly by their text."""
    chart = [*chart, charts.note("Insulin was stopped. BMI 41. Failed a supervised diet.")]
    usual = json.dumps(charts.bundle(chart))
    layouts = [
        json.dumps(charts.bundle(chart), sort_keys=True, indent="\t"),
        json.dumps(charts.bundle([dict(reversed(each.items())) for each in chart])),
        usual.replace('"code"', r'"\u0063ode"').replace("Observation", r"\u004fbservation"),
    ]
    expected = chartproof.justify(chartproof.file(usual), "--policy", policy)
    assert expected["sentences"]
    for layout in layouts:
        assert chartproof.justify(chartproof.file(layout), "--policy", policy) == expected
