"""`chartproof codes update`."""

import os
from pathlib import Path

import pytest

from smart_app.adapters.terminology.code_files import read_code_file
from smart_app.adapters.terminology.shelf import installed
from tests.codes.releases import (
    check,
    hcpcs_file,
    order_file,
    stand_in,
    statuses,
    update,
    whole_order_file,
    zipped,
)


def from_cms(year):
    if not (folder := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs CMS's files: set CHARTPROOF_CORPUS")
    return Path(folder, "icd10cm", f"icd10cm_fy{year}_cms.zip")


def test_the_date_of_service_chooses_among_real_releases(chartproof):
    for year, billable in ((2026, 74_719), (2025, 74_260)):
        [imported] = chartproof("codes", "update", from_cms(year), "--json").json["imported"]
        assert imported["billable"] == billable
    days = ("2024-09-30", "2024-10-01", "2025-09-30", "2025-10-01", "2026-04-01", "2026-10-01")
    items = [check(chartproof, "G35", "--date", day)[0] for day in days]
    assert [(item["status"], item["source"][-7:]) for item in items] == [
        ("unverifiable", "2026-04"),
        ("valid", "2024-10"),
        ("valid", "2024-10"),
        ("not_billable", "2025-10"),
        ("not_billable", "2026-04"),
        ("unverifiable", "2026-04"),
    ]
    assert items[1]["label"] == "Multiple sclerosis"
    assert statuses(chartproof, "G35.A", "2025-09-30") == ["not_found"]


def test_the_installed_release_has_exactly_the_codes_of_cms():
    official = read_code_file(from_cms(2026).read_bytes(), "cms.zip").entries
    assert {entry[:2] for entry in installed().under("")} == {entry[:2] for entry in official}


@pytest.mark.parametrize(
    ("name", "year", "days"),
    [
        ("download.zip", 2027, ["2026-10-01", "2027-09-30"]),
        ("download (2026-11-02).zip", 2023, ["2022-10-01", "2023-03-31"]),  # April added codes
        ("april-1-2027-code-descriptions.zip", 2027, ["2027-04-01", "2027-09-30"]),
    ],
)
def test_how_long_a_release_lasts(chartproof, name, year, days):
    content = zipped({f"Codes/icd10cm_order_{year}.txt": order_file({"I10": 1})})
    [imported] = update(chartproof, content, name).json["imported"]
    assert [imported["first"], imported["last"]] == days


def test_aprils_update_takes_over_from_october(chartproof):
    update(chartproof, whole_order_file({"M1711": 1}), "icd10cm_order_2027.txt")
    assert "April" in check(chartproof, "M17.8", "--date", "2027-04-01")[0]["detail"]
    update(chartproof, whole_order_file({"M178": 1}), "new.txt", "--from", "2027-04-01")
    assert statuses(chartproof, "M17.11 M17.8", "2027-03-31") == ["valid", "not_found"]
    assert statuses(chartproof, "M17.11 M17.8", "2027-04-01") == ["not_found", "valid"]


def test_part_of_a_release_rules_nothing_out(chartproof):
    ran = update(chartproof, "I10     High blood pressure\n", "icd10cm_codes_2027.txt")
    assert "only part" in ran.out
    assert statuses(chartproof, "I10 M17.11", "2026-11-01") == ["valid", "unverifiable"]


def test_a_release_with_no_break_spaces_and_a_label_with_a_control_character(chartproof):
    content = order_file({"I10": 1}).replace("Label", "La\x1bbel").replace(" ", "\xa0")
    update(chartproof, content, "icd10cm_order_2027.txt")
    assert check(chartproof, "I10", "--date", "2026-11-01")[0]["label"] == "Label of I10"


def test_hcpcs(chartproof):
    update(chartproof, zipped({"HCPC2026_OCT_ANWEB_v2.txt": hcpcs_file()}), "file.zip")
    assert check(chartproof, "J1885")[0]["label"] == "A drug, in words that go on to a second line"
    codes = "J1885 J9998-JW E0601 Q9990 D0120"
    before, after = (" ".join(statuses(chartproof, codes, d)) for d in ("2026-11-15", "2026-12-01"))
    assert before == "valid not_found valid not_found unverifiable"
    assert after == "valid not_found not_found valid unverifiable"
    assert statuses(chartproof, "J1885 E0601", "2027-01-01") == ["unverifiable"] * 2
    both = check(chartproof, "E1165", "hcpcs:E1165", "E1165-RR", "--date", "2026-11-15")
    assert [item["code"] for item in both] == ["E11.65", "E1165", "E1165"]


@pytest.mark.parametrize(
    "content",
    [
        "code,description\n00170,Mouth\n29881,Knee scope\n",
        "Our list\n\nCPT Code;Description\n170;Mouth\nKnees;\n29.881;Knee scope\n".encode("utf-16"),
        'cpt\tlabel\tend date\n="00170"\tMouth\t12/31/9999\n29881-RT\tKnee scope\t\nJ1885\tDrug\t',
    ],
)
def test_a_clinics_cpt_list(chartproof, content):
    assert update(chartproof, content, "cpt.csv").json["imported"][0]["codes"] == 2
    items = check(chartproof, "00170", "29881", "27447", "29880")
    assert [item["status"] for item in items] == ["valid", "valid", "valid", "unverifiable"]
    assert items[1]["label"] == "Knee scope"


def test_a_cpt_list_with_dates(chartproof):
    update(chartproof, "code,to\n99201,12/31/2020\n29881,\n", "cpt.csv")
    assert statuses(chartproof, "99201", "2020-12-31") == ["valid"]
    assert statuses(chartproof, "99201", "2021-01-01") == ["not_found"]
    update(chartproof, "code\n29880\n", "cpt.csv", "--from", "2026-01-01")
    assert statuses(chartproof, "29880", "2026-12-31") == ["valid"]
    assert statuses(chartproof, "29880 29881", "2027-01-01") == ["unverifiable", "valid"]


def test_a_bad_file_is_named_and_loses_nothing(chartproof):
    good = order_file({"I10": 1})
    update(chartproof, good, "icd10cm_order_2027.txt")
    faults = [
        (zipped({"icd10cm_order_2027.txt": good})[:-30], "cut.zip", "bad_code_file"),
        (zipped({"icd10cm_order_addenda_2027.txt": good}), "addenda.zip", "bad_code_file"),
        (zipped({"xl/workbook.xml": ""}), "cpt.xlsx", "not_csv"),
        (good + "What?\n", "icd10cm_order_2027.txt", "bad_code_file"),
        (good, "codes.txt", "undated_release"),
        ("", "empty.csv", "missing_column"),
        ("code\nknee\n", "cpt.csv", "bad_code_file"),
        ("code,to\n29881,3/4/2026\n", "cpt.csv", "ambiguous_date"),
    ]
    for content, name, error in faults:
        assert update(chartproof, content, name).error == error, name
    assert statuses(chartproof, "I10", "2026-11-01") == ["valid"]


def test_a_damaged_release_is_never_read_as_fewer_codes(chartproof, own_home):
    update(chartproof, order_file({"I10": 1, "M1711": 1}), "icd10cm_order_2027.txt")
    [kept] = (own_home / "code-sets").iterdir()
    kept.write_bytes(kept.read_bytes()[:-25])
    assert chartproof("codes", "check", "M17.11", "--json").error == "bad_code_set"


def test_fetching_takes_octobers_file_where_april_has_none(chartproof, monkeypatch):
    files = {
        "/2027-code-descriptions-tabular-order.zip": {
            "icd10cm_order_2027.txt": order_file({"I10": 1})
        },
        "/april-2027-alpha-numeric-hcpcs-file.zip": {"HCPC2027_APR_ANWEB.txt": hcpcs_file(False)},
    }
    busy = iter([(503, "")])

    def cms(request):
        found = files.get(request.path)
        return next(busy, None) or ((200, zipped(found)) if found else (404, ""))

    with stand_in(cms) as (url, _):
        monkeypatch.setenv("CHARTPROOF_CODES_CMS_URL", url)
        ran = chartproof("codes", "update", "--date", "2027-05-01", "--json")
        partly = chartproof("codes", "update", "--date", "2027-07-01", "--json")
    sources = [each["source"] for each in ran.json["imported"]]
    assert sources == ["ICD-10-CM 2026-10", "HCPCS 2027-04"]
    assert statuses(chartproof, "I10 J1885", "2027-05-01") == ["valid", "valid"]
    assert partly.error == "update_failed"
    assert "ICD-10-CM 2026-10 was loaded. HCPCS was not" in partly.out
