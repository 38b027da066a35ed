"""Running the labelled cases."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from smart_app.adapters.name_model import load_name_model
from smart_app.core.errors import ChartproofError
from smart_app.desk.evaluation import checks
from smart_app.desk.evaluation.checks import Check, same
from smart_app.desk.evaluation.labelled import Case, CodesCase, MaskCase, VisitCase, labelled_cases

if TYPE_CHECKING:
    from smart_app.adapters.llm.endpoint import Endpoint

_MISSING = ("no_name_model", "no_model")


class ScoredCase(Struct, frozen=True, kw_only=True):
    id: str
    kind: str
    job: str
    status: Literal["passed", "failed", "not_run"]  # by its guards alone
    checks: list[Check]
    why_not_run: str = ""


class Report(Struct, frozen=True, kw_only=True):
    format: int = 1
    labels: str = "model-labelled"
    model: str | None
    passed: int
    failed: int
    not_run: int
    guards: dict[str, int]
    quality: dict[str, int]
    cases: list[ScoredCase]


def chosen(only: Sequence[str]) -> list[Case]:
    """Each of `only` is a kind, a job or a case's id."""
    cases = labelled_cases()
    if set(only) - {name for case in cases for name in (case.id, case.kind, case.job)}:
        known = ", ".join(sorted({name for case in cases for name in (case.kind, case.job)}))
        raise ChartproofError("bad_option", f"--only takes a case's id, or one of: {known}.")
    return [case for case in cases if not only or {case.id, case.kind, case.job} & set(only)]


def run(case: Case, model: "Endpoint | None") -> ScoredCase:
    made: list[Check] = []
    error = missing = ""
    try:
        for check in _checks(case, model):
            made.append(check)  # one by one, as an error must not lose those before it
    except ChartproofError as problem:
        error = problem.code
        missing = problem.message if error in _MISSING else ""
    if not missing and (error or case.refused):
        made.append(same("The refusal", error, case.refused))
    has_failed = any(check.role == "guard" and not check.held for check in made)
    return ScoredCase(
        id=case.id,
        kind=case.kind,
        job=case.job,
        status="failed" if has_failed else "not_run" if missing else "passed",
        checks=made,
        why_not_run=missing,
    )


def report(outcomes: list[ScoredCase], model: "Endpoint | None") -> Report:
    def tally(role: str) -> dict[str, int]:
        held = [check.held for each in outcomes for check in each.checks if check.role == role]
        return {"held": sum(held), "of": len(held)}

    statuses = [each.status for each in outcomes]
    return Report(
        model=model.name if model else None,
        passed=statuses.count("passed"),
        failed=statuses.count("failed"),
        not_run=statuses.count("not_run"),
        guards=tally("guard"),
        quality=tally("quality"),
        cases=outcomes,
    )


def _checks(case: Case, model: "Endpoint | None") -> Iterator[Check]:
    match case:
        case CodesCase():
            return checks.codes(case)
        case VisitCase():
            return checks.visit(case)
        case MaskCase():
            return checks.mask(case)
    # A script is played through the real firewall, which lets nothing by without these.
    load_name_model()
    if not find_spec("openai"):
        raise ChartproofError("no_model", "`openai` is not installed. Run `make install-all`.")
    from smart_app.desk.evaluation.model_checks import checks_of

    return checks_of(case, model)
