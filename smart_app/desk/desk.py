"""One user's desk: whose work this is, and the saved cases that they can reach."""

from dataclasses import dataclass, field

from sqlalchemy import Engine

from smart_app.adapters.plan_types import plan_types_at
from smart_app.adapters.store import acts, audit, cases
from smart_app.adapters.store.audit import Event, User
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.worklist import Row
from smart_app.core.acts import Act
from smart_app.core.policy.library import Library
from smart_app.core.tracking.clocks import PlanTypes
from smart_app.core.tracking.standing import Standing
from smart_app.core.tracking.steps import Tracking
from smart_app.desk.policies import as_judged


@dataclass(frozen=True)
class Desk:
    engine: Engine
    library: Library
    user: User
    plan_types: PlanTypes = field(default_factory=plan_types_at)
    in_sweep: bool = False  # nobody is watching, so a case must keep word of what changed

    def case(self, case_id: str) -> Case:
        with transaction(self.engine) as connection:
            case = cases.get(connection, self.user, case_id)
        if not case:
            raise cases.not_found()
        return case

    def record(self, case: Case, action: str, detail: str = "") -> None:
        with transaction(self.engine) as connection:
            audit.record(
                connection, self.user, action, case.document.result.patient, case.id, detail
            )

    def trail(self, case: Case) -> list[Event]:
        with transaction(self.engine) as connection:
            return audit.trail(connection, self.user, case.id)

    def standings(self, rows: list[Row]) -> dict[str, Standing]:
        return {row.id: Standing.of(row.summary, row.tracking, self.plan_types) for row in rows}

    def acts(self, case_id: str) -> list[Act]:
        with transaction(self.engine) as connection:
            return acts.of_case(connection, case_id)

    def tracking(self, case_id: str) -> Tracking:
        with transaction(self.engine) as connection:
            return cases.tracking(connection, case_id)

    def library_for(self, case: Case) -> Library:
        """Work on a case goes on under the policy that judged it."""
        return as_judged(case.document.result, self.library)

    def latest_for(self, case: Case) -> Library:
        """A re-check is under today's policy. Only a one-off file has no later version."""
        result = case.document.result
        is_one_off = result.policy and result.policy.source == "file"
        return as_judged(result, self.library) if is_one_off else self.library

    def answers(self) -> dict[str, str]:
        with transaction(self.engine) as connection:
            return cases.answers(connection, self.user)
