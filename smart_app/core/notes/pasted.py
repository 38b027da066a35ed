"""Text that a person pastes for a model to read."""

import re

from smart_app.core.errors import ChartproofError

LONGEST = 20_000


def readable(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").strip("\ufeff \n\t")
    if not re.search(r"[^\W_]", text):
        raise ChartproofError("no_text", "There is no text. Paste the words that are to be read.")
    if len(text) > LONGEST:
        raise ChartproofError("too_long", f"The text can be at most {LONGEST:,} characters long.")
    if re.search(r"[\x00-\x08\x0e-\x1f]", text):
        raise ChartproofError("not_text", "That is not plain text. Copy the words themselves.")
    return text
