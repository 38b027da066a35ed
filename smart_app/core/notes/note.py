"""A DocumentReference or DiagnosticReport, with the text that could be read from it."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from smart_app.core.chart.codes import name_of
from smart_app.core.chart.dates import Span, span_of
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.chart.held import Sieve
from smart_app.core.notes.text import NoteText

NOTE_TYPES = ("DocumentReference", "DiagnosticReport")

_DATES = (
    ("context", "period", "start"),
    ("effectiveDateTime",),
    ("effectivePeriod", "end"),
    ("effectivePeriod", "start"),
    ("date",),
    ("issued",),
)
_VOID = ("entered-in-error", "superseded", "cancelled", "registered")
_SIGNED = ("final", "amended", "corrected", "appended")


class Content(NamedTuple):
    data: bytes
    type: str


class Scan(NamedTuple):
    """Content whose pages can be shown as images."""

    content: Content
    pages: int


@dataclass(frozen=True)
class Note:
    record: Field
    text: NoteText
    problem: str = ""  # why some or all of it could not be read
    scans: tuple[Scan, ...] = ()

    @property
    def pages(self) -> int:
        return sum(scan.pages for scan in self.scans)

    @cached_property
    def digest(self) -> str:
        """What a person did with a note lapses when this changes. Empty where there is no
        content."""
        # Some EHRs make a PDF anew for each request, so its bytes count only where its text cannot.
        parts = [self.text.text.encode(errors="replace")]
        parts += [scan.content.data for scan in self.scans if self.problem]
        return hashlib.sha256(b"".join(parts)).hexdigest() if any(parts) else ""

    @cached_property
    def reference(self) -> str:
        return reference_to(self.record.resource)

    @cached_property
    def date_field(self) -> Field | None:
        return date_field_of(self.record)

    @cached_property
    def when(self) -> Span | None:
        return span_of(self.date_field) if self.date_field else None

    @property
    def day(self) -> date | None:
        return self.when.first if self.when and self.when.first == self.when.last else None

    @property
    def title(self) -> str:
        kind = name_of(self.record.get("type") or self.record.get("code"))
        return self.record.get("description").text or kind or "Document"

    @property
    def author(self) -> str:
        roles = ("author", "authenticator", "resultsInterpreter", "performer")
        names = (name.text for role in roles for name in self.record.each(role, "display"))
        return next(names, "")

    @property
    def heading(self) -> str:
        return ", ".join(filter(None, [self.title, str(self.when or "no date"), self.author]))

    @property
    def signed(self) -> bool | None:
        """None where the EHR does not say."""
        if self.record.value.get("modifierExtension"):
            return False
        status = self.record.get(
            "status" if self.record.path == "DiagnosticReport" else "docStatus"
        )
        if status:
            return status.text in _SIGNED
        return True if self.record.get("authenticator") else None


def date_field_of(record: Field) -> Field | None:
    """A note of a stay or a course of care may tell of any of its days until it was written."""
    if "context" in record.value and (end := record.get("context", "period", "end")):
        start, written = record.get("context", "period", "start"), record.get("date")
        if start.text[:10] != end.text[:10]:
            return written if "" < written.text[:10] < end.text[:10] else end
    for path in _DATES:
        if path[0] in record.value and (field := record.get(*path)):
            return field
    return None


def is_withdrawn(record: Field) -> bool:
    return record.get("status").text in _VOID or record.get("docStatus").text in _VOID


def written_between(first: date, last: date) -> Sieve:
    """A note with no date may have been. One that was filed late still tells of its own day."""

    def test(resource: Resource) -> bool:
        field = date_field_of(Field.root(resource))
        when = span_of(field) if field else None
        return not when or (first <= when.last and when.first <= last)

    return Sieve(tuple(path[0] for path in _DATES), test)
