"""What a counsellor does about a ticket. Each of these is named, audited and can be undone."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from smart_app.adapters.clock import now
from smart_app.core.eligibility.booking import Booking, Call, Closing
from smart_app.core.errors import ChartproofError
from smart_app.core.tracking.steps import Short, refused
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility.locking import locked_booking


class Answer(Struct, frozen=True):
    """To a ticket."""

    seen: str = ""  # the id of the check that the person had before them
    reference: Short = ""
    said: Annotated[str, Meta(max_length=2000)] = ""


def record_call(desk: Desk, case_id: str, answer: Answer, valid_until: date) -> None:
    if not (answer.reference and answer.said):
        raise refused("Give the payer's call reference, and say what the payer confirmed.")
    with locked_booking(desk, case_id) as locked:
        booking, found = locked.booking, locked.standing.clearance(now().date())
        _as_seen(booking, answer)
        if booking.call and booking.call.reference == answer.reference and not found.is_held:
            return  # a second click
        if not found.is_held:
            raise ChartproofError("edit_conflict", "The booking is no longer held.")
        if found.status == "outdated":
            raise refused("The payer's answer is out of date. Check again first.")
        call = Call(
            reference=answer.reference,
            said=answer.said,
            subject=locked.standing.service.subject,
            reasons=found.reasons,
            by=desk.user.name,
            at=now(),
            valid_until=valid_until,
        )
        detail = f"Call {call.reference}: {call.said} It was held because: {found.ticket}"
        locked.save(replace(booking, call=call), "Resolved the hold", detail)


def close_ticket(desk: Desk, case_id: str, answer: Answer) -> None:
    if not answer.said:
        raise refused("Say why the ticket can be closed.")
    with locked_booking(desk, case_id) as locked:
        booking, found = locked.booking, locked.standing.clearance(now().date())
        _as_seen(booking, answer)
        if not found.ticket:
            return  # a second click
        if not locked.standing.may_close_ticket(now().date()):
            raise refused("A held booking keeps its ticket. Resolve it, or withdraw the case.")
        closing = Closing(
            note=answer.said,
            subject=locked.standing.service.subject,
            status=found.status,
            estimate=found.estimate,
            by=desk.user.name,
            at=now(),
        )
        detail = f"{found.ticket} {answer.said}"
        locked.save(replace(booking, closing=closing), "Closed the ticket", detail)


def undo(desk: Desk, case_id: str, what: str) -> None:
    """`what` is "call" or "closing"."""
    with locked_booking(desk, case_id) as locked:
        booking = locked.booking
        if what == "call" and booking.call:
            action, detail = "Undid: resolved the hold", f"Call {booking.call.reference}"
        elif what == "closing" and booking.closing:
            action, detail = "Undid: closed the ticket", booking.closing.note
        else:
            return
        locked.save(replace(booking, **{what: None}), action, detail)


def _as_seen(booking: Booking, answer: Answer) -> None:
    if not booking.check or booking.check.id != answer.seen:
        raise ChartproofError("edit_conflict", "A newer answer has come meanwhile. Read it first.")
