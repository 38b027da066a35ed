"""What the name model makes of the words that the rules leave in doubt."""

from collections.abc import Iterator
from itertools import pairwise

from smart_app.core.privacy import vocabulary as v
from smart_app.core.privacy.reading import Reading
from smart_app.core.privacy.spans import Kind
from smart_app.core.privacy.words import NameModel, Use

_LONGEST_SENTENCE = 60  # words that the model reads at once


def mark_by_model(reading: Reading, model: NameModel) -> None:
    """The model is slow, so it reads only sentences with a word that is still in doubt."""
    sentences = [s for s in _sentences(reading) if any(_is_in_doubt(reading, at) for at in s)]
    texts = [_recased(reading, sentence) for sentence in sentences]
    for sentence, entities in zip(sentences, model.entities(texts), strict=True):
        offset = reading[sentence[0]].start
        for start, end, kind in entities:
            inside = reading.within(offset + start, offset + end)
            for at in inside:
                if _is_in_doubt(reading, at) and not _is_weak(reading, at, len(inside), kind):
                    reading.mark([at], kind)


def _is_in_doubt(reading: Reading, at: int) -> bool:
    word = reading[at]
    if word.is_unlisted:
        doubtful = word.is_capitalized or not word.is_short
    elif word.use is Use.EITHER:
        paired = any(reading[n].use is Use.EITHER for n in (at - 1, at + 1))
        doubtful = word.is_capitalized or paired or reading.is_where(at)
    else:
        doubtful = word.use is Use.PLAIN and word.stands_out and reading.before(at) != ""
    return (
        doubtful
        and at not in reading.marks
        and word.key not in v.CALENDAR
        and not reading.is_term(at)
    )


def _is_weak(reading: Reading, at: int, length: int, kind: Kind) -> bool:
    """The model takes many a heading for an organization."""
    word = reading[at]
    if word.use is Use.PLAIN:
        return reading.before(at) not in ("in", "from", "near") and (kind == "PLACE" or length == 1)
    if kind == "NAME" or reading.before(at) in ("at", "in", "from", "near", "to"):
        return False
    return not word.is_capitalized or (word.use is Use.EITHER and (word.opens or length > 1))


def _sentences(reading: Reading) -> Iterator[range]:
    starts = [at for at, word in enumerate(reading.words) if word.opens and not reading.joins(at)]
    for start, end in pairwise([*starts, len(reading.words)]):
        for at in range(start, end, _LONGEST_SENTENCE):
            yield range(at, min(end, at + _LONGEST_SENTENCE))


def _recased(reading: Reading, sentence: range) -> str:
    """The sentence in the letter case that the model learned from, and of the same length."""
    pieces = []
    for at in sentence:
        word = reading[at]
        written = reading.text[word.start : word.end]
        if not word.is_capitalized:
            usual = written.capitalize() if word.use is Use.PROPER else written.lower()
            written = usual if len(usual) == len(written) else written
        gap = word.gap if len(word.gap) < 40 else " " * len(word.gap)
        pieces += [gap if at > sentence[0] else "", written]
    return "".join(pieces)
