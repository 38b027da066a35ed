"""A marked name grows over the neighbouring words that belong to it."""

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import LONGEST_NAME, NOTHING, Reading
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
    if word.gap in (", ", ","):
        return _follows_comma(reading, at, kind)
    if not reading.joins(at):
        return False
    if word.is_initial:
        following = reading.text[word.end : word.end + 1]  # not w/, s/p or "a knee"
        return following != "/" and not (word.use is Use.GRAMMAR and following.isspace())
    if before.is_initial and "." in word.gap:  # a full stop, perhaps
        lone = at - 2 not in reading.marks and word.use is not Use.GRAMMAR
        return lone or (word.may_be_name and word.key != "will")
    return _goes_on_as_place(reading, at, kind) or _goes_on_as_name(reading, at, kind)


def _follows_comma(reading: Reading, at: int, kind: Kind) -> bool:
    """A town's state, or a given name or an initial after a surname."""
    word, after = reading[at], reading[at + 1]
    if word.key in v.STATES and reading.is_state(at):
        return kind == "PLACE" or word.key not in ("md", "pa")
    if reading[at - 1].is_rare and reading.is_dotted_initial(at):
        return not (after.is_initial and after.gap == ".")  # not "M.D."
    if kind != "NAME" or reading.is_term(at):
        return False
    if reading[at - 2].key in ("name", "patient"):
        return word.is_rare or (word.use is Use.EITHER and word.is_capitalized)
    ends = not reading.joins(at + 1) or after.key in v.CREDENTIALS
    return ends and word.is_unlisted and not word.may_be_abbreviation  # "Mbeki, Thandiwe RN"


def _goes_on_as_place(reading: Reading, at: int, kind: Kind) -> bool:
    word, before = reading[at], reading[at - 1]
    if word.key in v.FACILITIES or word.key in v.PLACE_ENDS or word.key in v.FACILITY_ENDINGS:
        return True
    if kind != "PLACE":
        return False
    if word.key == "and":  # "Brigham and Women's"
        return reading[at + 1].key in ("women", "children")
    # Without capitals, a name runs to the end of its phrase.
    uncased = before.is_rare and not (before.is_capitalized or before.is_possessive)
    ends = word.use is Use.PLAIN and not reading.goes_on_plainly(at)
    return word.key in v.FACILITY_WORDS or (uncased and ends)


def _goes_on_as_name(reading: Reading, at: int, kind: Kind) -> bool:
    word, before = reading[at], reading[at - 1]
    if before.is_possessive or word.key in v.DOINGS or word.key in v.FACILITY_WORDS:
        return False
    if word.gap == "-" and word.is_content and before.is_rare and word.is_short:  # "Ji-woo"
        return True
    if word.use is Use.PLAIN and not before.is_capitalized and at - 2 not in reading.marks:
        # A surname that is an ordinary word shows by what comes after it.
        is_subject = before.is_rare and reading[at + 1].key in ("is", "was", "has")
        return word.stands_out or is_subject or reading.text.startswith(",", word.end)
    return _may_be_part(reading, at, before) or (word.key in v.EPONYMS and kind == "NAME")


def _precedes(reading: Reading, at: int, kind: Kind) -> bool:
    word = reading[at]
    if kind == "NAME" and reading[at + 1].gap in (",", ", ") and word.opens:  # "Hill, Robin"
        return word.may_be_name and word.key not in v.CUES
    if not reading.joins(at + 1) or word.is_possessive or word.key in v.CUES:
        return False
    if reading.is_where(at) and word.use is not Use.GRAMMAR:
        return True
    if word.is_initial:
        is_term = reading[at - 1].use is Use.CLINICAL and word.gap == " "  # "hepatitis C."
        return reading[at + 1].gap.startswith(".") and not is_term
    return word.key in v.PLACE_STARTS or _may_be_part(reading, at, reading[at + 1])


def _may_be_part(reading: Reading, at: int, neighbour: Word) -> bool:
    word = reading[at]
    if word.key in v.PARTICLES:
        return True
    if not word.is_content:  # but "Ama Owusu"
        return word.use is Use.CLINICAL and word.is_capitalized and len(word.key) == 3
    if word.use is Use.EITHER:  # "Ann will call" is not "Will Ann"
        modal = word.key in ("will", "may") and reading[at - 1] is neighbour
        same_case = word.is_capitalized or not neighbour.is_capitalized
        return same_case and (word.stands_out or not modal)
    return word.is_rare or word.stands_out
