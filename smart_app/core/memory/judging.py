"""Hold or send. The checklist alone decides, with the four answers that a criterion has."""

import re
from collections.abc import Collection
from datetime import date
from typing import Literal, NamedTuple

from smart_app.core.chart.dates import day_in_words
from smart_app.core.criteria.windows import window
from smart_app.core.memory.checklists import Item, Kind
from smart_app.core.memory.outcomes import document_key
from smart_app.core.result import Status

Verdict = Literal["hold", "send", "no_checklist"]

_DOCUMENTS = ("DocumentReference/", "DiagnosticReport/", "Attachment/")
_NOBODY_SAID = "Nobody has said whether the enclosed one is that."
# With one of these, the title is about a document, and may not be that document.
_ABOUT = re.compile(
    r"(?i)\b(no|not|non|without|un-?signed|missing|request\w*|order\w*|requisition|referral|"
    r"pending|await\w*|cancel\w*|draft|blank|template|refus\w*|declin\w*|expired|revoked|"
    r"withdraw\w*|reminder|appointment|guided|instructions?|needed|due)\b"
)


class Paper(NamedTuple):
    """Something in the packet, and which kind of document it is."""

    document: str  # empty where it is none that a payer asks for, or nobody knows
    day: date | None = None
    reference: str = ""
    said_by: str = ""  # empty where only its title suggests the kind

    @property
    def is_unnamed(self) -> bool:
        return self.reference.startswith(_DOCUMENTS) and not (self.document or self.said_by)


class Packet(NamedTuple):
    papers: list[Paper]
    procedure: str  # the name on its cover sheet
    date_of_service: date


class Check(NamedTuple):
    item: Item
    status: Status
    detail: str
    papers: list[Paper]  # those that it is about


def suggested(reference: str, title: str, kinds: dict[str, Kind], asked: Collection[str]) -> str:
    """The kind that a title names beyond doubt. A title never vouches for a document's quality."""
    if not reference.startswith(_DOCUMENTS) or _ABOUT.search(title):
        return ""
    # The name that this payer's history already uses comes first, or one kind would have two.
    words = _words(title)
    found = [name for name in asked if name not in kinds and _words(name) in words] or [
        name for name, kind in kinds.items() if kind.titled and kind.pattern.search(title)
    ]
    return found[0] if len(found) == 1 else ""


def check(item: Item, packet: Packet, kinds: dict[str, Kind]) -> Check:
    if item.leave_out:
        return _check_absence(item, packet, kinds)
    if item.procedure_name:
        return _check_name(item, item.procedure_name, packet, kinds)
    return _check_presence(item, packet, kinds)


def verdict(checks: list[Check]) -> Verdict:
    """What is unknown holds the packet, as what is not met does."""
    if not checks:
        return "no_checklist"
    return "send" if all(each.status == "met" for each in checks) else "hold"


def documents_in(packet: Packet, items: list[Item], kinds: dict[str, Kind]) -> set[str]:
    """All that a history can count: the documents, and the qualities that `items` ask for."""
    held = {paper.document for paper in packet.papers}
    held |= {kinds[name].counts_as or "" for name in held if name in kinds}
    met = (i for i in items if not i.leave_out and check(i, packet, kinds).status == "met")
    return (held | {item.trait.document for item in met}) - {""}


def _words(text: str) -> str:
    return f"-{document_key(re.sub(r'[,.:;()/]', ' ', text))}-"


def _papers_of(document: str | None, packet: Packet, kinds: dict[str, Kind]) -> list[Paper]:
    names = {document, *(name for name, kind in kinds.items() if kind.counts_as == document)}
    return [paper for paper in packet.papers if paper.document in names]


def _check_name(item: Item, name: str, packet: Packet, kinds: dict[str, Kind]) -> Check:
    if packet.procedure and packet.procedure.casefold().split() == name.casefold().split():
        return Check(item, "met", "", [])
    if packet.procedure:
        return Check(item, "not_met", f"The cover sheet says “{packet.procedure}”.", [])
    if stated := _papers_of(item.trait.document, packet, kinds):
        return Check(item, "met", "", stated)
    return Check(item, "unknown", "The packet's name for the procedure is not known.", [])


def _check_presence(item: Item, packet: Packet, kinds: dict[str, Kind]) -> Check:
    if stated := _papers_of(item.trait.document, packet, kinds):
        return Check(item, "met", "", stated)
    if item.within and (papers := _papers_of(item.require, packet, kinds)):
        return _check_age(item, papers, packet.date_of_service)
    kind = kinds.get(item.require or "")
    if kind and kind.counts_as and (near := _papers_of(kind.counts_as, packet, kinds)):
        if unseen := [paper for paper in near if not paper.said_by]:
            return Check(item, "unknown", _NOBODY_SAID, unseen)
        return Check(item, "not_met", "The one in the packet is not that.", near)
    return Check(item, "not_met", "It is not in the packet.", [])


def _check_absence(item: Item, packet: Packet, kinds: dict[str, Kind]) -> Check:
    if papers := _papers_of(item.leave_out, packet, kinds):
        return Check(item, "not_met", "It is in the packet.", papers)
    alike = {name for name, kind in kinds.items() if kind.may_be == item.leave_out}
    if unseen := [p for p in packet.papers if p.document in alike and not p.said_by]:
        return Check(item, "unknown", _NOBODY_SAID, unseen)
    return Check(item, "met", "", [])


def _check_age(item: Item, papers: list[Paper], service: date) -> Check:
    earliest, latest = window(service, service, item.within)
    if in_date := [paper for paper in papers if paper.day and earliest <= paper.day <= latest]:
        return Check(item, "met", "", in_date)
    if undated := [paper for paper in papers if not paper.day]:
        return Check(item, "unknown", "The enclosed one has no date.", undated)
    days = f"from {day_in_words(earliest)} to the date of service, {day_in_words(latest)}"
    return Check(item, "not_met", f"The enclosed one is not dated {days}.", papers)
