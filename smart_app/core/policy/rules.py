"""What a payer's rules server is asked, and what its answer does to a case.

Its criteria are English sentences with no id. Each must be one of ours, or a person must look.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from smart_app.core.chart.orders import Order
from smart_app.core.policy.language import Criterion, Policy
from smart_app.core.policy.value_sets import Strict
from smart_app.core.result import Gap

_SHOWN = 6


class Question(NamedTuple):
    """All that is ever sent: no note, no name, no date and no id."""

    procedure_code: str
    diagnosis_group: str
    plan_type: str
    payer_id: str
    state: str


class Requirements(Struct):
    found: bool
    matched: bool = False
    auth_required: bool | None = None
    criteria_list: list[str] = []


class DocumentationGap(Struct):
    element: str
    severity: str


class Answer(NamedTuple):
    requirements: Requirements
    documentation: list[DocumentationGap]


class ServerPayer(Strict):
    payer_id: str
    plan_type: str


class ServerPolicy(Strict):
    diagnosis_group: str
    criteria: dict[str, list[list[str]]]  # by id: sets of words, all of one of which are in it


class Vocabulary(Strict):
    """The server's names for our payers and policies. Without an entry, it is sent ours."""

    payers: dict[str, ServerPayer] = {}
    policies: dict[str, ServerPolicy] = {}

    def group_of(self, policy: Policy) -> str:
        if known := self.policies.get(policy.id):
            return known.diagnosis_group
        names = policy.diagnoses.definitions if policy.diagnoses else ["any"]
        return next(iter(names)).replace("-", "_")

    def question(
        self, order: Order, payer: str, state: str | None, policy: Policy | None, fits: bool
    ) -> Question:
        """`fits`: the order's diagnosis is one that the policy is for."""
        categories = (code.code[:3] for code in order.diagnoses if code.system == "icd10cm")
        group = self.group_of(policy) if policy and fits else next(categories, "unknown")
        known = self.payers.get(payer) or ServerPayer(payer_id=payer, plan_type=payer)
        return Question(order.code, group, known.plan_type, known.payer_id, state or "")

    def covers(self, policy: Policy | None, wording: str) -> bool:
        """Whether the policy requires just this. Another number makes it another criterion."""
        known = self.policies.get(policy.id) if policy else None
        for criterion in required_of(policy) if policy else []:
            if _words(wording) == _words(criterion.label):
                return True
            for words in known.criteria.get(criterion.id, []) if known else []:
                ours = set(_words(" ".join(words)))
                numbers = {w for w in _words(wording) if w.isdigit()} - set(_words(criterion.label))
                if ours <= set(_words(wording)) and numbers <= ours:
                    return True
        return False


class RulesServer(NamedTuple):
    ask: Callable[[Question], Answer]  # raises rules_server_unreachable or rules_server_refused
    vocabulary: Vocabulary
    strict: bool


def required_of(policy: Policy) -> list[Criterion]:
    return [criterion for criterion in policy.criteria if criterion.missing == "withhold"]


def answer_gaps(answer: Answer, policy: Policy | None, vocabulary: Vocabulary) -> list[Gap]:
    if not answer.requirements.matched:
        detail = (
            "The rules server has no rule for this diagnosis and plan, and answered with another."
        )
        return [Gap("rules_server", "not_matched", detail, "Ask the payer which criteria apply.")]
    needed = [gap.element for gap in answer.documentation if gap.severity != "advisory"]
    asked = dict.fromkeys([*answer.requirements.criteria_list, *needed])
    unmapped = [wording[:300] for wording in asked if not vocabulary.covers(policy, wording)]
    if not unmapped:
        return []
    more = f"; and {len(unmapped) - _SHOWN} more" if len(unmapped) > _SHOWN else ""
    detail = (
        f"The rules server asks for what was not checked: {'; '.join(unmapped[:_SHOWN])}{more}."
    )
    return [
        Gap("rules_server", "unmapped", detail, "Check these yourself, or add them to a policy.")
    ]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", text.lower())
