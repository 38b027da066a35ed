"""Masking scored on labelled text, for the tests and the benchmark."""

import csv
import hashlib
import json
import re
from itertools import accumulate
from pathlib import Path

from smart_app.adapters.name_model import load_name_model
from smart_app.core.privacy.masker import Masker

CASES = {"as written": str, "lower case": str.lower, "upper case": str.upper}

_WORD = re.compile(r"[^\W_]+")
_NOT_IDENTIFYING = {"dr", "mr", "mrs", "ms", "in", "at", "of", "on"}


def queries(corpus, held_out):
    """One half of ASQ-PHI, by a hash of each query."""
    lines = Path(corpus, "text/asq_phi.jsonl").read_text("utf-8").splitlines()
    rows = map(json.loads, lines)
    return [r for r in rows if hashlib.sha256(r["text"].encode()).digest()[0] % 2 == held_out]


def notes(corpus):
    """The ACI-Bench notes, each with the words of its patient's name."""

    def rows(name):
        with Path(corpus, "text", name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    names = {
        row["encounter_id"]: f"{row['patient_firstname']} {row['patient_familyname']}".lower()
        for row in rows("aci_train_metadata.csv")
    }
    return [(r["note"], _WORD.findall(names[r["encounter_id"]])) for r in rows("aci_train.csv")]


def marked_notes(name):
    """Model-labelled text in the manner of notes, letters and forms, with identifiers in braces."""
    texts = (Path(__file__).parent / "notes" / f"{name}.txt").read_text("utf-8").split("\n====\n")
    for text in texts:
        pieces = re.split("[{}]", text)
        starts = list(accumulate(map(len, pieces), initial=0))
        found = [{"value": pieces[n], "from": starts[n]} for n in range(1, len(pieces), 2)]
        yield {"text": "".join(pieces), "identifiers": found}


def _hidden(text):
    swaps = Masker(load_name_model()).mask(text).swaps
    return {at for swap in swaps for at in range(swap.original_start, swap.original_end)}


def identifiers_masked(rows, case):
    """For each identifier: was every letter and digit hidden, titles and prepositions aside?"""
    for row in rows:
        text = case(row["text"]).replace("\u2019", "'")
        hidden = _hidden(case(row["text"]))
        for identifier in row["identifiers"]:
            value = case(identifier["value"]).replace("\u2019", "'")
            if (start := text.find(value, identifier.get("from", 0))) >= 0:
                words = _WORD.finditer(text, start, start + len(value))
                telling = [word for word in words if word[0].lower() not in _NOT_IDENTIFYING]
                yield value, all(hidden.issuperset(range(*word.span())) for word in telling)


def words_kept(text):
    hidden = _hidden(text)
    return [(word[0], hidden.isdisjoint(range(*word.span()))) for word in _WORD.finditer(text)]


def share(outcomes):
    outcomes = [good for _, good in outcomes]
    return sum(outcomes) / len(outcomes)


def clean_words_kept(rows, case):
    return [w for row in rows if not row["identifiers"] for w in words_kept(case(row["text"]))]


def note_words_kept(corpus, case):
    """The words that are not the patient's name, and those that are."""
    others, names = [], []
    for text, name in notes(corpus):
        for word, kept in words_kept(case(text)):
            (names if word.lower() in name else others).append((word, kept))
    return others, names
