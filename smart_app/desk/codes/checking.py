"""Checking codes: that each exists on the date of service, and that a note documents it."""

from collections.abc import Sequence
from datetime import date
from functools import cache, partial

from msgspec.structs import asdict

from smart_app.adapters.home import home_folder
from smart_app.adapters.terminology import shelf
from smart_app.core.coding.agreement import disagreements
from smart_app.core.coding.spelling import side_of
from smart_app.core.coding.status import CodeStatus
from smart_app.core.coding.support import support_in_note
from smart_app.core.coding.terminology import Terminology
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.text import NoteText
from smart_app.core.result import CheckedCode

MAX_CODES = 500
MAX_TYPED = 100  # characters, of a code or a search
MAX_NOTE = 500_000


def terminology() -> Terminology:
    """The releases as they are now: one that is imported counts without a restart."""
    return Terminology(cache(partial(shelf.releases, home_folder())))


def check_codes(codes: Sequence[str], day: date, note: str | None = None) -> list[CheckedCode]:
    """One item for each code, in order."""
    if not 0 < len(codes) <= MAX_CODES:
        raise ChartproofError("bad_codes", f"Give between 1 and {MAX_CODES} codes.")
    if note is not None and len(note) > MAX_NOTE:
        raise ChartproofError("too_large", f"A note may have {MAX_NOTE:,} characters at most.")
    known, text = terminology(), None if note is None else NoteText(note)
    answers = [look_up(code, day) for code in codes]
    diagnoses = {answer.code: answer.label for answer in answers if answer.system == "icd10cm"}
    checked = []
    for answer in answers:
        fields, side = asdict(answer), side_of(answer.modifiers)
        if text is not None:
            wordings = known.wordings(answer)
            fields |= asdict(support_in_note(answer.code, answer.label, text, wordings, side))
        if answer.system in ("cpt", "hcpcs"):
            fields["disagreements"] = tuple(disagreements(diagnoses, answer.code, side))
        checked.append(CheckedCode(**fields))
    return checked


def look_up(code: str, day: date) -> CodeStatus:
    return terminology().status(_short(code), day)


def search_codes(words: str, day: date, limit: int = 10) -> list[CodeStatus]:
    """Billable codes whose description holds all these words, the plainest first."""
    return terminology().search(_short(words), day, limit)


def _short(typed: str) -> str:
    if not typed.strip() or len(typed) > MAX_TYPED:
        message = f"A code or a search needs between 1 and {MAX_TYPED} characters."
        raise ChartproofError("bad_codes", message)
    return typed
