from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from smart_app.core.chart.orders import Order
from smart_app.core.tracking.clocks import PlanType, deadlines
from smart_app.core.tracking.steps import Details, Step, Tracking

START = date(2027, 1, 4)
ORDER = Order(code="27447", side="right", date_of_service=date(2027, 6, 1))


@st.composite
def histories(draw):
    tracking, day = Tracking(Details(expedited=draw(st.booleans()))), START
    for _ in range(draw(st.integers(0, 12))):
        day += timedelta(draw(st.integers(0, 9)))
        step = Step(
            kind=draw(st.sampled_from([*tracking.next_kinds, "noted"])),
            on=day,
            code="27447",
            side=draw(st.sampled_from(["right", "right", "left"])),
            first=day,
            last=day + timedelta(draw(st.sampled_from([10, 365]))),
        )
        tracking = Tracking(tracking.details, (*tracking.steps, step))
    return tracking


@given(histories())
def test_only_a_standing_approval_of_this_side_and_day_covers_the_service(tracking):
    last = next((step for step in reversed(tracking.steps) if step.kind != "noted"), None)
    covers = last and (last.kind, last.side) == ("approved", "right")
    covers = covers and last.last >= ORDER.date_of_service
    assert tracking.approval_for(ORDER, "", "") == (last if covers else None)


@given(histories(), st.sampled_from(["review", "not_met", "no_policy"]))
def test_only_a_ready_decision_is_ready_and_every_open_state_has_a_deadline(tracking, decision):
    state = tracking.state(decision)
    assert state != "ready"
    found = deadlines(tracking, ORDER, PlanType(title="Any", appeal_within_days=60))
    assert bool(found) == (state not in ("withdrawn", "not_required"))
