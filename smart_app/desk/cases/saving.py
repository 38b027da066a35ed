"""Saving a case, so that two people at once lose nothing."""

from collections import defaultdict
from collections.abc import Callable

from msgspec.structs import replace
from sqlalchemy import Connection

from smart_app.adapters.store import acts, audit, cases
from smart_app.adapters.store.cases import Case, CaseDocument
from smart_app.adapters.store.database import one_at_a_time, transaction
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.history import histories
from smart_app.core.criteria.lapses import attached_notes
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import copy_of, slimmed
from smart_app.core.result import Result
from smart_app.core.tracking.changes import changes
from smart_app.desk.cases import entries
from smart_app.desk.cases.judging import Judged, judge_again
from smart_app.desk.cases.order_changes import notices_of_change
from smart_app.desk.cases.unread import WorseReadingError, unread_in
from smart_app.desk.desk import Desk
from smart_app.desk.policies import policy_change


def save(
    desk: Desk,
    judged: Judged,
    action: str,
    was: Case | None,
    *,
    acting: Callable[[Connection], None] = lambda _: None,
    even_if_worse: bool = False,
) -> tuple[str, Result]:
    """If a colleague has acted or edited since `was` was read, it is judged again with that.

    `acting` stores or undoes acts. That and the result are saved together, or neither is.
    `even_if_worse` is a person's word to take a reading in which more could not be read."""
    while True:
        document, result = document_of(judged), judged.result
        with transaction(desk.engine) as connection:
            now = _locked(connection, desk, result, was)
            acting(connection)
            done = acts.of_case(connection, now.id) if now else []
            wanted = entries.merged(judged.request, was, now) if now else judged.request
            if wanted == judged.request and [a.id for a in done] == [a.id for a in judged.acts]:
                before = now.document.result if now else None
                if now and not even_if_worse and (lost := unread_in(result, judged.source, before)):
                    raise WorseReadingError(now.id, lost)
                return _store(connection, desk, document, action, now)
            connection.rollback()
        judged, was = judge_again(desk, judged, wanted, done), now


def _locked(connection: Connection, desk: Desk, result: Result, was: Case | None) -> Case | None:
    """The case as it is now, if there is one."""
    one_at_a_time(connection, desk.user.ehr, result.patient)  # a new case has no row to lock
    known = was or cases.find(connection, desk.user, result.patient, result.order)
    now = known and cases.lock(connection, desk.user, known.id)
    if now and result.member.is_not(now.document.result.member):
        message = (
            "A case with this patient id is saved for someone with another name and birth date."
        )
        raise ChartproofError("another_patient", message)
    return now


def _store(
    connection: Connection, desk: Desk, document: CaseDocument, action: str, was: Case | None
) -> tuple[str, Result]:
    if was:
        document = _with_changes(document, was.document, desk.in_sweep)
    if desk.in_sweep:
        action = "Checked in a sweep" if was else "Opened in a sweep"
    case_id = cases.save(connection, desk.user, document, desk.plan_types, was.id if was else None)
    result = document.result
    detail = " ".join([_outcome(result, was), *document.changes])
    audit.record(connection, desk.user, action, result.patient, case_id, detail)
    return case_id, result


def _with_changes(document: CaseDocument, before: CaseDocument, in_sweep: bool) -> CaseDocument:
    result = document.result
    changed = tuple(changes(before.result, result))
    if not in_sweep:
        return replace(document, changes=changed)
    notices = (*result.notices, *notices_of_change(before.result, result, document.request))
    # A second sweep that finds nothing new must not hide what the first one found.
    changed = changed or before.changes
    return replace(document, result=replace(result, notices=notices), changes=changed)


def _outcome(result: Result, was: Case | None) -> str:
    policy = f" under {result.policy.id}, version {result.policy.version}" if result.policy else ""
    moved = policy_change(was.document.result, result) if was else ""
    return " ".join(filter(None, [f"Result: {result.decision}{policy}.", moved, *result.notices]))


def document_of(judged: Judged) -> CaseDocument:
    """With copies of what it cites, so that the case can be read without the EHR."""
    result, chart, loaded = judged.result, judged.chart, judged.loaded
    done = judged.acts
    acted_on, suggested = defaultdict(list), defaultdict(list)
    for act in done:
        acted_on[act.reference].append(act.quote)
    for passage in (passage for c in result.criteria for passage in c.suggestions):
        suggested[passage.reference].append(passage.quote)

    cited = [result.order.reference or "", *(r for s in result.sentences for r in s.references)]
    cited += [aside.reference for c in result.criteria for aside in c.set_aside]
    cited += [*acted_on, *suggested]
    readable = chart.notes | attached_notes(done)
    notes = {reference: readable[reference] for reference in cited if reference in readable}
    copies = {r: copy for r in cited if (copy := chart.records.get(r)) and r not in acted_on}
    copies |= {r: copy for r in acted_on if (copy := chart.records.get(r)) and chart.owns(copy)}
    copies |= {reference: note.record.resource for reference, note in notes.items()}
    assessment = loaded and Assessment(loaded.policy, chart, result.order, result.checked_on)
    return CaseDocument(
        judged.request,
        result,
        {reference: slimmed(copy) for reference, copy in copies.items()},
        histories(assessment) if assessment else {},
        {r: copy_of(note, acted_on[r], suggested[r]) for r, note in notes.items()},
    )
