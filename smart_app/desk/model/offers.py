"""Asking the model about a saved case, and taking up what it offered. The case is left as it is."""

from datetime import timedelta
from typing import NamedTuple

from smart_app.adapters.notes import read_notes
from smart_app.adapters.settings import Settings
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.transcripts import Asked
from smart_app.core.chart.chart import Search
from smart_app.core.errors import ChartproofError
from smart_app.core.model.proposals import Passages, Wordings
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.desk.desk import Desk
from smart_app.desk.justify import Justified, justify
from smart_app.desk.model.door import asked_on, configured_model, keep, outcome_of
from smart_app.desk.packets import drafting
from smart_app.desk.sources import Source

_NOTES_WITHIN = timedelta(days=366)  # under a policy that reads no notes itself


class Offers(NamedTuple):
    """The newest answer of each job, with its transcript's id."""

    wordings: tuple[str, Wordings] | None
    passages: tuple[str, Passages] | None
    asked: list[Asked]


def offers_on(desk: Desk, case: Case) -> Offers:
    asked = asked_on(desk, case)
    wordings = ((a.id, outcome_of(a, Wordings)) for a in asked if a.job == "wording")
    passages = ((a.id, outcome_of(a, Passages)) for a in asked if a.job == "passages")
    return Offers(next(wordings, None), next(passages, None), asked)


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
