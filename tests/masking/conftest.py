import os
from importlib.util import find_spec

import pytest

from smart_app.adapters.name_model import load_name_model


@pytest.fixture(scope="session")
def name_model():
    if not (find_spec("en_core_web_md") or os.environ.get("CI")):
        pytest.skip("the name model is not installed: run `make install-all`")
    return load_name_model()
