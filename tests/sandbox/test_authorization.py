"""The authorization server: one good launch of each kind, and each refusal."""

import html
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from joserfc import jwt
from joserfc.jwk import KeySet

from smart_app.sandbox import oauth, tickets
from smart_app.sandbox.stores import EmbeddedStore
from tests.sandbox.clinic import APP, BASE, FHIR, bearer, open_sandbox, patient
from tests.sandbox.tokens import authorization_request, redirected_with, token_request

SCOPE = "launch openid fhirUser online_access patient/Patient.r patient/Condition.rs"
TOKEN_SECONDS = 570


@pytest.fixture(scope="module")
def ehr():
    ada, ben = patient("ada"), patient("ben")
    store = EmbeddedStore(ada.resources + ben.resources)
    with open_sandbox(store, [ada, ben], token_seconds=TOKEN_SECONDS) as client:
        yield client


@pytest.fixture
def wait(monkeypatch):
    def wait(seconds):
        monkeypatch.setattr(tickets, "monotonic", lambda: time.monotonic() + seconds)

    return wait


def changed(parameters, changes):
    return {name: value for name, value in (parameters | changes).items() if value is not None}


def launch(ehr, user="specialist", **changes):
    return changed(authorization_request(ehr, BASE, APP, "ada", SCOPE, user), changes)


def authorize(ehr, asked):
    return redirected_with(ehr.get("/auth/authorize", params=asked))


def redeem(ehr, code, changes=None):
    return ehr.post("/auth/token", data=changed(token_request(APP, code), changes or {}))


def tokens(ehr, **changes):
    return redeem(ehr, authorize(ehr, launch(ehr, **changes))["code"]).json()


def refresh(ehr, held, **more):
    form = {"grant_type": "refresh_token", "client_id": "chartproof", **more}
    return ehr.post("/auth/token", data=form | {"refresh_token": held["refresh_token"]})


def status(ehr, held, path="Patient/ada"):
    return ehr.get(f"{FHIR}/{path}", headers=bearer(held["access_token"])).status_code


def claims(ehr, held):
    issuer = ehr.get(f"{FHIR}/.well-known/smart-configuration").json()["issuer"]
    discovered = ehr.get(f"{issuer}/.well-known/openid-configuration").json()
    keys = KeySet.import_key_set(ehr.get(discovered["jwks_uri"]).json())
    return jwt.decode(held["id_token"], keys, ["RS256"]).claims


def test_an_ehr_launch_needs_no_click_and_no_cookie(ehr):
    endpoints = ehr.get(f"{FHIR}/.well-known/smart-configuration").json()
    asked = launch(ehr)
    granted = ehr.get(endpoints["authorization_endpoint"], params=asked)
    answer = redirected_with(granted)
    held = ehr.post(endpoints["token_endpoint"], data=token_request(APP, answer["code"])).json()

    assert granted.headers["Location"].startswith(f"{APP}/callback?")
    assert answer["state"] == asked["state"]
    assert (held["patient"], held["scope"], held["expires_in"]) == ("ada", SCOPE, TOKEN_SECONDS)
    assert status(ehr, held) == 200
    assert not ehr.cookies


def test_the_id_token_verifies_through_discovery(ehr):
    said = claims(ehr, tokens(ehr, nonce="once"))
    assert (said["iss"], said["aud"], said["nonce"]) == (BASE, "chartproof", "once")
    assert said["exp"] > time.time()
    assert said["name"]


def test_the_published_key_has_no_private_part(ehr):
    (key,) = ehr.get("/auth/jwks").json()["keys"]
    assert set(key) == {"kty", "kid", "use", "alg", "n", "e"}


@pytest.mark.parametrize(
    ("user", "reference"),
    [
        ("specialist", "Practitioner/specialist"),
        ("colleague", "Practitioner/colleague"),
        ("patient", "Patient/ada"),
        ("relative", "RelatedPerson/ada-relative"),
    ],
)
def test_the_id_token_names_who_signed_in(ehr, user, reference):
    said = claims(ehr, tokens(ehr, user=user))
    assert (said["sub"], said["fhirUser"]) == (reference, f"{FHIR}/{reference}")


def test_what_was_not_asked_for_is_not_given(ehr):
    assert not {"id_token", "refresh_token"} & set(tokens(ehr, scope="launch"))
    assert "fhirUser" not in claims(ehr, tokens(ehr, scope="launch openid"))


def test_a_standalone_launch_asks_which_patient(ehr):
    state = '"><b>'
    asked = launch(ehr, launch=None, state=state, scope="launch/patient patient/Patient.r")
    picker = ehr.get("/auth/authorize", params=asked | {"patient": "ada"}).text
    hidden = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)">', picker)
    form = {name: html.unescape(value) for name, value in hidden} | {"patient": "ben"}
    answer = redirected_with(ehr.post("/auth/authorize", data=form))
    held = redeem(ehr, answer["code"]).json()

    assert 'name="patient" value="ben"' in picker
    assert (answer["state"], held["patient"]) == (state, "ben")
    assert (status(ehr, held, "Patient/ben"), status(ehr, held, "Patient/ada")) == (200, 403)


@pytest.mark.parametrize(
    "changes",
    [
        {"client_id": "stranger"},
        {"client_id": None},
        {"redirect_uri": None},
        {"redirect_uri": f"{APP}/callback/"},
        {"redirect_uri": f"{APP}/callback?next=1"},
        {"redirect_uri": "https://elsewhere.invalid/callback"},
    ],
    ids=str,
)
def test_nothing_is_sent_to_an_unregistered_address(ehr, changes):
    reply = ehr.get("/auth/authorize", params=launch(ehr, **changes))
    assert reply.status_code == 400
    assert "Location" not in reply.headers


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"state": None}, "invalid_request"),
        ({"aud": None}, "invalid_request"),
        ({"aud": BASE}, "invalid_request"),
        ({"aud": f"{FHIR}/"}, "invalid_request"),
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"launch": "made-up"}, "invalid_request"),
        ({"launch": None}, "invalid_scope"),
        ({"scope": None}, "invalid_scope"),
        ({"scope": "patient/Patient.r"}, "invalid_scope"),
        ({"scope": "launch patient/*.rs"}, "invalid_scope"),
        ({"scope": "launch patient/Condition.*"}, "invalid_scope"),
        ({"scope": "launch patient/Condition.sr"}, "invalid_scope"),
        ({"scope": "launch patient/Condition.write"}, "invalid_scope"),
        ({"scope": "launch patient/Condition.cruds"}, "invalid_scope"),
        ({"scope": "launch system/Condition.rs"}, "invalid_scope"),
        ({"scope": "launch offline_access"}, "invalid_scope"),
    ],
    ids=str,
)
def test_a_faulty_request_gets_an_error_and_no_code(ehr, changes, error):
    asked = launch(ehr, **changes)
    answer = authorize(ehr, asked)
    assert (answer["error"], answer.get("state")) == (error, asked.get("state"))
    assert "code" not in answer


def test_a_repeated_parameter_is_refused(ehr):
    assert ehr.get("/auth/authorize", params=launch(ehr, aud=[FHIR, BASE])).status_code == 400


def test_a_launch_works_once(ehr):
    asked = launch(ehr)
    assert "code" in authorize(ehr, asked)
    assert authorize(ehr, asked)["error"] == "invalid_request"


def test_a_launch_expires(ehr, wait):
    asked = launch(ehr)
    wait(oauth.LAUNCH_SECONDS)
    assert authorize(ehr, asked)["error"] == "invalid_request"


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"code": "made-up"}, "invalid_grant"),
        ({"code_verifier": "x" * 64}, "invalid_grant"),
        ({"code_verifier": None}, "invalid_request"),
        ({"redirect_uri": f"{APP}/other"}, "invalid_grant"),
        ({"redirect_uri": None}, "invalid_grant"),
        ({"client_id": "stranger"}, "invalid_client"),
        ({"client_id": None}, "invalid_client"),
        ({"grant_type": "client_credentials"}, "invalid_client"),
        ({"grant_type": "password"}, "unsupported_grant_type"),
    ],
    ids=str,
)
def test_a_faulty_redemption_gets_no_token(ehr, changes, error):
    reply = redeem(ehr, authorize(ehr, launch(ehr))["code"], changes)
    assert reply.is_client_error
    assert reply.json()["error"] == error


def test_a_code_expires(ehr, wait):
    code = authorize(ehr, launch(ehr))["code"]
    wait(oauth.CODE_SECONDS)
    assert redeem(ehr, code).json()["error"] == "invalid_grant"


def test_reusing_a_code_revokes_all_that_it_gave(ehr):
    code = authorize(ehr, launch(ehr))["code"]
    first, unrelated = redeem(ehr, code).json(), tokens(ehr)
    renewed = refresh(ehr, first).json()

    assert redeem(ehr, code).json()["error"] == "invalid_grant"
    assert [status(ehr, held) for held in (first, renewed, unrelated)] == [401, 401, 200]
    assert refresh(ehr, renewed).json()["error"] == "invalid_grant"


def test_only_one_of_many_simultaneous_redemptions_succeeds(ehr):
    code = authorize(ehr, launch(ehr))["code"]
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: redeem(ehr, code).status_code, range(8))
    assert sorted(statuses) == [200] + [400] * 7


def test_an_expired_token_is_refreshed_for_the_same_patient(ehr, wait):
    first = tokens(ehr)
    wait(TOKEN_SECONDS)
    renewed = refresh(ehr, first).json()

    assert (status(ehr, first), status(ehr, renewed)) == (401, 200)
    assert status(ehr, renewed, "Patient/ben") == 403
    assert "patient" not in renewed


def test_refresh_tokens_rotate_and_reusing_one_revokes_the_rest(ehr):
    first = tokens(ehr)
    renewed = refresh(ehr, first).json()

    assert renewed["refresh_token"] != first["refresh_token"]
    assert refresh(ehr, first).json()["error"] == "invalid_grant"
    assert status(ehr, renewed) == 401


def test_a_refresh_can_narrow_the_scope_but_not_widen_it(ehr):
    first = tokens(ehr)
    assert refresh(ehr, first, scope="patient/Coverage.rs").json()["error"] == "invalid_scope"
    assert status(ehr, refresh(ehr, first, scope="patient/Condition.rs").json()) == 403


def test_a_refresh_token_opens_no_chart(ehr):
    assert status(ehr, {"access_token": tokens(ehr)["refresh_token"]}) == 401


@pytest.mark.parametrize(
    ("scope", "read", "search"),
    [
        ("patient/Condition.read", 404, 200),
        ("patient/Condition.rs", 404, 200),
        ("patient/Condition.s patient/Condition.r", 404, 200),
        ("user/Condition.rs", 404, 200),
        ("patient/Condition.r", 404, 403),
        ("patient/Condition.s", 403, 200),
        ("patient/Observation.rs", 403, 403),
    ],
)
def test_scopes_of_both_dialects_are_understood(ehr, scope, read, search):
    held = tokens(ehr, scope=f"launch {scope}")
    assert status(ehr, held, "Condition/absent") == read
    assert status(ehr, held, "Condition?patient=ada") == search
