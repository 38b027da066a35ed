"""A history that was imported before any EHR was registered, and the clinic that it goes to."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from smart_app.adapters.ehr.registrations import registrations_in
from smart_app.adapters.home import home_folder
from smart_app.adapters.store import audit, outcomes
from smart_app.adapters.store.audit import NO_EHR, User
from smart_app.adapters.store.database import one_at_a_time, transaction
from smart_app.adapters.store.outcomes import Memory
from smart_app.desk.desk import Desk

_NO_CLINIC = User(NO_EHR, "", "")


@contextmanager
def memory_transaction(desk: Desk) -> Iterator[Connection]:
    """Where the user's EHR is the only one, such a history can be nobody else's."""
    with transaction(desk.engine) as connection:
        if outcomes.payers(connection, _NO_CLINIC):
            registered = [ehr.id for ehr in registrations_in(home_folder() / "launch")]
            if registered == [desk.user.ehr]:
                _move(connection, desk.user)
        yield connection


def is_history_waiting(desk: Desk) -> bool:
    with memory_transaction(desk) as connection:
        return bool(outcomes.payers(connection, _NO_CLINIC))


def assign_history(desk: Desk) -> int:
    """A person says that it is this clinic's. Returns how many answers were new there."""
    with transaction(desk.engine) as connection:
        return _move(connection, desk.user)


def _move(connection: Connection, user: User) -> int:
    """Where the clinic has an answer of the same id already, that later one stands."""
    one_at_a_time(connection, "assigning a history")
    moved = 0
    for payer in sorted(outcomes.payers(connection, _NO_CLINIC), key=lambda payer: payer.key):
        waiting, own = Memory(connection, _NO_CLINIC, payer), Memory.of(connection, user, payer)
        waiting.lock()
        own.lock()
        for code in waiting.codes():
            answers = waiting.entries(code)
            held = {answer.id for answer in own.with_ids(code, [each.id for each in answers])}
            own.add(code, [answer for answer in answers if answer.id not in held])
            moved += len(answers) - len(held)
        waiting.erase()
    audit.record(connection, user, "Took over an imported history", detail=f"{moved} answers")
    return moved
