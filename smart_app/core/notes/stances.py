"""What one mention of a term says, for each kind of topic."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from smart_app.core.notes.aims import is_for_something_else
from smart_app.core.notes.context import Wording, cues_over
from smart_app.core.notes.cues import LIGHT, Cue
from smart_app.core.notes.doubts import doubt_about, doubt_about_outcome, is_answered_yes
from smart_app.core.notes.lexicon import Hit, hits_in, mentions
from smart_app.core.notes.outcomes import Outcome, outcome_after, outcome_of, outcomes_in
from smart_app.core.notes.places import is_place_word
from smart_app.core.notes.readings import Stated
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.values import cues_on_value, values_of
from smart_app.core.notes.words import Phrases, stems

Stance = Literal["supports", "contradicts", "unclear"]
Offsets = tuple[int, int]
Ruling = tuple[Stance, str] | None  # None: the passage is not worth offering

# For each kind of topic, the first cue in its table that reaches the term decides.
_FINDING: dict[Cue, Ruling] = {
    Cue.IF: None,
    Cue.IN_GENERAL: None,
    Cue.GOAL: None,
    Cue.NO: ("contradicts", "negated"),
    Cue.POSSIBLE: ("unclear", "only a possibility"),
}
_OVER: dict[Cue, Ruling] = {Cue.RESOLVED: ("contradicts", "resolved"), Cue.PAST: None}
_TREATMENT: dict[Cue, Ruling] = {
    Cue.IN_GENERAL: None,
    Cue.IF: ("unclear", "only a possibility"),
    Cue.UNSUITABLE: ("unclear", "not suitable"),
    Cue.DECLINED: ("contradicts", "declined"),
    Cue.NO: ("contradicts", "not done"),
    Cue.POSSIBLE: ("unclear", "only a possibility"),
    Cue.PLANNED: ("unclear", "planned"),
    Cue.GOAL: ("unclear", "planned"),
    Cue.DISCUSSED: ("unclear", "only discussed"),
}
_TALK: dict[Cue, Ruling] = {
    cue: ruling for cue, ruling in _TREATMENT.items() if cue not in (Cue.IN_GENERAL, Cue.DISCUSSED)
}
_CURRENT: dict[Cue, Ruling] = {
    **_TREATMENT,
    Cue.NO: ("contradicts", "not on it"),
    Cue.STOPPED: ("contradicts", "stopped"),
    Cue.PAST: ("unclear", "may be in the past"),
}
_OUTCOMES: dict[str, Ruling] = {
    "failed": ("supports", "tried and failed"),
    "persists": ("supports", "tried, and the problem persists"),
    "not tolerated": ("supports", "not tolerated"),
    "helped": ("contradicts", "it helped"),
    "not failed": ("contradicts", "has not failed"),
    "unsure": ("unclear", "the outcome is not clear"),
}
_HEADINGS = Phrases(
    {
        Cue.RELATIVE: "family, fhx, fh, fam hx",
        Cue.PAST: "pmh, pmhx, psh, past, surgical history, resolved, inactive, previous, prior",
        Cue.STOPPED: "discontinued, stopped, stop taking",
        Cue.UNSUITABLE: "allergies, allergy",
        Cue.PLANNED: "plan, recommendations, orders, next steps, options",
        Cue.POSSIBLE: "differential, ddx",
        Cue.IN_GENERAL: """risks, precautions, consent, warning, handout,
            what is|are|causes, coverage criteria, requirements""",
        Cue.GOAL: "goals",
        Cue.NO: "negatives",
        Cue.NOTHING: """assessment and plan, assessment plan, impression and plan, family medicine,
            prior authorization|authorisation|auth|approval""",
    }.items()
)
_UNDER_WAY = stems(
    """continue continued continues continuing increase decrease reduce refill refilled on takes
    taking uses using was were had did completed underwent received performed tried failed"""
)
_AGAIN = stems("another further more repeat additional second third")
_USED = stems(
    "did done had took taken takes taking uses using underwent went got on s x week month attempt"
)
_ONLY_SENT = stems("referred prescribed sent")
_NEITHER = stems("neither nor")
_CARRIED_OUT = stems("completed attended tried underwent finished took")
_KIN = {
    "she": stems("mother mom sister daughter wife aunt grandmother niece friend neighbor"),
    "he": stems("father dad brother son husband uncle grandfather nephew friend neighbor"),
}
_OF_THE_SAME = LIGHT | stems("it they symptoms infection episode treated and")
_TAKING = stems(
    """on takes taking uses using injects injecting continue continues continued continuing remains
    increase increased decrease decreased reduce reduced adjust adjusted titrate change changed
    started switched refill refilled dose unit dependent requiring requires treated managed
    controlled regimen medications meds current currently daily nightly bedtime morning meals
    despite adherent compliant wears wearing pump receiving receives administers
    bid tid qid qhs"""
)
_SINCE = stems("since started began begun initiated")
_THRESHOLD = stems("for when whenever until keep maintain")


class Verdict(NamedTuple):
    stance: Stance
    why: str
    about: range  # the words whose side and site matter
    needs: list[Offsets]  # what the quote must hold
    value: Stated | None = None
    outcome_at: tuple[int, range] | None = None  # its sentence and words, if it has its own place


class _Told(NamedTuple):
    by: "Statement"
    outcome: Outcome

    def ruling(self, of: "Statement", term: Hit) -> Ruling:
        lead_up = of.wording.stems[max(0, term.first - 3) : term.first]
        ruling = _OUTCOMES[self.outcome.result]
        if self.outcome.result == "persists" and not _ONLY_SENT.isdisjoint(lead_up):
            return "unclear", "may not have been tried"
        if self.by is not of and ruling and ruling[0] == "supports":
            words = range(self.outcome.first, self.outcome.after)
            if doubt := doubt_about_outcome(self.by.wording, words):
                return "unclear", doubt
        return ruling

    def own_place(self, of: "Statement", term: Hit) -> tuple[int, range] | None:
        """Where the outcome is, if it comes later in a clause that names a side or a part."""
        wording, first = self.by.wording, self.outcome.first
        clause = wording.clause(first)
        is_later = (self.by.place, clause.start) > (of.place, term.first)
        if is_later and any(is_place_word(wording, place) for place in clause):
            return self.by.place, range(first, self.outcome.after)
        return None


class Statement:
    """One sentence of a note, as read for one topic."""

    def __init__(
        self, note: NoteText, place: int, topic: Topic, terms: list[Hit] | None = None
    ) -> None:
        """`terms` are the words to judge, where the caller has found them itself."""
        self.note, self.place, self.topic = note, place, topic
        self.wording = note.wording(place)
        self.hits = hits_in(self.wording, topic.lexicon)
        self.terms = terms or mentions(self.wording, topic.lexicon)

    def verdicts(self) -> Iterator[Verdict]:
        for term in self.terms:
            yield from self._verdicts_on(term)

    def verdict_on(self, term: Hit) -> Verdict | None:
        return next(self._verdicts_on(term), None)

    def is_dated(self, words: range) -> bool:
        return _has_year(self.wording, Hit("term", (words,)))

    def _verdicts_on(self, term: Hit) -> Iterator[Verdict]:
        cues = self.cues_on(term)
        if Cue.RELATIVE in cues:
            return
        if self.topic.kind == "value" and term.role != "opposite":
            verdicts = list(self._values(term, cues))
        else:
            verdicts = [verdict] if (verdict := self._judged(term, cues)) else []
        for verdict in verdicts:
            if verdict.stance != "unclear" and self._may_be_of_a_relative():
                yield verdict._replace(stance="unclear", why="may be about someone else")
            elif verdict.stance == "supports" and (doubt := self._doubt(term, verdict)):
                yield verdict._replace(stance="unclear", why=doubt)
            elif term.role != "weak":
                yield verdict
            elif verdict.stance == self._affirmed:
                yield verdict._replace(stance="unclear", why="only a hint")

    def offsets(self, first: int, after: int) -> Offsets:
        start, words = self.note.sentences[self.place].start, self.wording.words
        return start + words[first].start, start + words[after - 1].end

    def _doubt(self, term: Hit, verdict: Verdict) -> str | None:
        if is_for_something_else(self.wording, term, self.topic):
            return "may be for another problem"
        return None if verdict.value else doubt_about(self.note, self.place, term, self.topic)

    def _may_be_of_a_relative(self) -> bool:
        """As in "Her sister has diabetes. She takes insulin."."""
        if not self.place or not (kin := _KIN.get(self.wording.at(0))):
            return False
        before = self.note.wording(self.place - 1)
        return any(
            mark.cue is Cue.RELATIVE and mark.first < 3 and before.at(mark.first) in kin
            for mark, _ in before.scopes
        )

    @property
    def _affirmed(self) -> Stance:
        return "contradicts" if self.topic.kind == "no_finding" else "supports"

    @cached_property
    def _leads(self) -> list["Statement"]:
        leads = self.note.sentences[self.place].leads
        return [Statement(self.note, place, self.topic) for place in leads]

    @cached_property
    def _outcomes(self) -> list[Outcome]:
        return outcomes_in(self.wording, self.topic.lexicon)

    def cues_on(self, term: Hit) -> dict[Cue, Offsets]:
        own = {place for each in self.terms for place in each.places}
        treatment = self.topic.kind in ("failed_treatment", "current_treatment", "done")
        if self.topic.kind == "failed_treatment":  # the "not" of "did not lose weight on it"
            told = (o for o in self._outcomes if o.result != "not failed")
            own |= {place for outcome in told for place in range(outcome.first, outcome.after)}
            if any(outcome.first > term.first for outcome in self._outcomes):
                own |= {n for n, word in enumerate(self.wording.stems) if word in _NEITHER}
        marks = cues_over(self.wording, [part.start for part in term.parts], own, treatment)
        cues = {cue: self.offsets(mark.first, mark.after) for cue, mark in marks.items()}
        for statement in (self, *self._leads):
            cues = statement._heading(own if statement is self else None) | cues
        return cues

    def _heading(self, own: set[int] | None) -> dict[Cue, Offsets]:
        """What this says of all that comes under it: "Family history:", "Denies:"."""
        words = self.wording.stems
        label = words[: words.index(":")] if ":" in words else words
        cues = {}
        titled = ":" in words or (own is None and not self.wording.text.endswith("."))
        if titled and len(label) < 7 and not (own and min(own) < len(label)):
            cues = {cue: self.offsets(*at) for *at, cue in _HEADINGS.among(label)}
        if Cue.PLANNED in cues and own is not None and not _UNDER_WAY.isdisjoint(words):
            del cues[Cue.PLANNED]
        if own is None and words[-1:] == [":"]:
            marks = cues_over(self.wording, [len(words) - 1], set())
            cues |= {cue: self.offsets(mark.first, mark.after) for cue, mark in marks.items()}
        return cues

    def _judged(self, term: Hit, cues: dict[Cue, Offsets]) -> Verdict | None:
        needs = [self.offsets(term.first, term.after)]
        told = self._outcome(term) if self.topic.kind == "failed_treatment" else None
        ruling = self._ruling(term, told, cues, needs)
        if ruling and term.role == "opposite":
            if ruling[0] != "supports" and self.topic.kind != "failed_treatment":
                return None
            ruling = ("contradicts", "says the opposite")
        if ruling and self.topic.kind == "no_finding" and ruling[0] != "unclear":
            absent = ruling[0] == "contradicts"
            ruling = ("supports", "said to be absent") if absent else ("contradicts", "present")
        if not ruling:
            return None
        placed = told.own_place(self, term) if told else None
        return Verdict(*ruling, range(term.first, term.after), needs, outcome_at=placed)

    def _standing(self, term: Hit, cues: dict[Cue, Offsets]) -> dict[Cue, Offsets]:
        """The cues that the rest of the passage does not overtake."""
        words, start = self.wording.stems, self.note.sentences[self.place].start
        overtaken = set()
        headed = Cue.PLANNED in cues and cues[Cue.PLANNED][0] < start
        if headed and not _UNDER_WAY.isdisjoint(words):  # a plan also lists what goes on as before
            overtaken.add(Cue.PLANNED)
        if not _CARRIED_OUT.isdisjoint(words[term.after : term.after + 5]):
            overtaken |= {Cue.PLANNED, Cue.DISCUSSED}
        goes_on = not _SINCE.isdisjoint(words) or self.wording.at(term.first - 1) == "on"
        if self.topic.kind == "current_treatment" and goes_on and "was" not in words:
            overtaken.add(Cue.PAST)
        if not self.topic.past and (after := self._next) and not after.terms:
            ended = [m for m in after.wording.marks if m.cue is Cue.RESOLVED and m.first < 5]
            if ended and _OF_THE_SAME.issuperset(after.wording.stems[: ended[0].first]):
                cues = cues | {Cue.RESOLVED: after.offsets(ended[0].first, ended[0].after)}
        return {cue: at for cue, at in cues.items() if cue not in overtaken}

    def _ruling(
        self, term: Hit, told: _Told | None, cues: dict[Cue, Offsets], needs: list[Offsets]
    ) -> Ruling:
        kind = self.topic.kind
        cues = self._standing(term, cues)
        if told:
            cues.pop(Cue.DISCUSSED, None)
        if told and not _AGAIN.isdisjoint(self.wording.stems[max(0, term.first - 3) : term.first]):
            cues.pop(Cue.DECLINED, None)  # whoever declines another has had one
        if self._next and is_answered_yes(self.note, self.place):
            cues.pop(Cue.POSSIBLE, None)
            needs.append(self._next.offsets(0, 1))
        for cue, ruling in self._table.items():
            if cue in cues:
                needs.append(cues[cue])
                return ruling
        if told:
            needs.append(told.by.offsets(told.outcome.first, told.outcome.after))
            return told.ruling(self, term)
        if kind == "failed_treatment":
            return "unclear", "no outcome is stated"
        if (kind == "current_treatment" or not self.topic.past) and _has_year(self.wording, term):
            return "unclear", "may be in the past"
        if kind == "current_treatment" and not self._is_taken():
            return "unclear", "not said to be taken"
        if kind != "current_treatment" and _is_followed_by_not(self.wording, term):
            return "unclear", "may be negated"
        return "supports", {"done": "done", "current_treatment": "taking it"}.get(kind, "stated")

    def _is_taken(self) -> bool:
        """A word of taking, a dose, or a place in a list of medicines."""
        words = [word for each in (self, *self._leads) for word in each.wording.stems]
        is_item = len(self.wording.stems) < 5 and not self.wording.text.endswith(".")
        return is_item or any(word in _TAKING or word[0].isdigit() for word in words)

    @property
    def _table(self) -> dict[Cue, Ruling]:
        if self.topic.kind in ("finding", "no_finding", "value"):
            return _FINDING if self.topic.past else _FINDING | _OVER
        if self.topic.kind == "current_treatment":
            return _CURRENT
        return _TALK if self.topic.is_talk else _TREATMENT

    def _outcome(self, term: Hit) -> _Told | None:
        """From this sentence, from the next, or from the lead-in of its list."""
        own = outcome_of(self.wording, term, self.terms, self._outcomes)
        if (own is None or own.result in ("helped", "unsure")) and (after := self._next):
            later = outcome_after(after.wording, after.terms, after._outcomes)
            if later and not (own and later.result == "persists") and self._leads_to(after):
                return _Told(after, later)
        if own:
            return _Told(self, own)
        for lead in self._leads[:1]:
            last = len(lead.wording.stems) - 1
            if lead.wording.at(last) == ":" or len(lead.wording.stems) < 5:
                item = Hit("term", (range(last + 1, last + 1),))
                if told := outcome_of(lead.wording, item, [], lead._outcomes):
                    return _Told(lead, told)
        return None

    def _leads_to(self, after: "Statement") -> bool:
        """ "It did not help" points back. "She has gained weight" must follow a use."""
        if not {Cue.HELPED, Cue.FAILED}.isdisjoint(after.wording.cues.values()):
            return True
        was_used = any(word in _USED or word.endswith("ed") for word in self.wording.stems)
        return was_used and {Cue.NO, Cue.STOPPED}.isdisjoint(self.wording.cues.values())

    @cached_property
    def _next(self) -> "Statement | None":
        here, *following = self.note.sentences[self.place : self.place + 2]
        if following and "\n\n" not in self.note.text[here.end : following[0].start]:
            return Statement(self.note, self.place + 1, self.topic)
        return None

    def _values(self, term: Hit, cues: dict[Cue, Offsets]) -> Iterator[Verdict]:
        wording, start = self.wording, self.note.sentences[self.place].start
        headed = {cue for cue, at in cues.items() if at[0] < start} | self._heading(set()).keys()
        for stated, places in values_of(wording, term, self.topic):
            first = min(term.first, places.start)
            own = headed | cues_on_value(wording, term, places)
            if not own.isdisjoint(_FINDING):
                continue
            before = wording.stems[max(0, first - 4) : first]
            is_open = not all(number.is_finite() for number, _ in stated.range)
            wished = Cue.PLANNED in own - headed and not {"for", "with"} & set(before)
            needs = [self.offsets(term.first, term.after), self.offsets(places.start, places.stop)]
            about = range(first, places.stop) if places.start - term.after < 3 else places
            if wished or (is_open and not _THRESHOLD.isdisjoint(before)):
                yield Verdict("unclear", "may be a limit or a goal", about, needs, stated)
            else:
                yield Verdict("supports", "stated", about, needs, stated)


def _is_followed_by_not(wording: Wording, term: Hit) -> bool:
    """As in "narrowing is not a feature", but not "the pain is not improving"."""
    verb, denial, *rest = (*wording.stems[term.after : term.after + 5], "", "")
    outcomes = {wording.cues.get(term.after + n) for n in range(1, 5)}
    goes_on = outcomes & {Cue.HELPED, Cue.RESOLVED, Cue.FAILED, Cue.NOTHING} or "changed" in rest
    return verb in ("is", "are", "was", "were") and denial == "not" and not goes_on


def _has_year(wording: Wording, term: Hit) -> bool:
    """As in "insulin in 2009", but not "since 2009"."""
    places = range(term.after, wording.clause(term.first).stop)
    return _SINCE.isdisjoint(wording.stems) and any(
        wording.at(place - 1) in ("in", "(") and len(word) == 4 and word[:2] in ("19", "20")
        for place in places
        if (word := wording.stems[place]).isdigit()
    )
