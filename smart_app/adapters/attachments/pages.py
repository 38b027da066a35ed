"""A page as a picture, for a person to read and transcribe, or for a packet."""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from smart_app.adapters.attachments.formats import Document, identify
from smart_app.adapters.attachments.reading import Box, UnreadableError, plain_failures

if TYPE_CHECKING:  # a chart of plain text needs no imaging library
    from PIL.Image import Image


def page_png(data: bytes, content_type: str, page: int) -> bytes:
    """Pages count from 1. Raises `unreadable_document`."""
    with plain_failures():
        png = BytesIO()
        _draw(identify(data, content_type), page).save(png, "PNG", compress_level=3)
        return png.getvalue()


def marked_page(
    data: bytes, content_type: str, page: int, quotes: Sequence[str]
) -> tuple["Image", list[Box]]:
    """In grey, with the lines on which its text layer holds the quotes."""
    from smart_app.adapters.attachments.pdf import boxes

    with plain_failures():
        document = identify(data, content_type)
        picture = _draw(document, page).convert("L")
        return picture, boxes(document.data, page, quotes) if document.format == "pdf" else []


def _draw(document: Document, page: int) -> "Image":
    if document.format == "pdf":
        from smart_app.adapters.attachments.pdf import draw
    elif document.format == "image":
        from smart_app.adapters.attachments.images import draw
    else:
        raise UnreadableError("Only a PDF, TIFF, PNG or JPEG has pages to show.")
    return draw(document.data, page)
