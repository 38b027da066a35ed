"""`chartproof policy`."""

import click

from smart_app.cli.options import json_option

_named = click.argument("name", metavar="[ID|FILE]", required=False)


@click.group()
def policy() -> None:
    """Read the policy library, and write policies of your own."""


@policy.command("list")
@json_option
def list_(as_json: bool) -> None:
    """The policies and the payers, with their ids."""
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import policy_printing, printing

    library = library_at()
    if not as_json:
        policy_printing.library(library)
        return
    shown = {"id", "title", "version", "issuer", "illustrative", "payers", "services", "effective"}
    policies = [v.policy.model_dump(include=shown) | {"source": v.source} for v in library.versions]
    payers = [{"id": id_, "title": title} for id_, title in library.payer_titles.items()]
    broken = [{"file": each.file, "message": each.message} for each in library.broken]
    printing.as_json({"policies": policies, "payers": payers, "broken": broken})


@policy.command()
@click.argument("name", metavar="ID|FILE")
@click.option("--date", metavar="YYYY-MM-DD", help="The version for this date of service.")
@click.option("--terms", is_flag=True, help="With every code and phrase.")
@json_option
def show(name: str, date: str | None, terms: bool, as_json: bool) -> None:
    """A policy in plain words."""
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import policy_printing, printing
    from smart_app.core.request import read_request
    from smart_app.desk.policies import with_named_file
    from smart_app.desk.policy_pages import explain

    request, library = with_named_file(read_request({"policy": name, "date": date}), library_at())
    explained = explain(library.policy(request.policy or "", request.date_of_service), library)
    if as_json:
        printing.as_json(explained)
    else:
        policy_printing.explained(explained, terms)


@policy.command()
@_named
@json_option
def new(name: str | None, as_json: bool) -> None:
    """Write a working policy to start from, in the clinic's folder or as FILE."""
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import printing
    from smart_app.desk.authoring import start_policy

    id_, path = start_policy(name, library_at())
    if as_json:
        printing.as_json({"id": id_, "file": str(path)})
    else:
        again = name if str(path) == name else id_
        click.echo(f"Wrote {path}\nEdit it, then run: chartproof policy test {again}")


@policy.command()
@_named
@json_option
def check(name: str | None, as_json: bool) -> int:
    """Load a policy and its cases, or all of them. Exits 1 if there is a mistake."""
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import policy_printing, printing
    from smart_app.desk import authoring

    checked = authoring.check(name, library_at())
    (printing.as_json if as_json else policy_printing.checked)(checked)
    return 0 if checked.ok else 1


@policy.command()
@_named
@json_option
def test(name: str | None, as_json: bool) -> int:
    """Run a policy's own cases, or those of all. Exits 1 if one fails."""
    from smart_app.adapters.clinic_policies import library_at
    from smart_app.cli import policy_printing, printing
    from smart_app.desk.policy_cases import run_named

    tested = run_named(name, library_at())
    (printing.as_json if as_json else policy_printing.tested)(tested)
    return 0 if tested.ok else 1


@policy.command()
@click.argument("word", default="")
@json_option
def terms(word: str, as_json: bool) -> None:
    """The value sets and topics that any policy can use, or those that hold WORD."""
    from smart_app.cli import policy_printing, printing
    from smart_app.desk.authoring import shared_terms

    found = shared_terms(word)
    if as_json:
        printing.as_json({"terms": found})
    else:
        policy_printing.terms(found, whole=bool(word))


@policy.command()
@json_option
def schema(as_json: bool) -> None:
    """The JSON Schema of a policy file, for editors."""
    from smart_app.adapters.policy_schema import policy_schema
    from smart_app.cli import printing

    printing.as_json(policy_schema())
