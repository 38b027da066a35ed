"""What SMART App Launch 2 adds to authlib's OAuth server, with nothing forgiven.

An app that passes here should not be surprised by a real EHR.
https://hl7.org/fhir/smart-app-launch/app-launch.html
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from authlib.integrations.flask_oauth2 import AuthorizationServer
from authlib.oauth2 import rfc6749
from authlib.oauth2.rfc6749 import InvalidRequestError, InvalidScopeError, OAuth2Request
from authlib.oauth2.rfc7636 import CodeChallenge
from authlib.oidc.core import OpenIDToken, UserInfo
from joserfc.jwk import KeySet

from smart_app.sandbox import scopes
from smart_app.sandbox.clients import AUTH_METHODS, Client, SignedAssertion
from smart_app.sandbox.confinement import Access
from smart_app.sandbox.tickets import Tickets
from smart_app.sandbox.users import Visit

LAUNCH_SECONDS = 5 * 60
CODE_SECONDS = 60
REFRESH_SECONDS = 12 * 60 * 60  # `online_access` lasts for a shift
GRANT_TYPES = ("authorization_code", "refresh_token", "client_credentials")


@dataclass(frozen=True)
class Consent(rfc6749.AuthorizationCodeMixin, rfc6749.TokenMixin):
    """An approved authorization request: what a code, and then a refresh token, stands for."""

    visit: Visit
    client: Client
    scope: str
    nonce: str | None
    code_challenge: str
    code_challenge_method: str = "S256"

    def get_redirect_uri(self) -> str:
        return self.client.redirect_uri

    def get_scope(self) -> str:
        return self.scope

    def check_client(self, client: Client) -> bool:
        return client == self.client


Request = OAuth2Request[Client, Visit]


@cache
def _signing_keys() -> KeySet:
    """One for all the sandboxes of a process: making it is half of starting one."""
    return KeySet.generate_key_set("RSA", 2048, {"use": "sig", "alg": "RS256"}, count=1)


class SmartServer(AuthorizationServer[Client, Visit]):
    # Nobody signs in here, so an error has no login page to wait for.
    defer_anonymous_errors = False

    def __init__(self, issuer: str, client: Client, token_seconds: int) -> None:
        self.issuer = issuer
        self.fhir_base = f"{issuer}/fhir"
        self.client = client
        self.keys = _signing_keys()
        self.launches = Tickets[Visit](LAUNCH_SECONDS)
        self.codes = Tickets[Consent](CODE_SECONDS)
        self.refresh_tokens = Tickets[Consent](REFRESH_SECONDS)
        self._spent = Tickets[Visit](REFRESH_SECONDS)
        self._access_tokens = Tickets[tuple[Visit | None, Access]](token_seconds)

        clients = {each.id: each for each in client.of_every_kind()}
        super().__init__(query_client=clients.get, resolve_jwks=lambda: self.keys)
        lifetimes = dict.fromkeys(GRANT_TYPES, token_seconds)
        self.load_config(
            {"OAUTH2_REFRESH_TOKEN_GENERATOR": True, "OAUTH2_TOKEN_EXPIRES_IN": lifetimes}
        )
        self.register_authorization_parameters({"aud": str, "launch": str, "nonce": str})
        self.register_grant(_CodeGrant, [_S256Challenge(), _IdToken(issuer, self.fhir_base)])
        self.register_grant(_RefreshGrant)
        self.register_grant(_BackendGrant)
        self.register_client_auth_method("private_key_jwt", SignedAssertion(f"{issuer}/auth/token"))

    def access(self, token: str) -> Access | None:
        """What a bearer token may see, while it is live."""
        held = self._access_tokens.get(token)
        return held[1] if held and not (held[0] and held[0].revoked) else None

    def save_token(self, token: dict[str, Any], request: Request) -> None:
        if request.client.is_backend:
            everyones = Access(None, scopes.permissions(token["scope"]))
            self._access_tokens.add(token["access_token"], (None, everyones))
            return
        consent: Consent = request.authorization_code or request.refresh_token
        access = Access(consent.visit.patient_id, scopes.permissions(token["scope"]))
        self._access_tokens.add(token["access_token"], (consent.visit, access))
        if "refresh_token" in token:
            self.refresh_tokens.add(token["refresh_token"], consent)

    def spend(self, tickets: Tickets[Consent], ticket: str) -> None:
        if consent := tickets.take(ticket):
            self._spent.add(ticket, consent.visit)

    def revoke_if_spent(self, ticket: str) -> None:
        """A second use means that someone else has a copy, so all that it led to is revoked."""
        if visit := self._spent.get(ticket):
            visit.revoked = True


class _CodeGrant(rfc6749.AuthorizationCodeGrant[Client, Visit, Consent]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    server: SmartServer

    def validate_authorization_request_payload(self, redirect_uri: str) -> None:
        super().validate_authorization_request_payload(redirect_uri)
        asked = self.request.payload.data
        if not asked.get("state"):
            raise InvalidRequestError("Missing 'state' in request.")
        if asked.get("aud") != self.server.fhir_base:
            raise InvalidRequestError(f"'aud' must be exactly {self.server.fhir_base}")
        needed = "launch" if "launch" in asked else "launch/patient"
        if needed not in asked["scope"].split():
            raise InvalidScopeError(f"This kind of launch needs the scope '{needed}'.")

    def save_authorization_code(self, code: str, request: Request) -> None:
        asked = request.payload.data
        consent = Consent(
            request.user,
            request.client,
            asked["scope"],
            asked.get("nonce"),
            asked["code_challenge"],
        )
        self.server.codes.add(code, consent)

    def query_authorization_code(self, code: str, client: Client) -> Consent | None:
        consent = self.server.codes.get(code)
        return consent if consent and consent.check_client(client) else None

    def delete_authorization_code(self, authorization_code: Consent) -> None:
        self.server.spend(self.server.codes, self.request.form["code"])

    def revoke_authorization_code_tokens(self, code: str, client: Client) -> None:
        self.server.revoke_if_spent(code)

    def authenticate_user(self, authorization_code: Consent) -> Visit:
        return authorization_code.visit

    def should_issue_refresh_token(self, client: Client, authorization_code: Consent) -> bool:
        return "online_access" in authorization_code.scope.split()

    def generate_token(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        # Only this reply names the patient. Real EHRs leave it out of a refresh, too.
        return super().generate_token(*args, **kwargs) | {"patient": self.request.user.patient_id}


class _RefreshGrant(rfc6749.RefreshTokenGrant[Client, Visit, Consent]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS
    INCLUDE_NEW_REFRESH_TOKEN = True
    server: SmartServer

    def authenticate_refresh_token(self, refresh_token: str) -> Consent | None:
        consent = self.server.refresh_tokens.get(refresh_token)
        return consent if consent and not consent.visit.revoked else None

    def authenticate_user(self, refresh_token: Consent) -> Visit:
        return refresh_token.visit

    def revoke_old_credential(self, refresh_token: Consent) -> None:
        self.server.spend(self.server.refresh_tokens, self.request.form["refresh_token"])

    def revoke_refresh_token_tokens(self, refresh_token: str, client: Client) -> None:
        self.server.revoke_if_spent(refresh_token)


class _BackendGrant(rfc6749.ClientCredentialsGrant[Client, Visit]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["private_key_jwt"]


class _S256Challenge(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]


class _IdToken(OpenIDToken[Client, Visit, Any]):
    def __init__(self, issuer: str, fhir_base: str) -> None:
        self._issuer = issuer
        self._fhir_base = fhir_base

    def get_client_claims(self, client: Client) -> dict[str, Any]:
        return {"iss": self._issuer}

    def get_authorization_code_claims(self, authorization_code: Consent) -> dict[str, Any]:
        return {"nonce": authorization_code.nonce} if authorization_code.nonce else {}

    def generate_user_info(
        self, user: Visit, scope: str, claims: dict[str, Any] | None
    ) -> UserInfo:
        info = UserInfo(sub=user.user, name=user.user_name)
        if "fhirUser" in scope.split():
            info["fhirUser"] = f"{self._fhir_base}/{user.user}"
        return info
