"""Any text as reportlab's markup. It stays text, and no letter turns into a black box."""

import unicodedata
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from smart_app.core.errors import ChartproofError

REGULAR, BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"


def _style(size: float, font: str = REGULAR, **options: Any) -> ParagraphStyle:
    return ParagraphStyle("", None, fontName=font, fontSize=size, leading=size * 1.32, **options)


BODY = _style(10, spaceAfter=7)
PLAIN = _style(10)
SMALL = _style(9)
TITLE = _style(17, BOLD, spaceAfter=10, keepWithNext=True)
HEADING = _style(11, BOLD, spaceBefore=12, spaceAfter=4, keepWithNext=True)
LEAD_IN = _style(10, spaceAfter=4, keepWithNext=True)
CLINIC = _style(14, BOLD)


class Typesetter:
    def __init__(self, extra_font: str = "") -> None:
        folder = Path(__file__).with_name("fonts")
        regular, bold = (_font(name, str(folder / f"{name}.ttf")) for name in (REGULAR, BOLD))
        pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)
        self._known = regular.face.charToGlyph.keys() & bold.face.charToGlyph.keys()
        self._extra = _font(f"Extra{hash(extra_font)}", extra_font) if extra_font else None

    def __call__(self, text: str) -> str:
        if text.isascii() and text.isprintable():
            return escape(text, quote=False)
        parts = []
        for font, letters in groupby(_visible(text), self._font_of):
            run = "".join(letters)
            if font is None:
                run = "".join(f"[U+{ord(letter):04X}]" for letter in run)
            run = escape(run, quote=False).replace("\n", "<br/>")
            parts.append(run if font in (None, REGULAR) else f'<font name="{font}">{run}</font>')
        return "".join(parts)

    def lacks(self, text: str) -> set[str]:
        letters = set() if text.isascii() else set(_visible(text))
        return {letter for letter in letters if not self._font_of(letter)}

    def _font_of(self, letter: str) -> str | None:
        # reportlab would set a right-to-left name backwards.
        if unicodedata.bidirectional(letter) in ("R", "AL") or ord(letter) > 0xFFFF:
            return None
        if letter == "\n" or ord(letter) in self._known:
            return REGULAR
        extra = self._extra
        return extra.fontName if extra and ord(letter) in extra.face.charToGlyph else None


def _visible(text: str) -> str:
    lines = unicodedata.normalize("NFC", text).splitlines()
    spaced = ("".join(" " if c.isspace() else c for c in line) for line in lines)
    kept = ((c for c in line if unicodedata.category(c) not in ("Cc", "Cf")) for line in spaced)
    return "\n".join(map("".join, kept))


@cache
def _font(name: str, file: str) -> TTFont:
    try:
        font = TTFont(name, file)
    except Exception:  # a parser fails in many ways on a bad file
        message = f"{Path(file).name} is not a TrueType font that may be embedded."
        raise ChartproofError("bad_letterhead", message) from None
    pdfmetrics.registerFont(font)
    return font
