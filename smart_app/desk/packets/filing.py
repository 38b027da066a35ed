"""Filing a packet's letter to the chart, once.

No EHR can be trusted to refuse a second copy. So one filing runs at a time, each resource is
looked for before it is sent, and the sending is written down first.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Literal, NamedTuple

from msgspec.structs import replace

from smart_app.adapters.attachments.text import read_text
from smart_app.adapters.ehr import letters
from smart_app.adapters.ehr.client import UnreadError
from smart_app.adapters.ehr.letters import Letter
from smart_app.adapters.ehr.live_chart import LiveChart
from smart_app.adapters.ehr.registrations import Registration
from smart_app.adapters.notes import notes_of
from smart_app.adapters.store import audit, filings
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.adapters.store.filings import Filing
from smart_app.adapters.store.leases import lease
from smart_app.core.chart.chart import Search
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import written_between
from smart_app.core.notes.own_letters import IDENTIFIER_SYSTEM, labels_of
from smart_app.desk.desk import Desk
from smart_app.desk.launches import REFRESH_SECONDS
from smart_app.desk.packets.building import letter_of, packets_of

SETTLING_SECONDS = 120  # in which a write that got no answer may still arrive, or be indexed

_Part = Literal["document", "provenance"]
_CALLED = {"document": "the letter", "provenance": "the letter's Provenance"}


class _Sought(NamedTuple):
    reference: str
    doubt: str = ""  # why it may be there, although it was not found


def why_not(ehr: Registration, source: LiveChart | None) -> str:
    """Empty where this launch can file."""
    if not ehr.filing:
        return (
            f"Filing is not turned on for {ehr.name}. An administrator can set “filing: true” in "
            "its registration."
        )
    if not source:
        return "To file to this chart, launch Chartproof from it."
    kinds = ("DocumentReference", "Provenance")
    if lacking := " or a ".join(kind for kind in kinds if not source.granted.allows(kind, "c")):
        return f"{ehr.name} did not let this launch create a {lacking}. Ask its administrator."
    return ""


def filing_of(desk: Desk, case: Case, packet_id: str) -> Filing:
    with transaction(desk.engine) as connection:
        return filings.get(connection, case.id, packet_id)


def file_letter(
    desk: Desk, case: Case, packet_id: str, ehr: Registration, source: LiveChart, fhir_user: str
) -> Filing:
    """After any failure it can be called again, and does only what is left."""
    if why := why_not(ehr, source):
        raise ChartproofError("cannot_file", why)
    pdf = letter_of(desk, case, packet_id)
    packet = next(packet for packet in packets_of(desk, case) if packet.id == packet_id)
    filer = {"display": desk.user.name} | ({"reference": fhir_user} if fhir_user else {})
    title = "Appeal letter" if packet.kind == "appeal" else "Prior authorization letter"
    letter = Letter(packet_id, title, pdf, case.document.result.patient, filer, datetime.now(UTC))
    clerk = _Clerk(desk, case, source, letter)
    with lease(desk.engine, f"filing {packet_id}", ehr.reading.deadline_seconds + REFRESH_SECONDS):
        document = clerk.once(
            "document",
            letters.document_reference(letter),
            lambda: _find_document(source, letter, packet.built_at),
        )
        clerk.once(
            "provenance",
            letters.provenance(letter, document, packet.references),
            lambda: _find_provenance(source, document),
        )
    return filing_of(desk, case, packet_id)


@dataclass(frozen=True)
class _Clerk:
    desk: Desk
    case: Case
    source: LiveChart
    letter: Letter

    def once(self, part: _Part, resource: Resource, find: Callable[[], _Sought]) -> str:
        filing = filing_of(self.desk, self.case, self.letter.packet_id)
        if known := getattr(filing, part):
            return str(known)
        reference, doubt = find()
        if not reference:
            if filing.unanswered_at:
                _check_it_is_lost(part, filing.unanswered_at, doubt)
            reference = self._send(part, resource, filing, find)
        filing = replace(filing, unanswered_at=None, **{part: reference})
        if part == "document":
            filing = replace(filing, user_name=self.desk.user.name, at=time.time())
        self._keep(filing, f"Filed {_CALLED[part]}", reference)
        return reference

    def _send(
        self, part: _Part, resource: Resource, filing: Filing, find: Callable[[], _Sought]
    ) -> str:
        called = _CALLED[part]
        self._keep(replace(filing, unanswered_at=time.time()), f"Sent {called} to the EHR")
        try:
            return self._create(part, resource)
        except UnreadError as unread:
            if unread.outcome != "refused":
                if reference := find().reference:
                    return reference
                message = (
                    f"It is not known whether {called} reached the chart. {unread.detail} "
                    "Try again: Chartproof looks for it first."
                )
                raise ChartproofError("not_filed", message) from None
            code = "relaunch" if unread.status == 401 else "not_filed"
            refusal = ChartproofError(code, f"The EHR refused {called}. {unread.detail}")
        except ChartproofError as error:  # there was no token to send it with
            refusal = error
        self._keep(replace(filing, unanswered_at=None), f"Could not file {called}", refusal.message)
        raise refusal

    def _create(self, part: _Part, resource: Resource) -> str:
        # A Provenance has no identifier, and its target would also match the EHR's own.
        if part == "document":
            ours = f"{IDENTIFIER_SYSTEM}|{self.letter.packet_id}"
            unless = {"patient": self.letter.patient, "identifier": ours}
            try:
                return self.source.client.create(resource, unless)
            except UnreadError as unread:
                if unread.status not in (400, 412):  # how an EHR says that it takes no condition
                    raise
        return self.source.client.create(resource, {})

    def _keep(self, filing: Filing, action: str, detail: str = "") -> None:
        letter, case_id = self.letter, self.case.id
        with transaction(self.desk.engine) as connection:
            filings.save(connection, case_id, letter.packet_id, filing)
            detail = "; ".join(filter(None, [f"packet {letter.packet_id}", detail]))
            audit.record(connection, self.desk.user, action, letter.patient, case_id, detail)


def _check_it_is_lost(part: _Part, sent_at: float, doubt: str) -> None:
    earlier = f"An earlier try to file {_CALLED[part]} got no answer"
    if doubt:
        message = f"{earlier}, and it could not be looked for, so it was not sent again. {doubt}"
        raise ChartproofError("not_filed", message)
    if (left := sent_at + SETTLING_SECONDS - time.time()) > 0:
        message = f"{earlier}, and it may still arrive. Try again in {ceil(left)} seconds."
        raise ChartproofError("not_filed", message)


def _find_document(source: LiveChart, letter: Letter, built: datetime) -> _Sought:
    """By its label or, where the EHR has kept none, by its text."""
    since = built.date() - timedelta(days=1)  # in any time zone
    search = Search("DocumentReference", (("date", f"ge{since}"),))
    chart = source.open_chart(letter.patient.removeprefix("Patient/"))
    source.fetch(chart, [search], [])
    recent = chart.of("DocumentReference", written_between(since, since.max))
    for record in recent:
        if any(letter.packet_id in each for each in labels_of(record)):
            return _Sought(reference_to(record.resource))
    unlabelled = notes_of([record for record in recent if not labels_of(record)], source.download)
    words = read_text(letter.pdf, "application/pdf").text.split()
    for note in unlabelled:
        if note.text.text.split() == words:
            return _Sought(note.reference)
    read = chart.read(search)
    # What an EHR always withholds must not stop filing for good. What failed this time does.
    if read.outcome != "complete" and (read.outcome != "partial" or read.offered):
        return _Sought("", read.detail)
    unfetched = (n.problem for n in unlabelled if n.problem and not n.digest and _is_pdf(n.record))
    return _Sought("", next(unfetched, ""))


def _is_pdf(record: Field) -> bool:
    return any("pdf" in kind.text for kind in record.each("content", "attachment", "contentType"))


def _find_provenance(source: LiveChart, document: str) -> _Sought:
    try:
        found = source.client.search("Provenance", {"target": document})
    except UnreadError as unread:
        return _Sought("", unread.detail)
    for _, resource in found.entries:
        record = Field.root(resource)
        targets = [
            link.text.partition("/_history")[0] for link in record.each("target", "reference")
        ]
        if letters.is_our_provenance(record) and any(t.endswith(document) for t in targets):
            return _Sought(reference_to(resource))
    return _Sought("", found.lost)
