"""What the front desk says to the patient. Every word is fixed here, and none is a promise."""

from datetime import date

from smart_app.core.chart.dates import day_in_words
from smart_app.core.eligibility.booking import Clearance, Status
from smart_app.core.eligibility.estimate import dollars

_FOUND: dict[Status, str] = {
    "unchecked": "We have not checked your insurance for this service yet.",
    "cleared": "Your insurer reports that your plan is active for {day}, and we can book it.",
    "resolved": "We have spoken to your insurer about your service on {day}, and we can book it.",
    "needs_authorization": "This service needs your insurer's authorization, which we do not have.",
    "inactive": (
        "Your insurer does not show this plan as active for this service on {day}. "
        "Do you have a newer card, or other insurance?"
    ),
    "indeterminate": "We could not confirm your benefits for this service with your insurer.",
    "denied": "Your insurer has declined to authorize this service so far.",
    "outdated": "We need to check your insurance again before your service.",
}
_HELD = "Until that is settled, we cannot confirm the booking or say what you would owe."
_TICKET = "Our financial counsellor has your case, and can go through it with you."
_ESTIMATE = (
    "We estimate your share of this service at {estimate}. "
    "Others who take part, such as the facility or the anesthetist, may bill separately."
)
_NO_ESTIMATE = "We do not have an estimate of your share yet."
_UNDATED = "Your service has no date yet. We must check again for the day that is chosen."
_NO_GUARANTEE = "This is no guarantee of payment: your insurer decides that when it gets the claim."


def script(found: Clearance, date_of_service: date, is_undated: bool = False) -> list[str]:
    lines = [_FOUND[found.status].format(day=day_in_words(date_of_service))]
    if found.is_held:
        lines.append(_HELD)
    else:
        lines += [_UNDATED] * is_undated
        figure = "" if found.estimate is None else dollars(found.estimate)
        lines += [_ESTIMATE.format(estimate=figure) if figure else _NO_ESTIMATE, _NO_GUARANTEE]
    return lines + [_TICKET] * bool(found.ticket)
