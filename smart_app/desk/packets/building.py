"""Building a packet, and reading those that are built."""

import uuid
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Literal

from smart_app.adapters.store import audit, packets
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.composition import key_of
from smart_app.core.packet.draft import tidy
from smart_app.core.packet.preview import Packet, Preview
from smart_app.desk.cases.saving import save
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk
from smart_app.desk.packets.previewing import judge_afresh, preview_of
from smart_app.desk.sources import Source


def build(
    clinic: Clinic,
    desk: Desk,
    case: Case,
    source: Source,
    seen: str,
    words: Mapping[str, str],
    permitted: bool,
) -> Packet:
    """`seen` is the preview's fingerprint, and `words` the typed fields as the person saw them.
    `permitted` is their word that its sensitive records may be sent."""
    from smart_app.desk.packets.printing import print_packet  # the PDF libraries are slow to load

    judged = judge_afresh(desk, case, source)
    preview = preview_of(desk, case, judged)
    letter, result = preview.letter, preview.result
    _check(preview, seen, words, permitted)

    pdf, letter_pdf, pages = print_packet(clinic, desk, case, preview)
    cited = (e.reference for e in preview.exhibits if e.cited and not e.is_search)
    packet = Packet(
        id=uuid.uuid4().hex,
        kind="appeal" if letter.appeal else "request",
        built_at=datetime.now(UTC),
        built_by=desk.user.name,
        contents=preview.contents,
        decision=result.decision,
        references=tuple(r for r in cited if not r.startswith(f"{ATTACHED}/")),
        code=result.order.code,
        side=result.order.side,
        date_of_service=None if result.order.date_assumed else result.order.date_of_service,
        pages=pages,
        keys=preview.keys,
        said=tuple(map(key_of, letter.said)),
        payer=result.payer_name,
        member_id=result.member_id,
    )
    # So that the case says what its packet says.
    save(desk, judged, "Checked again", case)
    detail = "; permitted: ".join([packet.id, *(e.reference for e in preview.sensitive)])
    with transaction(desk.engine) as connection:
        packets.add(connection, case.id, packet, pdf, letter_pdf)
        audit.record(connection, desk.user, "Built a packet", result.patient, case.id, detail)
    return packet


def _check(preview: Preview, seen: str, words: Mapping[str, str], permitted: bool) -> None:
    if preview.obstacles:
        raise ChartproofError("cannot_build", " ".join(preview.obstacles))
    retyped = any(getattr(preview.letter.draft, n) != tidy(text) for n, text in words.items())
    if preview.fingerprint != seen or retyped:
        message = "The chart or the draft has changed since your preview. Look at it again."
        raise ChartproofError("preview_changed", message)
    if preview.sensitive and not permitted:
        message = "Take out the sensitive records, or confirm that they may be sent."
        raise ChartproofError("sensitive_records", message)


def packets_of(desk: Desk, case: Case) -> list[Packet]:
    """Newest first."""
    with transaction(desk.engine) as connection:
        return packets.of_case(connection, case.id)


def pdf_of(desk: Desk, case: Case, packet_id: str) -> bytes:
    return _file(desk, case, packet_id, "pdf", "Downloaded a packet")


def letter_of(desk: Desk, case: Case, packet_id: str) -> bytes:
    """The letter alone, as a PDF."""
    return _file(desk, case, packet_id, "letter", "Read a packet's letter")


def _file(desk: Desk, case: Case, id_: str, which: Literal["pdf", "letter"], action: str) -> bytes:
    with transaction(desk.engine) as connection:
        data = packets.file_of(connection, case.id, id_, which)
    if data is None:
        raise ChartproofError("case_not_found", "This case has no such packet.")
    desk.record(case, action, id_)
    return data
