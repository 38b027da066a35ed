"""Advice on a packet, for a program and for a person."""

from smart_app.cli.printing import say
from smart_app.core.chart.dates import day_in_words
from smart_app.core.memory.advice import Advice
from smart_app.core.memory.outcomes import Outcome


def as_data(advice: Advice) -> dict[str, object]:
    lessons = advice.lessons
    patterns = [
        {
            "document": each.name,
            "when": each.count.trait.when,
            "strength": each.count.strength,
            "for": [case.id for case in reversed(each.agreeing)],
            "against": [case.id for case in reversed(each.against)],
        }
        for each in advice.patterns
    ]
    return {
        "advice": advice.advice,
        "add": advice.add,
        "remove": advice.remove,
        "patterns": patterns,
        "disagreements": advice.disagreements,
        "cases": lessons.history.cases if lessons else 0,
        "illustrative": bool(lessons and lessons.illustrative),
    }


def advice(advice: Advice) -> None:
    if not (lessons := advice.lessons):
        return
    color = {"hold": "yellow", "send": "green"}.get(advice.advice)
    say(advice.advice.replace("_", " ").upper(), fg=color, bold=True)
    say(f"{lessons.payer.title}, {lessons.code}. Cases remembered: {lessons.history.cases:,}.")
    if lessons.illustrative:
        say("This checklist is an example, and no real payer's.", fg="yellow")
    for check in (check for check in advice.checks if check.status != "met"):
        verb = "Remove" if check.item.leave_out else "Add"
        exact = f" (“{check.item.procedure_name}”)" if check.item.procedure_name else ""
        say(f"{verb} {check.item.trait.document}{exact}. {check.detail}", 2)
    for each in advice.patterns:
        count = each.count
        say(f"{count.strength.capitalize()} pattern: {each.name} {count.trait.when}", bold=True)
        _cases("For", count.failed, each.agreeing)
        _cases("Against", count.approved, each.against)
    for sentence in advice.disagreements:
        say(sentence, fg="yellow")


def _cases(side: str, count: int, newest: list[Outcome]) -> None:
    say(f"{side}: {count:,}", 2)
    for case in newest:
        say(f"{case.id}, {case.outcome} {day_in_words(case.decided)}. {case.reason}", 4)
    if count > len(newest):
        say("--json lists them all.", 4, dim=True)
