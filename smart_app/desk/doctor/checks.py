"""One step of the examination, and how it ended."""

from collections.abc import Callable
from typing import Literal, TypeVar

from msgspec import Struct

from smart_app.core.errors import ChartproofError

ASK = "Ask the EHR's administrator"

T = TypeVar("T")
Status = Literal["ok", "warning", "failed", "skipped"]


class Check(Struct, frozen=True):
    step: str
    status: Status
    detail: str
    advice: str = ""  # what to ask the EHR's administrator for, or which setting to change


class Examination(Struct):
    ehr: str
    checks: list[Check] = []

    def add(self, step: str, status: Status, detail: str, advice: str = "") -> None:
        self.checks.append(Check(step, status, detail, advice))

    def attempt(self, step: str, action: Callable[[], T], advice: str) -> T | None:
        """What the action gives, or else None, with its failure noted."""
        try:
            return action()
        except ChartproofError as error:
            self.add(step, "failed", error.message, advice)
            return None

    @property
    def passed(self) -> bool:
        return all(check.status != "failed" for check in self.checks)
