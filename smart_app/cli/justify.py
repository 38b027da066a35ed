"""`chartproof justify` and `chartproof verify`."""

from pathlib import Path

import click

from smart_app.cli.options import json_option
from smart_app.core.errors import ChartproofError


@click.command()
@click.argument("source")
@click.option("--patient", metavar="ID", help="Needed where SOURCE holds several.")
@click.option("--order", metavar="REFERENCE", help="An order in the chart.")
@click.option("--code", metavar="CODE", help="A CPT or HCPCS code, in place of an order.")
@click.option("--side", metavar="left|right")
@click.option("--policy", metavar="ID|FILE", help="Use this policy, whatever the coverage.")
@click.option(
    "--date", metavar="YYYY-MM-DD", help="The date of service. Nothing later is evidence."
)
@click.option("--ordered", metavar="YYYY-MM-DD", help="When it was ordered, if not in the chart.")
@click.option("--payer", metavar="ID", help="Whose rules apply. `policy list` shows the ids.")
@click.option("--coverage", metavar="REFERENCE", help="Which one, where several are active.")
@click.option("--stage", metavar="ID", help="Such as first or repeat, where the policy has stages.")
@click.option("--billed-as", metavar="CODE", help="For an order with only the EHR's own code.")
@click.option("--save", is_flag=True, help="Keep the case in the database.")
@click.option(
    "--ehr", metavar="ID", help="With --save: the registered EHR whose staff see the case."
)
@json_option
def justify(source: str, save: bool, ehr: str | None, as_json: bool, **options: str | None) -> None:
    """Check a chart against a policy, and write the sentences that it proves.

    SOURCE is a Bundle file, a folder of bulk-export NDJSON, or a FHIR base URL.
    """
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import printing
    from smart_app.core.request import read_request
    from smart_app.desk.justify import justify as run
    from smart_app.desk.policies import with_named_file
    from smart_app.desk.sources import source_at

    request, library = with_named_file(read_request(options), library_at())
    if save:
        from smart_app.cli.clinic import desk_for
        from smart_app.desk.cases.checking import open_case

        _, result = open_case(desk_for(source, ehr, library), source_at(source), request)
    else:
        result = run(source_at(source), request, library).result
    (printing.as_json if as_json else printing.result)(result)


@click.command()
@click.argument("file", metavar="RESULT|PACKET", type=click.Path(path_type=Path))
@click.option("--against", metavar="SOURCE", help="The chart, as for `justify`.")
@click.option("--key", type=click.Path(path_type=Path), help="For a packet: the public key's file.")
@json_option
def verify(file: Path, against: str | None, key: Path | None, as_json: bool) -> int:
    """Check a saved result's citations, or a packet's signature and, with --against, its
    citations too. Exits 1 if a check fails."""
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import printing
    from smart_app.desk.sources import source_at
    from smart_app.desk.verify import read_result, verify_result

    if key:
        from smart_app.desk.packets.verify import verify_packet

        chart = (source_at(against), library_at()) if against else None
        verification = verify_packet(file, key, chart)
    elif against and file.suffix.lower() != ".pdf":
        verification = verify_result(read_result(file), source_at(against), library_at())
    else:
        message = "For a packet give --key, the clinic's public key. For a result give --against."
        raise ChartproofError("bad_option", message)
    (printing.as_json if as_json else printing.verification)(verification)
    return 0 if verification.verified else 1
