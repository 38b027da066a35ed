"""Member IDs and payers' names in free text."""

import re
from collections.abc import Iterable

from smart_app.core.intake.mentions import Mention, Standing, lead_of, overlaps
from smart_app.core.notes.context import Wording
from smart_app.core.notes.cues import Cue
from smart_app.core.notes.text import NoteText
from smart_app.core.policy.value_sets import words_pattern

# A card's ID is often read out in groups: "XYZ 123 456 789".
_ID = r"""(?:(?!(?:is|no|id|was|number)\b)[A-Z]{1,4}[ -])?[A-Z]{0,8}\d[A-Z0-9]*+
    (?:-[A-Z0-9]*\d[A-Z0-9]*+
    | [ ][A-Z]{0,3}\d[A-Z0-9]*+(?![/-]\d\d?[/-]|/|[ ]years?\b)){0,5}"""
_LABELLED = re.compile(
    rf"""\b(?:(?P<other>group|grp|claim|mrn|record|account|phone|npi|tax|pay[eo]r|auth\w*|ssn
        |patient)
        |member(?:ship)?|mbr|subscriber|policy|insurance|card|medica(?:re|id)|mbi|hicn|id
        |identification)\b
    (?:[\s:#.,=-]{{1,9}}(?:id|i\.d|number|num|no|is|was|says|reads|on|my|the|card|it's|it)\b){{0,6}}
    [\s:#.=-]{{1,9}}(?P<id>{_ID})""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_UNLABELLED = re.compile(
    r"\b(?:[1-9][A-Z][A-Z0-9]\d[ -]?[A-Z][A-Z0-9]\d[ -]?[A-Z]{2}\d\d"
    r"|[A-Z]{1,4}-?\d{6,}[A-Z0-9]*)\b",
    re.IGNORECASE | re.ASCII,
)
_SHORTEST_ID = 5
_NO_ID = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}|\d{3}-\d{3}-\d{4}")
_FORMER = re.compile(
    r"(?i)\b(?:old|former\w*|previous\w*|expired|used to|no longer|not|never|don.t|dropped|left"
    r"|lost|(?:switched|changed|moved) from|had)\b"
    r"(?:(?!\b(?:but|now|new|to(?! (?:have|be)))\b)[^,;])*$"
)

_INSURERS = """Aetna, Ambetter, Anthem, BCBS, Blue Cross, Blue Shield, BlueCross, Centene, Cigna,
    Highmark, Humana, Kaiser, Medicaid, Medi-Cal, Medicare, Molina, Tricare, UHC, UnitedHealthcare,
    United Healthcare, Wellcare""".split(",")
# "Medicare Advantage" is not Medicare, so a name runs on through these.
_PLAN_WORDS = (
    "Advantage,Supplement,Medigap,Replacement,Part C,Part D,Permanente,BlueShield,HMO,PPO"
).split(",")
_OF_A_STATE = r"(?-i: of(?: (?:North|South|New|West|Rhode))? [A-Z][a-z]+)?"
_PAYER_LABEL = re.compile(
    r"(?im)\b(?:insurance|insurer|pay[eo]r|carrier)[ ]?:[ \t]*(?P<name>[a-z][a-z &'-]{1,60}?)"
    r"(?=[ ]*(?:$|[\r,;.(|]|\b(?:member|id|policy|subscriber|group)\b))"
)
_NO_PAYER = words_pattern(["none", "unknown", "self pay", "self-pay", "uninsured", "pending"])
_BEFORE_A_PAYER = re.compile(
    r"(?i)\b(?:insur\w+|plan|cover\w+|pay[eo]r|carrier|policy)(?: company)?(?: is)?"
    r"(?::| is| with| through| by| from| under)\s*$"
)
_AFTER_A_PAYER = re.compile(r"(?i)(?: health)? (?:insurance|plan|coverage|policy|cover|pay)\b")


def member_ids(note: NoteText) -> list[Mention]:
    """With the numbers that only look like one, which are ruled out."""
    labelled = [
        _member_id(note, *found.span("id"), "ruled_out" if found["other"] else "stated")
        for found in _LABELLED.finditer(note.text)
        if len(found["id"]) >= _SHORTEST_ID and not _NO_ID.fullmatch(found["id"])
    ]
    bare = [
        _member_id(note, *found.span(), "possible")
        for found in _UNLABELLED.finditer(note.text)
        if not overlaps(*found.span(), labelled)
    ]
    return sorted(labelled + bare, key=lambda mention: mention.start)


def _member_id(note: NoteText, start: int, end: int, standing: Standing) -> Mention:
    value = note.text[start:end].replace(" ", "").upper()
    return Mention(value, start, end, _whose(note, start, standing))


def without_member_ids(text: str) -> tuple[str, dict[str, str]]:
    """The text with a slot for each, wherever it recurs, and the ID behind each slot."""
    slots: dict[str, str] = {}
    values = dict.fromkeys(mention.value for mention in member_ids(NoteText(text)))
    for number, value in sorted(enumerate(values, 1), key=lambda pair: -len(pair[1])):
        slots[slot := f"[MEMBER_{number}]"] = value
        text = re.sub("[ -]?".join(value.replace("-", "")), slot, text, flags=re.IGNORECASE)
    return text, slots


def payers(note: NoteText, known: Iterable[str]) -> list[Mention]:
    names = [*known, *map(str.strip, _INSURERS)]
    first, more = words_pattern(names).pattern, words_pattern([*names, *_PLAN_WORDS]).pattern

    def named(start: int, end: int) -> Mention:
        return Mention(note.text[start:end], start, end, _whose(note, start, "stated"))

    labelled = [
        named(*found.span("name"))
        for found in _PAYER_LABEL.finditer(note.text)
        if not _NO_PAYER.search(found["name"])
    ]
    bare = [
        named(*found.span())
        for found in re.finditer(f"{first}(?:[ /]{more})*{_OF_A_STATE}", note.text, re.IGNORECASE)
        if not overlaps(*found.span(), labelled)
    ]
    return sorted(labelled + bare, key=lambda mention: mention.start)


def may_name_payer(note: NoteText, start: int, end: int) -> bool:
    cue = _BEFORE_A_PAYER.search(lead_of(note, start)) or _AFTER_A_PAYER.match(note.text, end)
    return bool(cue) and _whose(note, start, "possible") == "possible"


def _whose(note: NoteText, start: int, standing: Standing) -> Standing:
    lead = lead_of(note, start)
    if standing == "ruled_out" or _FORMER.search(lead):
        return "ruled_out"
    is_anothers = Cue.RELATIVE in Wording(lead).cues.values()
    return "possible" if is_anothers else standing  # a dependent uses the holder's
