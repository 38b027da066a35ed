"""The rules that mark words as surely part of a name."""

import re

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import LONGEST_ACRONYM, LONGEST_NAME, NOTHING, Reading
from smart_app.core.privacy.spans import Kind
from smart_app.core.privacy.words import Use

_AFTER_TITLE = re.compile(r"\.?\s{0,3}")
_INTRODUCING = re.compile(r"[,:]?\s{1,3}")
_AGE = re.compile(r",? \(?\d{1,3}(?:[,)]| ?(?:y/?o|[mf]\b|-?years?[ -]old))", re.I)
_INITIALS = re.compile(r"[a-z]\.[a-z]\.(?![a-z])", re.I)
_BLANKED_ZIP = re.compile(r",? 0{5}(?:0{5})?\b")
_AS_PATIENT = re.compile(
    r" (?:(?:was|is) (?:seen|admitted|referred|discharged|an? \d)|presents|presented|lives)", re.I
)


def mark_by_rules(reading: Reading) -> None:
    for at, word in enumerate(reading.words):
        if word.key in v.FACILITIES or word.key in v.FACILITY_ENDINGS:
            _mark_facility(reading, at)
        elif word.key in v.SAINTS:
            _mark_saint(reading, at)
        elif word.key in v.TITLES:
            _mark_titled(reading, at + 1)
        elif _is_place_of_care(reading, at):
            reading.mark(at, "PLACE")
            if reading.goes_on_plainly(at) and not reading.goes_on_plainly(at + 1):
                reading.mark(at + 1, "PLACE")
        elif _is_town(reading, at):
            reading.mark(at, "PLACE")
        elif word.use not in (Use.GRAMMAR, Use.CLINICAL) and (kind := _kind_of(reading, at)):
            reading.mark(at, kind)
        elif (word.key in v.ALSO_GIVEN_NAMES and _has_surname(reading, at)) or _is_person(
            reading, at
        ):
            reading.mark(at, "NAME")
        elif _is_full_name(reading, at):
            reading.marks[at] = reading.marks[at + 1] = "NAME"


def _is_full_name(reading: Reading, at: int) -> bool:
    """Two words, one of them in no dictionary, that are then spoken of as a patient."""
    pair = reading[at], reading[at + 1]
    return (
        pair[1].gap == " "
        and any(w.use is Use.UNKNOWN and len(w.key) > LONGEST_ACRONYM for w in pair)
        and not any(w.use in (Use.GRAMMAR, Use.CLINICAL) or w.key in v.INTRODUCTIONS for w in pair)
        and bool(_AS_PATIENT.match(reading.text, pair[1].end))
    )


def _is_person(reading: Reading, at: int) -> bool:
    """A bare name that no dictionary lists as one, by what is said of it."""
    word, before, after = reading[at], reading[at - 1], reading[at + 1]
    if word.is_initial:
        signed = before.key in ("signed", "by", "patient", "pt", "initials", "named")
        return signed and bool(_INITIALS.match(reading.text, word.start))
    if word.use in (Use.GRAMMAR, Use.CLINICAL) or word.key in v.CALENDAR or reading.is_term(at):
        return False
    if "named" in (before.key, reading[at - 2].key * (at - 1 in reading.marks)) and word.gap == " ":
        return True
    if word.use is Use.PLAIN or word.key in v.INTRODUCTIONS:
        return False
    has_object = reading[at + 2].key in v.DETERMINERS or reading.goes_on_plainly(at + 1)
    acts = after.key in v.DOINGS or (after.key in v.DOINGS_TO and has_object)
    acts &= after.gap == " "
    titled = after.key in v.CREDENTIALS and after.gap in (" ", ", ")
    if word.use is Use.EITHER:
        set_off = before.key in v.RELATIVES and word.gap == after.gap == ", "
        return set_off or titled or ((word.opens or before.key in v.INTRODUCTIONS) and acts)
    if len(word.key) <= LONGEST_ACRONYM and not word.is_capitalized:
        led_to = _is_dealt_with(reading, at) or before.key in v.INTRODUCTIONS
        if before.key in v.RELATIVES and reading[at - 2].key in ("his", "her", "my"):
            return word.gap == " " and len(word.key) > 2
        return led_to and reading.goes_on(at) and len(after.key) > LONGEST_ACRONYM
    return (
        acts
        or titled
        or (word.is_possessive and reading.goes_on_plainly(at))
        or (after.gap == ", " and reading.is_dotted_initial(at + 1) and reading[at + 2].gap != ".")
        or _is_dealt_with(reading, at)
        or (before.key == "and" and reading.marks.get(at - 2) == "NAME")
        or (after.key in ("to", "will") and reading[at + 2].key in ("see", "call", "operate"))
        or bool(before.is_rare and reading.joins(at) and _AGE.match(reading.text, word.end))
    )


def _is_dealt_with(reading: Reading, at: int) -> bool:
    before = reading[at - 1].key
    return bool(_INTRODUCING.fullmatch(reading[at].gap)) and (
        before in v.DEALINGS
        or before in v.RELATIVES
        or (before == "with" and reading[at - 2].key in v.DEALINGS_WITH)
        or (before == "to" and reading[at - 2].key in ("spoke", "talked", "speak"))
    )


def _is_place_of_care(reading: Reading, at: int) -> bool:
    word = reading[at]
    return (
        reading[at - 1].key == "at"
        and reading[at - 2].key in v.CARED_FOR
        and word.gap == " "
        and word.use not in (Use.GRAMMAR, Use.CLINICAL)
        and not (word.is_capitalized or word.is_initial)
        and word.key not in v.NO_PLACES | v.KINDS_OF_FACILITY
    )


def _is_town(reading: Reading, at: int) -> bool:
    """One whose name is made of ordinary words: from Bend, OR; in Long Beach."""
    word, after = reading[at], reading[at + 1]
    if after.key in v.STATES and _BLANKED_ZIP.match(reading.text, after.end):
        return word.use not in (Use.GRAMMAR, Use.CLINICAL) and after.gap in (" ", ", ")
    if word.use is Use.GRAMMAR or reading.before(at) not in ("in", "from", "near"):
        return False
    if after.key in v.STATES and after.gap == ", ":
        return (
            word.use is not Use.CLINICAL
            and reading.is_state(at + 1)
            and (word.stands_out or after.is_rare)
        )
    if word.key in v.PLACE_STARTS and reading.goes_on(at) and not reading.is_term(at + 1):
        return True
    return word.use is not Use.CLINICAL and after.key in v.PLACE_ENDS and reading.joins(at + 1)


def _has_surname(reading: Reading, at: int) -> bool:
    return reading.joins(at + 1) and (
        reading.is_dotted_initial(at + 1)
        or (reading[at + 1].is_initial and reading.text.startswith(",", reading[at + 1].end))
        or (reading[at].is_capitalized and reading.goes_on(at))
    )


def _kind_of(reading: Reading, at: int) -> Kind | None:
    word, after = reading[at], reading[at + 1]
    if word.use is Use.PLAIN and not word.stands_out and reading[at - 2].key != "name":
        return None
    if reading.before(at) == "at" and word.stands_out and after.stands_out:
        return "PLACE"
    if word.is_initial or reading.is_term(at):
        return None
    if word.key in v.CALENDAR:
        introduced = reading[at - 1].key in v.INTRODUCTIONS - {"by"} and word.gap == " "
        return "NAME" if introduced or _has_surname(reading, at) else None
    onward = (
        reading.before(at) == "to" and reading.marks.get(at - 2) == "PLACE"
    )  # from one to another
    if onward and word.is_rare:
        return "PLACE"
    referred = word.use is Use.EITHER and reading[at - 2].key in ("referred", "transferred")
    if reading.is_where(at) and (word.is_rare or word.stands_out or referred):
        return None if word.key in v.KINDS_OF_FACILITY else "PLACE"
    second = (
        reading.joins(at) and reading.is_where(at - 1) and reading[at - 1].use is not Use.GRAMMAR
    )
    if word.is_rare and second:
        return "PLACE"
    if word.key in v.STATES:
        return "PLACE" if word.is_rare and reading.before(at) in ("in", "from") else None
    if word.use is Use.PROPER:
        return "PLACE" if reading.before(at) in ("in", "near", "from") else "NAME"
    if word.use is not Use.PLAIN and _has_surname(reading, at):
        return "NAME"
    if (reading[at - 2].key, reading[at - 1].key) == ("name", "is"):
        return "NAME"
    if reading[at - 1].key in v.INTRODUCTIONS and _INTRODUCING.fullmatch(word.gap):
        named = reading[at - 1].key in ("named", "name")
        unusual = word.is_rare and len(word.key) > LONGEST_ACRONYM
        if unusual or (word.use is not Use.PLAIN and (word.is_capitalized or named)):
            return "NAME"
    if word.use is Use.EITHER and after.use is Use.EITHER and after.gap == " ":
        set_off = word.gap.strip() == "," and reading[at + 2].gap.startswith(",")
        if set_off or (word.is_capitalized and after.stands_out):
            return "NAME"
    return None


def _mark_titled(reading: Reading, at: int) -> None:
    title, word = reading[at - 1], reading[at]
    if not _AFTER_TITLE.fullmatch(word.gap) or word is NOTHING:
        return
    # MS, MR and "miss" have other meanings, and a sentence can end with them.
    sure = title.key in ("dr", "mrs") or (title.is_capitalized and word.is_capitalized)
    dotted = "." in word.gap and not (title.text.isupper() and word.is_capitalized)
    if word.use is Use.GRAMMAR:
        is_name = reading.is_dotted_initial(at) or (title.is_capitalized and word.is_capitalized)
    else:
        is_name = sure or dotted or word.is_rare or word.use is Use.EITHER
    if is_name and word.key not in v.TITLES:
        reading.mark(at, "NAME")


def _mark_saint(reading: Reading, at: int) -> None:
    name = reading[at + 1]
    is_name = name.is_rare or name.use is Use.EITHER or name.stands_out or name.is_possessive
    if is_name and reading.joins(at + 1) and not reading.is_term(at + 1):
        reading.marks[at] = reading.marks[at + 1] = "PLACE"


def _mark_facility(reading: Reading, end: int) -> None:
    start = end
    while end - start < LONGEST_NAME and reading.joins(start):
        word = reading[start - 1]
        pair = word.key == "and" and (
            reading[start - 2].is_rare or reading[start - 2].is_possessive
        )
        if word.use is Use.GRAMMAR and not pair:
            break
        if reading[start].is_capitalized and word.text.islower() and not (pair or word.is_rare):
            break
        start -= 1
    of = reading[end + 1].key == "of" and (reading[end + 2].is_rare or reading[end + 2].stands_out)
    of |= reading[end + 1].key == "for" and reading[end].stands_out and reading[end + 2].stands_out
    if of and reading.joins(end + 1) and reading.joins(end + 2):
        reading.marks.update(dict.fromkeys(range(start, end + 3), "PLACE"))
    telling = [
        at
        for at in range(start, end)
        if reading[at].key not in v.KINDS_OF_FACILITY
        and (reading[at].use is not Use.CLINICAL or reading[at].key in v.STATES)
    ]
    if reading[end].key in v.FACILITIES:
        led_to = reading.before(start) in ("at", "from", "to", "in")
        listed = reading[start].gap == ", " or reading[start - 1].key == "and"
        led_to |= listed and not (reading.goes_on_plainly(end) or reading[end].is_capitalized)
        named = [at for at in telling if reading[at].is_rare or reading[at].is_capitalized]
        proper = reading[start].stands_out or reading[end].key in ("center", "institute")
        if reading.is_where(start) and end > start and proper:
            telling.append(start)
    else:
        led_to = reading.is_where(start) and not reading.goes_on_plainly(end)
        named = [at for at in telling if reading[at].is_rare and not reading.is_term(at)]
    if reading[end].stands_out and not reading.goes_on_plainly(end):
        named += [at for at in telling if reading[at].stands_out]
    if telling and (led_to or named):
        reading.marks.update(
            dict.fromkeys(range(start if led_to else min(named), end + 1), "PLACE")
        )
