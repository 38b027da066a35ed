"""What a sweep did, and what it left. It holds references, and no names."""

from datetime import date
from typing import Literal

from msgspec import Struct

from smart_app.core.chart.chart import Read

Change = Literal["opened", "updated", "unchanged", "moved", "withdrawn", "done", "shared", "failed"]


class Swept(Struct, frozen=True, kw_only=True):
    """One order."""

    patient: str | None
    order: str | None
    code: str
    change: Change
    case: str | None = None
    decision: str | None = None
    date_of_service: date | None = None  # None where nobody has given one
    problem: str = ""  # with `failed`, nothing was saved; otherwise the case shows it too


class LeftOut(Struct):
    no_policy: dict[str, int] = {}  # by code
    no_billing_code: dict[str, int] = {}  # by the EHR's own code
    undated_and_old: list[str] = []  # those that have a policy, as have the next two
    earlier: int = 0
    later: int = 0


class Report(Struct, kw_only=True):
    format: int = 1
    ehr: str
    first_day: date
    last_day: date
    complete: bool = False  # every search ended, and every chart was read
    incomplete_searches: list[Read] = []
    orders: list[Swept] = []
    left_out: LeftOut
