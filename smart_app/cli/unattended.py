"""`chartproof doctor`, `sweep` and `signing-key`."""

from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, TextIO

import click

from smart_app.cli.clinic import clinic_for, demo_option
from smart_app.cli.justify import json_option
from smart_app.core.errors import ChartproofError

if TYPE_CHECKING:
    from smart_app.adapters.ehr.signing import SigningKeys

_DAYS = click.IntRange(0, 3650)


@click.command()
@click.argument("ehr", required=False)
@click.option(
    "--patient", metavar="ID", help="A test patient. Default: `test_patient` in the file."
)
@demo_option
@json_option
def doctor(ehr: str | None, patient: str | None, demo: bool, as_json: bool) -> int:
    """Test a registration step by step. Exits 1 if a check fails.

    EHR is a registration's id, file or FHIR base URL. Without it, all are tested.
    CHARTPROOF_TOKEN is used only where EHR is the URL.
    """
    from rich.console import Console

    from smart_app.cli import printing, unattended_printing
    from smart_app.desk.doctor.examine import examine

    with Console(stderr=True).status("Asking the EHR"):
        exams = list(examine(clinic_for(demo, with_ehrs=False), ehr, patient))
    passed = all(exam.passed for exam in exams)
    if as_json:
        printing.as_json({"passed": passed, "ehrs": exams})
    else:
        unattended_printing.examinations(exams)
    return 0 if passed else 1


@click.command()
@click.argument("source", required=False)
@click.option("--days", default=14, show_default=True, type=_DAYS, help="How far to look ahead.")
@click.option(
    "--from",
    "start",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Default: today.",
)
@click.option(
    "--placed-within",
    default=180,
    show_default=True,
    type=_DAYS,
    help="In days. An order with no date of service is taken if it is this recent.",
)
@click.option("--all", "without_policy", is_flag=True, help="Also orders that have no policy.")
@click.option(
    "--eligibility", is_flag=True, help="Also ask the payer, where a case has no current answer."
)
@click.option("--patient", "named", multiple=True, metavar="ID", help="Only this one. Repeatable.")
@click.option(
    "--patients",
    "file",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help="Only these: an id a line, or - for standard input.",
)
@click.option(
    "--ehr", metavar="ID", help="With a URL: the registered EHR whose staff see the cases."
)
@demo_option
@json_option
def sweep(
    source: str | None,
    days: int,
    start: datetime | None,
    placed_within: int,
    without_policy: bool,
    eligibility: bool,
    named: tuple[str, ...],
    file: TextIO | None,
    ehr: str | None,
    demo: bool,
    as_json: bool,
) -> int:
    """Open or update a case for each order of the coming days. Exits 1 if any may be missing.

    SOURCE is a registered EHR's id, for Backend Services, or a FHIR base URL, for CHARTPROOF_TOKEN.
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from smart_app.adapters.clock import today
    from smart_app.cli import printing, unattended_printing
    from smart_app.cli.operator import operator
    from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR
    from smart_app.desk.eligibility.asking import is_configured
    from smart_app.desk.eligibility.checks import check_if_due
    from smart_app.desk.sweep.listing import patients_in
    from smart_app.desk.sweep.run import Sweep
    from smart_app.desk.sweep.saving import SweepDesk
    from smart_app.desk.sweep.window import Window
    from smart_app.desk.unattended import server_named

    patients = patients_in([*named, *(file or ())])
    if (named or file) and not patients:
        raise ChartproofError("bad_option", "The list of patients is empty.")
    first = start.date() if start else today()
    if not FIRST_YEAR <= first.year <= LAST_YEAR:
        raise ChartproofError("bad_date", f"--from must lie between {FIRST_YEAR} and {LAST_YEAR}.")
    window = Window(first, first + timedelta(days), first - timedelta(placed_within))

    clinic = clinic_for(demo)
    server = server_named(clinic, source, ehr)
    desk = SweepDesk(clinic.engine, clinic.library, operator(server.ehr))
    if eligibility and not is_configured(clinic):
        raise ChartproofError("no_clearinghouse", "--eligibility needs a clearinghouse.")
    check = partial(check_if_due, clinic, desk) if eligibility else None
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        report = Sweep(desk, server, window, patients or None, without_policy, check).run(
            lambda items, stage: progress.track(items, description=stage) if items else ()
        )
    if as_json:
        printing.as_json(report)
    else:
        unattended_printing.sweep(report, is_registered=server.ehr in clinic.ehrs)
    return 0 if report.complete else 1


@click.group("signing-key")
def signing_key() -> None:
    """The keys with which Chartproof logs in to an EHR. They are made on first use."""


@signing_key.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["jwks", "pem", "certificate"]),
    default="jwks",
    show_default=True,
    help="The whole key set, or the current key alone.",
)
@click.option(
    "--algorithm",
    type=click.Choice(["RS384", "ES384"]),
    default="RS384",
    show_default=True,
    help="For pem and certificate.",
)
def show(form: str, algorithm: str) -> None:
    """Print the public keys, for an EHR that takes an upload."""
    from smart_app.cli import printing

    if form == "jwks":
        printing.as_json(_keys().published())
    else:
        click.echo((_keys().pem if form == "pem" else _keys().certificate)(algorithm), nl=False)


@signing_key.command()
def rotate() -> None:
    """Sign with new keys from now on. The old ones stay published."""
    _keys().rotate()
    click.echo("New keys sign from now on. An EHR that holds an upload needs a new one.")


@signing_key.command()
def retire() -> None:
    """Delete all but the newest keys."""
    click.echo("The older keys are deleted." if _keys().retire() else "There are no older keys.")


def _keys() -> "SigningKeys":
    from smart_app.adapters.ehr.signing import SigningKeys
    from smart_app.adapters.settings import read_settings

    return SigningKeys.at_home(read_settings().made_home())
