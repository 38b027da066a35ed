"""Whether a record stands. Retracted records arrive with their values intact."""

import re
from collections.abc import Collection
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from smart_app.core.chart.codes import wordings_in
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.kinds import KINDS, ORDER_INTENTS


class Standing(Enum):
    VOID = auto()  # says nothing about the patient
    DENIED = auto()  # says the opposite: a refuted diagnosis, an order not to give
    ENDED = auto()  # was true once
    DOUBTED = auto()  # may be true; a person must look


class Objection(NamedTuple):
    standing: Standing
    why: str  # completes "The record ..."


def objection_to(
    record: Field, as_of: date, accepted: Collection[str] = (), status_optional: bool = False
) -> Objection | None:
    """What keeps a record from being cited, if anything. `accepted` replaces the usual statuses."""
    resource_type = record.resource["resourceType"]
    kind = KINDS[resource_type]
    if resource_type == "Condition":
        statuses = _codes(record.get("clinicalStatus"))
        absent = status_optional and not record.get("clinicalStatus")
    else:
        statuses, absent = [record.get("status").text], False
    status = next((s for s in statuses if s not in (accepted or kind.accepted)), None)

    if status in kind.void:
        return Objection(Standing.VOID, f"is marked {status}")
    if objection := retraction_of(record) or _intent(record):
        return objection
    if status == "not-taken":
        return Objection(Standing.DENIED, "says that the drug is not taken")
    if status in kind.ended:
        abated = span_of(record.get("abatementDateTime"))
        if abated and abated.last > as_of:
            return Objection(Standing.DOUBTED, f"is marked {status}, but only since {abated}")
        return Objection(Standing.ENDED, f"is marked {status}")
    if status is not None and not absent:
        why = f"has the status '{status}'" if status else "has no status that can be read"
        return Objection(Standing.DOUBTED, why)
    may_be_over = kind.ended.intersection(accepted)
    return (None if may_be_over else _ending(record, as_of)) or _modifier(record)


def retraction_of(record: Field) -> Objection | None:
    """A Condition's verification, which comes first: a retracted one has no other status."""
    if not (verification := record.get("verificationStatus")):
        return None
    statuses = _codes(verification)
    if "entered-in-error" in statuses:
        return Objection(Standing.VOID, "is marked entered-in-error")
    if "refuted" in statuses:
        return Objection(Standing.DENIED, "is marked refuted")
    if set(statuses) != {"confirmed"}:
        return Objection(Standing.DOUBTED, f"is {statuses[0] or 'unverified'}, not confirmed")
    return None


def status_fields(status: Field) -> list[Field]:
    """Vendors put a local code beside the standard one; only the standard one counts."""
    codings = status.each("coding")
    standard = [c for c in codings if "hl7.org" in c.get("system").text] or codings
    return [c.get("code") for c in standard] or status.each("text")


def _codes(status: Field) -> list[str]:
    fields = status_fields(status)
    return [f.text.lower() if f.path.endswith(".text") else f.text for f in fields] or [""]


def _intent(record: Field) -> Objection | None:
    if record.resource["resourceType"] != "MedicationRequest":
        return None
    intent = record.get("intent").text
    if intent in ("proposal", "option"):
        return Objection(Standing.VOID, "is only a proposal")
    if record.get("doNotPerform").value not in (None, False):
        standing = Standing.DENIED if record.get("status").text == "active" else Standing.VOID
        return Objection(standing, "is an order not to give the drug")
    if intent not in ORDER_INTENTS:
        return Objection(Standing.DOUBTED, f"is not an order (its intent is '{intent}')")
    return None


def _ending(record: Field, as_of: date) -> Objection | None:
    if any(name in record.value for name in ("abatementString", "abatementAge", "abatementRange")):
        return Objection(Standing.ENDED, "is recorded as abated")
    ends = [end for path in KINDS[record.path].ends for end in record.each(*path)]
    # A taper's first step ends while the drug goes on.
    steps = [step.get("timing", "repeat") for step in record.each("dosageInstruction")]
    if steps and all(step.get("boundsPeriod", "end") for step in steps):
        ends.append(
            max((step.get("boundsPeriod", "end") for step in steps), key=lambda end: end.text)
        )
    elif steps and all(step.get("count") or step.get("boundsDuration") for step in steps):
        return Objection(
            Standing.DOUBTED, "is for a single dose or a set course, which may be over"
        )
    for span in map(span_of, ends):
        if span and span.last < as_of:
            return Objection(Standing.ENDED, f"ended {span.phrase}")
        if not span or span.first < as_of:
            return Objection(Standing.DOUBTED, "may have ended")
    starts = [span_of(step.get("boundsPeriod", "start")) for step in steps]
    if starts and all(start and start.first > as_of for start in starts):
        return Objection(Standing.DOUBTED, "has not been started yet")
    return None


def _modifier(record: Field) -> Objection | None:
    # FHIR forbids acting on a record with a modifier that one does not understand.
    if record.value.get("modifierExtension") or record.value.get("implicitRules"):
        return Objection(Standing.DOUBTED, "carries a modifier that may change its meaning")
    if record.value.get("focus"):
        return Objection(Standing.DOUBTED, "is about someone or something other than the patient")
    categories = record.each("category", "coding", "code") + record.each("category", "text")
    if any(category.text.lower() == "inpatient" for category in categories):
        return Objection(Standing.DOUBTED, "applies only to a hospital stay")
    kind = KINDS[record.path]
    concepts = record.each(kind.code) if kind.doubting_words else []
    for wording in (wording for concept in concepts for wording in wordings_in(concept)):
        if found := re.search(rf"\b(?:{kind.doubting_words})\b", wording.text, re.IGNORECASE):
            return Objection(Standing.DOUBTED, f"is worded '{found[0]}'")
    return None
