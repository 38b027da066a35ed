"""A launch: one user and one patient in one browser tab, from the EHR's login to signing out."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Engine

from smart_app.adapters.ehr import smart
from smart_app.adapters.ehr.client import FhirClient, UnreadError
from smart_app.adapters.ehr.live_chart import LiveChart, dangling_patient
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.scopes import Granted, launch_scopes
from smart_app.adapters.ehr.signing import SigningKeys
from smart_app.adapters.store import audit
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.credentials import Vault
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.leases import lease
from smart_app.core.chart.fields import Field
from smart_app.core.chart.people import Person, full_name, patient_details
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.library import Library
from smart_app.desk.scopes import needs_of

ATTEMPT_SECONDS = 10 * 60
LAUNCH_SECONDS = 10 * 3600
REFRESH_SECONDS = 45  # longer than the EHR is given to answer
_STAFF = ("Practitioner/", "PractitionerRole/")


class Launch(Struct, frozen=True):
    user: User
    patient: str
    member: Person
    token_endpoint: str
    grant: smart.Grant
    csrf_token: str
    fhir_user: str = ""


class Pass(NamedTuple):
    """It takes both to open a launch: `id` is in the address, and `secret` in a cookie."""

    id: str
    secret: str

    def __str__(self) -> str:
        return f"{self.id} {self.secret}"


@dataclass
class Launches:
    engine: Engine
    ehrs: dict[str, Registration]
    library: Callable[[], Library]
    secret_key: str
    keys: SigningKeys

    def __post_init__(self) -> None:
        self._attempts = Vault(self.secret_key, smart.Attempt)
        self._launches = Vault(self.secret_key, Launch)

    def begin(self, issuer: str, launch: str | None, redirect_uri: str) -> tuple[str, Pass]:
        ehr = next(
            (ehr for ehr in self.ehrs.values() if issuer in (ehr.base, f"{ehr.base}/")), None
        )
        if not ehr:
            message = "This EHR is not registered with Chartproof, so nothing was sent to it."
            raise ChartproofError("unknown_issuer", message)
        scopes = launch_scopes(ehr, needs_of(self.library()))
        url, attempt = smart.begin(ehr, issuer, launch, scopes, redirect_uri)
        pass_ = Pass(attempt.state, secrets.token_urlsafe())
        with transaction(self.engine) as connection:
            self._attempts.put(connection, str(pass_), attempt, ATTEMPT_SECONDS)
        return url, pass_

    def finish(self, pass_: Pass, reply: dict[str, str]) -> Pass:
        with transaction(self.engine) as connection:
            attempt = self._attempts.take(connection, str(pass_))
        if not attempt or attempt.ehr not in self.ehrs:
            raise ChartproofError("stale_launch", "This launch was already used, or took too long.")
        ehr = self.ehrs[attempt.ehr]
        login = smart.finish(ehr, self.keys, attempt, reply)
        user = User(ehr.id, login.subject, login.name or login.fhir_user)
        patient = f"Patient/{login.patient_id}"
        if not login.fhir_user.startswith(_STAFF):
            with transaction(self.engine) as connection:
                audit.record(connection, user, "Was refused: not staff", patient)
            message = "Chartproof is for clinic staff, and the EHR did not name you as one of them."
            raise ChartproofError("not_staff", message)
        if not login.patient_id:
            raise ChartproofError("login_failed", "The EHR named no patient. Launch from a chart.")

        client = FhirClient(ehr.base, lambda refused: login.grant.access_token, ehr.reading)
        user = replace(user, name=login.name or _name(login.fhir_user, client))
        member = _member(login.patient_id, client)
        endpoint, csrf_token = attempt.endpoints.token, secrets.token_urlsafe()
        launch = Launch(user, patient, member, endpoint, login.grant, csrf_token, login.fhir_user)
        opened = Pass(secrets.token_urlsafe(12), secrets.token_urlsafe())
        with transaction(self.engine) as connection:
            self._launches.put(connection, str(opened), launch, LAUNCH_SECONDS)
            audit.record(connection, user, "Launched", patient)
        return opened

    def get(self, pass_: Pass) -> Launch:
        with transaction(self.engine) as connection:
            launch = self._launches.get(connection, str(pass_))
        if not launch or launch.user.ehr not in self.ehrs:
            message = "A link alone opens nothing, and a launch ends after ten hours."
            raise ChartproofError("relaunch", message)
        return launch

    def end(self, pass_: Pass) -> None:
        with transaction(self.engine) as connection:
            if launch := self._launches.take(connection, str(pass_)):
                audit.record(connection, launch.user, "Signed out", launch.patient)

    def source(self, pass_: Pass, launch: Launch) -> LiveChart:
        grant = launch.grant

        def token(refused: str | None) -> str:
            nonlocal grant
            if grant.refresh_token and grant.is_spent(refused):
                grant = self._refreshed(pass_, grant)
            return grant.access_token

        ehr = self.ehrs[launch.user.ehr]
        client = FhirClient(ehr.base, token, ehr.reading)
        return LiveChart(client, Granted(grant.scope))

    def _refreshed(self, pass_: Pass, spent: smart.Grant) -> smart.Grant:
        # One at a time: an EHR that rotates refresh tokens revokes them all if one is used twice.
        with lease(self.engine, f"refreshing {pass_.id}", REFRESH_SECONDS):
            launch = self.get(pass_)
            if launch.grant.access_token != spent.access_token:
                return launch.grant
            ehr = self.ehrs[launch.user.ehr]
            grant = smart.refresh(ehr, self.keys, launch.token_endpoint, launch.grant)
            with transaction(self.engine) as connection:
                self._launches.replace(connection, str(pass_), replace(launch, grant=grant))
            return grant


def _name(fhir_user: str, client: FhirClient) -> str:
    try:
        practitioner = client.read(fhir_user)
    except UnreadError:
        practitioner = None
    return (practitioner and full_name(Field.root(practitioner))) or fhir_user


def _member(patient_id: str, client: FhirClient) -> Person:
    try:
        patient = client.read(f"Patient/{patient_id}")
    except UnreadError as unread:
        raise ChartproofError(
            "could_not_read", f"The patient could not be read. {unread.detail}"
        ) from None
    if not patient:
        raise dangling_patient(patient_id)
    return patient_details(Field.root(patient))
