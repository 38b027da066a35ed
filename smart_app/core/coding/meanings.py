"""What a code says of a patient, read from its description."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from smart_app.core.coding import usage
from smart_app.core.coding.ideas import LISTED, ideas_in
from smart_app.core.coding.vocabulary import ANATOMY, COMMONPLACE, QUALIFIERS, UNSAID
from smart_app.core.notes.context import Wording
from smart_app.core.notes.places import sides_named
from smart_app.core.notes.words import stems

Kind = Literal["diagnosis", "history", "family", "drug", "procedure"]
Ideas = frozenset[str]

_ASIDE = re.compile(
    r"\([^)]*\)|\[[^\]]*\]|, (?:initial|subsequent) encounter.*|, sequela$|current injury"
    r"|not elsewhere classified|site not specified|\bnec\b"
    r"|(?:\b(?:of|in) )?unspecified (?:site|part|organism|type|severity|cause)(?: of)?"
)
_KINDS: dict[Kind, re.Pattern[str]] = {
    "family": re.compile(r"^family history of "),
    "history": re.compile(r"^(?:personal )?history of "),
    "drug": re.compile(r"^long.term +(?:use of )?"),
}
_JOINT = re.compile(
    r"\b(with(?! rheumatoid factor)|without(?! rheumatoid factor)|not specified as|(?<=, )not)\b"
)
_EITHER = re.compile(r"(\w+) (?:or|and/or) (\w+)")
_NO_SIDE = re.compile(
    r"unspecified (?:side|knee|hip|shoulder|elbow|wrist|hand|ankle|foot|eye|ear|leg|arm|\w+ limb"
    r"|\w+ extremity|\w+ breast|femur|tibia|radius)|(?:knee|hip), unspecified$"
)
DISEASES = LISTED - COMMONPLACE - ANATOMY - QUALIFIERS - {"disorder"}
_TISSUES = stems("joint ligament tendon muscle valve")
_EMPTY = stems("complication mention other diagnosis")


class Phrasing(NamedTuple):
    """One way to word a code."""

    kind: Kind
    subject: Ideas
    along_with: tuple[Ideas, ...]
    without: tuple[Ideas, ...]
    is_residual: bool  # "other ...": no words can show that no other code fits


class Meaning(NamedTuple):
    code: str
    label: str  # in lower case
    phrasings: tuple[Phrasing, ...]
    side: str | None  # a side, "unspecified", or None where the code has no sides
    finer: Ideas  # with one of these, the disease has another code

    @property
    def official(self) -> Phrasing:
        return self.phrasings[0]


def heads_of(ideas: Ideas) -> Ideas:
    """Those that name the thing itself, and not its kind or its place."""
    named = frozenset(idea for idea in ideas if len(idea) > 2) - {"disorder"} or ideas
    return named - QUALIFIERS - ANATOMY or named - QUALIFIERS or named


@lru_cache(maxsize=512)
def meaning_of(code: str, label: str, wordings: tuple[str, ...], is_diagnosis: bool) -> Meaning:
    label = label.lower()
    finer = stems(usage.entry_for(code, usage.FINER))
    if not is_diagnosis:
        named = usage.PROCEDURES.get(code, label).split(";")
        phrasings = [phrasing for each in named for phrasing in _phrasings(each, "procedure")]
        return Meaning(code, label, tuple(phrasings), None, finer)
    kind: Kind = "drug" if code.startswith("Z79") else "diagnosis"
    official = list(_phrasings(label, kind))
    others = [*wordings, *usage.entry_for(code, usage.ALSO_CALLED).split(";")]
    # An inclusion term leaves out what its code is "without".
    without = official[0].without if official else ()
    phrasings = official + [
        phrasing._replace(without=phrasing.without or without)
        for each in others
        for phrasing in _phrasings(each, kind)
    ]
    sides = sides_named(Wording(re.sub(r"(right|left) \w+ quadrant", "", label)), None)
    side = sides.pop() if len(sides) == 1 else "unspecified" if _NO_SIDE.search(label) else None
    return Meaning(code, label, tuple(dict.fromkeys(phrasings)), side, finer)


def _phrasings(description: str, kind: Kind) -> Iterator[Phrasing]:
    text = " ".join(_ASIDE.sub(" ", description.lower()).split())
    for named, opening in _KINDS.items():
        if opening.match(text):
            kind, text = named, opening.sub("", text)
    text = text.replace("bronchus or lung", "lung").replace(" in remission", ", in remission")
    first, *rest = _JOINT.split(text)
    along_with: list[Ideas] = []
    without: list[Ideas] = []
    for joint, words in zip(rest[::2], rest[1::2], strict=True):
        part, _, more = words.partition(",")
        first += f" {more}"  # "... without myelopathy, lumbar region"
        if joint == "with":
            along_with.append(_ideas(part))
        else:
            without += [_ideas(each) - _EMPTY for each in re.split(r"\bn?or\b", part)]
    for subject in dict.fromkeys(_ideas(_EITHER.sub(rf"\{n}", first)) for n in (1, 2)):
        named_ideas = subject - {"other"}
        if any(len(idea) > 2 for idea in named_ideas - {"another_thing"}):
            further = tuple(filter(None, (each - subject for each in along_with)))
            yield Phrasing(
                kind, named_ideas, further, tuple(filter(None, without)), "other" in subject
            )


def _ideas(words: str) -> Ideas:
    # A description's abbreviations may have been put in lower case.
    named = frozenset(idea.name for idea in ideas_in(Wording(words.upper())))
    ideas = named - UNSAID
    # "Crohn's" says all without "disease", but "eating" and "liver" do not.
    if "'s" not in words and ideas.isdisjoint(DISEASES):
        ideas |= named & {"disorder"}
    if ideas <= {"disorder", "other"} or ideas == {"stiffness"}:
        ideas |= named & _TISSUES
    if "degenerative" in ideas:  # osteoarthritis is primary unless it is said not to be
        ideas -= {"primary"}
    return ideas - {"spine"} if ideas & {"lumbar", "neck", "thoracic"} else ideas
