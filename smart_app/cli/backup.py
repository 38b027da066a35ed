"""`chartproof backup` and `restore`."""

import click


@click.command()
def backup() -> None:
    """Save all of the clinic's state, keys included, in one file."""


@click.command()
def restore() -> None:
    """Put a backup into an empty home and database."""
