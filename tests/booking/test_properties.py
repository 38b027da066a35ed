from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from smart_app.core.eligibility.booking import (
    Booking,
    Call,
    Check,
    Outcome,
    Service,
    Subject,
    clearance,
    ticket_from,
)
from smart_app.core.eligibility.scripts import script

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
TODAY = NOON.date()
KNEE = Subject(date(2027, 3, 21), "27447", "right", ("Acme", "Gold", "M1"), "knee")
CLEARED = Outcome("cleared", estimate=Decimal(1200))
NEEDED = Outcome("needs_authorization", ("It needs authorization.",))
UNCLEAR = Outcome("indeterminate", ("No deductible is stated.",))
INACTIVE = Outcome("inactive", ("The plan has ended.",))
SILENCE = Outcome("indeterminate", ("The payer did not answer.",))

outcomes = st.sampled_from([CLEARED, NEEDED, UNCLEAR, INACTIVE, SILENCE])
changes = [{"date_of_service": date(2027, 3, 22)}, {"code": "27446"}, {"side": "left"}]
changes += [{"coverage": ("Acme", "Gold", "M2")}, {"policy": "other"}]
subjects = st.sampled_from([KNEE] * 5 + [replace(KNEE, **change) for change in changes])
seeded = settings(derandomize=True, deadline=None, max_examples=300)


def check(outcome, later=0, valid=30):
    return Check(
        id=str(later),
        subject=KNEE,
        at=NOON + timedelta(later),
        by="Dana",
        valid_until=TODAY + timedelta(later + valid),
        outcome=outcome,
        with_approval=CLEARED if outcome == NEEDED else outcome,
        answered=outcome != SILENCE,
        threshold=Decimal(1000),
    )


def called(outcome, valid=30):
    about = {"subject": KNEE, "reasons": outcome.reasons, "valid_until": TODAY + timedelta(valid)}
    call = Call(reference="C-1", said="Fine", by="Dana", at=NOON + timedelta(hours=1), **about)
    return Booking(check=check(outcome, valid=valid), call=call)


def status(booking, later=0, **service):
    return clearance(booking, Service(KNEE, **service), TODAY + timedelta(later)).status


@seeded
@given(outcomes, subjects, st.booleans(), st.integers(0, 40), st.integers(0, 40))
def test_only_a_current_answer_clears_and_the_queue_and_the_words_agree(
    outcome, subject, has_approval, valid, later
):
    booking, service = Booking(check=check(outcome, valid=valid)), Service(subject, has_approval)
    day = TODAY + timedelta(later)
    found = clearance(booking, service, day)
    is_good = outcome == CLEARED or (outcome == NEEDED and has_approval)
    assert found.is_held != (is_good and subject == KNEE and min(later, 20) <= valid)
    assert found.ticket  # a hold, or an estimate above the threshold
    said = " ".join(script(found, subject.date_of_service))
    assert not any(word in said.lower() for word in ("approved", "covered"))
    assert ("$" in said, "we can book" in said, "no guarantee" in said) == (not found.is_held,) * 3

    quiet = replace(booking, check=replace(booking.check, threshold=Decimal(1200)))
    is_queued = (ticket_from(quiet, service) or date.max) <= day
    assert is_queued == clearance(quiet, service, day).is_held


@seeded
@given(outcomes.filter(lambda o: o != CLEARED), st.lists(outcomes, max_size=4), subjects)
def test_a_call_stands_only_until_the_payer_gives_another_reason(first, newer, subject):
    booking = called(first)
    for later, outcome in enumerate(newer, 1):
        booking = booking.after(check(outcome, later))
    found = clearance(booking, Service(subject), TODAY)
    is_the_same = set(newer) <= {first, SILENCE}
    if found.status == "resolved":
        assert subject == KNEE
        assert set(newer) <= {first, SILENCE, CLEARED}
    else:
        assert subject != KNEE or not is_the_same


def test_a_reason_that_goes_and_returns_holds_the_booking():
    assert status(called(INACTIVE).after(check(CLEARED, 1)).after(check(INACTIVE, 2))) == "inactive"


def test_silence_does_not_renew_an_old_call():
    booking = called(UNCLEAR, valid=5)
    assert [status(booking, 5), status(booking, 6)] == ["resolved", "outdated"]
    assert status(booking.after(check(UNCLEAR, 6)), 6) == "resolved"
    assert status(booking.after(check(SILENCE, 6)), 6) == "indeterminate"


def test_a_denial_holds_whatever_came_before_it():
    denied_at = NOON + timedelta(1)
    assert status(Booking(check=check(CLEARED)), denied_at=denied_at) == "denied"
    assert status(called(NEEDED), denied_at=denied_at) == "needs_authorization"


def test_an_undated_answer_stands_for_its_month_and_still_expires():
    today = replace(KNEE, date_of_service=TODAY)
    undated = replace(check(CLEARED, valid=5), subject=today, is_undated=True)
    booking, service = Booking(check=undated), Service(today, is_undated=True)
    assert booking.day_for(date(2027, 3, 31)) == TODAY
    assert booking.day_for(date(2027, 4, 1)) == date(2027, 4, 1)
    assert Booking(check=check(CLEARED)).day_for(TODAY) == TODAY  # it has lost its date
    fresh, old = (clearance(booking, service, TODAY + timedelta(later)) for later in (5, 6))
    assert (fresh.status, old.status) == ("cleared", "outdated")
    assert "must check again" in " ".join(script(fresh, TODAY, is_undated=True))
