"""The packaged Synthea charts, moved in time. scripts/generate_patients.py writes them."""

import gzip
import re
from base64 import b64decode, b64encode
from datetime import date
from functools import cache
from pathlib import Path

import msgspec

from smart_app.sandbox.resources import Resource

CHARTS = Path(__file__).with_name("synthea")
REFERENCE_DATE = date(2025, 6, 1)  # "today", as far as Synthea knew

_DATE_FIELD = re.compile(rb'"(\d{4}-\d\d-\d\d)(?=["T])')
_DATE_IN_PROSE = re.compile(rb"\b\d{4}-\d\d-\d\d\b")
_ATTACHMENT = re.compile(rb'"data":"([^"]+)"')


def synthea_chart(patient_id: str, anchor: date) -> list[Resource]:
    """The chart with every date moved so that the reference date falls on `anchor`.

    The move is in whole days, never in years: intervals keep their length, and 29 February needs
    no rule. It is made on the JSON text, which is several times faster than walking the resources.
    """

    @cache
    def moved(day: bytes) -> bytes:
        return str(date.fromisoformat(day.decode()) + (anchor - REFERENCE_DATE)).encode()

    def moved_note(data: bytes) -> bytes:
        return b64encode(_DATE_IN_PROSE.sub(lambda match: moved(match[0]), b64decode(data)))

    text = gzip.decompress((CHARTS / f"{patient_id}.json.gz").read_bytes())
    text = _DATE_FIELD.sub(lambda match: b'"' + moved(match[1]), text)
    text = _ATTACHMENT.sub(lambda match: b'"data":"%b"' % moved_note(match[1]), text)
    return msgspec.json.decode(text, type=list[Resource])


def with_code(chart: list[Resource], resource_type: str, code: str) -> list[Resource]:
    return [
        resource
        for resource in chart
        if resource["resourceType"] == resource_type
        and resource["code"]["coding"][0]["code"] == code
    ]
