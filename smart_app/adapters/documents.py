"""JSON and YAML, read and written in one way."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec
import yaml
from pydantic import ValidationError

from smart_app.core.errors import ChartproofError

MAX_JSON_BYTES = 256 * 2**20
MAX_YAML_BYTES = 2**20
MAX_YAML_DEPTH = 40

# Decimals stay as written: 7.10 is not 7.1 in a letter, and 34.99 is never rounded to a limit.
decode = msgspec.json.Decoder(float_hook=Decimal).decode
encode = msgspec.json.Encoder(decimal_format="number").encode

# Every scalar is read as text, so that the code 00170 is no octal number and `no` is no boolean.
_YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def pretty(value: Any) -> str:
    return msgspec.json.format(encode(value), indent=2).decode()


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise too_large(path.name, limit)
        return path.read_bytes()
    except OSError as error:
        raise ChartproofError("unreadable_file", f"Cannot read {path}: {error.strerror}.") from None


def too_large(name: str, limit: int) -> ChartproofError:
    return ChartproofError("too_large", f"{name} is over the limit of {limit // 2**20} MB.")


def parse_json(data: bytes, name: str) -> Any:
    try:
        encoding = json.detect_encoding(data)
        return decode(data if encoding == "utf-8" else data.decode(encoding))
    except RecursionError:
        raise ChartproofError("too_deep", f"{name} is nested too deeply to be FHIR.") from None
    except (ValueError, ArithmeticError) as error:
        why = "it is not UTF-8 text" if isinstance(error, UnicodeError) else str(error)
        if data.lstrip().startswith(b"<"):
            why = "it is XML or HTML. Export it as FHIR R4 JSON"
        raise ChartproofError("not_json", f"{name} is not JSON: {why}.") from None


def read_yaml(path: Path) -> str:
    data = read_bytes(path, MAX_YAML_BYTES)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise ChartproofError("not_yaml", f"{path.name} is not UTF-8 text.") from None


def parse_yaml(text: str, name: str) -> Any:
    try:
        depth = 0
        for event in yaml.parse(text, _YAML_LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            # A few aliases can stand for a billion nodes.
            if isinstance(event, yaml.AliasEvent) or depth > MAX_YAML_DEPTH:
                raise yaml.YAMLError(f"no aliases (*name), and at most {MAX_YAML_DEPTH} levels")
        return yaml.load(text, _YAML_LOADER)  # noqa: S506 - it builds only text, lists and maps
    except yaml.YAMLError as error:
        why = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise ChartproofError("not_yaml", f"{name} is not YAML that can be read: {why}.") from None


@contextmanager
def explained(code: str, name: str) -> Iterator[None]:
    """Turn a failed validation into an error that names the file, the key and the mend."""
    try:
        yield
    except ValidationError as invalid:
        problems = [
            f"{'.'.join(map(str, error['loc'])) or 'the file'}: "
            + {"extra_forbidden": "there is no such key"}.get(error["type"], error["msg"])
            for error in invalid.errors()[:5]
        ]
        message = f"{name}: {'; '.join(problems)}.".replace("Value error, ", "")
        raise ChartproofError(code, message) from None
