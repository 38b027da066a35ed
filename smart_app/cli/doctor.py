"""`chartproof doctor`."""

import click

from smart_app.cli.options import demo_option, json_option


@click.command()
@click.argument("ehr", required=False)
@click.option(
    "--patient", metavar="ID", help="A test patient. Default: `test_patient` in the file."
)
@demo_option
@json_option
def doctor(ehr: str | None, patient: str | None, demo: bool, as_json: bool) -> int:
    """Test a registration step by step. Exits 1 if a check fails.

    EHR is a registration's id, file or FHIR base URL. Without it, all are tested.
    CHARTPROOF_TOKEN is used only where EHR is the URL.
    """
    from rich.console import Console

    from smart_app.cli import doctor_printing, printing
    from smart_app.cli.clinic import clinic_for
    from smart_app.desk.doctor.examine import examine

    with Console(stderr=True).status("Asking the EHR"):
        # It reads the registrations by itself, so that it can say which does not load.
        exams = list(examine(clinic_for(demo, with_ehrs=False), ehr, patient))
    passed = all(exam.passed for exam in exams)
    if as_json:
        printing.as_json({"passed": passed, "ehrs": exams})
    else:
        doctor_printing.examinations(exams)
    return 0 if passed else 1
