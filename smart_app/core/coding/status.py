"""Whether a code exists on a date of service, and on whose word."""

from typing import Literal

from msgspec import Struct

System = Literal["icd10cm", "cpt", "hcpcs"]
Status = Literal["valid", "not_billable", "not_found", "unverifiable"]
Support = Literal["supported", "not_supported", "unclear", "not_checked"]


class Child(Struct, frozen=True):
    code: str
    label: str


class CodeStatus(Struct, frozen=True, kw_only=True):
    code: str  # as it is billed: in capitals, with its dot, without modifiers
    system: System | None  # None for what has the form of no code
    status: Status
    source: str = ""
    label: str = ""
    detail: str = ""
    children: tuple[Child, ...] = ()  # billable codes under one that is not billable
    newest: Status | None = None  # where no release covers the date: what the newest one says
    modifiers: tuple[str, ...] = ()

    @property
    def fault(self) -> Status | None:
        """Why it must not go out. That it cannot be verified is no fault."""
        said = self.newest or self.status
        return said if said in ("not_billable", "not_found") else None
