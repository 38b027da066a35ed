"""The days that a text names, and which of them is for the service."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from smart_app.core.intake.mentions import Mention, Standing, lead_of
from smart_app.core.notes.readings import dates_in
from smart_app.core.notes.text import NoteText

_AHEAD = timedelta(days=300)  # a day with no year is ahead, unless it has only just gone by
_NEAR = re.compile(r"(?i)\b(?:(?P<two>day after tomorrow)|(?P<one>tomorrow)|today)\b")
_BIRTH = re.compile(r"(?i)\b(?:born|d\.?o\.?b|birth ?(?:date|day)?)\b[^,;\d]{0,15}$")
_LABEL = re.compile(r"(?i)\b(?:date of (?:service|surgery|procedure)|dos)\b[^,;\d]{0,15}$")
_BOOKED = re.compile(
    r"(?i)\b(?:(?:re)?scheduled|booked|planned|surgery|operation|procedure|scan|injection)\b"
)
_OF_SOMETHING_ELSE = re.compile(
    r"(?i)\b(?:admi(?:t|tted|ssion)|discharged?|pre-?op\w*|post-?op\w*|follow.?up|labs?|visit"
    r"|consult\w*|ends?|expires?|effective|starts?|renews?|since|until|before|after|by|from|not"
    r"|cancell?ed|was)\b[^,;\d]{0,22}$|\b(?:signed|call\w*|seen|ordered)\b[^,;\d]{0,9}$"
)


def service_days(note: NoteText, services: Sequence[Mention], today: date) -> list[Mention]:
    served = {note.sentence_at(m.start) for m in services if m.standing != "ruled_out"}

    def standing(day: date, start: int) -> Standing:
        lead = lead_of(note, start)
        if _LABEL.search(lead):
            return "stated"
        if day < today or _BIRTH.search(lead) or _OF_SOMETHING_ELSE.search(lead):
            return "ruled_out"
        is_booked = _BOOKED.search(lead) or (day > today and note.sentence_at(start) in served)
        return "stated" if is_booked else "possible"

    return [
        Mention(day.isoformat(), start, end, standing(day, start))
        for day, start, end in days_in(note.text, today)
    ]


def birth_dates(note: NoteText, today: date) -> list[date]:
    return [day for day, at, _ in days_in(note.text, today) if _BIRTH.search(lead_of(note, at))]


def days_in(text: str, today: date) -> Iterator[tuple[date, int, int]]:
    """Whole days only. Numbers are read month first."""
    end = 0
    for span, words in dates_in(text, today + _AHEAD):
        start = text.index(words, end)
        end = start + len(words)
        if span.first == span.last and not words.isalpha():
            yield span.first, start, end
    for found in _NEAR.finditer(text):
        yield today + timedelta(2 if found["two"] else bool(found["one"])), *found.span()
