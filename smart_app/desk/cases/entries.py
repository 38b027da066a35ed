"""What people have entered on a case, and how it carries over from one check to the next."""

from msgspec.structs import asdict, replace

from smart_app.adapters.store.cases import Case
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, read_order
from smart_app.core.request import Request

_OF_THE_COVERAGE = ("payer", "member_id", "payer_name")
_CHOICES = (
    "date_of_service",
    "ordered",
    "coverage",
    "policy",
    "stage",
    "billed_as",
    *_OF_THE_COVERAGE,
)


def pinned(request: Request, chart: Chart, order: Order) -> Request:
    """So that a re-check is of this order, whatever else is ordered later."""
    request = replace(request, patient=chart.patient["id"])
    resource = chart.records.get(order.reference or "")
    if not resource or order.other_codes:
        return replace(request, code=None if request.order else order.code)
    charted = read_order(Field.root(resource), chart, order.date_of_service).side
    entered = None if request.side == charted else request.side
    return replace(request, order=order.reference, code=None, side=entered)


def carried_over(request: Request, before: Request, order: Order) -> Request:
    """What was chosen before still holds, unless it is now chosen otherwise."""
    kept = asdict(before)
    names = _CHOICES if order.side else (*_CHOICES, "side")
    return replace(request, **{n: getattr(request, n) or kept[n] for n in names})


def for_its_coverage(request: Request, before: Request) -> Request:
    """Without what was said of another coverage."""
    if before.coverage in (None, request.coverage):
        return request
    stale = [n for n in _OF_THE_COVERAGE if getattr(request, n) == getattr(before, n)]
    return replace(request, **dict.fromkeys(stale))


def in_words(request: Request, before: Request) -> str:
    """For the audit trail."""
    edits = [
        f"{name.replace('_', ' ')}: {getattr(request, name) or 'as in the chart'}"
        for name in (*_CHOICES, "side")
        if getattr(request, name) != getattr(before, name)
    ]
    return f"Changed {'; '.join(edits)}" if edits else "Checked again"


def merged(request: Request, was: Case | None, now: Case) -> Request:
    """Without `was`, someone else opened the case meanwhile."""
    unopened = Request(order=now.document.request.order, code=now.document.request.code)
    before = asdict(was.document.request if was else unopened)
    edits = {name: value for name, value in asdict(request).items() if value != before[name]}
    return replace(now.document.request, **edits)
