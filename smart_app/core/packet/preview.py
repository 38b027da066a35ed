"""All that a packet will show, before it is built, and what is kept of it afterwards."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from msgspec import Struct

from smart_app.core.chart.dates import day_in_words
from smart_app.core.chart.sides import Side
from smart_app.core.letter.composition import key_of, short_digest
from smart_app.core.packet.cautions import still_shown
from smart_app.core.packet.contents import Contents
from smart_app.core.packet.exhibits import Exhibit
from smart_app.core.packet.letter import PacketLetter
from smart_app.core.result import Decision, Result


@dataclass(frozen=True)
class Preview:
    letter: PacketLetter
    exhibits: list[Exhibit]
    ordered_as: str  # the order's own wording
    lost: dict[str, str]  # enclosures that cannot be sent, and why
    obstacles: list[str]  # while there is one, nothing is built
    warnings: list[str]

    @property
    def result(self) -> Result:
        return self.letter.result

    @property
    def contents(self) -> Contents:
        enclosures = tuple(e.enclosure for e in self.exhibits if not e.is_search)
        return Contents(self.letter.draft.procedure or self.ordered_as, enclosures)

    @property
    def cover(self) -> dict[str, str]:
        """The cover sheet's fields, which are also what a payer's portal asks for."""
        result = self.result
        order, requester = result.order, result.requester
        fields = {
            "Payer": self.letter.payer,
            "Payer's case number": self.letter.case_number,
            "Patient": result.member.name,
            "Date of birth": result.member.born,
            "Member ID": result.member_id,
            "Procedure": self.contents.procedure,
            "Procedure code": order.code,
            "Side": (order.side or "").capitalize(),
            "Diagnosis codes": ", ".join(
                str(code).removeprefix("ICD-10-CM ")
                for code in order.diagnoses
                if code.system == "icd10cm"
            ),
            "Date of service": not order.date_assumed and day_in_words(order.date_of_service),
            "Requesting clinician": requester and requester.name,
            "Clinician's NPI": requester and requester.npi,
        }
        return {label: str(value) for label, value in fields.items() if value}

    @property
    def sensitive(self) -> list[Exhibit]:
        return [exhibit for exhibit in self.exhibits if exhibit.sensitive]

    @property
    def keys(self) -> tuple[str, ...]:
        return (*map(key_of, self.letter.said), *(exhibit.key for exhibit in self.exhibits))

    @property
    def fingerprint(self) -> str:
        """Of all that is shown but the two fields that save themselves while a person types."""
        letter = self.letter
        return short_digest(
            {label: text for label, text in self.cover.items() if label != "Procedure"},
            (self.ordered_as, self.result.decision, self.result.order, self.result.policy),
            (letter.appeal, letter.heading, letter.sections, letter.texts, letter.conclusion),
            [(claim.title, claim.how) for claim in letter.claims],
            [(exhibit.key, exhibit.description, exhibit.sensitive) for exhibit in self.exhibits],
            list(still_shown(letter, self.exhibits)),
        )


class Packet(Struct, frozen=True, kw_only=True):
    """A built packet. It never changes."""

    id: str
    kind: Literal["request", "appeal"]
    built_at: datetime
    built_by: str
    contents: Contents
    decision: Decision
    references: tuple[str, ...]  # every cited resource of the chart
    code: str
    side: Side | None
    date_of_service: date | None  # None where it gives none
    pages: int
    keys: tuple[str, ...]  # of its sentences and exhibits: an appeal marks any others as new
    said: tuple[str, ...] = ()  # the keys of its sentences alone
    payer: str = ""
    member_id: str = ""

    def why_outdated(self, result: Result) -> str:
        """Where it says what the case no longer does."""
        order = result.order
        if (self.code, self.side) != (order.code, order.side):
            return "It is for another code or side."
        is_same_member = self.member_id in ("", result.member_id)
        if self.payer not in ("", result.payer_name) or not is_same_member:
            return "It names another payer or member ID."
        if self.date_of_service != (None if order.date_assumed else order.date_of_service):
            return "The date of service has changed since it was built."
        if set(self.said) - set(map(key_of, result.sentences)):
            return "It has a sentence that the case no longer has."
        if self.decision == "ready" and result.decision != "ready":
            return "The case was ready when it was built, and no longer is."
        return ""
