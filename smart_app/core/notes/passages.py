"""The passages of a note that bear on a topic."""

import re
from typing import Literal, NamedTuple

from smart_app.core.chart.sides import Side
from smart_app.core.notes.readings import Stated, values_in
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.words import Phrases, words_in

Stance = Literal["supports", "contradicts", "unclear"]


class Passage(NamedTuple):
    start: int
    end: int
    stance: Stance
    why: str
    strength: int
    value: Stated | None = None


def find_passages(note: NoteText, topic: Topic, side: Side | None) -> list[Passage]:
    """For now, every sentence that holds a term, whatever it says of it."""
    terms = Phrases((term, term) for term in topic.terms)
    passages = []
    for found in re.finditer(r"\S(?:[^.\n]|\.\d){0,398}\.?", note.text):
        if any(terms.among([word.stem for word in words_in(found[0])])):
            values = values_in(found[0], topic.unit) if topic.kind == "value" else []
            passages.append(Passage(*found.span(), "supports", "mentioned", 0, *values[:1]))
    return passages
