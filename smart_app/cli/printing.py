"""Results for a person at a terminal."""

from __future__ import annotations

import re
import shutil
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from smart_app.adapters.documents import pretty
from smart_app.core.chart.dates import day_in_words
from smart_app.core.prose import counted

if TYPE_CHECKING:  # these bring in the whole engine, which `eligibility read` does not need
    from smart_app.core.letter.verify import Verification
    from smart_app.core.result import CheckedCode, CriterionResult, Result

_COLORS = {
    "ready": "green",
    "met": "green",
    "not_met": "red",
    "review": "yellow",
    "unknown": "yellow",
}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def as_json(value: object) -> None:
    click.echo(pretty(value).encode())  # as bytes: JSON is UTF-8, whatever the terminal is


def result(result: Result) -> None:
    order, policy = result.order, result.policy
    say(result.decision.replace("_", " ").upper(), fg=_COLORS.get(result.decision), bold=True)
    say(f"{result.member.name} ({result.patient})")
    service = ", ".join(filter(None, [order.code, order.name, order.side]))
    say(f"{service} ({order.reference or 'not from the chart'})")
    say(
        f"Date of service: {day_in_words(order.date_of_service)}{' (assumed)' * order.date_assumed}"
    )
    if policy:
        say(f"{policy.title}, version {policy.version}")
        if policy.illustrative:
            say("This policy is an example, and no real payer's.", fg="yellow")
    for coverage in result.coverages:
        chosen = "Coverage" if coverage == result.coverage else "Active coverage"
        say(f"{chosen}: {coverage} ({coverage.reference})")
    for notice in result.notices:
        say(notice, dim=True)

    _heading("Missing", result.gaps)
    for gap in result.gaps:
        say(f"{gap.criterion}{' (noted only)' * (gap.effect == 'advisory')}: {gap.detail}", 2)
        say(f"Next: {gap.next_step}", 4, dim=True)
    _heading(f"Criteria (confidence {result.confidence:.2f})", result.criteria)
    by_id = {criterion.id: criterion for criterion in result.criteria}
    for id_ in result.requires:
        _criterion(by_id[id_], by_id, 2)
    _heading("Codes", result.codes)
    codes(result.codes, 2)
    _heading("Sentences", result.sentences)
    for sentence in result.sentences:
        say(sentence.text, 2)
        for source in sentence.references or [str(c.search) for c in sentence.citations]:
            say(source, 4, dim=True)


def _criterion(
    criterion: CriterionResult, by_id: dict[str, CriterionResult], depth: int, role: str = ""
) -> None:
    how = f" (at least {criterion.at_least} of)" * bool(criterion.at_least)
    say(
        f"{role}[{criterion.status.replace('_', ' ')}] {criterion.label}{how}",
        depth,
        fg=_COLORS.get(criterion.status),
    )
    for passage in criterion.suggestions:
        say(f"{passage.stance}: “{passage.quote}” ({passage.reference})", depth + 4, dim=True)
    inner = [
        ("if ", criterion.when),
        *(("", part) for part in criterion.parts),
        ("unless ", criterion.unless),
    ]
    for role, id_ in inner if criterion.status != "not_applicable" or criterion.waived else ():
        if id_:
            _criterion(by_id[id_], by_id, depth + 2, role)


def codes(checked: Sequence[CheckedCode], indent: int = 0) -> None:
    for code in checked:
        color = "red" if code.is_wrong else "green" if code.status == "valid" else "yellow"
        named = "-".join((code.code, *code.modifiers))
        say(f"[{code.status.replace('_', ' ')}] {named} {code.label}", indent, fg=color)
        say(code.detail or f"Source: {code.source}", indent + 4, dim=True)
        for child in code.children:
            say(f"{child.code} {child.label}", indent + 6)
        for sentence in code.disagreements:
            say(sentence, indent + 4)
        if code.support != "not_checked":
            say(f"{code.support.replace('_', ' ').capitalize()}: {code.why}", indent + 4)
        for cited in code.citations:
            source = f"“{cited.quote}”" if cited.quote else cited.reference or cited.search
            say(str(source), indent + 6, dim=True)


def verification(verification: Verification) -> None:
    if verification.verified:
        citations = counted(verification.citations, "citation")
        sentences = counted(verification.sentences, "sentence")
        say(f"VERIFIED: {citations} in {sentences}.", fg="green", bold=True)
    else:
        say("FAILED", fg="red", bold=True)
    for remark in verification.unchecked:
        say(remark, 2, dim=True)
    for failure in verification.failures:
        where = ", ".join(filter(None, [failure.criterion, failure.reference]))
        say(f"{where}: {failure.reason}. {failure.detail}", 2)


def _heading(text: str, items: tuple[object, ...]) -> None:
    if items:
        click.secho(f"\n{text}", bold=True)


def printable(text: str) -> str:
    """A chart's text must not steer the terminal, or start a line of its own."""
    return _CONTROL.sub(" ", text)


def say(
    text: str, indent: int = 0, fg: str | None = None, bold: bool = False, dim: bool = False
) -> None:
    wrapped = textwrap.fill(
        printable(text),
        min(shutil.get_terminal_size().columns, 100),
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent + 2),
        break_long_words=False,
        break_on_hyphens=False,
    )
    click.secho(wrapped, fg=fg, bold=bold, dim=dim)
