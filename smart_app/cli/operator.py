"""The person at the command line, as the audit trail knows them."""

import getpass

from smart_app.adapters.store.audit import User
from smart_app.cli.clinic import clinic_for
from smart_app.core.policy.library import Library
from smart_app.desk.cases import Desk
from smart_app.desk.clinic import Clinic

NO_EHR = "(files)"  # no registration can have this id, so no EHR's staff see these cases


def operator(ehr: str) -> User:
    return User(ehr, f"command line {getpass.getuser()}", f"{getpass.getuser()} (command line)")


def opened_clinic() -> Clinic:
    """It is closed when the command ends."""
    return clinic_for(demo=False)


def operator_at(clinic: Clinic, source: str, ehr: str | None) -> User:
    at_source = (id_ for id_, known in clinic.ehrs.items() if known.base == source.rstrip("/"))
    return operator(clinic.ehr(ehr).id if ehr else next(at_source, NO_EHR))


def desk_for(source: str, ehr: str | None, library: Library) -> Desk:
    clinic = opened_clinic()
    return Desk(clinic.engine, library, operator_at(clinic, source, ehr))
