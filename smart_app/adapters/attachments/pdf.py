"""PDF: the text layer, which pages lack one, and a page as a picture."""

import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from threading import Lock

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from PIL.Image import Image

from smart_app.adapters.attachments.reading import (
    MAX_BYTES,
    MAX_CHARACTERS,
    MAX_PAGES,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    TOO_MANY_PAGES,
    Box,
    Extracted,
    UnreadableError,
    about_scans,
    check_page,
    check_pixels,
)
from smart_app.core.letter.evidence import locate

# pdfium is not thread-safe, even across documents. All that it makes is closed under this lock,
# or the garbage collector would do so from any thread.
_PDFIUM = Lock()

_SCAN_SHARE = 0.4  # of the page under images: a scan is often shrunk to fit inside margins
_MARGIN = 0.1  # where a fax machine writes its header and footer
_STAMP_CHARACTERS = 200
_GARBLED = "Some of its text is in a font that cannot be read."
_GRID = 10_000
_MAX_UNPACKED = 10 * MAX_BYTES
# pdfium marks a hyphen that ends a line, and a form feed must mean only a new page.
_CHARACTERS = str.maketrans({"\r": None, "\f": "\n", "\x02": "-", "\ufffe": "-"})


def read(data: bytes) -> Extracted:
    texts: list[str] = []
    scans: list[int] = []
    with _opened(data) as document:
        pages = len(document)
        if pages > MAX_PAGES:
            return Extracted(pages=pages, problem=TOO_MANY_PAGES)
        for number in range(1, pages + 1):
            with closing(_page(document, number)) as page, closing(page.get_textpage()) as layer:
                texts.append(layer.get_text_bounded().translate(_CHARACTERS))
                if _is_scan(page, layer, texts[-1]):
                    scans.append(number)
            if sum(map(len, texts)) > MAX_CHARACTERS:
                break
    garbled = _GARBLED if any(map(_is_garbled, texts)) else ""
    return Extracted("\f".join(texts), pages, f"{about_scans(scans, pages)} {garbled}".strip())


def draw(data: bytes, number: int) -> Image:
    with _opened(data) as document:
        check_page(number, len(document))
        page = _page(document, number)
        for image in _images(page):
            check_pixels(*image.get_px_size())
        width, height = page.get_size()
        with closing(page.render(min(PAGE_WIDTH / width, PAGE_HEIGHT / height))) as bitmap:
            picture: Image = bitmap.to_pil().copy()
    return picture


def boxes(data: bytes, number: int, quotes: Sequence[str]) -> list[Box]:
    found: list[Box] = []
    with (
        _opened(data) as document,
        closing((page := _page(document, number)).get_textpage()) as layer,
    ):
        # Letter by letter, so that a place in this text is a place in the layer.
        codes = (pdfium.raw.FPDFText_GetUnicode(layer, i) for i in range(layer.count_chars()))
        text = "".join(map(chr, codes)).replace("\r", " ").translate(_CHARACTERS)
        shown = pdfium.PdfPosConv(page, (0, 0, _GRID, _GRID, 0))  # a page may be turned or cropped
        pieces = [piece for quote in quotes for piece in quote.split("\f")]
        # On a page that is turned, the layer may hold the lines in another order.
        pieces = [
            p for piece in pieces for p in ([piece] if locate(piece, text) else piece.split("\n"))
        ]
        for start, end in filter(None, (locate(piece, text) for piece in pieces)):
            for line in range(layer.count_rects(start, end - start)):
                left, bottom, right, top = layer.get_rect(line)
                xs, ys = zip(
                    shown.to_bitmap(left, top), shown.to_bitmap(right, bottom), strict=True
                )
                found.append((min(xs) / _GRID, min(ys) / _GRID, max(xs) / _GRID, max(ys) / _GRID))
    return found


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    _check_unpacked_size(data)
    with _PDFIUM:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
                raise UnreadableError("It is protected by a password.") from None
            raise
        with closing(document):
            document.init_forms()
            yield document


def _check_unpacked_size(data: bytes) -> None:
    """A megabyte can unpack to a gigabyte, and pdfium ends the process when memory runs out.

    An image is held to its number of pixels instead."""
    total = 0
    for piece in data.split(b"endstream"):
        header, *content = re.split(rb">>\s*stream\r?\n", piece, maxsplit=1)
        if content and not re.search(rb"/Subtype\s*/Image", header.rpartition(b"endobj")[2]):
            with suppress(zlib.error):  # it is not packed in this way
                size = len(zlib.decompressobj().decompress(content[0], MAX_BYTES + 1))
                if size > MAX_BYTES or (total := total + size) > _MAX_UNPACKED:
                    raise UnreadableError("It is too large when it is unpacked.")


def _page(document: pdfium.PdfDocument, number: int) -> pdfium.PdfPage:
    """What was typed into a form or added as a comment joins the text once it is flattened."""
    page = document[number - 1]
    if pdfium.raw.FPDFPage_Flatten(page, 0) != pdfium.raw.FLATTEN_SUCCESS:
        return page
    page.close()
    return document[number - 1]


def _is_scan(page: pdfium.PdfPage, layer: pdfium.PdfTextPage, text: str) -> bool:
    if not text.strip():
        return next(page.get_objects(), None) is not None  # else the page is blank
    left, bottom, right, top = page.get_bbox()
    width, height = right - left, top - bottom
    x, y = width * _MARGIN, height * _MARGIN
    if len(layer.get_text_bounded(left + x, bottom + y, right - x, top - y)) > _STAMP_CHARACTERS:
        return False
    return bool(sum(map(_area, _images(page))) >= _SCAN_SHARE * width * height)


def _is_garbled(text: str) -> bool:
    """A font with no map to Unicode yields control codes. A few are only bullets and boxes."""
    printed = "".join(text.split())
    return not printed.isprintable() and sum(map(str.isprintable, printed)) < 0.9 * len(printed)


def _images(page: pdfium.PdfPage) -> list[pdfium.PdfImage]:
    return list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))


def _area(item: pdfium.PdfObject) -> float:
    """An image is a unit square, scaled by its own matrix and by that of each form around it."""
    a, b, c, d, _, _ = item.get_matrix().get()
    return float(abs(a * d - b * c)) * (_area(item.container) if item.container else 1)
