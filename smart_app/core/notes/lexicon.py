"""A topic's phrases, made ready to find."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.words import Word, slips_in_term, spellings, stems, words_in

Role = Literal["term", "weak", "opposite", "except", "near", "not_near", "failure", "success"]
SOUGHT: tuple[Role, ...] = ("opposite", "term", "weak")

_GAP_WORDS = 6
_MOST_MENTIONS = 20  # in one sentence, so that no text is slow to read
_BEFORE_THERAPY = stems(
    """failed tried did done completed finished attended had with of to in after despite and or ,
    formal outpatient supervised home start started continue including declined declines no"""
)
_AFTER_PATIENT = stems(
    """denies denied reports reported states stated presents c says complains who tried failed
    takes wants would inr ptt aptt declines declined refused feels notes understands"""
)


class Hit(NamedTuple):
    role: Role
    parts: tuple[range, ...]  # the places of its words: more than one run where it has gaps

    @property
    def first(self) -> int:
        return self.parts[0].start

    @property
    def after(self) -> int:
        return self.parts[-1].stop

    @property
    def places(self) -> set[int]:
        return {place for part in self.parts for place in part}


class _Part(NamedTuple):
    stems: list[str]
    in_capitals: list[int]  # which of its words are abbreviations of two letters

    @classmethod
    def of(cls, words: list[Word]) -> "_Part":
        short = [n for n, w in enumerate(words) if len(w.written) == 2 and w.written.isupper()]
        return cls([word.stem for word in words], short)

    def is_at(self, wording: Wording, meant: list[str], place: int) -> bool:
        return meant[place : place + len(self.stems)] == self.stems and all(
            _is_abbreviation(wording, place + n) for n in self.in_capitals
        )


class Lexicon:
    def __init__(self, phrases: Mapping[Role, list[str]]) -> None:
        self._starting: dict[str, list[tuple[Role, frozenset[str], list[_Part]]]] = {}
        self._needing: dict[bytes, list[list[frozenset[bytes]]]] = {}
        for role, listed in phrases.items():
            for phrase in listed:
                words = words_in(phrase)
                parts = [_Part.of(words_in(part)) for part in phrase.split("...")]
                entry = role, frozenset(word.stem for word in words), parts
                self._starting.setdefault(words[0].stem, []).append(entry)
                if role in SOUGHT:
                    self._index(words)
        self._triggers = frozenset(self._needing)
        known = {word for each in self._starting.values() for _, words, _ in each for word in words}
        told = (*phrases["term"], *phrases["failure"], *phrases["success"])
        self.words = frozenset(word.stem for phrase in told for word in words_in(phrase))
        self._meant = {slip: word for word in known for slip in slips_in_term(word) - known}
        self._near = [_forms(words_in(phrase)) for phrase in phrases["near"]]

    def _index(self, words: list[Word]) -> None:
        needed = _forms(words)
        for form in needed[0] if needed else ():
            self._needing.setdefault(form, []).append(needed[1:])

    def triggers_in(self, vocabulary: frozenset[bytes]) -> list[bytes]:
        """The longest word of each phrase whose words are all somewhere in a note."""

        def has_one_of(phrases: list[list[frozenset[bytes]]]) -> bool:
            return any(not any(map(vocabulary.isdisjoint, needed)) for needed in phrases)

        found = [word for word in self._triggers & vocabulary if has_one_of(self._needing[word])]
        return found if found and (not self._near or has_one_of(self._near)) else []

    def hits_in(self, wording: Wording) -> list[Hit]:
        meant = [self._meant.get(word, word) for word in wording.stems]
        present = set(meant)
        return [
            Hit(role, found)
            for place, word in enumerate(meant)
            if word in self._starting
            for role, needed, parts in self._starting[word]
            if needed <= present
            and len(found := tuple(_runs(wording, meant, place, parts))) == len(parts)
        ]


def _forms(words: list[Word]) -> list[frozenset[bytes]]:
    longest_first = sorted(words, key=lambda word: -len(word.stem))
    return [forms for word in longest_first if (forms := spellings(word))]


@remembered
def hits_in(wording: Wording, lexicon: Lexicon) -> list[Hit]:
    return lexicon.hits_in(wording)


@remembered
def mentions(wording: Wording, lexicon: Lexicon) -> list[Hit]:
    """The hits to judge. An exception beats an opposite, that a term, and long beats short."""
    hits = hits_in(wording, lexicon)
    taken = {place for hit in hits if hit.role == "except" for place in hit.places}
    kept = []
    sought = (hit for hit in hits if hit.role in SOUGHT)
    for hit in sorted(sought, key=lambda hit: (SOUGHT.index(hit.role), -len(hit.places))):
        if taken.isdisjoint(hit.places):
            taken |= hit.places
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.first)[:_MOST_MENTIONS]


def _runs(wording: Wording, meant: list[str], place: int, parts: list[_Part]) -> Iterator[range]:
    gap = 0
    for part in parts:
        for first in range(place, place + gap + 1):
            if part.is_at(wording, meant, first):
                break
            if not gap or wording.at(first) == "," or wording.cues.get(first) is Cue.TURN:
                return
        else:
            return
        place, gap = first + len(part.stems), _GAP_WORDS
        yield range(first, place)


def _is_abbreviation(wording: Wording, place: int) -> bool:
    """It needs its capitals, unless the whole sentence is in one case."""
    written, one_case = wording.words[place].written, wording.text.isupper()
    one_case |= wording.text[1:].islower()
    if wording.stems[place] == "pt":  # also the patient, and the prothrombin time
        following = wording.at(place + 1)
        if following in _AFTER_PATIENT - {"failed", "declined"} or "." in following:
            return False
        if following in _AFTER_PATIENT and wording.at(place + 2) not in ("", ",", "to"):
            return False
        if one_case or written != "PT":
            return one_case and wording.at(place - 1) in _BEFORE_THERAPY
    return written.isupper() or (one_case and written.islower())
