"""`chartproof codes`."""

import click


@click.group()
def codes() -> None:
    """Check billing codes, and keep the code sets up to date."""
