"""SMART App Launch 2, as a client: the code flow, the id_token and refresh."""

import re
import secrets
import time
from collections.abc import Mapping
from typing import Any

from authlib.integrations.requests_client import OAuth2Session, OAuthError
from authlib.oauth2.rfc7523 import PrivateKeyJWT
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from msgspec import Struct

from smart_app.adapters.ehr.discovery import Endpoints, discover
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.replies import SECONDS, failing_as, json_at
from smart_app.adapters.ehr.signing import SigningKeys
from smart_app.core.errors import ChartproofError

_ASSERTION_SECONDS = 4 * 60  # five are allowed, and the EHR's clock may be behind
_CLOCK_SKEW = 60
_REFRESH_AHEAD = 30
_ALGORITHMS = ["RS256", "RS384", "ES256", "ES384"]
_FHIR_USER = re.compile(r"(?:.*/)?([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]+)?")


class Attempt(Struct, frozen=True):
    """What must be remembered between sending the browser to the EHR and its return."""

    ehr: str
    endpoints: Endpoints
    redirect_uri: str
    state: str
    verifier: str
    nonce: str


class Grant(Struct, frozen=True):
    access_token: str
    refresh_token: str | None
    refresh_at: float | None
    scope: str

    def is_spent(self, refused: str | None) -> bool:
        expiring = self.refresh_at is not None and self.refresh_at < time.time()
        return expiring or refused == self.access_token


class Login(Struct, frozen=True):
    grant: Grant
    subject: str  # the issuer and its `sub`
    name: str
    fhir_user: str  # Type/id
    patient_id: str


def begin(
    ehr: Registration, issuer: str, launch: str | None, scopes: list[str], redirect_uri: str
) -> tuple[str, Attempt]:
    """The address to send the browser to. Without `launch`, the EHR asks which patient."""
    state, verifier, nonce = (secrets.token_urlsafe(48) for _ in range(3))
    attempt = Attempt(ehr.id, discover(ehr).endpoints(), redirect_uri, state, verifier, nonce)
    # Always S256: some EHRs support it without saying so.
    with OAuth2Session(ehr.client_id, code_challenge_method="S256") as session:
        url, _ = session.create_authorization_url(
            attempt.endpoints.authorize,
            state=state,
            code_verifier=verifier,
            nonce=nonce,
            redirect_uri=redirect_uri,
            scope=["launch" if launch else "launch/patient", *scopes],
            aud=ehr.audience or issuer,
            **({"launch": launch} if launch else {}),
        )
    return url, attempt


def finish(
    ehr: Registration, keys: SigningKeys, attempt: Attempt, reply: Mapping[str, str]
) -> Login:
    if reply.get("iss", attempt.endpoints.issuer) != attempt.endpoints.issuer:
        raise ChartproofError("login_failed", "The answer came from another login server.")
    if "code" not in reply:
        said = re.sub(r"[^a-z_]", "", reply.get("error", ""))[:40] or "no reason given"
        raise ChartproofError("login_failed", f"{ehr.name} did not allow the launch ({said}).")
    with (
        failing_as("login_failed", f"{ehr.name} gave no token"),
        _session(ehr, keys, attempt.endpoints.token) as session,
    ):
        token = session.fetch_token(
            attempt.endpoints.token,
            code=reply["code"],
            code_verifier=attempt.verifier,
            redirect_uri=attempt.redirect_uri,
            allow_redirects=False,
        )
        grant = read_grant(token)
    claims = _verified_claims(token, ehr, attempt)
    user = _FHIR_USER.fullmatch(str(claims.get("fhirUser") or claims.get("profile") or ""))
    return Login(
        grant=grant,
        subject=f"{claims['iss']} {claims['sub']}",
        name=str(claims.get("name") or ""),
        fhir_user=user[1] if user else "",
        patient_id=str(token.get("patient") or "").removeprefix("Patient/"),
    )


def refresh(ehr: Registration, keys: SigningKeys, token_endpoint: str, grant: Grant) -> Grant:
    with (
        failing_as("relaunch", "The EHR's login has run out"),
        _session(ehr, keys, token_endpoint) as session,
    ):
        token = session.refresh_token(token_endpoint, grant.refresh_token, allow_redirects=False)
        return read_grant(token, grant)


def refusal_of_a_made_up_code(
    ehr: Registration, keys: SigningKeys, token_endpoint: str, redirect_uri: str
) -> str:
    """With no user at hand, this still shows whether the EHR objects to the code or the client."""
    with (
        failing_as("login_failed", f"{ehr.name} gave no clear answer"),
        _session(ehr, keys, token_endpoint) as session,
    ):
        try:
            session.fetch_token(
                token_endpoint,
                code="chartproof-doctor",
                code_verifier=secrets.token_urlsafe(48),
                redirect_uri=redirect_uri,
                allow_redirects=False,
            )
        except OAuthError as refusal:
            return str(refusal.error)
    return ""


def read_grant(token: Mapping[str, Any], earlier: Grant | None = None) -> Grant:
    """What the answer to a refresh leaves out is as it was."""
    seconds = float(token.get("expires_in") or 0)
    # A token that is born nearly expired must not be refreshed for every request.
    usable = max(seconds - _REFRESH_AHEAD, seconds / 2)
    return Grant(
        access_token=token["access_token"],
        refresh_token=token.get("refresh_token") or (earlier.refresh_token if earlier else None),
        refresh_at=time.time() + usable if seconds else None,
        scope=str(token.get("scope") or (earlier.scope if earlier else "")),
    )


def signing_session(
    ehr: Registration, client_id: str, keys: SigningKeys, token_endpoint: str
) -> OAuth2Session:
    algorithm = ehr.signing_algorithm
    method = PrivateKeyJWT(token_endpoint, alg=algorithm, expires_in=_ASSERTION_SECONDS)
    return OAuth2Session(client_id, keys.current(algorithm), method, default_timeout=SECONDS)


def keys_at(url: str) -> KeySet:
    return KeySet.import_key_set({"keys": json_at(url)["keys"]})


def _session(ehr: Registration, keys: SigningKeys, token_endpoint: str) -> OAuth2Session:
    if ehr.auth_method == "private_key_jwt":
        return signing_session(ehr, ehr.client_id, keys, token_endpoint)
    return OAuth2Session(ehr.client_id, ehr.client_secret, ehr.auth_method, default_timeout=SECONDS)


def _verified_claims(token: Mapping[str, Any], ehr: Registration, attempt: Attempt) -> CodeIDToken:
    with failing_as("login_failed", f"{ehr.name} did not prove who the user is"):
        keys = keys_at(attempt.endpoints.keys)
        registry = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
        signed = jwt.decode(token["id_token"], keys, registry=registry)
        claims = CodeIDToken(
            signed.claims,
            signed.header,
            {"iss": {"values": [attempt.endpoints.issuer]}, "aud": {"values": [ehr.client_id]}},
            {
                "nonce": attempt.nonce,
                "client_id": ehr.client_id,
                "access_token": token["access_token"],
            },
        )
        claims.validate(leeway=_CLOCK_SKEW)
    return claims
