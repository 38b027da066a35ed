"""`chartproof eval`."""

from typing import TYPE_CHECKING

import click

from smart_app.cli.options import json_option

if TYPE_CHECKING:
    from smart_app.desk.evaluation.running import Report, ScoredCase

_COLORS = {"passed": "green", "failed": "red", "not_run": "yellow"}


@click.command("eval")
@click.option("--only", multiple=True, metavar="NAME", help="A kind, a job or a case. Repeatable.")
@click.option("--no-model", is_flag=True, help="Leave the configured model out.")
@json_option
def evaluate(only: tuple[str, ...], no_model: bool, as_json: bool) -> int:
    """Run the labelled cases for codes, masking and the model's guards. Exit 1 if a guard fails."""
    from smart_app.adapters.settings import read_settings
    from smart_app.cli import printing
    from smart_app.desk.evaluation.running import chosen, report, run
    from smart_app.desk.model.door import configured_model

    settings, outcomes = read_settings(), []
    model = configured_model(settings) if settings.model_url and not no_model else None
    for case in chosen(only):
        outcomes.append(run(case, model))
        if not as_json:
            _print_case(outcomes[-1])
    summed = report(outcomes, model)
    (printing.as_json if as_json else _print_totals)(summed)
    return 1 if summed.failed else 0


def _print_case(outcome: "ScoredCase") -> None:
    from smart_app.cli.printing import say

    status = outcome.status.replace("_", " ")
    say(f"{status:8} {outcome.kind:17} {outcome.id}", fg=_COLORS[outcome.status])
    for check in outcome.checks:
        if not check.held:
            say(f"{check.role}: {check.name}. {check.detail}", 9, dim=check.role == "quality")


def _print_totals(report: "Report") -> None:
    from smart_app.cli.printing import say

    click.echo()
    say(f"{report.passed} passed, {report.failed} failed, {report.not_run} not run.", bold=True)
    for why in {case.why_not_run for case in report.cases} - {""}:
        say(f"Not run: {why}", fg="yellow")
    say("Guards: {held} of {of} held. The cases are model-labelled.".format(**report.guards))
    if report.model:
        held, of = report.quality.values()
        say(f"Quality of {report.model}: {held} of {of}. This does not decide the exit status.")
    else:
        say("No model was asked: the guards were fed scripted lies.")
