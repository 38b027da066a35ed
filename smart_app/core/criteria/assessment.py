"""One order put to one chart under one policy, with what people have done on the case."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from smart_app.core.acts import Act, Kind, Weighed
from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.codes import wordings_in
from smart_app.core.chart.defects import defects_in
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.held import Alike
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.lapses import attached_notes, why_lapsed
from smart_app.core.criteria.searches import searches_needed
from smart_app.core.notes.note import NOTE_TYPES, Note
from smart_app.core.notes.text import NoteText
from smart_app.core.policy.language import Policy
from smart_app.core.result import Unread


@dataclass
class Assessment:
    policy: Policy
    chart: Chart
    order: Order
    today: date
    acts: Sequence[Act] = ()

    def __post_init__(self) -> None:
        self.findings: dict[str, Finding] = {}  # by id: a shared block is judged once
        self._groups: dict[str, list[Alike]] = {}
        self._wordings: dict[int, tuple[str, NoteText]] = {}
        self.defects: dict[str, list[str]] = {}  # of each resource validated

    def by_concept(self, resource_type: str) -> list[Alike]:
        if resource_type not in self._groups:
            self._groups[resource_type] = self.chart.by_concept(resource_type)
        return self._groups[resource_type]

    def wording_of(self, concept: Any) -> tuple[str, NoteText]:
        """What the chart calls a concept, and all its names as a text for the passage finder."""
        if id(concept) not in self._wordings:
            names = dict.fromkeys(field.text for field in wordings_in(Field({}, "", concept)))
            self._wordings[id(concept)] = next(iter(names), ""), NoteText(".\n".join(names)[:1000])
        return self._wordings[id(concept)]

    def defects_in(self, resource: Resource) -> list[str]:
        reference = reference_to(resource)
        if reference not in self.defects:
            self.defects[reference] = defects_in(resource)
        return self.defects[reference]

    @cached_property
    def searches(self) -> dict[str, Search]:
        return searches_needed(self.policy, self.order)

    @cached_property
    def notes(self) -> dict[str, Note]:
        return self.chart.notes | attached_notes(self.acts)

    @cached_property
    def weighed(self) -> list[Weighed]:
        context = self.policy, self.order, self.chart, self.notes
        return [Weighed(act, why_lapsed(act, *context)) for act in self.acts]

    def acts_on(self, criterion: str, kind: Kind) -> list[Act]:
        """Those that still count."""
        standing = (weighed.act for weighed in self.weighed if not weighed.lapsed)
        return [act for act in standing if act.kind == kind and act.criterion == criterion]

    @cached_property
    def unread(self) -> list[Unread]:
        if not self.policy.reads_notes:
            return []
        seen = {act.reference for act in self.acts_on("", "look")}
        reads = {kind: self.chart.read(self.searches[kind]) for kind in NOTE_TYPES}
        return [
            Unread(kind, f"The {kind} records", read.detail, 0, kind in seen)
            for kind, read in reads.items()
            if read.outcome != "complete"
        ] + [
            Unread(reference, note.heading, note.problem, note.pages, reference in seen)
            for reference, note in self.chart.notes.items()
            if note.problem
        ]

    @property
    def has_unseen_notes(self) -> bool:
        return any(not unread.looked_at for unread in self.unread)
