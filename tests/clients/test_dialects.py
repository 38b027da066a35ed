"""The ways in which real login servers differ from the specification, and from each other."""

import time

import httpx
import pytest

from smart_app.adapters.ehr.scopes import Granted
from tests.web.test_id_token import launch_with, signed
from tests.web.test_launch import callback_for

__all__ = ["launch_with"]

DISCOVERY = "/fhir/.well-known/smart-configuration"
TOKEN = "/auth/token"


def without(*names):
    return lambda answer: [answer.pop(name, None) for name in names]


def is_in(tab):
    return "27447" in tab.text("table") and not tab.texts(".banner")


@pytest.fixture
def expire(ehr, intercept):
    """Has the EHR refuse every token given so far."""
    refused = set()
    intercept(lambda asked: ("", 401) if asked.headers.get("Authorization") in refused else None)
    return lambda: refused.update(f"Bearer {token['access_token']}" for token in ehr.tokens)


def test_metadata_is_not_asked_where_discovery_answers(launch, ehr):
    assert is_in(launch("knee-complete"))
    assert ehr.asked("/fhir/metadata") == []


@pytest.mark.parametrize("answer", [("", 404), ("", 401), ("<html>", 200), ({}, 200)], ids=str)
def test_without_discovery_the_endpoints_come_from_metadata(
    register, launch, ehr, intercept, answer
):
    register(openid_issuer=ehr.url)
    intercept(lambda asked: answer if asked.path == DISCOVERY else None)
    assert is_in(launch("knee-complete"))


def test_a_server_that_names_no_issuer_needs_the_setting(register, launch, ehr, rewrite):
    rewrite(DISCOVERY, without("issuer", "jwks_uri"))
    tab = launch("knee-complete")
    assert tab.refusal == (502, "discovery_failed")
    assert "openid_issuer" in tab.text()
    register(openid_issuer=ehr.url)
    assert is_in(launch("knee-complete"))


def test_an_issuer_is_found_in_an_openid_configuration_at_the_base(launch, ehr, rewrite, intercept):
    openid = {"issuer": ehr.url, "jwks_uri": "/auth/jwks"}
    rewrite(DISCOVERY, without("issuer", "jwks_uri"))
    intercept(
        lambda asked: openid if asked.path == "/fhir/.well-known/openid-configuration" else None
    )
    assert is_in(launch("knee-complete"))


def test_relative_endpoints_are_resolved(launch, rewrite):
    relative = {"authorization_endpoint": "../auth/authorize", "token_endpoint": TOKEN}
    rewrite(DISCOVERY, lambda said: said.update(relative))
    assert is_in(launch("knee-complete"))


def test_pkce_is_sent_though_it_is_not_advertised(launch, ehr, rewrite):
    rewrite(DISCOVERY, without("code_challenge_methods_supported"))
    assert is_in(launch("knee-complete"))
    assert ehr.asked("/auth/authorize")[0]["code_challenge_method"] == "S256"


def test_each_launch_has_a_long_state_and_a_verifier_of_its_own(launch, ehr):
    launch("knee-complete"), launch("knee-complete")
    states = {asked["state"] for asked in ehr.asked("/auth/authorize")}
    verifiers = {asked["code_verifier"] for asked in ehr.asked(TOKEN)}
    assert len(states | verifiers) == 4
    assert min(map(len, states)) * 6 >= 122


def test_the_audience_is_the_issuer_unchanged_unless_it_is_set(register, new_tab, ehr):
    def audience():
        reply = new_tab().client.get(
            "/launch", params={"iss": f"{ehr.fhir}/"}, follow_redirects=False
        )
        return httpx.URL(reply.headers["Location"]).params["aud"]

    assert audience() == f"{ehr.fhir}/"
    register(audience="urn:north:fhir")
    assert audience() == "urn:north:fhir"


def test_a_callbacks_iss_is_the_login_servers_and_never_the_fhir_base(ehr, new_tab):
    def back_with(issuer):
        tab = new_tab()
        return tab.go(httpx.URL(callback_for(tab, ehr)).copy_set_param("iss", issuer))

    assert is_in(back_with(ehr.url))
    assert back_with(ehr.fhir).refusal == (400, "login_failed")


def test_a_launch_in_the_first_dialect_of_scopes(register, launch, ehr):
    register(scopes="v1", user_scoped=["Practitioner"], reading={"unsupported": ["Device"]})
    assert is_in(launch("knee-complete"))
    clinical = [scope for scope in ehr.asked("/auth/authorize")[0]["scope"].split() if "/" in scope]
    assert all(scope.endswith(".read") for scope in clinical)
    assert {"patient/Condition.read", "user/Practitioner.read"} <= set(clinical)
    assert "patient/Device.read" not in clinical


@pytest.mark.parametrize(
    ("scope", "reads", "searches", "limited"),
    [
        ("patient/Observation.read", True, True, False),
        ("user/*.rs", True, True, False),
        ("patient/Observation.s patient/Observation.r", True, True, False),
        ("patient/Observation.r", True, False, False),
        ("patient/Observation.write", False, False, False),
        ("patient/Observation.rs?category=laboratory", True, True, True),
    ],
)
def test_a_grant_is_parsed_and_not_compared(scope, reads, searches, limited):
    granted, kind = Granted(f"openid patient/Patient.r {scope}"), "Observation"
    found = granted.allows(kind, "r"), granted.allows(kind, "s"), granted.limits(kind)
    assert found == (reads, searches, limited)


def test_what_was_not_granted_is_shown_and_not_asked_for(launch, ehr, rewrite):
    rewrite(TOKEN, lambda t: t.update(scope=t["scope"].replace("patient/ServiceRequest.rs", "")))
    assert "did not grant" in launch("knee-complete").text("main")
    assert ehr.asked("/fhir/ServiceRequest") == []


def test_without_a_refresh_token_an_expired_launch_asks_for_another(launch, ehr, rewrite, expire):
    rewrite(TOKEN, without("refresh_token"))
    tab = launch("knee-complete")
    expire()
    assert tab.reload().reply.status_code == 401
    assert len(ehr.asked(TOKEN)) == 1


def test_a_refresh_token_is_used_though_its_scope_was_not_granted(launch, ehr, rewrite, expire):
    rewrite(TOKEN, lambda token: token.update(scope=token["scope"].replace("online_access", "")))
    tab = launch("knee-complete")
    expire()
    assert is_in(tab.reload())
    assert len(ehr.tokens) == 2


def test_a_refresh_never_changes_the_patient(launch, rewrite, expire):
    tab = launch("knee-complete")
    name = tab.text(".patient strong")
    rewrite(TOKEN, lambda token: token.update(patient="no-order"))
    expire()
    assert is_in(tab.reload())
    assert tab.text(".patient strong") == name


def test_what_a_refresh_leaves_out_stays_as_it_was(launch, ehr, rewrite, intercept):
    rewrite(
        TOKEN, lambda t: t.update(scope=t.get("scope", "").replace("patient/DeviceRequest.rs", ""))
    )
    tab = launch("knee-complete")
    [first] = ehr.tokens
    bare = {"access_token": first["access_token"], "token_type": "Bearer", "expires_in": "1"}
    ehr.flask.after_request_funcs[None].pop()
    intercept(lambda asked: bare if asked.path == TOKEN else None)
    refusals = [("", 401)]
    intercept(lambda asked: refusals.pop() if refusals and "Patient/" in asked.path else None)
    tab.reload()
    time.sleep(0.6)

    assert "27447" in tab.reload().text("table")
    sent = [asked["refresh_token"] for asked in ehr.asked(TOKEN)[1:]]
    assert len(sent) > 1
    assert set(sent) == {first["refresh_token"]}
    assert ehr.asked("/fhir/DeviceRequest") == []


@pytest.mark.parametrize(
    "claims",
    [
        {"fhirUser": "Practitioner/orthopedist"},
        {"fhirUser": "https://ehr.invalid/api/FHIR/R4/Practitioner/orthopedist"},
        {"fhirUser": "Practitioner/orthopedist/_history/2"},
        {"fhirUser": None, "profile": "https://ehr.invalid/fhir/Practitioner/orthopedist"},
        {"fhirUser": "Practitioner/orthopedist", "profile": "https://ehr.invalid/me.html"},
        {"fhirUser": "Practitioner/orthopedist", "aud": ["chartproof"]},
    ],
    ids=str,
)
def test_the_user_is_understood_in_each_form(launch_with, claims):
    assert "Miriam Okafor" in launch_with(signed(name=None, **claims)).text(".user")


def test_a_user_is_known_by_issuer_and_subject_and_not_by_name(launch_with, app, ehr):
    launch_with(signed(sub="u-17", name="Kim Sato"))
    with app.clinic.engine.connect() as database:
        users = database.exec_driver_sql("SELECT DISTINCT user_id FROM audit").scalars().all()
    assert users == [f"{ehr.url} u-17"]


def test_a_token_larger_than_a_cookie_works(launch_with, rewrite, intercept):
    padding = "." + "x" * 8000
    rewrite(TOKEN, lambda token: token.update(access_token=token["access_token"] + padding))

    def unpad(asked):
        if sent := asked.environ.get("HTTP_AUTHORIZATION"):
            asked.environ["HTTP_AUTHORIZATION"] = sent.removesuffix(padding)

    intercept(unpad)
    tab = launch_with(signed(at_hash=None))
    assert is_in(tab)
    assert max(len(cookie.value) for cookie in tab.client.cookies.jar) < 100
