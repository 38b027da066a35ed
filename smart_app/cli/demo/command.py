"""`chartproof demo`."""

import click

from smart_app.cli.interrupts import until_interrupted
from smart_app.cli.options import host_option, port_option
from smart_app.core.errors import ChartproofError


@click.command()
@click.option("--hapi", is_flag=True, help="Build and start real HAPI FHIR. Needs a JDK and Maven.")
@click.option(
    "--fhir", metavar="URL", help="Load the patients into this running server, and use it."
)
@click.option(
    "--like",
    type=click.Choice(["epic", "oracle", "athena"]),
    help="Imitate public reports of this EHR, and read the sandbox with its settings.",
)
@click.option(
    "--quirk",
    "quirks",
    metavar="NAME",
    multiple=True,
    help="Have the sandbox misbehave in this way. Give it any number of times.",
)
@host_option
@port_option
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@until_interrupted()
def demo(
    *,
    hapi: bool,
    fhir: str | None,
    like: str | None,
    quirks: tuple[str, ...],
    host: str,
    port: int,
    no_browser: bool,
) -> None:
    """Run the app on PORT, and a sandbox EHR with synthetic patients on PORT + 1."""
    if hapi and fhir:
        raise ChartproofError("bad_option", "Give --hapi or --fhir, not both.")
    from smart_app.cli.demo.running import run_demo

    run_demo(hapi, fhir, host, port, open_browser=not no_browser, like=like, quirk_names=quirks)
