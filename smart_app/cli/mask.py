"""`chartproof mask`."""

import click


@click.command()
def mask() -> None:
    """Show what a model would be allowed to see of standard input."""
