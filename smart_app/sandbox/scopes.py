"""SMART scopes, in both dialects: https://hl7.org/fhir/smart-app-launch/scopes-and-launch-context.html"""

import re
from typing import Literal, NamedTuple, get_args

CONTEXT_SCOPES = ("openid", "fhirUser", "profile", "launch", "launch/patient", "online_access")

# No wildcards, as at Oracle Health. A `user/` scope is held to the patient too.
_RESOURCE_SCOPE = re.compile(r"(?:patient|user|system)/([A-Z][A-Za-z]+)\.(read|rs|r|s)")
# All that may be written is a new document with its Provenance, and only in a launch.
_WRITE_SCOPE = re.compile(r"(?:patient|user)/(DocumentReference|Provenance)\.(write|cr?s?)")
_V1 = {"read": "rs", "write": "c"}

Interaction = Literal["create", "read", "search"]


class Permission(NamedTuple):
    resource_type: str
    interaction: Interaction


def is_supported(scope: str) -> bool:
    """In a launch."""
    is_clinical = _clinical(scope) is not None
    return scope in CONTEXT_SCOPES or (is_clinical and not is_for_a_backend(scope))


def is_for_a_backend(scope: str) -> bool:
    return scope.startswith("system/") and _RESOURCE_SCOPE.fullmatch(scope) is not None


def permissions(scopes: str) -> frozenset[Permission]:
    """What the scopes allow, so that `.read`, `.rs`, and `.r` with `.s` all come out equal."""
    return frozenset(
        Permission(match[1], interaction)
        for match in filter(None, map(_clinical, scopes.split()))
        for interaction in get_args(Interaction)
        if interaction[0] in _V1.get(match[2], match[2])
    )


def _clinical(scope: str) -> re.Match[str] | None:
    return _RESOURCE_SCOPE.fullmatch(scope) or _WRITE_SCOPE.fullmatch(scope)
