"""What a person can enclose: the chart's notes, reports and results, and attached records."""

import re
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from smart_app.adapters.notes import read_notes
from smart_app.adapters.store.cases import Case
from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.chart.fields import reference_to
from smart_app.core.criteria.lapses import attached_notes
from smart_app.core.letter.plain_words import describe
from smart_app.core.notes.note import NOTE_TYPES, Note, is_withdrawn
from smart_app.core.notes.own_letters import labels_of
from smart_app.core.packet.exhibits import day_of, results_in
from smart_app.core.packet.sensitive import why_sensitive
from smart_app.desk.cases.unread import incomplete
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source

_SHOWN = 60
_ENCLOSABLE = re.compile(r"(DocumentReference|DiagnosticReport|Observation)/\w[\w.-]*")
_SEARCHES = [*map(Search, NOTE_TYPES), Search("Observation", (("category", "laboratory"),))]


class Choice(NamedTuple):
    reference: str
    description: str
    sensitive: str


class Choices(NamedTuple):
    shown: list[Choice]
    total: int
    unread: list[Read]


def choices(desk: Desk, case: Case, source: Source, query: str) -> Choices:
    """Those whose descriptions hold each word: documents before results, newest first."""
    chart = source.open_chart(case.patient_id)
    source.fetch(chart, _SEARCHES, [])
    records = [note.record for note in attached_notes(desk.acts(case.id)).values()]
    records += [r for search in _SEARCHES for r in chart.of(search.resource_type)]
    words = query.casefold().split()
    found = [
        record
        for record in records
        if not (is_withdrawn(record) or labels_of(record))
        if all(word in describe(record.resource).casefold() for word in words)
    ]
    found.sort(key=lambda r: (r.path != "Observation", day_of(r) or date.min), reverse=True)
    desk.record(case, "Listed what can be enclosed", query)
    shown = [
        Choice(reference_to(r.resource), describe(r.resource), why_sensitive(r))
        for r in found[:_SHOWN]
    ]
    unread = incomplete(chart, _SEARCHES)
    return Choices(shown, len(found), unread)


def read_enclosures(source: Source, chart: Chart, references: Collection[str]) -> dict[str, Note]:
    """Whatever their dates: a person chose them, and they prove nothing."""
    if not (wanted := [r for r in references if _ENCLOSABLE.fullmatch(r)]):
        return {}
    source.fetch(chart, [], wanted)
    source.fetch(chart, [], results_in(map(chart.records.get, wanted), chart))
    narrowed = chart.narrowed_to(wanted)
    read_notes(narrowed, date.min, date.max, (), source.download)
    return narrowed.notes
