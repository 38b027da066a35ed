"""Left or right, from wherever a record says it."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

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
# In these ICD-10-CM categories a sixth character of 1 is the right side, and 2 the left.
_SIXTH_IS_SIDE = re.compile(
    r"(?:M(?:0[0-25-8]|1[0-49A]|2[0-245]|6[135-7]|7[01569]|8[04578]|9[023])|S[4578][0-68-9]|S9\d)\w\w([12])"
)
_BY_WORD: dict[str, Side] = {
    "left": "left", "lt": "left", "right": "right", "rt": "right",
    "bilateral": "both", "both": "both",
}  # fmt: skip
_WORD = re.compile(rf"\b({'|'.join(_BY_WORD)})\b", re.IGNORECASE)

BodyPart = Literal[
    "knee", "hip", "shoulder", "elbow", "wrist", "hand", "ankle", "foot", "eye", "ear"
]
_PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
_PART = re.compile(rf"\b({'|'.join(_PARTS)})s?\b", re.IGNORECASE)
_PART_CODES = {
    "6757004": "knee",
    "82169009": "knee",
    "36701003": "knee",
    "287579007": "hip",
    "287679003": "hip",
}

# The billing modifiers, as they follow a procedure code.
MODIFIERS: dict[str, Side] = {"LT": "left", "RT": "right", "50": "both"}


class Stated(NamedTuple):
    side: Side
    field: Field


def side_of_code(code: Code) -> Side | None:
    if code.system == "icd10cm" and (found := _SIXTH_IS_SIDE.match(code.code)):
        return "right" if found[1] == "1" else "left"
    return _BY_CODE.get(code)


def side_of_modifiers(modifiers: Iterable[str]) -> Side | None:
    sides = {MODIFIERS[modifier] for modifier in modifiers if modifier in MODIFIERS}
    return "both" if len(sides) > 1 else next(iter(sides), None)


def names_part(text: str, part: str | None) -> bool:
    return part in _parts_in(text)


def only_part_in(concepts: list[Field]) -> BodyPart | None:
    named = _parts_named(concepts)
    return next((part for part in _PARTS if named == {part}), None)


def is_elsewhere(sites: list[Field], part: str | None) -> bool:
    """Whether these body sites name other parts of the body, and not this one."""
    return part in _PARTS and bool(named := _parts_named(sites)) and part not in named


def _parts_named(sites: list[Field]) -> set[str]:
    named = {
        name for site in sites for field in wordings_in(site) for name in _parts_in(field.text)
    }
    named |= {
        _PART_CODES[c.code] for site in sites for c, _ in codes_in(site) if c.code in _PART_CODES
    }
    return named


def _parts_in(wording: str) -> set[str]:
    return {name.lower() for name in _PART.findall(wording)}


def sides_in(concepts: list[Field], part: BodyPart | None = None) -> list[Stated]:
    """Every statement of a side, codes before words. They may disagree.

    Wording that also names another part of the body may be giving that part's side.
    """
    coded = [
        Stated(side, field)
        for concept in concepts
        for code, field in codes_in(concept)
        if (side := side_of_code(code))
    ]
    worded = [
        Stated(_BY_WORD[word.lower()], field)
        for concept in concepts
        for field in wordings_in(concept)
        for word in _WORD.findall(field.text)
        if not part or _parts_in(field.text) <= {part}
    ]
    return coded + worded


def agreed(stated: list[Stated]) -> Stated | None:
    """The one side that is stated. A bilateral code with one site named is about that site."""
    single = [s for s in stated if s.side != "both"]
    if len({s.side for s in single}) > 1:
        return None
    return next(iter(single or stated), None)
