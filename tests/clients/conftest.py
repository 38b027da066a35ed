import json

import pytest
import yaml
from flask import request

from smart_app.adapters.ehr import backend, transport
from smart_app.adapters.ehr.registrations import Registration
from tests.web.clinic import give_signing_keys


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(backend, "PAUSES", (0, 0))
    monkeypatch.setattr(transport, "PAUSES", (0, 0))


@pytest.fixture
def register(app, ehr, monkeypatch):
    """Changes the EHR's registration, for the running app and for commands alike."""
    give_signing_keys(app.home)
    monkeypatch.setenv("CHARTPROOF_SECRET_KEY", app.secret_key)
    monkeypatch.setenv("CHARTPROOF_PUBLIC_URL", app.url)

    def register(**changes):
        written = ehr.registration.model_dump(exclude_unset=True) | changes
        written = {name: value for name, value in written.items() if value is not None}
        ehr.registration = Registration.model_validate(written)
        (app.home / "launch").mkdir(exist_ok=True)
        (app.home / "launch" / "north.yaml").write_text(yaml.safe_dump(written))
        app.start()

    return register


@pytest.fixture
def rewrite(ehr):
    """`edit` is given each JSON answer at that path, and changes it in place."""

    def rewrite(path, edit):
        def hook(reply):
            if request.path == path and reply.status_code == 200:
                edit(answer := json.loads(reply.data))
                reply.data = json.dumps(answer)
            return reply

        ehr.flask.after_request_funcs[None].append(hook)

    return rewrite


@pytest.fixture
def intercept(ehr):
    """`answer` is given each request, and what it returns, if anything, is the reply."""
    return lambda answer: ehr.flask.before_request_funcs[None].append(lambda: answer(request))
