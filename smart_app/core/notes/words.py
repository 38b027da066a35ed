"""Words and phrases, compared without regard to letter case, hyphens or plurals."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

Meaning = TypeVar("Meaning")

# Hyphens, slashes and full stops only part words, so "s/p" and "x-ray" are two each.
_WORD = re.compile(
    r"[^\W\d_]{1,40}(?:['\u2019][^\W\d_]{1,2})?|\d{1,9}(?:\.\d{1,9})?|\([-+]\)|[,;:()?%<>+&=|]"
)
_BLANKS = bytes(c if 97 <= c <= 122 else c + 32 if 65 <= c <= 90 else 32 for c in range(256))
_SAME = dict.fromkeys(
    "didnt doesnt dont hasnt havent hadnt isnt wasnt werent arent couldnt".split(),
    "not",
) | {
    "cant": "cannot",
    "(-)": "no",
    "ø": "no",
    "(+)": "+",
    "&": "and",
    "|": ";",
}


def slips(word: str) -> set[str]:
    """The word with an inner letter dropped, doubled, or swapped with the next."""
    return {
        word[:n] + typed + word[n + 2 :]
        for n in range(1, len(word) - 2)
        for typed in (word[n], word[n + 1], word[n] + word[n : n + 2], word[n + 1] + word[n])
    } - {word}


def slips_in_term(word: str) -> set[str]:
    """In a shorter word, a slip too often makes another word."""
    return slips(word) if len(word) >= 9 else set()


# Words that decide a reading. A topic forgives slips in its own long words.
_MISTYPED = {
    slip: word
    for word in """failed failure relief improvement benefit response despite without unsuccessful
    ineffective refractory tolerate persistent minimal significant recommend recommended declined
    referred consider scheduled negative possible discontinued physical therapy weight""".split()
    for slip in slips(word)
    if slip != "filed"
}


class Word(Struct, frozen=True, gc=False):
    stem: str
    written: str
    start: int
    end: int


def stem(written: str) -> str:
    word = written.lower()
    if not word.isalnum():
        word = word.replace("\u2019", "'").removesuffix("'s").replace("'", "")
    if word in _SAME or len(word) < 4:
        return _SAME.get(word, word)
    if written.endswith("Is") or not word.endswith(("ss", "us", "is")):  # UTIs, but arthritis
        word = word.removesuffix("s")
    if word.endswith("ie"):
        return word[:-2] + "y"
    return word[:-1] if word.endswith(("sse", "che", "she", "xe")) else _MISTYPED.get(word, word)


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def words_in(text: str) -> list[Word]:
    return [Word(stem(each[0]), each[0], *each.span()) for each in _WORD.finditer(text)]


def letters_of(text: str) -> bytes:
    """The text's ASCII letters in lower case and all else blank, each at its own offset."""
    return text.encode("ascii", "replace").translate(_BLANKS)


def spellings(word: Word) -> frozenset[bytes]:
    """How a word may look in `letters_of` a text. Empty where that cannot be told."""
    runs = letters_of(word.stem).split()
    if not runs or word.stem in _SAME.values():
        return frozenset()
    root = max(runs, key=len)
    plurals = [root[:-1] + b"ie", root[:-1] + b"ies"] if root.endswith(b"y") else []
    as_written = max(letters_of(word.written).split(), key=len)
    mistyped = [s.encode() + end for s in slips_in_term(root.decode()) for end in (b"", b"s")]
    return frozenset(
        [as_written, root, root + b"s", root + b"e", root + b"es", *plurals, *mistyped]
    )


class Found(NamedTuple, Generic[Meaning]):
    first: int  # the place of its first word
    after: int  # the place of the word after its last
    meaning: Meaning


class Phrases(Generic[Meaning]):
    """Finds phrases among words: the longest at each place, and none inside another."""

    def __init__(self, lists: Iterable[tuple[Meaning, str]]) -> None:
        """Commas part the phrases of a list, and "a|b c" stands for "a c" and "b c"."""
        self._meanings = {
            phrase: meaning
            for meaning, listed in lists
            for written in listed.split(",")
            for phrase in _spelt_out(written.split())
        }
        lengths: dict[str, set[int]] = {}
        for phrase in filter(None, self._meanings):
            lengths.setdefault(phrase[0], set()).add(len(phrase))
        self._lengths = {first: sorted(sizes, reverse=True) for first, sizes in lengths.items()}

    @property
    def triggers(self) -> frozenset[bytes]:
        """No phrase is in a text unless one of these is in `letters_of` it."""
        longest = {max(phrase, key=len) for phrase in self._meanings if phrase}
        return frozenset(form for word in longest for form in spellings(Word(word, word, 0, 0)))

    def among(self, words: Sequence[str]) -> Iterator[Found[Meaning]]:
        after = 0
        for first, word in enumerate(words):
            if first < after or word not in self._lengths:
                continue
            for length in self._lengths[word]:
                if (phrase := tuple(words[first : first + length])) in self._meanings:
                    after = first + len(phrase)
                    yield Found(first, after, self._meanings[phrase])
                    break


def _spelt_out(slots: list[str]) -> list[tuple[str, ...]]:
    phrases: list[tuple[str, ...]] = [()]
    for slot in slots:
        choices = [tuple(word.stem for word in words_in(choice)) for choice in slot.split("|")]
        phrases = [phrase + choice for phrase in phrases for choice in choices]
    return phrases
