"""Whether a service may be booked: the payer's last answer, and what people have done since."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from smart_app.core.chart.dates import day_in_words
from smart_app.core.chart.sides import Side
from smart_app.core.eligibility.estimate import dollars
from smart_app.core.eligibility.question import Network
from smart_app.core.eligibility.verdict import Decision, Verdict

Status = Literal[
    "unchecked",
    "cleared",
    "resolved",  # by a person's call
    "needs_authorization",
    "inactive",
    "indeterminate",
    "denied",
    "outdated",  # the answer is too old, or is about something else
]


class Subject(Struct, frozen=True):
    """What an answer or a call was about."""

    date_of_service: date
    code: str
    side: Side | None
    coverage: tuple[str, ...]
    policy: str

    def change_to(self, now: "Subject") -> str:
        fields = (n for n in self.__struct_fields__ if getattr(self, n) != getattr(now, n))
        changed = " and the ".join(name.replace("_", " ") for name in fields)
        return f"The {changed} changed." if changed else ""


class Outcome(Struct, frozen=True):
    """As much of a verdict as a line in a list needs."""

    decision: Decision
    reasons: tuple[str, ...] = ()
    estimate: Decimal | None = None

    @classmethod
    def of(cls, verdict: Verdict) -> "Outcome":
        reasons = dict.fromkeys(reason.text for reason in verdict.holds)
        return cls(verdict.decision, tuple(reasons), verdict.estimate)


class Check(Struct, frozen=True, kw_only=True):
    id: str  # of the exchange
    subject: Subject
    at: datetime
    by: str
    valid_until: date
    outcome: Outcome
    with_approval: Outcome  # so that recording or undoing one needs no second reading
    answered: bool = True
    is_undated: bool = False  # the order had no date of service, so the day was assumed
    is_only_authorization: bool = False  # nothing else holds it
    caveat: str = ""  # "simulated" or "test mode"
    threshold: Decimal


class Call(Struct, frozen=True, kw_only=True):
    """A person asked the payer, who cleared up these reasons."""

    reference: str
    said: str
    subject: Subject
    reasons: tuple[str, ...]
    by: str
    at: datetime
    valid_until: date
    lapsed: str = ""


class Closing(Struct, frozen=True, kw_only=True):
    """Of a ticket. It lifts no hold."""

    note: str
    subject: Subject
    status: Status
    estimate: Decimal | None
    by: str
    at: datetime

    def settles(self, found: "Clearance", service: "Service") -> bool:
        is_past = self.at.date() > self.subject.date_of_service and not service.is_undated
        if found.is_held and not (is_past or service.is_withdrawn):
            return False  # there is something to book again
        is_same = (self.subject, self.status) == (service.subject, found.status)
        return is_same and (found.estimate or 0) <= (self.estimate or 0)


class Booking(Struct, frozen=True, omit_defaults=True, kw_only=True):
    check: Check | None = None
    call: Call | None = None
    closing: Closing | None = None
    allowed: Decimal | None = None  # these two as a person entered them
    network: Network | None = None

    def about(self, subject: Subject) -> "Booking":
        """A price and a network hold for one code and one coverage."""
        was = self.check.subject if self.check else subject
        is_same = (was.code, was.coverage) == (subject.code, subject.coverage)
        return self if is_same else replace(self, allowed=None, network=None)

    def day_for(self, assumed: date) -> date:
        """An assumed date moves on daily, which is no news until the month ends: plans end then."""
        if not (self.check and self.check.is_undated):
            return assumed
        asked = self.check.subject.date_of_service
        return asked if asked.replace(day=1) == assumed.replace(day=1) else assumed

    def after(self, check: Check, has_approval: bool = False) -> "Booking":
        """A call that a newer answer has overtaken does not come back with a later one."""
        call = self.call
        if call and not call.lapsed:
            outcome = check.with_approval if has_approval else check.outcome
            why = call.subject.change_to(check.subject) or _worse(call, outcome, check)
            # Silence would hide a reason that counts again once an approval is undone.
            if self.check and not check.answered:
                why = why or _worse(call, self.check.outcome, self.check)
            # A reason that goes and then returns is news.
            left = tuple(
                r for r in call.reasons if r in check.outcome.reasons or not check.answered
            )
            call = replace(call, lapsed=why, reasons=left)
        return replace(self, check=check, call=call)


class Clearance(NamedTuple):
    """Where the booking stands on one day."""

    status: Status
    reasons: tuple[str, ...] = ()
    estimate: Decimal | None = None
    ticket: str = ""  # its reason, while it is open
    lapse: str = ""  # why the call no longer counts
    is_closed: bool = False  # it would have a ticket, but a person closed that

    @property
    def is_held(self) -> bool:
        return self.status not in ("cleared", "resolved")


class Service(NamedTuple):
    """The case as it is now."""

    subject: Subject
    has_approval: bool = False
    denied_at: datetime | None = None
    is_withdrawn: bool = False
    is_undated: bool = False
    waived_at: datetime | None = None  # a call was recorded: no authorization is required


def clearance(booking: Booking, service: Service, today: date) -> Clearance:
    if not (check := booking.check):
        return Clearance("unchecked")
    found = _unticketed(check, booking.call, service, today)
    ticket = " ".join(found.reasons) if found.is_held else ""
    if found.estimate and found.estimate > check.threshold:
        ticket = f"The estimate, {dollars(found.estimate)}, is above {dollars(check.threshold)}."
    closing = booking.closing
    if ticket and closing and closing.settles(found, service):
        return found._replace(is_closed=True)
    return found._replace(ticket=ticket)


def ticket_from(booking: Booking, service: Service) -> date | None:
    """The first day with an open ticket, so that an expiry reaches the queue with nobody's help."""
    if not (check := booking.check):
        return None
    expiry = check.valid_until + timedelta(1)
    before, after = (clearance(booking, service, day).ticket for day in (date.min, expiry))
    return date.min if before else expiry if after else None


def _unticketed(check: Check, call: Call | None, service: Service, today: date) -> Clearance:
    outcome = check.with_approval if service.has_approval else check.outcome
    lapse = _lapse(call, check, outcome, service) if call else ""
    outdated = check.subject.change_to(service.subject)
    # What held on the day of the service does not expire afterwards.
    needed_on = today if service.is_undated else min(today, service.subject.date_of_service)
    if not outdated and needed_on > check.valid_until:
        outdated = f"The answer expired on {day_in_words(check.valid_until)}."
    if outdated:
        return Clearance("outdated", (f"{outdated} Check again before the service.",), lapse=lapse)
    if call and not lapse and (outcome.decision != "cleared" or service.denied_at):
        return Clearance("resolved", outcome.reasons)
    if check.is_only_authorization and service.waived_at and service.waived_at > check.at:
        return Clearance("resolved", outcome.reasons, lapse=lapse)
    if outcome.decision != "cleared":
        return Clearance(outcome.decision, outcome.reasons, lapse=lapse)
    if service.denied_at:
        return Clearance("denied", ("The payer denied the authorization.",), lapse=lapse)
    return Clearance("cleared", estimate=outcome.estimate, lapse=lapse)


def _lapse(call: Call, check: Check, outcome: Outcome, service: Service) -> str:
    if why := call.lapsed or call.subject.change_to(service.subject):
        return why
    if service.denied_at and service.denied_at > call.at:
        return "The payer has denied the authorization since."
    return _worse(call, outcome, check)


def _worse(call: Call, outcome: Outcome, check: Check) -> str:
    """An answer is worse if it holds the booking for a reason that the call was not about."""
    if check.at > call.at and not check.answered:  # silence is no news, and renews nothing
        return "" if check.at.date() <= call.valid_until else "It is too old to stand alone."
    is_worse = outcome.decision != "cleared" and not set(outcome.reasons) <= set(call.reasons)
    return "There is now a reason that the call was not about." if is_worse else ""
