import json

import httpx
import pytest

from smart_app.adapters.ehr import transport
from tests.charts import bariatric_chart, bundle

BASE = "https://ehr.invalid/fhir"
PATIENT = ("--patient", "p1")


class Server:
    """Ignores every filter, even the patient, and gives one resource a page."""

    def __init__(self, home):
        self.chart = bariatric_chart()
        self.requests = []
        self.fault = lambda request: None
        self.pauses = []
        self._home = home

    def __call__(self, request):
        self.requests.append(request)
        if reply := self.fault(request):
            return reply
        kind, _, id = request.url.path.removeprefix("/fhir").strip("/").partition("/")
        kind = kind or request.url.params["type"]
        found = [r for r in self.chart if r["resourceType"] == kind]
        if id:
            found = [r for r in found if r["id"] == id]
            return httpx.Response(200, json=found[0]) if found else httpx.Response(404)
        page = int(request.url.params.get("page", 0))
        following = [{"relation": "next", "url": f"{BASE}?type={kind}&page={page + 1}"}]
        links = {"link": following} if page + 1 < len(found) else {}
        return httpx.Response(200, json=bundle(found[page : page + 1]) | links | {"total": 1})

    def asked(self, kind):
        return [
            request.url.params for request in self.requests if request.url.path.endswith(f"/{kind}")
        ]

    def register(self, **reading):
        """A command that is given this base finds its settings."""
        registration = {"id": "ehr", "name": "EHR", "fhir_base": BASE, "client_id": "c"}
        (self._home / "launch").mkdir(parents=True, exist_ok=True)
        (self._home / "launch/ehr.yaml").write_text(json.dumps(registration | {"reading": reading}))


@pytest.fixture
def server(monkeypatch, own_home):
    server = Server(own_home)
    monkeypatch.setenv("CHARTPROOF_TOKEN", "secret")
    with httpx.Client(transport=httpx.MockTransport(server)) as http:
        monkeypatch.setattr(transport, "pool", lambda: http)
        monkeypatch.setattr(transport, "sleep", server.pauses.append)
        yield server
