"""The apps that the sandbox knows: Chartproof, registered once as each kind of client.

https://hl7.org/fhir/smart-app-launch/client-confidential-asymmetric.html
"""

import secrets
import time
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urljoin

import httpx
from authlib.oauth2 import rfc6749
from authlib.oauth2.rfc6749 import InvalidClientError, InvalidScopeError
from authlib.oidc.core import PrivateKeyJWTAuthentication
from joserfc.errors import JoseError
from joserfc.jwk import KeySet

from smart_app.sandbox import scopes
from smart_app.sandbox.tickets import Tickets

AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post", "private_key_jwt"]
SIGNING_ALGORITHMS = ["RS384", "ES384"]
ASSERTION_SECONDS = 5 * 60
SHARED_SECRET = "sandbox-secret"  # noqa: S105  (it guards synthetic patients, and is in the docs)


@dataclass(frozen=True)
class Client(rfc6749.ClientMixin):
    id: str
    launch_url: str
    redirect_uri: str
    auth_method: str = "none"
    is_backend: bool = False

    def of_every_kind(self) -> list["Client"]:
        signing = replace(self, id=f"{self.id}-jwt", auth_method="private_key_jwt")
        return [
            self,
            replace(self, id=f"{self.id}-basic", auth_method="client_secret_basic"),
            replace(self, id=f"{self.id}-post", auth_method="client_secret_post"),
            signing,
            replace(signing, id=f"{self.id}-backend", is_backend=True),
        ]

    def get_client_id(self) -> str:
        return self.id

    def get_default_redirect_uri(self) -> None:
        return None  # SMART has the app name it every time

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return redirect_uri == self.redirect_uri and not self.is_backend

    def get_allowed_scope(self, scope: str | None) -> str:
        is_supported = scopes.is_for_a_backend if self.is_backend else scopes.is_supported
        if not scope or not all(map(is_supported, scope.split())):
            raise InvalidScopeError(
                "Ask to read or search named resource types, with no wildcard. A launch may also "
                "create a DocumentReference and a Provenance."
            )
        return scope

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == self.auth_method

    def check_client_secret(self, client_secret: str) -> bool:
        return secrets.compare_digest(client_secret.encode(), SHARED_SECRET.encode())

    def get_jwks(self) -> KeySet:
        """Fetched each time, as the app forbids caching: a rotation takes effect at once."""
        url = urljoin(self.launch_url, "/.well-known/jwks.json")
        try:
            return KeySet.import_key_set(httpx.get(url, trust_env=False).raise_for_status().json())
        except (httpx.HTTPError, JoseError, ValueError, KeyError) as error:
            raise InvalidClientError(f"No key set could be read at {url}") from error

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        if self.is_backend:
            return grant_type == "client_credentials"
        return grant_type in ("authorization_code", "refresh_token")


class SignedAssertion(PrivateKeyJWTAuthentication[Client]):
    ALGORITHMS = SIGNING_ALGORITHMS

    def __init__(self, token_url: str) -> None:
        super().__init__(leeway=0)
        self._token_url = token_url
        self._used = Tickets[bool](ASSERTION_SECONDS)

    def get_audiences(self) -> list[str]:
        return [self._token_url]

    def extract_assertion(self, assertion: str) -> tuple[dict[str, Any], dict[str, Any]]:
        header, claims = super().extract_assertion(assertion)
        if not header.get("kid") or header.get("typ") != "JWT":
            raise InvalidClientError("The assertion's header needs 'kid', and 'typ' as JWT.")
        return header, claims

    def verify_claims(self, claims: dict[str, Any]) -> None:
        super().verify_claims(claims)
        if claims["exp"] > time.time() + ASSERTION_SECONDS:
            raise InvalidClientError("The assertion must expire within five minutes.")

    def validate_jti(self, claims: dict[str, Any], jti: str) -> bool:
        if self._used.get(ticket := f"{claims['sub']} {jti}"):
            return False
        self._used.add(ticket, True)
        return True
