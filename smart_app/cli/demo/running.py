"""Starting the demo's servers, and telling the newcomer where they are."""

import hashlib
import secrets
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import ExitStack, closing
from datetime import date
from pathlib import Path

import click
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress, SpinnerColumn

from smart_app.adapters.clock import today
from smart_app.adapters.store.audit import User
from smart_app.adapters.terminology.shelf import installed
from smart_app.cli.demo.clinic import demo_folder, kept, sandbox_registration, start_demo
from smart_app.cli.demo.seeding import seed
from smart_app.cli.interrupts import wait_for_interrupt
from smart_app.cli.listening import listening, serving
from smart_app.core.chart.defects import warm_up
from smart_app.sandbox.ehr import create_sandbox
from smart_app.sandbox.hapi import running_hapi
from smart_app.sandbox.loading import first_loaded, load
from smart_app.sandbox.patients import DemoPatient, demo_patients
from smart_app.sandbox.quirks import Quirks, quirks_named
from smart_app.sandbox.stores import EmbeddedStore, HapiStore, Store
from smart_app.sandbox.warming import warm
from smart_app.shipped import shipped
from smart_app.web.app import create_app

_USER = User("sandbox", "demo", "The demo")
_READY = """
The demo is ready. Open {sandbox} and launch a patient.

  Chartproof   {app}
  Sandbox EHR  {sandbox}  (FHIR base {sandbox}/fhir)
  Launch URL   {app}/launch  (to paste into https://launch.smarthealthit.org)
  API key      {key}
  Saved in     {home}

In another terminal, try `chartproof doctor --demo` and `chartproof sweep --demo`.
Ctrl-C stops everything."""


def run_demo(
    hapi: bool,
    fhir: str | None,
    host: str,
    port: int,
    *,
    open_browser: bool,
    like: str | None,
    quirk_names: Sequence[str],
) -> None:
    quirks = quirks_named([*quirk_names, f"{like}-like"] if like else quirk_names)
    # Launches are allowed over plain HTTP only on loopback, which is where Compose publishes them.
    visited = {"localhost": "localhost", "::1": "[::1]"}.get(host, "127.0.0.1")
    app_url, sandbox_url = f"http://{visited}:{port}", f"http://{visited}:{port + 1}"
    charts, home = _folders(hapi, fhir, like, quirks)

    with ExitStack() as stack:
        app_socket, sandbox_socket = (
            stack.enter_context(listening(host, n)) for n in (port, port + 1)
        )
        if hapi:
            build = user_cache_path("chartproof") / "hapi"
            fhir = stack.enter_context(running_hapi(shipped("hapi-config"), build, charts, _say))
            _say(f"HAPI FHIR is at {fhir}, with no login of its own.")
        store, patients = _on_server(fhir.rstrip("/"), stack) if fhir else _embedded(charts)
        ehr = sandbox_registration(sandbox_url, like, quirks)
        clinic = stack.enter_context(start_demo(home, app_url, ehr))
        key = kept(home / "api-key", secrets.token_urlsafe)
        clinic.issue_api_key(_USER, "Demo user", key)
        installed()  # no launch should wait for the index of diagnosis codes
        if not (seeded := home / "seeded").exists():  # once: what a person then changes stays
            seeded.touch()
            seed(clinic.desk(_USER), patients, with_case=not quirks)  # a quirk may change the ids

        sandbox = create_sandbox(sandbox_url, app_url, store, patients, quirks=quirks)
        stack.enter_context(serving(create_app(clinic), app_socket, app_url))
        stack.enter_context(serving(sandbox, sandbox_socket, sandbox_url))
        if quirks:
            _say(f"The sandbox misbehaves on purpose: {', '.join(sorted(quirks))}.")
        _say(_READY.format(app=app_url, sandbox=sandbox_url, key=key, home=home))
        if open_browser:  # a text browser would hold this thread
            threading.Thread(target=webbrowser.open, args=[sandbox_url], daemon=True).start()
        warm_up()
        wait_for_interrupt()


def _folders(hapi: bool, fhir: str | None, like: str | None, quirks: Quirks) -> tuple[Path, Path]:
    """For the charts, and for the clinic's own state."""
    demo = demo_folder()
    # Each store has its own dates, and so its own cases.
    charts = demo / ("hapi" if hapi else _digest(fhir.rstrip("/"))[:12] if fhir else "embedded")
    # So has each way of misbehaving: it changes the ids and the values that are cited.
    home = charts / f"{like or 'quirks'}-{_digest(str(sorted(quirks)))[:8]}" if quirks else charts
    for folder in (charts, home):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return charts, home


def _embedded(home: Path) -> tuple[Store, list[DemoPatient]]:
    # Dates are shifted once, so that yesterday's citations still hold.
    patients = demo_patients(date.fromisoformat(kept(home / "first-loaded", today().isoformat)))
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


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _say(text: str) -> None:
    click.echo(text, err=True)
