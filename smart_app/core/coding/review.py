"""A model's review of codes: what its tools really returned, and its claims held against that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smart_app.core.chart.sides import MODIFIERS, Side, side_of_modifiers
from smart_app.core.coding.spelling import spellings
from smart_app.core.coding.status import CodeStatus, Status, Support
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.pasted import readable
from smart_app.core.result import CheckedCode

MOST_CODES = 12
MOST_CLAIMS = 2 * MOST_CODES

Risk = Literal["low", "medium", "high"]

_SHORTEST_QUOTE = 8
_MODIFIER_OF = {side: modifier for modifier, side in MODIFIERS.items()}


class Claim(Struct, frozen=True):
    code: str
    status: str
    support: str
    quote: str | None  # as the note has it: empty if none was given, None if the note lacks it


class Reviewed(Struct, frozen=True, kw_only=True):
    """Nothing here is in the model's words: a code is only ever a code, and a quote the note's."""

    code: str
    asked: bool
    label: str = ""
    status: Status = "unverifiable"
    support: Support = "not_supported"
    risk: Risk = "high"
    quote: str = ""
    downgraded: tuple[str, ...] = ()  # why its claim does not stand


@dataclass
class Tracker:
    """Only a tool writes here, and only what it returned. A tool that failed writes nothing."""

    statuses: dict[str, CodeStatus] = field(default_factory=dict)
    supports: dict[str, CheckedCode] = field(default_factory=dict)

    def looked_up(self, answer: CodeStatus) -> None:
        self.statuses[_key(answer.code)] = answer

    def read_note_for(self, code: str, answer: CheckedCode) -> None:
        self.supports[_key(code)] = answer


def as_code(text: str, side: Side | None = None) -> str | None:
    """With its side alone as a modifier. None for what has no code's shape, and so may be words."""
    if not (found := spellings(text)):
        return None
    if (spelling := found[-1]).system == "icd10cm":
        return spelling.code
    side = side_of_modifiers(spelling.modifiers) or side
    return f"{spelling.code}-{_MODIFIER_OF[side]}" if side else spelling.code


def meant(text: str, side: Side | None, asked: Sequence[str]) -> str | None:
    """A code that a model gives with no side is the one that was asked about, if only one fits."""
    code = as_code(text, side)
    fitting = [each for each in asked if code and _key(code) in (_key(each), _key(bare(each)))]
    return fitting[0] if len(fitting) == 1 else code


def bare(code: str) -> str:
    return code.partition("-")[0]


def reviewable(note: str, codes: Sequence[str]) -> list[str]:
    """The codes, once each. What is malformed never reaches a model."""
    readable(note)
    if not 0 < len(codes) <= MOST_CODES:
        raise ChartproofError("bad_code", f"A model reviews from 1 to {MOST_CODES} codes.")
    shaped = [as_code(code) for code in codes]
    if None in shaped:
        message = f"Entry {shaped.index(None) + 1} is not written as a code, like M17.11 or 27447."
        raise ChartproofError("bad_code", message)
    return list({_key(code): code for code in shaped if code}.values())


def reconcile(asked: Sequence[str], claims: Sequence[Claim], tracker: Tracker) -> list[Reviewed]:
    """One row for each code that was asked about, and then those that the model added."""
    codes = {_key(code): code for code in asked}
    by_code: dict[str, list[Claim]] = {key: [] for key in codes}
    for claim in claims[:MOST_CLAIMS]:
        if code := as_code(claim.code):
            codes.setdefault(_key(code), code)
            by_code.setdefault(_key(code), []).append(claim)
    return [_reviewed(code, code in asked, by_code[key], tracker) for key, code in codes.items()]


def _reviewed(code: str, asked: bool, claims: list[Claim], tracker: Tracker) -> Reviewed:
    found, read = tracker.statuses.get(_key(bare(code))), tracker.supports.get(_key(code))
    row = Reviewed(code=code, asked=asked)
    if found:
        row = replace(row, label=found.label, status=found.status)
    faults = [fault for claim in claims for fault in _faults(claim, found, read)]
    if faults or not (claims and found and read):
        why = tuple(dict.fromkeys(faults)) or ("The model did not review this code.",)
        return replace(row, downgraded=why)
    is_sound = (found.newest or found.status, read.support) == ("valid", "supported")
    risk: Risk = "high" if found.fault or read.is_wrong else "low" if is_sound else "medium"
    return replace(row, support=read.support, risk=risk, quote=claims[0].quote or "")


def _faults(claim: Claim, found: CodeStatus | None, read: CheckedCode | None) -> Iterator[str]:
    if not found:
        yield "No look-up returned this code."
    elif claim.status != found.status:
        yield "The model's word on whether it exists is not what the look-up returned."
    if not read:
        yield "No tool read the note for this code."
    elif claim.support != read.support:
        yield "The model's word on its support is not what the tool found in the note."
    if (quote := claim.quote) is None:
        yield "The model's quote is not in the note."
    elif read and claim.support == "supported" == read.support:
        cited = [citation.quote for citation in read.citations if citation.quote]
        if not any(c in quote or (quote in c and len(quote) >= _SHORTEST_QUOTE) for c in cited):
            yield "The model did not quote the passage that supports it."


def _key(code: str) -> str:
    """A modifier stays, as support for one side is none for the other."""
    return code.strip().upper().replace(".", "")
