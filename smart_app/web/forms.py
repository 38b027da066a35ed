"""What a person put in a form."""

import re
from collections.abc import Mapping
from typing import TypeVar

import msgspec
from flask import request
from msgspec import Struct

from smart_app.core.errors import ChartproofError

_Record = TypeVar("_Record", bound=Struct)


def field_value(name: str, saved: object) -> str:
    """What a field shows: the saved value, or what a person put in a form that was refused."""
    given, shown = request.form.get(name, ""), request.form.get(f"shown_{name}")
    return str(saved or "") if shown in (None, given) else given


def read_form(kind: type[_Record], form: Mapping[str, str], prefix: str = "") -> _Record:
    """A blank field takes its default."""
    texts = {name: form.get(prefix + name, "").strip() for name in kind.__struct_fields__}
    given = {name: text.replace("\r\n", "\n") for name, text in texts.items() if text}
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as invalid:
        name = re.findall(r"`(?:\$\.)?(\w+)`$", str(invalid))
        how = "is too long" if "length" in str(invalid) else "is missing, or cannot be read"
        raise ChartproofError("bad_option", f"The field '{''.join(name)}' {how}.") from None
