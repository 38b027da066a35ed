"""`chartproof packet-key`."""

import click


@click.command()
@click.option("--demo", is_flag=True, help="The key of the demo that ran last.")
def packet_key(demo: bool) -> None:
    """Print the public key with which a payer verifies this clinic's packets."""
    from smart_app.cli.demo import last_demo
    from smart_app.cli.operator import opened_clinic
    from smart_app.desk.packets.files import public_key

    clinic = click.get_current_context().with_resource(last_demo()) if demo else opened_clinic()
    click.echo(public_key(clinic), nl=False)
