"""The version of each JSON value in the database, which the tables' own version does not cover."""

from decimal import Decimal
from typing import TypeVar

import msgspec
from msgspec import Struct

from smart_app.adapters.documents import encode
from smart_app.core.errors import ChartproofError

FORMAT = 1
_STAMP = f'{{"format":{FORMAT},'

Value = TypeVar("Value")


class _Versioned(Struct):
    format: int = FORMAT


def dump(value: object) -> str:
    """As JSON that starts with the version. A value with a `format` of its own keeps that."""
    text = encode(value).decode()
    if hasattr(value, "format"):
        return text
    return f'{{"format":{FORMAT}}}' if text == "{}" else _STAMP + text[1:]


def load(text: str, kind: type[Value]) -> Value:
    decoder = msgspec.json.Decoder(kind, float_hook=Decimal)  # a cited 7.10 must not become 7.1
    return decoder.decode(_readable(text))


def _readable(text: str) -> str:
    """Without its stamp. A newer one is refused: to read it in part and save it would lose work."""
    if text.startswith(_STAMP):
        return "{" + text.removeprefix(_STAMP)
    if msgspec.json.decode(text, type=_Versioned).format > FORMAT:
        message = "This was saved by a newer Chartproof. Upgrade this one."
        raise ChartproofError("database_too_new", message)
    return text
