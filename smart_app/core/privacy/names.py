"""Names of people and places that the chart does not list.

Each rule marks words that are surely part of a name; then a name grows over its neighbours.
No rule needs capitals. They are only further evidence.
"""

from collections.abc import Iterator

from smart_app.core.privacy.name_growth import grow
from smart_app.core.privacy.name_guesses import mark_by_model
from smart_app.core.privacy.name_rules import mark_by_rules
from smart_app.core.privacy.reading import Reading
from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.words import NameModel, Use, words_of


def find_names(text: str, model: NameModel, known: list[Span], met: dict[str, Kind]) -> list[Span]:
    """`known` are names found by other means. `met` keeps the names of a conversation."""
    reading = Reading(text, words_of(text, model))
    for span in known:
        for at in reading.within(span):
            reading.mark(at, span.kind)
    mark_by_rules(reading)
    mark_by_model(reading, model)
    grow(reading)
    _mark_repeats(reading, met)
    return list(_spans(reading))


def _mark_repeats(reading: Reading, met: dict[str, Kind]) -> None:
    for at, kind in reading.marks.items():
        if reading[at].is_rare or (reading[at].use is Use.EITHER and kind == "NAME"):
            met.setdefault(reading[at].key, kind)
    for at, word in enumerate(reading.words):
        if word.key in met and (word.is_rare or word.is_capitalized) and not reading.is_term(at):
            reading.mark(at, met[word.key])


def _spans(reading: Reading) -> Iterator[Span]:
    for start in sorted(reading.marks):
        if start - 1 in reading.marks and reading.joins(start):
            continue
        end = start
        while end + 1 in reading.marks and reading.joins(end + 1):
            end += 1
        last = reading[end]
        if any(reading.marks[at] == "PLACE" for at in range(start, end + 1)):
            yield Span(reading[start].start, last.end, "PLACE")
        else:  # "Ann's" and "Ann" are one person
            yield Span(reading[start].start, last.start + len(last.text), "NAME")
