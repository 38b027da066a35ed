"""Whether a note or a chart documents a code. Whether the code exists is another answer."""

from msgspec import Struct

from smart_app.core.coding.status import Support
from smart_app.core.result import Citation

PASTED = "note"  # the reference of a quote from a note that is in no chart


class Documented(Struct, frozen=True):
    support: Support
    why: str  # a sentence for a person. It holds none of the note's words
    citations: tuple[Citation, ...] = ()  # what decides it, for or against

    def __post_init__(self) -> None:
        if self.support == "supported" and not self.citations:
            raise ValueError("support needs a citation")
