"""What has happened to a request, and what may happen next."""

from datetime import date, datetime, time
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from smart_app.core.chart.dates import FIRST_YEAR, LAST_YEAR
from smart_app.core.chart.orders import Order
from smart_app.core.chart.sides import Side
from smart_app.core.eligibility.booking import Booking
from smart_app.core.errors import ChartproofError
from smart_app.core.memory.outcomes import Snapshot

MAX_STEPS = 500

State = Literal[
    "gathering",
    "ready",
    "submitted",
    "queried",
    "approved",
    "denied",
    "appealed",
    "withdrawn",
    "not_required",
]
Kind = Literal[
    "submitted",
    "queried",
    "approved",
    "denied",
    "appealed",
    "withdrawn",
    "not_required",
    "reopened",
    "noted",  # a line in the contact log, which moves nothing
]
SENDINGS = ("submitted", "appealed")
ANSWERS: Final = ("queried", "approved", "denied")

Short = Annotated[str, Meta(max_length=100)]
Units = Annotated[int, Meta(ge=1, le=99_999)]

_NEXT: dict[State, tuple[Kind, ...]] = {
    "gathering": ("submitted", "not_required", "withdrawn"),
    "ready": ("submitted", "not_required", "withdrawn"),
    "submitted": ("approved", "denied", "queried", "not_required", "withdrawn"),
    "queried": ("submitted", "approved", "denied", "not_required", "withdrawn"),
    "denied": ("appealed", "submitted", "approved", "withdrawn", "reopened"),
    "appealed": ("approved", "denied", "queried", "withdrawn"),
    "approved": ("reopened", "withdrawn"),
    "withdrawn": ("reopened",),
    "not_required": ("reopened",),
}
_NEEDS = {
    "queried": ("reason", "Say what the payer asks for."),
    "denied": ("reason", "Give the payer's reason: an appeal must answer it."),
    "approved": ("reference", "Give the authorization number."),
    "not_required": ("reference", "Give the reference of the call in which the payer said so."),
    "withdrawn": ("reason", "Say why it is withdrawn."),
    "noted": ("reason", "The note is empty."),
}


class Step(Struct, frozen=True, omit_defaults=True, kw_only=True):
    kind: Kind
    on: date  # clocks run from the payer's receipt, or from the date on its notice
    hour: time | None = None
    reason: Annotated[str, Meta(max_length=2000)] = ""
    reference: Short = ""  # the authorization number, or a call's reference
    channel: Short = ""
    packet: Short = ""
    criterion: Short = ""  # the one that a denial disputes
    units: Units | None = None
    first: date | None = None  # with `last`, the dates of an approval
    last: date | None = None
    due: date | None = None  # from the payer's notice, which overrides the plan type's clock

    # What it was about, filled in when it is recorded.
    code: str = ""
    side: Side | None = None
    payer: str = ""
    member_id: str = ""
    decision: str = ""
    snapshot: Snapshot | None = None

    id: str = ""
    by: str = ""
    at: datetime | None = None


class Details(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What a specialist keeps up to date. Each field is saved by itself."""

    owner: str = ""  # a user's id
    payer_case: Short = ""  # not the authorization number
    plan_type: Short = ""
    expedited: bool = False
    follow_up: date | None = None


class Tracking(Struct, frozen=True):
    details: Details = Details()
    steps: tuple[Step, ...] = ()
    booking: Booking = Booking()

    @property
    def moves(self) -> list[Step]:
        """Of the request in hand: a service that is repeated has one case, and many requests."""
        moves: list[Step] = []
        for step in self.steps:
            if step.kind == "reopened":
                moves = []
            elif step.kind != "noted":
                moves.append(step)
        return moves

    @property
    def position(self) -> str:
        """A form names it, so that nobody answers a state that a colleague has moved on from."""
        return next((step.id for step in reversed(self.steps) if step.kind != "noted"), "")

    def latest(self, *kinds: str) -> Step | None:
        """Of those kinds, or of any."""
        return next((s for s in reversed(self.moves) if not kinds or s.kind in kinds), None)

    @property
    def units_asked(self) -> int | None:
        sent = (step.units for step in reversed(self.moves) if step.kind in SENDINGS)
        return next(filter(None, sent), None)

    @property
    def sending(self) -> Step | None:
        """The one from which the payer's clock runs. Answering a query does not restart it."""
        sending = None
        for step in self.moves:
            if step.kind not in ("queried", *SENDINGS):
                sending = None
            elif step.kind in SENDINGS:
                sending = sending or step
        return sending

    @property
    def denial(self) -> Step | None:
        """The one that stands: nothing but its appeal has happened since."""
        step = next(
            (s for s in reversed(self.moves) if s.kind not in ("appealed", "queried")), None
        )
        return step if step and step.kind == "denied" else None

    def state(self, decision: str) -> State:
        for step in reversed(self.moves):
            if step.kind not in ("reopened", "noted"):
                return step.kind
        return "ready" if decision == "ready" else "gathering"

    @property
    def next_kinds(self) -> tuple[Kind, ...]:
        state, sending = self.state("review"), self.sending
        if state == "queried" and sending and sending.kind == "appealed":
            return ("appealed", "approved", "denied", "withdrawn")
        return _NEXT[state]

    def approval_for(self, order: Order, payer: str, member_id: str) -> Step | None:
        """An approval that still stands, and is known to cover this service on its day."""
        step = self.latest()
        if step and step.kind == "approved" and not mismatches(step, order, payer, member_id):
            return step
        return None


def mismatches(step: Step, order: Order, payer: str, member_id: str) -> list[str]:
    """Where the service is no longer the one that a step was about."""
    found = []
    if (step.code, step.side) != (order.code, order.side):
        was = f"{step.code}, {step.side}" if step.side else step.code
        found.append(f"The code or the side has changed: the payer was asked about {was}.")
    if step.payer and payer and step.payer != payer:
        found.append(f"The coverage has changed: it was {step.payer} that was asked.")
    elif step.member_id and member_id and step.member_id != member_id:
        found.append(f"The member ID has changed: the payer was asked under {step.member_id}.")
    if step.kind == "approved":
        if not (step.first and step.last):
            found.append("The approval's dates are not recorded.")
        elif not step.first <= order.date_of_service <= step.last:
            found.append("The date of service is outside the approved dates.")
    return found


def check(step: Step, tracking: Tracking, today: date) -> None:
    if step.kind != "noted" and step.kind not in tracking.next_kinds:
        raise refused("That cannot follow what was last recorded.")
    if len(tracking.steps) >= MAX_STEPS:
        raise refused(f"A case may have {MAX_STEPS} entries.")
    needed, mend = _NEEDS.get(step.kind, ("kind", ""))
    if not getattr(step, needed):
        raise refused(mend)
    days = filter(None, (step.on, step.first, step.last, step.due))
    if not all(FIRST_YEAR <= day.year <= LAST_YEAR for day in days):
        raise refused("One of the dates has a wrong year.")
    if step.on > today:
        raise refused("The date cannot be in the future.")
    earlier = tracking.moves[-1:] if step.kind != "noted" else []
    if earlier and step.on < earlier[0].on:
        raise refused("The date is before that of the step before it.")
    if step.first and step.last and step.last < step.first:
        raise refused("The approval ends before it starts.")
    if step.due and step.due < step.on:
        raise refused("The deadline is before the notice.")


def refused(why: str) -> ChartproofError:
    return ChartproofError("step_refused", why)
