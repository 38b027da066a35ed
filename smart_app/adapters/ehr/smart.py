"""SMART App Launch 2, as a client: discovery, the code flow, the id_token and refresh."""

import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import urljoin

import requests
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.requests_client import OAuth2Session
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from msgspec import Struct

from smart_app.adapters.ehr.addresses import is_private_channel
from smart_app.adapters.ehr.registrations import Registration
from smart_app.core.errors import ChartproofError

_SECONDS = 15
_CLOCK_SKEW = 60
_REFRESH_AHEAD = 30
_ALGORITHMS = ["RS256", "RS384", "ES256", "ES384"]
_FHIR_USER = re.compile(r"(?:.*/)?([A-Za-z]+/[^/]+)")


class Endpoints(Struct, frozen=True):
    authorize: str
    token: str
    issuer: str
    keys: str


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


class Login(Struct, frozen=True):
    grant: Grant
    subject: str  # the issuer and its `sub`
    name: str
    fhir_user: str  # Type/id
    patient_id: str


def begin(
    ehr: Registration, launch: str | None, scopes: list[str], redirect_uri: str
) -> tuple[str, Attempt]:
    """The address to send the browser to. Without `launch`, the EHR asks which patient."""
    state, verifier, nonce = (secrets.token_urlsafe(48) for _ in range(3))
    attempt = Attempt(ehr.id, _discover(ehr), redirect_uri, state, verifier, nonce)
    with _session(ehr) as session:
        url, _ = session.create_authorization_url(
            attempt.endpoints.authorize,
            state=state,
            code_verifier=verifier,
            nonce=nonce,
            redirect_uri=redirect_uri,
            scope=["launch" if launch else "launch/patient", *scopes],
            aud=ehr.audience or ehr.fhir_base,
            **({"launch": launch} if launch else {}),
        )
    return url, attempt


def finish(ehr: Registration, attempt: Attempt, reply: Mapping[str, str]) -> Login:
    if reply.get("iss", attempt.endpoints.issuer) != attempt.endpoints.issuer:
        raise ChartproofError("login_failed", "The answer came from another login server.")
    if "code" not in reply:
        said = re.sub(r"[^a-z_]", "", reply.get("error", ""))[:40] or "no reason given"
        raise ChartproofError("login_failed", f"{ehr.name} did not allow the launch ({said}).")
    with _failing_as("login_failed", f"{ehr.name} gave no token"), _session(ehr) as session:
        token = session.fetch_token(
            attempt.endpoints.token,
            code=reply["code"],
            code_verifier=attempt.verifier,
            redirect_uri=attempt.redirect_uri,
            allow_redirects=False,
        )
        grant = _grant(token, "")
    claims = _verified_claims(token, ehr, attempt)
    user = _FHIR_USER.fullmatch(str(claims.get("fhirUser") or claims.get("profile") or ""))
    return Login(
        grant=grant,
        subject=f"{claims['iss']} {claims['sub']}",
        name=str(claims.get("name") or ""),
        fhir_user=user[1] if user else "",
        patient_id=str(token.get("patient") or "").removeprefix("Patient/"),
    )


def refresh(ehr: Registration, token_endpoint: str, grant: Grant) -> Grant:
    with _failing_as("relaunch", "The EHR's login has run out"), _session(ehr) as session:
        token = session.refresh_token(token_endpoint, grant.refresh_token, allow_redirects=False)
        return _grant(token, grant.scope)


def _grant(token: Mapping[str, Any], earlier_scope: str) -> Grant:
    seconds = float(token.get("expires_in") or 0)
    # A token that is born nearly expired must not be refreshed for every request.
    usable = max(seconds - _REFRESH_AHEAD, seconds / 2)
    return Grant(
        access_token=token["access_token"],
        refresh_token=token.get("refresh_token"),
        refresh_at=time.time() + usable if seconds else None,
        scope=str(token.get("scope") or earlier_scope),
    )


def _session(ehr: Registration) -> OAuth2Session:
    # Always S256: some EHRs support it without saying so.
    return OAuth2Session(
        ehr.client_id, ehr.client_secret, code_challenge_method="S256", default_timeout=_SECONDS
    )


def _discover(ehr: Registration) -> Endpoints:
    with _failing_as("discovery_failed", f"{ehr.name} did not say how to log in"):
        smart = _json(f"{ehr.base}/.well-known/smart-configuration")
        issuer = ehr.openid_issuer or smart["issuer"]
        keys = (
            smart.get("jwks_uri")
            or _json(f"{issuer.rstrip('/')}/.well-known/openid-configuration")["jwks_uri"]
        )
        authorize, token, keys = (
            urljoin(f"{ehr.base}/", url)
            for url in (smart["authorization_endpoint"], smart["token_endpoint"], keys)
        )
    if not all(map(is_private_channel, (authorize, token, keys))):
        raise ChartproofError("discovery_failed", f"{ehr.name} offers its login without HTTPS.")
    return Endpoints(authorize, token, issuer, keys)


def _verified_claims(token: Mapping[str, Any], ehr: Registration, attempt: Attempt) -> CodeIDToken:
    with _failing_as("login_failed", f"{ehr.name} did not prove who the user is"):
        keys = KeySet.import_key_set(_json(attempt.endpoints.keys))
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


def _json(url: str) -> Any:
    reply = requests.get(
        url, headers={"Accept": "application/json"}, timeout=_SECONDS, allow_redirects=False
    )
    reply.raise_for_status()
    return reply.json()


@contextmanager
def _failing_as(code: str, what: str) -> Iterator[None]:
    """Name the cause without quoting the reply, which may hold a token."""
    try:
        yield
    except (AuthlibBaseError, JoseError) as error:
        raise ChartproofError(code, f"{what} ({str(error.error)[:40]}).") from None
    except KeyError as missing:
        raise ChartproofError(code, f"{what}: its answer lacks {missing}.") from None
    except (requests.ConnectionError, requests.Timeout):
        raise ChartproofError(code, f"{what}: it could not be reached.") from None
    except (requests.RequestException, ValueError, TypeError, AttributeError):
        raise ChartproofError(code, f"{what}: its answer could not be read.") from None
