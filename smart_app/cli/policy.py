"""`chartproof policy`."""

import click

from smart_app.cli.justify import json_option


@click.group()
def policy() -> None:
    """The policy library."""


@policy.command("list")
@json_option
def list_(as_json: bool) -> None:
    """The policies and the payers, with their ids."""
    from smart_app.adapters.policy_files import shipped_library
    from smart_app.cli import printing

    library = shipped_library()
    shown = {"id", "title", "version", "issuer", "illustrative", "payers", "services"}
    policies = [loaded.policy.model_dump(include=shown) for loaded in library.policies.values()]
    if as_json:
        payers = [{"id": id_, "title": title} for id_, title in library.payer_titles.items()]
        printing.as_json({"policies": policies, "payers": payers})
        return
    for heading, titles in (("Policies", library.policy_titles), ("Payers", library.payer_titles)):
        click.secho(heading, bold=True)
        for id_, title in titles.items():
            click.echo(f"  {id_:<34}{title}")
