"""`chartproof eligibility`."""

from pathlib import Path

import click

from smart_app.cli.eligibility_check import check
from smart_app.cli.options import json_option


@click.group(commands=[check])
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
