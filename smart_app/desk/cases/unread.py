"""What could not be read of a chart, and whether that is more than last time."""

from collections.abc import Iterable

from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.errors import ChartproofError
from smart_app.core.result import Result
from smart_app.desk.sources import Source

_RANK = {"complete": 0, "partial": 1, "refused": 2, "failed": 2}


class WorseReadingError(ChartproofError):
    def __init__(self, case_id: str, lost: str) -> None:
        super().__init__("could_not_read", f"{lost} The case keeps its earlier result.")
        self.case_id = case_id


def incomplete(chart: Chart, searches: Iterable[Search]) -> list[Read]:
    return [read for read in map(chart.read, searches) if read.outcome != "complete"]


def unread_in(result: Result, source: Source, earlier: Result | None = None) -> str:
    """What could not be read this time, leaving aside what `earlier` could not read either."""
    ranks: dict[str, int] = {}
    for read in earlier.reads if earlier else ():
        ranks[_type_searched(read.search)] = max(
            _RANK[read.outcome], ranks.get(_type_searched(read.search), 0)
        )
    for read in result.reads:
        kind = _type_searched(read.search)
        # A read by reference is listed only where it failed.
        was_needed = read.offered or kind in ranks or (earlier and "/" in kind)
        if was_needed and _RANK[read.outcome] > ranks.get(kind, 0):
            return f"{kind.partition('/')[0]} could not be read in full. {read.detail}"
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


def _type_searched(search: str) -> str:
    """A search's filters change with the date of service, so it is known by its type."""
    return search.partition("?")[0]
