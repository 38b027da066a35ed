"""`chartproof outcomes`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from smart_app.cli.options import demo_option, json_option
from smart_app.core.errors import ChartproofError

if TYPE_CHECKING:
    from smart_app.adapters.spreadsheets import DateOrder
    from smart_app.core.memory.judging import Paper
    from smart_app.desk.desk import Desk

ehr_option = click.option(
    "--ehr", metavar="ID", help="Whose memory. Needed only where several EHRs are registered."
)


@click.group()
def outcomes() -> None:
    """A payer's past answers, and what they say of a packet."""


@outcomes.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--dates",
    "order",
    type=click.Choice(["month-first", "day-first"]),
    help="How to read 3/4/2026, where no date in the file shows it.",
)
@ehr_option
@demo_option
@json_option
def import_(
    file: Path, order: "DateOrder | None", ehr: str | None, demo: bool, as_json: bool
) -> None:
    """Load a history from a CSV file, whole or not at all.

    Its columns are id, payer, code, decided, outcome (approved, queried or denied), reason and
    documents (what the packet held, separated by |).
    """
    from smart_app.adapters.documents import read_bytes
    from smart_app.adapters.spreadsheets import MAX_BYTES
    from smart_app.adapters.store.audit import NO_EHR
    from smart_app.cli import printing
    from smart_app.desk.memory.importing import import_history

    data, desk = read_bytes(file, MAX_BYTES), _desk(ehr, demo)
    done = import_history(desk, data, file.name, order)
    if as_json:
        printing.as_json(done)
        return
    printing.say(f"Imported {done.imported:,}. Already there: {done.already_there:,}.")
    if done.payers:
        printing.say(f"Payers: {', '.join(done.payers)}.")
    for sentence in done.like_names:
        printing.say(sentence, fg="yellow")
    if desk.user.ehr == NO_EHR:
        printing.say("No EHR is registered yet. The first one will have this history.", dim=True)


@outcomes.command()
@click.option("--ehr", metavar="ID", required=True, help="Whose history it is.")
def assign(ehr: str) -> None:
    """Give one of several EHRs the history that was imported before any was registered."""
    from smart_app.desk.memory.assigning import assign_history

    click.echo(f"Moved {assign_history(_desk(ehr, demo=False)):,}.")


@outcomes.command()
@click.option("--payer", required=True, help="Its name or id, in any letter case.")
@click.option("--code", required=True, help="The service's billing code.")
@click.option(
    "--document",
    "documents",
    multiple=True,
    metavar="NAME[=DATE]",
    help="Something that the packet holds, with its date where its age matters. Repeatable.",
)
@click.option("--procedure", default="", help="The procedure's name on the cover sheet.")
@click.option("--date", "day", metavar="YYYY-MM-DD", help="The date of service. Default: today.")
@ehr_option
@demo_option
@json_option
def advise(
    *,
    payer: str,
    code: str,
    documents: tuple[str, ...],
    procedure: str,
    day: str | None,
    ehr: str | None,
    demo: bool,
    as_json: bool,
) -> None:
    """Hold or send a packet, by the payer's checklist, and what its history says."""
    from smart_app.adapters.clock import today
    from smart_app.adapters.store.audit import NO_EHR
    from smart_app.cli import outcomes_printing, printing
    from smart_app.core.memory.insurers import insurer_named
    from smart_app.core.memory.judging import Packet
    from smart_app.core.memory.outcomes import service_code
    from smart_app.core.request import read_date
    from smart_app.desk.memory import advising
    from smart_app.desk.memory.assigning import is_history_waiting

    if not code.strip():
        raise ChartproofError("bad_code", "Give the service's billing code.")
    papers = [_paper(name) for given in documents for name in given.split("|")]
    service = read_date(day) or today()
    packet, desk = Packet(papers, procedure.strip(), service), _desk(ehr, demo)
    insurer = insurer_named(payer, desk.library)
    advice = advising.advise(desk, insurer, service_code(code), packet, every_case=as_json)
    if as_json:
        printing.as_json(outcomes_printing.as_data(advice))
    else:
        outcomes_printing.advice(advice)
    for sentence in advising.names_like(desk, insurer):
        click.echo(sentence, err=True)
    if desk.user.ehr != NO_EHR and is_history_waiting(desk):
        note = "A history from before the EHRs were registered is in no clinic's memory."
        click.echo(f"{note} Say whose it is: chartproof outcomes assign --ehr ID", err=True)


def _paper(given: str) -> "Paper":
    from smart_app.core.chart.dates import parse_span
    from smart_app.core.memory.judging import Paper
    from smart_app.core.memory.outcomes import document_key

    name, dated, day = given.partition("=")
    when = parse_span(day.strip())
    if dated and not (when and when.first == when.last):
        raise ChartproofError("bad_date", "Write a document's date as NAME=YYYY-MM-DD.")
    return Paper(document_key(name), when.first if when else None, said_by="typed")


def _desk(ehr: str | None, demo: bool) -> "Desk":
    from smart_app.adapters.store.audit import NO_EHR
    from smart_app.cli.clinic import clinic_for, operator

    clinic = clinic_for(demo)
    if not ehr and len(clinic.ehrs) > 1:
        message = f"Say whose memory with --ehr. Registered: {', '.join(clinic.ehrs)}."
        raise ChartproofError("unknown_ehr", message)
    return clinic.desk(operator(clinic.ehr(ehr).id if ehr else next(iter(clinic.ehrs), NO_EHR)))
