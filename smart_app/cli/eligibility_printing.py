"""The gate's answer, for a person."""

from smart_app.cli.printing import say
from smart_app.core.eligibility.estimate import dollars, percent
from smart_app.core.eligibility.exchange import Exchange
from smart_app.core.eligibility.verdict import Verdict
from smart_app.core.eligibility.x12 import CitedSegment
from smart_app.desk.eligibility.reading import Reading

_COLORS = {"cleared": "green", "inactive": "red"}


def reading(reading: Reading) -> None:
    for person, each in zip(reading.reply.people, reading.people, strict=True):
        say(f"{person.name or 'No name'}, {person.role}", bold=True)
        verdict(each)
        say("")
    if reading.unanswered:
        verdict(reading.unanswered)
    say("Judged on the file's content alone. This clears no booking.", dim=True)


def checked(answer: Verdict, exchange: Exchange) -> None:
    if exchange.simulated:
        say("Simulated payer: these benefits are made up.")
    elif exchange.test_mode:
        say("Test mode: this is no real answer.")
    verdict(answer)
    if exchange.allowed_from:
        say(f"The allowed amount: {exchange.allowed_from}.")
    for notice in exchange.notices:
        say(notice)


def verdict(verdict: Verdict) -> None:
    decision = verdict.decision
    say(decision.replace("_", " ").upper(), fg=_COLORS.get(decision, "yellow"), bold=True)
    if day := verdict.question.date_of_service:
        say(f"For a service on {day}.", 2)
    for reason in verdict.reasons:
        say(f"{reason.text} {reason.next_step}", 2)
        _cite(*reason.segments)
    terms = verdict.terms
    for name, term, written in (
        ("Copay", terms.copay, dollars),
        ("Deductible remaining", terms.deductible, dollars),
        ("Coinsurance", terms.coinsurance, percent),
        ("Out-of-pocket remaining", terms.out_of_pocket, dollars),
    ):
        if term:
            say(f"{name}: {written(term.value)}", 2)
            _cite(term.segment)
    if verdict.estimate is not None:
        say(f"Estimate: {dollars(verdict.estimate)}", 2, bold=True)
    for step in verdict.working:
        source = f" (segment {step.segment.number})" if step.segment else ""
        say(f"{step.name}: {step.arithmetic} = {dollars(step.amount)}{source}", 4)
    for note in verdict.notes if decision == "cleared" else ():
        say(note, 2)


def _cite(*segments: CitedSegment) -> None:
    for segment in segments:
        say(f"Segment {segment.number}: {segment.text}", 4, dim=True)
