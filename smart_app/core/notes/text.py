"""A note's sentences and headings, worked out only when some topic's word is in it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from smart_app.core.notes.context import Wording, wording_of
from smart_app.core.notes.memory import Remembering, remembered
from smart_app.core.notes.words import letters_of

LONGEST_SENTENCE = 1000  # dictation may have no full stops, and work per sentence must be bounded

_LINE = re.compile(
    r"^(?P<indent>[^\S\n]*+)(?P<bullet>(?:[-*•·▪◦●\u2013]|#?\d\d?[.)](?!\d)|#\d*)"
    r"(?:#|[^\S\n])*)?"
    r"(?P<body>\S(?:.*\S)?)?",
    re.MULTILINE,
)
_LABEL = re.compile(r"[A-Za-z][^:.;,\n]{0,48}:(?!\d\d)")
_SECTION = re.compile(
    r"(?:(?:past|family|social|surgical|medical|current|home|active|physical|chief) )*"
    r"(?:hpi|history(?: of present illness)?|complaint|pmh|fhx?|ros|review of systems|allergies"
    r"|medications?|meds|exam(?:ination)?|vitals|results|imaging|findings|impression|plan|a/p"
    r"|assessment(?: (?:and|&) plan)?|subjective|objective|problem list|indications?)\s?(?::|$)",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(
    r"(?:,|\b(?:no|not|and|or|of|the|with|without|to|for|in|on|an|is|was|has|any|denies|her|his"
    r"|if|but|despite|failed))$",
    re.IGNORECASE,
)
_ONLY_A_NUMBER = re.compile(r"[<>]?\d[\d.]*\s?[a-zA-Z%/²2]{0,6}")
_STOP = re.compile(r"[.!?][\"')\]]?(?:\s+|(?<=[a-z]{2}\.)(?=[A-Z][a-z]))")
_ABBREVIATION = re.compile(
    r"(?:\b(?:dr|mrs?|ms|vs|approx|e\.g|i\.e|y\.o|[rl]t|hx|neg|jan|feb|aug|sept?|oct|nov|dec)"
    r"|^[rl])$",
    re.IGNORECASE,
)
_SHORTENED = re.compile(
    r"(?:\.[a-z]|\b(?:pt|wks?|mos?|yrs?|lbs?|wt|mg|etc|sig|mod|min|sev|inj|[a-z]))$", re.IGNORECASE
)
_FRESH_START = re.compile(r".*\s(?=(?:she|he|the patient|there|we)\s)", re.IGNORECASE | re.DOTALL)


class Sentence(NamedTuple):
    start: int
    end: int
    block: int  # shared by the sentences of one paragraph or one item of a list
    leads: tuple[int, ...]  # the label, the list's lead-in and the heading over it, nearest first


class _Line(NamedTuple):
    start: int
    end: int
    depth: int  # 0 unless it is an item of a list
    heads: bool
    after_blank: bool


class NoteText(Remembering):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    @cached_property
    def _letters(self) -> bytes:
        return b" " + letters_of(self.text) + b" "

    @cached_property
    def vocabulary(self) -> frozenset[bytes]:
        return frozenset(self._letters.split())

    @cached_property
    def sentences(self) -> list[Sentence]:
        return _sentences(self.text)

    def sentence_at(self, offset: int) -> int:
        return bisect_right(self.sentences, (offset + 1,)) - 1

    def sentences_holding(self, words: Iterable[bytes]) -> list[int]:
        places = set()
        for word in words:
            end = 0
            while (at := self._letters.find(b" %b " % word, end)) >= 0:
                places.add(place := self.sentence_at(at))
                end = max(at + 1, self.sentences[place].end)
        return sorted(places)

    def words_of(self, place: int) -> str:
        return self.text[self.sentences[place].start : self.sentences[place].end]

    @remembered
    def wording(self, place: int) -> Wording:
        return wording_of(self.words_of(place))


def _sentences(text: str) -> list[Sentence]:
    sentences: list[Sentence] = []
    over: list[tuple[int, int]] = []  # the depth and place of each line that may lead a list
    section: tuple[int, ...] = ()
    lead_in: tuple[int, ...] = ()
    for block, line in enumerate(_lines(text)):
        named = bool(_SECTION.match(text, line.start, line.end))
        if line.after_blank and lead_in and lead_in[0] < len(sentences) - 1:
            lead_in = ()
        if named and not line.depth:
            section = lead_in = ()
        elif line.heads and not line.depth:
            lead_in = ()
        while over and over[-1][0] >= line.depth:
            over.pop()
        leads = tuple(dict.fromkeys([*(place for _, place in over[:-4:-1]), *lead_in, *section]))
        label: tuple[int, ...] = ()
        for start, end in _split(text, line.start, line.end):
            labelled = _LABEL.match(text, start, end)
            sentences.append(Sentence(start, end, block, leads if labelled else label + leads))
            label = (len(sentences) - 1,) if labelled else label
        last = len(sentences) - 1
        over.append((line.depth, last))
        if line.heads and not line.depth and (named or text[line.end - 1] != ":"):
            section = (last,)
        elif text[line.end - 1] == ":" and not line.depth:
            lead_in = (last,)
    return sentences


def _lines(text: str) -> list[_Line]:
    """The lines as they were meant: those that were wrapped are joined again."""
    lines: list[_Line] = []
    before = ""
    for found in _LINE.finditer(text.replace("\r\n", " \n").replace("\r", "\n")):
        indent, bullet, body = found.groups("")
        if body and before and not bullet and _runs_on(before, body):
            lines[-1] = lines[-1]._replace(end=found.end(), heads=False)
        elif body:
            titled = bullet.strip("# ") == "" and "#" in bullet
            depth = 1 + len(indent) if bullet and not titled else 0
            heads = len(body) < 60 and (titled or _is_heading(body))
            lines.append(_Line(*found.span("body"), depth, heads, not before))
        before = body
    return lines


def _is_heading(line: str) -> bool:
    in_capitals = line.isupper() and len(line) > 3 and ":" not in line and line[-1] != "."
    return in_capitals or bool(_SECTION.fullmatch(line))


def _runs_on(before: str, line: str) -> bool:
    if _ONLY_A_NUMBER.fullmatch(line):
        return True
    if before[-1] == ":" or _LABEL.match(line) or _SECTION.fullmatch(line):
        return False
    if _UNFINISHED.search(before[-9:]):
        return ":" not in before[-5:]  # "Fever: no" is finished
    if line[0].islower():
        return len(before) >= 30
    return 55 <= len(before) <= 100 and before.isupper() >= line.isupper()


def _split(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in _STOP.finditer(text, start, end):
        before = text[max(start, stop.start() - 8) : stop.start()]
        goes_on = text[stop.end()].islower() and (_SHORTENED.search(before) or stop[0][0] == "!")
        goes_on = goes_on or (stop[0][0] == "?" and before.endswith(("- ", ", ", ": ")))
        if not goes_on and not _ABBREVIATION.search(before):
            yield from _cut(text, start, stop.start() + len(stop[0].rstrip()))
            start = stop.end()
    yield from _cut(text, start, end)


def _cut(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_SENTENCE:
        least, most = start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE
        fresh = _FRESH_START.match(text, least, most)
        cut = fresh.end() if fresh else text.rfind(" ", least, most) + 1 or most
        yield start, cut
        start = cut
    yield start, end
