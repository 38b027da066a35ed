"""`chartproof worker`, and putting jobs on its queue."""

from typing import TYPE_CHECKING

import click

from smart_app.cli.options import days_option, eligibility_option, json_option

if TYPE_CHECKING:
    from smart_app.desk.sweep.jobs import Jobs


@click.group(invoke_without_command=True)
@click.option("--sweep-at", metavar="CRON", help='When to sweep, such as "30 5 * * 1-5".')
@click.option("--recheck-at", metavar="CRON", help="When to re-check the open cases from the EHR.")
@days_option
@eligibility_option
def worker(sweep_at: str | None, recheck_at: str | None, days: int, eligibility: bool) -> None:
    """Run the sweeps and re-checks that are queued."""
    if click.get_current_context().invoked_subcommand:
        if sweep_at or recheck_at or eligibility or days != 14:
            raise click.UsageError("Options before a subcommand are only for running a worker.")
        return
    from smart_app.adapters.queue_worker import work
    from smart_app.adapters.task_queue import schedule

    jobs, timetable = _jobs(), []
    jobs.ehrs(None)  # with none, it would idle, or take other workers' jobs and fail them
    if sweep_at:
        timetable += [(schedule(sweep_at), job) for job in jobs.sweeps(None, days, eligibility)]
    if recheck_at:
        timetable += [(schedule(recheck_at), job) for job in jobs.rechecks(None)]
    work(jobs.queue, timetable)


@worker.command("queue-sweep")
@click.argument("ehr", required=False)
@days_option
@eligibility_option
def queue_sweep(ehr: str | None, days: int, eligibility: bool) -> None:
    """Queue a sweep of that EHR, or of each that has a backend service."""
    for job in (jobs := _jobs()).sweeps(ehr, days, eligibility):
        jobs.queue.add(job)
        click.echo(f"Queued a sweep of {job.ehr}.")


@worker.command("queue-recheck")
@click.argument("ehr", required=False)
def queue_recheck(ehr: str | None) -> None:
    """Queue a re-check of the open cases of that EHR, or of each that has a backend service."""
    for job in (jobs := _jobs()).rechecks(ehr):
        jobs.queue.add(job)
        click.echo(f"Queued a re-check of the open cases of {job.ehr}.")


@worker.command()
@json_option
def status(as_json: bool) -> int:
    """Count the jobs that are not done, and list those that failed. Exits 1 if one is given up."""
    from smart_app.adapters.settings import read_settings
    from smart_app.adapters.store.database import require_database
    from smart_app.cli import printing

    require_database(read_settings())
    entries = _jobs().queue.entries()
    states = [entry.state for entry in entries]
    counts = {state: states.count(state) for state in ("waiting", "running", "given_up")}
    failed = [entry for entry in entries if entry.tries and entry.state != "running"]
    listed = [{"job": e.job, "tries": e.tries, "error": e.error or "worker_died"} for e in failed]
    if as_json:
        printing.as_json(counts | {"failed": listed})
    else:
        click.echo(", ".join(f"{n} {state.replace('_', ' ')}" for state, n in counts.items()) + ".")
        for entry, each in zip(failed, listed, strict=True):
            job = " ".join(filter(None, [entry.job.kind, entry.job.ehr, entry.job.case]))
            click.echo(f"{job}: {each['error']} on try {entry.tries}")
    return 1 if counts["given_up"] else 0


def _jobs() -> "Jobs":
    from smart_app.cli.clinic import clinic_for
    from smart_app.desk.sweep.jobs import Jobs

    jobs = Jobs(clinic_for())
    click.get_current_context().with_resource(jobs.queue)
    return jobs
