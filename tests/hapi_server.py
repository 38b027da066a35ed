"""Fixtures for the tests that need a real HAPI FHIR server.

They run in CI, and wherever CHARTPROOF_TEST_HAPI is 1 (start a server) or the loopback URL of one
that is running. The whole run shares one server, so a test writes under ids of its own.
"""

import os
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
import pytest

from smart_app.sandbox.hapi import running_hapi
from smart_app.sandbox.loading import first_loaded, load
from smart_app.sandbox.patients import demo_patients
from tests.needs import needs

HAPI_CONFIG = Path(__file__).parents[1] / "hapi-config"
HAPI_BUILD = platformdirs.user_cache_path("chartproof") / "hapi"


@pytest.fixture(scope="session")
def hapi_choice():
    """The setting's value. A test that starts a HAPI of its own asks for this, to skip likewise."""
    choice = os.environ.get("CHARTPROOF_TEST_HAPI", "")
    if urlsplit(choice).hostname in ("127.0.0.1", "localhost", "::1"):
        return choice.rstrip("/")
    if choice not in ("", "0", "1"):
        pytest.fail("CHARTPROOF_TEST_HAPI must be 1 or a loopback URL: the tests write and delete.")
    needs("HAPI", "a JDK and Maven, for real HAPI")
    return "1"


@pytest.fixture(scope="session")
def hapi(hapi_choice, tmp_path_factory):
    """The base URL of a HAPI server. One that is started here starts empty."""
    if hapi_choice != "1":
        yield hapi_choice
        return
    with running_hapi(HAPI_CONFIG, HAPI_BUILD, tmp_path_factory.mktemp("hapi"), print) as base_url:
        yield base_url


@pytest.fixture(scope="session")
def loaded_hapi(hapi):
    """The same base URL, once every demo patient is there."""
    anchor = first_loaded(hapi, datetime.now(UTC).astimezone().date())
    load(hapi, demo_patients(anchor), lambda count: None)
    return hapi
