"""The result of a justification, as it is printed, saved and verified."""

from datetime import date
from typing import Any, Literal

from msgspec import Struct

from smart_app.core.chart.chart import Read
from smart_app.core.chart.coverage import Coverage
from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import Clinician, Person
from smart_app.core.policy.language import Effect, Section

FORMAT = 1

Status = Literal["met", "not_met", "unknown", "not_applicable"]
Decision = Literal["ready", "review", "not_met", "no_policy"]


class Citation(Struct, frozen=True, omit_defaults=True):
    """One field of one resource, or a complete search that found nothing."""

    reference: str | None = None
    path: str | None = None
    value: Any = None
    url: str | None = None
    search: str | None = None
    found: int | None = None

    def __post_init__(self) -> None:
        if bool(self.reference and self.path) == bool(self.search):
            raise ValueError("a citation names either a reference and a path, or a search")


class Sentence(Struct, frozen=True):
    criterion: str
    text: str
    citations: tuple[Citation, ...]
    section: Section = "findings"

    @property
    def references(self) -> list[str]:
        return list(dict.fromkeys(c.reference for c in self.citations if c.reference))


class SetAside(Struct, frozen=True):
    """A record that looked like evidence and was not used."""

    reference: str
    why: str


class CriterionResult(Struct, frozen=True, omit_defaults=True):
    id: str
    status: Status
    label: str
    missing: Effect
    parent: str | None = None
    needs: Literal["all", "any"] | None = None  # of its parts, where it has any
    place: str = ""
    detail: str = ""
    set_aside: tuple[SetAside, ...] = ()


class Gap(Struct, frozen=True):
    """`criterion` is a criterion's id, or one of `order`, `coverage`, `policy` and `patient`."""

    criterion: str
    reason: str
    detail: str
    next_step: str
    effect: Effect = "review"


class PolicyUsed(Struct, frozen=True, omit_defaults=True):
    id: str
    version: str
    source: Literal["library", "file"]
    title: str
    issuer: str
    illustrative: bool
    address: str = ""
    criteria_as_of: date | None = None
    text: str = ""  # of a policy file, so that the result can be verified without it


class Result(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    patient: str
    decision: Decision
    confidence: float
    policy: PolicyUsed | None
    criteria: tuple[CriterionResult, ...]
    sentences: tuple[Sentence, ...]
    gaps: tuple[Gap, ...]
    notices: tuple[str, ...]
    order: Order
    requester: Clinician | None
    member: Person
    coverage: Coverage | None
    coverages: tuple[Coverage, ...]  # all that are active on the date of service
    payer: str | None
    reads: tuple[Read, ...]
    checked_on: date

    @property
    def blockers(self) -> list[str]:
        """The names under which the case stands in the review queue."""
        return list(dict.fromkeys(gap.criterion for gap in self.gaps if gap.effect != "advisory"))
