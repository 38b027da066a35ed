"""Policies, their mistakes and their cases, for a person at a terminal."""

import click

from smart_app.cli.printing import say
from smart_app.core.policy.explained import Rule, Terms
from smart_app.core.policy.library import Library
from smart_app.desk.authoring import Checked
from smart_app.desk.policy_cases import Tested
from smart_app.desk.policy_pages import UNREVIEWED, Explained


def library(library: Library) -> None:
    say("Policies", bold=True)
    for loaded in library.versions:
        own = f" (the clinic's, version {loaded.policy.version})" * (loaded.source == "clinic")
        click.echo(f"  {loaded.id:<33} {loaded.policy.title}{own}")
    say("Payers", bold=True)
    for id_, title in library.payer_titles.items():
        click.echo(f"  {id_:<33} {title}")
    say(UNREVIEWED, dim=True)
    for broken in library.broken:
        click.secho(f"Not loaded: {broken.message}", fg="red")


def explained(policy: Explained, with_terms: bool) -> None:
    say(policy.title, bold=True)
    if policy.illustrative:
        say("This policy is an example, and no real payer's.", fg="yellow")
    elif policy.source == "library":
        say(UNREVIEWED, dim=True)
    for name, fact in (policy.facts | {"Source": policy.address}).items():
        if fact:
            say(f"{name}: {fact}")
    click.secho("\nServices", bold=True)
    for code, name in policy.services.items():
        say(f"{code} {name}", 2)
    if policy.diagnoses:
        names = ", ".join(each.name for each in policy.diagnoses)
        say(f"An order goes to review if its diagnosis is not among: {names}.", 2)
        _terms(policy.diagnoses * with_terms, 4)
    click.secho("\nAll of these must hold", bold=True)
    for rule in policy.criteria:
        _rule(rule, with_terms, 2)
    click.secho("\nCases" if policy.cases.rows else "\nIt has no cases.", bold=True)
    for row in policy.cases.rows:
        expected = filter(None, [row.decision.replace("_", " "), *row.expected])
        say(f"{row.name} -> {'; '.join(expected)}", 2)


def _rule(rule: Rule, with_terms: bool, depth: int, role: str = "") -> None:
    say(f"- {role}{rule.label} ({'; '.join(filter(None, [rule.id, rule.place]))})", depth)
    if rule.when:
        _rule(rule.when, with_terms, depth + 4, "Applies only if: ")
    say(" ".join(rule.says), depth + 2, dim=True)
    _terms(rule.terms * with_terms, depth + 4)
    for part in rule.parts:
        _rule(part, with_terms, depth + 4)
    if rule.unless:
        _rule(rule.unless, with_terms, depth + 4, "Waived if: ")


def terms(found: list[Terms], whole: bool) -> None:
    if not found:
        say("No value set or topic holds that. Write your own under 'value_sets' or 'topics'.")
    elif whole:
        _terms(found, 0)
    else:
        for kind, key in (("value set", "codes"), ("topic", "notes")):
            say(f"Each {kind}, for '{key}'", bold=True)
            say(", ".join(sorted(each.name for each in found if each.kind == kind)), 2)
        say("To see inside: chartproof policy terms WORD", dim=True)


def _terms(found: list[Terms], depth: int) -> None:
    for each in found:
        say(f"{each.name} ({each.kind})", depth, bold=True)
        for line in each.lines:
            say(line, depth + 2)


def checked(checked: Checked) -> None:
    for mistake in checked.mistakes:
        click.secho(str(mistake), fg="red")
    for notice in checked.notices:
        say(notice, fg="yellow")
    if checked.ok:
        say(f"No mistakes in {', '.join(checked.policies)}. Cases: {checked.cases}.", fg="green")


def tested(tested: Tested) -> None:
    for case in (case for case in tested.cases if not case.passed):
        say(f"FAILED {case.file}, line {case.line}: {case.name}", fg="red")
        for miss in case.misses:
            say(f"{miss.about}: expected {miss.expected}, got {miss.got}", 2)
            for why in miss.why:
                say(why, 4, dim=True)
    for mistake in tested.mistakes:
        click.secho(str(mistake), fg="red")
    if tested.cases:
        summary = f"{tested.passed} of {len(tested.cases)} cases pass."
        say(summary, fg="green" if tested.ok else "red", bold=True)
