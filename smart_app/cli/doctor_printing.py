"""What `doctor` found, for a person at a terminal."""

from collections import Counter
from collections.abc import Sequence

import click

from smart_app.cli.printing import say
from smart_app.desk.doctor.checks import Examination

_COLORS = {"ok": "green", "warning": "yellow", "failed": "red"}


def examinations(exams: Sequence[Examination]) -> None:
    for exam in exams:
        say(exam.ehr, bold=True)
        for check in exam.checks:
            say(f"[{check.status}] {check.step}: {check.detail}", 2, _COLORS.get(check.status))
            if check.advice:
                say(f"Next: {check.advice}", 6)
        click.echo()
    counts = Counter(check.status for exam in exams for check in exam.checks)
    tally = ", ".join(f"{count} {status}" for status, count in counts.items())
    verdict, color = ("FAILED", "red") if counts["failed"] else ("PASSED", "green")
    say(f"{verdict}: {tally}.", fg=color, bold=True)
