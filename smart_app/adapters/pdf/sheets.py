"""The paper: each page's head and foot, tables, and places that links lead to."""

from collections.abc import Callable, Sequence
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import LETTER
from reportlab.lib.utils import ImageReader
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph, Table

from smart_app.adapters.attachments.reading import Box
from smart_app.adapters.pdf.typesetting import BOLD, PLAIN, SMALL
from smart_app.core.notes.own_letters import MARK

MARGIN = 58
WIDTH, HEIGHT = LETTER[0] - 2 * MARGIN, LETTER[1] - 2 * MARGIN

rl_config.useA85 = 0  # it makes every scan a quarter larger, and slowly
_FONTS = Lock()  # reportlab reads a font through one shared position in its file


class Layout(NamedTuple):
    places: dict[str, int]  # the page of each
    pages: int


def place(name: str) -> str:
    """Markup for a place that a link can lead to."""
    return f'<onDraw name="reached" label="{name}"/>'


def printed(
    story: Callable[[Layout], list[Flowable]], title: str, stamp: str, foot: str
) -> tuple[bytes, int]:
    """Laid out again until the page numbers that it states are the ones that it has."""
    layout = Layout({}, 0)
    with _FONTS:
        for _ in range(5):
            pdf, found = _once(story(layout), layout.pages, title, stamp, foot)
            if found == layout:
                return pdf, layout.pages
            layout = found
    raise RuntimeError("the page numbers do not settle")


def _once(
    story: list[Flowable], pages: int, title: str, stamp: str, foot: str
) -> tuple[bytes, Layout]:
    places: dict[str, int] = {}

    def decorate(canvas: Any, _: object) -> None:
        def reached(canvas: Any, _: str, name: str) -> None:
            places[name] = canvas.getPageNumber()
            canvas.bookmarkHorizontal(name, 0, canvas._curr_tx_info["cur_y"] + 30)

        canvas.setNamedCB("reached", reached)
        canvas.is_trial = not pages
        canvas.saveState()
        canvas.setFont(BOLD, 9)
        canvas.drawCentredString(LETTER[0] / 2, LETTER[1] - 40, stamp.upper())
        canvas.drawRightString(MARGIN + WIDTH, 40, f"Page {canvas.getPageNumber()} of {pages}")
        canvas.setLineWidth(0.5)
        canvas.line(MARGIN, 52, MARGIN + WIDTH, 52)
        # By the mark, a page that finds its way back into the chart is known to be no evidence.
        line = Paragraph(f"{foot}<br/>{MARK}", SMALL)
        line.drawOn(canvas, MARGIN, 49 - line.wrap(WIDTH - 90, 30)[1])
        canvas.restoreState()

    file, frame = BytesIO(), Frame(MARGIN, MARGIN, WIDTH, HEIGHT, 0, 0, 0, 0)
    document = BaseDocTemplate(
        file, pagesize=LETTER, title=title, author="", subject="", creator="Chartproof", lang="en"
    )
    document.addPageTemplates(PageTemplate(frames=[frame], onPage=decorate))
    document.build(story)
    return file.getvalue(), Layout(places, document.page)


def table(
    rows: Sequence[Sequence[str]], widths: Sequence[float], ruled: bool = True, head: bool = False
) -> Table:
    """Of markup. The column of width 0 takes what is left."""
    cells = [[Paragraph(cell, PLAIN) for cell in row] for row in rows]
    style: list[Any] = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("LEFTPADDING", (0, 0), (0, -1), 0)]
    style += [(side, (0, 0), (-1, -1), 3 * ruled) for side in ("TOPPADDING", "BOTTOMPADDING")]
    style += [("LINEBELOW", (0, 0), (-1, -1), 0.4, "black")] * ruled
    return Table(
        cells,
        [width or WIDTH - sum(widths) for width in widths],
        style=style,
        repeatRows=int(head),
        splitInRow=1,
        spaceAfter=8,
    )


class Picture(Flowable):
    """A source's page, as large as there is room for, with a box around each marked line."""

    def __init__(self, image: Image, boxes: Sequence[Box] = ()) -> None:
        super().__init__()
        self.image, self.boxes, self.hAlign = image, boxes, "CENTER"

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        room = max(height - 1, HEIGHT * 0.7)  # with less, it takes the next page
        scale = min(width / self.image.width, room / self.image.height)
        self.width, self.height = self.image.width * scale, self.image.height * scale
        return self.width, self.height

    def draw(self) -> None:
        canvas: Any = self.canv
        if canvas.is_trial:
            return
        width, height = self.width, self.height
        canvas.drawImage(ImageReader(self.image), 0, 0, width, height)
        canvas.setLineWidth(0.4)
        canvas.rect(0, 0, width, height)
        canvas.setLineWidth(1)
        for left, top, right, bottom in self.boxes:
            y, tall = (1 - bottom) * height - 1.5, (bottom - top) * height + 3
            canvas.rect(left * width - 1.5, y, (right - left) * width + 3, tall)
            canvas.rect(-9, y - 1, 4, tall + 2, stroke=0, fill=1)
