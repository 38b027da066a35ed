"""Knowing our own letters when they come back in a chart. A letter is no proof of what it says."""

import re
from dataclasses import replace

from smart_app.core.chart.fields import Field
from smart_app.core.notes.note import Note
from smart_app.core.notes.text import NoteText

IDENTIFIER_SYSTEM = "urn:chartproof:letter"
NO_EVIDENCE = "This is one of our own letters or packets, so it is not used as evidence."

# For the foot of each page of a packet. It is long, since a note may well name the app.
MARK = "Assembled by Chartproof from the patient's record"
# As text recognition may have spaced or spelt it.
_MARK = re.compile(
    "chart"
    + "".join(
        r"\W{0,6}" + {"o": "[o0]", "i": "[il1]", "m": "(?:m|rn)"}.get(letter, letter)
        for letter in "prooffromthepatientsrecord"
    )
)
_LABEL = re.compile(r"Chartproof packet [0-9a-f]{8}", re.IGNORECASE)


def label(packet_id: str) -> str:
    return f"Chartproof packet {packet_id}"


def has_mark(text: str) -> bool:
    return bool(_MARK.search(text.lower()))


def labels_of(record: Field) -> list[str]:
    """Of the letter that this record says it is. An EHR may have kept any one of them."""
    ours = [i for i in record.each("identifier") if i.get("system").text == IDENTIFIER_SYSTEM]
    titles = [record.get("description"), *record.each("content", "attachment", "title")]
    titled = [title.text for title in titles if _LABEL.search(title.text)]
    return [label(identifier.get("value").text) for identifier in ours] + titled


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
