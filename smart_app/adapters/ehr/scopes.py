"""SMART scopes: asking for the least that is needed, and reading what was granted."""

import re
from collections.abc import Collection
from typing import Literal

from smart_app.adapters.ehr.registrations import Registration

_CLINICAL = re.compile(r"(?:patient|user|system)/(\w+|\*)\.(read|\*|c?r?u?d?s?)(\?.+)?")


def scopes_for(ehr: Registration, searched: Collection[str], read: Collection[str]) -> list[str]:
    """Each type by name: some EHRs refuse a wildcard."""

    def scope(kind: str) -> str:
        rights = "read" if ehr.scopes == "v1" else "rs" if kind in searched else "r"
        return f"{'user' if kind in ehr.user_scoped else 'patient'}/{kind}.{rights}"

    return ["openid", "fhirUser", "online_access", *map(scope, sorted({*searched, *read}))]


class Granted:
    """What a token's scopes allow. One that names no resource at all tells nothing, so we ask."""

    def __init__(self, scope: str) -> None:
        self._grants = [match for each in scope.split() if (match := _CLINICAL.fullmatch(each))]

    def allows(self, kind: str, right: Literal["r", "s"]) -> bool:
        return not self._grants or bool(self._for(kind, right))

    def limits(self, kind: str) -> bool:
        """Only some categories may be searched, so no search is complete."""
        grants = self._for(kind, "s")
        return bool(grants) and all(grant[3] for grant in grants)

    def _for(self, kind: str, right: str) -> list[re.Match[str]]:
        return [
            grant
            for grant in self._grants
            if grant[1] in (kind, "*") and (grant[2] in ("read", "*") or right in grant[2])
        ]
