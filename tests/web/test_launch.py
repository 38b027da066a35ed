import sqlite3
import time
from contextlib import closing

import httpx
import pytest
import responses
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.web.tab import Tab


def test_an_ehr_launch_opens_that_patients_orders(launch):
    tab = launch("knee-complete")
    assert tab.text(".patient strong") == "Gerald Carl Hayes"
    assert tab.text(".user") == "Dana Whitlock"
    assert "27447" in tab.text("table")


def test_a_standalone_launch_lets_the_ehr_ask_which_patient(ehr, new_tab):
    tab = new_tab().go("/").follow("Sign in with North EHR").press("Choose", patient="no-order")
    assert tab.text(".patient strong") == "Eldon Isaias Schneider"
    asked = ehr.asked("/auth/authorize")[0]
    assert "launch/patient" in asked["scope"].split()
    assert "launch" not in asked


def test_a_launch_uses_pkce_and_names_its_audience(launch, ehr):
    launch("knee-complete")
    [asked], [redeemed] = ehr.asked("/auth/authorize"), ehr.asked("/auth/token")
    assert asked["aud"] == ehr.fhir
    assert asked["code_challenge_method"] == "S256"
    assert asked["code_challenge"] == create_s256_code_challenge(redeemed["code_verifier"])


def test_a_launch_asks_only_to_read_named_types_of_one_patient(launch, ehr):
    launch("knee-complete")
    scopes = set(ehr.asked("/auth/authorize")[0]["scope"].split())
    searched = """Condition Coverage DeviceRequest Encounter MedicationRequest MedicationStatement
        Observation Procedure ServiceRequest"""
    assert scopes == {
        *("patient/DocumentReference.rs", "patient/DiagnosticReport.rs", "patient/Binary.r"),
        *"launch openid fhirUser online_access".split(),
        *(f"patient/{kind}.rs" for kind in searched.split()),
        *(
            f"patient/{kind}.r"
            for kind in "Device Medication Organization Patient Practitioner".split()
        ),
    }


def test_an_unknown_issuer_is_refused_before_any_request_goes_out(ehr, new_tab):
    issuers = [
        "",
        "https://ehr.invalid/fhir",
        ehr.url,
        f"{ehr.fhir}2",
        f"{ehr.fhir}/../other",
        f"{ehr.fhir}?tenant=2",
        f"{ehr.url}@ehr.invalid/fhir",
        f"https://ehr.invalid/{ehr.fhir}",
        ehr.fhir.replace("fhir", "FHIR"),
        ehr.fhir.replace("http", "https"),
        ehr.fhir.replace("127.0.0.1", "localhost"),
    ]
    tab = new_tab()
    with responses.RequestsMock() as outgoing:
        for issuer in issuers:
            tab.go(httpx.URL("/launch", params={"iss": issuer, "launch": "1"}))
            assert tab.refusal == (400, "unknown_issuer"), issuer
        assert list(outgoing.calls) == []
    assert ehr.requests == []


def callback_for(tab, ehr):
    """Goes as far as the EHR's answer, and gives the address that it sends the browser back to."""
    address = f"{ehr.url}/launch/knee-complete"
    while "/callback?" not in address:
        address = tab.client.get(address, follow_redirects=False).headers["Location"]
    return address


def test_a_state_works_once_even_if_its_cookie_was_kept(ehr, new_tab):
    tab, replay = new_tab(), new_tab()
    callback = callback_for(tab, ehr)
    replay.client.cookies.update(tab.client.cookies)
    assert tab.go(callback).text("h1") == "Open orders"
    assert replay.go(callback).refusal == (400, "stale_launch")
    assert len(ehr.asked("/auth/token")) == 1


def test_a_launch_has_a_cookie_that_survives_in_a_cross_site_frame(ehr, new_tab):
    tab = new_tab()
    replies = tab.go(callback_for(tab, ehr)).reply.history
    given = [cookie for reply in replies for cookie in reply.headers.get_list("Set-Cookie")]
    framed = next(cookie for cookie in given if cookie.startswith("launch-framed="))
    assert {"Secure", "HttpOnly", "SameSite=None", "Partitioned"} <= set(framed.split("; "))


def test_a_state_works_only_in_the_browser_that_began_the_launch(ehr, new_tab):
    tab, stranger = new_tab(), new_tab()
    callback = callback_for(tab, ehr)
    assert stranger.go(callback).refusal == (400, "cookies_blocked")
    for cookie in tab.client.cookies.jar:
        stranger.client.cookies.set(cookie.name, "a-guess")
    assert stranger.go(callback).refusal == (400, "stale_launch")
    assert tab.go(callback).text("h1") == "Open orders"


def test_an_answer_from_another_login_server_is_not_redeemed(ehr, new_tab):
    tab = new_tab()
    callback = httpx.URL(callback_for(tab, ehr)).copy_set_param("iss", "https://login.invalid")
    assert tab.go(callback).refusal == (400, "login_failed")
    assert ehr.asked("/auth/token") == []


def test_the_ehrs_refusal_is_explained(ehr, new_tab):
    tab = new_tab().go(f"/launch?iss={ehr.fhir}&launch=long-expired")
    assert tab.refusal == (400, "login_failed")
    assert "North EHR did not allow the launch (invalid_request)" in tab.text()


@pytest.mark.parametrize("user", ["patient", "relative"])
def test_only_staff_get_in(launch, ehr, user):
    tab = launch("knee-complete", user)
    assert tab.refusal == (403, "not_staff")
    assert [path for path, _ in ehr.requests if path.startswith("/fhir/Patient")] == []


def test_two_tabs_on_two_patients_never_mix(launch, patients):
    first = launch("knee-complete")
    second = launch("knee-no-severity", tab=Tab(first.client))
    for tab, id_ in ((first, "knee-complete"), (second, "knee-no-severity")):
        tab.press("Check the criteria")
        assert tab.text(".patient strong").endswith(patients[id_].name.split()[-1])
        assert tab.result()["patient"] == f"Patient/{id_}"


def test_signing_out_ends_that_launch_on_the_server_and_no_other(launch, new_tab):
    tab, kept = launch("knee-complete"), new_tab()
    beside = launch("no-order", tab=Tab(tab.client))
    kept.client.cookies.update(tab.client.cookies)
    kept.go(tab.url)
    assert "Prior authorization" in tab.press("Sign out").text("h1")
    assert kept.reload().refusal == (401, "relaunch")
    assert beside.reload().text("h1") == "Open orders"


def test_a_launch_ends_when_its_time_is_up(launch, app):
    tab = launch("knee-complete")
    with closing(sqlite3.connect(app.home / "chartproof.db")) as database, database:
        database.execute("UPDATE sealed SET expires_at = ?", [time.time() - 1])
    assert tab.reload().refusal == (401, "relaunch")


def test_no_token_or_key_is_readable_on_disk_and_no_token_reaches_the_browser(open_case, app, ehr):
    tab, key = open_case("knee-complete"), app.key()
    tokens = [ehr.tokens[0][name] for name in ("access_token", "refresh_token", "id_token")]
    cookies = [cookie.value for cookie in tab.client.cookies.jar]
    stored = b"".join(file.read_bytes() for file in app.home.glob("chartproof.db*"))
    assert b"Patient/knee-complete" in stored
    assert [secret for secret in [*tokens, *cookies, key] if secret.encode() in stored] == []
    assert [token for token in tokens if token in f"{cookies} {tab.url} {tab.reply.text}"] == []


def test_a_launch_outlives_a_restart_but_not_a_new_secret(launch, app):
    tab = launch("knee-complete")
    app.start()
    assert tab.reload().text("h1") == "Open orders"
    app.secret_key = app.secret_key[::-1]
    app.start()
    assert tab.reload().refusal == (401, "relaunch")
