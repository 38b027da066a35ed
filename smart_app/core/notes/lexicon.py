"""A topic's phrases, made ready to find."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.words import Word, spellings, stems, words_in

Role = Literal["term", "weak", "opposite", "except", "near", "not_near", "failure", "success"]
SOUGHT: tuple[Role, ...] = ("opposite", "term", "weak")

_GAP_WORDS = 6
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


class Lexicon:
    def __init__(self, phrases: Mapping[Role, list[str]]) -> None:
        self._starting: dict[str, list[tuple[Role, list[list[Word]]]]] = {}
        self._needing: dict[bytes, list[list[frozenset[bytes]]]] = {}
        for role, listed in phrases.items():
            for phrase in listed:
                parts = [words_in(part) for part in phrase.split("...")]
                self._starting.setdefault(parts[0][0].stem, []).append((role, parts))
                if role in SOUGHT:
                    self._index([word for part in parts for word in part])
        self._triggers = frozenset(self._needing)

    def _index(self, words: list[Word]) -> None:
        longest_first = sorted(words, key=lambda word: -len(word.stem))
        needed = [forms for word in longest_first if (forms := spellings(word))]
        for form in needed[0] if needed else ():
            self._needing.setdefault(form, []).append(needed[1:])

    def triggers_in(self, vocabulary: frozenset[bytes]) -> list[bytes]:
        """The longest word of each phrase whose words are all somewhere in a note."""
        return [
            word
            for word in self._triggers & vocabulary
            if any(not any(map(vocabulary.isdisjoint, others)) for others in self._needing[word])
        ]

    def hits_in(self, wording: Wording) -> list[Hit]:
        return [
            Hit(role, found)
            for place, word in enumerate(wording.stems)
            for role, parts in self._starting.get(word, ())
            if len(found := tuple(_runs(wording, place, parts))) == len(parts)
        ]


def mentions(hits: list[Hit]) -> list[Hit]:
    """The hits to judge: an exception beats an opposite, that a term, and the longer the shorter."""
    taken = {place for hit in hits if hit.role == "except" for place in hit.places}
    kept = []
    sought = (hit for hit in hits if hit.role in SOUGHT)
    for hit in sorted(sought, key=lambda hit: (SOUGHT.index(hit.role), -len(hit.places))):
        if taken.isdisjoint(hit.places):
            taken |= hit.places
            kept.append(hit)
    return sorted(kept, key=lambda hit: hit.first)


def _runs(wording: Wording, place: int, parts: list[list[Word]]) -> Iterator[range]:
    gap = 0
    for part in parts:
        for first in range(place, place + gap + 1):
            if all(_is_word(wording, first + n, word) for n, word in enumerate(part)):
                break
            if not gap or wording.at(first) == "," or wording.cues.get(first) is Cue.TURN:
                return
        else:
            return
        place, gap = first + len(part), _GAP_WORDS
        yield range(first, place)


def _is_word(wording: Wording, place: int, word: Word) -> bool:
    if wording.at(place) != word.stem:
        return False
    if len(word.written) != 2 or not word.written.isupper():
        return True
    written, one_case = wording.words[place].written, wording.text.isupper()
    one_case |= wording.text[1:].islower()
    if word.stem == "pt":  # also the patient, and the prothrombin time
        following = wording.at(place + 1)
        if following in _AFTER_PATIENT - {"failed", "declined"} or "." in following:
            return False
        if following in _AFTER_PATIENT and wording.at(place + 2) not in ("", ",", "to"):
            return False
        if one_case or written != "PT":
            return one_case and wording.at(place - 1) in _BEFORE_THERAPY
    return written.isupper() or (one_case and written.islower())
