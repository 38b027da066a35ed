"""Choosing the copay, deductible, coinsurance and cap from the lines that bear on a service."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from smart_app.core.eligibility.benefits import Benefit, Period, periods_of
from smart_app.core.eligibility.estimate import Term, Terms, cents, work_out
from smart_app.core.eligibility.messages import names_a_charge, waives_deductible
from smart_app.core.eligibility.question import Question
from smart_app.core.eligibility.reasons import because
from smart_app.core.eligibility.reply import Person
from smart_app.core.eligibility.verdict import Reason

_REMAINING = "29"
_CALENDAR_YEAR = "23"
_USED = "24"
_ONCE = ("", "26", "27", "36")  # an episode, a visit or an admission
_OWN = ("IND", "")

Tiers = list[list[Benefit]]  # the lines on a service, from the narrowest to the widest


class Costs:
    """The terms of one service."""

    def __init__(self, tiers: Tiers, person: Person, question: Question) -> None:
        self._question = question
        self._tiers = [[line for line in tier if line.network != "U"] for tier in tiers]
        self.doubts: list[Reason] = []
        if unplaced := [line for tier in tiers for line in _charges_of_unknown_network(tier)]:
            self.doubts.append(because("amount_for_unknown_network", unplaced))
        self.remaining = self._balance("C")
        self.terms = Terms(
            copay=self._copay(),
            deductible=self._deductible(),
            coinsurance=self._coinsurance(),
            out_of_pocket=self._balance("G"),
        )
        self.doubts += self._cap_doubts()
        if question.date_of_service and self.terms.deductible:
            self.doubts += self._year_doubts(person, question.date_of_service)

    def notes(self) -> Iterator[str]:
        terms, asked = self.terms, self._question
        if asked.allowed is None or not asked.network:
            yield "An estimate needs the allowed amount and the provider's network status."
            return
        if not work_out(terms, asked.allowed):
            if terms.deductible:
                yield "No one coinsurance is stated, so there is no estimate."
            return
        if not terms.copay:
            yield "No copay is stated for this service. Any copay would be extra."
        if not terms.out_of_pocket:
            yield "No remaining out-of-pocket amount is stated. A cap could lower the estimate."
        yield from self._notes_on_lines()
        if asked.network == "out":
            yield "Out of network, the provider may also bill what exceeds the allowed amount."
        yield (
            "This is for one claim. The facility, surgeon and anesthetist bill separately, "
            "and claims in process can move the balances."
        )

    def _notes_on_lines(self) -> Iterator[str]:
        lines = [line for tier in self._tiers for line in tier]
        messages = [line.text for line in lines if line.messages]
        if any(map(waives_deductible, messages)):
            yield "A message says that the deductible may be waived. The estimate still counts it."
        if any(map(names_a_charge, messages)):
            yield "A message names an amount that the estimate does not count. It could be extra."
        for kind, name, own in (
            ("C", "deductible", self.terms.deductible),
            ("G", "out-of-pocket cap", self.terms.out_of_pocket),
        ):
            family = [x for x in lines if (x.kind, x.level, x.period) == (kind, "FAM", _REMAINING)]
            if own and any(x.amount is not None and x.amount < own.value for x in family):
                yield f"Less remains of the family's {name}, which could lower the estimate."

    def _narrowest(self, kind: str, *, remaining: bool = False) -> list[Benefit]:
        """`kind` is EB01: A coinsurance, B copay, C deductible, G out-of-pocket."""
        found = []
        for tier in self._tiers:
            lines = [line for line in tier if line.kind == kind]
            if kind in "CG":
                lines = [line for line in lines if line.level in _OWN]
            if remaining:
                lines = [x for x in lines if x.period == _REMAINING and x.amount is not None]
            found.append(lines)
        if self._question.network == "out":  # an unmarked line is most likely in network
            # Many plans have no cap out of network, so an unmarked one never lowers the figure.
            apart = kind == "G" or any(line.network == "N" for lines in found for line in lines)
            found = [[x for x in lines if x.network] or ([] if apart else lines) for lines in found]
        return next(filter(None, found), [])

    def _one(self, lines: list[Benefit], values: list[Decimal | None]) -> Term | None:
        """The value that these lines agree on. Where they do not, a doubt is raised."""
        if None in values:
            self.doubts.append(because("amount_not_stated", lines))
        elif len(set(values)) > 1:
            self.doubts.append(because("several_amounts", lines))
        elif values and (value := values[0]) is not None:
            return Term(value if lines[0].kind == "A" else cents(value), lines[0].segment.cited())
        return None

    def _balance(self, kind: str) -> Term | None:
        lines = self._narrowest(kind, remaining=True)
        return self._one(lines, [line.amount for line in lines])

    def _deductible(self) -> Term | None:
        """A service's own deductible replaces the plan's, even where its balance is missing."""
        lines = self._narrowest("C")
        if any(line.period == _REMAINING and line.amount is not None for line in lines):
            return self.remaining
        if lines and self.remaining and all(x.amount == 0 and x.period != _USED for x in lines):
            return Term(cents(Decimal(0)), lines[0].segment.cited())
        self.doubts.append(because("deductible_not_stated", lines))
        return None

    def _copay(self) -> Term | None:
        lines = self._narrowest("B")
        if repeated := [line for line in lines if line.amount and line.period not in _ONCE]:
            self.doubts.append(because("copay_per_period", repeated))
            return None
        return self._one(lines, [line.amount for line in lines])

    def _coinsurance(self) -> Term | None:
        lines = self._narrowest("A")
        return self._one(lines, [None if (x.share or 0) > 1 else x.share for x in lines])

    def _cap_doubts(self) -> Iterator[Reason]:
        share, cap = self.terms.coinsurance, self.terms.out_of_pocket
        if share and share.value == 1 and cap and cap.value < (self._question.allowed or 0):
            yield because("patient_pays_all", segments=[share.segment, cap.segment])
        if self._question.network == "out":
            for lines in (self._narrowest("C"), self._narrowest("G")):
                if lines and not any(line.amount or line.network == "W" for line in lines):
                    yield because("no_out_of_network_cover", lines)
                    return

    def _year_doubts(self, person: Person, day: date) -> Iterator[Reason]:
        lines = self._narrowest("C")
        periods = [p for line in lines for p in periods_of(line, person.periods) if p.holds(day)]
        calendar = any(line.period == _CALENDAR_YEAR for line in lines)
        if not person.answered:
            yield because("unreadable_date")
        elif not _same_year(person.answered, day, periods, calendar):
            yield because("other_plan_year", lines, [p.segment.cited() for p in periods])


def _charges_of_unknown_network(tier: list[Benefit]) -> list[Benefit]:
    """Those with no other line beside them: to leave them out would lower the estimate."""
    stated = {line.kind for line in tier if line.network != "U"}
    return [x for x in tier if x.kind in {"A", "B", "C"} - stated and (x.amount or x.share)]


def _same_year(answered: date, day: date, periods: list[Period], calendar: bool) -> bool:
    """Whether no deductible can have started afresh between the answer and the service."""
    # Balances for a plan that has ended, or not begun, are those of its nearest day.
    starts = [p.first for p in periods if p.first]
    end = min((p.last for p in periods if p.last), default=date.max)
    answered = min(max([answered, *starts]), end)
    if calendar:
        return answered.year == day.year
    if starts and (end - max(starts)).days <= 366:
        return True
    # An open-ended plan renews in January or on its anniversary, and may not say which.
    renewals = [(1, 1), *((first.month, first.day) for first in starts)]
    return all(
        answered.year - ((answered.month, answered.day) < renewal)
        == day.year - ((day.month, day.day) < renewal)
        for renewal in renewals
    )
