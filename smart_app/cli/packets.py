"""`chartproof packet-key`."""

import click

from smart_app.cli.clinic import clinic_for


@click.command()
@click.option("--demo", is_flag=True, help="The key of the demo that ran last.")
def packet_key(demo: bool) -> None:
    """Print the public key with which a payer verifies this clinic's packets."""
    from smart_app.desk.packets.files import public_key

    click.echo(public_key(clinic_for(demo)), nl=False)
