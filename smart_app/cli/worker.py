"""`chartproof worker`."""

import click


@click.command()
def worker() -> None:
    """Run the sweeps and re-checks that are queued."""
