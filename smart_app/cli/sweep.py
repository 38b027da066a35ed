"""`chartproof sweep`."""

import json
from datetime import datetime, timedelta
from functools import partial
from typing import BinaryIO

import click

from smart_app.cli.options import DAYS, days_option, demo_option, eligibility_option, json_option
from smart_app.core.errors import ChartproofError

_LIST_BYTES = 8 * 2**20


@click.command()
@click.argument("source", required=False)
@days_option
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
    type=DAYS,
    help="In days. An order with no date of service is taken if it is this recent.",
)
@click.option("--all", "without_policy", is_flag=True, help="Also orders that have no policy.")
@eligibility_option
@click.option("--patient", "named", multiple=True, metavar="ID", help="Only this one. Repeatable.")
@click.option(
    "--patients",
    "file",
    type=click.File("rb"),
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
    file: BinaryIO | None,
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
    from smart_app.cli import printing, sweep_printing
    from smart_app.cli.clinic import clinic_for, operator
    from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR
    from smart_app.desk.eligibility.asking import is_configured
    from smart_app.desk.eligibility.checks import check_if_due
    from smart_app.desk.sweep.listing import patients_in
    from smart_app.desk.sweep.run import Sweep
    from smart_app.desk.sweep.window import Window
    from smart_app.desk.unattended import server_named

    patients = patients_in([*named, *(_lines_of(file) if file else ())])
    if (named or file) and not patients:
        raise ChartproofError("bad_option", "The list of patients is empty.")
    first = start.date() if start else today()
    if not FIRST_YEAR <= first.year <= LAST_YEAR:
        raise ChartproofError("bad_date", f"--from must lie between {FIRST_YEAR} and {LAST_YEAR}.")
    window = Window(first, first + timedelta(days), first - timedelta(placed_within))

    clinic = clinic_for(demo)
    server = server_named(clinic, source, ehr)
    desk = clinic.desk(operator(server.ehr), in_sweep=True)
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
        sweep_printing.sweep(report, is_registered=server.ehr in clinic.ehrs)
    return 0 if report.complete else 1


def _lines_of(file: BinaryIO) -> list[str]:
    from smart_app.adapters.documents import too_large

    if len(data := file.read(_LIST_BYTES + 1)) > _LIST_BYTES:
        raise too_large("The list of patients", _LIST_BYTES)
    return data.decode(json.detect_encoding(data), errors="replace").splitlines()
