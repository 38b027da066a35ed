"""What reading a document gives, and where it stops."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from smart_app.core.errors import ChartproofError
from smart_app.core.prose import series

MAX_BYTES = 25_000_000
MAX_PAGES = 500
MAX_CHARACTERS = 2_000_000
MAX_TAGS = 500_000  # or rules of style, or RTF control words
MAX_PIXELS = 50_000_000  # a letter page scanned at 600 dpi has 34 million

Box = tuple[float, float, float, float]  # left, top, right and bottom, as shares of a page

PAGE_WIDTH = 1400
PAGE_HEIGHT = 4 * PAGE_WIDTH

TOO_MANY_PAGES = f"It has more than {MAX_PAGES} pages."
TOO_MUCH_TEXT = f"It has more than {MAX_CHARACTERS // 1_000_000} million characters."
TOO_MANY_PIXELS = f"It has an image of more than {MAX_PIXELS // 1_000_000} million pixels."
SCAN = "It is a scan with no text layer."
DAMAGED = "It is damaged, or is not what its type says."


@dataclass(frozen=True)
class Extracted:
    """`problem` is empty only when all of the document was read. It never quotes the document."""

    text: str = ""
    pages: int = 0
    problem: str = ""


class UnreadableError(ChartproofError):
    def __init__(self, problem: str) -> None:
        super().__init__("unreadable_document", problem)


@contextmanager
def plain_failures() -> Iterator[None]:
    """Parsers fail in many ways on a bad file, and their messages may quote it."""
    try:
        yield
    except UnreadableError:
        raise
    except Exception:
        raise UnreadableError(DAMAGED) from None


def check_page(page: int, pages: int) -> None:
    if pages > MAX_PAGES:
        raise UnreadableError(TOO_MANY_PAGES)
    if not 1 <= page <= pages:
        raise UnreadableError(f"It has no page {page}.")


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnreadableError(TOO_MANY_PIXELS)


def check_tags(count: int) -> None:
    if count > MAX_TAGS:
        raise UnreadableError(f"It has more than {MAX_TAGS:,} formatting marks.")


def about_scans(scans: Sequence[int], pages: int) -> str:
    if not scans:
        return ""
    if len(scans) == pages:
        return SCAN
    if len(scans) == 1:
        return f"Page {scans[0]} is a scan with no text layer."
    named = [*scans[:9], f"{len(scans) - 9} more"] if len(scans) > 10 else list(scans)
    return f"Pages {series(map(str, named))} are scans with no text layer."


def about_encoding(text: str, charset: str) -> str:
    """A character that was lost may have been the "≥" or the "½" that decides a criterion."""
    return f"It is not valid {charset.upper()} text." if "\N{REPLACEMENT CHARACTER}" in text else ""
