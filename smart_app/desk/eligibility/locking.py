"""A case's booking, locked while one person changes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy import Connection

from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.eligibility.booking import Booking
from smart_app.core.tracking.standing import Standing, summary_of
from smart_app.desk.cases.tracking import keep, locked
from smart_app.desk.desk import Desk


@dataclass(frozen=True)
class Locked:
    connection: Connection
    desk: Desk
    case: Case
    standing: Standing

    @property
    def booking(self) -> Booking:
        return self.standing.tracking.booking

    def save(self, booking: Booking, action: str, detail: str = "") -> None:
        """With its entry in the audit trail."""
        tracking = replace(self.standing.tracking, booking=booking)
        keep(self.connection, self.desk, self.case, tracking, action, detail)


@contextmanager
def locked_booking(desk: Desk, case_id: str) -> Iterator[Locked]:
    with transaction(desk.engine) as connection:
        case, tracking = locked(connection, desk, case_id)
        standing = Standing.of(summary_of(case.document.result), tracking, desk.plan_types)
        yield Locked(connection, desk, case, standing)
