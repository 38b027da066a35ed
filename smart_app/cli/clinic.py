"""The clinic that a command works on, and the person at the command line as its audit trail
knows them."""

import getpass

import click

from smart_app.adapters.settings import read_settings
from smart_app.adapters.store.audit import NO_EHR, User
from smart_app.core.policy.library import Library
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk


def clinic_for(demo: bool = False, with_ehrs: bool = True) -> Clinic:
    """The installed clinic, or the demo's. It is closed when the command ends."""
    if demo:
        from smart_app.cli.demo.clinic import last_demo

        clinic = last_demo()
    else:
        clinic = (Clinic.open if with_ehrs else Clinic.without_ehrs)(read_settings())
    return click.get_current_context().with_resource(clinic)


def operator(ehr: str) -> User:
    return User(ehr, f"command line {getpass.getuser()}", f"{getpass.getuser()} (command line)")


def operator_at(clinic: Clinic, source: str, ehr: str | None) -> User:
    at_source = (id_ for id_, known in clinic.ehrs.items() if known.base == source.rstrip("/"))
    return operator(clinic.ehr(ehr).id if ehr else next(at_source, NO_EHR))


def desk_for(source: str, ehr: str | None, library: Library) -> Desk:
    clinic = clinic_for()
    return Desk(clinic.engine, library, operator_at(clinic, source, ehr))
