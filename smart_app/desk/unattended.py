"""A FHIR server as a command reaches it, with no user signed in."""

from dataclasses import dataclass

from smart_app.adapters.ehr.addresses import token_for
from smart_app.adapters.ehr.backend import BackendTokens
from smart_app.adapters.ehr.client import FhirClient, Tokens
from smart_app.adapters.ehr.habits import Habits
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.scopes import Granted, backend_scopes
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.desk.scopes import needs_of
from smart_app.desk.sources import is_url

_LISTING_SECONDS = 15 * 60  # nobody is waiting, and a hospital has many open orders


@dataclass(frozen=True)
class Server:
    ehr: str  # what its cases are kept under
    base: str
    habits: Habits
    tokens: Tokens
    granted: Granted

    def charts(self) -> LiveChart:
        """One for each piece of work, as each has a deadline."""
        return LiveChart(self.client(), self.granted)

    def client(self) -> FhirClient:
        return FhirClient(self.base, self.tokens, self.habits)

    def listing_client(self) -> FhirClient:
        seconds = max(self.habits.deadline_seconds, _LISTING_SECONDS)
        habits = self.habits.model_copy(update={"deadline_seconds": seconds})
        return FhirClient(self.base, self.tokens, habits)


def server_named(clinic: Clinic, where: str | None, ehr_id: str | None = None) -> Server:
    """`where` is a registered EHR's id or a FHIR base URL. It is not needed if there is one EHR."""
    if not where or not is_url(where):
        if where and ehr_id:
            raise ChartproofError("bad_option", "--ehr goes only with a URL.")
        if not (named := where or ehr_id) and len(clinic.ehrs) != 1:
            known = ", ".join(clinic.ehrs) or "none yet"
            message = f"Name an EHR, or give a FHIR base URL. Registered: {known}."
            raise ChartproofError("unknown_ehr", message)
        return as_backend(clinic, clinic.ehr(named or next(iter(clinic.ehrs))))
    at_url = next((ehr for ehr in clinic.ehrs.values() if ehr.base == where.rstrip("/")), None)
    if at_url and ehr_id not in (None, at_url.id):
        raise ChartproofError("bad_option", f"That URL is registered as {at_url.id}.")
    if at_url and at_url.backend_client_id and not clinic.settings.token:
        return as_backend(clinic, at_url)
    return with_given_token(clinic, where, clinic.ehr(ehr_id) if ehr_id else at_url)


def as_backend(clinic: Clinic, ehr: Registration) -> Server:
    scopes = backend_scopes(ehr, needs_of(clinic.library))
    tokens = BackendTokens(ehr, clinic.signing_keys, scopes)
    return Server(ehr.id, ehr.base, ehr.reading, tokens, Granted(tokens.grant.scope))


def with_given_token(clinic: Clinic, url: str, ehr: Registration | None) -> Server:
    token = token_for(url, clinic.settings.token)
    base = url.rstrip("/")
    # Ids are unique only within one base, so each unregistered server keeps its cases apart.
    id_, habits = (ehr.id, ehr.reading) if ehr else (base, Habits())
    return Server(id_, base, habits, lambda refused: token, Granted(""))
