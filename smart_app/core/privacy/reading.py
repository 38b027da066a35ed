"""A text's words, those marked so far as part of a name, and what every rule asks of them."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.spans import Kind
from smart_app.core.privacy.words import Use, Word

LONGEST_NAME = 6  # words
_JOIN = re.compile(r"[ \t\xa0]{1,2}|[-\u2010-\u2013_^]| & |['\u2019] ")
_AFTER_ABBREVIATION = re.compile(r"\.[ \xa0]?")
_DOSE = re.compile(r"\s{0,2}\(?\d[\d.,/-]{0,12}\s?(?:mg|mcg|g|ml|units?|iu|%)(?![a-z])", re.I)
_ABBREVIATIONS = v.SAINTS | {"med", "gen", "univ", "hosp"}
NOTHING = Word(0, 0, " ", "", Use.GRAMMAR, "\n\n\n\n", True)


class Reading:
    def __init__(self, text: str, words: list[Word]) -> None:
        self.text = text
        self.words = words
        self.marks: dict[int, Kind] = {}

    def __getitem__(self, at: int) -> Word:
        return self.words[at] if 0 <= at < len(self.words) else NOTHING

    def within(self, start: int, end: int) -> range:
        """The words that begin in this stretch of the text."""
        return range(*(bisect_left(self.words, n, key=lambda w: w.start) for n in (start, end)))

    def mark(self, words: Iterable[int], kind: Kind) -> None:
        for at in words:
            self.marks.setdefault(at, kind)

    def follows(self, at: int, cues: Container[str]) -> bool:
        """Is it just after one of these cues, of one word or two?"""
        last = self[at - 1].key
        return last in cues or f"{self[at - 2].key}_{last}" in cues

    def is_name_alone(self, at: int) -> bool:
        """Is it a name by its spelling, whatever stands around it?"""
        word = self[at]
        if word.key in v.STATES:
            return False
        if word.use is Use.NAMELIKE and word.is_short and not word.is_capitalized:
            # Where letter case tells, a short word that is not capitalized is an abbreviation.
            nearby = [self[near] for near in range(at - 8, at + 9)]
            if word.text.isupper():
                return not any(near.text.islower() for near in nearby)
            return not any(near.stands_out for near in nearby)
        return word.use in (Use.PROPER, Use.NAMELIKE)

    def joins(self, at: int) -> bool:
        """Could this word and the one before be in one name?"""
        before, gap = self[at - 1], self[at].gap
        shortened = before.is_initial or before.key in _ABBREVIATIONS
        return bool(_JOIN.fullmatch(gap) or (shortened and _AFTER_ABBREVIATION.fullmatch(gap)))

    def is_term(self, at: int) -> bool:
        """An eponym or a drug, by the words around it."""
        is_x_ray = (self[at - 1].key, self[at].key) == ("x", "ray")
        return is_x_ray or (self[at].is_unlisted and self._is_drug(at)) or self._is_eponym(at)

    def _is_eponym(self, at: int) -> bool:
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

    def _is_drug(self, at: int) -> bool:
        word, before, after = self[at], self[at - 1].key, self[at + 1]
        taken = before in v.TAKING or (before == "on" and word.use is Use.UNKNOWN)
        taken |= before in ("from", "to") and self[at - 2].key in ("switched", "changed")
        if taken and word.gap in (" ", ": ") and not self.goes_on(at):
            return True
        listed = at - 2 if before in ("and", "or") else at - 1 if word.gap == ", " else None
        if listed and self._is_listed_drug(listed) and not self.goes_on_plainly(at):
            return True
        if after.key in v.AFTER_A_DRUG and after.gap == " ":
            return self[at + 2].key not in v.DETERMINERS  # "Kuhic ordered an MRI"
        return bool(_DOSE.match(self.text, word.end))

    def _is_listed_drug(self, at: int) -> bool:
        word = self[at]
        return (word.use is Use.CLINICAL and not word.is_short) or (
            word.is_unlisted and self[at - 1].key in v.TAKING
        )

    def goes_on(self, at: int) -> bool:
        return self.joins(at + 1) and self[at + 1].is_rare

    def is_dotted_initial(self, at: int) -> bool:
        word = self[at]
        return word.is_initial and bool(re.match(r"\.(?![^\W_]{2})", self.text[word.end :][:3]))

    def before(self, at: int) -> str:
        """The word that leads to this one, past an article."""
        at -= self[at - 1].key in ("the", "our")
        if "@" in self[at].gap:
            return "at"
        return self[at - 1].key if self[at].gap.isspace() else ""

    def is_where(self, at: int) -> bool:
        """Does it follow words such as "seen at" or "lives in"?"""
        before = self.before(at)
        return before == "at" or (
            before in ("in", "to", "from", "of", "near") and self[at - 2].key in v.WHEREABOUTS
        )

    def goes_on_plainly(self, at: int) -> bool:
        return self.joins(at + 1) and self[at + 1].use is not Use.GRAMMAR

    def is_state(self, at: int) -> bool:
        word = self[at]
        if word.use is not Use.GRAMMAR or (word.text.isupper() and self[at - 1].is_capitalized):
            return True
        return not self[at + 1].gap.isspace()
