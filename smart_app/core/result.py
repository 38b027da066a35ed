"""The result of a justification, as it is printed, saved and verified."""

from datetime import date
from typing import Any, Literal

from msgspec import Struct

from smart_app.core.acts import Weighed
from smart_app.core.chart.chart import Read
from smart_app.core.chart.coverage import Coverage
from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import Clinician, Person
from smart_app.core.coding.status import CodeStatus, Support
from smart_app.core.notes.passages import Stance
from smart_app.core.policy.language import CriterionKind, Effect, Section

FORMAT = 1

Status = Literal["met", "not_met", "unknown", "not_applicable"]
Decision = Literal["ready", "review", "not_met", "no_policy"]


class Citation(Struct, frozen=True, omit_defaults=True):
    """One field of a resource, a passage of a note, a complete search, or an attestation."""

    reference: str | None = None
    path: str | None = None
    value: Any = None
    url: str | None = None
    quote: str | None = None
    page: int | None = None  # where the quote was transcribed from a scan
    search: str | None = None
    found: int | None = None
    attested_by: str | None = None

    def __post_init__(self) -> None:
        in_record = self.reference and (self.path or self.quote)
        if sum(map(bool, (in_record, self.search, self.attested_by))) != 1:
            raise ValueError("a citation names one field, passage, search or attestation")

    @property
    def place(self) -> tuple[str | int | None, ...]:
        """All of it but what depends on where the chart was read, and the value found there."""
        return (
            self.reference,
            self.path,
            self.quote,
            self.page,
            self.search,
            self.found,
            self.attested_by,
        )


class Sentence(Struct, frozen=True):
    criterion: str
    text: str
    citations: tuple[Citation, ...]
    section: Section = "findings"

    @property
    def references(self) -> list[str]:
        return list(dict.fromkeys(c.reference for c in self.citations if c.reference))


class SetAside(Struct, frozen=True, omit_defaults=True):
    """A record that looked like evidence and was not used, or that counts against the case."""

    reference: str
    why: str
    can: Literal["tie", "dismiss"] | None = None  # what a person may do about it


class Suggestion(Struct, frozen=True, omit_defaults=True):
    """A passage that may bear on a criterion. It proves nothing until a person confirms it."""

    reference: str
    quote: str
    stance: Stance
    why: str
    note: str  # its title, date and author
    signed: bool | None
    holds_case: bool = False  # until it is confirmed or dismissed
    value: str = ""  # these three are read from the quote, where the criterion needs them
    length: str = ""
    date: str = ""


class CriterionResult(Struct, frozen=True, omit_defaults=True):
    id: str
    status: Status
    label: str
    missing: Effect
    kind: CriterionKind
    parts: tuple[str, ...] = ()
    at_least: int = 0  # of its parts. 0: all of them
    when: str | None = None
    unless: str | None = None
    waived: bool = False
    on_pathway: bool = False
    place: str = ""
    detail: str = ""
    needs: tuple[str, ...] = ()  # with a passage: value, length, date
    attest: bool = False
    set_aside: tuple[SetAside, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()


class CheckedCode(CodeStatus, frozen=True, kw_only=True):
    """Whether a code exists and, as a separate answer, whether the record documents it."""

    support: Support = "not_checked"
    why: str = ""
    citations: tuple[Citation, ...] = ()  # what decides its support, for or against
    disagreements: tuple[str, ...] = ()  # of a procedure with the diagnoses beside it

    @property
    def is_wrong(self) -> bool:
        return bool(self.fault or self.support == "not_supported" or self.disagreements)


class Gap(Struct, frozen=True):
    """`criterion` is a criterion's id, or a part of the request, such as `order` or `coverage`."""

    criterion: str
    reason: str
    detail: str
    next_step: str
    effect: Effect = "review"
    ready_on: date | None = None  # the first date of service on which a waiting period is over


class Unread(Struct, frozen=True):
    """A document that could not be read, or a type of them whose search was not complete."""

    reference: str
    note: str
    problem: str
    pages: int
    looked_at: bool


class PolicyUsed(Struct, frozen=True, omit_defaults=True):
    id: str
    version: str
    source: str  # library, clinic, file, rules_server or fallback
    title: str
    issuer: str
    illustrative: bool
    address: str = ""
    criteria_as_of: date | None = None
    stages: dict[str, str] = {}  # for this code
    text: str = ""  # of a policy from outside the library, so that `verify` needs no file


class Entered(Struct, frozen=True, omit_defaults=True):
    """What a person typed because the chart's coverage does not give it."""

    member_id: str = ""
    payer_name: str = ""

    def member_id_with(self, coverage: Coverage | None) -> str:
        return self.member_id or (coverage.member_id if coverage else "")

    def payer_name_with(self, coverage: Coverage | None) -> str:
        return self.payer_name or (coverage.payer_name if coverage else "")


class Result(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    patient: str
    decision: Decision
    confidence: float
    policy: PolicyUsed | None
    criteria: tuple[CriterionResult, ...]
    requires: tuple[str, ...]  # the ids of the outermost criteria
    pathway: tuple[str, ...]  # of each choice, the ids of the options that are nearest to being met
    sentences: tuple[Sentence, ...]
    gaps: tuple[Gap, ...]
    unread: tuple[Unread, ...]
    acts: tuple[Weighed, ...]
    notices: tuple[str, ...]
    order: Order
    requester: Clinician | None
    member: Person
    coverage: Coverage | None
    coverages: tuple[Coverage, ...]  # all that are active on the date of service
    payer: str | None
    reads: tuple[Read, ...]
    checked_on: date
    entered: Entered = Entered()
    codes: tuple[CheckedCode, ...] = ()  # the service, then the order's diagnoses

    @property
    def member_id(self) -> str:
        return self.entered.member_id_with(self.coverage)

    @property
    def payer_name(self) -> str:
        return self.entered.payer_name_with(self.coverage)

    @property
    def plan(self) -> str:
        """The payer with its plan, as pages and letters show it."""
        return self.entered.payer_name or str(self.coverage or "")

    @property
    def blockers(self) -> list[str]:
        """The names under which the case stands in the review queue."""
        return list(dict.fromkeys(gap.criterion for gap in self.gaps if gap.effect != "advisory"))
