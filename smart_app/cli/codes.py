"""`chartproof codes`."""

from pathlib import Path
from typing import Literal

import click

from smart_app.cli.options import json_option
from smart_app.cli.visit_level import level
from smart_app.core.errors import ChartproofError


@click.group(commands=[level])
def codes() -> None:
    """Check billing codes, and keep the code sets up to date."""


@codes.command()
@click.argument("typed", metavar="CODE...", nargs=-1, required=True)
@click.option("--date", metavar="YYYY-MM-DD", help="The date of service. By default, today.")
@click.option(
    "--note",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Also say whether this note documents each code.",
)
@json_option
def check(typed: tuple[str, ...], date: str | None, note: Path | None, as_json: bool) -> None:
    """Say whether each ICD-10-CM, CPT or HCPCS code can be billed on a date of service."""
    from smart_app.cli import printing
    from smart_app.desk.codes.checking import check_codes, date_of_service, read_note, rejoined

    day = date_of_service(date)
    checked = check_codes(rejoined(typed, day), day, read_note(note) if note else None)
    if as_json:
        printing.as_json({"codes": checked})
    else:
        printing.codes(checked)


@codes.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--date", metavar="YYYY-MM-DD", help="With no FILE: fetch for this day, not today.")
@click.option("--from", "first", metavar="YYYY-MM-DD", help="The day on which FILE takes effect.")
@click.option("--dates", type=click.Choice(["month-first", "day-first"]), help="In a CPT list.")
@json_option
def update(
    file: Path | None,
    date: str | None,
    first: str | None,
    dates: Literal["month-first", "day-first"] | None,
    as_json: bool,
) -> None:
    """Fetch ICD-10-CM and HCPCS from CMS, or import FILE.

    FILE is a release from CMS, zipped or not, or the clinic's licensed CPT list as CSV.
    """
    from smart_app.cli import printing
    from smart_app.core.request import read_date
    from smart_app.desk.codes.checking import date_of_service
    from smart_app.desk.codes.updating import fetch_releases, import_file

    if date if file else first or dates:
        message = "--from and --dates go with a FILE, and --date without one."
        raise ChartproofError("bad_option", message)
    if file:
        imported = [import_file(file, read_date(first, "the day it takes effect"), dates)]
    else:
        day = date_of_service(date)
        click.echo("Fetching from CMS.", err=True)
        imported = fetch_releases(day)
    if as_json:
        printing.as_json({"imported": imported})
        return
    for each in imported:
        days = f"from {each.first} to {each.last}" if each.first else "on any date"
        printing.say(f"{each.source}: {each.billable:,} billable codes, for services {days}.")
        for notice in each.notices:
            printing.say(notice, 2, fg="yellow")
