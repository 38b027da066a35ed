"""What the loaded releases say of a code on a date of service."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from heapq import nsmallest
from itertools import islice

from msgspec.structs import replace

from smart_app.core.chart.dates import day_in_words
from smart_app.core.coding import own_codes
from smart_app.core.coding.releases import UPDATES_KNOWN_UNTIL, Entry, Release
from smart_app.core.coding.spelling import Spelling, dotted, spellings, tidied
from smart_app.core.coding.status import Child, CodeStatus, Status, System

OWN = "Chartproof's own list"
MAX_CHILDREN = 50

_MOST_DESCRIPTIONS = 2000
_UPDATE = "chartproof codes update"
_DENTAL = "D"  # CMS's HCPCS file leaves them out


class Terminology:
    """`releases` gives a code set's releases, and is asked only for the sets that are needed."""

    def __init__(self, releases: Callable[[System], Sequence[Release]]) -> None:
        self._releases = releases

    def status(self, typed: str, day: date, system: System | None = None) -> CodeStatus:
        answers = [self._status(spelling, day) for spelling in spellings(typed, system)]
        if not answers:
            kinds = "ICD-10-CM" if system == "icd10cm" else "ICD-10-CM, CPT or HCPCS"
            detail = f"No {kinds} code is written like this."
            return CodeStatus(code=tidied(typed), system=None, status="not_found", detail=detail)
        known = [answer for answer in answers if answer.label or answer.children]
        if len(known) > 1:
            also = f"Read as a diagnosis. For the supply or service, write HCPCS:{known[1].code}."
            return replace(known[0], detail=f"{known[0].detail} {also}".strip())
        if known or len(answers) == 1:
            return (known or answers)[0]
        diagnosis, service = answers
        if not service.modifiers and service.fault:
            return replace(diagnosis, detail=f"{diagnosis.detail} Nor is it a HCPCS code.")
        detail = f"It is no diagnosis in {diagnosis.source}. {service.detail}"
        return replace(service, detail=detail)

    def wordings(self, answer: CodeStatus) -> tuple[str, ...]:
        """CMS's files give no inclusion terms, so they come from whichever release has them."""
        releases = self._releases("icd10cm") if answer.system == "icd10cm" else ()
        entries = filter(None, (r.find(answer.code.replace(".", "")) for r in releases))
        return next((entry.wordings for entry in entries if entry.wordings), ())

    def categories(self, words: frozenset[str]) -> frozenset[str]:
        """Those of ICD-10-CM that have a description or an inclusion term with all these stems."""
        wanted = [re.compile(rf"(?i)\b{re.escape(word)}(?:'?s|es)?\b") for word in words]
        return frozenset(
            entry.key[:3]
            for release in self._releases("icd10cm")[-1:]
            for entry in islice(release.mentioning(words), _MOST_DESCRIPTIONS)
            for wording in (entry.label, *entry.wordings)
            if all(word.search(wording) for word in wanted)
        )

    def search(self, text: str, day: date, limit: int) -> list[CodeStatus]:
        """Billable codes whose description has a word that begins with each of these."""
        if not (words := re.findall(r"[^\W_]+", text.lower())):
            return []
        starts = [re.compile(rf"\b{word}", re.IGNORECASE) for word in words]
        found: list[tuple[System, Entry]] = [
            ("cpt", Entry(key, True, label)) for key, label in own_codes.LABELS.items()
        ]
        for system in ("icd10cm", "hcpcs"):
            if release := self._release_for(system, day):
                found += [(system, entry) for entry in release.mentioning(words) if entry.billable]
        ranked = [
            (not all(s.search(entry.label) for s in starts), len(entry.label), entry.key, system)
            for system, entry in found
            if all(s.search(" ".join((entry.label, *entry.wordings))) for s in starts)
        ]
        answers = [self.status(key, day, system) for *_, key, system in nsmallest(limit, ranked)]
        return list(dict.fromkeys(answer for answer in answers if not answer.fault))

    def _release_for(self, system: System, day: date, key: str = "") -> Release | None:
        """Of those that can speak for the code: the latest that covers the day, or the newest."""
        return max(
            (r for r in self._releases(system) if _is_complete_for(r, key) or r.find(key)),
            key=lambda release: (release.edition.covers(day), release.edition.first or date.min),
            default=None,
        )

    def _status(self, spelling: Spelling, day: date) -> CodeStatus:
        system, key = spelling.system, spelling.key
        asked = CodeStatus(
            code=spelling.code, system=system, status="unverifiable", modifiers=spelling.modifiers
        )
        release = self._release_for(system, day, key)
        entry = release.find(key) if release else None
        if release and release.edition.covers(day):
            return _answer(asked, release, entry, day)
        if system != "icd10cm" and _is_own(key, day) and not (entry and entry.last):
            return replace(asked, status="valid", source=OWN, label=own_codes.LABELS[key])
        if release:
            return _beyond(_answer(asked, release, entry, day), day)
        if system == "cpt":
            detail = (
                "CPT is licensed, and this code is in no list that is loaded. "
                f"Import the clinic's list with `{_UPDATE} FILE`."
            )
        elif key.startswith(_DENTAL):
            detail = "Dental codes are licensed, and are not checked."
        else:
            detail = f"No whole HCPCS release is loaded. Run `{_UPDATE} --date {day}`."
        return replace(asked, detail=detail)


def from_live_source(asked: CodeStatus, source: str, billable: Sequence[Entry]) -> CodeStatus:
    """`billable` are the codes that it has under the one asked for."""
    key = asked.code.replace(".", "")
    under = [entry for entry in billable if entry.key.startswith(key)]
    answer = replace(asked, source=source, newest=None, children=())
    if own := next((entry for entry in under if entry.key == key), None):
        return replace(answer, status="valid", label=own.label, detail="")
    if under:
        children = tuple(Child(dotted(e.key), e.label) for e in under[:MAX_CHILDREN])
        detail = "It needs more characters to be billed."
        return replace(answer, status="not_billable", children=children, detail=detail)
    return replace(answer, status="not_found", label="", detail=f"{source} has no such code.")


def _is_complete_for(release: Release, key: str) -> bool:
    is_dental = release.edition.system == "hcpcs" and key.startswith(_DENTAL)
    return release.edition.is_whole and not is_dental


def _is_own(key: str, day: date) -> bool:
    return key in own_codes.LABELS and day >= own_codes.NEWER.get(key, own_codes.KNOWN_FROM)


def _answer(asked: CodeStatus, release: Release, entry: Entry | None, day: date) -> CodeStatus:
    edition, key = release.edition, asked.code.replace(".", "")
    status: Status = "not_found"
    children: tuple[Child, ...] = ()
    if entry and entry.last and entry.last < day:
        detail = f"{edition.name} lists it as ended on {day_in_words(entry.last)}."
    elif entry and entry.first and entry.first > day:
        detail = f"{edition.name} lists it only from {day_in_words(entry.first)}."
    elif entry and entry.billable:
        status, detail = "valid", ""
    elif asked.system == "icd10cm" and (entry or next(release.under(key), None)):
        # T14.90X is in no list, but all that it lacks is its seventh character.
        billable = (Child(dotted(e.key), e.label) for e in release.under(key) if e.billable)
        status, children = "not_billable", tuple(islice(billable, MAX_CHILDREN + 1))
        detail = f"In {edition.name} it needs more characters to be billed."
        if len(children) > MAX_CHILDREN:
            detail += f" Only the first {MAX_CHILDREN} codes under it are listed."
    else:
        detail = f"{edition.name} has no such code."
        if asked.system == "icd10cm":
            detail += _placeholder_hint(key, release) + _april_hint(release, day)
    label = entry.label if entry else ""
    return replace(
        asked,
        status=status,
        source=edition.name,
        label=own_codes.LABELS.get(key, label) if asked.system == "cpt" else label,
        detail=detail,
        children=children[:MAX_CHILDREN],
    )


def _beyond(newest: CodeStatus, day: date) -> CodeStatus:
    said = newest.detail or f"It is valid in {newest.source}."
    mend = f"{_UPDATE} FILE" if newest.system == "cpt" else f"{_UPDATE} --date {day}"
    detail = (
        f"No loaded release covers {day_in_words(day)}. {said} "
        f"To check it for that day, run `{mend}`."
    )
    return replace(newest, status="unverifiable", newest=newest.status, detail=detail)


def _placeholder_hint(key: str, release: Release) -> str:
    """A claim with W19A is denied, so it is never quietly read as W19.XXXA."""
    padded = key[:-1].rstrip("X").ljust(6, "X") + key[-1]
    if len(key) > 3 and release.find(padded):
        return f" With X as placeholder, {dotted(padded)} is a code."
    return ""


def _april_hint(release: Release, day: date) -> str:
    first = release.edition.first
    is_october = first and first.month == 10 and release.edition.covers(day)
    if is_october and 4 <= day.month <= 9 and day > UPDATES_KNOWN_UNTIL:
        return " An April update, which is not loaded, may have added it."
    return ""
