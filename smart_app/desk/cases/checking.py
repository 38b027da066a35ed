"""Opening a case, and checking it again."""

from msgspec.structs import replace

from smart_app.adapters.clock import today
from smart_app.adapters.store import acts, audit, cases
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import one_at_a_time, transaction
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.coverage import Coverage
from smart_app.core.chart.orders import Order
from smart_app.core.ordering import choose_order, local_key
from smart_app.core.policy.library import Payer
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.core.tracking.steps import Tracking
from smart_app.desk.cases import entries
from smart_app.desk.cases.judging import judge, judge_again
from smart_app.desk.cases.saving import save
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source


def try_out(desk: Desk, source: Source, request: Request) -> Result:
    """Without saving a case."""
    result = judge(desk, source, desk.library, request).result
    with transaction(desk.engine) as connection:
        audit.record(connection, desk.user, "Checked a chart", result.patient)
    return result


def open_case(
    desk: Desk, source: Source, request: Request, chart: Chart | None = None
) -> tuple[str, Result]:
    """What people chose on this case before still holds, unless they now choose otherwise."""
    chart = chart or source.open_chart(request.patient, request.order)
    order = choose_order(request, chart, desk.library, today(), desk.answers())
    request = entries.pinned(request, chart, order)
    with transaction(desk.engine) as connection:
        earlier = cases.find(connection, desk.user, chart.reference, order)
    library, done = desk.library, []
    if earlier:
        if not request.policy:
            library = desk.latest_for(earlier)
        request = entries.carried_over(request, earlier.document.request, order)
        done = desk.acts(earlier.id)
    judged = judge(desk, source, library, request, done, chart)
    return save(desk, judged, "Opened the case", earlier)


def recheck(
    desk: Desk, case: Case, source: Source, request: Request, even_if_worse: bool = False
) -> str:
    """`request` is the case's own, with any edits. Gives the id of the case that now holds it."""
    before, done = case.document.request, desk.acts(case.id)
    request = entries.for_its_coverage(request, before)
    action = entries.in_words(request, before)
    judged = judge(desk, source, desk.latest_for(case), request, done)
    order, coverage, library = judged.result.order, judged.result.coverage, judged.library
    # An answer that the clinic remembers leaves the request, so that a later correction reaches it.
    if order.local_code is not None and request.billed_as not in (None, before.billed_as):
        kept = _answer_for_code(desk, case, order)
        if order.local_code:
            request = replace(request, billed_as=None)
            judged = judged._replace(request=request)
        if kept != case.id:
            return open_case(desk, source, request)[0]
    is_known = coverage and any(p.recognizes(coverage) for p in library.payers.values())
    payer = request.payer
    if coverage and coverage.plan_key and payer and payer != before.payer and not is_known:
        _answer_for_plan(desk, case, coverage, library.payer(payer))
        judged = judge_again(desk, judged, replace(request, payer=None), done)
    return save(desk, judged, action, case, even_if_worse=even_if_worse)[0]


def _answer_for_plan(desk: Desk, case: Case, coverage: Coverage, payer: Payer) -> None:
    patient, detail = case.document.result.patient, f"{coverage}: {payer.title}"
    with transaction(desk.engine) as connection:
        cases.remember_answer(connection, desk.user, coverage.plan_key or "", payer.id)
        audit.record(connection, desk.user, "Answered for the plan", patient, case.id, detail)


def _answer_for_code(desk: Desk, case: Case, order: Order) -> str:
    """Gives the id of the service's case. One that only asked gives way to one that exists."""
    patient = case.document.result.patient
    with transaction(desk.engine) as connection:
        one_at_a_time(connection, desk.user.ehr, patient)
        cases.lock(connection, desk.user, case.id)
        other = cases.find(connection, desk.user, patient, order)
        if other and other.id != case.id:
            is_tracked = cases.tracking(connection, case.id) != Tracking()
            if case.document.result.order.code or acts.of_case(connection, case.id) or is_tracked:
                raise cases.already_exists()
            cases.discard(connection, desk.user, case.id)
        if order.local_code:  # an order without even a name says nothing of the next one
            cases.remember_answer(connection, desk.user, local_key(order), order.code)
        kept, detail = other or case, f"{order.name or 'This order'}: {order.code}"
        audit.record(connection, desk.user, "Gave the billing code", patient, kept.id, detail)
    return kept.id
