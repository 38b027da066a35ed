"""Reading the patient's notes: listing, searching, and opening one or a page of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import NamedTuple

from smart_app.adapters.attachments.pages import page_png
from smart_app.adapters.notes import read_notes
from smart_app.adapters.store import acts
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.criteria.lapses import ATTACHED, attached_notes
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import Place
from smart_app.core.notes.note import NOTE_TYPES, Content, Note, is_withdrawn
from smart_app.core.notes.own_letters import NO_EVIDENCE
from smart_app.core.notes.text import NoteText
from smart_app.desk.cases.unread import incomplete
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source

NOTES_PAGE = 40
_HITS_SHOWN = 3


class Listing(NamedTuple):
    notes: list[tuple[Note, list[Place]]]  # one page of them, each with the sentences that match
    total: int
    attached: list[Note]
    unread: list[Read]
    unsearched: int  # notes whose text could not all be read


def listing(desk: Desk, case: Case, source: Source, query: str, page: int) -> Listing:
    """Newest first, however old. Without a query, only that page's content is fetched."""
    chart, searches = source.open_chart(case.patient_id), [Search(kind) for kind in NOTE_TYPES]
    source.fetch(chart, searches, [])
    words = query.split()
    on_page = slice((page - 1) * NOTES_PAGE, page * NOTES_PAGE)
    found = unopened(chart)
    if not words:
        chart = chart.narrowed_to({note.reference for note in found[on_page]})
    read_notes(chart, date.min, date.max, (), source.download)
    patterns = [re.compile(re.escape(word), re.IGNORECASE) for word in words]
    if words:
        found = [n for n in chart.notes.values() if all(_holds(n, p) for p in patterns)]
    shown = [
        chart.notes.get(n.reference) or replace(n, problem=NO_EVIDENCE) for n in found[on_page]
    ]
    desk.record(case, "Searched the notes" if words else "Listed the notes", query)
    return Listing(
        [(note, _hits(note.text, patterns)) for note in shown],
        len(found),
        list(attached_notes(desk.acts(case.id)).values()),
        incomplete(chart, searches),
        sum(bool(note.problem) for note in chart.notes.values()) if words else 0,
    )


def unopened(chart: Chart) -> list[Note]:
    notes = [
        Note(record, NoteText(""))
        for kind in NOTE_TYPES
        for record in chart.of(kind)
        if kind == "DocumentReference" or {"presentedForm", "conclusion"} & set(record.value)
        if not is_withdrawn(record)
    ]
    notes.sort(key=lambda n: (n.when.last if n.when else date.min, n.reference), reverse=True)
    return notes


def _holds(note: Note, word: re.Pattern[str]) -> bool:
    return bool(word.search(note.text.text) or word.search(note.heading))


def _hits(text: NoteText, words: list[re.Pattern[str]]) -> list[Place]:
    def starts(word: re.Pattern[str]) -> Iterator[int]:
        return (found.start() for found in islice(word.finditer(text.text), 50))

    places = sorted({text.sentence_at(start) for word in words for start in starts(word)} - {-1})
    places.sort(key=lambda place: -sum(bool(w.search(text.words_of(place))) for w in words))
    return [text.sentences[place][:2] for place in places[:_HITS_SHOWN]]


def open_note(desk: Desk, case: Case, source: Source | None, reference: str) -> Note:
    note = _note(desk, case, source, reference)
    desk.record(case, "Opened a note", reference)
    return note


def page_of(desk: Desk, case: Case, source: Source | None, reference: str, page: int) -> bytes:
    """As a PNG."""
    content, within = content_at(desk, case, _note(desk, case, source, reference), page)
    desk.record(case, "Viewed a page", f"{reference}, page {page}")
    return page_png(*content, within)


def content_at(desk: Desk, case: Case, note: Note, page: int) -> tuple[Content, int]:
    """The file and the page within it. The pages of a note's several files are counted through."""
    for content, pages in note.scans:
        if 1 <= page <= pages:
            if note.record.path == ATTACHED:
                with transaction(desk.engine) as connection:
                    digest = note.record.get("id").text
                    content = acts.attachment(connection, case.id, digest) or content
            return content, page
        page -= pages
    raise ChartproofError("note_not_found", "The document has no such page.")


def _note(desk: Desk, case: Case, source: Source | None, reference: str) -> Note:
    if note := attached_notes(desk.acts(case.id)).get(reference):
        return note
    if not source:
        raise ChartproofError("other_patient", "To read this chart, launch Chartproof from it.")
    if reference.partition("/")[0] in NOTE_TYPES:
        chart = chart_with_note(case, source, reference)
        if note := chart.notes.get(reference):
            return note
        if unread := chart.unread.get(reference):
            raise ChartproofError("could_not_read", f"The note could not be read. {unread.detail}")
        if unopened(chart):
            raise ChartproofError("own_letter", NO_EVIDENCE)
    raise ChartproofError("note_not_found", "This patient has no such note, or it was withdrawn.")


def chart_with_note(case: Case, source: Source, reference: str) -> Chart:
    chart = source.open_chart(case.patient_id).narrowed_to([reference])
    source.fetch(chart, [], [reference])
    read_notes(chart, date.min, date.max, (), source.download)
    return chart
