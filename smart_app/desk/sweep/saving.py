"""Saving a case when nobody is watching: a worse reading never replaces a better one."""

from dataclasses import dataclass

from msgspec.structs import replace

from smart_app.adapters.store import audit, cases
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.dates import day_in_words, parse_span
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.library import Library
from smart_app.core.request import Request
from smart_app.core.result import Gap, Result
from smart_app.desk.cases import Desk
from smart_app.desk.justify import Justified
from smart_app.desk.sources import Source

_MOVED = "The order's date has changed"
_REPLACED = "This case was for"
_RANK = {"complete": 0, "partial": 1, "refused": 2, "failed": 2}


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

    def vet(self, saved: Case, result: Result, source: Source) -> None:
        if lost := unread_in(result, source, saved.document.result):
            raise ChartproofError("could_not_read", f"{lost} The case keeps its earlier result.")

    def mark_withdrawn(self, case_id: str, why: str) -> None:
        """The case is not judged again: that would need an order, and reads that may fail."""
        gap = Gap("order", "order_not_open", why, "Ask the clinician for a current order.")
        with transaction(self.engine) as connection:
            case = cases.lock(connection, self.user, case_id)
            if not case or is_withdrawn(result := case.document.result):
                return
            decision = "review" if result.decision == "ready" else result.decision
            result = replace(result, decision=decision, gaps=(gap, *result.gaps))
            cases.save(connection, self.user, replace(case.document, result=result), case_id)
            action = "Found withdrawn in a sweep"
            audit.record(connection, self.user, action, result.patient, case_id, why)


def is_withdrawn(result: Result) -> bool:
    return any(gap.reason == "order_not_open" for gap in result.gaps)


def has_moved(before: Result, after: Result) -> bool:
    old, new = before.order, after.order
    return old.reference == new.reference and _day(old.planned) != _day(new.planned)


def unread_in(result: Result, source: Source, earlier: Result | None = None) -> str:
    """What could not be read this time, leaving aside what `earlier` could not read either."""
    ranks: dict[str, int] = {}
    for read in earlier.reads if earlier else ():
        ranks[_what(read.search)] = max(_RANK[read.outcome], ranks.get(_what(read.search), 0))
    for read in result.reads:
        what = _what(read.search)
        # A read by reference is listed only where it failed.
        was_needed = read.offered or what in ranks or (earlier and "/" in what)
        if was_needed and _RANK[read.outcome] > ranks.get(what, 0):
            return f"{what.partition('/')[0]} could not be read in full. {read.detail}"
    # A source gives all that it has downloaded so far.
    failures = [why for why in source.download([]).values() if isinstance(why, str)]
    known = {unread.reference for unread in earlier.unread} if earlier else set()
    for unread in result.unread:
        if unread.problem in failures and unread.reference not in known:
            return f"A document could not be fetched. {unread.problem}"
    had_rules = earlier and earlier.policy and earlier.policy.source == "rules_server"
    if had_rules and result.policy and result.policy.source == "fallback":
        return "The rules server did not answer."
    return ""


def _what(search: str) -> str:
    """A search's filters change with the date of service, so it is known by its type."""
    return search.partition("?")[0]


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
