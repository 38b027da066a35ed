"""All that can be learned of a login without a user."""

from smart_app.adapters.ehr import smart
from smart_app.adapters.ehr.discovery import Discovered, capabilities_of
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.replies import failing_as
from smart_app.adapters.ehr.signing import PUBLISHED_AT
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.desk.doctor.checks import ASK, Examination
from smart_app.desk.scopes import needs_of


def check(exam: Examination, clinic: Clinic, discovered: Discovered, can_log_in: bool) -> None:
    ehr = discovered.ehr
    advice = f"{ASK} for HTTPS endpoints for SMART App Launch, and for the issuer of its id_tokens."
    endpoints = exam.attempt("discovery", discovered.endpoints, advice)
    if endpoints and discovered.from_metadata:
        detail = "The endpoints come from `metadata`, which SMART has deprecated."
        exam.add("discovery", "warning", detail, f"{ASK} for .well-known/smart-configuration.")
    elif endpoints:
        exam.add("discovery", "ok", f"Tokens come from {endpoints.token}.")
    if endpoints:
        advice = f"Check `openid_issuer`. {ASK} for the key set that signs its id_tokens."
        if exam.attempt("the EHR's keys", lambda: _key_ids(endpoints.keys), advice):
            exam.add("the EHR's keys", "ok", f"Its id_tokens are checked with {endpoints.keys}.")
    if ehr.auth_method == "private_key_jwt" or ehr.backend_client_id:
        _check_our_keys(exam, clinic, ehr)
    _check_advertised(exam, discovered)
    _check_capabilities(exam, clinic, ehr)
    if endpoints and can_log_in:
        _check_client(exam, clinic, ehr, endpoints.token)


def _key_ids(url: str) -> set[str | None]:
    with failing_as("no_keys", f"No key set was found at {url}"):
        return {key.kid for key in smart.keys_at(url)}


def _check_our_keys(exam: Examination, clinic: Clinic, ehr: Registration) -> None:
    advice = "Check the folder signing-keys in CHARTPROOF_HOME."
    key = exam.attempt(
        "our keys", lambda: clinic.signing_keys.current(ehr.signing_algorithm), advice
    )
    if not key:
        return
    try:
        published = _key_ids(url := clinic.public_url + PUBLISHED_AT)
    except ChartproofError as error:
        advice = (
            f"Run `chartproof serve`, and let the EHR reach {PUBLISHED_AT}. Where it holds an "
            "upload from `chartproof signing-key show`, there is no need."
        )
        exam.add("our keys", "warning", error.message, advice)
        return
    if key.kid in published:
        exam.add("our keys", "ok", f"The key {key.kid} is published at {url}.")
    else:
        advice = (
            "Run this with the CHARTPROOF_HOME of `serve`, and let no proxy cache that address."
        )
        exam.add("our keys", "failed", f"{url} lacks the key that signs here.", advice)


def _check_advertised(exam: Examination, discovered: Discovered) -> None:
    """Only warnings: servers do more than they say."""
    ehr, other = discovered.ehr, "v1" if discovered.ehr.scopes == "v2" else "v2"
    wanted = [
        ("capabilities", "launch-ehr", f"{ASK} to allow launches from a chart."),
        ("capabilities", "sso-openid-connect", f"{ASK} for OpenID Connect: it names the user."),
        ("code_challenge_methods_supported", "S256", f"{ASK} for PKCE if launches fail."),
    ]
    if f"permission-{other}" in _listed(discovered, "capabilities"):
        wanted.append(("capabilities", f"permission-{ehr.scopes}", f"Set `scopes: {other}`."))
    if ehr.auth_method == "none":
        wanted.append(("capabilities", "client-public", "Set `authentication` to what it offers."))
    else:
        advice = "Set `authentication` to one that it lists."
        wanted.append(("token_endpoint_auth_methods_supported", ehr.auth_method, advice))
    if ehr.backend_client_id:
        wanted.append(
            ("grant_types_supported", "client_credentials", f"{ASK} for Backend Services.")
        )
    if ehr.backend_client_id or ehr.auth_method == "private_key_jwt":
        name = "token_endpoint_auth_signing_alg_values_supported"
        wanted.append(
            (name, ehr.signing_algorithm, "Set `signing_algorithm` to one that it lists.")
        )
    before = len(exam.checks)
    for name, value, advice in wanted:
        if (listed := _listed(discovered, name)) and value not in listed:
            shown = "" if name == "capabilities" else f", only {', '.join(listed)}"
            exam.add("advertised", "warning", f"Its {name} has no {value}{shown}.", advice)
    if len(exam.checks) == before:
        exam.add("advertised", "ok", "Nothing that it advertises conflicts with the registration.")


def _listed(discovered: Discovered, name: str) -> list[str]:
    values = discovered.said.get(name)
    return [str(value) for value in values] if isinstance(values, list) else []


def _check_capabilities(exam: Examination, clinic: Clinic, ehr: Registration) -> None:
    try:
        with failing_as("no_metadata", "Its `metadata` could not be read"):
            statement = capabilities_of(ehr)
    except ChartproofError as error:
        exam.add("FHIR", "warning", error.message, f"{ASK} to confirm that this is FHIR R4.")
        return
    version = statement.get("fhirVersion").text
    listed = {kind.text for kind in statement.each("rest", "resource", "type")}
    absent = needs_of(clinic.library).searched - listed - set(ehr.reading.unsupported)
    if not version.startswith("4.0"):
        detail = f"It speaks FHIR {version[:12] or 'of no stated version'}, and not R4."
        exam.add("FHIR", "failed", detail, f"{ASK} for the R4 base URL, and set `fhir_base`.")
    elif listed and absent:
        advice = f"{ASK} for them. If it has none, list them under `reading.unsupported`."
        exam.add("FHIR", "warning", f"It does not list {', '.join(sorted(absent))}.", advice)
    else:
        exam.add("FHIR", "ok", f"It speaks FHIR {version[:12]}.")


def _check_client(exam: Examination, clinic: Clinic, ehr: Registration, token_url: str) -> None:
    callback = f"{clinic.public_url}/callback"
    try:
        said = smart.refusal_of_a_made_up_code(ehr, clinic.signing_keys, token_url, callback)
    except ChartproofError as error:
        exam.add("client", "warning", error.message, "Try a launch: only that can tell.")
        return
    if said in ("invalid_client", "unauthorized_client"):
        advice = (
            f"{ASK} to confirm the `client_id`, that it authenticates by {ehr.auth_method}, and "
            "any secret or key that is registered for it."
        )
        exam.add("client", "failed", f"The EHR does not accept {ehr.client_id} ({said}).", advice)
    else:
        exam.add("client", "ok", f"The token endpoint does not object to {ehr.client_id}.")
