"""Where a note may mean a diagnosis, although none of its known wordings is there.

To answer "not supported" is to say that the note was understood. It was not if it has a word like
the diagnosis's own, an unexplained complaint about the same organ, or a diagnosis that cannot be
placed. These support nothing: a person must read.
"""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import chain, takewhile

from smart_app.core.coding import usage
from smart_app.core.coding.assertion import how_said
from smart_app.core.coding.ideas import LISTED, Idea, ideas_in, triggers_of
from smart_app.core.coding.meanings import DISEASES, Meaning, heads_of
from smart_app.core.coding.mentions import Mention, run_around
from smart_app.core.coding.vocabulary import ANATOMY, COMMONPLACE, HARMLESS, QUALIFIERS
from smart_app.core.coding.weighing import opens_an_assessment
from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.places import sides_named
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import Phrases, stem, stems

# The ICD-10-CM categories that have a description with all of these words.
Categories = Callable[[frozenset[str]], frozenset[str]]
_Words = tuple[int, range]  # a sentence, and places in it

_PLAIN = ANATOMY | COMMONPLACE | HARMLESS
_AFTER_THE_NAME = re.compile(r",| \(| (?:of|with|without|due|in)\b")
_ROOT, _ENDING = 5, 3  # two forms of a word share a root of this many letters, and not its ending
_ALIKE = 0.87  # how alike a slip of the pen leaves a word

# With one of these, what is said of an organ is understood.
_EXPLAINING = DISEASES - {"gland"} | stems(
    """pain injury injured sprain strain fracture tear swelling swollen effusion stiffness cancer
    contusion wound tenderness tender surgery brace murmur rate catheterization stent
    transplant replacement injection therapy exam examination test scan film"""
)
_ALL_CLEAR = stems(
    """normal normally clear unremarkable regular soft intact healthy well good fine negative
    benign maintenance preventive routine wellness visit follow followup same none see supple"""
)
# What stands under these headings is a finding, and no diagnosis.
_OF_FINDINGS = stems("exam examination objective vital ros review result lab imaging medication")
_TALK = (Cue.PLANNED, Cue.DISCUSSED, Cue.DECLINED)
_OF_THE_PLAN = stems("reasoning treatment plan education testing additional continue level")
_NO_NEW_DIAGNOSIS = (LISTED - ANATOMY) | _EXPLAINING | _ALL_CLEAR | _OF_THE_PLAN
_LONGEST_COMPLAINT, _LONGEST_NAME = 6, 3  # words
_MOST = 40  # of each kind, so that no text is slow to read


def sentences_that_may_mean(
    note: NoteText, meaning: Meaning, categories: Categories | None
) -> Iterator[int]:
    """But none that denies it, or says it of someone else."""
    kind = meaning.official.kind
    for sentence, words in chain(
        _like_its_words(note, meaning),
        _about_its_organ(note, meaning, categories),
        _not_placed(note, meaning, categories) if categories else (),
    ):
        said = how_said(note, Mention.of_words(sentence, words), kind, meaning.code)
        if said.how in ("stated", "doubted"):
            yield sentence


def _like_its_words(note: NoteText, meaning: Meaning) -> Iterator[_Words]:
    """Another form of the word, a slip of the pen, its initials, or a finding that points to it."""
    name = _AFTER_THE_NAME.split(meaning.label)[0]
    initials = "".join(word[0] for word in re.findall(r"[a-z]{2,}", name))
    heads = heads_of(meaning.official.subject)
    sought = {word for word in heads | stems(name) if word.isalpha()} - _PLAIN
    openings = tuple(word[:2].encode() for word in sought)
    alike = {
        word
        for word in note.vocabulary
        if word.startswith(openings) and _is_akin(stem(word.decode()), sought)
    }
    for sentence in note.sentences_holding({*alike, initials.encode()} & note.vocabulary):
        wording = note.wording(sentence)
        for idea in ideas_in(wording):
            is_initials = wording.words[idea.places.start].written == initials.upper()
            is_unknown = idea.name not in LISTED and idea.name not in _PLAIN
            if is_unknown and ((is_initials and initials[1:]) or _is_akin(idea.name, sought)):
                yield sentence, idea.places
    yield from _places_of(note, usage.entry_for(meaning.code, usage.MAY_MEAN))


def _is_akin(word: str, sought: set[str]) -> bool:
    def is_like(other: str) -> bool:
        root = max(_ROOT, min(len(word), len(other)) - _ENDING)
        if word[:root] == other[:root]:
            return True
        matcher = SequenceMatcher(None, word, other)
        is_opposite = {word[:4], other[:4]} == {"hypo", "hype"}
        return not is_opposite and matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE

    return word not in sought and any(is_like(each) for each in sought if each[:2] == word[:2])


def _about_its_organ(
    note: NoteText, meaning: Meaning, categories: Categories | None
) -> Iterator[_Words]:
    """As "a sluggish thyroid" is, and "knee pain" or "lungs clear" is not."""
    if meaning.code.startswith(("R", "Z")) or "pain" in meaning.official.subject:
        return  # a symptom or a status has no other name
    places = list(_places_of(note, usage.entry_for(meaning.code, usage.ORGANS)))
    for part in sorted(meaning.official.subject & ANATOMY):
        for sentence in note.sentences_holding(triggers_of(part) & note.vocabulary):
            ideas = ideas_in(note.wording(sentence))
            places += [(sentence, idea.places) for idea in ideas if idea.name == part]
    other_side = {"left": {"right"}, "right": {"left"}}.get(meaning.side or "")
    for sentence, words in places[-_MOST:]:
        wording = note.wording(sentence)
        if (
            not _is_complaint(wording, words)
            or not _OF_FINDINGS.isdisjoint(_labels_over(note, sentence))
            or sides_named(wording, None) == other_side
        ):
            continue
        name = _names(run_around(wording, words.start))
        found = categories(name) if categories and len(name) > 1 else None
        if not found or meaning.code[:3] in found:  # "overactive bladder" has a code of its own
            yield sentence, words


def _is_complaint(wording: Wording, organ: range) -> bool:
    """Not a place alone, a known disease, a normal finding, a measurement or a plan."""
    name = _names(run_around(wording, organ.start))
    after = takewhile(lambda word: word != ",", wording.stems[organ.stop : organ.stop + 3])
    clause = wording.clause(organ.start)
    return not (
        name <= ANATOMY
        or len(name) > _LONGEST_COMPLAINT
        or name & _EXPLAINING
        or any(word[0].isdigit() or word == ":" for word in after)
        or any(wording.stems[place] in _ALL_CLEAR for place in clause)
        or any(wording.cues.get(place) in _TALK for place in range(clause.start, organ.start))
    )


def _names(ideas: list[Idea]) -> frozenset[str]:
    return frozenset(idea.name for idea in ideas) - HARMLESS


def _not_placed(note: NoteText, meaning: Meaning, categories: Categories) -> Iterator[_Words]:
    """A diagnosis that ICD-10-CM has in the code's own category, or has nowhere."""
    for sentence, name in _unknown_diagnoses(note):
        found = categories(_names(name))
        parts = {idea.name for idea in ideas_in(note.wording(sentence))} & ANATOMY
        if (meaning.code[:3] in found and len(found) < 3) or not (found or parts):
            yield sentence, range(name[0].places.start, name[-1].places.stop)


@remembered
def _unknown_diagnoses(note: NoteText) -> list[tuple[int, list[Idea]]]:
    """The few words that open an item of an assessment, or follow "diagnosed with"."""
    names = []
    for sentence in range(len(note.sentences)):
        wording = note.wording(sentence)
        if (first := _start_of_diagnosis(note, sentence)) is None:
            continue
        after = min((place for place in wording.cues if place >= first), default=len(wording.stems))
        run = [idea for idea in run_around(wording, first) if first <= idea.places.start < after]
        words = _names(run) - QUALIFIERS
        is_a_name = 0 < len(words) <= _LONGEST_NAME and all(map(str.isalpha, words))
        starts = (idea.places.start for idea in run)
        is_a_statement = any(wording.is_verb(n) or wording.is_subject(n) for n in starts)
        if is_a_name and not is_a_statement and words.isdisjoint(_NO_NEW_DIAGNOSIS):
            names.append((sentence, run))
    return names[:_MOST]


def _start_of_diagnosis(note: NoteText, sentence: int) -> int | None:
    words, here = note.wording(sentence).stems, note.sentences[sentence]
    if "diagnosed" in words and words[(at := words.index("diagnosed") + 1) : at + 1] == ["with"]:
        return at + 1
    if _is_over_diagnoses(words) and ":" in words[:5]:
        return words.index(":") + 1
    opens_an_item = here.leads and note.sentences[sentence - 1].block != here.block
    return 0 if opens_an_item and _is_over_diagnoses(note.wording(here.leads[0]).stems) else None


def _is_over_diagnoses(heading: list[str]) -> bool:
    return opens_an_assessment(heading) or heading[:1] == ["problem"]


def _labels_over(note: NoteText, sentence: int) -> set[str]:
    places = (sentence, *note.sentences[sentence].leads)
    return {word for place in places for word in note.wording(place).stems[:2]}


def _places_of(note: NoteText, listed: str) -> Iterator[_Words]:
    phrases, triggers = _phrases(listed)
    for sentence in note.sentences_holding(triggers & note.vocabulary):
        for first, after, _ in phrases.among(note.wording(sentence).stems):
            yield sentence, range(first, after)


@lru_cache(maxsize=256)
def _phrases(listed: str) -> tuple[Phrases[bool], frozenset[bytes]]:
    phrases = Phrases([(True, listed)])
    return phrases, phrases.triggers
