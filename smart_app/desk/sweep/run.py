"""The sweep: list the open orders, then open or update their cases, one at a time."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from smart_app.adapters.clock import today
from smart_app.adapters.store import audit, cases, worklist
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.chart.chart import Read, patient_link
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, why_closed
from smart_app.core.chart.records import Records
from smart_app.core.errors import ChartproofError
from smart_app.core.ordering import choose_order
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.core.tracking.standing import Summary
from smart_app.desk.cases.checking import open_case, recheck
from smart_app.desk.cases.order_changes import has_moved, is_withdrawn, mark_withdrawn
from smart_app.desk.cases.unread import unread_in
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source
from smart_app.desk.sweep.listing import Listed, Listing
from smart_app.desk.sweep.report import Change, LeftOut, Report, Swept
from smart_app.desk.sweep.window import Window
from smart_app.desk.unattended import Server

# It is given the items of a stage and the stage's name, and shows how far the loop has come.
Track = Callable[[Sequence[Any], str], Iterable[Any]]

_OVER = ("earlier", "undated_and_old")


@dataclass(frozen=True)
class Sweep:
    desk: Desk
    server: Server
    window: Window
    patients: Sequence[str] | None = None  # ids. None: everyone
    without_policy: bool = False
    check_eligibility: Callable[[str, Source], None] | None = None  # given a case's id

    def run(self, track: Track) -> Report:
        listing, left_out = Listing(self.server), LeftOut()
        for id_ in track(self.patients or [None], "Finding the orders"):
            if id_:
                listing.for_patient(id_)
            else:
                listing.across_patients()
        found = listing.orders(today(), self.desk.answers())
        listed = {str(each.order.reference): each for each in found}
        due = self._due(listed.values(), left_out)
        # Cases first: one whose order is withdrawn is then free for the order that replaces it.
        held = self._held(due)
        covered = {case.document.result.order.reference for case in held}
        work = [*held, *(each for each in due if each.order.reference not in covered)]
        orders = [self._one(item, listed) for item in track(work, "Checking the charts")]

        complete = not listing.incomplete and not any(swept.problem for swept in orders)
        detail = f"{self.window.first} to {self.window.last}{'' if complete else ', incomplete'}"
        with transaction(self.desk.engine) as connection:
            audit.record(connection, self.desk.user, "Swept the orders", detail=detail)
        return Report(
            ehr=self.server.ehr,
            first_day=self.window.first,
            last_day=self.window.last,
            complete=complete,
            incomplete_searches=listing.incomplete,
            orders=orders,
            left_out=left_out,
        )

    def _due(self, listed: Iterable[Listed], left_out: LeftOut) -> list[Listed]:
        due, no_policy, unbilled = [], Counter[str](), Counter[str]()
        for each in listed:
            order, timing = each.order, self.window.timing(each.request)
            is_wanted = self.without_policy or bool(self._known_code(order))
            if not is_wanted:
                if timing in ("due", "undated"):
                    (no_policy if order.code else unbilled)[order.code or _local_name(order)] += 1
            elif timing in ("due", "undated"):
                due.append(each)
            elif timing == "undated_and_old":
                left_out.undated_and_old.append(str(order.reference))
            elif timing == "earlier":
                left_out.earlier += 1
            else:
                left_out.later += 1
        left_out.no_policy = dict(no_policy.most_common())
        left_out.no_billing_code = dict(unbilled.most_common())
        return sorted(
            due, key=lambda e: (e.order.date_assumed, e.order.date_of_service, e.order.reference)
        )

    def _known_code(self, order: Order) -> str | None:
        return next(filter(self.desk.library.knows, (order.code, *order.other_codes)), None)

    def _held(self, due: Sequence[Listed]) -> list[Case]:
        """The cases of orders that are due, and those that were due when last checked."""
        references, window = {each.order.reference for each in due}, self.window

        def is_watched(case: Summary) -> bool:
            if self.patients and case.patient.removeprefix("Patient/") not in self.patients:
                return False
            first = window.placed_since if case.order.date_assumed else window.first
            was_due = first <= case.order.date_of_service <= window.last
            return case.order.reference in references or bool(case.order.reference and was_due)

        user, first = self.desk.user, min(window.placed_since, window.first)
        with transaction(self.desk.engine) as connection:
            near = worklist.ids(
                connection, user, worklist.Filter("all", first=first, last=window.last)
            )
            rows = worklist.rows(connection, user, near)
            for patient in {each.patient for each in due if each.patient}:
                rows += worklist.of_patient(connection, user, patient)
        watched = dict.fromkeys(row.id for row in rows if is_watched(row.summary))
        return [case for case in map(self.desk.case, watched) if self._is_from_server(case)]

    def _is_from_server(self, case: Case) -> bool:
        result = case.document.result
        return (
            was_read_live(result)
            or self.server.charts().read(f"{result.order.reference}") != "gone"
        )

    def _one(self, item: Case | Listed, listed: dict[str, Listed]) -> Swept:
        try:
            return self._with_eligibility(
                follow(self.desk, self.server, item, listed)
                if isinstance(item, Case)
                else self._open(item, listed)
            )
        except ChartproofError as error:
            problem = error.message
        except Exception as unforeseen:  # its message may quote the chart
            problem = f"Chartproof failed ({type(unforeseen).__name__})."
        if isinstance(item, Case):
            return _swept(item.id, item.document.result, "failed", problem)
        return Swept(
            patient=item.patient,
            order=item.order.reference,
            code=item.order.code,
            change="failed",
            problem=problem,
        )

    def _with_eligibility(self, swept: Swept) -> Swept:
        if self.check_eligibility and swept.case and swept.change not in ("withdrawn", "done"):
            try:
                self.check_eligibility(swept.case, self.server.charts())
            except ChartproofError as error:
                return replace(swept, problem=f"Eligibility was not checked. {error.message}")
        return swept

    def _open(self, each: Listed, listed: dict[str, Listed]) -> Swept:
        if not each.patient:
            raise ChartproofError("dangling_reference", "It names no patient on this server.")
        source, id_ = self.server.charts(), each.patient.removeprefix("Patient/")
        request = Request(patient=id_, order=each.order.reference)
        if (code := self._known_code(each.order)) in each.order.other_codes:
            request = Request(patient=id_, code=code)
        chart = source.open_chart(id_, request.order)
        order = choose_order(request, chart, self.desk.library, today(), self.desk.answers())
        with transaction(self.desk.engine) as connection:
            earlier = cases.find(connection, self.desk.user, each.patient, order)
        before = earlier.document.result if earlier else None
        rival = listed.get(str(before.order.reference)) if before else None
        # A case is one service and side. It stays with its order until that is over.
        is_taken = rival and rival is not each and self.window.timing(rival.request) not in _OVER
        if earlier and is_taken:
            shared = _swept(earlier.id, earlier.document.result, "shared")
            day = None if order.date_assumed else order.date_of_service
            return replace(shared, order=order.reference, date_of_service=day, decision=None)
        case_id, result = open_case(self.desk, source, request, chart)
        return _checked(case_id, before, result, source)


def follow(desk: Desk, server: Server, case: Case, listed: dict[str, Listed]) -> Swept:
    """Brings a case up to date with its order and its chart."""
    before, source = case.document.result, server.charts()
    if not (reference := before.order.reference):  # the service was typed in
        return _rechecked(desk, case, source)
    # Absence from the list proves nothing: the list may be incomplete.
    found = listed[reference].request.resource if reference in listed else source.read(reference)
    if isinstance(found, Read):
        raise ChartproofError("could_not_read", f"The order could not be read. {found.detail}")
    if found == "gone":
        why: str | None = "is no longer in the chart"
    elif Records(server.base).target(patient_link(found), "Patient") != before.patient:
        why = "is no longer this patient's"
    elif found.get("status") == "completed":  # the letter stays as it was sent
        return _swept(case.id, before, "done")
    else:
        why = why_closed(Field.root(found))
    if why:
        mark_withdrawn(desk, case.id, f"The order {why}.")
        change: Change = "unchanged" if is_withdrawn(before) else "withdrawn"
        return _swept(case.id, desk.case(case.id).document.result, change)
    return _rechecked(desk, case, source)


def was_read_live(result: Result) -> bool:
    """A chart that came as a file may not be on the server, whose silence would withdraw it."""
    citations = [citation for sentence in result.sentences for citation in sentence.citations]
    searched = any(read.outcome == "complete" for read in result.reads)
    return searched or any(citation.url for citation in citations)


def _rechecked(desk: Desk, case: Case, source: Source) -> Swept:
    recheck(desk, case, source, case.document.request)
    return _checked(case.id, case.document.result, desk.case(case.id).document.result, source)


def _checked(case_id: str, before: Result | None, after: Result, source: Source) -> Swept:
    change: Change = "opened"
    if before and has_moved(before, after):
        change = "moved"
    elif before:
        change = "unchanged" if _gist(before) == _gist(after) else "updated"
    return _swept(case_id, after, change, unread_in(after, source))


def _gist(result: Result) -> object:
    statuses = [(criterion.id, criterion.status) for criterion in result.criteria]
    return result.order.reference, result.decision, statuses, result.blockers


def _swept(case_id: str, result: Result, change: Change, problem: str = "") -> Swept:
    order = result.order
    return Swept(
        patient=result.patient,
        order=order.reference,
        code=order.code,
        change=change,
        case=case_id,
        decision=result.decision,
        date_of_service=None if order.date_assumed else order.date_of_service,
        problem=problem,
    )


def _local_name(order: Order) -> str:
    """Never an order's free text, which may say anything about the patient."""
    return local if re.fullmatch(r"\S*\|\S+", local := order.local_code or "") else "text only"
