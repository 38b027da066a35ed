"""The gate's answer. Its decision follows from its reasons, in `settled` and nowhere else."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smart_app.core.eligibility.estimate import Step, Terms, work_out
from smart_app.core.eligibility.question import Question
from smart_app.core.eligibility.reply import Role
from smart_app.core.eligibility.x12 import CitedSegment

Decision = Literal["cleared", "inactive", "needs_authorization", "indeterminate"]
Plan = Literal["active", "inactive", "unknown"]
Authorization = Literal["required", "not_required", "unknown"]

_GRAVEST_FIRST = ("inactive", "needs_authorization", "indeterminate", "cleared")
_WHETHER_REQUIRED = (
    "authorization_not_stated",
    "authorization_unclear",
    "message_not_understood",
    "setting_not_named",
    "policy_has_criteria",
)


class Reason(Struct, frozen=True):
    code: str
    text: str
    next_step: str = ""
    segments: list[CitedSegment] = []
    leads_to: Decision = "indeterminate"  # "cleared" supports the answer and holds nothing
    voids: bool = False  # the answer says nothing of this patient, so not "inactive" either

    @property
    def is_about_authorization(self) -> bool:
        return self.leads_to == "needs_authorization" or self.code in _WHETHER_REQUIRED


class Verdict(Struct, frozen=True, kw_only=True):
    role: Role = "subscriber"
    plan: Plan = "unknown"
    rejections: list[str] = []
    deductible_remaining: Decimal | None = None
    out_of_pocket_remaining: Decimal | None = None
    authorization: Authorization = "unknown"
    decision: Decision = "indeterminate"
    estimate: Decimal | None = None
    reasons: list[Reason] = []  # the gravest first
    terms: Terms = Terms()
    working: list[Step] = []  # empty where there is no estimate
    notes: list[str] = []  # what the estimate leaves out, or why there is none
    question: Question = Question()
    format: int = 1

    @property
    def holds(self) -> list[Reason]:
        return [reason for reason in self.reasons if reason.leads_to != "cleared"]

    def held(self, *holds: Reason) -> "Verdict":
        """With further reasons, which can only make it stricter."""
        return self.settled([*holds, *self.reasons])

    def approved(self) -> "Verdict":
        """Once an approval covers the code and date. Every doubt on another matter stands."""
        standing = [reason for reason in self.reasons if not reason.is_about_authorization]
        if standing == self.reasons:
            return self
        text = "An approval is recorded for this service."
        return self.settled([*standing, Reason("approval_recorded", text, leads_to="cleared")])

    def settled(self, reasons: Iterable[Reason]) -> "Verdict":
        ranked = sorted(reasons, key=lambda r: (not r.voids, _GRAVEST_FIRST.index(r.leads_to)))
        decision = ranked[0].leads_to if ranked and not ranked[0].voids else "indeterminate"
        allowed, working = self.question.allowed, []
        if decision == "cleared" and self.question.network and allowed is not None:
            working = work_out(self.terms, allowed)
        required = any(reason.leads_to == "needs_authorization" for reason in ranked)
        return replace(
            self,
            decision=decision,
            authorization="required" if required else self.authorization,
            reasons=ranked,
            working=working,
            estimate=working[-1].amount if working else None,
        )
