"""`chartproof codes level`."""

import click

from smart_app.cli.options import json_option

_LEVEL = click.Choice(["minimal", "low", "moderate", "high"], case_sensitive=False)


@click.command()
@click.argument("billed", required=False)
@click.option(
    "--patient",
    type=click.Choice(["new", "established"], case_sensitive=False),
    help="Default: as BILLED says.",
)
@click.option("--problems", type=_LEVEL, help="The problems that were dealt with.")
@click.option("--data", type=_LEVEL, help="The records and tests that were weighed.")
@click.option("--risk", type=_LEVEL, help="The risk of what was decided.")
@click.option("--minutes", type=click.IntRange(1, 1440), help="The clinician's time on that day.")
@click.option("--payer", metavar="NAME", help="As in the fee schedule, for the sum in dollars.")
@click.option("--date", metavar="YYYY-MM-DD", help="The date of service. Default: today.")
@json_option
def level(
    billed: str | None, payer: str | None, date: str | None, as_json: bool, **elements: object
) -> None:
    """Work out an office visit's level, and compare it with the code BILLED.

    Give the total time, or at least two of problems, data and risk.
    """
    import msgspec

    from smart_app.adapters.clock import today
    from smart_app.adapters.settings import read_settings
    from smart_app.cli import printing
    from smart_app.core.coding.visits import Elements
    from smart_app.core.request import read_request
    from smart_app.desk.codes.visits import visit_level

    asked = read_request({"date": date, "code": billed})
    day = asked.date_of_service or today()
    given = msgspec.convert(elements, Elements)
    visit = visit_level(read_settings(), given, asked.code, payer, day)
    if as_json:
        printing.as_json(msgspec.to_builtins(visit))  # so that money is a string
    else:
        click.echo(f"{visit.verdict}\n{visit.why}")
