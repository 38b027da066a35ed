"""The rules that mark a word as part of a person's name."""

import re

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import Reading
from smart_app.core.privacy.words import Use

_AFTER_TITLE = re.compile(r"\.?\s{0,3}")
_AFTER_CUE = re.compile(r"[,:]?\s{1,3}[(\"\u201c]?")
_AGE = re.compile(r",? (?:an? )?\(?\d{1,3}(?:[,)]| ?(?:y/?o|[mf]\b|-?years?[ -]old))", re.I)
_INITIALS = re.compile(r"[a-z]\.[a-z]\.(?![a-z])", re.I)
_AS_PATIENT = re.compile(r" (?:was|is) (?:seen|admitted|referred|discharged|an? \d)", re.I)
_SIGNING_OFF = re.compile(r"[^\n]{0,30}[.!?,] {1,3}(?:--?|[/~\u2014]) ?")


def is_person(reading: Reading, at: int) -> bool:
    word = reading[at]
    if _is_titled(reading, at):
        return True
    if word.is_initial:
        return _is_initials(reading, at)
    if word.key in v.CALENDAR:
        return (reading[at - 1].key in v.ROLES and word.gap == " ") or _has_surname(reading, at)
    if word.key in v.ALSO_GIVEN_NAMES:
        return _has_surname(reading, at)
    may_be_one = word.is_content and word.key not in v.CUES
    return may_be_one and _has_evidence(reading, at) and not reading.is_term(at)


def _has_evidence(reading: Reading, at: int) -> bool:
    """The more a word looks like a name, the less the words around it need to say."""
    word = reading[at]
    if _is_named(reading, at):
        return True
    if word.use is Use.PLAIN:
        return word.stands_out and _has_sure_cue(reading, at)
    if reading.is_name_alone(at) or _has_sure_cue(reading, at) or _has_surname(reading, at):
        return True
    if word.use is Use.EITHER and (_is_in_full_name(reading, at) or _is_in_prose(reading, at)):
        return True
    likely = word.is_capitalized or (word.is_rare and not word.is_short)
    return likely and _has_weak_cue(reading, at)


def _is_titled(reading: Reading, at: int) -> bool:
    title, word = reading[at - 1], reading[at]
    if title.key not in v.TITLES or word.key in v.TITLES or not _AFTER_TITLE.fullmatch(word.gap):
        return False
    capitalized = title.is_capitalized and word.is_capitalized
    if word.use is Use.GRAMMAR:
        return capitalized or reading.is_dotted_initial(at)
    # MS, MR and "miss" have other meanings, and a sentence can end with them.
    dotted = "." in word.gap and not (title.text.isupper() and word.is_capitalized)
    return title.key in ("dr", "mrs") or capitalized or dotted or word.may_be_name


def _is_initials(reading: Reading, at: int) -> bool:
    signed = reading[at - 1].key in ("signed", "by", "patient", "pt", "initials", "named")
    return signed and bool(_INITIALS.match(reading.text, reading[at].start))


def _is_named(reading: Reading, at: int) -> bool:
    """After "named" or "goes by", any word is a name."""
    if not _AFTER_CUE.fullmatch(reading[at].gap):
        return False
    first = at - 1 if at - 1 in reading.marks else at  # the surname too
    return reading.follows(first, v.NAMING)


def _has_surname(reading: Reading, at: int) -> bool:
    after = reading[at + 1]
    return reading.joins(at + 1) and (
        reading.is_dotted_initial(at + 1)
        or (after.is_initial and reading.text.startswith(",", after.end))
        or (reading[at].is_capitalized and after.is_rare)
    )


def _is_in_full_name(reading: Reading, at: int) -> bool:
    """Two words that can be names, with capitals or between commas: ", grace young,"."""
    word, after = reading[at], reading[at + 1]
    if after.use is not Use.EITHER or after.gap != " ":
        return False
    set_off = word.gap.strip() == "," and reading[at + 2].gap.startswith(",")
    return set_off or (word.is_capitalized and after.is_capitalized)


def _is_in_prose(reading: Reading, at: int) -> bool:
    """Capitalized between words that are not, so it is no part of a heading."""
    word, before, after = reading[at], reading[at - 1], reading[at + 1]
    return word.stands_out and before.text.islower() and not after.stands_out


def _has_sure_cue(reading: Reading, at: int) -> bool:
    """What is said only of a person: "her son X", "spoke with X", "X, RN", "X denies"."""
    word, after = reading[at], reading[at + 1]
    if (after.key in v.CREDENTIALS and after.gap in (" ", ",", ", ")) or _signs_off(reading, at):
        return True
    if after.key in v.RELATIVES and after.gap == " (":
        return True
    unsayable = word.may_be_abbreviation and not re.search("[aeiou]", word.key)
    if unsayable or (word.key in v.MODALS and not word.stands_out):
        return False
    stands_apart = word.is_rare or word.stands_out or not reading.goes_on_plainly(at)
    if _AFTER_CUE.fullmatch(word.gap) and reading.follows(at, v.BEFORE_A_PERSON):
        return word.gap == " " or stands_apart
    if reading[at - 1].key == "and" and reading.marks.get(at - 2) == "NAME":
        return stands_apart
    has_object = reading[at + 2].key in v.DETERMINERS or reading.goes_on_plainly(at + 1)
    acts = after.key in v.DOINGS or (after.key in v.DOINGS_TO and has_object)
    return acts and after.gap == " " and not word.may_be_abbreviation


def _signs_off(reading: Reading, at: int) -> bool:
    """As in "Will call back. -jlb"."""
    word, ends_line = reading[at], reading[at + 1].gap.lstrip(" ").startswith(("\n", "\r"))
    return word.is_rare and ends_line and bool(_SIGNING_OFF.fullmatch(word.gap))


def _has_weak_cue(reading: Reading, at: int) -> bool:
    """What is said of things too: "by X", "X's note", "X, 67,"."""
    word, after = reading[at], reading[at + 1]
    if reading[at - 1].key in v.CUES and _AFTER_CUE.fullmatch(word.gap):
        return True
    if _AGE.match(reading.text, word.end) or _AS_PATIENT.match(reading.text, word.end):
        return word.is_rare or word.stands_out
    return word.is_rare and (
        (word.is_possessive and reading.goes_on_plainly(at))
        or (after.gap == ", " and reading.is_dotted_initial(at + 1) and reading[at + 2].gap != ".")
        or (after.key in ("to", "will") and reading[at + 2].key in ("see", "call", "operate"))
    )
