"""A marked name grows over the neighbouring words that belong to it."""

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import LONGEST_ACRONYM, LONGEST_NAME, NOTHING, Reading
from smart_app.core.privacy.spans import Kind
from smart_app.core.privacy.words import Use, Word


def grow(reading: Reading) -> None:
    for at in sorted(reading.marks):
        kind = reading.marks[at]
        for step, belongs in ((1, _follows), (-1, _precedes)):
            for near in range(at + step, at + step * LONGEST_NAME, step):
                if (
                    near in reading.marks
                    or reading[near] is NOTHING
                    or not belongs(reading, near, kind)
                ):
                    break
                reading.marks[near] = "PLACE" if reading.is_where(near) else kind


def _follows(reading: Reading, at: int, kind: Kind) -> bool:
    word, before = reading[at], reading[at - 1]
    if word.key in v.STATES and word.gap in (", ", ",") and reading.is_state(at):
        return kind == "PLACE" or word.key not in ("md", "pa")
    if word.gap == ", " and kind == "NAME" and reading[at - 2].key in ("name", "patient"):
        return word.is_rare or (word.use is Use.EITHER and word.is_capitalized)
    if word.gap == ", " and before.is_rare and reading.is_dotted_initial(at):
        return not reading[at + 1].is_initial or reading[at + 1].gap != "."  # not "M.D."
    if word.gap == ", " and kind == "NAME" and word.use is Use.UNKNOWN and not reading.is_term(at):
        ends = not reading.joins(at + 1) or reading[at + 1].key in v.CREDENTIALS
        return ends and len(word.key) > LONGEST_ACRONYM  # "Mbeki, Thandiwe RN"
    if not reading.joins(at):
        return False
    if word.key == "and":  # "Brigham and Women's"
        return kind == "PLACE" and reading[at + 1].key in ("women", "children")
    if word.is_initial:
        slashed = reading.text.startswith("/", word.end)  # w/ and s/p
        return not slashed and (word.use is not Use.GRAMMAR or not _goes_on_spaced(reading, at))
    if before.is_initial and "." in word.gap:  # a full stop, perhaps
        lone = at - 2 not in reading.marks and word.use is not Use.GRAMMAR
        return word.is_rare or (word.use is Use.EITHER and word.key != "will") or lone
    if word.key in v.FACILITIES or word.key in v.PLACE_ENDS:
        return True
    if word.key in v.FACILITY_WORDS:
        return kind == "PLACE" or word.key in v.FACILITY_ENDINGS
    if before.is_possessive:
        return False
    if kind == "PLACE" and before.is_rare and not before.is_capitalized and word.use is Use.PLAIN:
        return not reading.goes_on_plainly(at)  # without capitals, a name runs to its phrase's end
    if word.use is Use.PLAIN and not before.is_capitalized and at - 2 not in reading.marks:
        return reading.text.startswith(",", word.end) or word.stands_out  # a surname, set off
    return _may_be_part(reading, at, before) or (word.key in v.EPONYMS and kind == "NAME")


def _goes_on_spaced(reading: Reading, at: int) -> bool:
    return reading.text[reading[at].end : reading[at].end + 1].isspace()


def _precedes(reading: Reading, at: int, kind: Kind) -> bool:
    word = reading[at]
    if not reading.joins(at + 1) or word.is_possessive or word.key in v.INTRODUCTIONS:
        return False
    if reading.is_where(at) and word.use is not Use.GRAMMAR:
        return True
    if word.is_initial:
        return reading.is_dotted_initial(at) and reading[at - 1].use is not Use.CLINICAL
    return word.key in v.PLACE_STARTS or _may_be_part(reading, at, reading[at + 1])


def _may_be_part(reading: Reading, at: int, neighbour: Word) -> bool:
    word = reading[at]
    if word.key in v.PARTICLES:
        return True
    if word.use in (Use.GRAMMAR, Use.CLINICAL):
        return False
    if word.use is Use.EITHER:  # "Ann will call" is not "Will Ann"
        modal = word.key in ("will", "may") and reading[at - 1] is neighbour
        same_case = word.is_capitalized or not neighbour.is_capitalized
        return same_case and (word.stands_out or not modal)
    return word.is_rare or word.stands_out
