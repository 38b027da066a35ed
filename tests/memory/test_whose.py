"""Which payer's and which clinic's memory an answer is in."""

import pytest

from smart_app.adapters.policy_files import shipped_library
from smart_app.core.memory.insurers import insurer_named, like_names
from tests.memory.histories import advise, history, load, patterns, register

CASES = "denied a", "approved a b"


def told(chartproof, payer, *options):
    return chartproof("outcomes", "advise", "--payer", payer, "--code", "27447", *options).err


@pytest.mark.parametrize(
    "spellings",
    [
        ("United Healthcare", "UnitedHealthCare", "UNITED HEALTH-CARE INC."),
        ("Blue Cross & Blue Shield", "BlueCross BlueShield", "The Blue Cross and Blue Shield Corp"),
        (
            "St. Luke's Insurance Co.",
            "ST LUKES INSURANCE COMPANY",
            "St Luke\u2019s Insurance L.L.C.",
        ),
        ("Medicare Part B", "Original Medicare", "MEDICARE - PART B", "C.M.S."),
    ],
)
def test_spellings_of_a_name_are_one_payer(spellings):
    assert len({insurer_named(name, shipped_library()).key for name in spellings}) == 1


def test_spellings_share_one_memory(chartproof):
    both = history("denied a") + history("denied a", payer="AcmeHealth", start=2)
    assert load(chartproof, both).json["payers"] == ["acme-health"]
    again = load(chartproof, history(*CASES, payer="ACMEHEALTH Inc.", start=2)).json
    assert again == {"imported": 1, "already_there": 1, "payers": ["acme-health"], "like_names": []}
    assert patterns(advise(chartproof, "a", payer="Ac-me Health")) == ["b missing moderate"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Acme Health", "Acme"),
        ("Acme Health", "Acme Helth"),
        ("Blue Cross Blue Shield", "BCBS"),
        ("Anthem", "Anthem CO"),
        ("Health", "Health+"),
        ("Local 1-23 Fund", "Local 12-3 Fund"),
        ("Medicare", "Medicare Advantage"),
    ],
)
def test_a_like_name_is_another_payer(one, other):
    library = shipped_library()
    named = [insurer_named(name, library) for name in (one, other)]
    assert named[0].key != named[1].key
    assert len(like_names(named, named, library)) == 1


def test_the_import_and_the_advice_point_out_a_like_name(chartproof):
    one, other = "Acme Health", "Acme"
    assert load(chartproof, history(*CASES, payer=one)).json["like_names"] == []
    assert f"{one}”. If they are one payer" in told(chartproof, other)
    assert advise(chartproof, payer=other)["cases"] == 0
    imported = load(chartproof, history(*CASES, payer=other)).json
    assert (imported["imported"], len(imported["like_names"])) == (2, 1)
    assert told(chartproof, "Zenith") == ""


def test_a_checklist_holds_under_any_spelling(chartproof, own_home):
    (file := own_home / "checklists" / "acme.yaml").parent.mkdir(parents=True)
    file.write_text("payer: AcmeHealth, Inc.\nitems:\n  - require: consent\n")
    assert advise(chartproof, payer="acme health")["add"] == ["consent"]


@pytest.mark.usefixtures("each_database")
def test_an_early_history_goes_to_the_first_ehr_and_to_no_later_one(chartproof, own_home):
    load(chartproof, history(*CASES))
    register(own_home, "north")
    assert patterns(advise(chartproof, "a")) == ["b missing thin"]
    assert load(chartproof, history(*CASES)).json["already_there"] == 2
    register(own_home, "south")
    assert advise(chartproof, options=("--ehr", "north"))["cases"] == 2
    assert advise(chartproof, options=("--ehr", "south"))["cases"] == 0
    assert told(chartproof, "Acme Health", "--ehr", "south") == ""


def test_among_several_ehrs_a_person_says_whose_it_is(chartproof, own_home):
    load(chartproof, history(*CASES))
    register(own_home, "north", "south")
    load(chartproof, history("denied a", payer="AcmeHealth"), "--ehr", "south")
    assert "outcomes assign" in told(chartproof, "Acme Health", "--ehr", "north")
    assert chartproof("outcomes", "assign", "--ehr", "south").out == "Moved 1.\n"
    assert advise(chartproof, options=("--ehr", "south"))["cases"] == 2
    assert advise(chartproof, options=("--ehr", "north"))["cases"] == 0
