"""The rules that find the names of towns, facilities, employers and schools."""

import re
from collections.abc import Iterator

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import LONGEST_NAME, Reading
from smart_app.core.privacy.words import Use

_BLANKED_ZIP = re.compile(r",? 0{5}(?:0{5})?\b")
_UNNAMED = v.KINDS_OF_FACILITY | v.FACILITIES | v.CALENDAR


def place_words(reading: Reading, at: int) -> Iterator[int]:
    """The words of the names that this word gives away. It may be their first or their last."""
    word = reading[at]
    if word.key in v.FACILITIES or word.key in v.FACILITY_ENDINGS:
        yield from _facility_ending_at(reading, at)
    if word.key in v.SAINTS and _is_saint(reading, at + 1):
        yield from (at, at + 1)
    if word.use is Use.GRAMMAR or word.is_initial:
        return
    if _is_town(reading, at) or _is_located(reading, at):
        yield at
    yield from _place_starting_at(reading, at)


def _is_saint(reading: Reading, at: int) -> bool:
    name = reading[at]
    is_name = name.may_be_name or name.stands_out or name.is_possessive
    return is_name and reading.joins(at) and not reading.is_term(at)


def _is_town(reading: Reading, at: int) -> bool:
    """One whose name is made of ordinary words: from Bend, OR; in Long Beach."""
    word, after = reading[at], reading[at + 1]
    if word.use is Use.CLINICAL:
        return False
    if after.key in v.STATES and _BLANKED_ZIP.match(reading.text, after.end):
        return after.gap in (" ", ", ")
    if reading.before(at) not in ("in", "from", "near", "on"):
        return False
    if after.key in v.STATES and after.gap == ", ":
        return reading.is_state(at + 1) and (word.stands_out or after.is_rare)
    if word.key in v.PLACE_STARTS and reading.goes_on(at) and not reading.is_term(at + 1):
        return True
    is_quarter = word.key in ("north", "south", "east", "west") and after.is_content
    return (is_quarter or after.key in v.PLACE_ENDS) and reading.joins(at + 1)


def _is_located(reading: Reading, at: int) -> bool:
    """A word that is out of the ordinary, where a place would stand: "at X", "lives in X"."""
    word, before = reading[at], reading.before(at)
    if word.use is Use.CLINICAL or word.key in _UNNAMED:
        return False
    if reading.is_where(at):
        unusual = word.is_rare or word.stands_out
    elif word.is_rare:
        onward = before == "to" and reading.marks.get(at - 2) == "PLACE"  # from one to another
        after_first = reading[at - 1].use is not Use.GRAMMAR and reading.is_where(at - 1)
        named = reading.is_name_alone(at) or word.stands_out or word.key in v.STATES
        unusual = (
            onward
            or (after_first and reading.joins(at))
            or (named and before in ("in", "near", "from"))
        )
    else:
        return False
    return unusual and not reading.is_term(at)


def _place_starting_at(reading: Reading, start: int) -> range:
    """Ordinary words that name a place by their capitals, or by what a person does there."""
    frequented = _is_frequented(reading, start)
    lead = reading.before(start)
    if not (frequented or lead in ("at", "by", "from", "near", "to")):
        return range(0)
    phrase = _phrase_from(reading, start)
    first, words = reading[start], [reading[at] for at in phrase]
    if first.use is Use.CLINICAL or all(word.key in _UNNAMED for word in words):
        return range(0)
    if first.is_capitalized and len(words) > 1 and (frequented or lead != "to"):
        is_term = any(word.use is Use.CLINICAL or word.key in v.EPONYM_HEADS for word in words)
        return phrase if frequented or not is_term else range(0)
    if first.key in v.NO_PLACES:  # "works at home", but "works at home depot"
        return phrase if frequented and first.key == "home" and phrase[1:] else range(0)
    if frequented:  # "lives in pain" has no place
        is_name = lead == "at" or len(words) > 1 or first.may_be_name or first.stands_out
    else:
        is_name = _is_place_of_care(reading, start)
    return phrase[:3] if is_name else range(0)


def _phrase_from(reading: Reading, start: int) -> range:
    for end in range(start + 1, start + LONGEST_NAME):
        capitals_end = reading[start].is_capitalized and reading[end].text.islower()
        if capitals_end or reading[end].use is Use.GRAMMAR or not reading.joins(end):
            break
    return range(start, end)


def _is_frequented(reading: Reading, at: int) -> bool:
    """Does it follow "attends", "lives alone in" or "is a cashier at"?"""
    lead = reading.before(at)
    if lead not in v.FREQUENTING:
        return lead == "attends"
    at -= reading[at - 1].key in ("the", "our")
    one, two, three = (reading[at - back].key for back in (2, 3, 4))
    has_job = lead == "at" and two in ("a", "an") and three in ("is", "as", "and")
    nearest = two if reading[at - 2].use is not Use.GRAMMAR or one in ("up", "here") else one
    return has_job or not v.FREQUENTING[lead].isdisjoint((one, nearest))


def _is_place_of_care(reading: Reading, at: int) -> bool:
    word, earlier = reading[at], reading[at - 2]
    if reading.before(at) != "at":
        return earlier.key in ("referred", "transferred", "discharged") and word.may_be_name
    cared_for = earlier.key in v.CARED_FOR or reading.marks.get(at - 2) == "NAME"
    return cared_for or word.use is Use.EITHER or word.is_possessive


def _facility_ending_at(reading: Reading, end: int) -> range:
    """Finds "Larch Hill Clinic" and "University of Ohio", but not "the pain clinic"."""
    start = _start_of_phrase(reading, end)
    if _is_of_somewhere(reading, end):
        return range(start, end + 3)
    last, is_last = reading[end], not reading.goes_on_plainly(end)
    telling = [
        at
        for at in range(start, end)
        if reading[at].key not in v.KINDS_OF_FACILITY
        and (reading[at].use is not Use.CLINICAL or reading[at].key in v.STATES)
    ]
    if last.key in v.FACILITIES:
        listed = reading[start].gap == ", " or reading[start - 1].key == "and"
        led_to = reading.before(start) in ("at", "from", "to", "in")
        led_to |= listed and is_last and not last.is_capitalized
        named = [at for at in telling if reading[at].is_rare or reading[at].is_capitalized]
        proper = reading[start].stands_out or last.key in ("center", "institute")
        if reading.is_where(start) and end > start and proper:
            return range(start, end + 1)
    else:
        led_to = reading.is_where(start) and is_last
        named = [at for at in telling if reading[at].is_rare and not reading.is_term(at)]
        named += [at for at in telling if reading[at].stands_out and last.stands_out and is_last]
    if telling and led_to:
        return range(start, end + 1)
    return range(min(named, default=end + 1), end + 1)


def _start_of_phrase(reading: Reading, end: int) -> int:
    start = end
    while end - start < LONGEST_NAME and reading.joins(start):
        word, before = reading[start - 1], reading[start - 2]
        pair = word.key == "and" and (before.is_rare or before.is_possessive)
        capitals_end = reading[start].is_capitalized and word.text.islower() and not word.is_rare
        if (word.use is Use.GRAMMAR or capitals_end) and not pair:
            break
        start -= 1
    return start


def _is_of_somewhere(reading: Reading, at: int) -> bool:
    link, name = reading[at + 1].key, reading[at + 2]
    return (reading.joins(at + 1) and reading.joins(at + 2)) and (
        (link == "of" and (name.is_rare or name.stands_out))
        or (link == "for" and reading[at].stands_out and name.stands_out)
    )
