"""Names of people and places that the chart does not list.

Each rule marks words that are surely part of a name; then a name grows over its neighbours.
No rule needs capitals. They are only further evidence.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.words import NameModel, Use, Word, words_of

_LONGEST_NAME = 6  # words
_LONGEST_SENTENCE = 60  # words that the model reads at once
_LONGEST_ACRONYM = 4  # letters

_JOIN = re.compile(r"[ \t\xa0]{1,2}|[-\u2010-\u2013_^]| & |['\u2019] ")
_AFTER_ABBREVIATION = re.compile(r"\.[ \xa0]?")
_AFTER_TITLE = re.compile(r"\.?\s{0,3}")
_INTRODUCING = re.compile(r"[,:]?\s{1,3}")
_DOSE = re.compile(r"\s{0,2}\(?\d[\d.,/-]{0,12}\s?(?:mg|mcg|g|ml|units?|iu|%)(?![a-z])", re.I)
_AGE = re.compile(r",? \(?\d{1,3}(?:[,)]| ?(?:y/?o|[mf]\b|-?years?[ -]old))", re.I)
_INITIALS = re.compile(r"[a-z]\.[a-z]\.(?![a-z])", re.I)
_BLANKED_ZIP = re.compile(r",? 0{5}(?:0{5})?\b")
_AS_PATIENT = re.compile(
    r" (?:(?:was|is) (?:seen|admitted|referred|discharged|an? \d)|presents|presented|lives)", re.I
)
_ABBREVIATIONS = v.SAINTS | {"med", "gen", "univ", "hosp"}
_NOTHING = Word(0, 0, " ", "", Use.GRAMMAR, "\n\n\n\n", True)


def find_names(text: str, model: NameModel, known: list[Span], met: dict[str, Kind]) -> list[Span]:
    """`known` are names found by other means. `met` keeps the names of a conversation."""
    reading = _Reading(text, words_of(text, model))
    for span in known:
        for at in reading.within(span):
            reading.mark(at, span.kind)
    reading.mark_by_rules()
    reading.mark_by_model(model)
    reading.grow()
    reading.mark_repeats(met)
    return list(reading.spans())


class _Reading:
    def __init__(self, text: str, words: list[Word]) -> None:
        self.text = text
        self.words = words
        self.marks: dict[int, Kind] = {}

    def __getitem__(self, at: int) -> Word:
        return self.words[at] if 0 <= at < len(self.words) else _NOTHING

    def within(self, span: Span) -> range:
        return range(*(bisect_left(self.words, n, key=lambda w: w.start) for n in span[:2]))

    def mark(self, at: int, kind: Kind) -> None:
        self.marks.setdefault(at, kind)

    def joins(self, at: int) -> bool:
        """Could this word and the one before be in one name?"""
        before, gap = self[at - 1], self[at].gap
        shortened = before.is_initial or before.key in _ABBREVIATIONS
        return bool(_JOIN.fullmatch(gap) or (shortened and _AFTER_ABBREVIATION.fullmatch(gap)))

    def is_term(self, at: int) -> bool:
        """An eponym or a drug, by the words around it."""
        word = self[at]
        if (self[at - 1].key, word.key) == ("x", "ray"):
            return True
        if word.use is Use.UNKNOWN and (
            _DOSE.match(self.text, word.end)
            or (self[at - 1].key in v.TAKING | {"on"} and word.gap == " " and not self.goes_on(at))
        ):
            return True
        for after in range(at + 1, at + 4):
            if not self.joins(after) or self[after].is_initial:
                return False
            if self[after].key in v.EPONYM_HEADS:
                return True
            if self[after].key in ("positive", "negative"):  # a person is positive for something
                return not self.joins(after + 1)
            hyphenated = self[after].gap != " "
            if not hyphenated and self[after].key not in ("heart", "knee", "hip"):
                return False
        return False

    def goes_on(self, at: int) -> bool:
        return self.joins(at + 1) and self[at + 1].is_rare

    def is_dotted_initial(self, at: int) -> bool:
        word = self[at]
        return word.is_initial and bool(re.match(r"\.(?![^\W_]{2})", self.text[word.end :][:3]))

    def before(self, at: int) -> str:
        """The word that leads to this one, past an article."""
        at -= self[at - 1].key in ("the", "our")
        return self[at - 1].key if self[at].gap.isspace() else "at" * ("@" in self[at].gap)

    def is_where(self, at: int) -> bool:
        """Does it follow words such as "seen at" or "lives in"?"""
        before = self.before(at)
        return before == "at" or (
            before in ("in", "to", "from", "of", "near") and self[at - 2].key in v.WHEREABOUTS
        )

    def mark_by_rules(self) -> None:
        for at, word in enumerate(self.words):
            if word.key in v.FACILITIES or word.key in v.FACILITY_ENDINGS:
                self.mark_facility(at)
            elif word.key in v.SAINTS:
                self.mark_saint(at)
            elif word.key in v.TITLES:
                self.mark_titled(at + 1)
            elif self.is_place_of_care(at):
                self.mark(at, "PLACE")
                if self.goes_on_plainly(at) and not self.goes_on_plainly(at + 1):
                    self.mark(at + 1, "PLACE")
            elif self.is_town(at):
                self.mark(at, "PLACE")
            elif word.use not in (Use.GRAMMAR, Use.CLINICAL) and (kind := self.kind_of(at)):
                self.mark(at, kind)
            elif (word.key in v.ALSO_GIVEN_NAMES and self.has_surname(at)) or self.is_person(at):
                self.mark(at, "NAME")
            elif self.is_full_name(at):
                self.marks[at] = self.marks[at + 1] = "NAME"

    def is_full_name(self, at: int) -> bool:
        """Two words, one of them in no dictionary, that are then spoken of as a patient."""
        pair = self[at], self[at + 1]
        return (
            pair[1].gap == " "
            and any(w.use is Use.UNKNOWN and len(w.key) > _LONGEST_ACRONYM for w in pair)
            and not any(
                w.use in (Use.GRAMMAR, Use.CLINICAL) or w.key in v.INTRODUCTIONS for w in pair
            )
            and bool(_AS_PATIENT.match(self.text, pair[1].end))
        )

    def is_person(self, at: int) -> bool:
        """A bare name that no dictionary lists as one, by what is said of it."""
        word, before, after = self[at], self[at - 1], self[at + 1]
        if word.is_initial:
            signed = before.key in ("signed", "by", "patient", "pt", "initials", "named")
            return signed and bool(_INITIALS.match(self.text, word.start))
        if word.use in (Use.GRAMMAR, Use.CLINICAL) or word.key in v.CALENDAR or self.is_term(at):
            return False
        if "named" in (before.key, self[at - 2].key * (at - 1 in self.marks)) and word.gap == " ":
            return True
        if word.use is Use.PLAIN or word.key in v.INTRODUCTIONS:
            return False
        has_object = self[at + 2].key in v.DETERMINERS or self.goes_on_plainly(at + 1)
        acts = after.key in v.DOINGS or (after.key in v.DOINGS_TO and has_object)
        acts &= after.gap == " "
        titled = after.key in v.CREDENTIALS and after.gap in (" ", ", ")
        if word.use is Use.EITHER:
            set_off = before.key in v.RELATIVES and word.gap == after.gap == ", "
            return set_off or titled or ((word.opens or before.key in v.INTRODUCTIONS) and acts)
        if len(word.key) <= _LONGEST_ACRONYM and not word.is_capitalized:
            led_to = self.is_dealt_with(at) or before.key in v.INTRODUCTIONS
            if before.key in v.RELATIVES and self[at - 2].key in ("his", "her", "my"):
                return word.gap == " " and len(word.key) > 2
            return led_to and self.goes_on(at) and len(after.key) > _LONGEST_ACRONYM
        return (
            acts
            or titled
            or (word.is_possessive and self.goes_on_plainly(at))
            or (after.gap == ", " and self.is_dotted_initial(at + 1) and self[at + 2].gap != ".")
            or self.is_dealt_with(at)
            or (before.key == "and" and self.marks.get(at - 2) == "NAME")
            or (after.key in ("to", "will") and self[at + 2].key in ("see", "call", "operate"))
            or bool(before.is_rare and self.joins(at) and _AGE.match(self.text, word.end))
        )

    def is_dealt_with(self, at: int) -> bool:
        before = self[at - 1].key
        return bool(_INTRODUCING.fullmatch(self[at].gap)) and (
            before in v.DEALINGS
            or before in v.RELATIVES
            or (before == "with" and self[at - 2].key in v.DEALINGS_WITH)
            or (before == "to" and self[at - 2].key in ("spoke", "talked", "speak"))
        )

    def is_place_of_care(self, at: int) -> bool:
        word = self[at]
        return (
            self[at - 1].key == "at"
            and self[at - 2].key in v.CARED_FOR
            and word.gap == " "
            and word.use not in (Use.GRAMMAR, Use.CLINICAL)
            and not (word.is_capitalized or word.is_initial)
            and word.key not in v.NO_PLACES | v.KINDS_OF_FACILITY
        )

    def is_town(self, at: int) -> bool:
        """One whose name is made of ordinary words: from Bend, OR; in Long Beach."""
        word, after = self[at], self[at + 1]
        if after.key in v.STATES and _BLANKED_ZIP.match(self.text, after.end):
            return word.use not in (Use.GRAMMAR, Use.CLINICAL) and after.gap in (" ", ", ")
        if word.use is Use.GRAMMAR or self.before(at) not in ("in", "from", "near"):
            return False
        if after.key in v.STATES and after.gap == ", ":
            return (
                word.use is not Use.CLINICAL
                and self.is_state(at + 1)
                and (word.stands_out or after.is_rare)
            )
        if word.key in v.PLACE_STARTS and self.goes_on(at) and not self.is_term(at + 1):
            return True
        return word.use is not Use.CLINICAL and after.key in v.PLACE_ENDS and self.joins(at + 1)

    def has_surname(self, at: int) -> bool:
        return self.joins(at + 1) and (
            self.is_dotted_initial(at + 1)
            or (self[at + 1].is_initial and self.text.startswith(",", self[at + 1].end))
            or (self[at].is_capitalized and self.goes_on(at))
        )

    def kind_of(self, at: int) -> Kind | None:
        word, after = self[at], self[at + 1]
        if word.use is Use.PLAIN and not word.stands_out and self[at - 2].key != "name":
            return None
        if self.before(at) == "at" and word.stands_out and after.stands_out:
            return "PLACE"
        if word.is_initial or self.is_term(at):
            return None
        if word.key in v.CALENDAR:
            introduced = self[at - 1].key in v.INTRODUCTIONS - {"by"} and word.gap == " "
            return "NAME" if introduced or self.has_surname(at) else None
        onward = (
            self.before(at) == "to" and self.marks.get(at - 2) == "PLACE"
        )  # from one to another
        if onward and word.is_rare:
            return "PLACE"
        referred = word.use is Use.EITHER and self[at - 2].key in ("referred", "transferred")
        if self.is_where(at) and (word.is_rare or word.stands_out or referred):
            return None if word.key in v.KINDS_OF_FACILITY else "PLACE"
        second = self.joins(at) and self.is_where(at - 1) and self[at - 1].use is not Use.GRAMMAR
        if word.is_rare and second:
            return "PLACE"
        if word.key in v.STATES:
            return "PLACE" if word.is_rare and self.before(at) in ("in", "from") else None
        if word.use is Use.PROPER:
            return "PLACE" if self.before(at) in ("in", "near", "from") else "NAME"
        if word.use is not Use.PLAIN and self.has_surname(at):
            return "NAME"
        if (self[at - 2].key, self[at - 1].key) == ("name", "is"):
            return "NAME"
        if self[at - 1].key in v.INTRODUCTIONS and _INTRODUCING.fullmatch(word.gap):
            named = self[at - 1].key in ("named", "name")
            unusual = word.is_rare and len(word.key) > _LONGEST_ACRONYM
            if unusual or (word.use is not Use.PLAIN and (word.is_capitalized or named)):
                return "NAME"
        if word.use is Use.EITHER and after.use is Use.EITHER and after.gap == " ":
            set_off = word.gap.strip() == "," and self[at + 2].gap.startswith(",")
            if set_off or (word.is_capitalized and after.stands_out):
                return "NAME"
        return None

    def mark_titled(self, at: int) -> None:
        title, word = self[at - 1], self[at]
        if not _AFTER_TITLE.fullmatch(word.gap) or word is _NOTHING:
            return
        # MS, MR and "miss" have other meanings, and a sentence can end with them.
        sure = title.key in ("dr", "mrs") or (title.is_capitalized and word.is_capitalized)
        dotted = "." in word.gap and not (title.text.isupper() and word.is_capitalized)
        if word.use is Use.GRAMMAR:
            is_name = self.is_dotted_initial(at) or (title.is_capitalized and word.is_capitalized)
        else:
            is_name = sure or dotted or word.is_rare or word.use is Use.EITHER
        if is_name and word.key not in v.TITLES:
            self.mark(at, "NAME")

    def mark_saint(self, at: int) -> None:
        name = self[at + 1]
        is_name = name.is_rare or name.use is Use.EITHER or name.stands_out or name.is_possessive
        if is_name and self.joins(at + 1) and not self.is_term(at + 1):
            self.marks[at] = self.marks[at + 1] = "PLACE"

    def mark_facility(self, end: int) -> None:
        start = end
        while end - start < _LONGEST_NAME and self.joins(start):
            word = self[start - 1]
            pair = word.key == "and" and (self[start - 2].is_rare or self[start - 2].is_possessive)
            if word.use is Use.GRAMMAR and not pair:
                break
            if self[start].is_capitalized and word.text.islower() and not (pair or word.is_rare):
                break
            start -= 1
        of = self[end + 1].key == "of" and (self[end + 2].is_rare or self[end + 2].stands_out)
        of |= self[end + 1].key == "for" and self[end].stands_out and self[end + 2].stands_out
        if of and self.joins(end + 1) and self.joins(end + 2):
            self.marks.update(dict.fromkeys(range(start, end + 3), "PLACE"))
        telling = [
            at
            for at in range(start, end)
            if self[at].key not in v.KINDS_OF_FACILITY
            and (self[at].use is not Use.CLINICAL or self[at].key in v.STATES)
        ]
        if self[end].key in v.FACILITIES:
            led_to = self.before(start) in ("at", "from", "to", "in")
            listed = self[start].gap == ", " or self[start - 1].key == "and"
            led_to |= listed and not (self.goes_on_plainly(end) or self[end].is_capitalized)
            named = [at for at in telling if self[at].is_rare or self[at].is_capitalized]
            proper = self[start].stands_out or self[end].key in ("center", "institute")
            if self.is_where(start) and end > start and proper:
                telling.append(start)
        else:
            led_to = self.is_where(start) and not self.goes_on_plainly(end)
            named = [at for at in telling if self[at].is_rare and not self.is_term(at)]
        if self[end].stands_out and not self.goes_on_plainly(end):
            named += [at for at in telling if self[at].stands_out]
        if telling and (led_to or named):
            self.marks.update(
                dict.fromkeys(range(start if led_to else min(named), end + 1), "PLACE")
            )

    def goes_on_plainly(self, at: int) -> bool:
        return self.joins(at + 1) and self[at + 1].use is not Use.GRAMMAR

    def mark_by_model(self, model: NameModel) -> None:
        """The model is slow, so it reads only sentences with a word that is still in doubt."""
        sentences = [s for s in self.sentences() if any(map(self.is_in_doubt, s))]
        texts = [self.recased(sentence) for sentence in sentences]
        for sentence, entities in zip(sentences, model.entities(texts), strict=True):
            offset = self[sentence[0]].start
            for start, end, kind in entities:
                inside = self.within(Span(offset + start, offset + end, kind))
                for at in inside:
                    if self.is_in_doubt(at) and not self.is_weak(at, len(inside), kind):
                        self.mark(at, kind)

    def is_in_doubt(self, at: int) -> bool:
        word = self[at]
        if word.use is Use.UNKNOWN:
            doubtful = word.is_capitalized or len(word.key) > _LONGEST_ACRONYM
        elif word.use is Use.EITHER:
            paired = any(self[n].use is Use.EITHER for n in (at - 1, at + 1))
            doubtful = word.is_capitalized or paired or self.is_where(at)
        else:
            doubtful = word.use is Use.PLAIN and word.stands_out and self.before(at) != ""
        return (
            doubtful
            and at not in self.marks
            and word.key not in v.CALENDAR
            and not self.is_term(at)
        )

    def is_weak(self, at: int, length: int, kind: Kind) -> bool:
        """The model takes many a heading for an organization."""
        word = self[at]
        if word.use is Use.PLAIN:
            return self.before(at) not in ("in", "from", "near") and (
                kind == "PLACE" or length == 1
            )
        if kind == "NAME" or self.before(at) in ("at", "in", "from", "near", "to"):
            return False
        return not word.is_capitalized or (word.use is Use.EITHER and (word.opens or length > 1))

    def sentences(self) -> Iterator[range]:
        starts = [at for at, word in enumerate(self.words) if word.opens and not self.joins(at)]
        for start, end in pairwise([*starts, len(self.words)]):
            for at in range(start, end, _LONGEST_SENTENCE):
                yield range(at, min(end, at + _LONGEST_SENTENCE))

    def recased(self, sentence: range) -> str:
        """The sentence in the letter case that the model learned from, and of the same length."""
        pieces = []
        for at in sentence:
            word = self[at]
            written = self.text[word.start : word.end]
            if not word.is_capitalized:
                usual = written.capitalize() if word.use is Use.PROPER else written.lower()
                written = usual if len(usual) == len(written) else written
            gap = word.gap if len(word.gap) < 40 else " " * len(word.gap)
            pieces += [gap if at > sentence[0] else "", written]
        return "".join(pieces)

    def grow(self) -> None:
        for at in sorted(self.marks):
            kind = self.marks[at]
            for step, belongs in ((1, self.follows), (-1, self.precedes)):
                for near in range(at + step, at + step * _LONGEST_NAME, step):
                    if near in self.marks or self[near] is _NOTHING or not belongs(near, kind):
                        break
                    self.marks[near] = "PLACE" if self.is_where(near) else kind

    def follows(self, at: int, kind: Kind) -> bool:
        word, before = self[at], self[at - 1]
        if word.key in v.STATES and word.gap in (", ", ",") and self.is_state(at):
            return kind == "PLACE" or word.key not in ("md", "pa")
        if word.gap == ", " and kind == "NAME" and self[at - 2].key in ("name", "patient"):
            return word.is_rare or (word.use is Use.EITHER and word.is_capitalized)
        if word.gap == ", " and before.is_rare and self.is_dotted_initial(at):
            return not self[at + 1].is_initial or self[at + 1].gap != "."  # not "M.D."
        if word.gap == ", " and kind == "NAME" and word.use is Use.UNKNOWN and not self.is_term(at):
            ends = not self.joins(at + 1) or self[at + 1].key in v.CREDENTIALS
            return ends and len(word.key) > _LONGEST_ACRONYM  # "Mbeki, Thandiwe RN"
        if not self.joins(at):
            return False
        if word.key == "and":  # "Brigham and Women's"
            return kind == "PLACE" and self[at + 1].key in ("women", "children")
        if word.is_initial:
            slashed = self.text.startswith("/", word.end)  # w/ and s/p
            return not slashed and (word.use is not Use.GRAMMAR or not self.goes_on_spaced(at))
        if before.is_initial and "." in word.gap:  # a full stop, perhaps
            lone = at - 2 not in self.marks and word.use is not Use.GRAMMAR
            return word.is_rare or (word.use is Use.EITHER and word.key != "will") or lone
        if word.key in v.FACILITIES or word.key in v.PLACE_ENDS:
            return True
        if word.key in v.FACILITY_WORDS:
            return kind == "PLACE" or word.key in v.FACILITY_ENDINGS
        if before.is_possessive:
            return False
        if (
            kind == "PLACE"
            and before.is_rare
            and not before.is_capitalized
            and word.use is Use.PLAIN
        ):
            return not self.goes_on_plainly(at)  # without capitals, a name runs to its phrase's end
        if word.use is Use.PLAIN and not before.is_capitalized and at - 2 not in self.marks:
            return self.text.startswith(",", word.end) or word.stands_out  # a surname, set off
        return self.may_be_part(at, before) or (word.key in v.EPONYMS and kind == "NAME")

    def goes_on_spaced(self, at: int) -> bool:
        return self.text[self[at].end : self[at].end + 1].isspace()

    def is_state(self, at: int) -> bool:
        word = self[at]
        if word.use is not Use.GRAMMAR or (word.text.isupper() and self[at - 1].is_capitalized):
            return True
        return not self[at + 1].gap.isspace()

    def precedes(self, at: int, kind: Kind) -> bool:
        word = self[at]
        if not self.joins(at + 1) or word.is_possessive or word.key in v.INTRODUCTIONS:
            return False
        if self.is_where(at) and word.use is not Use.GRAMMAR:
            return True
        if word.is_initial:
            return self.is_dotted_initial(at) and self[at - 1].use is not Use.CLINICAL
        return word.key in v.PLACE_STARTS or self.may_be_part(at, self[at + 1])

    def may_be_part(self, at: int, neighbour: Word) -> bool:
        word = self[at]
        if word.key in v.PARTICLES:
            return True
        if word.use in (Use.GRAMMAR, Use.CLINICAL):
            return False
        if word.use is Use.EITHER:  # "Ann will call" is not "Will Ann"
            modal = word.key in ("will", "may") and self[at - 1] is neighbour
            same_case = word.is_capitalized or not neighbour.is_capitalized
            return same_case and (word.stands_out or not modal)
        return word.is_rare or word.stands_out

    def mark_repeats(self, met: dict[str, Kind]) -> None:
        for at, kind in self.marks.items():
            if self[at].is_rare or (self[at].use is Use.EITHER and kind == "NAME"):
                met.setdefault(self[at].key, kind)
        for at, word in enumerate(self.words):
            if word.key in met and (word.is_rare or word.is_capitalized) and not self.is_term(at):
                self.mark(at, met[word.key])

    def spans(self) -> Iterator[Span]:
        for start in sorted(self.marks):
            if start - 1 in self.marks and self.joins(start):
                continue
            end = start
            while end + 1 in self.marks and self.joins(end + 1):
                end += 1
            last = self[end]
            if any(self.marks[at] == "PLACE" for at in range(start, end + 1)):
                yield Span(self[start].start, last.end, "PLACE")
            else:  # "Ann's" and "Ann" are one person
                yield Span(self[start].start, last.start + len(last.text), "NAME")
