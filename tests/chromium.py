"""A browser for each file of tests: while Playwright runs, no other test can use asyncio."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.needs import needs

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # there is none, and imitating one is slow
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="module")
def chromium():
    needs("CHROMIUM", "Chromium")
    named = os.environ.get("CHARTPROOF_CHROMIUM")
    program = next(filter(None, map(shutil.which, [named] if named else CHROMIUMS)), None)
    assert program, "Put Chromium on PATH, or name it in CHARTPROOF_CHROMIUM."
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)
