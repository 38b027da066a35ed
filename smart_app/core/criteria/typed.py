"""The value, length and date given with a passage. Each must be one that the passage states."""

from typing import NamedTuple

from smart_app.core.acts import Act
from smart_app.core.chart.dates import Length, Span, parse_span
from smart_app.core.chart.quantities import Measurement
from smart_app.core.notes.note import Note
from smart_app.core.notes.readings import dates_in, lengths_in, values_in
from smart_app.core.policy.finds import Find


class Typed(NamedTuple):
    value: Measurement | None
    length: Length | None
    when: Span | None


def read_typed(act: Act, find: Find, note: Note) -> Typed:
    """Raises ValueError with the mend. A passage that rules a criterion out needs no number."""
    needs = [] if act.rules_out and not (act.value or act.length) else find.needs
    return Typed(
        _value(act, find) if "value" in needs else None,
        _length(act, note) if "length" in needs else None,
        _when(act, note, find),
    )


def _value(act: Act, find: Find) -> Measurement:
    for unit in find.ranges:
        typed = [value.range for value in values_in(act.value, unit)]
        for stated in values_in(act.quote, unit):
            if typed == [stated.range]:
                return Measurement(stated.range, unit, stated.words, [])
    stated_words = [value.words for unit in find.ranges for value in values_in(act.quote, unit)]
    raise ValueError(_mend("value", act.value, stated_words))


def _length(act: Act, note: Note) -> Length:
    typed = [found.length for found in lengths_in(act.length, note.day)]
    stated = lengths_in(act.quote, note.day)
    for found in stated:
        if act.length == found.words or typed == [found.length]:
            return found.length
    raise ValueError(_mend("length of time", act.length, [found.words for found in stated]))


def _when(act: Act, note: Note, find: Find) -> Span | None:
    """Without a date of its own, a passage tells of the day of its note."""
    if not act.date and not find.dated_by_value:
        return note.when
    typed = parse_span(act.date) or next((d.span for d in dates_in(act.date, note.day)), None)
    stated = dates_in(act.quote, note.day)
    own = [note.when] if note.when and not find.dated_by_value else []
    for span in own + [found.span for found in stated]:
        if (typed and typed[:2] == span[:2]) or (act.date, span) in (
            (d.words, d.span) for d in stated
        ):
            if note.when and span.first > note.when.last:
                raise ValueError("That date is later than the note, so it was only planned.")
            return span
    raise ValueError(_mend("date", act.date, [found.words for found in stated]))


def _mend(what: str, typed: str, stated: list[str]) -> str:
    # The numbers themselves stay out of it: a message may reach a log.
    if not stated:
        return f"This criterion needs a {what}, and the passage states none."
    return f"That {what} is not one that the passage states." if typed else f"Give the {what}."
