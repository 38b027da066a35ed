"""The demo's clinic: its own state, with the sandbox as its EHR and its clearinghouse."""

import json
import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pydantic import SecretStr

from smart_app.adapters import fee_schedule
from smart_app.adapters.ehr.registrations import Registration, read_registration, registrations_in
from smart_app.adapters.settings import Settings, read_settings
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.sandbox.payer.answering import PATH
from smart_app.sandbox.payer.plans import PAYER_IDS
from smart_app.sandbox.quirks import Quirks
from smart_app.sandbox.quirks.manners import another_site
from smart_app.shipped import shipped

_LAUNCH_FILES = {"epic": "epic.yaml", "oracle": "oracle-health.yaml", "athena": "athena.yaml"}
_LAST_RUN = "last-run.json"


def demo_folder() -> Path:
    return read_settings().made_home() / "demo"


def start_demo(home: Path, app_url: str, sandbox: Registration) -> Clinic:
    run = {"home": str(home), "app_url": app_url, "ehr": sandbox.model_dump()}
    (demo_folder() / _LAST_RUN).write_text(json.dumps(run))
    return _open(home, app_url, sandbox)


def last_demo() -> Clinic:
    """For commands that run beside the demo. Their only EHR is its sandbox."""
    if not (file := demo_folder() / _LAST_RUN).exists():
        raise ChartproofError("no_demo", "Start `chartproof demo` first, in another terminal.")
    run = json.loads(file.read_text())
    ehr = Registration.model_validate(run["ehr"])
    return replace(_open(Path(run["home"]), run["app_url"], ehr), ehrs={ehr.id: ehr})


def sandbox_registration(url: str, like: str | None, quirks: Quirks) -> Registration:
    """With `like`, that vendor's own registration, but for the address and the client."""
    sandbox = read_registration(shipped("launch") / "sandbox.yaml")
    own = sandbox.model_dump(exclude_unset=True)
    own |= {"fhir_base": f"{url}/fhir", "frame_ancestors": [url, another_site(url)]}
    if not like:
        if "v1-scopes" in quirks:  # or no launch would get as far as the app
            own["scopes"] = "v1"
        return sandbox.model_copy(update=own)
    vendor = read_registration(shipped("launch") / _LAUNCH_FILES[like])
    name = f"{like.title()}-like sandbox"
    return vendor.model_copy(update=own | {"name": name, "client_secret_variable": None})


def with_simulated_payer(settings: Settings, sandbox_url: str) -> Settings:
    """Whatever clearinghouse is configured, it gets nothing from the demo, nor the demo its key."""
    fees = shipped("sandbox") / fee_schedule.FILE
    if not (own := settings.made_home() / fee_schedule.FILE).exists():
        own.write_bytes(fees.read_bytes())
    simulated = {
        "clearinghouse_url": sandbox_url + PATH,
        "clearinghouse_key": None,
        "clearinghouse_token_url": None,
        "clearinghouse_mode": "test",
        "payer_ids": PAYER_IDS,
    }
    return settings.model_copy(update=simulated)


def _open(home: Path, app_url: str, sandbox: Registration) -> Clinic:
    demo = demo_folder()
    secret = SecretStr(kept(home / "secret-key", secrets.token_hex))
    settings = Settings(home=home, database_url=None, secret_key=secret, public_url=app_url)
    settings = with_simulated_payer(settings, sandbox.base.removesuffix("/fhir"))
    launcher = read_registration(shipped("launch") / "smart-launcher.yaml")
    clinic = Clinic.open(settings, [sandbox, launcher, *registrations_in(demo / "launch")])
    return replace(clinic, policies=demo.parent / "policies")  # the real ones, to try them out


def kept(file: Path, make: Callable[[], str]) -> str:
    """What the file holds. It is made at the first run."""
    if not file.exists() or not file.stat().st_size:
        file.touch(mode=0o600)
        file.write_text(make())
    return file.read_text().strip()
