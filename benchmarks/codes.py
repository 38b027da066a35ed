"""What a case pays to check its codes."""

from datetime import date
from functools import partial
from unittest.mock import patch

from benchmarks.timing import medians, verdict
from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.clinic_policies import library_at
from smart_app.adapters.clock import today
from smart_app.adapters.terminology.shelf import terminology
from smart_app.core.criteria.case_codes import case_codes
from smart_app.core.request import Request
from smart_app.desk.codes.checking import look_up
from smart_app.desk.justify import justify
from smart_app.sandbox.patients import demo_patients

PATIENTS = ("knee-complete", "glucose-insulin", "bariatric-notes")


def report(rounds: int) -> None:
    print("\nChecking codes: ms")
    [ms] = medians(partial(look_up, "M17.11", date(2026, 5, 1)), rounds=rounds)
    print(f"  One look-up {ms:.3f}")
    library = library_at()
    for patient in (each for each in demo_patients(today()) if each.id in PATIENTS):
        file = ChartFile.from_resources(patient.resources)
        with patch("smart_app.core.justification.case_codes", wraps=case_codes) as watched:
            whole = partial(justify, file, Request(patient=patient.id), library)
            whole()
        order, _, *read = watched.call_args.args
        own, ms = medians(
            lambda order=order, read=read: case_codes(order, terminology(), *read),
            whole,
            rounds=rounds,
        )
        print(f"  {patient.id}: {own:.2f} of justify's {ms:.2f}. Under 1: {verdict(own < 1)}")
