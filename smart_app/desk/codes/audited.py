"""A code check for a signed-in user. Apart from `checking`, which must not wait for a database."""

from collections.abc import Sequence

from smart_app.adapters.store.audit import User
from smart_app.core.result import CheckedCode
from smart_app.desk.clinic import Clinic
from smart_app.desk.codes.checking import check_codes, date_of_service


def check_for(
    clinic: Clinic, user: User, codes: Sequence[str], day: str | None, note: str | None
) -> list[CheckedCode]:
    if note is not None:
        clinic.record(user, "Checked a note")
    return check_codes(codes, date_of_service(day), note)
