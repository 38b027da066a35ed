"""The allow-list: the few values that reach a model as they are. All others are masked."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias, get_args

from smart_app.core.chart.sides import Side


@dataclass(frozen=True)
class Job:
    """Made only at the top of a module, from literal strings. A test holds that."""

    name: str
    instructions: str


@dataclass(frozen=True)
class Published:
    """The words of a policy or a code set, or our own. Never a chart's, a user's or a model's."""

    text: str


Data: TypeAlias = "str | int | float | Published | Mapping[str, Data] | Sequence[Data] | None"

_FIELD = re.compile(r"[a-z][a-z_]{0,39}")
_CODE = r"[A-Z][0-9A-Z]{2}\.[0-9A-Z]{1,4}|[A-Z][0-9][0-9A-Z]|[A-V][0-9]{4}|[0-9]{4}[0-9FTU]"
_ALLOWED = {
    "code": _CODE,
    "codes": _CODE,
    "side": "|".join(get_args(Side)),
    "status": "valid|not_billable|not_found|unverifiable",
    "support": "supported|not_supported|unclear|not_checked",
    "number": "[0-9]{1,3}",  # an item's place in a list
}


def visible(data: Data, mask: Callable[[str], str], field: str = "") -> object:
    """As JSON. Anything else, such as a date or a FHIR resource, is the caller's mistake."""
    if data is None or isinstance(data, bool):
        return data
    if isinstance(data, Published):
        return data.text
    if isinstance(data, str | int | float):
        return data if re.fullmatch(_ALLOWED.get(field, ""), str(data)) else mask(str(data))
    if isinstance(data, list | tuple):
        return [visible(item, mask, field) for item in data]
    if isinstance(data, dict) and all(map(_FIELD.fullmatch, data)):
        return {name: visible(value, mask, name) for name, value in data.items()}
    raise TypeError("A model is shown only text and numbers, in lists or in fields that we name.")
