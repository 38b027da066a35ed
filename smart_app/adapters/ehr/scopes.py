"""SMART scopes: asking for the least that is needed, and reading what was granted."""

import re
from collections.abc import Collection

from smart_app.adapters.ehr.registrations import Registration

_CLINICAL = re.compile(r"(?:patient|user|system)/(\w+|\*)\.(read|\*|c?r?u?d?s)(\?.+)?")


def scopes_for(ehr: Registration, searched: Collection[str], read: Collection[str]) -> list[str]:
    """Each type by name: some EHRs refuse a wildcard."""

    def scope(kind: str) -> str:
        rights = "read" if ehr.scopes == "v1" else "rs" if kind in searched else "r"
        return f"{'user' if kind in ehr.user_scoped else 'patient'}/{kind}.{rights}"

    return ["openid", "fhirUser", "online_access", *map(scope, sorted({*searched, *read}))]


def limited_types(granted: str) -> set[str]:
    """The types that may be searched only in some categories. A search of one is never complete."""
    grants = [match for scope in granted.split() if (match := _CLINICAL.fullmatch(scope))]
    whole = {grant[1] for grant in grants if not grant[3]}
    return set() if "*" in whole else {grant[1] for grant in grants} - whole
