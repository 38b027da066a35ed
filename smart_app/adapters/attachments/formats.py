"""Which format a document is in."""

import re
from email.message import Message
from functools import lru_cache
from typing import Literal, NamedTuple

from smart_app.adapters.attachments.reading import MAX_BYTES, UnreadableError

Format = Literal["plain", "html", "rtf", "cda", "pdf", "image"]

_UNLABELLED = ("", "application/octet-stream", "binary/octet-stream")
_TYPES: dict[Format, str] = {
    "plain": "text/plain",
    "html": "text/html application/xhtml+xml application/xhtml",
    "rtf": "text/rtf application/rtf application/x-rtf text/x-rtf text/richtext",
    "cda": "text/xml application/xml application/cda+xml application/hl7-cda+xml "
    "application/hl7-v3+xml text/x-hl7-text+xml text/x-cda-r2+xml",
    "pdf": "application/pdf application/x-pdf",
    "image": "image/tiff image/tif image/tiff-fx image/png image/jpeg image/jpg",
}
# The first that matches wins.
_SIGNATURES: dict[Format, bytes] = {
    "pdf": rb"\s*%PDF-",
    "image": rb"II\*\0|MM\0\*|\x89PNG|\xff\xd8\xff",
    "rtf": rb"\s*\{\\rtf",
    "cda": rb"(?s)(?=[^<]{0,8}<).*<(?:\w+:)?ClinicalDocument\b",
    "html": rb"(?is).*<(?:!doctype html|html|body|div|p|br|span|table)[\s/>]",
    "plain": rb"(?![^<]{0,8}<\?xml)[^\0-\x08\x0e-\x1a]*\Z",
}
_SIGNATURE_BYTES = 8192  # a C-CDA may open with a long comment


class Document(NamedTuple):
    format: Format
    data: bytes
    content_type: str


def identify(data: bytes, content_type: str) -> Document:
    """A C-CDA that only wraps another document stands for that document."""
    document = _labelled(data, content_type)
    if document.format == "cda":
        from smart_app.adapters.attachments import cda

        if embedded := cda.embedded(data):
            return _labelled(*embedded)
    return document


@lru_cache(maxsize=64)
def charset(content_type: str) -> str:
    header = Message()
    header["Content-Type"] = content_type
    return header.get_content_charset() or "utf-8"


def _labelled(data: bytes, content_type: str) -> Document:
    if not data:
        raise UnreadableError("It is empty.")
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"It is larger than {MAX_BYTES // 1_000_000} MB.")
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type in _UNLABELLED:
        start = data[:_SIGNATURE_BYTES]
        formats = (name for name, signature in _SIGNATURES.items() if re.match(signature, start))
    else:
        formats = (name for name, types in _TYPES.items() if media_type in types.split())
    if found := next(formats, None):
        return Document(found, data, content_type)
    # The label comes from outside, and is repeated only if it looks like a type.
    if re.fullmatch(r"[a-z]{1,20}/[a-z0-9.+-]{1,80}", media_type):
        raise UnreadableError(f"Its type, {media_type}, cannot be read.")
    raise UnreadableError("Its type is not known.")
