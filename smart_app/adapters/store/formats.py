"""The version of each JSON value in the database, which the tables' own version does not cover."""

import msgspec
from msgspec import Struct

from smart_app.core.errors import ChartproofError

FORMAT = 1
_STAMP = f'{{"format":{FORMAT},'


class _Versioned(Struct):
    format: int = FORMAT


def stamped(json: bytes) -> str:
    """For an object that has no `format` of its own."""
    text = json.decode()
    return text if text == "{}" else _STAMP + text[1:]


def readable(text: str) -> str:
    """Without its stamp. A newer one is refused: to read it in part and save it would lose work."""
    if text.startswith(_STAMP):
        return "{" + text.removeprefix(_STAMP)
    if msgspec.json.decode(text, type=_Versioned).format > FORMAT:
        message = "This was saved by a newer Chartproof. Upgrade this one."
        raise ChartproofError("database_too_new", message)
    return text
