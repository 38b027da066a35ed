"""The clinic's own policies, from the command line."""

import pytest

from tests.charts import bariatric_chart, coverage, monitor_chart, without
from tests.policies.writing import ID, TUTORIAL, edited, save

CHART = [*without(bariatric_chart(), "coverage"), coverage("LAKESHORE  mutual")]


def version(number, effective, *changes):
    return edited(("version: 1", f"version: {number}\neffective: {effective}"), *changes)


def test_new_writes_a_working_policy_and_never_overwrites(chartproof, own_home):
    ids = [chartproof("policy", "new", "--json").json["id"] for _ in range(2)]
    assert ids == ["my-policy", "my-policy-2"]
    assert chartproof("policy", "test", "my-policy-2").status == 0
    assert (own_home / "policies" / "policy.schema.json").exists()

    path = save(own_home, "mine: [", "mine.yaml")
    for name in ("mine", path, "my-policy", "bariatric-ncd-100.1"):
        assert chartproof("policy", "new", name, "--json").error == "policy_exists"
    assert path.read_text() == "mine: ["


def test_new_takes_a_path(chartproof, tmp_path):
    path = tmp_path / "Acme Knee.yaml"
    assert chartproof("policy", "new", path, "--json").json["id"] == "acme-knee"
    assert chartproof("policy", "check", path).status == 0


@pytest.mark.parametrize("name", ["ours.yaml", "OURS.YML", "ours.yaml.txt"])
def test_a_policy_is_chosen_for_the_payer_that_it_names(chartproof, own_home, name):
    assert chartproof.justify(CHART)["decision"] == "no_policy"
    path = save(own_home, name=name)
    result = chartproof.justify(CHART)
    assert (result["policy"]["id"], result["policy"]["source"]) == (ID, "clinic")
    assert result["payer"] == "lakeshore-mutual"
    assert chartproof.justify(bariatric_chart())["policy"]["source"] == "library"
    path.unlink()
    assert not chartproof.failures(result, CHART)


def test_a_named_file_brings_its_payer(chartproof):
    result = chartproof.justify(CHART, "--policy", chartproof.file(TUTORIAL, "ours.yaml"))
    assert not result.reasons("coverage")


def test_the_date_of_service_chooses_the_version(chartproof, own_home):
    save(own_home, version(1, "2026-01-01"), "z.yaml")
    save(own_home, version(2, "2026-11-11"), "a.yaml")
    save(own_home, version(3, "2027-01-01", ("43644", "43645")), "b.yaml")

    def used(day, *options):
        policy = chartproof.justify(CHART, "--date", day, *options)["policy"]
        return policy and policy["version"]

    days = ("2025-12-31", "2026-11-10", "2026-11-11", "2027-01-01")
    assert [used(day) for day in days] == [None, "1", "2", None]
    assert used("2026-11-10", "--policy", ID, "--order", "order") == "1"
    assert chartproof("policy", "show", ID, "--date", days[2], "--json").json["version"] == "2"
    assert chartproof("policy", "test", ID, "--json").json["passed"] == 9


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (edited((ID, "bariatric-ncd-100.1")), "line 1: the library has a policy"),
        (TUTORIAL, f"line 1: {ID}.yaml has the id"),
        (edited(("Mutual", "Mutualité")).encode("cp1252"), "line 2: save the file as plain text"),
        (version(2, "soon"), "line 4: for 'effective'"),
    ],
)
def test_no_other_policy_answers_for_a_broken_one(chartproof, own_home, text, told):
    save(own_home)
    path = save(own_home, text, "next.yaml")
    for command in (("justify", chartproof.file(CHART)), ("policy", "list"), ("policy", "check")):
        ran = chartproof(*command)
        assert f"next.yaml, {told}" in ran.out + ran.err
    assert chartproof.refusal(CHART) == "bad_policy"
    assert chartproof("policy", "check", path).status == 1

    another_service = chartproof.justify(monitor_chart())
    assert another_service["decision"] == "ready"
    assert "The clinic's policy file next.yaml does not load." in another_service["notices"]


def test_a_broken_policy_is_still_found_by_its_id(chartproof, own_home):
    save(own_home, edited(("label: A", "lable: A")), "ours.yaml")
    for command in ("check", "test"):
        ran = chartproof("policy", command, ID)
        assert (ran.status, "did you mean label?" in ran.out) == (1, True)
    assert chartproof.refusal(CHART, "--policy", ID) == "bad_policy"


def test_a_second_policy_that_fits_is_named(chartproof, own_home):
    save(own_home, edited(("[Lakeshore Mutual]", "[Original Medicare]")))
    result = chartproof.justify(bariatric_chart())
    assert result["policy"]["source"] == "library"
    assert any(ID in notice for notice in result["notices"])
