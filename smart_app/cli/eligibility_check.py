"""`chartproof eligibility check`."""

import click

from smart_app.cli.options import demo_option, json_option


@click.command()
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
    checked = checking.check(clinic, desk, source_at(source), request, given)
    if as_json:
        printing.as_json(checked.as_json())
        return
    exchange = checked.exchange
    if exchange.simulated:
        click.echo("Simulated payer: these benefits are made up.")
    elif exchange.test_mode:
        click.echo("Test mode: this is no real answer.")
    [verdict] = checked.people
    eligibility_printing.verdict(verdict)
    if exchange.allowed_from:
        click.echo(f"The allowed amount: {exchange.allowed_from}.")
    for notice in exchange.notices:
        click.echo(notice)
