"""A text's words, each with what is known of it whatever its letter case."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from smart_app.core.privacy import vocabulary
from smart_app.core.privacy.spans import Span

LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d])*+"
LONGEST_ACRONYM = 4  # letters

_APOSTROPHE = r"['\u2019]"
_WORD = re.compile(
    rf"(?<![^\W_])((?:[odl]{_APOSTROPHE})?+{LETTERS})(?:{_APOSTROPHE}(?:s|t|d|m|ll|re|ve)\b)?(?!\d)",
    re.IGNORECASE,
)
_BREAK = re.compile(r"[\n.!?:;|\u2022]")
_CONTRACTION = re.compile(rf"n{_APOSTROPHE}t$", re.IGNORECASE)


class Use(Enum):
    GRAMMAR = auto()  # of, was
    CLINICAL = auto()  # metformin, COPD
    PLAIN = auto()  # knee
    EITHER = auto()  # brown, will
    PROPER = auto()  # Ohio
    NAMELIKE = auto()  # in no dictionary, and spelled as names are: Okonkwo
    UNKNOWN = auto()  # in no dictionary: subchondral, RFA


class NameModel(Protocol):
    def use_of(self, word: str) -> Use:
        """How English uses a word, which is given in lower case."""

    def entities(self, sentences: Sequence[str]) -> Iterable[Iterable[Span]]:
        """The people and places in each sentence."""


@dataclass(slots=True)
class Word:
    start: int
    end: int  # after any 's
    text: str  # without it
    key: str
    use: Use
    gap: str  # what stands between it and the word before
    opens: bool  # it may begin a sentence, where a capital says nothing

    @property
    def is_capitalized(self) -> bool:
        return self.text[0].isupper() and not self.text.isupper()

    @property
    def stands_out(self) -> bool:
        return self.is_capitalized and not self.opens

    @property
    def is_rare(self) -> bool:
        return self.use is Use.PROPER or self.is_unlisted

    @property
    def is_unlisted(self) -> bool:
        return self.use in (Use.NAMELIKE, Use.UNKNOWN)

    @property
    def may_be_name(self) -> bool:
        return self.is_rare or self.use is Use.EITHER

    @property
    def is_content(self) -> bool:
        """Neither grammar nor medicine, so the words around it may make it a name."""
        return self.use not in (Use.GRAMMAR, Use.CLINICAL)

    @property
    def is_short(self) -> bool:
        return len(self.key) <= LONGEST_ACRONYM

    @property
    def may_be_abbreviation(self) -> bool:
        return self.use is Use.UNKNOWN and self.is_short and not self.is_capitalized

    @property
    def is_initial(self) -> bool:
        return len(self.key) == 1

    @property
    def is_possessive(self) -> bool:
        return self.end > self.start + len(self.text)


def folded(text: str) -> str:
    """Only letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def use_of(key: str, model: NameModel) -> Use:
    if key in vocabulary.GRAMMAR or key in vocabulary.TITLES:
        return Use.GRAMMAR
    if key in vocabulary.CLINICAL or key in vocabulary.EPONYMS:
        return Use.CLINICAL
    if key in vocabulary.CALENDAR:
        return Use.EITHER
    if any(unicodedata.category(letter) == "Lo" for letter in key):
        return Use.PROPER  # in English text, a script without capitals is most likely a name
    if len(key) == 1 or key in vocabulary.FACILITIES or key in vocabulary.FACILITY_WORDS:
        return Use.PLAIN
    use = model.use_of(key)
    unlisted = use in (Use.NAMELIKE, Use.UNKNOWN)
    return Use.CLINICAL if unlisted and vocabulary.CLINICAL_PART.search(key) else use


def words_of(text: str, model: NameModel) -> list[Word]:
    words: list[Word] = []
    seen: dict[str, tuple[str, Use]] = {}
    end = 0
    for match in _WORD.finditer(text):
        if match[0] not in seen:
            key = folded(match[1])
            seen[match[0]] = (
                key,
                Use.GRAMMAR if _CONTRACTION.search(match[0]) else use_of(key, model),
            )
        gap, end = text[end : match.start()], match.end()
        opens = not words or (gap != " " and bool(_BREAK.search(gap)))
        words.append(Word(match.start(), end, match[1], *seen[match[0]], gap, opens))
    return words
