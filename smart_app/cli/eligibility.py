"""`chartproof eligibility`."""

from pathlib import Path

import click

from smart_app.cli.options import demo_option, json_option


@click.group()
def eligibility() -> None:
    """Ask a payer whether a patient is covered, or read its answer."""


@eligibility.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--date", metavar="YYYY-MM-DD", help="The date of service. Default: the answer's.")
@click.option("--service-type", metavar="CODE", help="Default: the code's, or the whole plan.")
@click.option("--code", metavar="CODE", help="The procedure's CPT or HCPCS code.")
@click.option("--allowed", metavar="AMOUNT", help="The contracted amount, for an estimate.")
@click.option("--network", metavar="in|out", help="The provider's status, for an estimate.")
@json_option
def read(file: Path, as_json: bool, **options: str | None) -> None:
    """Judge a saved 271 on its content alone. This clears no booking."""
    from smart_app.adapters.documents import read_bytes
    from smart_app.cli import eligibility_printing, printing
    from smart_app.core.eligibility.x12 import MAX_CHARACTERS
    from smart_app.desk.eligibility import reading

    answer = reading.read(read_bytes(file, MAX_CHARACTERS), reading.read_question(options))
    if as_json:
        printing.as_json(answer.as_json())
    else:
        eligibility_printing.reading(answer)


@eligibility.command()
@click.argument("source")
@click.option("--patient", metavar="ID", help="Needed where SOURCE holds several.")
@click.option("--order", metavar="REFERENCE", help="An order in the chart.")
@click.option("--code", metavar="CODE", help="A CPT or HCPCS code, in place of an order.")
@click.option("--side", metavar="left|right", help="To choose between two orders.")
@click.option("--billed-as", metavar="CODE", help="For an order with only the EHR's own code.")
@click.option("--date", metavar="YYYY-MM-DD", help="The date of service. Default: the order's.")
@click.option("--coverage", metavar="REFERENCE", help="Which one, where several are active.")
@click.option("--member-id", metavar="ID", help="Where the chart's coverage has none.")
@click.option("--payer-name", metavar="NAME", help="Where the chart's coverage has none.")
@click.option("--payer", metavar="ID", help="Whose rules apply. `policy list` shows the ids.")
@click.option("--policy", metavar="ID|FILE", help="A policy whose demand for authorization stands.")
@click.option("--service-type", metavar="CODE", help="Default: the one that suits the code.")
@click.option("--allowed", metavar="AMOUNT", help="Default: the fee schedule's.")
@click.option("--network", metavar="in|out", help="Default: the fee schedule's.")
@click.option("--print-270", is_flag=True, help="Print the inquiry, and send nothing.")
@click.option("--ehr", metavar="ID", help="The registered EHR whose audit trail gets the entry.")
@demo_option
@json_option
def check(
    source: str, ehr: str | None, print_270: bool, demo: bool, as_json: bool, **options: str | None
) -> None:
    """Build a 270 from the chart, ask the clearinghouse, and judge its answer.

    SOURCE is a Bundle file, a folder of bulk-export NDJSON, or a FHIR base URL.
    """
    from dataclasses import replace

    from smart_app.cli import eligibility_printing, printing
    from smart_app.cli.clinic import clinic_for, operator_at
    from smart_app.core.request import read_request
    from smart_app.desk.eligibility import checking, reading
    from smart_app.desk.policies import with_named_file
    from smart_app.desk.sources import source_at

    given, clinic = reading.read_question(options), clinic_for(demo)
    request, library = with_named_file(read_request(options), clinic.library)
    desk = replace(clinic.desk(operator_at(clinic, source, ehr)), library=library)
    if print_270:
        x12 = checking.unsent_270(clinic, desk, source_at(source), request, given)
        printing.as_json({"x12_270": x12}) if as_json else click.echo(x12)
        return
    answer = checking.check(clinic, desk, source_at(source), request, given)
    if as_json:
        printing.as_json(answer.as_json())
    else:
        eligibility_printing.checked(answer.people[0], answer.exchange)
