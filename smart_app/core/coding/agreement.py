"""Whether a diagnosis and a procedure are about the same side and part of the body."""

import re
from collections.abc import Mapping
from functools import lru_cache

from smart_app.core.chart.codes import normal_code
from smart_app.core.chart.sides import Side, side_of_code
from smart_app.core.notes.context import Wording
from smart_app.core.notes.places import may_be_one_place, parts_named, sides_named

_PROCEDURES = {
    "knee": "27446 27447 27486 27487 29880 29881 73560 73562 73564",
    "hip": "27125 27130 27132 27134",
    "shoulder": "23472 29827",
    "neck": "22548 22551 22552 22554 22590 22595 22600 64490 64491 64633 72141",
    "low_back": "62323 64483 64484 64493 64494 64635 64636 72148 72149 72158",
    "abdomen": "47562 47563",
}
_SITES = {code: site for site, codes in _PROCEDURES.items() for code in codes.split()}
_ALSO_FOR = {"64490": "mid_back", "64491": "mid_back", "64633": "mid_back"}
# Elsewhere a description's part of the body may not be where it is treated.
_LOCAL = ("M", "S", "G54", "G56", "G57", "H", "Z96.6")
_SIDES: tuple[Side, ...] = ("left", "right", "both")


def _disagreement(code: str, label: str, procedure: str, side: Side | None) -> str | None:
    """A sentence on how they disagree. What is not known is no disagreement.

    `label` is the diagnosis's description, if known, and `side` the procedure's.
    """
    parts, stated = _place_of(code, label)
    if _is_elsewhere(parts, procedure):
        here, there = " and ".join(sorted(parts)), _SITES[procedure]
        return f"{code} is of the {here}, but {procedure} is of the {there}.".replace("_", " ")
    if side and stated and stated not in (side, "both") and side != "both":
        return f"{code} is on the {stated}, but {procedure} is on the {side}."
    return None


def disagreements(diagnoses: Mapping[str, str], procedure: str, side: Side | None) -> list[str]:
    """For a request's diagnoses with their labels. Beside one that is of the procedure's own part
    and side, the others are further conditions of the patient."""
    found = {code: _disagreement(code, label, procedure, side) for code, label in diagnoses.items()}
    site = _SITES.get(procedure)
    places = {code: _place_of(code, label) for code, label in diagnoses.items()}
    here = [code for code, (parts, _) in places.items() if site in parts]
    if any(places[code][1] and not found[code] for code in here):
        return []
    found = {code: found[code] for code in here} or found
    return list(filter(None, found.values()))


def _is_elsewhere(parts: frozenset[str], procedure: str) -> bool:
    sites = [table[procedure] for table in (_SITES, _ALSO_FOR) if procedure in table]
    return bool(parts and sites) and not any(may_be_one_place(p, s) for p in parts for s in sites)


@lru_cache(maxsize=1024)
def _place_of(diagnosis: str, label: str) -> tuple[frozenset[str], Side | None]:
    if not diagnosis.startswith(_LOCAL):
        return frozenset(), None
    # A bone's neck is not the neck.
    wording = Wording(re.sub(r"neck of(?= (?:\w+ )?(?:femur|humerus|radius|scapula))", "", label))
    named = sides_named(wording, None)
    side = next((side for side in _SIDES if named == {side}), None)
    return frozenset(parts_named(wording)), side or side_of_code(normal_code("icd10cm", diagnosis))
