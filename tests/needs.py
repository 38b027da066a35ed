"""Tests that need more than Python, or much time: CI runs them all, and a developer asks."""

import os

import pytest


def needs(name, what):
    """Skips the test unless CHARTPROOF_TEST_<name> is 1. Asked for, a missing program fails it."""
    variable = f"CHARTPROOF_TEST_{name}"
    if os.environ.get(variable) != "1" and not os.environ.get("CI"):
        pytest.skip(f"needs {what}: set {variable}=1")
