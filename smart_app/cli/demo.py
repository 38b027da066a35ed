"""The demo: the app, the sandbox EHR and, if asked, HAPI. The only importer of the sandbox."""

import hashlib
import json
import secrets
import threading
import webbrowser
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import click
from platformdirs import user_cache_path
from pydantic import SecretStr
from rich.console import Console
from rich.progress import Progress, SpinnerColumn

from smart_app.adapters import fee_schedule
from smart_app.adapters.clock import today
from smart_app.adapters.ehr.registrations import Registration, read_registration, registrations_in
from smart_app.adapters.settings import Settings, read_settings
from smart_app.adapters.store.audit import User
from smart_app.adapters.terminology.shelf import installed
from smart_app.cli.demo_desk import HELD, seed_case
from smart_app.cli.servers import listening, serving, until_interrupted
from smart_app.core.chart.defects import warm_up
from smart_app.core.errors import ChartproofError
from smart_app.desk.cases import Desk
from smart_app.desk.clinic import Clinic
from smart_app.desk.memory.importing import import_history
from smart_app.sandbox.ehr import create_sandbox
from smart_app.sandbox.hapi import running_hapi
from smart_app.sandbox.loading import first_loaded, load
from smart_app.sandbox.patients import DemoPatient, demo_patients
from smart_app.sandbox.patients.overlay import dated
from smart_app.sandbox.payer import PATH
from smart_app.sandbox.payer.plans import PAYER_IDS
from smart_app.sandbox.quirks import Quirks, quirks_named
from smart_app.sandbox.quirks.manners import another_site
from smart_app.sandbox.stores import EmbeddedStore, HapiStore, Store
from smart_app.sandbox.warming import warm
from smart_app.shipped import shipped
from smart_app.web.app import create_app

_LAUNCH_FILES = {"epic": "epic.yaml", "oracle": "oracle-health.yaml", "athena": "athena.yaml"}


def run_demo(
    hapi: bool,
    fhir: str | None,
    host: str,
    port: int,
    *,
    open_browser: bool,
    like: str | None,
    named: Sequence[str],
) -> None:
    quirks = quirks_named([*named, f"{like}-like"] if like else named)
    # Launches are allowed over plain HTTP only on loopback, which is where Compose publishes them.
    visited = {"localhost": "localhost", "::1": "[::1]"}.get(host, "127.0.0.1")
    app_url, sandbox_url = f"http://{visited}:{port}", f"http://{visited}:{port + 1}"
    demo = read_settings().made_home() / "demo"
    # Each store has its own dates, and so its own cases.
    charts = demo / ("hapi" if hapi else _digest(fhir.rstrip("/"))[:12] if fhir else "embedded")
    # So has each way of misbehaving: it changes the ids and the values that are cited.
    home = charts / f"{like or 'quirks'}-{_digest(str(sorted(quirks)))[:8]}" if quirks else charts
    for folder in (charts, home):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    with until_interrupted() as wait, ExitStack() as stack:
        app_socket, sandbox_socket = (
            stack.enter_context(listening(host, n)) for n in (port, port + 1)
        )
        if hapi:
            build = user_cache_path("chartproof") / "hapi"
            fhir = stack.enter_context(running_hapi(shipped("hapi-config"), build, charts, _say))
            _say(f"HAPI FHIR is at {fhir}, with no login of its own.")
        store, patients = _on_server(fhir.rstrip("/"), stack) if fhir else _embedded(charts)
        ehr = sandbox_registration(sandbox_url, like, quirks)
        clinic = stack.enter_context(_clinic(home, demo, app_url, ehr))
        run = {"home": str(home), "app_url": app_url, "ehr": ehr.model_dump()}
        (demo / "last-run.json").write_text(json.dumps(run))
        key = _kept(home / "api-key", secrets.token_urlsafe)
        clinic.issue_api_key(User("sandbox", "demo", "The demo"), "Demo user", key)
        installed()  # no launch should wait for the index of diagnosis codes
        if not (seeded := home / "seeded").exists():  # once: what a person then changes stays
            seeded.touch()
            desk = clinic.desk(User("sandbox", "demo", "The demo"))
            seed(desk, patients, with_case=not quirks)  # a quirk may change the chart's ids

        sandbox = create_sandbox(sandbox_url, app_url, store, patients, quirks=quirks)
        stack.enter_context(serving(create_app(clinic), app_socket, app_url))
        stack.enter_context(serving(sandbox, sandbox_socket, sandbox_url))
        if quirks:
            _say(f"The sandbox misbehaves on purpose: {', '.join(sorted(quirks))}.")
        _say(
            f"\nThe demo is ready. Open {sandbox_url} and launch a patient.\n\n"
            f"  Chartproof   {app_url}\n"
            f"  Sandbox EHR  {sandbox_url}  (FHIR base {sandbox_url}/fhir)\n"
            f"  Launch URL   {app_url}/launch  (to paste into https://launch.smarthealthit.org)\n"
            f"  API key      {key}\n"
            f"  Saved in     {home}\n\n"
            "In another terminal, try `chartproof doctor --demo` and `chartproof sweep --demo`.\n"
            "Ctrl-C stops everything."
        )
        if open_browser:  # a text browser would hold this thread
            threading.Thread(target=webbrowser.open, args=[sandbox_url], daemon=True).start()
        warm_up()
        wait()


def last_demo() -> Clinic:
    """For commands that run beside the demo. Their only EHR is its sandbox."""
    demo = read_settings().made_home() / "demo"
    if not (file := demo / "last-run.json").exists():
        raise ChartproofError("no_demo", "Start `chartproof demo` first, in another terminal.")
    run = json.loads(file.read_text())
    ehr = Registration.model_validate(run["ehr"])
    return replace(_clinic(Path(run["home"]), demo, run["app_url"], ehr), ehrs={ehr.id: ehr})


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


def seed(desk: Desk, patients: Iterable[DemoPatient], with_case: bool = True) -> None:
    """The example payers' histories, and a case that one of them holds."""
    file = shipped("sandbox") / "payer-history.csv"
    import_history(desk, dated(file.read_text("utf-8"), today()).encode(), file.name)
    if with_case:
        seed_case(desk, next(patient.resources for patient in patients if patient.id == HELD))


def _embedded(home: Path) -> tuple[Store, list[DemoPatient]]:
    # Dates are shifted once, so that yesterday's citations still hold.
    patients = demo_patients(date.fromisoformat(_kept(home / "first-loaded", today().isoformat)))
    return EmbeddedStore(r for patient in patients for r in patient.resources), patients


def _on_server(base: str, stack: ExitStack) -> tuple[Store, list[DemoPatient]]:
    _say(f"Connecting to {base}.")
    patients = demo_patients(first_loaded(base, today()))
    # A large chart is one long transaction, during which only the spinner moves.
    columns = SpinnerColumn(), *Progress.get_default_columns()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(
            "Loading the patients", total=sum(len(p.resources) for p in patients)
        )
        load(base, patients, lambda count: progress.advance(task, count))
    threading.Thread(target=warm, args=[base, patients], daemon=True).start()
    return stack.enter_context(closing(HapiStore(base))), patients


def _clinic(home: Path, demo: Path, app_url: str, sandbox: Registration) -> Clinic:
    secret = SecretStr(_kept(home / "secret-key", secrets.token_hex))
    settings = Settings(home=home, database_url=None, secret_key=secret, public_url=app_url)
    settings = with_simulated_payer(settings, sandbox.base.removesuffix("/fhir"))
    launcher = read_registration(shipped("launch") / "smart-launcher.yaml")
    clinic = Clinic.open(settings, [sandbox, launcher, *registrations_in(demo / "launch")])
    return replace(clinic, policies=demo.parent / "policies")  # the real ones, to try them out


def _kept(file: Path, make: Callable[[], str]) -> str:
    if not file.exists() or not file.stat().st_size:
        file.touch(mode=0o600)
        file.write_text(make())
    return file.read_text().strip()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _say(text: str) -> None:
    click.echo(text, err=True)
