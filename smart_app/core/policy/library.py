"""The policies at hand, and the payers that they belong to."""

from dataclasses import dataclass, replace
from functools import cached_property
from re import Pattern
from typing import Literal

from smart_app.core.chart.coverage import Coverage
from smart_app.core.errors import ChartproofError
from smart_app.core.policy.language import Policy
from smart_app.core.policy.value_sets import Strict, words_pattern


class Payer(Strict):
    """Whose rules a plan follows. One with no `names` is never assumed: a person must choose it."""

    id: str
    title: str
    illustrative: bool = False
    names: list[str] = []  # the payer's whole name, in any letter case
    except_plans: list[str] = []  # words in the plan or its type that mark another kind of plan
    notice: str = ""

    @cached_property
    def _exception(self) -> Pattern[str]:
        return words_pattern(self.except_plans)

    def recognizes(self, coverage: Coverage) -> bool:
        name = " ".join(coverage.payer_name.casefold().split())
        named = any(name == known.casefold() for known in self.names)
        return named and not self._exception.search(
            f"{coverage.plan} {coverage.kind} {coverage.groups}"
        )


@dataclass(frozen=True)
class Loaded:
    """A policy with where it came from. Outside the library, its text travels with its results."""

    policy: Policy
    source: Literal["library", "clinic", "file"]
    text: str


@dataclass(frozen=True)
class Library:
    policies: dict[str, Loaded]
    payers: dict[str, Payer]
    demo: bool = False  # only there is something illustrative chosen without being named

    def policy(self, id_: str) -> Loaded:
        if id_.strip().lower() not in self.policies:
            known = ", ".join(self.policies)
            raise ChartproofError("unknown_policy", f"There is no such policy. There are: {known}.")
        return self.policies[id_.strip().lower()]

    def including(self, loaded: Loaded) -> "Library":
        return replace(self, policies=self.policies | {loaded.policy.id: loaded})

    def payer(self, id_: str) -> Payer:
        if id_.strip().lower() not in self.payers:
            known = ", ".join(self.payers)
            raise ChartproofError("unknown_payer", f"There is no such payer. There are: {known}.")
        return self.payers[id_.strip().lower()]

    @property
    def payer_titles(self) -> dict[str, str]:
        return {p.id: p.title for p in self.payers.values() if self.demo or not p.illustrative}

    @property
    def policy_titles(self) -> dict[str, str]:
        return {id_: loaded.policy.title for id_, loaded in self.policies.items()}

    def for_code(self, code: str) -> list[Loaded]:
        return [
            loaded
            for loaded in self.policies.values()
            if code in loaded.policy.services and (self.demo or not loaded.policy.illustrative)
        ]

    def knows(self, code: str) -> bool:
        return any(code in loaded.policy.services for loaded in self.policies.values())
