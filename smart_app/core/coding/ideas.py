"""The ideas in a sentence or in a code's description, however they are worded."""

from typing import NamedTuple

from smart_app.core.coding.vocabulary import IN_CAPITALS, SAME
from smart_app.core.notes.context import Wording
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.words import Phrases, stems

_PHRASES = Phrases((stems(ideas), phrases) for ideas, phrases in SAME.items())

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


def _is_abbreviation(wording: Wording, place: int) -> bool:
    is_room_air = wording.stems[place] == "ra" and wording.at(place - 1) in ("on", "%")
    return wording.words[place].written[:2].isupper() and not is_room_air
