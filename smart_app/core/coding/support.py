"""Whether a note documents a code."""

from collections.abc import Sequence

from smart_app.core.chart.sides import Side
from smart_app.core.coding.documented import PASTED, Documented
from smart_app.core.notes.passages import find_passages
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic
from smart_app.core.result import Citation


def support_in_note(
    code: str, label: str, note: NoteText, wordings: Sequence[str] = (), side: Side | None = None
) -> Documented:
    """`label` is the code's official description, or empty where the code is not known.

    `wordings` are its inclusion terms: its own (for a seventh character, those of the code that it
    extends), never a parent's. `side` is a procedure's, from its modifier. Share one `NoteText`
    among the codes of a note.
    """
    if not label:
        return Documented("unclear", "What this code stands for is not known.")
    for passage in find_passages(note, Topic(terms=[label, *wordings]), side):
        if passage.stance == "supports":
            quote = Citation(reference=PASTED, quote=note.text[passage.start : passage.end])
            return Documented("supported", "The note states it.", (quote,))
    return Documented("unclear", "The note does not state it in these words.")
