"""What people have picked on a case: whether each pick still counts, and its facts."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property
from typing import get_args

from smart_app.core.acts import Act, Weighed, digest_of
from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.fields import Field
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.confirmed import quoted
from smart_app.core.criteria.findings import Fact
from smart_app.core.criteria.lapses import (
    ANOTHER_SERVICE,
    CHANGED,
    NOBODY,
    attached_notes,
    current_digest,
    why_changed,
    why_not_in,
    why_unciteable,
)
from smart_app.core.criteria.searches import whole_search
from smart_app.core.letter.sentences import sentences_from
from smart_app.core.notes.note import NOTE_TYPES
from smart_app.core.picks.records import RecordPicks, read_with
from smart_app.core.picks.sides import is_of_other_side
from smart_app.core.picks.telling import concept_of
from smart_app.core.policy.language import PICKED, Section
from smart_app.core.result import Sentence

NOT_READ = "It could not be checked this time."
SECTION_OF: dict[str, Section] = {
    "Condition": "diagnosis",
    "Observation": "findings",
    "MedicationRequest": "treatment",
    "MedicationStatement": "treatment",
    "Procedure": "treatment",
    "Encounter": "findings",
}


def searches_for(acts: Iterable[Act]) -> list[Search]:
    """All records of each picked kind, as any of them may overtake a pick."""
    kinds = {act.reference.partition("/")[0] for act in acts if act.kind == "pick"}
    return [whole_search(kind) for kind in KINDS if any(kind in read_with(k) for k in kinds)]


class Picking:
    def __init__(self, chart: Chart, order: Order, today: date, acts: Sequence[Act] = ()) -> None:
        self.chart, self.order, self.acts = chart, order, acts
        self.records = RecordPicks(chart, order, today)
        self.notes = chart.notes | attached_notes(acts)

    def digest(self, reference: str) -> str:
        """A drug's own record is part of its prescription."""
        resource = self.chart.records.get(reference)
        digest = current_digest(reference, self.chart, self.notes)
        if digest and resource and resource["resourceType"] in KINDS:
            return digest_of(
                {"record": digest, "is": concept_of(Field.root(resource), self.chart).value}
            )
        return digest

    def weigh(self, act: Act) -> Fact | str:
        """What a pick says, or else why it does not count. The same checks refuse a new one."""
        if not (act.by and act.at):
            return NOBODY
        if (act.code, act.side) != (self.order.code, self.order.side):
            return ANOTHER_SERVICE
        kind = act.reference.partition("/")[0]
        if kind in KINDS:
            return self._record(act)
        if kind in NOTE_TYPES or act.reference in self.notes:
            return self._passage(act)
        return "Only a diagnosis, result, medicine, procedure, visit or passage can be picked."

    def said_by(self, reference: str) -> Fact | str:
        """What a coded record would say in the letter, or else why it cannot be picked."""
        if read := self.records.unread_for(reference.partition("/")[0]):
            what = read.search.partition("?")[0]
            return f"{NOT_READ} The {what} records could not all be read. {read.detail}"
        resource = self.chart.records.get(reference)
        if not (resource and self.chart.owns(resource)):
            return "The record is not in this patient's chart."
        screened = self.records.screen(Field.root(resource))
        return screened.why if screened.objection else screened.fact

    def _record(self, act: Act) -> Fact | str:
        if act.quote or act.page:
            return "A coded record is picked whole. Only a note has passages."
        said = self.said_by(act.reference)
        is_changed = isinstance(said, Fact) and act.digest != self.digest(act.reference)
        return CHANGED if is_changed else said

    def _passage(self, act: Act) -> Fact | str:
        if why := why_changed(act, self.chart, self.notes):
            return why
        note = self.notes[act.reference]
        if why := why_not_in(act, note) or why_unciteable(act, note, self.order):
            return why
        if is_of_other_side(act.quote, note, self.order, self.records.part):
            return (
                f"The passage is about the other side, and the order is for the {self.order.side}."
            )
        return quoted(act, note, note.when).fact

    @cached_property
    def _outcomes(self) -> list[tuple[Act, Fact | str]]:
        return [(act, self._outcome(act)) for act in self.acts]

    def _outcome(self, act: Act) -> Fact | str:
        if act.kind == "pick":
            return self.weigh(act)
        # An attached record stands, as passages can be picked from it.
        return "" if act.kind == "attach" else "There is no policy."

    @property
    def weighed(self) -> list[Weighed]:
        return [Weighed(act, why if isinstance(why, str) else "") for act, why in self._outcomes]

    @cached_property
    def sentences(self) -> list[Sentence]:
        """In each section, the oldest first."""
        facts: dict[Section, list[Fact]] = {section: [] for section in get_args(Section)}
        for act, fact in self._outcomes:
            if isinstance(fact, Fact):
                section = SECTION_OF.get(act.reference.partition("/")[0], act.section or "findings")
                facts[section].append(fact)
        return [
            sentence
            for section, held in facts.items()
            for sentence in sentences_from(
                sorted(held, key=lambda fact: fact.when.last if fact.when else date.min),
                PICKED,
                section,
                self.chart.records.base,
            )
        ]


def pick_notices(weighed: Sequence[Weighed], has_policy: bool) -> list[str]:
    picks = [((w.act.reference, w.act.quote), w.lapsed) for w in weighed if w.act.kind == "pick"]
    standing = {what for what, lapsed in picks if not lapsed}  # it may have been picked again
    if not (count := len({what for what, _ in picks} - standing)):
        return []
    if has_policy:
        return ["The case now has a policy. What was picked is kept, but is not in the letter."]
    return [f"{count} {'picks are' if count > 1 else 'pick is'} not in the letter any more."]
