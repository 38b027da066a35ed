import re
from contextlib import closing
from copy import deepcopy

import pytest
from flask import Flask, request

from smart_app.sandbox.payer.answering import PATH, simulated_payer
from smart_app.sandbox.payer.plans import PAYER_IDS
from tests.web.clinic import Server


@pytest.fixture
def chart(patients):
    """By type, for a test to edit. The simulated payer finds that it needs no authorization."""
    wanted = ("Patient", "Coverage", "ServiceRequest", "Organization", "Condition", "Practitioner")
    resources = deepcopy(patients["lumbar-mri"].resources)
    return Chart(resource for resource in resources if resource["resourceType"] in wanted)


class Chart(list):
    def __call__(self, kind):
        return next(resource for resource in self if resource["resourceType"] == kind)


@pytest.fixture
def payer(patients, monkeypatch):
    """The simulated payer, passed off as a real one. `edits` change its 271 on the way."""
    with closing(Server()) as server:
        server.edits = {"SIMULATEDPAYER": "A-REAL-PAYER  ", r"\*T\*:~": "*P*:~"}
        server.asked, server.instead = [], None
        flask = Flask(__name__)
        flask.register_blueprint(simulated_payer(patients.values()))

        @flask.before_request
        def record():
            server.asked.append((request.path, request.headers.get("Authorization"), request.json))
            return server.instead and server.instead()

        @flask.after_request
        def edit(reply):
            for old, new in {} if server.instead else server.edits.items():
                reply.data = re.sub(old, new, reply.data.decode())
            return reply

        server.run(flask)
        monkeypatch.setenv("CHARTPROOF_CLEARINGHOUSE_URL", server.url + PATH)
        monkeypatch.setenv("CHARTPROOF_CLEARINGHOUSE_MODE", "production")
        monkeypatch.setenv("CHARTPROOF_PAYER_IDS", ";".join(map("=".join, PAYER_IDS.items())))
        yield server


@pytest.fixture
def check(chartproof, payer):
    """The one person's verdict, with its `exchange`, and the codes of what `holds` it."""

    def check(chart, *options):
        ran = chartproof("eligibility", "check", chartproof.file(list(chart)), *options, "--json")
        assert ran.status == 0, ran.out
        [person] = ran.json["people"]
        holds = [reason["code"] for reason in person["reasons"] if reason["leads_to"] != "cleared"]
        return person | {"exchange": ran.json["exchange"], "holds": holds}

    return check
