"""Loads the demo's patients into a FHIR server, once.

What has been done is recorded on the server itself, in `Basic` resources, so the record cannot
outlive the data, nor the data the record.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

import httpx
import msgspec

from smart_app.core.chart.fields import reference_to
from smart_app.core.errors import ChartproofError
from smart_app.sandbox.patients import DemoPatient
from smart_app.sandbox.resources import FHIR_JSON, Resource

_ANCHOR = "chartproof-demo"
_STARTING_SECONDS = 300  # the official image takes minutes to make its tables on a slow machine
_TIMEOUT = httpx.Timeout(600, connect=5)  # a large chart is one long transaction
_HEADERS = {
    "Accept": FHIR_JSON,
    "Content-Type": FHIR_JSON,
    "Prefer": "return=minimal",
}


def first_loaded(base_url: str, today: date) -> date:
    """The day that this server's demo dates are counted from: `today`, the first time."""
    with _connected(base_url) as server:
        if marker := _marker(server, _ANCHOR):
            return date.fromisoformat(marker["created"])
        marker = _new_marker(_ANCHOR, "The day the demo's dates are counted from")
        _store(server, [marker | {"created": today.isoformat()}]).raise_for_status()
        return today


def load(base_url: str, patients: Sequence[DemoPatient], advance: Callable[[int], None]) -> None:
    """Store each patient not loaded before, and tell `advance` how many resources each one has."""
    stored: set[str] = set()
    with _connected(base_url) as server:
        for patient in patients:
            if _marker(server, _marker_id(patient)) or _add(server, patient, stored):
                stored.update(map(reference_to, patient.resources))
            advance(len(patient.resources))


def _add(server: httpx.Client, patient: DemoPatient, stored: set[str]) -> bool:
    """Store a chart and its marker in one transaction: both arrive, or neither does."""
    # Charts share their clinicians and places, and a user may have edited one since.
    new = [resource for resource in patient.resources if reference_to(resource) not in stored]
    marker = _new_marker(_marker_id(patient), "One demo patient has been loaded")
    response = _store(server, [*new, marker])
    dangles = all(resource["resourceType"] != "Patient" for resource in patient.resources)
    if dangles and response.is_client_error:
        return False  # a server that checks references is right to refuse this one
    response.raise_for_status()
    return True


def _store(server: httpx.Client, resources: list[Resource]) -> httpx.Response:
    entries = [
        {"resource": resource, "request": {"method": "PUT", "url": reference_to(resource)}}
        for resource in resources
    ]
    bundle = {"resourceType": "Bundle", "type": "transaction", "entry": entries}
    # httpx ends the base with a slash, which not every server takes for the base.
    return server.post(str(server.base_url).rstrip("/"), content=msgspec.json.encode(bundle))


def _marker_id(patient: DemoPatient) -> str:
    return f"{_ANCHOR}-{patient.id}"


def _new_marker(marker_id: str, meaning: str) -> Resource:
    return {"resourceType": "Basic", "id": marker_id, "code": {"text": f"Chartproof: {meaning}"}}


def _marker(server: httpx.Client, marker_id: str) -> Resource | None:
    response = server.get(f"Basic/{marker_id}")
    if response.status_code in (httpx.codes.NOT_FOUND, httpx.codes.GONE):
        return None
    return msgspec.json.decode(response.raise_for_status().content, type=Resource)


@contextmanager
def _connected(base_url: str) -> Iterator[httpx.Client]:
    """A client for a server that has finished starting. Its failures come out as one error."""
    try:
        # No proxy from the environment: the server is on this machine or its container network.
        with httpx.Client(
            base_url=base_url, headers=_HEADERS, timeout=_TIMEOUT, trust_env=False
        ) as server:
            _wait_for(server)
            yield server
    except (httpx.HTTPError, httpx.InvalidURL, msgspec.DecodeError) as error:
        raise ChartproofError(
            "load_failed",
            f"Could not load the demo's patients into {base_url}: {_cause(error)} "
            "It must be the base URL of a FHIR R4 server that takes transactions without a login. "
            "Running the demo again carries on where this load stopped.",
        ) from error


def _cause(error: Exception) -> str:
    if isinstance(error, httpx.HTTPStatusError):
        return f"it answered {error.response.status_code} to a {error.request.method}."
    return f"{str(error).rstrip('.')}."


def _wait_for(server: httpx.Client) -> None:
    deadline = time.monotonic() + _STARTING_SECONDS
    while not _answers(server):
        if time.monotonic() >= deadline:
            raise ChartproofError(
                "fhir_unreachable",
                f"No FHIR server answered at {server.base_url} within {_STARTING_SECONDS} seconds. "
                "Check the address, and that the server is running.",
            )
        time.sleep(1)


def _answers(server: httpx.Client) -> bool:
    """Asks for the marker, since HAPI takes seconds to write its /metadata."""
    try:
        return not server.get(f"Basic/{_ANCHOR}", timeout=10).is_server_error
    except (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError):
        return False
