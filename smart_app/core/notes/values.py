"""The number that goes with a term."""

from collections.abc import Iterator
from typing import NamedTuple

from smart_app.core.notes.context import Wording, cues_over
from smart_app.core.notes.cues import LIGHT, Cue
from smart_app.core.notes.lexicon import Hit
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.places import is_place_word
from smart_app.core.notes.readings import Reading, Stated, dates_in, known_unit, readings_in
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.words import stems

_GRADES = stems("grade class stage score fc")
_LINKS = (LIGHT - {"to"}) | _GRADES | stems(
    """: = ( ) of at as on in about approximately approx around roughly estimated calculated
    measured measures measuring recorded rated rates reported remains remained stays level value
    reading result index scale functional classification severity intensity current overall total
    average averages averaging low high visually came back read showed shows which from fell
    dropped dropping down up come gone went rose risen increased decreased reduced improved
    elevated stable only just ranges ranged ranging running runs kg m 2"""
)  # fmt: skip

_MOVED = [[word, "to"] for word in "up down fell dropped rose increased decreased improved".split()]


class Value(NamedTuple):
    stated: Stated
    places: range


def values_of(wording: Wording, term: Hit, topic: Topic) -> Iterator[Value]:
    """One value, or one for each side: "grade 4 on the right and grade 2 on the left"."""
    numbers = _numbers(wording)
    fitting = {
        places: (reading, stated)
        for places, reading in numbers.items()
        if (stated := _stated(reading, topic))
    }

    def is_marked(places: range) -> bool:
        reading = fitting[places][0]
        return bool(reading.unit or reading.out_of) or wording.at(places.start - 1) in _GRADES

    def strangers(first: int, after: int) -> int:
        dated = _dated(wording)
        return sum(
            wording.stems[place] not in _LINKS and place not in dated
            for place in range(first, after)
            if not is_place_word(wording, place)
            and wording.stems[place - 1 : place + 1] not in _MOVED
        )

    def rank(places: range) -> int | None:
        if places.start < term.after and term.first < places.stop:
            return 0
        if places.stop <= term.first:
            between = wording.stems[places.stop : term.first]
            close = len(between) < 4 and not {",", ";", "and", ":", ")"} & set(between)
            adjacent = close and strangers(places.stop, term.first) < 2
            return 2 if adjacent and is_marked(places) else None
        if places.start - term.after > 12 or ";" in wording.stems[term.after : places.start]:
            return None
        if not (unknown := strangers(term.after, places.start)):
            return 1 if is_marked(places) else 3
        linked = wording.at(places.start - 1) in _LINKS - {":", "="} or unknown == 1
        linked &= not any(term.after <= other.start < places.start for other in numbers)
        labelled = wording.at(places.start - 2) in (",", "and") and not topic.out_of
        labelled &= wording.at(places.start - 1) not in _LINKS
        return 4 if linked and not labelled and unknown < 5 and is_marked(places) else None

    ranked = [
        (n, places.start, places.stop) for places in fitting if (n := rank(places)) is not None
    ]
    if not ranked:
        return
    chosen = range(*min(ranked)[1:])
    later = [places for places in fitting if places.start >= chosen.stop]
    if later and wording.at(chosen.start - 1) == "from" and wording.at(chosen.stop) == "to":
        chosen = later.pop(0)
    yield Value(fitting[chosen][1], chosen)
    for places in later[:1] if topic.site else ():
        sided = is_place_word(wording, places.start - 1) or wording.at(places.stop) in ("on", "in")
        if (is_marked(places) or sided) and strangers(chosen.stop, places.start) < 4:
            yield Value(fitting[places][1], places)


def cues_on_value(wording: Wording, term: Hit, number: range) -> set[Cue]:
    """In a row of measurements, most cues belong to their own item alone."""
    first = min(term.first, number.start)

    def is_its_own(cue: Cue, after_cue: int, cue_at: int) -> bool:
        if cue in (Cue.IF, Cue.IN_GENERAL):
            return True
        between = wording.stems[after_cue:first] + wording.stems[number.stop : cue_at]
        has_own_number = cue_at >= number.stop and any(
            0 <= other.start - after_cue < 3 for other in _numbers(wording)
        )  # "BMI 42 goal 30"
        return not has_own_number and not {",", "("} & set(between)

    marks = cues_over(wording, [first, number.start], term.places | set(number))
    return {cue for cue, mark in marks.items() if is_its_own(cue, mark.after, mark.first)}


def _stated(reading: Reading, topic: Topic) -> Stated | None:
    if reading.out_of not in (None, topic.out_of, topic.between and topic.between[1]):
        return None
    for unit in topic.other_units:
        if reading.unit == known_unit(unit):
            return reading.stated_in(unit)
    stated = reading._replace(out_of=None).stated_in(topic.unit)
    limits = topic.between or ((0, topic.out_of) if topic.out_of else None)
    if stated and limits:
        ends = [number for number, _ in stated.range if number.is_finite()]
        return stated if all(limits[0] <= number <= limits[1] for number in ends) else None
    return stated


@remembered
def _numbers(wording: Wording) -> dict[range, Reading]:
    readings = readings_in(wording.text)
    return {at: each for each in readings if (at := wording.places_between(each.start, each.end))}


@remembered
def _dated(wording: Wording) -> set[int]:
    starts = ((wording.text.find(each.words), each) for each in dates_in(wording.text, None))
    return {p for at, each in starts for p in wording.places_between(at, at + len(each.words))}
