"""Each kind of client, against the sandbox's strict authorization server."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

from smart_app.adapters.ehr.signing import SigningKeys
from smart_app.sandbox.clients import SHARED_SECRET

SECRET = {"client_secret_variable": "NORTH_SECRET"}
SIGNING = {"client_id": "chartproof-jwt", "authentication": "private_key_jwt"}
KINDS = {
    "public": {},
    "basic": {"client_id": "chartproof-basic", **SECRET},
    "post": {"client_id": "chartproof-post", "authentication": "client_secret_post", **SECRET},
    "RS384": SIGNING,
    "ES384": {**SIGNING, "signing_algorithm": "ES384"},
}


def published(app):
    return httpx.get(f"{app.url}/.well-known/jwks.json").json()


def kids(app):
    return {key["kid"] for key in published(app)["keys"]}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_client_launches_and_refreshes(
    register, launch, ehr, intercept, monkeypatch, kind
):
    monkeypatch.setenv("NORTH_SECRET", SHARED_SECRET)
    register(**KINDS[kind])
    tab = launch("knee-complete")
    first = f"Bearer {ehr.tokens[0]['access_token']}"
    intercept(lambda asked: ("", 401) if asked.headers.get("Authorization") == first else None)

    assert "27447" in tab.reload().text("table")
    assert len(ehr.tokens) == 2
    assert SHARED_SECRET not in str(ehr.asked("/auth/authorize"))


@pytest.mark.parametrize(
    "changes",
    [
        KINDS["basic"],
        KINDS["post"],
        {"client_id": "chartproof-basic"},
        {"client_id": "chartproof-jwt"},
    ],
    ids=str,
)
def test_a_wrong_or_missing_credential_gets_no_token(register, launch, monkeypatch, changes):
    monkeypatch.setenv("NORTH_SECRET", "not-the-secret")
    register(**changes)
    tab = launch("knee-complete")
    assert tab.refusal == (400, "login_failed")
    assert "invalid_client" in tab.text()
    assert "not-the-secret" not in tab.reply.text


@pytest.mark.parametrize("algorithm", ["RS384", "ES384"])
def test_an_assertion_is_fresh_brief_and_for_the_token_url(register, launch, app, ehr, algorithm):
    register(**KINDS[algorithm])
    launch("knee-complete"), launch("no-order")
    keys = KeySet.import_key_set(published(app))
    first, second = (
        jwt.decode(asked["client_assertion"], keys, [algorithm])
        for asked in ehr.asked("/auth/token")
    )
    assert first.header["kid"] in kids(app)
    assert first.claims["aud"] == f"{ehr.url}/auth/token"
    assert first.claims["iss"] == first.claims["sub"] == "chartproof-jwt"
    assert time.time() < first.claims["exp"] <= time.time() + 300
    assert first.claims["jti"] != second.claims["jti"]


def test_only_public_keys_are_published_and_they_outlive_a_restart(app, chartproof):
    before = published(app)
    app.start()
    assert published(app) == before == chartproof("signing-key", "show").json
    names = {name for key in before["keys"] for name in key}
    assert names == {"kty", "kid", "use", "alg", "n", "e", "crv", "x", "y"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_private_key_is_made_once_and_is_its_owners_alone(own_home):
    keys = SigningKeys.at_home(own_home)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: keys.current("RS384").kid, range(4)))) == 1
    assert [path.stat().st_mode & 0o077 for path in (keys.folder, *keys.folder.iterdir())] == [0, 0]


def test_a_rotated_key_stays_published_until_it_is_retired(register, launch, app, ehr, chartproof):
    register(**SIGNING)
    old = kids(app)
    chartproof("signing-key", "rotate")
    new = kids(app) - old
    assert (len(new), kids(app)) == (2, old | new)

    assert launch("knee-complete").text("h1") == "Open orders"
    assertion = ehr.asked("/auth/token")[0]["client_assertion"]
    assert (
        jwt.decode(assertion, KeySet.import_key_set(published(app)), ["RS384"]).header["kid"] in new
    )
    for _ in range(2):
        chartproof("signing-key", "retire")
        assert kids(app) == new


@pytest.mark.parametrize("algorithm", ["RS384", "ES384"])
def test_the_key_is_printed_for_an_upload(chartproof, own_home, algorithm):
    pem, certificate = (
        chartproof("signing-key", "show", "--format", form, "--algorithm", algorithm).out.encode()
        for form in ("pem", "certificate")
    )
    key = SigningKeys.at_home(own_home).current(algorithm).public_key
    assert (
        load_pem_public_key(pem) == x509.load_pem_x509_certificate(certificate).public_key() == key
    )
    assert b"PRIVATE" not in pem + certificate


def test_a_damaged_key_is_named_and_not_replaced(chartproof, own_home):
    chartproof("signing-key", "show")
    (file := own_home / "signing-keys" / "0001.json").write_text("{")
    assert "0001.json is damaged" in chartproof("signing-key", "show").err
    assert file.read_text() == "{"
    file.write_text('{"format": 2}')
    assert "from a newer Chartproof" in chartproof("signing-key", "show").err


@pytest.fixture
def ask(app, ehr):
    """For a backend token, with an assertion whose header and claims can be changed."""

    def ask(scope="system/Patient.r", key=None, header=None, **changes):
        key = key or app.clinic.signing_keys.current("RS384")
        claims = {
            **dict.fromkeys(("iss", "sub"), "chartproof-backend"),
            "aud": f"{ehr.url}/auth/token",
            "exp": int(time.time()) + changes.pop("seconds", 240),
            "jti": uuid4().hex,
        }
        claims = {name: value for name, value in (claims | changes).items() if value}
        header = header or {"alg": "RS384", "kid": key.kid}
        form = {
            "grant_type": "client_credentials",
            "scope": scope,
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": jwt.encode(header, claims, key, [header["alg"]]),
        }
        return httpx.post(f"{ehr.url}/auth/token", data=form, verify=False).json()

    return ask


def test_the_sandbox_refuses_each_faulty_assertion(ask, app, ehr):
    ours = app.clinic.signing_keys.current("RS384")
    assert "access_token" in ask(jti="once")
    refused = {
        "replayed": ask(jti="once"),
        "no jti": ask(jti=None),
        "for the FHIR base": ask(aud=ehr.fhir),
        "lasts too long": ask(seconds=310),
        "expired": ask(seconds=-5),
        "no expiry": ask(exp=None),
        "another issuer": ask(iss="chartproof-jwt"),
        "unknown kid": ask(header={"alg": "RS384", "kid": "unknown"}),
        "no kid": ask(key=RSAKey.import_key(ours.as_pem(private=True)), header={"alg": "RS384"}),
        "another's key": ask(key=RSAKey.generate_key(2048, {"kid": ours.kid})),
    }
    errors = {name: answer.get("error") for name, answer in refused.items()}
    assert errors == dict.fromkeys(refused, "invalid_client")


def test_only_the_backend_client_gets_system_scopes_and_it_gets_no_others(ask):
    assert ask(iss="chartproof-jwt", sub="chartproof-jwt")["error"] == "unauthorized_client"
    for scope in ("system/*.rs", "patient/Patient.r", "system/Patient.cruds", "openid", ""):
        assert ask(scope)["error"] == "invalid_scope", scope


def test_a_system_token_reads_any_patient_and_lists_only_orders(ask, ehr):
    token = ask("system/Patient.r system/ServiceRequest.rs system/Condition.rs")
    headers = {"Authorization": f"Bearer {token['access_token']}"}
    expected = {
        "Patient/knee-complete": 200,
        "Patient/no-order": 200,
        "Condition?patient=no-order": 200,
        "Condition": 403,
        "Condition?patient=no-order,knee-complete": 403,
        "Coverage?patient=no-order": 403,
    }
    with httpx.Client(base_url=ehr.fhir, headers=headers) as fhir:
        assert {path: fhir.get(path).status_code for path in expected} == expected
        orders = fhir.get("ServiceRequest?status=active").json()["entry"]
    assert len({entry["resource"]["subject"]["reference"] for entry in orders}) > 10
    assert "refresh_token" not in token
