"""Remembering the answer that is recorded on a case, with the packet that was sent."""

from datetime import date

from sqlalchemy import Connection

from smart_app.adapters.store import outcomes
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.outcomes import Memory
from smart_app.core.memory.advice import Advice
from smart_app.core.memory.insurers import Insurer, insurer_of
from smart_app.core.memory.outcomes import Answer, Outcome, Snapshot, document_names
from smart_app.core.memory.reasons import without_identifiers
from smart_app.core.policy.library import Library


def snapshot_of(case: Case, advice: Advice) -> Snapshot:
    id_, title = advice.lessons.payer if advice.lessons else ("", "")
    return Snapshot(id_, case.document.result.order.code, document_names(advice.documents), title)


def remember(
    connection: Connection,
    user: User,
    case: Case,
    snapshot: Snapshot | None,
    *,
    id: str,
    outcome: Answer,
    reason: str,
    decided: date,
    library: Library,
) -> None:
    """Under the payer that the packet went to. Where none is known, nothing is remembered."""
    result = case.document.result
    sent_to = snapshot and snapshot.payer and Insurer(snapshot.payer, snapshot.payer_title)
    if not (payer := sent_to or insurer_of(result, library)):
        return
    members = [result.member_id, *(each.member_id for each in result.coverages)]
    numbers = [result.member.record_number, *members]
    reason = without_identifiers(reason, [result.member.name], numbers)
    code = snapshot.code if snapshot else result.order.code
    # A packet always holds something: where no exhibit has a kind, its documents are not known.
    documents = (snapshot.documents or None) if snapshot and sent_to else None
    forget(connection, user, id)
    entry = Outcome(id, code, decided, outcome, reason, documents, case.id)
    Memory.of(connection, user, payer).add(code, [entry])


def forget(connection: Connection, user: User, id: str) -> None:
    """In whichever memory took it."""
    for payer in outcomes.payers(connection, user):
        memory = Memory(connection, user, payer)
        for entry in memory.recorded(id):
            memory.remove(entry)
