"""The exhibits' pages. Marks are bold, underlined or boxed, so that they survive a fax."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from PIL.Image import Image
from reportlab.platypus import CondPageBreak, Flowable, PageBreakIfNotEmpty, Paragraph, Spacer

from smart_app.adapters.attachments.reading import Box
from smart_app.adapters.pdf.sheets import HEIGHT, Picture, place, table
from smart_app.adapters.pdf.typesetting import BODY, HEADING, LEAD_IN, PLAIN, Typesetter
from smart_app.core.criteria.lapses import ATTACHED
from smart_app.core.letter.evidence import locate
from smart_app.core.notes.note import Note
from smart_app.core.packet.exhibits import Exhibit, pages_of
from smart_app.core.packet.preview import Preview
from smart_app.core.prose import single_spaced
from smart_app.core.result import Citation

Pictures = Mapping[tuple[int, int], tuple[Image, list[Box]]]  # by exhibit and page

# A paragraph is laid out again for each page that it runs onto, so a very long one is cut.
_LINE = re.compile(r"[^\r\n\f]{0,2000}(?:\r\n|[\r\n\f])|.{1,2000}(?:\s|\Z)|.{1,2000}")
_SIGNED = {True: "Signed. ", False: "Not signed. ", None: ""}


def place_of(exhibit: Exhibit, citation: Citation | None = None) -> str:
    places = [quote.place for quote in exhibit.quotes]
    if citation and citation.place in places:
        return f"exhibit-{exhibit.number}-{places.index(citation.place)}"
    return f"exhibit-{exhibit.number}"


def exhibit_pages(preview: Preview, pictures: Pictures, text: Typesetter) -> Iterator[Flowable]:
    yield PageBreakIfNotEmpty()
    yield Paragraph(
        "<b>Exhibits.</b> What the letter cites is <b><u>bold and underlined</u></b>, or boxed on "
        "a document's own page. Coded records are given in plain words, and only in part.",
        BODY,
    )
    for exhibit in preview.exhibits:
        is_new = not exhibit.is_search and preview.letter.is_new(exhibit.key)
        title = f"Exhibit {exhibit.number}{' (NEW)' * is_new}. {text(exhibit.description)}"
        yield CondPageBreak(HEIGHT * 0.9 if exhibit.pages else 80)
        yield Paragraph(place(place_of(exhibit)) + title, HEADING)
        if about := _about(exhibit):
            yield Paragraph(text(about), PLAIN if exhibit.pages else LEAD_IN)
        if exhibit.note:
            yield from _pages(exhibit, exhibit.note, pictures, text)
        rows = [
            (text(line.label), _marked(text(line.text)) if line.cited else text(line.text))
            for line in exhibit.lines
        ]
        yield from _text(exhibit, text)
        if rows:
            yield table(rows, [120, 0])


def _about(exhibit: Exhibit) -> str:
    if exhibit.is_search:
        return ""
    signed = _SIGNED[exhibit.note.signed] if exhibit.note else ""
    extent = f"{exhibit.extent}. " * bool(exhibit.extent)
    is_outside = exhibit.reference.startswith(f"{ATTACHED}/")
    origin = "Added by the clinic from outside the chart" if is_outside else exhibit.reference
    return f"{'Enclosed, not cited. ' * (not exhibit.cited)}{signed}{extent}{origin}"


def _pages(
    exhibit: Exhibit, note: Note, pictures: Pictures, text: Typesetter
) -> Iterator[Flowable]:
    """Each quote is also written above its page: on a scan, nothing says where it stands."""
    for page in exhibit.pages:
        if page != exhibit.pages[0]:
            yield PageBreakIfNotEmpty()
        yield Paragraph(f"<b>Exhibit {exhibit.number}, page {page} of {note.pages}</b>", PLAIN)
        for quote in exhibit.quotes:
            if page in (on := pages_of(quote, note))[:1]:
                how = "Transcribed by a person" if quote.page else "Quoted"
                where = "this page" if len(on) == 1 else f"pages {on[0]} to {on[-1]}"
                words = _marked(text(single_spaced(quote.quote or "")))
                here = place(place_of(exhibit, quote))
                yield Paragraph(f"{here}{how} from {where}: “{words}”", PLAIN)
        yield Spacer(0, 6)
        yield Picture(*pictures[exhibit.number, page])


def _text(exhibit: Exhibit, text: Typesetter) -> Iterator[Flowable]:
    whole, marked, starts = exhibit.text, set[int](), dict[int, str]()
    for quote in exhibit.quotes if exhibit.note and whole else ():
        is_on_a_page = exhibit.note and exhibit.pages and pages_of(quote, exhibit.note)
        if not is_on_a_page and (found := locate(quote.quote or "", whole)):
            marked.update(range(*found))
            starts[found[0]] = starts.get(found[0], "") + place(place_of(exhibit, quote))
    offset = 0
    for line in _LINE.findall(whole):
        markup = ""
        for is_marked, run in groupby(range(offset, offset + len(line)), marked.__contains__):
            indexes = list(run)
            words = text(whole[indexes[0] : indexes[-1] + 1].rstrip("\r\n\f"))
            markup += "".join(starts.get(index, "") for index in indexes if is_marked)
            markup += _marked(words) if is_marked else words
        yield Paragraph(markup, PLAIN) if line.strip() else Spacer(0, 6)
        offset += len(line)


def _marked(markup: str) -> str:
    return f"<b><u>{markup}</u></b>"
