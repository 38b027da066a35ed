"""Which side and which part of the body a word is about."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from smart_app.core.notes.context import Wording
from smart_app.core.notes.memory import remembered
from smart_app.core.notes.text import NoteText
from smart_app.core.notes.words import Found, Phrases, stems

_LOOK_BACK = 40  # sentences
_BRIEF_NOTE = 600  # characters: a longer note that never names the part may be about anything

_AILMENT = "another ailment"  # it tells only in the sentence that names it

# Each part by its names, its bones and the complaints that only it has.
_PARTS = {
    "knee": """knee, patella, patellar, patellofemoral, tibiofemoral, femorotibial, tibial plateau,
        femoral condyle, meniscus, meniscal, gonarthrosis, tka, tkr, acl, genu""",
    "hip": """hip, acetabulum, acetabular, femoral head|neck, femoroacetabular, coxarthrosis, tha,
        thr, trochanter, trochanteric, groin""",
    "shoulder": """shoulder, glenohumeral, acromioclavicular, ac joint, rotator cuff, humeral,
        subacromial, glenoid""",
    "elbow": "elbow, epicondylitis, olecranon",
    "hand": "hand, wrist, finger, thumb, carpal, cmc, metacarpal, radiocarpal, de quervain",
    "foot": """foot, ankle, toe, heel, plantar, achilles, tibiotalar, subtalar, metatarsal, mtp,
        calcaneal, hallux, bunion, midfoot, both|bilateral|her|his feet""",
    "neck": "neck, cervical, c spine, cervicalgia, acdf, carotid, c 3|4|5|6|7",
    "mid_back": "thoracic, t spine, mid|upper back",
    "low_back": """lumbar, lumbosacral, l|ls spine, low|lower|her|his|the|my back, lbp, lumbago,
        back pain|injury|surgery|ache|spasm|problem|brace, backache, sciatica, sacroiliac,
        si joint, l 1|2|3|4|5""",
    "spine": "spine, spinal, vertebral, disc, disk, facet, epidural, endplate",
    "head": "headache, migraine, jaw, tmj, eye, ear, face, scalp, sinus, throat, tooth, dental",
    "chest": "chest, rib, breast, lung, coronary, aorta, aortic, esophagus, esophageal, airway",
    "abdomen": "abdomen, abdominal, epigastric, flank, quadrant, pelvic pain, menstrual",
    _AILMENT: """depression, anxiety, insomnia, acne, eczema, psoriasis, asthma, cough, gout,
        fibromyalgia, vertigo, shingles, copd, artery, arterial""",
    "leg": "leg, lower extremity|limb, thigh, calf, shin, rle, lle, ble",
    "arm": "arm, upper extremity|limb, forearm, rue, lue, bue",
    "": """other hand, hand dominant, back of, at the back, the back of, chest x ray, by hand,
        tibial|iliac spine, heel slides|strike, shortness of breath""",
}
_SITES = Phrases(_PARTS.items())
_WITHIN = {
    "leg": {"knee", "hip", "foot"},
    "arm": {"shoulder", "elbow", "hand"},
    "spine": {"neck", "mid_back", "low_back"},
}
_FELT_IN = {"neck": {"arm"}, "low_back": {"leg"}}

_RIGHT, _LEFT = "right|rt|r", "left|lt|l"
_AND = "and|or|>|<|=|greater-than|more-than|worse-than|and-the"
_SIDES = Phrases(
    {
        "right": f"{_RIGHT}, rle, rue",
        "left": f"{_LEFT}, lle, lue",
        "both": f"""bilateral, bilaterally, bilat, b/l, bl, ble, bue, {_RIGHT} {_AND} {_LEFT},
            {_LEFT} {_AND} {_RIGHT},
            both|either|each knees|hips|sides|legs|shoulders|arms|joints,
            both eyes|ears|wrists|ankles|elbows|breasts|lower-extremities""",
        "other": "contralateral, other|opposite knee|hip|side|leg|shoulder|one",
        "": """right now|back|away|after|before|handed|hand-dominant|ventricular|atrial,
            all right, left the|her|him|a|with|message|work|handed|ventricular|ventricle|atrial,
            she|he|was|nothing|space|cartilage left, left ama|town|home|voicemail|early,
            r/o, l 1|2|3|4|5|spine|min""",
    }.items()
)
_OPPOSITE = {"left": "right", "right": "left"}
_TIES = stems("in of on at for to into involving within over about")
_ARTICLES = stems("the her his their both a medial lateral")
_BREAKS = stems(", than compared unlike versus vs")
_SPREADS = stems("radiating radiates radiated radiation shooting shoots extending travels")


class Place(NamedTuple):
    name: str
    sentence: int | None  # the one that says it; None where only the note as a whole does
    word: int = 0


class _Named(NamedTuple):
    sites: list[Found[str]]
    sides: list[Found[str]]
    places: frozenset[int]


def site_of(note: NoteText, sentence: int, term: range, site: str) -> Place | None:
    """Its name is `site`, "other" or "unsure". None where a brief note names no part."""
    for place, at in _where_to_look(note, sentence, term):
        wording = note.wording(place)
        named = [found for found in _named(wording).sites if _tells(found.meaning, site)]
        if at:  # a part that the term itself names, as "foot drop" does, is no other part
            named = [f for f in named if f.first not in at or _is_in(f.meaning, site)]
        else:
            named = [found for found in named if found.meaning != _AILMENT]
        if not named:
            continue
        ours = [found for found in named if _is_in(found.meaning, site)]
        chosen = _chosen(wording, named, at) if at else named[-1]
        if any(found is chosen or _are_joined(wording, found, chosen) for found in ours):
            return Place(site, place, chosen.first)
        if not at and (ours or not _is_close(note, sentence, place)):
            return Place("unsure" if ours or site in _in_note(note)[0] else "other", None)
        return Place("other", place)
    is_ours = {_is_in(part, site) for part in _in_note(note)[0] if _tells(part, site)}
    if len(is_ours) == 1:
        return Place(site if is_ours.pop() else "other", None)
    return Place("unsure", None) if is_ours or len(note.text) > _BRIEF_NOTE else None


def side_of(note: NoteText, sentence: int, term: range, site: str | None) -> Place | None:
    """Its name is a side or "unsure". Without a site, only the term's own clause is heard."""
    flipped = False
    for place, at in _where_to_look(note, sentence, term):
        wording = note.wording(place)
        named = [f for f in _named(wording).sides if _is_side_of(wording, f, site)]
        if not site:
            named = [found for found in named if found.first in wording.clause(term.start)]
        chosen = (_chosen(wording, named, at) if at else named[-1]) if named else None
        if chosen and chosen.meaning == "other":
            flipped = not flipped
            earlier = [f for f in named if f.first < chosen.first and f.meaning != "other"]
            chosen = earlier[-1] if earlier else None
        if chosen and not at and {"left", "right"} <= {found.meaning for found in named}:
            return Place("unsure", None)
        if chosen and not at and _title_disagrees(note, sentence, place, chosen.meaning):
            return Place("unsure", None)
        if chosen:
            name = _OPPOSITE.get(chosen.meaning, "unsure") if flipped else chosen.meaning
            return Place(name, place, chosen.first)
        if not site:
            return None
    sides = {side for side, part in _in_note(note)[1] if not site or not _is_other(part, site)}
    if flipped or len(sides) > 1:
        return Place("unsure", None)
    return Place(sides.pop(), None) if sides else None


def _title_disagrees(note: NoteText, sentence: int, source: int, side: str) -> bool:
    """A report on the left knee may name the right in passing, some lines before its findings."""
    here, title = note.sentences[sentence], note.wording(0)
    is_own = source in here.leads or note.sentences[source].block == here.block
    if is_own or title.text.endswith("."):
        return False
    return [found.meaning for found in _named(title).sides] == [_OPPOSITE.get(side)]


def is_about_something_else(note: NoteText, site: str) -> bool:
    """A long note that never names the part. Told without splitting it into sentences."""
    return len(note.text) > _BRIEF_NOTE and note.vocabulary.isdisjoint(_names_of(site))


@cache
def _names_of(site: str) -> frozenset[bytes]:
    return Phrases((part, names) for part, names in _PARTS.items() if _is_in(part, site)).triggers


def names_a_side(wording: Wording) -> bool:
    return bool(_named(wording).sides)


def sides_named(wording: Wording, site: str | None) -> set[str]:
    """But not those of another part of the body."""
    return {found.meaning for found in _named(wording).sides if _is_side_of(wording, found, site)}


def is_place_word(wording: Wording, place: int) -> bool:
    return place in _named(wording).places


def _where_to_look(note: NoteText, sentence: int, term: range) -> Iterator[tuple[int, range]]:
    """The sentence, the rest of its paragraph, its headings, and then whatever came before."""
    yield sentence, term
    here = note.sentences[sentence]
    earlier = range(sentence - 1, max(-1, sentence - _LOOK_BACK), -1)
    paragraph = takewhile(lambda place: note.sentences[place].block == here.block, earlier)
    for place in dict.fromkeys([*paragraph, *here.leads, *earlier]):
        yield place, range(0)


def _is_close(note: NoteText, sentence: int, other: int) -> bool:
    here, there = note.sentences[sentence], note.sentences[other]
    return here.block == there.block or other in here.leads or sentence - other <= 2


def _chosen(wording: Wording, named: list[Found[str]], term: range) -> Found[str]:
    """Of several in a sentence, the one that the term goes with."""
    clause = wording.clause(term.start)

    def distance(found: Found[str]) -> tuple[int, int]:
        follows = found.first >= term.stop
        between = wording.stems[min(found.after, term.stop) : max(found.first, term.start)]
        if found.first in term or (not follows and not between):
            return 0, 0
        if wording.at(clause.start) == "which" and 0 <= clause.start - found.after < 3:
            return 2, len(between)  # "the left knee, which has spurs"
        if found.first not in clause:
            return 7 + follows, len(between)
        tied = follows and _is_tied(wording, found)
        if not _BREAKS.isdisjoint(between):
            return 5 + follows, len(between)
        if tied:
            return (3 if "and" in between else 1), len(between)
        # "Bilateral films: spurs and cysts on the left" tells first what was looked at.
        return (4 if follows or found.meaning == "both" else 2), len(between)

    at = bisect_left(named, (term.start,))
    return min(named[max(0, at - 2) : at + 3], key=distance)


def _is_tied(wording: Wording, found: Found[str]) -> bool:
    """As in "spurs of the left knee", where the place follows what it is the place of."""
    for before in range(found.first - 1, found.first - 6, -1):
        if wording.at(before) not in _ARTICLES and not is_place_word(wording, before):
            return wording.at(before) in _TIES or wording.at(before) == "("
    return False


def _are_joined(wording: Wording, one: Found[str], other: Found[str]) -> bool:
    """As in "hip and knee pain"."""
    between = range(min(one.after, other.after), max(one.first, other.first))
    return len(between) < 4 and all(
        wording.stems[place] in ("and", "or", "the") or is_place_word(wording, place)
        for place in between
    )


def _is_side_of(wording: Wording, side: Found[str], site: str | None) -> bool:
    return not site or not _is_other(_part_with(wording, side), site)


def _part_with(wording: Wording, side: Found[str]) -> str:
    sites = _named(wording).sites
    at = bisect_left(sites, (side.first,))
    for found in sites[at : at + 1]:
        between = wording.stems[side.after : found.first]
        if side.first <= found.first <= side.after + 2 and not {",", "and", ":"} & set(between):
            return found.meaning
    return sites[at - 1].meaning if at and sites[at - 1].after == side.first else ""


def _is_in(part: str, site: str) -> bool:
    return part == site or part in _WITHIN.get(site, ())


def _tells(part: str, site: str) -> bool:
    """ "The leg" says neither that it is the knee nor that it is not."""
    return site not in _WITHIN.get(part, ()) and part not in _FELT_IN.get(site, ())


def _is_other(part: str, site: str) -> bool:
    return bool(part) and _tells(part, site) and not _is_in(part, site)


@remembered
def _named(wording: Wording) -> _Named:
    sites = [
        found
        for found in _SITES.among(wording.stems)
        if found.meaning
        and _SPREADS.isdisjoint(wording.stems[max(0, found.first - 5) : found.first])
    ]
    sides = [f for f in _SIDES.among(wording.stems) if f.meaning and _is_side(wording, f)]
    places = frozenset(n for found in sites + sides for n in range(found.first, found.after))
    return _Named(sites, sides, places)


def _is_side(wording: Wording, found: Found[str]) -> bool:
    """A lone L may be litres, or an initial."""
    if found.after - found.first > 1 or len(wording.stems[found.first]) > 1:
        return True
    before = wording.at(found.first - 1)
    litres = before[:1].isdigit() and wording.at(found.after) not in ("knee", "hip", ":", "kl")
    return not litres and before not in ("dr", "mr", "mrs", "ms", "mmol", "meq", "mg", "u")


@remembered
def _in_note(note: NoteText) -> tuple[set[str], set[tuple[str, str]]]:
    """The parts, and the sides with their parts, that a note names anywhere."""
    parts, sides = set(), set()
    for place in note.sentences_holding(note.vocabulary & _NAMING):
        wording = note.wording(place)
        named = _named(wording)
        parts |= {found.meaning for found in named.sites} - {_AILMENT}
        sides |= {(f.meaning, _part_with(wording, f)) for f in named.sides if f.meaning != "other"}
    return parts, sides


_NAMING = _SITES.triggers | _SIDES.triggers


def parts_named(wording: Wording) -> set[str]:
    return {found.meaning for found in _named(wording).sites} - {_AILMENT}


def may_be_one_place(part: str, other: str) -> bool:
    """As the knee and the leg may, or the low back and the leg in which it is felt."""
    return not (_is_other(part, other) and _is_other(other, part))
