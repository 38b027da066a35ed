"""Where a case stands: all that a line in a list needs, without the rest of its result."""

from datetime import date, datetime
from typing import NamedTuple

from msgspec import Struct

from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import Person
from smart_app.core.eligibility.booking import Clearance, Service, Subject, clearance, ticket_from
from smart_app.core.result import Result
from smart_app.core.tracking.clocks import Deadline, PlanType, PlanTypes, deadlines
from smart_app.core.tracking.steps import State, Tracking, mismatches

_SETTLED = ("approved", "withdrawn", "not_required")
_NEAR_DAYS = 3
_PASSED = {
    "decision": "The payer's decision is overdue. Silence is no approval: call the payer.",
    "reply": "The time to answer the payer's question has passed.",
    "appeal": "The time to appeal has passed.",
}


class Summary(Struct, frozen=True):
    patient: str
    member: Person
    member_id: str
    order: Order
    decision: str
    illustrative: bool
    payer_name: str
    plan: str  # as it is shown
    plan_kind: str
    rules: str | None  # the id of the payer whose rules the plan follows
    blockers: dict[str, str]  # by name, in words
    asks: bool
    policy: str = ""  # its id


class Standing(NamedTuple):
    summary: Summary
    tracking: Tracking
    plan_type: PlanType

    @classmethod
    def of(cls, summary: Summary, tracking: Tracking, plan_types: PlanTypes) -> "Standing":
        plan = f"{summary.plan} {summary.plan_kind}"
        return cls(
            summary, tracking, plan_types.of(tracking.details.plan_type, summary.rules, plan)
        )

    @property
    def state(self) -> State:
        return self.tracking.state(self.summary.decision)

    @property
    def deadlines(self) -> list[Deadline]:
        return deadlines(self.tracking, self.summary.order, self.plan_type)

    @property
    def is_open(self) -> bool:
        """An approval that no longer fits the service comes back to the desk."""
        is_asked_for = bool(self.tracking.details.follow_up)
        return self.state not in _SETTLED or is_asked_for or bool(self._mismatches)

    @property
    def service(self) -> Service:
        summary, order, denial = self.summary, self.summary.order, self.tracking.denial
        coverage = summary.payer_name, summary.plan, summary.member_id
        day, last = order.date_of_service, self.tracking.latest()
        day = self.tracking.booking.day_for(day) if order.date_assumed else day
        return Service(
            Subject(day, order.code, order.side, coverage, summary.policy),
            bool(self.tracking.approval_for(order, summary.payer_name, summary.member_id)),
            denial.at if denial and not self._mismatches else None,
            self.state == "withdrawn",
            order.date_assumed,
            last.at if last and last.kind == "not_required" and not self._mismatches else None,
        )

    def clearance(self, today: date) -> Clearance:
        return clearance(self.tracking.booking, self.service, today)

    def may_close_ticket(self, today: date) -> bool:
        """A hold keeps its ticket for as long as there is something to book."""
        order = self.summary.order
        is_past = order.date_of_service < today and not order.date_assumed
        return is_past or self.state == "withdrawn" or not self.clearance(today).is_held

    @property
    def ticket_from(self) -> date | None:
        return ticket_from(self.tracking.booking, self.service)

    @property
    def _mismatches(self) -> list[str]:
        last = self.tracking.latest()
        if not last or last.kind == "withdrawn":
            return []
        return mismatches(last, self.summary.order, self.summary.payer_name, self.summary.member_id)

    def alerts(self, now: datetime) -> list[str]:
        found, order = self._mismatches, self.summary.order
        last, asked = self.tracking.latest(), self.tracking.units_asked or 0
        if last and last.kind == "approved" and 0 < (last.units or 0) < asked:
            found.append(f"Only {last.units} of the {asked} units asked for are approved.")
        passed = (d.awaited for d in self.deadlines if d.has_passed(now))
        found += [_PASSED[awaited] for awaited in passed if awaited in _PASSED]
        days = (order.date_of_service - now.date()).days
        if self.state not in _SETTLED and not order.date_assumed and days <= _NEAR_DAYS:
            when = "has passed" if days < 0 else "is near"
            found.append(f"The date of service {when}, and no approval is recorded.")
        return found


def asks(result: Result) -> bool:
    """It has no policy yet only because a person has a question to answer."""
    questions = ("payer_unknown", "no_billing_code")
    return result.decision == "no_policy" and any(gap.reason in questions for gap in result.gaps)


def summary_of(result: Result) -> Summary:
    labels = {gap.criterion: gap.detail for gap in result.gaps}
    labels |= {criterion.id: criterion.label for criterion in result.criteria}
    return Summary(
        patient=result.patient,
        member=result.member,
        member_id=result.member_id,
        order=result.order,
        decision=result.decision,
        illustrative=bool(result.policy and result.policy.illustrative),
        payer_name=result.payer_name,
        plan=result.plan,
        plan_kind=result.coverage.kind if result.coverage else "",
        rules=result.payer,
        blockers={name: labels[name] for name in result.blockers},
        asks=asks(result),
        policy=result.policy.id if result.policy else "",
    )
