"""RTF. striprtf would keep hidden, deleted and struck-out words, so they are taken out first."""

import re

from striprtf.striprtf import rtf_to_text

from smart_app.adapters.attachments.reading import (
    DAMAGED,
    MAX_CHARACTERS,
    Extracted,
    UnreadableError,
    about_encoding,
    check_tags,
)

_MAX_SOURCE = 2 * MAX_CHARACTERS  # braces and escapes take room too
_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d+)? ?|\\'..|\\.|[{}]|[^\\{}]+", re.S)
_FORMATTING = {"v", "deleted", "strike", "striked"}  # lasts until turned off
_NOT_TEXT = {"pict", "*"}  # lasts to the end of its group
_BREAKS = {"par", "cell", "row"}  # kept, so that the words on either side stay apart


def read(data: bytes) -> Extracted:
    if not data.lstrip().startswith(rb"{\rtf"):
        raise UnreadableError(DAMAGED)
    check_tags(data.count(b"\\") + data.count(b"{"))
    source, whole = _visible(data.decode("cp1252", errors="replace"))
    text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes a character past U+FFFF as two halves, which could not be stored apart.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return Extracted(text, problem=about_encoding(text, "RTF") if whole else DAMAGED)


def _visible(source: str) -> tuple[str, bool]:
    """The RTF that shows, and whether the file ends where its outer group does."""
    kept: list[str] = []
    hiding: list[set[str]] = [set()]  # for each open group, the words that hide its text
    position = length = 0
    while length <= _MAX_SOURCE and (token := _TOKEN.match(source, position)):
        position = token.end()
        raw, word, number = token.group(0, 1, 2)
        if raw == "{":
            hiding.append(set(hiding[-1]))
        elif raw == "}":
            hiding.pop()
        elif word == "bin":
            position += max(0, int(number or 0))
        elif word == "plain":
            hiding[-1] -= _FORMATTING
        elif word in _FORMATTING and number == "0":
            hiding[-1].discard(word)
        elif word in _FORMATTING | _NOT_TEXT or raw == r"\*":
            hiding[-1].add(word or "*")
        if not hiding[-1] or raw in ("{", "}") or (word in _BREAKS and hiding[-1] <= _FORMATTING):
            # A control word is ended, or it would run into the text after what was taken out.
            kept.append(raw.rstrip() + " " if word else raw[:_MAX_SOURCE])
            length += 0 if word else len(raw)
        if raw == "}" and len(hiding) == 1:
            return "".join(kept), not source[position:].strip("\0\r\n\t }")
    return "".join(kept), False
