"""Whether something happened at the right time: before or after, within so long, after a wait."""

from datetime import date

from smart_app.core.chart.dates import Length, Span, day_in_words, parse_span
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.findings import Fact
from smart_app.core.criteria.screened import Screened
from smart_app.core.policy.finds import Find

_NO_TIME = Length(0, "day")


def place(
    screened: Screened, when: Span, find: Find, wait: Length | None, assessment: Assessment
) -> None:
    """Both dates are intervals: it is in the window only if it is so for all of their days."""
    anchor, name = _anchor(find, assessment)
    if not (anchor and anchor.when):
        screened.object(Objection(Standing.DOUBTED, f"cannot be placed: {name} has no known date"))
        return
    screened.fields += anchor.fields
    screened.citations += anchor.citations
    (earliest, latest), (sure_earliest, sure_latest) = (
        window(start, end, find.within, wait, after=bool(find.after))
        for start, end in (anchor.when[:2], anchor.when[1::-1])
    )
    way = "after" if find.after else "before"
    too_near = when.last < earliest if find.after else when.first > latest
    too_far = when.first > latest if find.after else when.last < earliest
    if too_near and wait:
        why = f"is less than {wait} {way} {name}"
        if find.anchor == "service":
            screened.ready_on = wait.after(when.last)
            why += f", a wait that is over on {day_in_words(screened.ready_on)}"
        _fail(screened, why, decides=find.pick == "latest")
    elif too_near:
        _fail(screened, f"is not {way} {name}", decides=False)
    elif too_far:
        why = (
            f"is later than the {find.within} after"
            if find.after
            else f"is older than the {find.within} before"
        )
        _fail(screened, f"{why} {name}", decides=find.dated_by_value)
    elif when.first < sure_earliest or when.last > sure_latest:
        screened.object(
            Objection(Standing.DOUBTED, f"may lie outside the time allowed {way} {name}")
        )


def window(
    start: date, end: date, within: Length | None, wait: Length | None = None, after: bool = False
) -> tuple[date, date]:
    """Its first day counted from `start`, and its last from `end`."""
    if after:
        return (wait or _NO_TIME).after(start), within.after(end) if within else date.max
    return within.before(start) if within else date.min, (wait or _NO_TIME).before(end)


def _fail(screened: Screened, why: str, decides: bool) -> None:
    """An old visit does not show that there was no later one. An old quit date does decide."""
    if decides:
        screened.passes, screened.failure = False, why
    else:
        screened.object(Objection(Standing.VOID, why))


def _anchor(find: Find, assessment: Assessment) -> tuple[Fact | None, str]:
    if find.anchor == "service":
        return Fact(
            {}, [], when=Span.of_day(assessment.order.date_of_service)
        ), "the date of service"
    if find.anchor == "order":
        return Fact({}, [], when=parse_span(assessment.order.ordered or "")), "the order"
    other = assessment.findings[find.anchor]
    return next(reversed(other.facts), None), f"“{other.criterion.label}”"
