"""`chartproof packet-key`."""

import click


@click.command()
def packet_key() -> None:
    """Print the public key with which a payer verifies this clinic's packets."""
