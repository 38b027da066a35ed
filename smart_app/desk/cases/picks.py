"""Looking through the chart for evidence to pick."""

from typing import NamedTuple

from smart_app.adapters.clock import today
from smart_app.adapters.store.cases import Case
from smart_app.core.chart.chart import Read
from smart_app.core.chart.dates import Span
from smart_app.core.chart.kinds import KINDS
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.searches import whole_search
from smart_app.core.letter.verify import order_now
from smart_app.core.picks.offers import repeats_in
from smart_app.core.picks.picking import Picking
from smart_app.desk.cases.unread import incomplete
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source

OFFERS_PAGE = 30
_FOLDED = 4
SHELVES = {
    "diagnoses": ("Condition",),
    "results": ("Observation",),
    "medicines": ("MedicationRequest", "MedicationStatement"),
    "procedures": ("Procedure",),
    "visits": ("Encounter",),
}


class Offer(NamedTuple):
    reference: str
    when: Span | None
    sentence: str  # what the letter would say
    refusal: str  # or else why it cannot be picked
    digest: str


class Row(NamedTuple):
    kind: str
    name: str
    bearing: str
    offers: list[Offer]  # the newest few
    total: int


class Offers(NamedTuple):
    rows: list[Row]  # one page of them
    total: int
    unread: list[Read]


def offers(
    desk: Desk, case: Case, source: Source, shelf: str, query: str, like: str, page: int
) -> Offers:
    """With `like`, a record's reference, its repeats are unfolded. Only one page is screened."""
    result = case.document.result
    kinds = SHELVES.get(shelf, tuple(KINDS))
    chart = source.open_chart(case.patient_id)
    searches = [whole_search(kind) for kind in kinds]
    source.fetch(chart, searches, filter(None, [result.order.reference]))
    picking = Picking(chart, order_now(result, today()), today())

    found = repeats_in(picking.records, kinds, query.split())
    if like:
        alike = (r for r in found if any(c.reference == like for c in r.records))
        found = [r._replace(records=[candidate]) for r in alike for candidate in r.records]
    rows = [
        Row(
            KINDS[records[0].record.path].title,
            name,
            bearing,
            [_offer(candidate, picking) for candidate in records[: 1 + _FOLDED]],
            len(records),
        )
        for name, records, bearing in found[(page - 1) * OFFERS_PAGE : page * OFFERS_PAGE]
    ]
    desk.record(case, "Searched the chart" if query else "Listed the chart", query)
    unread = incomplete(chart, searches)
    return Offers(rows, len(found), unread)


def _offer(candidate: Candidate, picking: Picking) -> Offer:
    said = picking.said_by(candidate.reference)
    sentence, refusal = ("", said) if isinstance(said, str) else (said.text, "")
    reference = candidate.reference
    return Offer(reference, candidate.when, sentence, refusal, picking.digest(reference))
