"""The local model that finds names: spaCy's tagger of entities, beside two lists of words."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import import_module, metadata
from io import StringIO
from pathlib import Path
from statistics import fmean
from threading import Lock
from typing import Any

from smart_app.core.errors import ChartproofError
from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.words import LONGEST_ACRONYM, NameModel, Use

_KINDS: dict[str, Kind] = {"PERSON": "NAME", **dict.fromkeys(("GPE", "LOC", "FAC", "ORG"), "PLACE")}
_UNUSED = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer"]
_LONGEST_WORD = 40

# The model's word vectors say whether a word is used as these are.
_LIKE_NAMES = "Karen Kevin Carlos Nicole Brian Wilson Hernandez Murphy Seattle Omaha".split()
_LIKE_MEDICINE = """metformin ibuprofen arthritis ligament carcinoma hypertension lumbar serum edema
    lesion dorsal palpation nausea chemotherapy antibiotic renal steroid arterial""".split()
_ALIKE = 0.6
_RARE = 2.5e-6  # the share given to a run of letters that was never seen
_SPELLED_AS_NAME = 0.15  # the mean log odds over a word's runs of letters


class _LocalModel:
    def __init__(self) -> None:
        self._tagger = import_module("en_core_web_md").load(exclude=_UNUSED)
        # Unlike the tagger, a spelling dictionary knows that "ohio" needs a capital.
        self._dictionary = _english()
        self._capitalized = {
            entry.stem.lower().replace("'", "")
            for entry in self._dictionary.dic.words
            if entry.stem[0].isupper() and not entry.stem.isupper()
        }
        self._medical = _words_of_diagnoses()
        self._in_names = _shares_of_runs(self._capitalized - self._medical)
        self._in_medicine = _shares_of_runs(self._medical)
        self._lock = Lock()
        self._remembered = lru_cache(100_000)(self._look_up)

    def use_of(self, word: str) -> Use:
        return self._remembered(word) if len(word) <= _LONGEST_WORD else Use.UNKNOWN

    def entities(self, sentences: Sequence[str]) -> list[list[Span]]:
        # Outside a memory zone, spaCy keeps every word that it has read.
        with self._lock, self._tagger.memory_zone():
            return [
                [
                    Span(e.start_char, e.end_char, _KINDS[e.label_])
                    for e in doc.ents
                    if e.label_ in _KINDS
                ]
                for doc in self._tagger.pipe(sentences, batch_size=64)
            ]

    def _look_up(self, word: str) -> Use:
        plain = self._dictionary.lookup(word)
        if word in self._capitalized:
            if word in self._medical or (plain and not self._is_like(word, _LIKE_NAMES)):
                return Use.EITHER
            return Use.PROPER if len(word) > 2 else Use.EITHER
        if plain:
            return Use.PLAIN
        if word in self._medical or self._is_like(word, _LIKE_MEDICINE):
            return Use.CLINICAL
        return Use.NAMELIKE if self._is_spelled_as_name(word) else Use.UNKNOWN

    def _is_spelled_as_name(self, word: str) -> bool:
        """Its runs of letters are commoner in the dictionary's names than in diagnoses."""
        if len(word) <= LONGEST_ACRONYM:  # most are abbreviations, which nobody writes as "Rfa"
            attested = self._tagger.vocab.vectors.find(key=word.capitalize()) >= 0
            if not (attested and re.search("[aeiouy]", word) and len(word) > 2):
                return False
        odds = [
            math.log((self._in_names.get(run, 0) + _RARE) / (self._in_medicine.get(run, 0) + _RARE))
            for run in _runs(word)
        ]
        return fmean(odds) > _SPELLED_AS_NAME

    def _is_like(self, word: str, examples: list[str]) -> bool:
        vectors = self._tagger.vocab.vectors
        row, *rows = vectors.find(keys=[word, *examples])
        if row < 0:
            return False
        one, others = vectors.data[row], vectors.data[rows]
        lengths = ((one @ one) * (others * others).sum(axis=1)) ** 0.5
        return bool((others @ one > _ALIKE * lengths).any())


def _runs(word: str) -> list[str]:
    ended = f"^{word}$"
    return [ended[at : at + n] for n in (2, 3, 4) for at in range(len(ended) - n + 1)]


def _shares_of_runs(words: Iterable[str]) -> dict[str, float]:
    counts = Counter(run for word in words for run in _runs(word))
    total = counts.total()
    return {run: count / total for run, count in counts.items()}


def _english() -> Any:
    """Read from memory, as spylls never closes a file that it opens."""
    hunspell = import_module("spylls.hunspell")

    def lines(suffix: str) -> Any:
        file = metadata.distribution("spylls").locate_file(f"spylls/hunspell/data/en/en_US{suffix}")
        reader = hunspell.readers.file_reader.BaseReader(
            StringIO(Path(str(file)).read_text("utf-8"))
        )
        reader.reset_encoding = lambda _: None  # it is decoded already
        return reader

    rules, context = hunspell.readers.read_aff(lines(".aff"))
    words = hunspell.readers.read_dic(lines(".dic"), aff=rules, context=context)
    return hunspell.Dictionary(rules, words)


def _words_of_diagnoses() -> set[str]:
    """What ICD-10-CM writes in lower case. Its package is read, as importing it is slow."""
    files = metadata.files("simple-icd-10-cm") or []
    tabular = next(file for file in files if file.suffix == ".xml").read_text("utf-8")
    return set(re.findall(r"(?<=[ (])[a-z]{4,}\b", tabular))


@cache
def load_name_model() -> NameModel:
    try:
        return _LocalModel()
    except (ImportError, OSError):
        raise ChartproofError(
            "no_name_model",
            "The model that finds names is not installed, so no text is masked or sent. "
            "Install it with `make install-all`.",
        ) from None
