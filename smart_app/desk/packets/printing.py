"""Printing a packet as PDFs, with the clinic's letterhead and key."""

from collections.abc import Iterator
from typing import Any

from smart_app.adapters.attachments.pages import marked_page
from smart_app.adapters.attachments.reading import UnreadableError
from smart_app.adapters.documents import pretty
from smart_app.adapters.ehr.signing import SigningKeys
from smart_app.adapters.pdf import seal
from smart_app.adapters.pdf.exhibits import Pictures
from smart_app.adapters.pdf.letterhead import Letterhead, letterhead_at
from smart_app.adapters.pdf.packet import letter_pdf, packet_pdf
from smart_app.adapters.pdf.typesetting import Typesetter
from smart_app.adapters.store.cases import Case
from smart_app.core.errors import ChartproofError
from smart_app.core.packet.attached import attached_to
from smart_app.core.packet.preview import Preview
from smart_app.desk.cases.notes import content_at
from smart_app.desk.clinic import Clinic
from smart_app.desk.desk import Desk


def print_packet(
    clinic: Clinic, desk: Desk, case: Case, preview: Preview
) -> tuple[bytes, bytes, int]:
    """The packet, its letter alone, and the packet's number of pages."""
    head = letterhead(clinic)
    key: Any = _keys(clinic).current(seal.ALGORITHM)
    pdf, pages = packet_pdf(preview, head, _pictures(desk, case, preview))
    data = pretty(attached_to(preview.letter)).encode()
    return seal.sealed(pdf, data, key.private_key), letter_pdf(preview, head), pages


def letterhead(clinic: Clinic) -> Letterhead | None:
    return letterhead_at(clinic.settings.made_home(), clinic.demo)


def public_key(clinic: Clinic) -> str:
    return _keys(clinic).pem(seal.ALGORITHM)


def _keys(clinic: Clinic) -> SigningKeys:
    """Not those that an EHR knows: retiring one of them must not disown old packets."""
    return SigningKeys(clinic.settings.made_home() / "packet-keys")


def unprintable(preview: Preview, head: Letterhead | None) -> str:
    """The letters that will be written as their Unicode numbers."""
    lacks = Typesetter(head.font if head else "").lacks
    texts = [*_texts(preview), *([head.name, *head.lines] if head else [])]
    return " ".join(sorted({letter for text in texts for letter in lacks(text)}))


def _texts(preview: Preview) -> Iterator[str]:
    letter = preview.letter
    yield from (*preview.cover.values(), letter.denial, letter.statement, letter.draft.statement_by)
    yield from (words.text for words in (*letter.heading.values(), *letter.opening))
    yield from (sentence.text for sentence in letter.said)
    yield from letter.texts
    yield from (claim.title + claim.how for claim in letter.claims)
    for exhibit in preview.exhibits:
        yield from (exhibit.description, exhibit.text, *(line.text for line in exhibit.lines))


def _pictures(desk: Desk, case: Case, preview: Preview) -> Pictures:
    """As pictures, so that nothing hidden in a source's file travels with it."""
    pictures = {}
    for exhibit in preview.exhibits:
        if not exhibit.note:
            continue
        quotes = [citation.quote or "" for citation in exhibit.quotes]
        for page in exhibit.pages:
            content, within = content_at(desk, case, exhibit.note, page)
            try:
                pictures[exhibit.number, page] = marked_page(*content, within, quotes)
            except UnreadableError as error:
                message = f"Page {page} of exhibit {exhibit.number} cannot be shown. {error}"
                raise ChartproofError("cannot_build", message) from None
    return pictures
