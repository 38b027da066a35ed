"""A model's review of codes: what its tools really returned, and its claims held against that."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from smart_app.core.coding.documented import Documented, Support
from smart_app.core.coding.status import Status
from smart_app.core.errors import ChartproofError

LONGEST_NOTE = 20_000
MOST_CODES = 12
MOST_CLAIMS = 2 * MOST_CODES

Risk = Literal["low", "medium", "high"]

_SHORTEST_QUOTE = 8
_DIAGNOSIS = re.compile(r"([A-Z]\d[0-9A-Z]|QA\d)\.?([0-9A-Z]{0,4})")
_SERVICE = re.compile(r"(?:\d{4}[0-9FTU]|[A-V]\d{4})(?:-[0-9A-Z]{2}){0,4}")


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

    statuses: dict[str, tuple[Status, str]] = field(default_factory=dict)
    supports: dict[str, Documented] = field(default_factory=dict)

    def looked_up(self, code: str, status: Status, label: str) -> None:
        self.statuses[_key(code)] = status, label

    def read_note_for(self, code: str, documented: Documented) -> None:
        self.supports[_key(code)] = documented


def as_code(text: str) -> str | None:
    """None for what has no code's shape, and so may be anything: a name, or an instruction."""
    code = text.strip().upper()
    if _SERVICE.fullmatch(code):
        return code
    found = _DIAGNOSIS.fullmatch(code)
    return ".".join(filter(None, found.groups())) if found else None


def reviewable(note: str, codes: Sequence[str]) -> list[str]:
    """The codes, once each. What is malformed never reaches a model."""
    if not re.search(r"[^\W\d_]", note):
        raise ChartproofError("no_text", "Paste the note that the codes are for.")
    if len(note) > LONGEST_NOTE:
        message = f"A model reviews a note of at most {LONGEST_NOTE:,} characters."
        raise ChartproofError("too_long", message)
    if re.search(r"[\x00-\x08\x0e-\x1f]", note):
        raise ChartproofError("not_text", "The note is not plain text. Copy the words themselves.")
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
    status, label = tracker.statuses.get(_key(code), ("unverifiable", ""))
    documented = tracker.supports.get(_key(code))
    faults = [fault for claim in claims for fault in _faults(claim, _key(code), tracker)]
    if faults or not claims or not documented:
        why = tuple(dict.fromkeys(faults)) or ("The model did not review this code.",)
        return Reviewed(code=code, asked=asked, label=label, status=status, downgraded=why)
    support = documented.support
    risk: Risk = "low" if (status, support) == ("valid", "supported") else "medium"
    if status in ("not_found", "not_billable") or support == "not_supported":
        risk = "high"
    quote = claims[0].quote or ""
    return Reviewed(
        code=code, asked=asked, label=label, status=status, support=support, risk=risk, quote=quote
    )


def _faults(claim: Claim, key: str, tracker: Tracker) -> list[str]:
    faults = []
    looked_up, documented = tracker.statuses.get(key), tracker.supports.get(key)
    if not looked_up:
        faults.append("No tool returned this code.")
    elif claim.status != looked_up[0]:
        faults.append("The model's word on whether it exists is not what the look-up returned.")
    if not documented:
        faults.append("No tool read the note for this code.")
    elif claim.support != documented.support:
        faults.append("The model's word on its support is not what the tool found in the note.")
    if claim.quote is None:
        faults.append("The model's quote is not in the note.")
    elif documented and claim.support == "supported" == documented.support:
        quote, cited = claim.quote, [citation.quote or "" for citation in documented.citations]
        if len(quote) < _SHORTEST_QUOTE or not any(quote in c or c in quote for c in cited if c):
            faults.append("The model did not quote the passage that supports it.")
    return faults


def _key(code: str) -> str:
    """A modifier stays, as support for one side is none for the other."""
    return code.strip().upper().replace(".", "")
