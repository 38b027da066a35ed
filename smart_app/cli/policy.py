"""`chartproof policy`."""

from pathlib import Path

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


@policy.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def check(file: Path, as_json: bool) -> int:
    """Load a policy and its cases. Exits 1 if there is a mistake."""
    from smart_app.adapters.policy_cases import examples_of
    from smart_app.adapters.policy_files import policy_from_file

    loaded = policy_from_file(file)
    click.echo(f"{loaded.id} loads, with {len(examples_of(loaded))} cases.")
    return 0


@policy.command()
@click.argument("name", metavar="[ID|FILE]", required=False)
@json_option
def test(name: str | None, as_json: bool) -> int:
    """Run a policy's own cases, or those of every policy. Exits 1 if one fails."""
    from smart_app.adapters.policy_files import policy_from_file, shipped_library
    from smart_app.desk.policy_cases import run_cases

    library = shipped_library()
    if not name:
        chosen = list(library.versions)
    else:
        chosen = [policy_from_file(Path(name)) if Path(name).is_file() else library.policy(name)]
    outcomes = [outcome for loaded in chosen for outcome in run_cases(loaded, library)]
    for o in outcomes:
        if not o.passed:
            click.echo(f"FAILED {o.file}, line {o.line}: {o.name}")
        for miss in o.misses:
            click.echo(f"  {miss.about}: expected {miss.expected}, got {miss.got}")
            for why in miss.why:
                click.echo(f"    {why}")
    click.echo(f"{sum(o.passed for o in outcomes)} of {len(outcomes)} cases pass.")
    return int(not all(o.passed for o in outcomes))
