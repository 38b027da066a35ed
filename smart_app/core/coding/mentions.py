"""Where a note names a set of ideas, and how much of the set it names there."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, Self

from smart_app.core.coding.ideas import Idea, ideas_in, triggers_of
from smart_app.core.coding.meanings import Ideas, heads_of
from smart_app.core.coding.vocabulary import (
    ANATOMY,
    AXES,
    COMMONPLACE,
    HARMLESS,
    HOLDS,
    QUALIFIERS,
)
from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.places import Place, parts_named, side_of, site_of
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import letters_of, stems

_REACH = 9  # words on either side
_MOST = 60  # mentions, so that no text is slow to read
_PARTING = stems(
    """, ; : ( ) and or with without after following since during despite causing from due for
    radiating radiates but versus vs then plus"""
)
_BESIDE = HARMLESS | QUALIFIERS | ANATOMY
# The parts that the passage finder can follow from one sentence to the next.
_SITES = {"knee": "knee", "hip": "hip", "shoulder": "shoulder", "elbow": "elbow"}
_SITES |= {"lumbar": "low_back", "neck": "neck"}


class Mention(NamedTuple):
    sentence: int
    head: Idea
    found: list[Idea]  # those that were sought
    phrase: list[Idea]  # all that go with the head
    missing: Ideas
    differs: bool  # it names another kind, stage or type than was sought
    side: Place | None
    placed_by: int | None  # another sentence, which names the part of the body

    @classmethod
    def of_words(cls, sentence: int, words: range) -> Self:
        whole = Idea("", words)
        return cls(sentence, whole, [whole], [whole], frozenset(), False, None, None)

    @property
    def names(self) -> Ideas:
        return frozenset(idea.name for idea in self.phrase)


def mentions_of(note: NoteText, sought: Ideas) -> list[Mention]:
    """But none that is of another part of the body, or that shares only a commonplace word."""
    triggers = {trigger for head in heads_of(sought) for trigger in triggers_of(head)}
    sentences = reversed(note.sentences_holding(triggers & note.vocabulary))
    found = filter(None, (list(_in_sentence(note, sentence, sought)) for sentence in sentences))
    return [mention for each in reversed(list(islice(found, _MOST))) for mention in each]


def word_for_word(note: NoteText, description: str) -> Iterator[Mention]:
    """Where the description stands whole, as an EHR prints a diagnosis that was chosen."""
    words = Wording(description).stems
    holding = note.sentences_holding(letters_of(max(description.split(), key=len)).split()[:1])
    for sentence in holding[-_MOST:]:
        wording = note.wording(sentence)
        for first in (n for n, word in enumerate(wording.stems) if [word] == words[:1]):
            after = first + len(words)
            beside = (wording.at(first - 1), wording.at(after))
            is_whole = all(len(word) < 2 or word[0].isdigit() for word in beside)
            if wording.stems[first:after] == words and is_whole and beside[1] != ",":
                yield Mention.of_words(sentence, range(first, after))


def _in_sentence(note: NoteText, sentence: int, sought: Ideas) -> Iterator[Mention]:
    wording, heads = note.wording(sentence), heads_of(sought)
    site = next((_SITES[part] for part in sorted(sought) if part in _SITES), None)
    seen: list[Idea] = []
    for head in [idea for idea in ideas_in(wording) if idea.name in heads][:8]:
        if head in seen:
            continue
        phrase = _phrase(wording, head, sought)
        seen += phrase
        names = {idea.name for idea in phrase}
        missing, parts, placed_by = sought - names, names & ANATOMY - sought, None
        nearby = {part for named in parts for part in HOLDS.get(named, ())}
        if missing & ANATOMY and parts and not sought & (nearby | ANATOMY & names):
            continue
        if site and (lacking := missing & _SITES.keys()):
            place = site_of(note, sentence, head.places, site)
            if place and place.name == "other":
                continue
            # "Pain" and "injection" are said of too many things to borrow another's place.
            is_near = place and (place.sentence == sentence or not heads <= COMMONPLACE)
            if place and place.name == site and is_near and _is_precise(note, place):
                missing, placed_by = missing - lacking, place.sentence
        if missing and not _is_telling(sought, sought - missing, nearby):
            continue
        differs = is_another_kind(sought, names)
        found = [_nearest(phrase, name, head) for name in sought & names]
        side = _side(note, sentence, head, phrase, site)
        yield Mention(sentence, head, found, phrase, missing, differs, side, placed_by)


def is_another_kind(sought: Ideas, names: Ideas | set[str]) -> bool:
    return any(axis & sought - names and axis & names - sought for axis in AXES)


def _is_precise(note: NoteText, place: Place) -> bool:
    """ "Her back" need not be the low back."""
    if place.sentence is None:
        return False
    words = note.wording(place.sentence).stems[place.word : place.word + 2]
    return "back" not in words or words[0] in ("low", "lower")


def _is_telling(sought: Ideas, named: Ideas, nearby: set[str]) -> bool:
    if "disorder" in sought - named:
        return len(named) > 1 and len(sought - named) == 1
    heads = heads_of(sought)
    if any("_" in head for head in heads - named):  # a disease of its own is not named
        return False
    is_placed = bool(sought & ANATOMY & (named | nearby))
    if heads & named <= COMMONPLACE:
        return heads <= named and (is_placed or not sought & ANATOMY)
    return 2 * len(heads & named) >= len(heads) or is_placed


def _nearest(phrase: list[Idea], name: str, head: Idea) -> Idea:
    named = (idea for idea in phrase if idea.name == name)
    return min(named, key=lambda idea: abs(idea.places.start - head.places.start))


def _phrase(wording: Wording, head: Idea, sought: Ideas) -> list[Idea]:
    """The head's own run of words, and the runs next to it that only say more about it."""
    runs = _runs(wording)
    at = next(n for n, run in enumerate(runs) if head in run)
    phrase = [idea for idea in runs[at] if abs(idea.places.start - head.places.start) <= _REACH]
    is_placed = any(idea.name in ANATOMY for idea in phrase)
    for further in (reversed(runs[:at]), runs[at + 1 :]):
        for run in further:
            names = {idea.name for idea in run}
            words = {name for name in names if len(name) > 1 and not name[0].isdigit()}
            if head.name in names or names & {";", "without", "but", "or"}:
                break
            if not words <= _BESIDE | sought | _PARTING or (
                is_placed and names & {"after", "from"}
            ):
                break
            phrase += run
    return sorted(phrase, key=lambda idea: idea.places.start)


def run_around(wording: Wording, place: int) -> list[Idea]:
    """The ideas that no comma, "and" or "with" parts from this word."""
    return next((run for run in _runs(wording) if any(place in i.places for i in run)), [])


@remembered
def _runs(wording: Wording) -> list[list[Idea]]:
    """Each word that parts two runs is a run of its own."""
    runs: list[list[Idea]] = [[]]
    for idea in ideas_in(wording):
        cue = wording.cues.get(idea.places.start)
        if (
            idea.name in _PARTING
            or cue is Cue.TURN
            or (cue, idea.name) == (Cue.REASON, "secondary")
        ):
            runs += [[idea._replace(name="due") if cue is Cue.REASON else idea], []]
        else:
            runs[-1].append(idea)
    return runs


def _side(
    note: NoteText, sentence: int, head: Idea, phrase: list[Idea], site: str | None
) -> Place | None:
    wording = note.wording(sentence)
    words = {wording.stems[place] for idea in phrase for place in idea.places}
    parts = [idea for idea in phrase if idea.name in ANATOMY]
    about = head
    if len({part.name for part in parts}) > 1:  # "of the right hip and left knee"
        about = next((part for part in parts if site and _SITES.get(part.name) == site), head)
    if {"left", "right"} <= words and about is head:
        return Place("both" if len({part.name for part in parts}) < 2 else "unsure", sentence)
    side = side_of(note, sentence, about.places, site)
    if not side or side.sentence is None:
        return None
    if side.sentence == sentence:
        return side if site or any(side.word in idea.places for idea in phrase) else None
    if Cue.RELATIVE in note.wording(side.sentence).cues.values():
        return None
    is_heading = side.sentence in note.sentences[sentence].leads
    return side if is_heading or site in parts_named(note.wording(side.sentence)) else None
