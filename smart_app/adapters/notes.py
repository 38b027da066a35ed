"""The chart's notes as text, wherever their content lies: inline, or in a Binary."""

import binascii
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date
from functools import cache

from smart_app.adapters.attachments.text import read_text
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.notes.note import (
    NOTE_TYPES,
    Content,
    Note,
    Scan,
    is_withdrawn,
    written_between,
)
from smart_app.core.notes.own_letters import labels_of, without_our_pages
from smart_app.core.notes.text import NoteText

# For each URL, its content, or why that could not be had.
Download = Callable[[Collection[str]], dict[str, Content | str]]

# A document may come in several renditions. The first that can be read whole is used.
_EASIEST_FIRST = ("text/plain", "html", "rtf", "xml", "pdf")
_PASSWORD_FIELD = re.compile(rb"type=.?password", re.IGNORECASE)
_TWO_VERSIONS = "The source holds it in two different versions."
_NOTHING = "It holds no content."

_Part = tuple[NoteText, str, Scan | None]  # the text, the problem, and the pages


def read_notes(
    chart: Chart, since: date, until: date, also: Collection[str], download: Download
) -> None:
    """Fill `chart.notes`. `also` are read however old they are: a person has picked from them.

    All that is suggested, confirmed or picked from a note comes through here, so this is where
    our own letters are left out."""
    wanted = _written(chart, since, until)
    if also:
        older = _written(chart.narrowed_to(also), date.min, until)
        wanted = list({id(record.resource): record for record in wanted + older}.values())
    records = [
        record
        for record in wanted
        if _has_text(record.resource) and not is_withdrawn(record) and not labels_of(record)
    ]
    notes = filter(None, map(without_our_pages, notes_of(records, download)))
    chart.notes = {note.reference: note for note in notes}
    for reference in chart.records.disputed & chart.notes.keys():
        chart.notes[reference] = replace(chart.notes[reference], problem=_TWO_VERSIONS)


def notes_of(records: list[Field], download: Download) -> list[Note]:
    """Newest first."""
    waiting = [(record, _renditions(record)) for record in records]
    read, notes = cache(_read), dict[str, Note]()  # a report often comes again as a document
    while waiting:
        attachments = [attachment for _, held in waiting for attachment in held[0]]
        downloads = download({_url(a) for a in attachments if _url(a)})
        again = []
        for record, held in waiting:
            note = _note(record, [read(_content(a, downloads)) for a in held[0]])
            notes[note.reference] = max(notes.get(note.reference, note), note, key=_legibility)
            if note.problem and held[1:]:
                again.append((record, held[1:]))
        waiting = again
    return sorted(notes.values(), key=_recency, reverse=True)


def content_of(holder: Field) -> Content | str:
    """Of an Attachment or a Binary."""
    try:
        data = binascii.a2b_base64("".join(holder.get("data").text.split()), strict_mode=True)
    except ValueError:
        return "Its content is not valid base64."
    return Content(data, holder.get("contentType").text) if data else _NOTHING


def _written(chart: Chart, first: date, last: date) -> list[Field]:
    sieve = written_between(first, last)
    kept = [record for kind in NOTE_TYPES for record in chart.of(kind, sieve)]
    rivals = (rival for kind in NOTE_TYPES for rival in chart.rivals(kind))
    return kept + [Field.root(r) for r in rivals if sieve.passes(r) and chart.owns(r)]


def _has_text(resource: Resource) -> bool:
    """Most reports are only a list of coded results."""
    is_document = resource["resourceType"] == "DocumentReference"
    return (
        is_document
        or "presentedForm" in resource
        or "conclusion" in resource
        or bool(_narrative(resource))
    )


def _renditions(record: Field) -> list[list[Field]]:
    """Attachments of one type are parts of one rendition. A report's forms may all differ."""
    if record.path == "DiagnosticReport":
        return [record.each("presentedForm")]
    by_type: dict[str, list[Field]] = {}
    for attachment in record.each("content", "attachment"):
        by_type.setdefault(attachment.get("contentType").text.lower(), []).append(attachment)
    ranked = sorted(by_type, key=lambda kind: [word not in kind for word in _EASIEST_FIRST])
    return [by_type[kind] for kind in ranked] or [[]]


def _narrative(report: Resource) -> str:
    """What was written into the report itself, and not generated from its coded results."""
    text = Field.root(report).get("text") if "text" in report else None
    return text.get("div").text if text and text.get("status").text == "additional" else ""


def _url(attachment: Field) -> str:
    return "" if attachment.get("data") else attachment.get("url").text


def _content(attachment: Field, downloads: dict[str, Content | str]) -> Content | str:
    if not (url := _url(attachment)):
        return content_of(attachment)
    found = downloads[url]
    declared = attachment.get("contentType").text
    if isinstance(found, str):
        return found
    expected = not declared or any(word in declared for word in ("html", "octet"))
    if "html" in found.type and (not expected or _PASSWORD_FIELD.search(found.data)):
        return "The server gave a web page in its place, such as a login page."
    return Content(found.data, found.type or declared)


def _read(content: Content | str) -> _Part:
    if isinstance(content, str):
        return NoteText(""), content, None
    extracted = read_text(*content)
    return (
        NoteText(extracted.text),
        extracted.problem,
        Scan(content, extracted.pages) if extracted.pages else None,
    )


def _note(record: Field, parts: list[_Part]) -> Note:
    conclusion = record.get("conclusion")
    if conclusion.text and not any(conclusion.text in text.text for text, _, _ in parts):
        parts = [*parts, (NoteText(conclusion.value), "", None)]
    if not parts and (narrative := _narrative(record.resource)):
        parts = [_read(Content(narrative.encode(errors="replace"), "text/html; charset=utf-8"))]
    texts = [text for text, _, _ in parts if text.text]
    text = texts[0] if len(texts) == 1 else NoteText("\n\n".join(text.text for text in texts))
    is_bare = not parts and record.path == "DocumentReference"
    problem = next((problem for _, problem, _ in parts if problem), _NOTHING * is_bare)
    return Note(record, text, problem, tuple(scan for _, _, scan in parts if scan))


def _legibility(note: Note) -> tuple[bool, int, int]:
    return not note.problem, len(note.text.text), note.pages


def _recency(note: Note) -> tuple[date, str]:
    return note.when.last if note.when else date.min, note.reference
