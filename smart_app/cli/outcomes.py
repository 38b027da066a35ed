"""`chartproof outcomes`."""

import click


@click.group()
def outcomes() -> None:
    """A payer's past answers, and what they say of a packet."""
