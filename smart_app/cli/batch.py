"""`chartproof batch`."""

import os
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import click

from smart_app.cli.interrupts import interruptible
from smart_app.cli.justify import justify
from smart_app.core.errors import ChartproofError

_CLOSED_PIPE = 141  # as the shell reports for its own tools


@click.command(params=[param for param in justify.params if isinstance(param, click.Option)])
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, for a spreadsheet.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Default: one for each core.")
@interruptible()
def batch(
    folder: Path,
    save: bool,
    ehr: str | None,
    as_json: bool,
    as_csv: bool,
    jobs: int | None,
    **options: str | None,
) -> int:
    """Check every chart in a folder of Bundles or a bulk export, and print a line for each.

    --patient and --order pick out the charts that hold them.
    """
    from smart_app.cli.batch_printing import CSV, JSON, TABLE, summary
    from smart_app.core.request import read_request
    from smart_app.desk.batch import Batch, Job

    if as_json and as_csv:
        raise ChartproofError("bad_option", "Give --json or --csv, not both.")
    form = JSON if as_json else CSV if as_csv else TABLE
    request, user = read_request(options), None
    if save:
        from smart_app.adapters.clinic_policies import library_at
        from smart_app.cli.clinic import desk_for

        user = desk_for(str(folder), ehr, library_at()).user
    if sys.stderr.isatty():
        click.echo("Reading the folder...", nl=False, err=True)
    charts, totals = Batch(folder, Job(request, form.write, user)), Counter[str]()
    bar = click.progressbar(
        length=charts.size,
        label="Checking",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )
    try:
        with closing(charts.run(jobs or _cores())) as steps, bar:
            for lines in steps:
                if lines:
                    heading = "" if totals else form.heading
                    _print(heading + "".join(line.text for line in lines))
                totals.update(line.outcome for line in lines)
                bar.update(1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # nothing is left to flush
        return _CLOSED_PIPE
    if not totals:
        code, what = (
            ("order_not_found", "order") if request.order else ("patient_not_found", "patient")
        )
        raise ChartproofError(code, f"No chart in the folder holds that {what}.")
    click.echo(summary(totals), err=as_json or as_csv)
    return 2 if set(totals) == {"error"} else 0


def _print(text: str) -> None:
    if sys.stderr.isatty():
        click.echo("\r\x1b[K", nl=False, err=True)  # the bar makes way, and is drawn again below
    click.echo(text.encode(errors="replace"), nl=False)


def _cores() -> int:
    # A container or a scheduler may allow fewer than the machine has.
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
