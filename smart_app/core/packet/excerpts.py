"""The parts of a long note that go to the payer."""

from collections.abc import Iterable

from smart_app.core.letter.evidence import locate
from smart_app.core.notes.text import NoteText

_AROUND = 200  # characters
_CUT = "\n[…]\n"


def excerpts(note: NoteText, quotes: Iterable[str]) -> str:
    """Each quote and its neighbours. They go as whole sentences under their headings, as a cut
    could part "pain" from "denies", or a mother's illness from "Family history"."""
    text, sentences, kept = note.text, note.sentences, set[int]()
    for start, end in filter(None, (locate(quote, text) for quote in quotes)):
        for place, sentence in enumerate(sentences):
            is_quoted = sentence.start < end and start < sentence.end
            if is_quoted or (start - _AROUND <= sentence.start and sentence.end <= end + _AROUND):
                kept |= {place, *sentence.leads}
    parts = []
    for place in sorted(kept):
        follows = place == 0 or place - 1 in kept
        start = (sentences[place - 1].end if place else 0) if follows else sentences[place].start
        parts += ["" if follows else _CUT, text[start : sentences[place].end]]
    return "".join(parts) + ("" if len(sentences) - 1 in kept else _CUT)
