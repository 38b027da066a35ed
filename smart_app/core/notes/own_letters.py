"""Knowing our own letters when they come back in a chart. A letter is no proof of what it says."""

import re
from dataclasses import replace

from smart_app.core.chart.fields import Field
from smart_app.core.notes.note import Note
from smart_app.core.notes.text import NoteText

IDENTIFIER_SYSTEM = "urn:chartproof:letter"
NO_EVIDENCE = "This is one of our own letters or packets, so it is not used as evidence."

# The words at the foot of each page of a packet, as text recognition may have spaced or spelt them.
_MARK = re.compile(r"chartpr[o0][o0]fpacket")
_NO_LETTERS = re.compile(r"[\W_]+")


def label(packet_id: str) -> str:
    return f"Chartproof packet {packet_id}"


def has_mark(text: str) -> bool:
    return bool(_MARK.search(_NO_LETTERS.sub("", text.lower())))


def labels_of(record: Field) -> list[str]:
    """Of the letter that this record says it is. An EHR may have kept any one of them."""
    ours = [i for i in record.each("identifier") if i.get("system").text == IDENTIFIER_SYSTEM]
    titles = [record.get("description"), *record.each("content", "attachment", "title")]
    return [label(i.get("value").text) for i in ours] + [t.text for t in titles if has_mark(t.text)]


def without_our_pages(note: Note) -> Note | None:
    """A packet may be scanned in along with other papers, and those still count.

    Every page from the first mark to the last is ours, since a mark can be misread."""
    pages = note.text.text.split("\f")
    if not (marked := [number for number, page in enumerate(pages) if has_mark(page)]):
        return note
    before, after = pages[: marked[0]], pages[marked[-1] + 1 :]
    if not before and not after:
        return None
    text = NoteText("\f".join([*before, *[""] * (marked[-1] + 1 - marked[0]), *after]))
    if note.problem and not all(page.strip() for page in before + after):
        return replace(note, text=text)  # someone must look at the pages that have no text
    return Note(note.record, text) if text.text.strip() else None
