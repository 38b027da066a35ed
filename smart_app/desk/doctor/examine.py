"""The steps, in order. One that cannot work without an earlier one is left out when that fails."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from smart_app.adapters.ehr.discovery import discover
from smart_app.adapters.ehr.registrations import Registration, read_registration
from smart_app.adapters.ehr.scopes import backend_scopes, launch_scopes
from smart_app.adapters.yaml_files import is_yaml_file, yaml_files_in
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.desk.doctor import login, searches
from smart_app.desk.doctor.checks import ASK, Examination
from smart_app.desk.scopes import needs_of
from smart_app.desk.sources import is_url
from smart_app.desk.unattended import Server, as_backend, with_given_token

_EXAMPLE_HOST = re.compile(r"(.+\.)?example\.(org|com|net)")
_MEND_THE_FILE = "Correct the file. Until it loads, neither `serve` nor `sweep` starts."


def examine(clinic: Clinic, named: str | None, patient: str | None) -> Iterator[Examination]:
    """`named` is an EHR's id, file or FHIR base URL. Without it, every EHR is examined."""
    found = _registrations(clinic, named)
    chosen = {name: ehr for name, ehr in found.items() if not named or _is_named(named, name, ehr)}
    # A file that does not load may be the very one that was meant.
    chosen = chosen or {name: e for name, e in found.items() if isinstance(e, ChartproofError)}
    if not chosen:
        clinic_has = ", ".join(e.id for e in found.values() if isinstance(e, Registration))
        where = f"none yet, in {clinic.settings.made_home() / 'launch'}"
        message = f"There is no such registration. Registered: {clinic_has or where}."
        if named and is_url(named):
            message += " To test that server, register it: a file with its URL as `fhir_base`."
        raise ChartproofError("unknown_ehr", message)
    for name, ehr in chosen.items():
        if isinstance(ehr, ChartproofError):
            exam = Examination(name)
            exam.add("file", "failed", ehr.message, _MEND_THE_FILE)
        else:
            exam = Examination(ehr.id)
            if _check_file(exam, name, ehr, found):
                url = named if named and is_url(named) else None
                _examine(exam, clinic, ehr, url, patient or ehr.test_patient)
        yield exam


def _examine(
    exam: Examination, clinic: Clinic, ehr: Registration, url: str | None, patient: str | None
) -> None:
    can_log_in = _check_settings(exam, clinic, ehr)
    advice = (
        f"Check `fhir_base`, and that this machine can reach it. {ASK} for the FHIR R4 base URL, "
        "under which .well-known/smart-configuration is served."
    )
    if discovered := exam.attempt("discovery", lambda: discover(ehr), advice):
        login.check(exam, clinic, discovered, can_log_in)
    scopes = " ".join(launch_scopes(ehr, needs_of(clinic.library)))
    exam.add("launch scopes", "ok", f"A launch asks for: launch {scopes}")

    server: Server | None = None
    if url and clinic.settings.token:
        server = with_given_token(clinic, url, ehr)
        exam.add("token", "ok", "CHARTPROOF_TOKEN is used. Its scopes show only in the searches.")
    elif discovered and ehr.backend_client_id:
        server = _log_in_as_backend(exam, clinic, ehr)
    if not server:
        command = f"chartproof doctor {ehr.base}"
        how = f"Set `backend_client_id`, or set CHARTPROOF_TOKEN and run `{command}`."
        advice = "" if ehr.backend_client_id else how
        exam.add("searches", "skipped", "There is no token to search with.", advice)
        return
    if patient:
        searches.check_chart(exam, server, clinic.library, patient.removeprefix("Patient/"))
    else:
        advice = "Ask for a test patient's FHIR id, and give it as --patient or `test_patient`."
        exam.add("searches", "skipped", "No test patient is named.", advice)
    searches.check_sweep(exam, server)


def _log_in_as_backend(exam: Examination, clinic: Clinic, ehr: Registration) -> Server | None:
    needs = needs_of(clinic.library)
    advice = (
        f"{ASK} to register {ehr.backend_client_id} as a backend service that signs with "
        f"{ehr.signing_algorithm}, with the key set of `chartproof signing-key show` and these "
        f"scopes: {' '.join(backend_scopes(ehr, needs))}. For invalid_scope, see `scopes` and "
        "`reading.unsupported`. Check this machine's clock too."
    )
    if server := exam.attempt("token", lambda: as_backend(clinic, ehr), advice):
        exam.add("token", "ok", "The backend service was given a token.")
        searches.check_grant(exam, ehr, needs, server.granted)
    return server


def _registrations(clinic: Clinic, named: str | None) -> dict[str, Registration | ChartproofError]:
    if clinic.demo:
        return dict(clinic.ehrs)
    if named and not is_url(named) and is_yaml_file(Path(named)):
        files = {named: Path(named)}
    else:
        files = {file.name: file for file in yaml_files_in(clinic.settings.made_home() / "launch")}
    found: dict[str, Registration | ChartproofError] = {}
    for name, file in files.items():
        try:
            found[name] = read_registration(file)
        except ChartproofError as error:
            found[name] = error
    return found


def _is_named(named: str, name: str, ehr: Registration | ChartproofError) -> bool:
    if isinstance(ehr, ChartproofError):
        return named in (name, Path(name).stem)
    return named.rstrip("/") in (name, ehr.id, ehr.base)


def _check_file(
    exam: Examination,
    name: str,
    ehr: Registration,
    found: dict[str, Registration | ChartproofError],
) -> bool:
    """False where nothing should be sent to its address."""
    for other_name, other in found.items():
        if isinstance(other, ChartproofError):
            exam.add("file", "failed", other.message, _MEND_THE_FILE)
        elif other is not ehr and (other.id == ehr.id or other.base == ehr.base):
            detail = f"{other_name} has the same `id` or `fhir_base`."
            exam.add("file", "failed", detail, "Remove one of the two files.")
    is_example = _EXAMPLE_HOST.fullmatch(urlsplit(ehr.base).hostname or "")
    if is_example or "/your-" in ehr.base or ehr.client_id.startswith("your-"):
        advice = f"{ASK} for the `fhir_base` and the `client_id`."
        exam.add("file", "failed", f"{name} still holds an example's values.", advice)
        return False
    exam.add("file", "ok", f"{name} loads. The client authenticates by: {ehr.auth_method}.")
    return True


def _check_settings(exam: Examination, clinic: Clinic, ehr: Registration) -> bool:
    """Whether there is all that a login needs."""
    advice = "Set it wherever `chartproof serve` runs."
    has_key = exam.attempt("settings", clinic.launches, advice)
    url = exam.attempt("settings", lambda: clinic.public_url, advice)
    secret = exam.attempt("settings", lambda: ehr.client_secret, f"{ASK} for it. {advice}")
    has_secret = secret or not ehr.client_secret_variable
    if has_key and url and has_secret:
        exam.add("settings", "ok", f"Launch URL: {url}/launch. Redirect URI: {url}/callback.")
    return bool(url and has_secret)
