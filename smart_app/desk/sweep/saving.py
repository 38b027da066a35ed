"""Saving a case when nobody is watching."""

from dataclasses import dataclass

from msgspec.structs import replace

from smart_app.adapters.store import audit, cases
from smart_app.adapters.store.cases import Case, Document
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.dates import day_in_words, parse_span
from smart_app.core.policy.library import Library
from smart_app.core.request import Request
from smart_app.core.result import Gap, Result
from smart_app.desk.cases import Desk
from smart_app.desk.justify import Justified
from smart_app.desk.sources import Source

_MOVED = "The order's date has changed"
_REPLACED = "This case was for"


@dataclass(frozen=True)
class SweepDesk(Desk):
    def save(
        self,
        source: Source,
        library: Library,
        justified: Justified,
        request: Request,
        action: str,
        was: Case | None,
    ) -> tuple[str, Result]:
        result = justified.result
        moved = _move(was.document.result, result, request) if was else []
        justified = justified._replace(result=replace(result, notices=(*result.notices, *moved)))
        action = "Checked in a sweep" if was else "Opened in a sweep"
        return super().save(source, library, justified, request, action, was)

    def _after(self, saved: Case, document: Document, source: Source) -> Document:
        """A second reading that finds nothing new must not hide what the first one found."""
        document = super()._after(saved, document, source)
        return replace(document, changes=document.changes or saved.document.changes)

    def mark_withdrawn(self, case_id: str, why: str) -> None:
        """The case is not judged again: that would need an order, and reads that may fail."""
        gap = Gap("order", "order_not_open", why, "Ask the clinician for a current order.")
        with transaction(self.engine) as connection:
            case = cases.lock(connection, self.user, case_id)
            if not case or is_withdrawn(result := case.document.result):
                return
            decision = "review" if result.decision == "ready" else result.decision
            result = replace(result, decision=decision, gaps=(gap, *result.gaps))
            cases.save(
                connection,
                self.user,
                replace(case.document, result=result),
                self.plan_types,
                case_id,
            )
            action = "Found withdrawn in a sweep"
            audit.record(connection, self.user, action, result.patient, case_id, why)


def is_withdrawn(result: Result) -> bool:
    return any(gap.reason == "order_not_open" for gap in result.gaps)


def has_moved(before: Result, after: Result) -> bool:
    old, new = before.order, after.order
    return old.reference == new.reference and _day(old.planned) != _day(new.planned)


def _move(before: Result, after: Result, request: Request) -> list[str]:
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
