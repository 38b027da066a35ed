"""Where an EHR's login is, and what it says that it can do."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin

import requests
from msgspec import Struct

from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.replies import failing_as, json_at
from smart_app.core.chart.fields import Field
from smart_app.core.errors import ChartproofError

_OAUTH_URIS = "http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris"
_ENDPOINTS = {"authorize": "authorization_endpoint", "token": "token_endpoint"}


class Endpoints(Struct, frozen=True):
    authorize: str
    token: str
    issuer: str
    keys: str


@dataclass(frozen=True)
class Discovered:
    ehr: Registration
    said: dict[str, Any]
    from_metadata: bool

    def token_endpoint(self) -> str:
        """All that a backend service needs."""
        with _failing(self.ehr):
            return self._address(self.said["token_endpoint"])

    def endpoints(self) -> Endpoints:
        with _failing(self.ehr):
            issuer = self.ehr.openid_issuer or self.said.get("issuer")
            keys = self.said.get("jwks_uri")
            if not (issuer and keys):
                issuer, keys = self._openid(issuer)
            authorize = self._address(self.said["authorization_endpoint"])
            return Endpoints(authorize, self.token_endpoint(), issuer, self._address(keys))

    def _openid(self, issuer: str | None) -> tuple[str, str]:
        """SMART 1 names no issuer. Such a server may describe its OpenID side at the FHIR base."""
        url = f"{(issuer or self.ehr.base).rstrip('/')}/.well-known/openid-configuration"
        try:
            openid = json_at(self._address(url))
        except (requests.HTTPError, ValueError):
            if issuer:
                raise
            message = f"{self.ehr.name} names no OpenID issuer. Set `openid_issuer` for it."
            raise ChartproofError("discovery_failed", message) from None
        return issuer or openid["issuer"], urljoin(url, openid["jwks_uri"])

    def _address(self, link: str) -> str:
        if not is_private_channel(url := urljoin(f"{self.ehr.base}/", link)):
            message = f"{self.ehr.name} offers its login without HTTPS."
            raise ChartproofError("discovery_failed", message)
        return url


def discover(ehr: Registration) -> Discovered:
    with _failing(ehr):
        try:
            said = json_at(f"{ehr.base}/.well-known/smart-configuration")
        except (requests.HTTPError, ValueError):
            said = {}
        if "token_endpoint" in said:
            return Discovered(ehr, said, from_metadata=False)
        return Discovered(ehr, _endpoints_in(capabilities_of(ehr)), from_metadata=True)


def capabilities_of(ehr: Registration) -> Field:
    statement = json_at(f"{ehr.base}/metadata", "application/fhir+json")
    return Field.root({"resourceType": "CapabilityStatement"} | statement)


def _endpoints_in(capabilities: Field) -> dict[str, str]:
    return {
        _ENDPOINTS[part.get("url").text]: part.get("valueUri").text
        for extension in capabilities.each("rest", "security", "extension")
        if extension.get("url").text == _OAUTH_URIS
        for part in extension.each("extension")
        if part.get("url").text in _ENDPOINTS and part.get("valueUri").text
    }


def _failing(ehr: Registration) -> AbstractContextManager[None]:
    return failing_as("discovery_failed", f"{ehr.name} did not say how to log in")
