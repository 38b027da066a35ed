"""Words and phrases, compared without regard to letter case, hyphens or plurals."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

Meaning = TypeVar("Meaning")

# Hyphens, slashes and full stops only part words, so "s/p", "x-ray" and "P.T." are two each.
_WORD = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)?|\d+(?:\.\d+)?|[,;:()?%<>+&=]")
_BLANKS = bytes(c if 97 <= c <= 122 else c + 32 if 65 <= c <= 90 else 32 for c in range(256))


class Word(NamedTuple):
    stem: str
    written: str
    start: int
    end: int


@lru_cache(maxsize=16384)
def stem(written: str) -> str:
    word = written.lower().replace("\u2019", "'").removesuffix("'s").replace("'", "")
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "ches", "shes", "xes")) else word[:-1]


def words_in(text: str) -> list[Word]:
    return [Word(stem(found[0]), found[0], *found.span()) for found in _WORD.finditer(text)]


def letters_of(text: str) -> bytes:
    """The text's ASCII letters in lower case and all else blank, each at its own offset."""
    return text.encode("ascii", "replace").translate(_BLANKS)


def spellings(word: str) -> set[bytes]:
    """How the longest run of letters in a word may look in `letters_of` a text."""
    root = max(letters_of(word).split(), key=len, default=b"")
    if "'" in word or not root:
        return {root}
    root = stem(root.decode()).encode()
    return {root, root + b"s", root + b"es", root[:-1] + b"ies"}


class Found(NamedTuple, Generic[Meaning]):
    first: int  # the place of its first word
    after: int  # the place of the word after its last
    meaning: Meaning


class Phrases(Generic[Meaning]):
    """Finds phrases among words: the longest at each place, and none inside another."""

    def __init__(self, meanings: Iterable[tuple[str, Meaning]]) -> None:
        self._meanings = {tuple(w.stem for w in words_in(p)): m for p, m in meanings}
        lengths: dict[str, set[int]] = {}
        for phrase in filter(None, self._meanings):
            lengths.setdefault(phrase[0], set()).add(len(phrase))
        self._lengths = {first: sorted(sizes, reverse=True) for first, sizes in lengths.items()}

    def among(self, stems: Sequence[str]) -> Iterator[Found[Meaning]]:
        after = 0
        for first, word in enumerate(stems):
            if first < after or word not in self._lengths:
                continue
            for length in self._lengths[word]:
                if (phrase := tuple(stems[first : first + length])) in self._meanings:
                    after = first + len(phrase)
                    yield Found(first, after, self._meanings[phrase])
                    break
