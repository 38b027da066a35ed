"""Each command refuses an input that is past its limit, and names the limit."""

import os
import re
from pathlib import Path
from threading import Thread

import pytest

from smart_app.adapters.documents import read_bytes
from smart_app.core.errors import ChartproofError
from tests.web.clinic import bundle_of

LIMITS = Path(__file__).parents[2] / "docs" / "limits.md"


@pytest.mark.parametrize(
    ("row", "command"),
    [
        ("A chart file", "justify FILE"),
        ("A saved result", "verify FILE --against FILE"),
        ("A policy", "policy check FILE"),
        ("A history", "outcomes import FILE"),
        ("A 271", "eligibility read FILE"),
        ("A note", "codes check I10 --note FILE"),
    ],
)
def test_a_file_past_its_stated_limit_is_refused(chartproof, row, command):
    stated = re.search(rf"^\| {row}[^|]*\| (\d+) MB", LIMITS.read_text("utf-8"), re.M)[1]
    os.truncate(file := chartproof.file(b"", "large.yaml"), int(stated) * 2**20 + 1)
    ran = chartproof(*(file if word == "FILE" else word for word in command.split()))
    assert ran.status != 0
    assert f"over the limit of {stated} MB" in ran.err + ran.out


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
