"""`chartproof codes check`, with nothing imported."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.adapters.clinic_policies import library_at
from smart_app.adapters.clock import today
from smart_app.core.coding.releases import Edition, Entry, Release, as_lines
from smart_app.desk.codes.checking import search_codes
from tests.attachments.samples import pdf
from tests.codes.releases import check, stand_in, statuses
from tests.rules.conftest import COMMAND

COVERED = "2026-05-01"


@pytest.mark.parametrize(
    ("typed", "code", "status"),
    [
        *((t, "M17.11", "valid") for t in ("M17.11", "m1711", " M17 11,", "M17,11")),
        *((t, "M17.11", "valid") for t in ("M17-11", "M17 - 11", "M17\u201111", "M17..11")),
        *((t, "M17.11", "valid") for t in ("M17\xa011", "\xa0M17.11\xa0", '="M17.11"')),
        *((t, "M17.11", "valid") for t in ("\u201cM17.11\u201d", "\u2022 M17.11:", "M17/11")),
        *((t, "S83.511A", "valid") for t in ("S83-511A", "S83.511-A", "s83 511 a")),
        ("G40-A01", "G40.A01", "valid"),
        ("27447 left", "27447 LEFT", "not_found"),  # and not the modifiers LE and FT
        ("ICD-10-CM: m17.11", "M17.11", "valid"),
        ("\uff2d17.11\u200b", "M17.11", "valid"),
        ("s83511a", "S83.511A", "valid"),
        ("w19.xxxa", "W19.XXXA", "valid"),
        ("G4733", "G47.33", "valid"),
        ("QA0.0101", "QA0.0101", "valid"),
        ("I10.", "I10", "valid"),
        ("M17.-", "M17", "not_billable"),
        ("S83.511", "S83.511", "not_billable"),
        ("T14.90X", "T14.90X", "not_billable"),
        ("S06.1X7D", "S06.1X7D", "not_found"),  # there is no later visit after a death
        ("M17.99", "M17.99", "not_found"),
        ("M17.11A", "M17.11A", "not_found"),
        ("N1899", "N18.99", "not_found"),
        ("M15-M19", "M15-M19", "not_found"),
        ("715.16", "715.16", "not_found"),
        ("knee", "KNEE", "not_found"),
        *((t, "27447", "valid") for t in ("27447", "27447\u2013rt", "27447 RT 22", "CPT 27447")),
        ("e2103-kx", "E2103", "valid"),
        *((t, t, "unverifiable") for t in ("99999", "99206", "0042T", "J1885", "D0120")),
    ],
)
def test_a_code_as_it_is_typed(chartproof, typed, code, status):
    [item] = check(chartproof, typed, "--date", COVERED)
    assert (item["code"], item["status"], item["support"]) == (code, status, "not_checked")


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("m17 11 s83 511 a", "M17.11 S83.511A"),
        ("M17.11, 27447 RT, CPT 20610", "M17.11 27447 20610"),
        ("I10 123 knee M17 M17.11", "I10 123 KNEE M17 M17.11"),
    ],
)
def test_a_code_that_the_shell_cut_in_two_is_one(chartproof, typed, codes):
    assert [item["code"] for item in check(chartproof, *typed.split())] == codes.split()


def test_what_cannot_be_billed_offers_what_can(chartproof):
    heading, short = check(chartproof, "M17.1", "W19A", "--date", COVERED)
    assert heading["source"] == "ICD-10-CM 2026-04"
    assert [child["code"] for child in heading["children"]] == ["M17.10", "M17.11", "M17.12"]
    assert short["status"] == "not_found"
    assert "W19.XXXA" in short["detail"]
    assert "M17.12" in chartproof("codes", "check", "M17.1", "--date", COVERED).out


@pytest.mark.parametrize("day", ["2026-03-31", "2026-10-01"])
def test_a_day_that_no_release_covers_is_unverifiable(chartproof, day):
    items = check(chartproof, "M17.11", "M17", "M17.99", "--date", day)
    assert {item["status"] for item in items} == {"unverifiable"}
    assert [item["newest"] for item in items] == ["valid", "not_billable", "not_found"]
    assert all(f"chartproof codes update --date {day}" in item["detail"] for item in items)


def test_every_service_of_the_library_is_known(chartproof):
    codes = {code for each in library_at().policies.values() for code in each.policy.services}
    assert set(statuses(chartproof, " ".join(codes), COVERED)) == {"valid"}
    assert statuses(chartproof, "E2103 99213", "2022-06-01") == ["unverifiable", "valid"]


def test_a_procedure_is_compared_with_the_diagnoses_beside_it(chartproof):
    assert check(chartproof, "M17.11", "27447-LT")[1]["disagreements"]
    assert not check(chartproof, "M17.11", "27447-RT")[1]["disagreements"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "pdf"])
def test_a_note_however_it_is_saved(chartproof, encoding):
    text = "Seen at the café. She has obstructive sleep apnea."
    content = pdf(text) if encoding == "pdf" else text.encode(encoding)
    note = chartproof.file(content, f"note.{'pdf' if encoding == 'pdf' else 'txt'}")
    stated, other = check(chartproof, "G47.33", "M17.11", "--note", note)
    assert stated["support"] == "supported"
    assert stated["citations"][0]["quote"] in text
    assert other["support"] in ("not_supported", "unclear")


def test_an_empty_note_rules_nothing_out(chartproof):
    [item] = check(chartproof, "I10", "--note", chartproof.file(b"\r\n", "note.txt"))
    assert (item["support"], item["why"]) == ("unclear", "The note has no words.")


def test_bad_input_is_named(chartproof):
    faults = {
        ("I10", "--date", "5/1/2026"): "bad_date",
        ("",): "bad_codes",
        ("I10",) * 501: "bad_codes",
        ("I10", "--note", "nowhere.txt"): "unreadable_file",
        ("I10", "--note", chartproof.file(b"\0\1\2\3\4", "note.bin")): "unreadable_note",
    }
    for arguments, error in faults.items():
        assert chartproof("codes", "check", *arguments, "--json").error == error


def test_a_search_gives_billable_codes_with_the_plainest_first():
    found = search_codes("right knee osteoarth", date(2026, 5, 1))
    assert [answer.code for answer in found] == ["M17.11", "M17.31"]


@given(st.sets(st.text("AB1", min_size=1, max_size=4)), st.text("AB1", min_size=1, max_size=4))
def test_a_release_finds_exactly_what_it_was_given(keys, asked):
    release = Release(as_lines(Edition("cpt", None), [Entry(k, True, "é\t\nx") for k in keys]))
    assert [e.key for e in release.under(asked)] == sorted(k for k in keys if k.startswith(asked))
    assert bool(release.find(asked)) == (asked in keys)


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache with XDG_CACHE_HOME")
@pytest.mark.drill
def test_processes_share_one_index_and_mend_it(tmp_path):
    def start():
        command = [*COMMAND, "codes", "check", "Z99.89", "--date", COVERED, "--json"]
        environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)

    def answers(*processes):
        return {json.loads(p.communicate()[0])["codes"][0]["status"] for p in processes}

    assert answers(start(), start()) == {"valid"}
    [index] = (tmp_path / "cache/chartproof").iterdir()
    index.write_bytes(index.read_bytes()[:100_000])
    assert answers(start()) == {"valid"}
    mended = index.stat().st_mtime_ns
    assert answers(start()) == {"valid"}
    assert index.stat().st_mtime_ns == mended


def nlm(request):
    rows = [row for row in [["M17.11", "A knee"]] if row[0].startswith(request.args["terms"])]
    return 200, json.dumps([len(rows), [row[0] for row in rows], None, rows])


def test_nlm_is_asked_only_if_it_is_on_and_is_sent_only_the_code(chartproof, monkeypatch):
    now = str(today())
    with stand_in(nlm) as (url, requests):
        monkeypatch.setenv("CHARTPROOF_CODES_NLM_URL", url)
        assert statuses(chartproof, "M17.11", now) == ["unverifiable"]
        monkeypatch.setenv("CHARTPROOF_CODES_NLM", "true")
        assert statuses(chartproof, "M17.11", "2024-01-01") == ["unverifiable"]
        assert requests == []
        found = statuses(chartproof, "m1711 M17 M17.99 27447", now)
    assert found == ["valid", "not_billable", "not_found", "valid"]
    assert requests[0].full_path == "/?sf=code&maxList=500&terms=M17.11"


@pytest.mark.parametrize(
    ("failures", "status"),
    [
        ([(503, "")], "valid"),
        ([(503, "")] * 3, "unverifiable"),
        ([(404, "")], "unverifiable"),
        ([(200, "<html>Down for repairs")], "unverifiable"),
    ],
)
def test_an_outage_is_tried_again_and_is_never_not_found(chartproof, monkeypatch, failures, status):
    replies = iter(failures)
    with stand_in(lambda request: next(replies, None) or nlm(request)) as (url, _):
        monkeypatch.setenv("CHARTPROOF_CODES_NLM_URL", url)
        monkeypatch.setenv("CHARTPROOF_CODES_NLM", "true")
        [item] = check(chartproof, "M17.11")
    assert item["status"] == status
    assert "NLM" in item["source"] + item["detail"]
