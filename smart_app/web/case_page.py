"""A saved case, arranged for its page."""

from functools import cached_property
from typing import NamedTuple

from smart_app.adapters.store.cases import Case
from smart_app.core.chart.fields import reference_to
from smart_app.core.letter.evidence import Evidence
from smart_app.core.letter.plain_words import Line, describe, lines_of
from smart_app.core.result import CriterionResult, Gap, Sentence
from smart_app.web import wording
from smart_app.web.plots import Plot, plot

# What the letter's request takes from the order.
_REQUESTED = ("code", "codeCodeableConcept", "bodySite", "reasonCode", "reasonReference")


class Source(NamedTuple):
    number: int
    reference: str
    description: str


class Change(NamedTuple):
    label: str
    was: str
    now: str


class CasePage:
    def __init__(self, case: Case) -> None:
        self.id, self.checked_at, self.document = case
        self.result = case.document.result
        self.request = case.document.request

    @cached_property
    def sections(self) -> dict[str, list[Sentence]]:
        sentences = self.result.sentences
        grouped = {
            t: [s for s in sentences if s.section == id_] for id_, t in wording.SECTIONS.items()
        }
        return {title: group for title, group in grouped.items() if group}

    @cached_property
    def sources(self) -> dict[str, Source]:
        """Numbered in the order in which the letter cites them."""
        cited = [r for group in self.sections.values() for s in group for r in s.references]
        references = dict.fromkeys(filter(None, [self.result.order.reference, *cited]))
        return {
            reference: Source(number, reference, describe(self.document.copies[reference]))
            for number, reference in enumerate(references, 1)
        }

    def sentences_of(self, criterion: CriterionResult) -> list[Sentence]:
        return [s for s in self.result.sentences if s.criterion == criterion.id]

    def references_of(self, criterion: CriterionResult) -> list[str]:
        return list(dict.fromkeys(r for s in self.sentences_of(criterion) for r in s.references))

    def parts_of(self, parent: str | None) -> list[CriterionResult]:
        by_id = {criterion.id: criterion for criterion in self.result.criteria}
        return [by_id[id_] for id_ in (by_id[parent].parts if parent else self.result.requires)]

    @property
    def blocking(self) -> list[Gap]:
        return [gap for gap in self.result.gaps if gap.effect != "advisory"]

    def subject_of(self, name: str) -> str:
        labels = {criterion.id: criterion.label for criterion in self.result.criteria}
        return labels.get(name) or wording.SUBJECTS.get(name, name)

    def plot_of(self, criterion: CriterionResult) -> Plot | None:
        history = self.document.histories.get(criterion.id)
        return plot(history) if history else None

    @property
    def coverage_choices(self) -> list[tuple[str, str]]:
        return [
            (c.reference, f"{c}, member {c.member_id}" if c.member_id else str(c))
            for c in self.result.coverages
        ]

    def question_for(self, gap: Gap) -> str | None:
        """The field of the request that closes this gap, where one does."""
        if gap.criterion == "coverage":
            return "coverage" if gap.reason == "ambiguous" else "payer"
        return "side" if gap.reason == "side_missing" else None

    def lines(self, evidence: Evidence, criterion: str | None) -> list[Line]:
        """The fields that this criterion cites are marked, or else all that the letter cites."""
        own = {
            c.path for s in self.result.sentences if s.criterion == criterion for c in s.citations
        }
        paths = {c.path for c in evidence.citations}
        if reference_to(evidence.copy) == self.result.order.reference:
            paths |= {f"{evidence.copy['resourceType']}.{name}" for name in _REQUESTED}
        return lines_of(evidence.shown, [path for path in paths & own or paths if path])

    def changes(self, evidence: Evidence) -> list[Change]:
        paths = [f"{evidence.copy['resourceType']}.{name}" for name in evidence.changed]
        was, now = (
            {line.name: line for line in lines_of(r, paths) if line.cited}
            for r in (evidence.copy, evidence.shown)
        )
        return [
            Change(line.label, *(held[name].text if name in held else "" for held in (was, now)))
            for name, line in (was | now).items()
        ]
