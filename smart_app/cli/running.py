"""`chartproof demo`, `serve` and `keys`."""

import click

from smart_app.core.errors import ChartproofError

host_option = click.option(
    "--host", default="127.0.0.1", show_default=True, help="The address to listen on."
)
port_option = click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65534))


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
    from smart_app.cli.demo import run_demo

    run_demo(hapi, fhir, host, port, open_browser=not no_browser, like=like, named=quirks)


@click.command()
@host_option
@port_option
@click.option(
    "--proxy",
    "proxies",
    metavar="ADDRESS",
    multiple=True,
    help="The address or network of the proxy that ends HTTPS. Needed off loopback. Repeatable.",
)
def serve(host: str, port: int, proxies: tuple[str, ...]) -> None:
    """Run the app for the EHRs registered in $CHARTPROOF_HOME/launch."""
    from smart_app.adapters.logs import log, start_logging
    from smart_app.cli.operator import opened_clinic
    from smart_app.cli.servers import listening, serving, until_interrupted
    from smart_app.core.chart.defects import warm_up
    from smart_app.web.app import create_app
    from smart_app.web.proxies import confine

    clinic = opened_clinic()
    app = create_app(clinic)
    confine(app, host, clinic.public_url, proxies)
    if not clinic.ehrs:
        folder = clinic.settings.made_home() / "launch"
        raise ChartproofError("unknown_ehr", f"No EHR is registered. Put its file in {folder}.")
    with until_interrupted() as wait, listening(host, port) as socket:
        start_logging()
        with serving(app, socket, clinic.public_url):
            log("serving", host=host, port=port, launch_url=f"{clinic.public_url}/launch")
            warm_up()
            wait()


@click.group()
def keys() -> None:
    """Keys for the API. Each belongs to a named user and one EHR."""


@keys.command()
@click.argument("user")
@click.option("--ehr", required=True, metavar="ID")
def create(user: str, ehr: str) -> None:
    """Print a new key. Only its hash is kept."""
    from smart_app.cli.operator import opened_clinic, operator

    click.echo(opened_clinic().issue_api_key(operator(ehr), user))


@keys.command()
@click.argument("user")
@click.option("--ehr", required=True, metavar="ID")
def revoke(user: str, ehr: str) -> None:
    """Revoke all of a user's keys."""
    from smart_app.cli.operator import opened_clinic, operator

    if not (count := opened_clinic().revoke_api_keys(operator(ehr), user)):
        raise ChartproofError("no_key", "That user has no key for that EHR.")
    click.echo(f"Revoked {count}.")
