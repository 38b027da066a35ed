"""Real HAPI restarts under the running app: `python -m drills.restarting_hapi`.

It needs a JDK and Maven, and exits 1 if a check fails. The sandbox's login in front stays up.
"""

# ruff: noqa: S101 (a drill asserts)

import os
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx

from smart_app.adapters.clock import today
from smart_app.sandbox.hapi import running_hapi
from smart_app.sandbox.loading import load
from smart_app.sandbox.patients import demo_patients
from smart_app.sandbox.stores import HapiStore
from tests.hapi_server import HAPI_BUILD, HAPI_CONFIG
from tests.web.clinic import App, own_copy
from tests.web.tab import Tab


class Hapi:
    """One store for the sandbox, though each start of HAPI has a new port."""

    def __init__(self, stack, data):
        self.stack, self.data = stack, data

    @contextmanager
    def running(self):
        with running_hapi(HAPI_CONFIG, HAPI_BUILD, self.data, print) as url:
            self.store = self.stack.enter_context(closing(HapiStore(url)))
            yield url

    def __getattr__(self, name):
        return getattr(self.store, name)


def main():
    for name in [name for name in os.environ if name.startswith("CHARTPROOF_")]:
        del os.environ[name]
    patient = own_copy(next(p for p in demo_patients(today()) if p.id == "knee-complete"))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        hapi, app = Hapi(stack, folder / "hapi"), App(folder / "home")
        app.start()
        stack.callback(app.close)
        tab = Tab(stack.enter_context(httpx.Client(follow_redirects=True, timeout=120)))

        with hapi.running() as url:
            load(url, [patient], lambda count: None)
            (ehr := app.ehrs["north"]).start([patient], hapi)
            tab.go(f"{ehr.url}/launch/{patient.id}").press("Check the criteria")
            tab.client.base_url, case = app.url, tab.url
            sentences = tab.result()["sentences"]
            assert tab.decision == "Ready"

        assert "could_not_read" in tab.go(case).press("Verify all").text("main")
        assert "Nothing was changed" in tab.go(case).press("Check again").text("main")
        assert (tab.go(case).decision, len(tab.result()["sentences"])) == ("Ready", len(sentences))
        assert httpx.get(f"{app.url}/health/ready").status_code == 200

        with hapi.running():
            assert tab.go(case).press("Check again").decision == "Ready"
            assert [s["text"] for s in tab.result()["sentences"]] == [s["text"] for s in sentences]
            assert tab.press("Verify all").text("#evidence .state") == "Verified"
        print("Up again: in the same launch, the case has the same sentences, and they verify.")


if __name__ == "__main__":
    main()
