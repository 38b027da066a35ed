"""Reading a file within a limit of size, and JSON, which is read and written in one way."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

from smart_app.core.errors import ChartproofError

MAX_JSON_BYTES = 256 * 2**20

# Decimals stay as written: 7.10 is not 7.1 in a letter, and 34.99 is never rounded to a limit.
decode = msgspec.json.Decoder(float_hook=Decimal).decode
encode = msgspec.json.Encoder(decimal_format="number").encode


def pretty(value: Any) -> str:
    return msgspec.json.format(encode(value), indent=2).decode()


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise too_large(path.name, limit)
        with path.open("rb") as file:
            data = file.read(-1 if path.is_file() else limit + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise ChartproofError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise too_large(path.name, limit)
    return data


def too_large(name: str, limit: int) -> ChartproofError:
    megabytes = limit // (10**6 if limit % 2**20 else 2**20)
    return ChartproofError("too_large", f"{name} is over the limit of {megabytes} MB.")


@contextmanager
def refusing_deep_records() -> Iterator[None]:
    """A record that could be parsed may still be too deep to validate."""
    try:
        yield
    except RecursionError:
        message = "A record in the chart is nested too deeply to be FHIR."
        raise ChartproofError("too_deep", message) from None


def parse_json(data: bytes, name: str) -> Any:
    try:
        encoding = json.detect_encoding(data)
        return decode(data if encoding == "utf-8" else data.decode(encoding))
    except RecursionError:
        raise ChartproofError("too_deep", f"{name} is nested too deeply to be FHIR.") from None
    except (ValueError, ArithmeticError) as error:
        why = "it is not UTF-8 text" if isinstance(error, UnicodeError) else str(error)
        if isinstance(error, ArithmeticError):
            why = "it holds a number that is too large"
        if data.lstrip().startswith(b"<"):
            why = "it is XML or HTML. Export it as FHIR R4 JSON"
        raise ChartproofError("not_json", f"{name} is not JSON: {why}.") from None
