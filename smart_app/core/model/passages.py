"""Passages that a model proposes: what it is shown, and the checks on its quotes."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from msgspec.structs import replace

from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.criteria.lapses import why_lapsed
from smart_app.core.letter.evidence import locate
from smart_app.core.model.proposals import Proposal
from smart_app.core.model.wording import NEGATION
from smart_app.core.notes.note import Note
from smart_app.core.notes.readings import dates_in, lengths_in, values_in
from smart_app.core.policy.language import Criterion, Policy
from smart_app.core.privacy.masker import Masked
from smart_app.core.prose import single_spaced
from smart_app.core.result import Result

PART = 12_000  # characters of a note in one request
LONGEST_PASSAGE = 1000

_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class DiscardedError(Exception):
    """Its message is our own, and never quotes the model."""


def open_criteria(result: Result, policy: Policy) -> list[Criterion]:
    """Those that a passage could still meet, the nearest pathway first."""
    by_id = {criterion.id: criterion for criterion in result.criteria}

    def unmet(ids: Iterable[str | None]) -> Iterator[str]:
        for each in (by_id[id_] for id_ in ids if id_):
            if each.status in ("unknown", "not_met"):
                yield each.id
                yield from unmet([*each.parts, each.when, each.unless])

    ids = sorted(dict.fromkeys(unmet(result.requires)), key=lambda id_: not by_id[id_].on_pathway)
    return [c for c in map(policy.by_id.__getitem__, ids) if c.find and c.find.computed != "age"]


def parts_of(note: Note) -> Iterator[tuple[int, str]]:
    """Each with its place in the note. A cut between sentences splits no name."""
    text, start = note.text.text, 0
    for sentence in note.text.sentences:
        if sentence.end - start > PART and sentence.start > start:
            yield start, text[start : sentence.start]
            start = sentence.start
    yield start, text[start:]


def place_of(quote: str, masked: Masked) -> tuple[int, int]:
    """In the text as it was before masking."""
    place = locate(quote, masked.text) if len(quote) <= LONGEST_PASSAGE else None
    if not place or single_spaced(masked.text[slice(*place)]) != single_spaced(quote):
        raise DiscardedError("It is not in the note, word for word.")
    if len(quote.split()) < 2:
        raise DiscardedError("It is a single word.")
    return masked.original_span(*place)


def proposal_at(note: Note, start: int, end: int, criterion: Criterion) -> Proposal:
    """Whole sentences, so that "denies" is never cut from "pain"."""
    text = note.text
    first, last = (text.sentences[max(text.sentence_at(at), 0)] for at in (start, end - 1))
    start, end = min(start, first.start), max(end, last.end)
    if end - start > LONGEST_PASSAGE:
        raise DiscardedError("Its sentences are too long to quote.")
    quote, find = text.text[start:end], criterion.find
    stated = {
        "value": [
            v.words for unit in (find.ranges if find else ()) for v in values_in(quote, unit)
        ],
        "length": [length.words for length in lengths_in(quote, note.day)],
        "date": [day.words for day in dates_in(quote, note.day)],
    }
    return Proposal(
        criterion.id,
        note.reference,
        quote,
        (start, end),
        note.heading,
        note.digest,
        note.signed,
        under=next(
            (single_spaced(text.words_of(lead)).partition(":")[0][:80] for lead in first.leads), ""
        ),
        negated=bool(NEGATION.search(quote)),
        stated={need: tuple(dict.fromkeys(stated[need])) for need in (find.needs if find else ())},
    )


def check(proposal: Proposal, result: Result, policy: Policy, chart: Chart) -> None:
    """It must be news, and a person must be able to confirm it."""
    offered = (s for c in result.criteria if c.id == proposal.criterion for s in c.suggestions)
    if any(
        single_spaced(each.quote).lower() in single_spaced(proposal.quote).lower()
        for each in offered
    ):
        raise DiscardedError("The rules already offer it.")
    if proposal.is_judged_in(result):
        raise DiscardedError("A person has already judged it.")
    order = result.order
    stated = {need: found[0] for need, found in proposal.stated.items() if found}
    act = Act(
        kind="confirm",
        criterion=proposal.criterion,
        reference=proposal.reference,
        quote=proposal.quote,
        digest=proposal.digest,
        signed=True,
        policy=policy.id,
        code=order.code,
        side=order.side,
        by="-",
        at=_ANY_TIME,
    )
    if why := why_lapsed(replace(act, **stated), policy, order, chart, chart.notes):
        raise DiscardedError(why)
