"""The ideas in a sentence or in a code's description, however they are worded."""

from functools import lru_cache
from typing import NamedTuple

from smart_app.core.coding.vocabulary import IN_CAPITALS, SAME
from smart_app.core.notes.context import Wording
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.words import Phrases, spellings, stems, words_in

_NAMES = {ideas: stems(ideas) for ideas in SAME}
_PHRASES = Phrases((_NAMES[ideas], phrases) for ideas, phrases in SAME.items())
_LINKS = stems("of in on the and or with his her")

LISTED = stems(" ".join(SAME))


class Idea(NamedTuple):
    name: str
    places: range


@remembered
def ideas_in(wording: Wording) -> list[Idea]:
    ideas = [
        Idea(name, range(first, after))
        for first, after, names in _PHRASES.among(wording.stems)
        if wording.stems[first] not in IN_CAPITALS or _is_abbreviation(wording, first)
        for name in sorted(names)
    ]
    taken = {place for idea in ideas for place in idea.places}
    ideas += [Idea(w, range(n, n + 1)) for n, w in enumerate(wording.stems) if n not in taken]
    return sorted(ideas, key=lambda idea: idea.places.start)


@lru_cache(maxsize=1024)
def triggers_of(idea: str) -> frozenset[bytes]:
    """No sentence has the idea unless it has one of these. It need not be read to tell."""
    listed = " ".join([idea, *(SAME[ideas] for ideas, names in _NAMES.items() if idea in names)])
    words = (word for word in words_in(listed) if word.stem not in _LINKS or word.stem == idea)
    return frozenset(form for word in words for form in spellings(word))


def _is_abbreviation(wording: Wording, place: int) -> bool:
    is_room_air = wording.stems[place] == "ra" and wording.at(place - 1) in ("on", "%")
    return wording.words[place].written[:2].isupper() and not is_room_air
