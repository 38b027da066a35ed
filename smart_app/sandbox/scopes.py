"""SMART scopes, in both dialects: https://hl7.org/fhir/smart-app-launch/scopes-and-launch-context.html"""

import re
from typing import Literal, NamedTuple

CONTEXT_SCOPES = ("openid", "fhirUser", "profile", "launch", "launch/patient", "online_access")

# No wildcards, as at Oracle Health, and no writing. A `user/` scope is held to the patient too.
_RESOURCE_SCOPE = re.compile(r"(?:patient|user|system)/([A-Z][A-Za-z]+)\.(read|rs|r|s)")


class Permission(NamedTuple):
    resource_type: str
    interaction: Literal["read", "search"]


def is_supported(scope: str) -> bool:
    """In a launch."""
    is_clinical = _RESOURCE_SCOPE.fullmatch(scope) is not None
    return scope in CONTEXT_SCOPES or (is_clinical and not is_for_a_backend(scope))


def is_for_a_backend(scope: str) -> bool:
    return scope.startswith("system/") and _RESOURCE_SCOPE.fullmatch(scope) is not None


def permissions(scopes: str) -> frozenset[Permission]:
    """What the scopes allow, so that `.read`, `.rs`, and `.r` with `.s` all come out equal."""
    allowed = set()
    for match in filter(None, map(_RESOURCE_SCOPE.fullmatch, scopes.split())):
        resource_type, suffix = match.groups()
        if suffix != "s":
            allowed.add(Permission(resource_type, "read"))
        if suffix != "r":
            allowed.add(Permission(resource_type, "search"))
    return frozenset(allowed)
