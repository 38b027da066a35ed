"""`chartproof keys`, `signing-key` and `packet-key`."""

from typing import TYPE_CHECKING

import click

from smart_app.core.errors import ChartproofError

if TYPE_CHECKING:
    from smart_app.adapters.ehr.signing import SigningKeys


@click.group()
def keys() -> None:
    """Keys for the API. Each belongs to a named user and one EHR."""


@keys.command()
@click.argument("user")
@click.option("--ehr", required=True, metavar="ID")
def create(user: str, ehr: str) -> None:
    """Print a new key. Only its hash is kept."""
    from smart_app.cli.clinic import clinic_for, operator

    click.echo(clinic_for().issue_api_key(operator(ehr), user))


@keys.command()
@click.argument("user")
@click.option("--ehr", required=True, metavar="ID")
def revoke(user: str, ehr: str) -> None:
    """Revoke all of a user's keys."""
    from smart_app.cli.clinic import clinic_for, operator

    if not (count := clinic_for().revoke_api_keys(operator(ehr), user)):
        raise ChartproofError("no_key", "That user has no key for that EHR.")
    click.echo(f"Revoked {count}.")


@click.command()
@click.option("--demo", is_flag=True, help="The key of the demo that ran last.")
def packet_key(demo: bool) -> None:
    """Print the public key with which a payer verifies this clinic's packets."""
    from smart_app.cli.clinic import clinic_for
    from smart_app.desk.packets.printing import public_key

    click.echo(public_key(clinic_for(demo)), nl=False)


@click.group("signing-key")
def signing_key() -> None:
    """The keys with which Chartproof logs in to an EHR. They are made on first use."""


@signing_key.command()
@click.option(
    "--format",
    "form",
    type=click.Choice(["jwks", "pem", "certificate"]),
    default="jwks",
    show_default=True,
    help="The whole key set, or the current key alone.",
)
@click.option(
    "--algorithm",
    type=click.Choice(["RS384", "ES384"]),
    default="RS384",
    show_default=True,
    help="For pem and certificate.",
)
def show(form: str, algorithm: str) -> None:
    """Print the public keys, for an EHR that takes an upload."""
    from smart_app.cli import printing

    held = _signing_keys()
    if form == "jwks":
        printing.as_json(held.published())
    else:
        click.echo(held.pem(algorithm) if form == "pem" else held.certificate(algorithm), nl=False)


@signing_key.command()
def rotate() -> None:
    """Sign with new keys from now on. The old ones stay published."""
    _signing_keys().rotate()
    click.echo("New keys sign from now on. An EHR that holds an upload needs a new one.")


@signing_key.command()
def retire() -> None:
    """Delete all but the newest keys."""
    retired = _signing_keys().retire()
    click.echo("The older keys are deleted." if retired else "There are no older keys.")


def _signing_keys() -> "SigningKeys":
    from smart_app.adapters.ehr.signing import SigningKeys
    from smart_app.adapters.settings import read_settings

    return SigningKeys.at_home(read_settings().made_home())
