"""An office visit's level, and what a wrong one costs by the clinic's fee schedule."""

from datetime import date

from msgspec.structs import replace

from smart_app.adapters.fee_schedule import fee_for
from smart_app.adapters.settings import Settings
from smart_app.core.coding.status import Support
from smart_app.core.coding.visits import Elements, Visit, level_of
from smart_app.core.errors import ChartproofError
from smart_app.core.result import CheckedCode

_SUPPORT: dict[str | None, Support] = {
    "matches": "supported",
    "under_coded": "supported",
    "unclear": "unclear",
}


def visit_level(
    settings: Settings, elements: Elements, billed: str | None, payer: str | None, day: date
) -> Visit:
    """`payer` is its name in the fee schedule. A mistake there costs the figure, not the level."""
    visit = level_of(elements, billed)
    if not (payer and billed and visit.code) or visit.coding in ("matches", "unclear"):
        return visit
    try:
        fees = [fee_for(settings.made_home(), payer, code, day) for code in (billed, visit.code)]
    except ChartproofError as error:
        return replace(visit, why=f"{visit.why} The fee schedule was not used. {error.message}")
    asked, earned = (fee.allowed if fee else None for fee in fees)
    if asked is None or earned is None:
        return replace(visit, why=f"{visit.why} The fee schedule lacks a fee for this payer.")
    return replace(visit, difference=asked - earned)


def with_level(checked: list[CheckedCode], visit: Visit) -> list[CheckedCode]:
    """The billed visit's support, now that a person has confirmed its elements."""
    support = _SUPPORT.get(visit.coding, "not_supported")
    why = f"By the elements that you entered. {visit.verdict}"
    return [replace(c, support=support, why=why) if c.code == visit.billed else c for c in checked]
