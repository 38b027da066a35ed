"""The real app and real sandboxes, each under waitress on a free loopback port."""

import json
import secrets
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import ClassVar
from unittest.mock import patch

import httpx
from flask import Flask, request
from jinja2 import MemcachedBytecodeCache
from joserfc.jwk import KeySet
from werkzeug.routing import Rule

from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.ehr.signing import SigningKeys
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import open_database
from smart_app.cli.demo.clinic import with_simulated_payer
from smart_app.cli.listening import listening, serving
from smart_app.desk.clinic import Clinic
from smart_app.sandbox.ehr import create_sandbox
from smart_app.sandbox.stores import EmbeddedStore
from smart_app.web.app import create_app


class _Compiled(dict):
    """Compiling the templates anew for each test would take longer than most tests do."""

    def set(self, key, value, timeout=None):
        self[key] = value


_TEMPLATES = MemcachedBytecodeCache(_Compiled())


class _CompiledOnce(Rule):
    """The same goes for the routes, for each of which Werkzeug compiles two functions."""

    builders: ClassVar = {}

    def _compile_builder(self, append_unknown=True):
        key = self.rule, self.host, repr(self.defaults), append_unknown
        if key not in self.builders:
            self.builders[key] = super()._compile_builder(append_unknown)
        return self.builders[key]


Flask.url_rule_class = _CompiledOnce


@cache
def _keys(ehr, start):
    """Making an RSA key is slow too. Within a test, each start of each EHR still has its own."""
    return KeySet.generate_key_set("RSA", 2048, {"use": "sig", "alg": "RS256"}, count=1)


@cache
def _signing_keys():
    with tempfile.TemporaryDirectory() as folder:
        SigningKeys(Path(folder)).published()
        return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def give_signing_keys(home):
    """Ready-made, for a test that is not about their making."""
    (folder := SigningKeys.at_home(home).folder).mkdir(mode=0o700, exist_ok=True)
    for name, content in _signing_keys().items():
        (folder / name).touch(mode=0o600)
        (folder / name).write_bytes(content)


@cache
def _empty_database():
    """A SQLite file's name and content, since a copy is quicker than the migrations."""
    with tempfile.TemporaryDirectory() as home:
        open_database(Settings(home=home)).dispose()
        [file] = Path(home).iterdir()
        return file.name, file.read_bytes()


class Server:
    """It keeps its port while the app behind it is replaced."""

    def __init__(self):
        self._listener = listening("127.0.0.1", 0)
        self._running = ExitStack()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def run(self, flask):
        self._running.close()
        self.flask = flask
        flask.jinja_env.bytecode_cache = _TEMPLATES
        self._running.enter_context(serving(flask, self._listener.dup(), self.url))

    def close(self):
        self._running.close()
        self._listener.close()


class Ehr(Server):
    def __init__(self, id_, app_url):
        super().__init__()
        self.app_url, self._starts = app_url, count()
        self.fhir = f"{self.url}/fhir"
        self.registration = Registration(
            id=id_,
            name=f"{id_.title()} EHR",
            fhir_base=self.fhir,
            client_id="chartproof",
            frame_ancestors=[self.url, self.url.replace("127.0.0.1", "localhost")],
        )

    def start(self, patients, store=None, **options):
        """Starting again forgets every token. Without a store, the charts are a test's to edit."""
        self.store = store or EmbeddedStore(r for patient in patients for r in patient.resources)
        self.requests, self.tokens = [], []
        keys = _keys(self.registration.id, next(self._starts))
        with patch.object(KeySet, "generate_key_set", return_value=keys):
            sandbox = create_sandbox(self.url, self.app_url, self.store, patients, **options)
        sandbox.after_request(self._record)
        self.run(sandbox)

    def edit(self, reference, **fields):
        """A field set to None is removed."""
        edited = self.store.read(reference) | fields
        self.store.put({name: value for name, value in edited.items() if value is not None})

    def asked(self, path):
        """The parameters of each request for that path."""
        return [values for asked, values in self.requests if asked == path]

    def _record(self, reply):
        self.requests.append((request.path, request.values.to_dict()))
        if request.path == "/auth/token" and reply.status_code == 200:
            self.tokens.append(reply.json)
        return reply


class App(Server):
    def __init__(self, home):
        super().__init__()
        self.home = home
        self.secret_key = secrets.token_hex()
        self.ehrs = {id_: Ehr(id_, self.url) for id_ in ("north", "south")}
        self.clinic = None
        self.payer_at, self.settings = None, {}
        settings = Settings(home=home)
        if not (home.exists() or settings.database_url):
            name, content = _empty_database()
            (file := settings.made_home() / name).touch(mode=0o600)
            file.write_bytes(content)

    def start(self):
        """Starting again is a restart on the same home."""
        if self.clinic:
            self.clinic.engine.dispose()
        settings = Settings(home=self.home, secret_key=self.secret_key, public_url=self.url)
        if self.payer_at:
            settings = with_simulated_payer(settings, self.payer_at.url)
        settings = settings.model_copy(update=self.settings)
        self.clinic = Clinic.open(settings, [ehr.registration for ehr in self.ehrs.values()])
        self.run(create_app(self.clinic))

    def use_payer(self, ehr, **settings):
        """Restarts with that sandbox's simulated payer, and the demo's fees."""
        self.payer_at, self.settings = ehr, settings
        self.start()

    def key(self, ehr="north"):
        return self.clinic.issue_api_key(User(ehr, "operator", "Operator"), "Billing robot")

    def justify(self, chart, key, **options):
        """`chart` is a demo patient, or the very bytes to send."""
        return httpx.post(
            f"{self.url}/api/justify",
            params=options,
            content=chart if isinstance(chart, bytes) else bundle_of(chart),
            headers={"Authorization": f"Bearer {key}"} if key else {},
        )

    def act(self, path, key, patient, **body):
        """`path` is what follows /api/cases/."""
        return httpx.post(
            f"{self.url}/api/cases/{path}",
            json={"bundle": json.loads(bundle_of(patient))} | body,
            headers={"Authorization": f"Bearer {key}"},
        )

    def close(self):
        super().close()
        self.clinic.engine.dispose()
        for ehr in self.ehrs.values():
            ehr.close()


def bundle_of(patient):
    entries = [{"resource": resource} for resource in patient.resources]
    return json.dumps({"resourceType": "Bundle", "type": "collection", "entry": entries}).encode()


def own_copy(patient):
    """What the overlay added to a chart, under fresh ids, for a test that writes to a server."""
    suffix = secrets.token_hex(4)
    kept = [patient.resources[0]]
    kept += [r for r in patient.resources[1:] if "overlay" in str(r.get("meta"))]
    text = json.dumps([{k: v for k, v in r.items() if k != "encounter"} for r in kept])
    for resource in kept:
        for before in ('"id": "', f'"{resource["resourceType"]}/'):
            text = text.replace(f'{before}{resource["id"]}"', f'{before}{resource["id"]}-{suffix}"')
    return replace(patient, id=f"{patient.id}-{suffix}", resources=json.loads(text))


def chartproof(*arguments):
    command = [sys.executable, "-m", "smart_app", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)
