"""Names of people and places that the chart does not list.

Each rule marks words that are surely part of a name; then a name grows over its neighbours.
No rule needs capitals. They are only further evidence.
"""

from collections.abc import Iterator

from smart_app.core.privacy.layout import mark_by_layout
from smart_app.core.privacy.name_growth import grow
from smart_app.core.privacy.name_guesses import mark_by_model
from smart_app.core.privacy.people import is_person
from smart_app.core.privacy.places import place_words
from smart_app.core.privacy.reading import Reading
from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.vocabulary import MODALS
from smart_app.core.privacy.words import NameModel, Use, words_of


def find_names(
    text: str, model: NameModel, known: list[Span], addresses: list[Span], met: dict[str, Kind]
) -> list[Span]:
    """`known` and `addresses` were found by other means. `met` keeps a conversation's names."""
    reading = Reading(text, words_of(text, model))
    for start, end, kind in known:
        reading.mark(reading.within(start, end), kind)
    mark_by_layout(reading, addresses)
    for at in range(len(reading.words)):
        reading.marks.update(dict.fromkeys(place_words(reading, at), "PLACE"))
        if at not in reading.marks and is_person(reading, at):
            reading.marks[at] = "NAME"
    mark_by_model(reading, model)
    grow(reading)
    _mark_repeats(reading, met)
    return list(_spans(reading))


def _mark_repeats(reading: Reading, met: dict[str, Kind]) -> None:
    """A rare word is a name again in any letter case, and another only as it was written."""
    for at, kind in reading.marks.items():
        word = reading[at]
        if word.is_rare:
            met.setdefault(word.key, kind)
        elif word.use is Use.EITHER and kind == "NAME":
            met.setdefault(word.key.capitalize(), kind)
            if word.key not in MODALS:
                met.setdefault(word.text, kind)
    for at, word in enumerate(reading.words):
        if (again := met.get(word.key if word.is_rare else word.text)) and not reading.is_term(at):
            reading.mark([at], again)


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
