"""`chartproof eligibility`."""

import click


@click.group()
def eligibility() -> None:
    """Ask a payer whether a patient is covered, or read its answer."""
