"""Deadlines, by the type of plan."""

import re
from datetime import date, datetime, time, timedelta
from functools import cached_property
from math import ceil
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from smart_app.core.chart.orders import Order
from smart_app.core.policy.value_sets import Strict, words_pattern
from smart_app.core.tracking.steps import Step, Tracking

Count = Annotated[int, Field(ge=1, le=3650)]
Awaited = Literal["send", "decision", "reply", "appeal", "expiry", "follow_up"]


class PlanType(Strict):
    title: str = Field(min_length=1)
    payers: list[str] = []  # ids of payers whose plans are all of this type
    words: list[str] = []  # in a coverage's payer, plan or type
    decision_days: Count = 7
    expedited_hours: Count = 72
    appeal_within_days: Count | None = None  # none: a refusal is resubmitted, not appealed
    appeal_decision_days: Count = 30

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return words_pattern(self.words)


class PlanTypes(Strict):
    plan_types: dict[str, PlanType] = Field(min_length=1)

    def of(self, chosen: str, payer: str | None, plan: str) -> PlanType:
        """The last one stands for a plan whose type nobody knows."""
        if chosen in self.plan_types:
            return self.plan_types[chosen]
        *known, unknown = self.plan_types.values()
        return next((t for t in known if payer in t.payers or t.pattern.search(plan)), unknown)


class Deadline(NamedTuple):
    day: date
    awaited: Awaited
    hour: time | None = None

    def has_passed(self, now: datetime) -> bool:
        return (self.day, self.hour or time.max) < (now.date(), now.time())


def deadlines(tracking: Tracking, order: Order, plan: PlanType) -> list[Deadline]:
    """Soonest first."""
    found = [_next(tracking, order, plan)]
    if follow_up := tracking.details.follow_up:
        found.insert(0, Deadline(follow_up, "follow_up"))
    return sorted(filter(None, found), key=lambda deadline: deadline.day)


def _next(tracking: Tracking, order: Order, plan: PlanType) -> Deadline | None:
    last, expedited = tracking.latest(), tracking.details.expedited
    if not last:
        days = ceil(plan.expedited_hours / 24) if expedited else plan.decision_days
        send_by = order.date_of_service - timedelta(days)
        return None if order.date_assumed else Deadline(send_by, "send")
    if last.kind == "queried" and last.due:
        return Deadline(last.due, "reply")
    if sending := tracking.sending:
        return Deadline(last.due, "decision") if last.due else _due(sending, plan, expedited)
    if last.kind == "denied" and (last.due or plan.appeal_within_days):
        return Deadline(last.due or last.on + timedelta(plan.appeal_within_days or 0), "appeal")
    return Deadline(last.last, "expiry") if last.kind == "approved" and last.last else None


def _due(sending: Step, plan: PlanType, expedited: bool) -> Deadline:
    if expedited:
        received = datetime.combine(sending.on, sending.hour or time.max)
        due = received + timedelta(hours=plan.expedited_hours)
        return Deadline(due.date(), "decision", due.time() if sending.hour else None)
    days = plan.appeal_decision_days if sending.kind == "appealed" else plan.decision_days
    return Deadline(sending.on + timedelta(days), "decision")
