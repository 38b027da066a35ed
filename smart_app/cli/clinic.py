"""The clinic that a command works on: the installed one, or with `--demo` the demo's."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from smart_app.desk.clinic import Clinic

demo_option = click.option("--demo", is_flag=True, help="Use the demo, which must be running.")


def clinic_for(demo: bool, with_ehrs: bool = True) -> "Clinic":
    """`doctor` reads the registrations by itself, so that it can say which does not load."""
    from smart_app.adapters.settings import read_settings
    from smart_app.desk.clinic import Clinic

    if demo:
        from smart_app.cli.demo import last_demo

        clinic = last_demo()
    else:
        clinic = (Clinic.open if with_ehrs else Clinic.without_ehrs)(read_settings())
    return click.get_current_context().with_resource(clinic)
