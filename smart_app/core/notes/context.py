"""How a sentence means each of its words: denied, planned, only possible, of someone else.

Each cue reaches over some of the words around it. A cue that reaches too far costs a passage its
support, and one that falls short offers a false one, so the rules err towards reaching.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

from smart_app.core.notes.cues import (
    AUXILIARIES,
    CUES,
    DEGREES,
    ENDINGS,
    LIGHT,
    SUBJECTS,
    VERBS,
    Cue,
    Reach,
)
from smart_app.core.notes.memory import Remembering
from smart_app.core.notes.words import stems, words_in

_ITEM_WORDS = 12  # how far a cue reaches into each item of a list
_CLAUSE_WORDS = 45

_UNREACHING = {Cue.FAILED, Cue.HELPED, Cue.PERSISTS, Cue.HARMED, Cue.DESPITE}
_UNREACHING |= {Cue.TURN, Cue.REASON, Cue.NOTHING}
_EMBEDDING = stems("that think believe feel appear seem suggest say")
_ONLOOKING = stems(
    """report reported state stated say said note noted notice noticed brought bring found tell
    told think feel help helped assist give gave draw administer inject manage called drove
    present accompanies accompanied agree confirm describe witnessed observed"""
)
_COMPANY = stems("with by per to from like unlike walk walking showed told")
_OWNERS = stems("her his their the a my patient pt maternal paternal older younger both")
_AND_ALSO = [[one, "and"] for one in ("her", "him", "patient", "pt")]
# "Patients with" and "return for" speak in general, but "patient with" and "returns for" do not.
_NO_CUE_AS_WRITTEN = ("patient", "returns", "calls")
_OUTSIDERS = stems("friend neighbor neighbour coworker colleague buddy someone somebody")
_OURS = stems("my our a")  # "her sister, who is also my patient"
_JOINS = stems(", and as")
_PRESENT = stems("now currently current today active acute new")


class Mark(NamedTuple):
    first: int
    after: int
    cue: Cue
    reach: Reach


class Scope(NamedTuple):
    mark: Mark
    covers: range


class Wording(Remembering):
    """One sentence. A place is the number of a word in it."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self.words = words_in(text)
        self.stems = [word.stem for word in self.words]

    def at(self, place: int) -> str:
        return self.stems[place] if 0 <= place < len(self.stems) else ""

    def places_between(self, start: int, end: int) -> range:
        first = bisect_right(self.words, start, key=lambda word: word.end)
        return range(first, bisect_left(self.words, end, key=lambda word: word.start))

    @cached_property
    def marks(self) -> list[Mark]:
        return [
            Mark(first, after, *meaning)
            for first, after, meaning in CUES.among(self.stems)
            if not (self.at(first) == "may" and self.at(after).isdigit())
            and self.words[first].written.lower() not in _NO_CUE_AS_WRITTEN
        ]

    @cached_property
    def cues(self) -> dict[int, Cue]:
        return {mark.first: mark.cue for mark in self.marks}

    @cached_property
    def scopes(self) -> list[Scope]:
        return [Scope(mark, covers) for mark in self.marks for covers in self._reach(mark)]

    def is_verb(self, place: int) -> bool:
        return self.words[place].written.lower() in VERBS

    def is_subject(self, place: int) -> bool:
        written = self.words[place].written
        return self.stems[place] in SUBJECTS and (written != "PT" or not place)

    def clause(self, place: int) -> range:
        turns = [mark.first for mark in self.marks if mark.cue is Cue.TURN]
        first = max((turn for turn in turns if turn <= place), default=0)
        return range(first, min((turn for turn in turns if turn > place), default=len(self.stems)))

    def _reach(self, mark: Mark) -> Iterator[range]:
        if mark.cue in _UNREACHING:
            return
        if mark.cue is Cue.RELATIVE and mark.reach is Reach.AHEAD:
            yield from self._of_relative(mark)
            return
        following = self.at(mark.after)
        ends = following in ("", ",", ";", ")") or self.at(mark.after + 1) == ":"
        answers = mark.cue is Cue.NO and ends and self._is_answer(mark)
        objectless = not following or following in ENDINGS or following[0].isdigit()
        back = mark.reach in (Reach.BACK, Reach.BOTH) or (mark.reach is Reach.EITHER and objectless)
        is_condition = mark.cue is Cue.IF and self.at(mark.first - 1) != ","  # "a shot if it fails"
        if back or answers or is_condition:
            yield self._back(mark)
        closed = following in (",", ")", "and") and (back or mark.cue is Cue.NO)
        if mark.reach is not Reach.BACK and not answers and not closed:
            yield range(mark.after, self._end(mark))

    def _is_answer(self, mark: Mark) -> bool:
        """As on a form: "Fever: no", "Fever - no"."""
        return mark.first > 0 and self.at(mark.first) in ("no", "never", "none", "denied", "deny")

    def _end(self, mark: Mark) -> int:
        broad = mark.cue in (Cue.IF, Cue.IN_GENERAL)
        item, embedded, begun, opened = mark.after, False, False, 0
        last = min(len(self.stems), mark.after + _CLAUSE_WORDS)
        for place in range(mark.after, last):
            word, cue = self.stems[place], self.cues.get(place)
            opened += (word == "(") - (word == ")")
            if opened < 0 or (cue is Cue.TURN and (not broad or word in (";", "but", "however"))):
                return place
            if word in (",", "or", "and", "nor"):
                item = place
            elif place - item > _ITEM_WORDS * (1 + broad):
                return place
            if begun and self._starts_afresh(place, mark, embedded):
                return place
            if mark.cue is Cue.NO and (cue is Cue.HELPED or word in ("tolerate", "tolerated")):
                return place + 1  # "no relief with therapy" denies the relief, not the therapy
            embedded |= word in _EMBEDDING
            begun |= word not in LIGHT and word != ":" and not self.is_verb(place)
        return last

    def _starts_afresh(self, place: int, mark: Mark, embedded: bool) -> bool:
        word, before, cue = self.stems[place], self.stems[place - 1], self.cues.get(place)
        if cue in (Cue.REASON, Cue.DESPITE) and (word != "+" or mark.cue is Cue.NO):
            return True
        if mark.cue in (Cue.IF, Cue.IN_GENERAL):
            return mark.cue is Cue.IN_GENERAL and word in ("she", "he", "has") and before in _JOINS
        if word == "and" and self.stems[mark.first] in ("not", "cannot", "unable"):
            return any(map(self.is_verb, range(place + 1, min(place + 4, len(self.stems)))))
        if word == ":":
            return before not in ("following", "include", "including", "of", "for")
        if self.is_subject(place) or self.is_verb(place):
            if word in ("showed", "revealed", "demonstrated") and mark.cue is Cue.POSSIBLE:
                return not embedded  # "done to rule out a tear showed necrosis"
            doubted = mark.cue in (Cue.POSSIBLE, Cue.GOAL) and before not in (",", "and")
            return not embedded and not doubted and before not in ("or", "to", "nor", "the", "of")
        if mark.cue is Cue.NO and before in (",", "and", "with"):
            # "No fracture, severe narrowing" is no list, as "no fracture, cyst or spur" is.
            return word in DEGREES and "or" not in self.stems[place:]
        if mark.cue in (Cue.STOPPED, Cue.DECLINED, Cue.PAST, Cue.PLANNED) and word == "on":
            return before in (",", "and", "now", "currently") or mark.cue is Cue.PAST
        if mark.cue is Cue.STOPPED:
            return cue is Cue.PLANNED or word == "switched"
        return mark.cue is Cue.PAST and (word in _PRESENT or word == "to")

    def _back(self, mark: Mark) -> range:
        place = mark.first - 1
        if self.stems[mark.first] == "free":
            return range(place, place + 1)
        while place > 0 and self._leads_up(place):
            place -= 1
        skipped = set(self.stems[place + 1 : mark.first])
        whole_clause = bool(skipped & {"but", "which", "however", "and", ";"})
        listed = bool(skipped & {"are", "were", "have", "all"})
        least = max(0, place - _ITEM_WORDS * (1 + listed))
        while place >= least and self.cues.get(place) is not Cue.TURN:
            parts = self.stems[place] in (",", ":") and not listed
            parts |= self.stems[place] == "and" and mark.cue is Cue.IF
            parts |= self.is_verb(place) or self.cues.get(place) is Cue.REASON
            if parts and not whole_clause:
                break
            place -= 1
        return range(place + 1, mark.first)

    def _leads_up(self, place: int) -> bool:
        word = self.stems[place]
        if word in LIGHT or word in (",", ":", "(", ")", "and", "treated", "well"):
            return True
        return self.cues.get(place) is Cue.TURN or (self.is_subject(place) and place > 0)

    def _of_relative(self, mark: Mark) -> Iterator[range]:
        before = mark.first - 1
        while self.at(before) in _OWNERS or self.stems[before - 1 : before + 1] in _AND_ALSO:
            before -= 1
        ahead = [word for word in self.stems[mark.after : mark.after + 4] if word != ","]
        described = ahead[:1] == ["who"]
        verb = next((word for word in ahead if word not in AUXILIARIES | {"who", "also"}), "")
        looks_on = verb in _ONLOOKING and self.stems[mark.first] not in _OUTSIDERS
        if looks_on and not ({"her", "his"} & set(ahead) and "own" in ahead):
            return
        trails = self.at(mark.after) in ("", ",", ")", ";", "and") and not described
        if self.at(before) in ("in", "of", "(") or (trails and self.at(before) not in _COMPANY):
            yield self._back(mark._replace(first=before + (self.at(before) not in ("in", "of"))))
        if described or self.at(before) not in _COMPANY:
            opens = before < 0 or self.at(before) in (",", ":", "and", "that")
            is_object = not (described or opens or self.cues.get(before) is Cue.TURN)
            yield range(mark.after, self._return_to_patient(mark.after, is_object))

    def _return_to_patient(self, first: int, is_object: bool) -> int:
        last = min(len(self.stems), first + _CLAUSE_WORDS)
        for place in range(first, last):
            word, before = self.stems[place], self.stems[place - 1]
            turns = before in (",", "and", "too") or self.cues.get(place - 1) is Cue.TURN
            if word in ("patient", "pt") and self.is_subject(place) and before not in _OURS:
                return place
            if is_object and turns and self.is_verb(place):  # "minds her son and has knee pain"
                return place
            if word == ")" or (turns and word in ("she", "he", "i", "we")):
                return place
        return last


# A chart's notes repeat the same sentences. Each is here only while some note holds it.
_IN_USE = WeakValueDictionary[str, Wording]()


def wording_of(text: str) -> Wording:
    return _IN_USE.get(text) or _IN_USE.setdefault(text, Wording(text))


def is_negated(sentence: str, start: int, end: int) -> bool:
    """Whether the words between these offsets are said to be absent, or to be over."""
    wording = wording_of(sentence)
    places = wording.places_between(start, end)
    found = cues_over(wording, list(places[:1]), set(places))
    return Cue.NO in found or Cue.RESOLVED in found


_STILL_A_FACT = stems("negative evidence suspicious concerning concern criteria need indication")
_PART_OF_THE_VERB = LIGHT | stems(
    "not never longer treated started managed maintained compliant adherent through placed put"
)


def cues_over(
    wording: Wording, places: list[int], own: set[int], treatment: bool = False
) -> dict[Cue, Mark]:
    """The cues that reach these places. `own` words belong to terms, and so are no cues."""
    denials = [scope for scope in wording.scopes if scope.mark.cue is Cue.NO]
    found = {}
    for mark, covers in wording.scopes:
        place = next((place for place in places if place in covers), None)
        if place is None or own.issuperset(range(mark.first, mark.after)):
            continue
        if mark.cue is Cue.NO and _is_aside(wording, mark, place, treatment):
            continue
        # "Has not resolved" and "cannot walk without pain" take their own cue back.
        near = (d for d in denials if mark.first in d.covers and mark.first > d.mark.first)
        if (denial := next(near, None)) and _takes_back(wording, denial.mark, mark):
            continue
        found[mark.cue] = mark
    return found


def _is_aside(wording: Wording, denial: Mark, place: int, treatment: bool) -> bool:
    """ "No lows on insulin" does not deny insulin, nor "no therapy for her pain" the pain."""
    if treatment and place < denial.first:  # "Relief from therapy: none"
        return any(
            wording.cues.get(n) is Cue.HELPED for n in range(max(0, place - 3), denial.first)
        )
    for before in range(place - 1, denial.after, -1):
        word, earlier = wording.stems[before], wording.stems[before - 1]
        if word in (",", "or"):
            break
        if treatment and word in ("on", "with", "from", "after", "to"):
            return earlier not in _PART_OF_THE_VERB and word != "to"
        if not treatment and word in ("for", "without"):
            return earlier not in _STILL_A_FACT
    return False


def _takes_back(wording: Wording, denial: Mark, mark: Mark) -> bool:
    between = wording.stems[denial.after : mark.first]
    if wording.stems[mark.first] == "without":
        return (
            wording.stems[denial.first] in ("not", "cannot", "unable", "could")
            and "," not in between
        )
    return mark.cue in (Cue.RESOLVED, Cue.STOPPED) and LIGHT.issuperset(between)
