"""SMART Backend Services: a token for work that nobody watches, renewed for as long as it lasts."""

import threading
import time

from smart_app.adapters.ehr.discovery import discover
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.replies import failing_as
from smart_app.adapters.ehr.signing import SigningKeys
from smart_app.adapters.ehr.smart import Grant, read_grant, signing_session
from smart_app.core.errors import ChartproofError

PAUSES = (0.5, 2.0)  # before the second and the third try: Epic's 400 is sometimes spurious
_GIVEN_UP_SECONDS = 30


class BackendTokens:
    """It logs in when it is made, so that a refusal comes before any work."""

    def __init__(self, ehr: Registration, keys: SigningKeys, scopes: list[str]) -> None:
        if not ehr.backend_client_id:
            message = (
                f"{ehr.name} has no `backend_client_id`. Register Chartproof there as a backend "
                "service, or give the FHIR base URL and set CHARTPROOF_TOKEN."
            )
            raise ChartproofError("no_backend", message)
        self._ehr, self._client_id, self._keys = ehr, ehr.backend_client_id, keys
        self._scopes = scopes
        self._endpoint = discover(ehr).token_endpoint()
        self._lock = threading.Lock()
        self._next_try, self._refusal = 0.0, ""
        self.grant = self._renewed()

    def __call__(self, refused: str | None) -> str:
        with self._lock:
            if self.grant.is_spent(refused):
                self.grant = self._renewed()
            return self.grant.access_token

    def _renewed(self) -> Grant:
        # Otherwise every waiting request would go through the same tries again.
        if time.monotonic() >= self._next_try:
            for pause in (0, *PAUSES):
                time.sleep(pause)
                try:
                    return self._ask()
                except ChartproofError as error:
                    self._refusal = error.message
            self._next_try = time.monotonic() + _GIVEN_UP_SECONDS
        raise ChartproofError("backend_refused", self._refusal)

    def _ask(self) -> Grant:
        with (
            failing_as("backend_refused", f"{self._ehr.name} gave the backend service no token"),
            signing_session(self._ehr, self._client_id, self._keys, self._endpoint) as session,
        ):
            token = session.fetch_token(
                self._endpoint,
                grant_type="client_credentials",
                scope=self._scopes,
                allow_redirects=False,
            )
            return read_grant(token)
