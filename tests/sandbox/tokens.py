"""Tokens from a sandbox, obtained the way an app obtains them."""

import secrets

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge

VERIFIER = secrets.token_urlsafe(48)


def authorization_request(client, base_url, app_url, patient_id, scope, user="specialist"):
    """Starts an EHR launch, and gives the parameters with which the app would go on."""
    started = client.get(
        f"{base_url}/launch/{patient_id}", params={"user": user}, follow_redirects=False
    )
    launch = redirected_with(started)
    return {
        "response_type": "code",
        "client_id": "chartproof",
        "redirect_uri": f"{app_url}/callback",
        "scope": scope,
        "state": secrets.token_urlsafe(),
        "aud": launch["iss"],
        "launch": launch["launch"],
        "code_challenge": create_s256_code_challenge(VERIFIER),
        "code_challenge_method": "S256",
    }


def token_request(app_url, code):
    return {
        "grant_type": "authorization_code",
        "client_id": "chartproof",
        "redirect_uri": f"{app_url}/callback",
        "code": code,
        "code_verifier": VERIFIER,
    }


def redirected_with(reply):
    return dict(httpx.URL(reply.headers["Location"]).params)


def access_token(client: httpx.Client, base_url, app_url, patient_id, scope) -> str:
    """`launch` is added to the scope where it is missing."""
    scope = scope if "launch" in scope.split() else f"launch {scope}"
    asked = authorization_request(client, base_url, app_url, patient_id, scope)
    granted = client.get(f"{base_url}/auth/authorize", params=asked, follow_redirects=False)
    answer = redirected_with(granted)
    assert "code" in answer, answer
    reply = client.post(f"{base_url}/auth/token", data=token_request(app_url, answer["code"]))
    return reply.raise_for_status().json()["access_token"]
