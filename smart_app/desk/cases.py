"""One user's desk: opening, re-checking and viewing cases. Each of these is audited."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace
from sqlalchemy import Connection, Engine

from smart_app.adapters.clock import today
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.plan_types import plan_types_at
from smart_app.adapters.store import acts, audit, cases, worklist
from smart_app.adapters.store.audit import Entry, User
from smart_app.adapters.store.cases import Case, Document
from smart_app.adapters.store.database import one_at_a_time, transaction
from smart_app.adapters.store.worklist import Row
from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.coverage import Coverage
from smart_app.core.chart.orders import Order
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import Evidence, compare
from smart_app.core.letter.verify import Verification
from smart_app.core.ordering import choose_order, local_key
from smart_app.core.policy.library import Library, Payer
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.core.tracking.changes import changes
from smart_app.core.tracking.clocks import PlanTypes
from smart_app.core.tracking.standing import Standing
from smart_app.core.tracking.steps import Tracking
from smart_app.desk import edits
from smart_app.desk.copies import document_of
from smart_app.desk.justify import Justified, justify
from smart_app.desk.overview import Overview, overview_of
from smart_app.desk.policies import as_judged, policy_change
from smart_app.desk.readings import WorseReadingError, unread_in
from smart_app.desk.sources import Source
from smart_app.desk.verify import verify_result


@dataclass(frozen=True)
class Desk:
    engine: Engine
    library: Library
    user: User
    plan_types: PlanTypes = field(default_factory=plan_types_at)
    keeps_better_reading: bool = True  # until a person accepts one in which more could not be read

    def overview(self, source: Source, patient: str) -> Overview:
        chart = source.open_chart(patient.removeprefix("Patient/"))
        with transaction(self.engine) as connection:
            audit.record(connection, self.user, "Viewed the orders", patient)
            saved = self.standings(worklist.of_patient(connection, self.user, patient))
            worklist.enrol(connection, self.user)
        return overview_of(chart, self.library, self.answers(), saved, today())

    def try_out(self, source: Source, request: Request) -> Result:
        """Without saving a case."""
        result = justify(source, request, self.library, self.answers()).result
        with transaction(self.engine) as connection:
            audit.record(connection, self.user, "Checked a chart", result.patient)
        return result

    def open_case(
        self, source: Source, request: Request, chart: Chart | None = None
    ) -> tuple[str, Result]:
        """What people chose on this case before still holds, unless they now choose otherwise."""
        chart = chart or source.open_chart(request.patient, request.order)
        answers = self.answers()
        order = choose_order(request, chart, self.library, today(), answers)
        request = edits.pinned(request, chart, order)
        with transaction(self.engine) as connection:
            earlier = cases.find(connection, self.user, chart.reference, order)
        library = self.library
        if earlier:
            if not request.policy:
                library = self.latest_for(earlier)
            request = edits.carried_over(request, earlier.document.request, order)
        done = self.acts(earlier.id) if earlier else []
        justified = justify(source, request, library, answers, chart, done)
        return self.save(source, library, justified, request, "Opened the case", earlier)

    def recheck(self, case: Case, source: Source, request: Request) -> str:
        """`request` is the case's own, with any edits."""
        before = case.document.request
        request = edits.for_its_coverage(request, before)
        library, done = self.latest_for(case), self.acts(case.id)
        justified = justify(source, request, library, self.answers(), acts=done)
        coverage, payer = justified.result.coverage, request.payer
        action = edits.in_words(request, before)
        order = justified.result.order
        if order.local_code is not None and request.billed_as not in (None, before.billed_as):
            kept = self._answer_for_code(case, order)
            if order.local_code:
                request = replace(request, billed_as=None)  # so that a later correction reaches it
            if kept != case.id:
                return self.open_case(source, request)[0]
        is_known = coverage and any(p.recognizes(coverage) for p in library.payers.values())
        if coverage and coverage.plan_key and payer and payer != before.payer and not is_known:
            self._answer_for_plan(case, coverage, library.payer(payer))
            request = replace(request, payer=None)  # so that a later, better answer reaches it
            justified = justify(source, request, library, self.answers(), justified.chart, done)
        return self.save(source, library, justified, request, action, case)[0]

    def _answer_for_plan(self, case: Case, coverage: Coverage, payer: Payer) -> None:
        patient, detail = case.document.result.patient, f"{coverage}: {payer.title}"
        with transaction(self.engine) as connection:
            cases.remember_answer(connection, self.user, coverage.plan_key or "", payer.id)
            audit.record(connection, self.user, "Answered for the plan", patient, case.id, detail)

    def _answer_for_code(self, case: Case, order: Order) -> str:
        """Gives the id of the service's case. One that only asked gives way to one that exists."""
        patient = case.document.result.patient
        with transaction(self.engine) as connection:
            one_at_a_time(connection, self.user.ehr, patient)
            cases.lock(connection, self.user, case.id)
            other = cases.find(connection, self.user, patient, order)
            if other and other.id != case.id:
                is_tracked = cases.tracking(connection, case.id) != Tracking()
                if (
                    case.document.result.order.code
                    or acts.of_case(connection, case.id)
                    or is_tracked
                ):
                    raise cases.already_exists()
                cases.discard(connection, self.user, case.id)
            if order.local_code:  # an order without even a name says nothing of the next one
                cases.remember_answer(connection, self.user, local_key(order), order.code)
            kept, detail = other or case, f"{order.name or 'This order'}: {order.code}"
            audit.record(connection, self.user, "Gave the billing code", patient, kept.id, detail)
        return kept.id

    def case(self, case_id: str) -> Case:
        with transaction(self.engine) as connection:
            case = cases.get(connection, self.user, case_id)
        if not case:
            raise cases.not_found()
        return case

    def record(self, case: Case, action: str, detail: str = "") -> None:
        with transaction(self.engine) as connection:
            audit.record(
                connection, self.user, action, case.document.result.patient, case.id, detail
            )

    def trail(self, case: Case) -> list[Entry]:
        with transaction(self.engine) as connection:
            return audit.trail(connection, self.user, case.id)

    def evidence(self, case: Case, reference: str, source: LiveChart | None) -> Evidence:
        """Without a source, as for a patient whom the launch does not cover, the saved copy."""
        if not (copy := case.document.copies.get(reference)):
            raise ChartproofError("case_not_found", "This case does not cite that resource.")
        evidence = compare(copy, case.document.result, source.read(reference) if source else None)
        self.record(case, "Opened a citation", f"{reference}: {evidence.state}")
        return evidence

    def verify(self, case: Case, source: Source) -> Verification:
        verification = verify_result(case.document.result, source, self.library)
        outcome = ", ".join(f"{f.criterion} {f.reason}" for f in verification.failures)
        self.record(case, "Verified the citations", outcome or "all hold")
        return verification

    def standings(self, rows: list[Row]) -> dict[str, Standing]:
        return {row.id: Standing.of(row.summary, row.tracking, self.plan_types) for row in rows}

    def acts(self, case_id: str) -> list[Act]:
        with transaction(self.engine) as connection:
            return acts.of_case(connection, case_id)

    def library_for(self, case: Case) -> Library:
        """Work on a case goes on under the policy that judged it."""
        return as_judged(case.document.result, self.library)

    def latest_for(self, case: Case) -> Library:
        """A re-check is under today's policy. Only a one-off file has no later version."""
        result = case.document.result
        is_one_off = result.policy and result.policy.source == "file"
        return as_judged(result, self.library) if is_one_off else self.library

    def answers(self) -> dict[str, str]:
        with transaction(self.engine) as connection:
            return cases.answers(connection, self.user)

    def save(
        self,
        source: Source,
        library: Library,
        justified: Justified,
        request: Request,
        action: str,
        was: Case | None,
    ) -> tuple[str, Result]:
        return self.save_with(lambda _: None, source, library, justified, request, action, was)

    def save_with(
        self,
        acting: Callable[[Connection], None],
        source: Source,
        library: Library,
        justified: Justified,
        request: Request,
        action: str,
        was: Case | None,
    ) -> tuple[str, Result]:
        """If a colleague has acted or edited since `was` was read, it is judged again with that.

        `acting` stores or undoes acts. That and the result are saved together, or neither is."""
        while True:
            document, result = document_of(justified, request), justified.result
            with transaction(self.engine) as connection:
                one_at_a_time(connection, self.user.ehr, result.patient)  # a new case has no row
                known = was or cases.find(connection, self.user, result.patient, result.order)
                now = known and cases.lock(connection, self.user, known.id)
                if now and result.member.is_not(now.document.result.member):
                    message = (
                        "A case with this patient id is saved for someone with another name and "
                        "birth date."
                    )
                    raise ChartproofError("another_patient", message)
                acting(connection)
                done = acts.of_case(connection, now.id) if now else []
                wanted = edits.merged(request, was, now) if now else request
                if wanted == request and [a.id for a in done] == [w.act.id for w in result.acts]:
                    document = self._after(now, document, source) if now else document
                    kept = now.id if now else None
                    case_id = cases.save(connection, self.user, document, self.plan_types, kept)
                    detail = " ".join([_outcome(result, now), *document.changes])
                    audit.record(connection, self.user, action, result.patient, case_id, detail)
                    return case_id, result
                connection.rollback()
            request, was = wanted, now
            justified = justify(source, request, library, self.answers(), justified.chart, done)

    def _after(self, saved: Case, document: Document, source: Source) -> Document:
        before, after = saved.document.result, document.result
        if self.keeps_better_reading and (lost := unread_in(after, source, before)):
            raise WorseReadingError(saved.id, lost)
        return replace(document, changes=tuple(changes(before, after)))


def _outcome(result: Result, was: Case | None) -> str:
    policy = f" under {result.policy.id}, version {result.policy.version}" if result.policy else ""
    moved = policy_change(was.document.result, result) if was else ""
    return " ".join(filter(None, [f"Result: {result.decision}{policy}.", moved, *result.notices]))
