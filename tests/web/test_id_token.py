"""The sandbox signs correctly, so here its answers are rewritten on their way out."""

import json

import pytest
from flask import request
from joserfc import jws, jwt
from joserfc.jwk import KeySet, OctKey, RSAKey
from joserfc.util import json_b64encode

KEY, STRANGERS_KEY = (RSAKey.generate_key(2048, {"kid": "1"}) for _ in range(2))


def signed(key=KEY, alg="RS256", **changes):
    def sign(claims):
        claims = {name: value for name, value in (claims | changes).items() if value is not None}
        return jwt.encode({"alg": alg, "kid": "1"}, claims, key)

    return sign


def unsigned(claims):
    return b".".join([json_b64encode({"alg": "none"}), json_b64encode(claims), b""]).decode()


@pytest.fixture
def launch_with(ehr, launch):
    def launch_with(sign):
        @ehr.flask.after_request
        def rewrite(reply):
            if request.path == "/auth/jwks":
                reply.data = json.dumps(KeySet([KEY]).as_dict(private=False))
            if request.path == "/auth/token":
                token = reply.json
                claims = json.loads(jws.extract_compact(token.pop("id_token").encode()).payload)
                reply.data = json.dumps(token | ({"id_token": sign(claims)} if sign else {}))
            return reply

        return launch("knee-complete")

    return launch_with


FAULTS = {
    "another's signature": signed(STRANGERS_KEY),
    "a shared secret": signed(OctKey.generate_key(), "HS256"),
    "alg none": unsigned,
    "wrong issuer": signed(iss="https://login.invalid"),
    "wrong audience": signed(aud="another-app"),
    "wrong audience, in our name": signed(aud="another-app", azp="chartproof"),
    "wrong nonce": signed(nonce="of-another-launch"),
    "no nonce": signed(nonce=None),
    "expired": signed(exp=1_700_000_000),
    "no expiry": signed(exp=None),
    "missing": None,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_id_token_is_refused(launch_with, fault):
    tab = launch_with(FAULTS[fault])
    assert tab.refusal == (400, "login_failed")
    assert "did not prove who the user is" in tab.text()


def test_the_user_is_the_one_in_the_id_token(launch_with):
    assert launch_with(signed(name="Kim Sato")).text(".user") == "Kim Sato"


def test_an_older_servers_user_is_named_from_their_record(launch_with):
    tab = launch_with(signed(name=None, fhirUser=None, profile="Practitioner/orthopedist"))
    assert "Miriam Okafor" in tab.text(".user")


def test_a_user_of_no_stated_kind_is_not_staff(launch_with):
    assert launch_with(signed(fhirUser=None)).refusal == (403, "not_staff")
