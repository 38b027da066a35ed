"""Sweeps and re-checks as jobs on the queue. Each reads the chart anew, so it may run twice."""

import logging
import time
from datetime import timedelta
from functools import lru_cache, partial

from smart_app.adapters.clock import today
from smart_app.adapters.logs import log
from smart_app.adapters.store import worklist
from smart_app.adapters.store.audit import User
from smart_app.adapters.store.database import transaction
from smart_app.adapters.task_queue import Job, TaskQueue
from smart_app.core.errors import ChartproofError
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.eligibility.asking import is_configured
from smart_app.desk.eligibility.checks import check_if_due
from smart_app.desk.sweep.run import Sweep, follow, was_read_live
from smart_app.desk.sweep.window import Window
from smart_app.desk.unattended import Server, as_backend

_PLACED_WITHIN = timedelta(180)
_LOGIN_SECONDS = 600  # a login serves many re-checks, yet soon asks for what a new policy needs


class Jobs:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._login = lru_cache(16)(lambda ehr, _period: as_backend(clinic, clinic.ehr(ehr)))
        self.queue = TaskQueue(clinic.settings, clinic.engine, self._do)

    def sweeps(self, ehr: str | None, days: int, eligibility: bool) -> list[Job]:
        if eligibility and not is_configured(self._clinic):
            raise ChartproofError("no_clearinghouse", "--eligibility needs a clearinghouse.")
        return [Job("sweep", id_, days=days, eligibility=eligibility) for id_ in self.ehrs(ehr)]

    def rechecks(self, ehr: str | None) -> list[Job]:
        return [Job("recheck", id_) for id_ in self.ehrs(ehr)]

    def ehrs(self, named: str | None) -> list[str]:
        ehrs = [self._clinic.ehr(named)] if named else self._clinic.ehrs.values()
        if not (ids := [ehr.id for ehr in ehrs if ehr.backend_client_id]):
            message = "A worker logs in as a backend service: register a `backend_client_id`."
            raise ChartproofError("no_backend", message)
        return ids

    def _do(self, job: Job) -> None:
        desk = self._clinic.desk(User(job.ehr, "worker", "Chartproof (unattended)"), in_sweep=True)
        if job.kind == "sweep":
            self._sweep(desk, job)
        elif job.case:
            self._recheck(desk, job)
        else:
            with transaction(desk.engine) as connection:
                ids = worklist.ids(connection, desk.user, worklist.Filter("open"))
            for id_ in ids:
                self.queue.add(Job("recheck", job.ehr, id_))

    def _sweep(self, desk: Desk, job: Job) -> None:
        window = Window(today(), today() + timedelta(job.days), today() - _PLACED_WITHIN)
        check = partial(check_if_due, self._clinic, desk) if job.eligibility else None
        sweep = Sweep(desk, self._server(job.ehr), window, check_eligibility=check)
        report = sweep.run(lambda items, _stage: items)
        level = logging.INFO if report.complete else logging.WARNING
        log("swept", level, ehr=job.ehr, orders=len(report.orders), complete=report.complete)
        if not report.complete:
            raise ChartproofError("incomplete_sweep", "`chartproof sweep` says what is missing.")

    def _recheck(self, desk: Desk, job: Job) -> None:
        try:
            case = desk.case(job.case)
        except ChartproofError as error:
            if error.code == "case_not_found":  # it gave way to another since it was queued
                log("recheck_skipped", ehr=job.ehr, reason=error.code)
                return
            raise
        if was_read_live(case.document.result):
            follow(desk, self._server(job.ehr), case, {})
        else:
            log("recheck_skipped", ehr=job.ehr, reason="not_read_from_ehr")

    def _server(self, ehr: str) -> Server:
        return self._login(ehr, time.monotonic() // _LOGIN_SECONDS)
