"""From a file's bytes to what it holds, or to a message that says what it is instead."""

import gzip
import json
import zlib
from io import BytesIO

from smart_app.adapters.chart_files.entries import Bundle, Holdings, read_bundle
from smart_app.adapters.documents import MAX_JSON_BYTES, parse_json, too_large
from smart_app.core.errors import ChartproofError

GZIP = b"\x1f\x8b"
BROKEN_GZIP = (OSError, EOFError, zlib.error)


def holdings_in(data: bytes, name: str) -> Holdings:
    data, holdings = _unpacked(data, name), Holdings()
    try:
        bundle = read_bundle(_as_utf8(data))
        if not isinstance(bundle, Bundle) or bundle.kind != "Bundle":
            raise ChartproofError("not_a_bundle", f"{name} is JSON, but not a FHIR Bundle.")
        holdings.take_bundle(bundle)
    except RecursionError:
        raise ChartproofError("too_deep", f"{name} is nested too deeply to be FHIR.") from None
    except ValueError:
        parse_json(data, name)  # which says what is wrong, and where
        raise ChartproofError("not_a_bundle", f"{name} is JSON, but not a FHIR Bundle.") from None
    return holdings


def _as_utf8(data: bytes) -> bytes:
    """All of it is checked here, as most of it is never parsed."""
    encoding = json.detect_encoding(data)
    if encoding != "utf-8":
        return data.decode(encoding).encode()
    if not data.isascii():
        data.decode()
    return data


def _unpacked(data: bytes, name: str) -> bytes:
    if data.startswith(GZIP):
        try:
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(MAX_JSON_BYTES + 1)
        except BROKEN_GZIP:
            raise ChartproofError("unreadable_file", f"{name} is not a whole gzip file.") from None
        if len(data) > MAX_JSON_BYTES:
            raise too_large(name, MAX_JSON_BYTES)
    if data.startswith(b"PK\x03\x04") or data[257:263] in (b"ustar\0", b"ustar "):
        message = f"{name} is a zip or tar archive. Unpack it, and name its Bundle or its folder."
        raise ChartproofError("unreadable_file", message)
    return data
