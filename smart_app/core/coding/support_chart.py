"""Whether a chart's Conditions document a diagnosis code."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.codes import Code, codes_in, normal_code, wordings_in
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.kinds import dated
from smart_app.core.chart.sides import agreed, side_of_code, sides_in
from smart_app.core.chart.statuses import Standing, objection_to
from smart_app.core.coding import usage
from smart_app.core.coding.documented import Documented
from smart_app.core.coding.meanings import heads_of, meaning_of
from smart_app.core.coding.spelling import dotted
from smart_app.core.coding.status import Support
from smart_app.core.coding.support import support_in_note
from smart_app.core.notes.text import NoteText
from smart_app.core.policy.value_sets import Definition
from smart_app.core.result import Citation

SEARCH = Search("Condition")

_BEST_FIRST: tuple[Support, ...] = ("supported", "unclear", "not_supported")
_LONGEST_WORDING = 300


def support_in_chart(
    code: str, label: str, chart: Chart, day: date, value_sets: Iterable[Definition] = ()
) -> Documented:
    """For an ICD-10-CM code, on a date of service. The chart must have been read for `SEARCH`.

    `value_sets`, the policy's own, say which SNOMED CT codes are of the same disease.
    """
    asked, conditions = normal_code("icd10cm", code), chart.among("Condition")
    akin = _akin(asked, value_sets)
    clue = _clue(code, label, akin)
    answers = [
        answer
        for resource in conditions
        if clue.search(str(resource.get("code")).lower()) and chart.owns(resource)
        if (answer := _in_record(Field.root(resource), asked, label, day, akin))
    ]
    best = min(answers, key=lambda a: (_BEST_FIRST.index(a.support), not a.citations), default=None)
    if best and best.support != "not_supported":
        return best
    if chart.read(SEARCH).outcome != "complete":
        return Documented("unclear", "The chart's diagnoses could not all be read.")
    if best and best.citations:
        return best
    if best and _has_its_complication(asked, chart):
        return Documented("unclear", "The chart may have its parts as separate diagnoses.")
    if best:
        return best
    if not akin and not all(_icd_codes(Field.root(resource)) for resource in conditions):
        return Documented("unclear", "Not found, but some diagnoses have no ICD-10-CM code.")
    return Documented("not_supported", "The chart has no such diagnosis.")


def _has_its_complication(asked: Code, chart: Chart) -> bool:
    """Coding joins diabetes to such a condition although no record does."""
    if not asked.code.startswith(usage.LINKED) or asked.code[0] != "E":
        return False
    starts = usage.WITH_DIABETES.get(asked.code[3:4], ())
    records = (_icd_codes(Field.root(r)) for r in chart.among("Condition") if chart.owns(r))
    return any(not codes or any(c.code.startswith(starts) for c, _ in codes) for codes in records)


def _akin(asked: Code, value_sets: Iterable[Definition]) -> frozenset[str]:
    starts = {f"{asked.code[:length]}*" for length in range(1, 8)} | {asked.code}
    return frozenset(
        snomed
        for definition in value_sets
        for concept in definition.concepts
        if any(each.replace(".", "") in starts for each in concept.codes.get("icd10cm", ()))
        for snomed in concept.codes.get("snomed", ())
    )


@lru_cache(maxsize=512)
def _clue(code: str, label: str, akin: frozenset[str]) -> re.Pattern[str]:
    """A quick look at raw JSON, for the few records that are worth reading."""
    phrasings = meaning_of(code, label, (), is_diagnosis=True).phrasings
    heads = {
        head.partition("_")[0] for phrasing in phrasings for head in heads_of(phrasing.subject)
    }
    longest = max(re.findall(r"[a-z]+", label.lower()), key=len, default=code)
    return re.compile("|".join(map(re.escape, {code[:3].lower(), longest, *heads, *akin})))


def _in_record(
    record: Field, asked: Code, label: str, day: date, akin: frozenset[str]
) -> Documented | None:
    is_coded = _icd_codes(record)
    answer = _by_code(record, asked, label) if is_coded else _by_name(record, asked, label, akin)
    if not answer:
        return None
    when, objection = dated(record), objection_to(record, day, status_optional=True)
    if (when and when[1] and when[1].first > day) or (
        objection and objection.standing is Standing.VOID
    ):
        return None
    if not objection or answer.support == "not_supported":
        return answer
    support: Support = "unclear" if objection.standing is Standing.DOUBTED else "not_supported"
    return Documented(support, f"The chart's record of it {objection.why}.", answer.citations)


def _by_code(record: Field, asked: Code, label: str) -> Documented | None:
    related = [pair for pair in _icd_codes(record) if pair[0].code[:3] == asked.code[:3]]
    if not related:
        return None
    found, field = min(related, key=lambda pair: pair[0] != asked)
    if found == asked:
        side, site = side_of_code(asked), agreed(sides_in(record.each("bodySite")))
        if site and {side, site.side} == {"left", "right"}:
            why = "The record's code and its body site are of different sides."
            return Documented("unclear", why, _cited(field, site.field))
        return Documented("supported", "The chart has this diagnosis.", _cited(field))
    sides = {side_of_code(found), side_of_code(asked)}
    why = f"The chart has {found} instead."
    if sides == {"left", "right"}:
        return Documented("not_supported", why, _cited(field))
    if _says_more(asked, found) and not _is_named(record, asked, label):
        # Nothing is cited against it, because a note may yet document it.
        return Documented("not_supported", why)
    return Documented("unclear", why, _cited(field))


def _says_more(asked: Code, found: Code) -> bool:
    """Of two codes of one category. The fourth character tells the kind or the complication, and
    8 and 9 mostly leave it open, but for diabetes 9 says that there is none."""
    ours, theirs = asked.code[3:4], found.code[3:4]
    if ours in (theirs, "", "8", "9") or side_of_code(found) == "both":
        return False
    return theirs not in ("", "8", "9") or dotted(found.code) in usage.COMPLICATIONS


def _is_named(record: Field, asked: Code, label: str) -> bool:
    named = _by_name(record, asked, label, frozenset())
    return named is not None and named.support == "supported"


def _by_name(record: Field, asked: Code, label: str, akin: frozenset[str]) -> Documented | None:
    """A value set is wider than a code, so the record's wording must bear the code out."""
    concept, sites = record.get("code"), record.each("bodySite")
    coded = [f for code, f in codes_in(concept) if code.system == "snomed" and code.code in akin]
    stated = agreed(sides_in([concept, *sites]))
    side = f", {stated.side.replace('both', 'bilateral')}" if stated else ""
    read = {
        _worded(dotted(asked.code), label, f"{field.text[:_LONGEST_WORDING]}{side}"): field
        for field in wordings_in(concept)
    }
    placed = [stated.field] if stated else []
    if read.keys() == {"supported"}:
        fields = dict.fromkeys([*coded[:1], read["supported"], *placed])
        return Documented("supported", "The chart names this diagnosis.", _cited(*fields))
    if coded and stated and {stated.side, side_of_code(asked)} == {"left", "right"}:
        why = f"The chart has it on the {stated.side}."
        return Documented("not_supported", why, _cited(coded[0], *placed))
    if fields_seen := coded or [f for support, f in read.items() if support != "not_supported"]:
        why = "The chart has a diagnosis like it, which does not say all that the code does."
        return Documented("unclear", why, _cited(fields_seen[0]))
    return None


@lru_cache(maxsize=1024)
def _worded(code: str, label: str, wording: str) -> Support:
    return support_in_note(code, label, NoteText(wording)).support


def _icd_codes(record: Field) -> list[tuple[Code, Field]]:
    return [pair for pair in codes_in(record.get("code")) if pair[0].system == "icd10cm"]


def _cited(*fields: Field) -> tuple[Citation, ...]:
    distinct = {field.path: field for field in fields}.values()
    return tuple(Citation(reference_to(f.resource), f.path, f.value) for f in distinct)
