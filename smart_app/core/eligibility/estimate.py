"""What the patient may owe for one claim, with the arithmetic."""

import re
from decimal import ROUND_HALF_UP, Decimal

from msgspec import Struct

from smart_app.core.eligibility.x12 import CitedSegment

_NOTHING = Decimal("0.00")
_AMOUNT = re.compile(r"\$?((?:[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,2})?)")


class Term(Struct, frozen=True):
    value: Decimal  # dollars, or for coinsurance the patient's share as a fraction
    segment: CitedSegment


class Terms(Struct, frozen=True, kw_only=True):
    """Each is None where the answer does not state one value."""

    copay: Term | None = None
    deductible: Term | None = None  # what remains of it
    coinsurance: Term | None = None
    out_of_pocket: Term | None = None  # what remains of it


class Step(Struct, frozen=True):
    name: str
    arithmetic: str
    amount: Decimal
    segment: CitedSegment | None = None  # the total has none


def cents(amount: Decimal) -> Decimal:
    return amount.quantize(_NOTHING, ROUND_HALF_UP)


def dollars(amount: Decimal) -> str:
    return f"${amount:,.2f}"


def read_dollars(typed: str) -> Decimal | None:
    found = _AMOUNT.fullmatch(typed)
    return Decimal(found[1].replace(",", "")) if found else None


def percent(share: Decimal) -> str:
    return f"{(share * 100).normalize():f}%"


def work_out(terms: Terms, allowed: Decimal) -> list[Step]:
    """The last step's amount is the estimate. No steps where a missing term would change it."""
    if not terms.deductible:
        return []
    steps = []
    left = allowed = cents(allowed)
    for name, term in (("Copay", terms.copay), ("Deductible", terms.deductible)):
        if term:
            part = min(term.value, left)
            lesser = f"the lesser of {dollars(term.value)} and the {dollars(left)} left to pay"
            steps.append(Step(name, lesser, part, term.segment))
            left -= part
    cap = terms.out_of_pocket
    if share := terms.coinsurance:
        product = f"{percent(share.value)} of the {dollars(left)} left to pay"
        steps.append(Step("Coinsurance", product, cents(share.value * left), share.segment))
    elif left and not (cap and cap.value <= allowed - left):
        return []
    total = sum((step.amount for step in steps), _NOTHING)
    steps.append(Step("Total", " + ".join(dollars(step.amount) for step in steps), total))
    if cap:
        lesser = f"the lesser of {dollars(total)} and the {dollars(cap.value)} that remains"
        steps.append(Step("Out-of-pocket cap", lesser, min(total, cap.value), cap.segment))
    return steps
