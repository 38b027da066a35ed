"""`chartproof codes level`."""

import click


@click.command()
def level() -> None:
    """Work out the level of an office visit."""
