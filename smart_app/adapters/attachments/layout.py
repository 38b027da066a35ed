"""Markup as lines of text, laid out so that a sentence reads as it did on the screen."""

import re
from collections.abc import Callable
from typing import Literal

from lxml import etree

from smart_app.adapters.attachments.reading import MAX_CHARACTERS

Role = Literal["hidden", "inline", "block", "preformatted", "row", "cell"]

_CELL = "\0"  # no parser lets it through, so it can mark a cell until its line is whole
_SPACE = re.compile(r"\s+")


def lay_out(root: etree._Element, role_of: Callable[[etree._Element], Role]) -> str:
    """Blocks and rows get their own lines, and a row's cells are parted by " | "."""
    pieces: list[str] = []
    roles: list[Role] = []
    length = preformatted = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "start":
            role = role_of(element) if isinstance(element.tag, str) else "hidden"
            roles.append(role)
            preformatted += role == "preformatted"
            if role == "hidden":
                walk.skip_subtree()
                continue
            edge, text = _CELL if role == "cell" else _edge(role), element.text or ""
        else:
            role = roles.pop()
            preformatted -= role == "preformatted"
            edge, text = _edge(role), element.tail or ""
        pieces += edge, text if preformatted else _SPACE.sub(" ", text)
        length += len("".join(text.split()))
        if length > MAX_CHARACTERS:
            break
    # A paragraph that opens or closes a cell must not part a label from its value.
    rows = (_row(row) for row in "".join(pieces).split("\r"))
    lines = (" ".join(line.split()) for row in rows for line in row.split("\n"))
    return "\n".join(filter(None, lines))


def _edge(role: Role) -> str:
    return {"block": "\n", "preformatted": "\n", "row": "\r"}.get(role, "")


def _row(text: str) -> str:
    before, *cells = text.split(_CELL)
    return before + "\n" + " | ".join(cell.strip() for cell in cells)
