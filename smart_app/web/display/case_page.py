"""A saved case, arranged for its page."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from smart_app.adapters.store.cases import Case
from smart_app.core.acts import Act, Weighed
from smart_app.core.chart.chart import Read
from smart_app.core.chart.fields import Resource, reference_to
from smart_app.core.letter.composition import REQUESTED, Letter, NumberedSource, basis_of, cited_by
from smart_app.core.letter.evidence import Evidence
from smart_app.core.letter.plain_words import Line, describe, lines_of
from smart_app.core.result import CriterionResult, Gap, Sentence, Suggestion
from smart_app.core.tracking.standing import asks
from smart_app.web.display import passages, wording
from smart_app.web.display.plots import Plot, plot
from smart_app.web.display.tree import Tree


class Change(NamedTuple):
    label: str
    was: str
    now: str


class CasePage:
    def __init__(self, case: Case) -> None:
        self.id, self.checked_at, self.document = case
        self.result = case.document.result
        self.request = case.document.request
        self.criteria = {criterion.id: criterion for criterion in self.result.criteria}
        self.letter = Letter(self.result, self.document.copies)

    @property
    def sources(self) -> dict[str, NumberedSource]:
        return self.letter.sources

    @property
    def has_letter(self) -> bool:
        return bool(self.result.policy or self.result.sentences)

    @property
    def incomplete(self) -> list[Read]:
        return [read for read in self.result.reads if read.outcome != "complete"]

    cited_by = staticmethod(cited_by)

    def sentences_of(self, criterion: CriterionResult) -> list[Sentence]:
        return [s for s in self.result.sentences if s.criterion == criterion.id]

    def references_of(self, criterion: CriterionResult) -> list[str]:
        return cited_by(self.sentences_of(criterion))

    def basis_of(self, criterion: CriterionResult) -> str:
        return basis_of(self.sentences_of(criterion))

    @property
    def on_a_word(self) -> str:
        """How many of the criteria that decide rest on a person's word, such as "1 by
        attestation"."""
        deciding = (c for c in self.result.criteria if c.on_pathway and c.missing != "advisory")
        counts = Counter(filter(None, map(self.basis_of, deciding)))
        return " and ".join(f"{count} by {basis}" for basis, count in counts.items())

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.result)

    @property
    def pathways(self) -> list[str]:
        """The names of the nearest ones. A choice between single findings is not named."""
        chosen = (self.criteria[id_] for id_ in self.result.pathway)
        return [criterion.label for criterion in chosen if criterion.parts]

    def choice_holding(self, id_: str) -> CriterionResult | None:
        choices = (c for c in self.result.criteria if 0 < c.at_least < len(c.parts))
        return next((c for c in choices if id_ in c.parts and c.status == "unknown"), None)

    @property
    def ready_on(self) -> date | None:
        return max((gap.ready_on for gap in self.blocking if gap.ready_on), default=None)

    def gap_of(self, criterion: CriterionResult) -> Gap | None:
        return next((gap for gap in self.blocking if gap.criterion == criterion.id), None)

    def leading(self, criterion: CriterionResult) -> list[Suggestion]:
        """The passages that hold the case, or else the best one."""
        holding = [passage for passage in criterion.suggestions if passage.holds_case]
        return holding or list(criterion.suggestions[:1])

    def acts_on(self, criterion: CriterionResult) -> list[Weighed]:
        policy = self.result.policy and self.result.policy.id
        return [
            w for w in self.result.acts if (w.act.policy, w.act.criterion) == (policy, criterion.id)
        ]

    def is_settled(self, criterion: CriterionResult, reference: str) -> bool:
        return any(w.act.reference == reference and not w.lapsed for w in self.acts_on(criterion))

    def act(self, id_: str | None) -> Act | None:
        return next((w.act for w in self.result.acts if w.act.id == id_), None)

    def named(self, reference: str) -> str:
        copy = self.document.copies.get(reference)
        return describe(copy) if copy else reference

    @property
    def confirmable(self) -> dict[str, list[CriterionResult]]:
        """The criteria for which a passage can be confirmed, the most likely first."""
        groups: dict[str, list[CriterionResult]] = {"Still needed": [], "Others": []}
        for criterion in self.result.criteria:
            if criterion.kind in ("find", "absent"):
                groups["Still needed" if self.gap_of(criterion) else "Others"].append(criterion)
        return {title: group for title, group in groups.items() if group}

    def quoted(
        self, reference: str, criterion: str | None = None, key: str | None = None
    ) -> Sequence[Act | Suggestion]:
        """What to highlight in a note: the passage with that key, or else what people took."""
        in_note = [weighed for weighed in self.result.acts if weighed.act.reference == reference]
        acts = [weighed.act for weighed in in_note if weighed.act.quote]
        picks = [w.act for w in in_note if w.act.kind == "pick" and not w.lapsed]
        if key:
            offered = (s for c in self.result.criteria for s in c.suggestions)
            known: list[Act | Suggestion] = [
                *acts,
                *(s for s in offered if s.reference == reference),
            ]
            return [each for each in known if passages.key(each.quote) == key][:1] or picks
        cited = {c.quote for s in self.result.sentences for c in s.citations}
        in_letter = [act for act in acts if act.kind == "confirm" and act.quote in cited]
        own = [act for act in acts if act.kind == "confirm" and act.criterion == criterion]
        return [act for act in own if act in in_letter] or own or in_letter or picks

    @cached_property
    def blocking(self) -> list[Gap]:
        return [g for g in self.result.gaps if g.effect != "advisory" and g not in self.waiting]

    @cached_property
    def waiting(self) -> list[Gap]:
        """Exclusions, and what may not even apply, only wait for a look at a document."""
        if "documents" not in self.result.blockers or self.incomplete:
            return []
        only_waiting = [c for c in self.result.criteria if c.kind == "absent"]
        only_waiting += self.letter.under(
            c.id
            for c in self.result.criteria
            if c.when and self.criteria[c.when].status == "unknown"
        )
        ids = {criterion.id for criterion in only_waiting if not criterion.suggestions}
        return [g for g in self.result.gaps if g.criterion in ids and g.reason == "could_not_read"]

    @property
    def standing(self) -> str:
        return "asking" if asks(self.result) else self.result.decision

    def subject_of(self, name: str) -> str:
        criterion = self.criteria.get(name)
        return criterion.label if criterion else wording.SUBJECTS.get(name, name)

    def plot_of(self, criterion: CriterionResult) -> Plot | None:
        history = self.document.histories.get(criterion.id)
        return plot(history) if history and len(history.points) > 1 else None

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
        fields = {
            "side_missing": "side",
            "stage_missing": "stage",
            "no_billing_code": "billed_as",
            "order_date_missing": "ordered",
        }
        return fields.get(gap.reason)

    def lines(self, evidence: Evidence, named: Resource, criterion: str | None) -> list[Line]:
        """The fields that this criterion cites are marked, or else all that the letter cites."""
        own = {
            c.path for s in self.result.sentences if s.criterion == criterion for c in s.citations
        }
        paths = {c.path for c in evidence.citations}
        if reference_to(evidence.copy) == self.result.order.reference:
            paths |= {f"{evidence.copy['resourceType']}.{name}" for name in REQUESTED}
        return lines_of(named, [path for path in paths & own or paths if path])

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
