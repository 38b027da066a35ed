"""The main job, in one straight line."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from smart_app.adapters.clock import today
from smart_app.adapters.documents import refusing_deep_records
from smart_app.adapters.notes import read_notes
from smart_app.adapters.terminology.shelf import terminology
from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.links import links_from, missing
from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import requester_link
from smart_app.core.criteria.case_codes import rests_on_notes
from smart_app.core.criteria.searches import note_searches, notes_horizon, searches_needed
from smart_app.core.justification import justification
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.core.ordering import choose_order
from smart_app.core.picks.picking import searches_for
from smart_app.core.policy.choice import choose_policy, likely_policy
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library, Loaded
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.desk.rules import consult
from smart_app.desk.sources import Source


class Justified(NamedTuple):
    result: Result
    chart: Chart
    loaded: Loaded | None


@refusing_deep_records()
def justify(
    source: Source,
    request: Request,
    library: Library,
    answers: Mapping[str, str] | None = None,
    chart: Chart | None = None,
    acts: Sequence[Act] = (),
) -> Justified:
    """`answers` are the clinic's about its plans. `chart` saves opening it a second time."""
    day, answers = today(), answers or {}
    chart = chart or source.open_chart(request.patient, request.order)
    order = choose_order(request, chart, library, day, answers)
    payers, requester = links_from("Coverage", chart), requester_to_read(chart, order.reference)
    if payers and (likely := likely_policy(request, order, chart, library, answers)):
        # Its searches need not wait for the payer's name: that saves a round trip.
        source.fetch(chart, searches_needed(likely, order).values(), [*payers, *requester])
    source.fetch(chart, [], payers)
    choice = choose_policy(request, order, chart, library, answers)
    choice.notices += library.notices
    if request.ordered and order.reference:
        choice.notices.append("The order is in the chart, so the date entered for it is not used.")
    if library.rules_server:
        consult(library.rules_server, choice, order, chart)
    order = replace(order, stage=choice.stage)
    if choice.loaded:
        gather(source, chart, choice.loaded.policy, order, acts, requester)
    elif acts:
        gather_picked(source, chart, order, acts, requester)
    result = justification(chart, order, choice, terminology(), day, acts)
    return Justified(result, chart, choice.loaded)


def gather(
    source: Source, chart: Chart, policy: Policy, order: Order, acts: Sequence[Act], also: list[str]
) -> None:
    """Read what the policy needs, what people have acted on, and `also`."""
    picked = _notes_of([act for act in acts if act.kind != "pick"])
    source.fetch(chart, searches_needed(policy, order).values(), [*also, *picked])
    for_codes = not policy.reads_notes and rests_on_notes(order, chart)
    if for_codes:
        source.fetch(chart, note_searches(policy, order).values(), [])
    if policy.reads_notes or for_codes or picked:
        since = notes_horizon(policy, order) if policy.reads_notes or for_codes else date.max
        read_notes(chart, since, order.date_of_service, set(picked), source.download)


def gather_picked(
    source: Source, chart: Chart, order: Order, acts: Sequence[Act], also: list[str]
) -> None:
    """With no policy, read what people have picked, what may overtake that, and `also`."""
    picked = _notes_of([act for act in acts if act.kind == "pick"])
    source.fetch(chart, searches_for(acts), [*also, *picked])
    if picked:
        read_notes(chart, date.max, order.date_of_service, set(picked), source.download)


def _notes_of(acts: Sequence[Act]) -> list[str]:
    prefixes = tuple(f"{kind}/" for kind in NOTE_TYPES)
    return [act.reference for act in acts if act.reference.startswith(prefixes)]


def requester_to_read(chart: Chart, order: str | None) -> list[str]:
    link = requester_link(chart.records.get(order or ""))
    return missing([link] if link else [], "Practitioner", chart)
