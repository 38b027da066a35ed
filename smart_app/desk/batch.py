"""Justifying every chart in a folder, on all cores."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.chart_files.entries import Holdings
from smart_app.adapters.chart_files.export import Export
from smart_app.adapters.chart_files.folders import bundle_at, survey
from smart_app.adapters.clinic_policies import library_at
from smart_app.adapters.collector import collect_seldom
from smart_app.adapters.process_pool import in_order
from smart_app.core.errors import ChartproofError
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.desk.justify import justify
from smart_app.desk.policies import with_named_file

if TYPE_CHECKING:
    from smart_app.adapters.store.audit import User

_Judge = Callable[[ChartFile, Request], Result]


class Row(NamedTuple):
    source: str
    patient: str | None
    answer: Result | ChartproofError


class Line(NamedTuple):
    outcome: str  # a decision, or "error"
    text: str


class _Task(NamedTuple):
    source: str
    held: Path | Holdings
    patient: str | None = None  # of an export, the one whose excerpt this is


@dataclass(frozen=True)
class Job:
    """All that a process needs to know. It writes each line itself, so only text comes back."""

    request: Request
    write: Callable[[Row], str]
    saved_by: "User | None" = None

    def line(self, row: Row) -> Line:
        outcome = row.answer.decision if isinstance(row.answer, Result) else "error"
        return Line(outcome, self.write(row))

    def failed(self, task: _Task, code: str, message: str) -> list[Line]:
        patient = task.patient and f"Patient/{task.patient}"
        return [self.line(Row(task.source, patient, ChartproofError(code, message)))]


class Batch:
    """`size` counts its steps: the Bundle files, and the patients of the export."""

    def __init__(self, path: Path, job: Job) -> None:
        request, library = with_named_file(job.request, library_at())
        if request.policy:  # a mistake in an option is said once, not for each chart
            library.policy(request.policy)
        if request.payer:
            library.payer(request.payer)
        if not path.exists():
            raise ChartproofError("unreadable_file", f"There is no folder {path}.")
        self._job, self._folder = job, survey(path)
        self._export = Export(self._folder)
        self.size = len(self._folder.bundles) + sum(1 for _ in self._patients())
        if not self.size and not self._export.damaged:
            raise ChartproofError(
                "not_a_bundle", f"{path} holds no Bundle, and no Patient in NDJSON."
            )

    def run(self, jobs: int) -> Generator[list[Line]]:
        """The lines of each step, in an order that the number of jobs does not change."""
        job = self._job
        if damaged := self._export.damaged:
            yield [job.line(Row(file, None, error)) for file, error in damaged.items()]
        message = "The process that read this chart was ended, perhaps for want of memory."
        lost = partial(job.failed, code="worker_died", message=message)
        yield from in_order(partial(_shift, job), self._tasks(), jobs, lost)

    def _tasks(self) -> Iterator[_Task]:
        for path in self._folder.bundles:
            yield _Task(self._folder.name(path), path)
        for id_, file in self._patients():
            yield _Task(file, self._export.excerpt(id_), id_)

    def _patients(self) -> Iterator[tuple[str, str]]:
        yield from self._export.patients()
        if self._export.count != 1:  # beside one patient, such an order is that patient's error
            yield from self._export.absent_patients()


@contextmanager
def _shift(job: Job) -> Iterator[Callable[[_Task], list[Line]]]:
    collect_seldom()
    request, library = with_named_file(job.request, library_at())
    with ExitStack() as stack:
        judge: _Judge = lambda file, asked: justify(file, asked, library).result  # noqa: E731
        if job.saved_by:
            # A run that saves nothing should not wait for these to load.
            from smart_app.adapters.settings import read_settings
            from smart_app.desk.cases.checking import open_case
            from smart_app.desk.clinic import Clinic
            from smart_app.desk.desk import Desk

            clinic = stack.enter_context(Clinic.open(read_settings()))
            desk = Desk(clinic.engine, library, job.saved_by)
            judge = lambda file, asked: open_case(desk, file, asked)[1]  # noqa: E731
        yield lambda task: [job.line(row) for row in _rows(task, request, judge)]


def _rows(task: _Task, request: Request, judge: _Judge) -> Iterator[Row]:
    try:
        file = bundle_at(task.held) if isinstance(task.held, Path) else ChartFile(task.held)
        patients = _wanted(file, task, request)
    except Exception as error:
        yield Row(task.source, task.patient and f"Patient/{task.patient}", _known(error))
        return
    for id_ in patients:
        try:
            result = judge(file, replace(request, patient=id_))
            yield Row(task.source, result.patient, result)
        except Exception as error:
            named = id_ or next(iter(file.patients()), None)
            yield Row(task.source, named and f"Patient/{named}", _known(error))


def _wanted(file: ChartFile, task: _Task, request: Request) -> list[str | None]:
    """None stands for the only patient, whom `justify` too finds by itself."""
    if request.order and not file.holds_order(request.order):
        return []
    ids = file.patients(task.patient)
    if request.patient:
        return [id_ for id_ in file.patients(request.patient) if id_ in ids]
    if request.order or not (task.patient or ids[1:]):
        return [None]
    if task.patient:  # one who has been deleted has no chart
        return [*ids] or [*file.absent_patients()]
    return [*ids, *file.absent_patients()]


def _known(error: Exception) -> ChartproofError:
    if isinstance(error, ChartproofError):
        return error
    # Its message may quote the chart.
    return ChartproofError("internal_error", f"Chartproof failed ({type(error).__name__}).")
