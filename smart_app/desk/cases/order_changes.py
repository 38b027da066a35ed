"""What a case says when a sweep finds its order moved, replaced or withdrawn."""

from msgspec.structs import replace

from smart_app.adapters.store import audit, cases
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.dates import day_in_words, parse_span
from smart_app.core.request import Request
from smart_app.core.result import Gap, Result
from smart_app.desk.desk import Desk

_MOVED = "The order's date has changed"
_REPLACED = "This case was for"


def mark_withdrawn(desk: Desk, case_id: str, why: str) -> None:
    """The case is not judged again: that would need an order, and reads that may fail."""
    gap = Gap("order", "order_not_open", why, "Ask the clinician for a current order.")
    with transaction(desk.engine) as connection:
        case = cases.lock(connection, desk.user, case_id)
        if not case or is_withdrawn(result := case.document.result):
            return
        decision = "review" if result.decision == "ready" else result.decision
        result = replace(result, decision=decision, gaps=(gap, *result.gaps))
        cases.save(
            connection, desk.user, replace(case.document, result=result), desk.plan_types, case_id
        )
        action = "Found withdrawn in a sweep"
        audit.record(connection, desk.user, action, result.patient, case_id, why)


def is_withdrawn(result: Result) -> bool:
    return any(gap.reason == "order_not_open" for gap in result.gaps)


def has_moved(before: Result, after: Result) -> bool:
    old, new = before.order, after.order
    return old.reference == new.reference and _day(old.planned) != _day(new.planned)


def notices_of_change(before: Result, after: Result, request: Request) -> list[str]:
    """The notice stays with the case until its order changes again."""
    old, new = before.order, after.order
    if old.reference and old.reference != new.reference:
        notice = f"{_REPLACED} {old.reference}, and is now for {new.reference}."
    elif has_moved(before, after):
        notice = f"{_MOVED} from {_day(old.planned)} to {_day(new.planned)}."
    else:
        return [notice for notice in before.notices if notice.startswith((_MOVED, _REPLACED))]
    if typed := request.date_of_service:
        notice += f" The date that was entered here, {day_in_words(typed)}, was kept."
    return [notice]


def _day(planned: str | None) -> str:
    return str(parse_span(planned or "") or "none")
