"""An input past its limit is refused in words, under a cap on memory and time."""

import gzip
import http.client
import json
import os
import re
import shutil
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from threading import Thread

import pytest

from smart_app.adapters.documents import read_bytes
from smart_app.core.errors import ChartproofError
from smart_app.shipped import shipped
from tests.faults.processes import MEMORY, apart, capped, on_linux
from tests.web.clinic import bundle_of

LIMITS = Path(__file__).parents[2] / "docs" / "limits.md"
ADVISE = "outcomes advise --payer P --code 27447"
NOTE = "codes check I10 --note note"


def huge(file):
    """Sparse, and more than the process could hold."""
    file.touch()
    os.truncate(file, 2 * MEMORY)


def gzipped(file):
    file.write_bytes(gzip.compress(b'{"a": "') + gzip.compress(b"a" * 2**22) * (MEMORY // 2**21))


def zipped(file):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("icd10cm_order_2027.txt", bytes(65 * 2**20))


def packed_pdf(file):
    drawing = zlib.compress(b"0 0 1 1 re f\n" * 5_000_000, 1)
    page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R>>"
    pages = b"<</Type/Pages/Kids[3 0 R]/Count 1>>"
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", pages, page]
    objects.append(
        b"<</Length %d/Filter/FlateDecode>>stream\n%s\nendstream" % (len(drawing), drawing)
    )
    body = b"".join(b"%d 0 obj%s endobj\n" % each for each in enumerate(objects, 1))
    file.write_bytes(b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>")


def deep(file):
    file.write_text('{"a":' * 100_000 + "1" + "}" * 100_000)


def wide(file):
    file.write_text("[" + "a," * 400_000 + "]")


def wider(file):
    file.write_text('{"codes": [' + '"I10",' * 2_000_000 + '"I10"]}')


def repeating(piece, start=""):
    return lambda file: file.write_text(start + piece * (7_000_000 // len(piece)))


def mistaken(file):
    file.write_text("".join(f"key{number}: 1\n" for number in range(24_000)))


@pytest.fixture
def answer(own_home):
    def answer(line, name, make):
        (file := own_home / name).parent.mkdir(parents=True)
        make(file)
        if line.startswith("POST"):
            (own_home / "launch").mkdir()
            shutil.copy(shipped("launch") / "sandbox.yaml", own_home / "launch")
        status, said = apart(capped, line, file)
        file.unlink()
        return status, " ".join(said.split())

    return answer


@on_linux
@pytest.mark.parametrize(
    ("row", "line", "name", "make"),
    [
        ("A chart file", "justify chart.json", "chart.json", huge),
        ("A chart file", "POST /api/justify", "body", gzipped),
        ("A chart file", "justify chart.json.gz", "chart.json.gz", gzipped),
        ("A bulk export", "justify export", "export/Patient.ndjson", huge),
        ("A bulk export", "justify export", "export/Patient.ndjson.gz", gzipped),
        ("A saved result", "verify result.json --against chart.json", "result.json", huge),
        ("A policy", "policy check policy.yaml", "policy.yaml", huge),
        ("A policy", "serve", "launch/ehr.yaml", huge),
        ("A policy", ADVISE, "checklists/payer.yaml", huge),
        ("A policy", ADVISE, "plan-types.yaml", huge),
        ("A history", "outcomes import history.csv", "history.csv", huge),
        ("A history", "codes level 99213 --minutes 45 --payer P", "fee-schedule.csv", huge),
        ("A history", "codes update codes.csv", "codes.csv", huge),
        ("A history", "codes update codes.zip", "codes.zip", zipped),
        ("A 271", "eligibility read answer", "answer", huge),
        ("A note", NOTE, "note", huge),
        ("A sweep's list", "sweep --patients -", "patients", huge),
    ],
)
@pytest.mark.drill
def test_a_file_past_its_stated_size_is_refused(answer, row, line, name, make):
    stated = re.search(rf"^\| {row}[^|]*\| (\d+) MB", LIMITS.read_text("utf-8"), re.M)[1]
    status, said = answer(line, name, make)
    assert f"over the limit of {stated} MB" in said
    assert status in (2, 422) or "The fee schedule was not used" in said


@on_linux
@pytest.mark.parametrize(
    ("line", "name", "make", "status", "words"),
    [
        ("justify chart.json", "chart.json", deep, 2, "too_deep"),
        ("justify export", "export/Patient.ndjson", deep, 2, "line 1, is not one resource"),
        ("verify result.json --against chart.json", "result.json", deep, 2, "too_deep"),
        ("verify packet.pdf --key key.pem", "key.pem", huge, 2, "limit of 1 MB"),
        ("policy check policy.yaml", "policy.yaml", deep, 1, "at most 40 levels"),
        ("policy check policy.yaml", "policy.yaml", wide, 1, "at most 50,000 keys"),
        ("serve", "launch/ehr.yaml", deep, 2, "at most 40 levels"),
        ("serve", "launch/ehr.yaml", mistaken, 2, "line 1: "),
        (ADVISE, "checklists/payer.yaml", deep, 2, "at most 40 levels"),
        (NOTE, "note", packed_pdf, 2, "too large when it is unpacked"),
        ("outcomes import rows.csv", "rows.csv", repeating(","), 2, "a line of over"),
        ("outcomes import rows.csv", "rows.csv", repeating("\n"), 2, "over 2,000,000 lines"),
        ("eligibility read 271", "271", repeating("EB*1~", "ST*271*1~"), 2, "500,000 segments"),
        ("POST /api/codes/check", "body", wider, 413, "too_large"),
        ("mask", "text", huge, 2, "too_large"),
        ("restore backup.zip", "backup.zip", huge, 2, "bad_backup"),
        ("POST /api/justify", "body", huge, 413, "too_large"),
        ("POST /api/justify", "body", deep, 422, "too_deep"),
        ("POST /api/eligibility/check", "body", deep, 422, "too_deep"),
        ("POST /api/eligibility/read", "body", huge, 413, "too_large"),
        ("POST /api/codes/check", "body", deep, 422, "bad_body"),
    ],
)
@pytest.mark.drill
def test_a_file_past_another_limit_is_refused(answer, line, name, make, status, words):
    ended, said = answer(line, name, make)
    assert words in said
    assert ended == status


@on_linux
@pytest.mark.parametrize(
    "markup",
    [
        "<style>" + ".a{b:c}" * 400_000 + "</style>",
        "<style>" + ".a," * 100_000 + ".b{" + "x" * 1_000_000 + "}</style>",
        "<style>.a{" + "x" * 1_000_000 + "}</style>" + "<p class=a></p>" * 20_000,
    ],
    ids=["many rules", "many selectors", "many uses"],
)
@pytest.mark.drill
def test_an_odd_note_below_the_limits_is_read(answer, markup):
    page = f"<html>{markup}<p>She has essential hypertension."
    status, said = answer(f"{NOTE}.html", "note.html", lambda file: file.write_text(page))
    assert "“She has essential hypertension.”" in said
    assert status == 0


def test_the_server_refuses_a_large_body_before_it_is_sent(app):
    with closing(http.client.HTTPConnection(app.url.removeprefix("http://"), timeout=60)) as asking:
        asking.request("POST", "/api/justify", headers={"Content-Length": str(256 * 2**20 + 1)})
        reply = asking.getresponse()
        assert (reply.status, reply.getheader("Content-Type")) == (413, "application/json")
        assert json.load(reply)["error"] == {
            "code": "request_entity_too_large",
            "message": "The request's body is over 256 MB.",
        }


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_held_to_the_limit_too(tmp_path):
    os.mkfifo(pipe := tmp_path / "result.json")
    Thread(target=pipe.write_bytes, args=[bytes(2**20 + 1)], daemon=True).start()
    with pytest.raises(ChartproofError, match="over the limit of 1 MB"):
        read_bytes(pipe, 2**20)


@pytest.mark.parametrize("levels", [300, 20_000])
def test_a_record_nested_too_deeply_is_refused(chartproof, patients, levels):
    nested = b'[{"url": "x", "extension": ' * levels + b"[]" + b"}]" * levels
    kind, chart = b'"resourceType": "Condition"', bundle_of(patients["knee-complete"])
    deep = chart.replace(kind, kind + b', "extension": ' + nested)
    assert (
        chartproof.refusal(chartproof.file(deep), "--policy", "example-commercial-knee")
        == "too_deep"
    )
