"""Labelled text, and how the finder scores on it. The tests and the benchmark share this."""

import csv
import hashlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from smart_app.adapters.yaml_files import Document
from smart_app.core.notes.context import is_negated
from smart_app.core.notes.passages import find_passages
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.topics import Topic, completed
from smart_app.shipped import shipped

HERE = Path(__file__).parent
BATCHES = sorted(path.stem for path in HERE.glob("*.txt"))


def topics_in(*paths):
    documents = [Document(path.read_text("utf-8"), path.name, "bad_policy") for path in paths]
    written = {name: topic for document in documents for name, topic in document.data.items()}
    return completed({name: Topic.model_validate(keys) for name, keys in written.items()})


@cache
def topics():
    folder = shipped("policies") / "topics"
    return topics_in(folder / "joints.yaml", folder / "metabolic.yaml", HERE / "topics.yaml")


class Example(NamedTuple):
    topic: str
    side: str | None
    label: str
    text: str

    @property
    def is_true(self):
        return self.label == "true" or self.label.startswith("=")

    @property
    def passages(self):
        return find_passages(NoteText(self.text), topics()[self.topic], self.side)

    @property
    def is_read_rightly(self):
        support = [passage for passage in self.passages if passage.stance == "supports"]
        if self.label.startswith("="):
            return {passage.value.words for passage in support} == {self.label[2:]}
        return bool(support) == self.is_true


def examples_in(name):
    examples = []
    for line in (HERE / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("== "):
            topic, _, side = line[3:].partition(" ")
        elif line and not line.startswith("#"):
            label, text = line.split(" | ", 1)
            examples.append(Example(topic, side or None, label, text.replace("\\n", "\n")))
    return examples


class Row(NamedTuple):
    sentence: str
    condition: str
    negated: bool


def negex_rows(corpus, held_out):
    """Half of the rows, by a hash of the sentence that ignores which concept is in capitals."""
    with (Path(corpus) / "text" / "negex_context.tsv").open(encoding="utf-8") as file:
        lines = list(csv.reader(file, delimiter="\t"))[1:]
    return [
        Row(sentence, condition, status.lower() == "negated")
        for _, condition, sentence, status, *_ in lines
        if hashlib.sha256(" ".join(sentence.lower().split()).encode()).digest()[0] % 2 == held_out
    ]


def is_read_as_negated(row):
    """The set puts the concept in capitals. One that cannot be found counts as affirmed."""
    concept = r"\s+".join(map(re.escape, row.condition.upper().split()))
    found = re.search(concept, row.sentence) or re.search(concept, row.sentence, re.IGNORECASE)
    if not found:
        return False
    note = NoteText(row.sentence)
    place = note.sentence_at(found.start())
    start = note.sentences[place].start
    return is_negated(note.words_of(place), found.start() - start, found.end() - start)


def negation_f1(rows):
    said = [(is_read_as_negated(row), row.negated) for row in rows]
    agreed = said.count((True, True))
    return 2 * agreed / (2 * agreed + said.count((True, False)) + said.count((False, True)))
