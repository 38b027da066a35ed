"""A page as a picture, for a person to read and transcribe."""

from io import BytesIO

from smart_app.adapters.attachments.formats import identify
from smart_app.adapters.attachments.reading import UnreadableError, plain_failures


def page_png(data: bytes, content_type: str, page: int) -> bytes:
    """Pages count from 1. Raises `unreadable_document`."""
    with plain_failures():
        document = identify(data, content_type)
        if document.format == "pdf":
            from smart_app.adapters.attachments.pdf import draw
        elif document.format == "image":
            from smart_app.adapters.attachments.images import draw
        else:
            raise UnreadableError("Only a PDF, TIFF, PNG or JPEG has pages to show.")
        png = BytesIO()
        draw(document.data, page).save(png, "PNG", compress_level=3)
        return png.getvalue()
