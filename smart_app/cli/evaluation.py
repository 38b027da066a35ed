"""`chartproof eval`."""

import click


@click.command("eval")
def evaluate() -> None:
    """Run the labelled cases for codes, masking and the model's guards."""
