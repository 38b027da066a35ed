"""Asking the model about a saved case, and taking up what it offered. The case is left as it is."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple, TypeVar

from smart_app.adapters.notes import read_notes
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.transcripts import Asked
from smart_app.core.chart.chart import Search
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.reworded import Wording
from smart_app.core.model.proposals import Passages, Proposal, Wordings, each_once
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.desk.desk import Desk
from smart_app.desk.justify import Justified, justify
from smart_app.desk.model.door import asked_on, configured_model, keep, outcome_of
from smart_app.desk.packets import drafting
from smart_app.desk.sources import Source

_NOTES_WITHIN = timedelta(days=366)  # under a policy that reads no notes itself
_Outcome = TypeVar("_Outcome", Wordings, Passages)


class OfferedWording(NamedTuple):
    transcript_id: str
    number: int
    wording: Wording


class Offers(NamedTuple):
    wordings: list[OfferedWording]
    passages: list[Proposal]
    last_wordings: tuple[str, Wordings] | None  # the newest answer, with its transcript's id
    last_passages: tuple[str, Passages] | None
    asked: list[Asked]


def offers_on(desk: Desk, case: Case) -> Offers:
    asked, result = asked_on(desk, case), case.document.result
    worded = list(_standing(asked, "wording", Wordings))
    quoted = list(_standing(asked, "passages", Passages))
    wordings = [
        OfferedWording(id_, number, wording)
        for id_, outcome in worded
        for number, wording in enumerate(outcome.offers)
        if wording.applies_to(result)
    ]
    passages = each_once(offer for _, outcome in quoted for offer in outcome.open_in(result))
    return Offers(wordings, passages, next(iter(worded), None), next(iter(quoted), None), asked)


def _standing(
    asked: list[Asked], job: str, shape: type[_Outcome]
) -> Iterator[tuple[str, _Outcome]]:
    """Newest first. An answer replaces earlier ones only if it is whole and offers something."""
    for each in asked:
        if each.job == job:
            yield each.id, (outcome := outcome_of(each, shape))
            if outcome.offers and not outcome.fallback:
                return


def ask_for_wordings(settings: Settings, desk: Desk, case: Case, source: Source) -> None:
    endpoint = configured_model(settings)
    from smart_app.desk.model.wording import propose_wordings  # needs the extra

    outcome, transcript = propose_wordings(endpoint, _justified(desk, case, source))
    keep(desk, transcript, case, outcome)


def ask_for_passages(settings: Settings, desk: Desk, case: Case, source: Source) -> None:
    endpoint = configured_model(settings)
    from smart_app.desk.model.known import read_parties
    from smart_app.desk.model.passages import propose_passages

    result, chart, loaded = justified = _justified(desk, case, source)
    if loaded and not loaded.policy.reads_notes:
        until = result.order.date_of_service
        source.fetch(chart, [Search(kind) for kind in NOTE_TYPES], [])
        read_notes(chart, until - _NOTES_WITHIN, until, (), source.download)
    read_parties(source, chart)
    outcome, transcript = propose_passages(endpoint, justified)
    keep(desk, transcript, case, outcome)


def accept_wording(desk: Desk, case: Case, transcript_id: str, number: int) -> None:
    """The words are those that were kept after the guard, never a form's."""
    for asked in asked_on(desk, case):
        if (asked.id, asked.job) == (transcript_id, "wording"):
            kept = outcome_of(asked, Wordings)
            wording = dict(enumerate(kept.offers)).get(number)
            if wording and wording.applies_to(case.document.result):
                return drafting.accept_wording(desk, case, wording, kept.model)
    message = "That wording is not on offer, or its sentence has changed. Ask the model again."
    raise ChartproofError("act_refused", message)


def _justified(desk: Desk, case: Case, source: Source) -> Justified:
    request, library = case.document.request, desk.library_for(case)
    justified = justify(source, request, library, desk.answers(), acts=desk.acts(case.id))
    if justified.result.member.is_not(case.document.result.member):
        message = "This patient id now belongs to someone with another name and birth date."
        raise ChartproofError("another_patient", message)
    return justified
