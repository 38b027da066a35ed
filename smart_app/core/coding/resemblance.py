"""Words that may mean a diagnosis although none of its known wordings is in the note: another
form of the word, a slip of the pen, its initials. They support nothing, and a person must read."""

import re
from difflib import SequenceMatcher

from smart_app.core.coding import usage
from smart_app.core.coding.assertion import how_said
from smart_app.core.coding.claims import Meaning, heads_of
from smart_app.core.coding.ideas import LISTED, Idea, ideas_in
from smart_app.core.coding.mentions import Mention
from smart_app.core.coding.vocabulary import ANATOMY, COMMONPLACE, HARMLESS
from smart_app.core.notes.context import Wording
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import Phrases, stems

_PLAIN = ANATOMY | COMMONPLACE | HARMLESS
_AFTER_THE_NAME = re.compile(r",| \(| (?:of|with|without|due|in)\b")
_ROOT, _ENDING, _ALIKE = 5, 3, 0.87


def sentence_resembling(note: NoteText, meaning: Meaning, label: str) -> int | None:
    """The first that has such a word, unless it denies it or says it of someone else."""
    name = _AFTER_THE_NAME.split(label.lower())[0]
    initials = "".join(word[0] for word in re.findall(r"[a-z]{2,}", name)).upper()
    heads = heads_of(meaning.claims[0].subject)
    sought = {word for word in heads | stems(name) if word.isalpha()} - _PLAIN
    hints = usage.entry_for(meaning.code, usage.MAY_MEAN)
    hinted = Phrases([(True, hints)] if hints else [])
    for sentence in range(len(note.sentences)):
        wording = note.wording(sentence)
        places = [range(first, after) for first, after, _ in hinted.among(wording.stems)]
        places += [i.places for i in ideas_in(wording) if _resembles(wording, i, sought, initials)]
        for place in places:
            idea = Idea(name, place)
            mention = Mention(sentence, idea, [idea], [idea], frozenset(), False, None, None)
            said = how_said(note, mention, meaning.claims[0].kind, meaning.code)
            if said.how in ("stated", "doubted"):
                return sentence
    return None


def _resembles(wording: Wording, idea: Idea, sought: set[str], initials: str) -> bool:
    if idea.name in LISTED or idea.name in _PLAIN or idea.name in sought:
        return False  # its meaning is known, and has been weighed
    if len(initials) > 1 and wording.words[idea.places.start].written == initials:
        return True
    return any(_is_akin(idea.name, word) for word in sought if word[:2] == idea.name[:2])


def _is_akin(one: str, other: str) -> bool:
    root = max(_ROOT, min(len(one), len(other)) - _ENDING)
    if one[:root] == other[:root]:
        return True
    is_opposite = {one[:4], other[:4]} == {"hypo", "hype"}
    return not is_opposite and SequenceMatcher(None, one, other).ratio() >= _ALIKE
