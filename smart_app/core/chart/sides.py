"""Left or right, from wherever a record says it."""

import re
from typing import Literal, NamedTuple

from smart_app.core.chart.codes import Code, codes_in, wordings_in
from smart_app.core.chart.fields import Field

Side = Literal["left", "right", "both"]

_CODES: dict[Side, dict[str, str]] = {
    "right": {
        "snomed": "24028007 6757004 287579007 323321000119100",
        "icd10cm": "M1711 M1731 M1611 M1631 M1651 M25561 M25551",
    },
    "left": {
        "snomed": "7771000 82169009 287679003 323301000119109",
        "icd10cm": "M1712 M1732 M1612 M1632 M1652 M25562 M25552",
    },
    "both": {
        "snomed": "51440002 36701003 112981000119107",
        "icd10cm": "M170 M172 M174 M160 M162 M164 M166",
    },
}
_BY_CODE = {
    Code(system, code): side
    for side, systems in _CODES.items()
    for system, codes in systems.items()
    for code in codes.split()
}
_BY_WORD: dict[str, Side] = {
    "left": "left", "lt": "left", "right": "right", "rt": "right",
    "bilateral": "both", "both": "both",
}  # fmt: skip
_WORD = re.compile(rf"\b({'|'.join(_BY_WORD)})\b", re.IGNORECASE)

# The billing modifiers, as they follow a procedure code.
MODIFIERS: dict[str, Side] = {"LT": "left", "RT": "right", "50": "both"}


class Stated(NamedTuple):
    side: Side
    field: Field


def sides_in(concepts: list[Field]) -> list[Stated]:
    """Every statement of a side, codes before words. They may disagree."""
    coded = [
        Stated(side, field)
        for concept in concepts
        for code, field in codes_in(concept)
        if (side := _BY_CODE.get(code))
    ]
    worded = [
        Stated(_BY_WORD[word.lower()], field)
        for concept in concepts
        for field in wordings_in(concept)
        for word in _WORD.findall(field.text)
    ]
    return coded + worded


def agreed(stated: list[Stated]) -> Stated | None:
    """The one side that is stated. A bilateral code with one site named is about that site."""
    single = [s for s in stated if s.side != "both"]
    if len({s.side for s in single}) > 1:
        return None
    return next(iter(single or stated), None)
