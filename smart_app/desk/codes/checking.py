"""Checking codes: that each exists on the date of service, and that a note documents it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

from msgspec.structs import asdict, replace

from smart_app.adapters.clock import today
from smart_app.adapters.documents import read_bytes
from smart_app.adapters.terminology.shelf import terminology
from smart_app.core.chart.sides import side_of_modifiers
from smart_app.core.coding.agreement import disagreements
from smart_app.core.coding.spelling import spellings
from smart_app.core.coding.status import CodeStatus
from smart_app.core.coding.support import support_in_note
from smart_app.core.coding.terminology import from_live_source
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.text import NoteText
from smart_app.core.request import read_date
from smart_app.core.result import CheckedCode

MAX_CODES = 500
MAX_TYPED = 100  # characters, of a code or a search
MAX_NOTE = 500_000


def date_of_service(typed: str | None) -> date:
    return read_date(typed) or today()


def rejoined(pieces: Iterable[str], day: date) -> list[str]:
    """A shell, or a box for several codes, cuts `m17 11` and `27447 RT` in two."""
    known, codes = terminology(), list[str]()
    for piece in pieces:
        # Two that are each a code stay two.
        if codes and not (spellings(codes[-1]) and spellings(piece)):
            joined = known.status(f"{codes[-1]} {piece}", day)
            if any(map(str.isalnum, piece)) and (joined.label or joined.modifiers):
                piece = f"{codes.pop()} {piece}"
        codes.append(piece)
    return codes


def read_note(path: Path) -> str:
    """Text, or any document that a chart's note may be. Half a note is refused."""
    from smart_app.adapters.attachments.reading import MAX_BYTES
    from smart_app.adapters.attachments.text import read_text
    from smart_app.adapters.spreadsheets import text_of

    data = read_bytes(path, MAX_BYTES)
    if path.suffix.lower() not in (".pdf", ".rtf", ".html", ".htm", ".xml", ".docx", ".doc"):
        with suppress(ChartproofError):  # it is no text, whatever its name
            return text_of(data, path.name)
    if (read := read_text(data, "")).problem:
        raise ChartproofError("unreadable_note", f"{path.name} cannot be read. {read.problem}")
    return read.text


def check_codes(codes: Sequence[str], day: date, note: str | None = None) -> list[CheckedCode]:
    """One item for each code, in order."""
    if not 0 < len(codes) <= MAX_CODES:
        raise ChartproofError("bad_codes", f"Give between 1 and {MAX_CODES} codes.")
    if note is not None and len(note) > MAX_NOTE:
        raise ChartproofError("too_large", f"A note may have {MAX_NOTE:,} characters at most.")
    known, text = terminology(), None if note is None else NoteText(note)
    answers = _with_live_source([known.status(_short(code), day) for code in codes], day)
    diagnoses = {answer.code: answer.label for answer in answers if answer.system == "icd10cm"}
    checked, categories = [], cache(known.categories)
    for answer in answers:
        fields, side = asdict(answer), side_of_modifiers(answer.modifiers)
        if text is not None:
            wordings = known.wordings(answer)
            fields |= asdict(
                support_in_note(answer.code, answer.label, text, wordings, side, categories)
            )
        if answer.system in ("cpt", "hcpcs"):
            fields["disagreements"] = tuple(disagreements(diagnoses, answer.code, side))
        checked.append(CheckedCode(**fields))
    return checked


def look_up(code: str, day: date) -> CodeStatus:
    return _with_live_source([terminology().status(_short(code), day)], day)[0]


def search_codes(words: str, day: date, limit: int = 10) -> list[CodeStatus]:
    """Billable codes whose description holds all these words, the plainest first."""
    return terminology().search(_short(words), day, limit)


def _with_live_source(answers: list[CodeStatus], day: date) -> list[CodeStatus]:
    """NLM has only the current release, and is asked only what no loaded one can answer."""
    unsettled = [a for a in answers if a.system == "icd10cm" and a.newest]
    if not unsettled or _half_year(day) != _half_year(today()):
        return answers
    from smart_app.adapters.terminology import online

    if not (settings := online.read_code_settings()).nlm:
        return answers
    live, outage = {}, ""
    for answer in dict.fromkeys(unsettled):
        try:
            if not outage:  # the other codes need not wait for it again
                found = online.ask_nlm(settings.nlm_url, answer.code)
                live[answer] = from_live_source(answer, "NLM Clinical Tables", found)
        except ChartproofError as error:
            outage = error.message
        live.setdefault(answer, replace(answer, detail=f"{outage} {answer.detail}"))
    return [live.get(answer, answer) for answer in answers]


def _half_year(day: date) -> int:
    """ICD-10-CM may change each April and October."""
    return (day.year * 12 + day.month - 4) // 6


def _short(typed: str) -> str:
    if not typed.strip() or len(typed) > MAX_TYPED:
        message = f"A code or a search needs between 1 and {MAX_TYPED} characters."
        raise ChartproofError("bad_codes", message)
    return typed
