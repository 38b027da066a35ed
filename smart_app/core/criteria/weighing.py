"""From the screened records to one finding: the latest value, any record, a course, or none."""

from collections.abc import Iterable

from smart_app.core.chart.statuses import Standing
from smart_app.core.criteria.candidates import Candidate, candidates_for
from smart_app.core.criteria.courses import longest_course
from smart_app.core.criteria.findings import Fact, Finding
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.criteria.screening import (
    OTHER_PROBLEM,
    UNRESOLVED_DRUG,
    Screened,
    screen,
    vouch,
)
from smart_app.core.policy.language import Criterion, Find
from smart_app.core.result import SetAside, Status

_SET_ASIDE_SHOWN = 8


class Weighing:
    """Records are screened only as far as the answer needs: a chart may hold thousands."""

    def __init__(self, criterion: Criterion, find: Find, inquiry: Inquiry) -> None:
        self.criterion = criterion
        self.find = find
        self.inquiry = inquiry
        self.candidates = candidates_for(find, inquiry)
        self._screened: dict[str, Screened] = {}

    def finding(self) -> Finding:
        reads = self.inquiry.reads_for(self.find)
        unread = [read for read in reads if read.outcome != "complete"]
        if self.criterion.absent:
            finding = self._none(tuple(read.search for read in reads))
        elif self.find.pick == "latest":
            finding = self._latest()
        else:
            finding = self._course() if self.find.lasting else self._any()
        # What was not read may hold a newer value or a retraction. Only a type that this EHR
        # never offers may be done without, where another type proves that something exists.
        proved = finding.status == "met" and self.criterion.find and self.find.pick == "any"
        if unread and not (
            proved and len(unread) < len(reads) and all(r.outcome == "refused" for r in unread)
        ):
            kind = unread[0].search.partition("?")[0]
            detail = f"The {kind} records could not all be read. {unread[0].detail}"
            return self._answer("unknown", "could_not_read", detail)
        return finding

    def screened(self, candidate: Candidate) -> Screened:
        if candidate.reference not in self._screened:
            self._screened[candidate.reference] = screen(candidate, self.find, self.inquiry)
        return self._screened[candidate.reference]

    def _latest(self) -> Finding:
        newest: list[Screened] = []
        for candidate in self.candidates:
            if not any(candidate.precedes(held.candidate) for held in newest):
                screened = self.screened(candidate)
                if screened.standing in (None, Standing.DOUBTED):
                    newest = [s for s in newest if not s.candidate.precedes(candidate)]
                    newest.append(vouch(screened, self.inquiry))
        sound = [s for s in newest if not s.objection]
        if not sound:
            return self._unknown(newest)
        # These cannot be put in order, so they must agree.
        if rivals := [s for s in newest if s.passes != sound[0].passes]:
            detail = (
                f"{sound[0].set_aside.why} {rivals[0].set_aside.why} Neither is clearly the later."
            )
            return self._answer("unknown", "conflicting", detail, also=sound)
        if not sound[0].passes:
            detail = f"{sound[0].set_aside.why} It is the latest."
            return self._answer("not_met", "contradicted", detail, also=sound)
        return self._uncontradicted(sound)

    def _any(self) -> Finding:
        chosen: list[Screened] = []
        conflict = None
        for candidate in sorted(self.candidates, key=self._preference):
            if not all(
                candidate.when and s.candidate.when and candidate.when.last < s.candidate.when.first
                for s in chosen
            ):
                continue  # a count is of different days
            screened = self.screened(candidate)
            if screened.objection or not screened.passes or vouch(screened, self.inquiry).objection:
                continue
            if (finding := self._uncontradicted([screened])).status != "met":
                conflict = finding if conflict is None else conflict
                continue
            chosen.append(screened)
            if len(chosen) == self.find.on_days:
                return self._met([s.fact for s in reversed(chosen)])
        if chosen:
            detail = f"It is documented on {len(chosen)} of the {self.find.on_days} days needed."
            return self._answer("unknown", "not_documented", detail, also=chosen)
        return self._unknown(self._screened.values()) if conflict is None else conflict

    def _preference(self, candidate: Candidate) -> tuple[bool, bool, int]:
        """Of several diagnoses, the order's own; then a billable one; then the first listed."""
        match, codes = candidate.match, self.find.codes
        if candidate.record.path != "Condition" or not match or not codes or self.find.on_days > 1:
            return True, True, 0
        billable = match.code and match.code.system == "icd10cm"
        ordered = match.code in self.inquiry.order.diagnoses
        return not ordered, not billable, codes.names.index(match.name)

    def _course(self) -> Finding:
        usable = [s for s in map(self.screened, self.candidates) if not s.objection and s.passes]
        usable = [s for s in usable if not vouch(s, self.inquiry).objection]
        if not (course := longest_course(usable, self.find, self.inquiry.today)):
            return self._unknown(self._screened.values())
        if course.is_long_enough:
            return self._met([course.fact])
        detail = (
            f"The longest course documented is {course.duration}; {self.find.lasting} are needed."
        )
        return self._answer("unknown", "too_short", detail)

    def _none(self, searches: tuple[str, ...]) -> Finding:
        found = [s for s in map(self.screened, self.candidates) if s.passes is not False]
        for screened in found:
            if not screened.objection and not vouch(screened, self.inquiry).objection:
                detail = (
                    f"The chart records {screened.words.get('name') or screened.words['reason']}."
                )
                return self._answer("not_met", "contradicted", detail, also=[screened])
        if doubted := [s for s in found if s.standing is Standing.DOUBTED]:
            return self._unknown(doubted)
        return self._met([Fact({}, [], searches)])

    def _uncontradicted(self, chosen: list[Screened]) -> Finding:
        """What is said to be true now falls to a later record that ends or denies it."""
        for held in [] if self.find.status else chosen:
            for candidate in self.candidates:
                if not candidate.precedes(held.candidate) and _undoes(
                    self.screened(candidate), held
                ):
                    why = self.screened(candidate).set_aside.why
                    detail = f"{why} It conflicts with {held.candidate.reference}."
                    return self._answer("unknown", "conflicting", detail)
        return self._met([s.fact for s in chosen])

    def _met(self, facts: list[Fact]) -> Finding:
        return Finding(self.criterion, "met", facts=tuple(facts), set_aside=self._set_aside(()))

    def _unknown(self, screened: Iterable[Screened]) -> Finding:
        if doubted := next((s for s in screened if s.standing is Standing.DOUBTED), None):
            reason = "could_not_read" if doubted.objection is UNRESOLVED_DRUG else "ambiguous"
            return self._answer("unknown", reason, doubted.set_aside.why)
        nearest = "".join(f" {aside.why}" for aside in self._set_aside(())[:1])
        return self._answer("unknown", "not_documented", f"Not found in the records read.{nearest}")

    def _answer(
        self, status: Status, reason: str, detail: str, also: Iterable[Screened] = ()
    ) -> Finding:
        return Finding(self.criterion, status, reason, detail, set_aside=self._set_aside(also))

    def _set_aside(self, also: Iterable[Screened]) -> tuple[SetAside, ...]:
        unused = [
            s
            for s in self._screened.values()
            # Without codes, every visit for something else would be listed.
            if s.objection and (self.find.codes or s.objection is not OTHER_PROBLEM)
        ]
        unused.sort(key=lambda s: "value" not in s.words)  # the nearest misses first
        return tuple(s.set_aside for s in [*also, *unused][:_SET_ASIDE_SHOWN])


def _undoes(later: Screened, held: Screened) -> bool:
    same = later.words.get("name") == held.words.get("name")
    if later.standing is Standing.DENIED:
        # A refuted diagnosis denies only itself. An order not to give may name the whole class.
        return same or later.candidate.record.path == "MedicationRequest"
    return later.standing is Standing.ENDED and same and held.candidate.precedes(later.candidate)
