"""`chartproof serve`."""

import click

from smart_app.cli.interrupts import until_interrupted, wait_for_interrupt
from smart_app.cli.options import host_option, port_option
from smart_app.core.errors import ChartproofError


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
@until_interrupted()
def serve(host: str, port: int, proxies: tuple[str, ...]) -> None:
    """Run the app for the EHRs registered in $CHARTPROOF_HOME/launch."""
    from smart_app.adapters.logs import log, start_logging
    from smart_app.adapters.store.database import require_writable
    from smart_app.cli.clinic import clinic_for
    from smart_app.cli.listening import listening, serving
    from smart_app.core.chart.defects import warm_up
    from smart_app.web.app import create_app
    from smart_app.web.proxies import confine

    clinic = clinic_for()
    require_writable(clinic.engine)
    app = create_app(clinic)
    confine(app, host, clinic.public_url, proxies)
    if not clinic.ehrs:
        folder = clinic.settings.made_home() / "launch"
        raise ChartproofError("unknown_ehr", f"No EHR is registered. Put its file in {folder}.")
    with listening(host, port) as socket:
        start_logging()
        with serving(app, socket, clinic.public_url):
            log("serving", host=host, port=port, launch_url=f"{clinic.public_url}/launch")
            warm_up()
            wait_for_interrupt()
