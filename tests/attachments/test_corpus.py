"""The attachments in public charts from real EHRs."""

import json
import os
from base64 import b64decode
from pathlib import Path

import pytest

from smart_app.adapters.attachments.pages import page_png
from smart_app.adapters.attachments.text import read_text


@pytest.fixture(scope="module")
def attachments():
    if not (folder := os.environ.get("CHARTPROOF_CORPUS")):
        pytest.skip("needs public vendor records: set CHARTPROOF_CORPUS")
    objects = []
    for path in sorted(Path(folder, "fhir").rglob("*.json")):
        json.loads(path.read_bytes(), object_hook=objects.append)
    found = [each for each in objects if each.get("data") and each.get("contentType")]
    assert found
    return [(b64decode(each["data"]), each["contentType"]) for each in found]


def test_each_is_read_or_is_a_scan_that_can_be_shown(attachments):
    for data, content_type in attachments:
        found = read_text(data, content_type)
        assert found.problem == "" or "scan" in found.problem
        assert read_text(data, "application/octet-stream") == found
        if found.pages:
            assert page_png(data, content_type, found.pages).startswith(b"\x89PNG")
