"""A document's text. Each library is imported only when a document needs it."""

from smart_app.adapters.attachments.formats import Document, charset, identify
from smart_app.adapters.attachments.reading import (
    MAX_CHARACTERS,
    TOO_MUCH_TEXT,
    Extracted,
    UnreadableError,
    about_encoding,
    plain_failures,
)


def read_text(data: bytes, content_type: str) -> Extracted:
    """Never raises: it gives what could be read, and says why the rest could not."""
    try:
        with plain_failures():
            found = _read(identify(data, content_type))
    except UnreadableError as error:
        return Extracted(problem=error.message)
    if len(found.text) > MAX_CHARACTERS:
        return Extracted(found.text[:MAX_CHARACTERS], found.pages, TOO_MUCH_TEXT)
    if not found.problem and not found.text.strip("\N{BYTE ORDER MARK}").strip():
        return Extracted(found.text, found.pages, "It is empty.")
    return found


def _read(document: Document) -> Extracted:
    match document.format:
        case "plain":
            encoding = charset(document.content_type)
            try:
                text = document.data.decode(encoding, errors="replace")
            except LookupError:
                raise UnreadableError("Its character set is not known.") from None
            return Extracted(text, problem=about_encoding(text, encoding))
        case "html":
            from smart_app.adapters.attachments import html

            return html.read(document.data, document.content_type)
        case "rtf":
            from smart_app.adapters.attachments import rtf

            return rtf.read(document.data)
        case "cda":
            from smart_app.adapters.attachments import cda

            return cda.read(document.data)
        case "pdf":
            from smart_app.adapters.attachments import pdf

            return pdf.read(document.data)
        case "image":
            from smart_app.adapters.attachments import images

            return images.read(document.data)
