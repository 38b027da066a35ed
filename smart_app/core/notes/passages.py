"""The passages of a note that bear on a topic, each with the words that decide it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smart_app.core.chart.sides import Side
from smart_app.core.notes.lexicon import hits_in
from smart_app.core.notes.places import Place, is_about_something_else, side_of, site_of
from smart_app.core.notes.readings import Stated
from smart_app.core.notes.stances import Offsets, Stance, Statement, Verdict
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.tick_boxes import as_filled_in, own_place
from smart_app.core.notes.topics import Topic
from smart_app.core.notes.words import stems

__all__ = ["LONGEST_QUOTE", "Passage", "Stance", "find_passages"]

LONGEST_QUOTE = 400

_SECTION_REACH = 12  # sentences on either side in which to look for a `near` phrase
_TIMES = stems("day week wk month mo year yr since")
_LIMITS = stems("block mile yard feet ft stair adl limit limited limiting unable cannot")
_SCORE = re.compile(r"(?<![\d/])\d\d? ?(?:/|out of) ?10\b(?!/)")
_CONCLUSIONS = stems("impression assessment conclusion diagnosis")


class Passage(NamedTuple):
    start: int
    end: int
    stance: Stance
    why: str
    strength: int  # the higher is the better to offer first
    value: Stated | None = None


def find_passages(note: NoteText, topic: Topic, side: Side | None) -> list[Passage]:
    """In the order of the note. With no side, none is left out for its side."""
    if not (triggers := topic.lexicon.triggers_in(note.vocabulary)):
        return []
    is_treatment = topic.kind == "failed_treatment"
    if is_treatment and topic.site and is_about_something_else(note, topic.site):
        return []
    read = as_filled_in(note)
    passages: list[Passage] = []
    for place in read.sentences_holding(triggers):
        statement = Statement(read, place, topic)
        if statement.terms and _is_on_topic(statement):
            found = (_passage(statement, verdict, side) for verdict in statement.verdicts())
            passages += _best([passage for passage in found if passage], topic)
    if read is not note:
        passages = _best([_in_own_words(passage, note) for passage in passages], topic)
    if is_treatment and any(p.stance == "supports" for p in passages):
        # To decline one more treatment does not undo the failure of another.
        return [p._replace(stance="unclear") if "declined" in p.why else p for p in passages]
    return passages


def _in_own_words(passage: Passage, note: NoteText) -> Passage:
    start, end = own_place(note, passage.start, passage.end)
    if end - start > LONGEST_QUOTE:
        end = start + LONGEST_QUOTE
        passage = passage._replace(stance="unclear", why=f"{passage.why}; too long to quote whole")
    return passage._replace(start=start, end=end)


def _is_on_topic(statement: Statement) -> bool:
    note, topic = statement.note, statement.topic
    if any(hit.role == "not_near" for hit in statement.hits):
        return False
    return not topic.near or any(
        hit.role == "near"
        for place in _section(statement)
        for hit in hits_in(note.wording(place), topic.lexicon)
    )


def _section(statement: Statement) -> Iterator[int]:
    """Its own sentence, its headings, the note's title, and its neighbours under those headings."""
    sentences, place = statement.note.sentences, statement.place
    leads = sentences[place].leads
    yield from (place, *leads, 0)
    for other in range(max(0, place - _SECTION_REACH), min(len(sentences), place + _SECTION_REACH)):
        if sentences[other].leads[-1:] == leads[-1:] or -3 <= other - place < 0:
            yield other


def _passage(statement: Statement, verdict: Verdict, side: Side | None) -> Passage | None:
    note, here, topic = statement.note, statement.place, statement.topic
    there, about = verdict.outcome_at or (here, verdict.about)
    places: dict[str, Place | None] = {}
    if topic.site:
        places["body part"] = site_of(note, here, verdict.about, topic.site)
    if side and not topic.any_side:
        places["side"] = side_of(note, here, verdict.about, topic.site)
    if verdict.outcome_at and topic.site:  # "it helped the left, but did nothing for the right"
        if side and not topic.any_side:
            places["side"] = side_of(note, there, about, topic.site)
        if (part := site_of(note, there, about, topic.site)) and part.sentence == there:
            places["body part"] = part
    said = [place for place in places.values() if place]
    ours = {topic.site, side, "both", "unsure"} | ({"left", "right"} if side == "both" else set())
    if any(place.name not in ours for place in said):
        return None

    stance, why = verdict.stance, verdict.why
    if unsure := [what for what, place in places.items() if place and place.name == "unsure"]:
        if stance == "unclear" or (stance == "contradicts" and topic.kind == "finding"):
            return None  # twice in doubt, or a denial of what may be something else
        stance, why = "unclear", f"{why}; {unsure[0]} not stated"
    elif topic.site and (unsaid := [what for what, place in places.items() if not place]):
        why = f"{why}; {unsaid[0]} not stated"

    sources = [(place.sentence, place.word) for place in said if place.sentence is not None]
    adjacent = [_where(note, *source) for source in sources if here - source[0] <= 1]
    start, end = _quote(note, verdict.needs, adjacent)
    if stance == "supports" and not all(start <= s and e <= end for s, e in verdict.needs):
        stance, why = "unclear", f"{why}; too long to quote whole"
    strength = _strength(statement) + len(sources) + 2 * len(adjacent)
    return Passage(start, end, stance, why, strength, verdict.value)


def _where(note: NoteText, sentence: int, place: int) -> Offsets:
    start, word = note.sentences[sentence].start, note.wording(sentence).words[place]
    return start + word.start, start + word.end


def _quote(note: NoteText, needs: list[Offsets], wanted: list[Offsets]) -> Offsets:
    """Whole sentences where they fit, and otherwise whole words around those that decide."""
    start, end = needs[0]
    for more_start, more_end in (*needs, *wanted):
        if max(end, more_end) - min(start, more_start) <= LONGEST_QUOTE:
            start, end = min(start, more_start), max(end, more_end)
    least = note.sentences[note.sentence_at(start)].start
    most = note.sentences[note.sentence_at(end - 1)].end
    if most - least <= LONGEST_QUOTE:
        return least, most
    spare = LONGEST_QUOTE - (end - start)
    first = max(least, start - max(spare // 2, spare - (most - end)))
    last = min(most, first + LONGEST_QUOTE)
    while least < first < start and not note.text[first - 1].isspace():
        first += 1
    while most > last > end and not note.text[last].isspace():
        last -= 1
    return first, last


def _strength(statement: Statement) -> int:
    note, words = statement.note, statement.wording.stems
    timed = not _TIMES.isdisjoint(words) or any(w.isdigit() and len(w) == 4 for w in words)
    places = (statement.place, *note.sentences[statement.place].leads)
    concluded = any(note.wording(place).at(0) in _CONCLUSIONS for place in places)
    concrete = bool(_SCORE.search(statement.wording.text)) + (not _LIMITS.isdisjoint(words))
    return 5 * concrete + 2 * timed + 2 * concluded + min(len(statement.terms), 3)


def _best(passages: list[Passage], topic: Topic) -> list[Passage]:
    """A sentence is offered once: "no cysts, but large spurs" supports, and does not contradict."""
    order: list[Stance] = ["supports", "contradicts", "unclear"]
    if topic.kind == "no_finding":
        order[:2] = "contradicts", "supports"
    kept: list[Passage] = []
    for passage in sorted(passages, key=lambda p: (order.index(p.stance), -p.strength)):
        overlapping = [k for k in kept if k.start < passage.end and passage.start < k.end]
        if all(passage.value not in (None, other.value) for other in overlapping):
            kept.append(passage)
    return sorted(kept, key=lambda passage: passage.start)
