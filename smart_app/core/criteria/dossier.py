"""Everything that bears on one criterion: records, confirmed passages and computed values."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property

from smart_app.core.chart.dates import Span
from smart_app.core.chart.statuses import Standing
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.candidates import Candidate, candidates_for
from smart_app.core.criteria.computed import computed_values
from smart_app.core.criteria.confirmed import screen_confirmed
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.screening import (
    NO_REASON,
    NO_SIDE,
    OTHER_PROBLEM,
    UNRESOLVED_DRUG,
    screen,
)
from smart_app.core.policy.finds import Find
from smart_app.core.policy.language import Criterion
from smart_app.core.result import SetAside, Status

_SET_ASIDE_SHOWN = 8


class Dossier:
    """Records are screened only as far as the answer needs: a chart may hold thousands."""

    def __init__(self, criterion: Criterion, find: Find, assessment: Assessment) -> None:
        self.criterion = criterion
        self.find = find
        self.assessment = assessment
        self._ties = {act.reference: act for act in assessment.acts_on(criterion.id, "tie")}
        self._screened: dict[int, Screened] = {}  # by the identity of the candidate
        self._endings: dict[Span | None, list[Screened]] = {}
        self.candidates = candidates_for(find, assessment)

        confirmations = [
            a
            for a in assessment.acts_on(criterion.id, "confirm")
            if assessment.chart.admits(a.reference)
        ]
        others = [screen_confirmed(act, find, assessment) for act in confirmations]
        if find.computed:
            usable = (
                s
                for s in map(self.screened, self.candidates)
                if s.standing in (None, Standing.DOUBTED)
            )
            others += computed_values(find, next(usable, None), assessment)
        if others:
            self._screened |= {id(screened.candidate): screened for screened in others}
            self.candidates += [screened.candidate for screened in others]
            self.candidates.sort(key=lambda candidate: candidate.recency, reverse=True)

    def screened(self, candidate: Candidate) -> Screened:
        if id(candidate) not in self._screened:
            tie = self._ties.get(candidate.reference)
            self._screened[id(candidate)] = screen(candidate, self.find, self.assessment, tie)
        return self._screened[id(candidate)]

    def everything(self) -> list[Screened]:
        return [self.screened(candidate) for candidate in self.candidates]

    def endings_since(self, when: Span | None) -> list[Screened]:
        """The records that end or deny something, and are not clearly older."""
        if when not in self._endings:
            since = (
                c for c, said in self._last_words if not (said and when and said.precedes(when))
            )
            ends = (Standing.DENIED, Standing.ENDED)
            self._endings[when] = [s for s in map(self.screened, since) if s.standing in ends]
        return self._endings[when]

    @cached_property
    def _last_words(self) -> list[tuple[Candidate, Span | None]]:
        return [(candidate, candidate.last_word) for candidate in self.candidates]

    def met(self, facts: Iterable[Fact]) -> Finding:
        return Finding(self.criterion, "met", facts=tuple(facts), set_aside=self._set_aside(()))

    def unproved(self, among: Iterable[Screened] | None = None) -> Finding:
        """Nothing usable was found. Say what came nearest."""
        seen = list(self._screened.values())
        if denial := next((s for s in seen if s.act and s.standing is Standing.DENIED), None):
            return self.answer("not_met", "contradicted", denial.why)
        if doubted := next((s for s in among or seen if s.standing is Standing.DOUBTED), None):
            reason = "could_not_read" if doubted.objection is UNRESOLVED_DRUG else "ambiguous"
            return self.answer("unknown", reason, doubted.why)
        if waiting := min(
            (s for s in seen if s.ready_on), key=lambda s: s.ready_on or date.max, default=None
        ):
            return self.answer("unknown", "too_soon", waiting.why, ready_on=waiting.ready_on)
        nearest = "".join(f" {aside.why}" for aside in self._set_aside(())[:1])
        return self.answer("unknown", "not_documented", f"Not found in the records read.{nearest}")

    def answer(
        self,
        status: Status,
        reason: str,
        detail: str,
        also: Iterable[Screened] = (),
        ready_on: date | None = None,
    ) -> Finding:
        against = list(also)
        failed_on = against[0].candidate.when if against and status == "not_met" else None
        listed = self._set_aside(against)
        return Finding(
            self.criterion,
            status,
            reason,
            detail,
            set_aside=listed,
            ready_on=ready_on,
            failed_on=failed_on,
        )

    def _set_aside(self, also: Iterable[Screened]) -> tuple[SetAside, ...]:
        unused = [
            screened
            for screened in self._screened.values()
            # Without codes, every visit for something else would be listed.
            if not screened.is_sound
            and (self.find.codes or screened.objection is not OTHER_PROBLEM)
        ]
        # Doubts first, as a person can settle them; then the nearest misses.
        unused.sort(key=lambda s: (s.standing is not Standing.DOUBTED, "value" not in s.words))
        shown = {id(screened): screened for screened in [*also, *unused]}
        return tuple(map(self._listed, list(shown.values())[:_SET_ASIDE_SHOWN]))

    def _listed(self, screened: Screened) -> SetAside:
        reference = screened.candidate.reference
        if self.criterion.absent and may_be_dismissed(screened):
            return SetAside(reference, screened.why, "dismiss")
        can_tie = self.criterion.find and screened.objection in (NO_REASON, NO_SIDE)
        return SetAside(reference, screened.why, "tie" if can_tie else None)


def may_be_dismissed(screened: Screened) -> bool:
    """A diagnosis may be stale, and a doubt can be settled. A clear result or procedure stands."""
    is_diagnosis = screened.candidate.record.path == "Condition" and not screened.objection
    return not screened.act and (is_diagnosis or screened.standing is Standing.DOUBTED)
