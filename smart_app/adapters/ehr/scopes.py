"""SMART scopes: asking for the least that is needed, and reading what was granted."""

import re
from typing import Literal, NamedTuple

from smart_app.adapters.ehr.registrations import Registration

_CLINICAL = re.compile(r"(?:patient|user|system)/(\w+|\*)\.(read|write|\*|c?r?u?d?s?)(\?.+)?")
_IN_LETTERS = {"read": "rs", "write": "cud", "*": "cruds"}
# A Provenance is searched for only so that none is made twice. SMART 1 has nothing narrower.
_FILING = {
    "v1": [("DocumentReference", "write"), ("Provenance", "read"), ("Provenance", "write")],
    "v2": [("DocumentReference", "c"), ("Provenance", "cs")],
}


class Needs(NamedTuple):
    """Resource types."""

    searched: set[str]
    read: set[str]


def launch_scopes(ehr: Registration, needs: Needs) -> list[str]:
    reading = [_scope(ehr, *each) for each in _rights(ehr, needs).items()]
    return ["openid", "fhirUser", "online_access", *reading, *filing_scopes(ehr)]


def filing_scopes(ehr: Registration) -> list[str]:
    return [_scope(ehr, *each) for each in _FILING[ehr.scopes] if ehr.filing]


def _scope(ehr: Registration, kind: str, rights: str) -> str:
    return f"{'user' if kind in ehr.user_scoped else 'patient'}/{kind}.{rights}"


def backend_scopes(ehr: Registration, needs: Needs) -> list[str]:
    return [f"system/{kind}.{rights}" for kind, rights in _rights(ehr, needs).items()]


def _rights(ehr: Registration, needs: Needs) -> dict[str, str]:
    """Each type by name: some EHRs refuse a wildcard, or a type that they do not have."""
    return {
        kind: "read" if ehr.scopes == "v1" else "rs" if kind in needs.searched else "r"
        for kind in sorted((needs.searched | needs.read) - set(ehr.reading.unsupported))
    }


class Granted:
    """What a token's scopes allow. One that names no resource at all tells nothing, so we ask."""

    def __init__(self, scope: str) -> None:
        self._grants = [match for each in scope.split() if (match := _CLINICAL.fullmatch(each))]

    def allows(self, kind: str, right: Literal["c", "r", "s"]) -> bool:
        return not self._grants or bool(self._for(kind, right))

    def limits(self, kind: str) -> bool:
        """Only some categories may be searched, so no search is complete."""
        grants = self._for(kind, "s")
        return bool(grants) and all(grant[3] for grant in grants)

    def _for(self, kind: str, right: str) -> list[re.Match[str]]:
        return [
            grant
            for grant in self._grants
            if grant[1] in (kind, "*") and right in _IN_LETTERS.get(grant[2], grant[2])
        ]
