"""Identifiers that have a shape. Every repeat is bounded, so the time is linear in the text."""

import re
from collections.abc import Iterator

from smart_app.core.privacy.spans import Kind, Span
from smart_app.core.privacy.vocabulary import GRAMMAR, STATES

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_ORDINAL = (
    r"(?:(?:twenty|thirty)[- ])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven"
    r"|twelf|(?:thir|four|fif|six|seven|eigh|nine)teen|twentie|thirtie)th)"
)
_UNIT = (
    r"\s?(?:%|(?:mg|mcg|g|kg|lbs?|ml|cc|iu|units?|mm|cm|mmhg|meq|k?cal|calories|steps|feet|ft"
    r"|copies|cells|degrees|times|(?:minute|hour|day|week|month|year)s?)\b|/[mu\u00b5d]?l\b|/mm)"
)
_NUMBER_OF_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_NUMBER_OF_MONTH = r"(?:1[0-2]|0?[1-9])"
_DAY = rf"(?:{_NUMBER_OF_DAY}(?:st|nd|rd|th)?|{_ORDINAL})"
_FULL_YEAR = r"(?:19|20)\d\d"
_SPOKEN_YEAR = (
    r"(?:nineteen|twenty|two thousand(?: and)?)[ -][a-z]{3,5}(?:ty|teen)"
    r"(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?\b"
)
_YEAR = rf"(?:{_FULL_YEAR}|['\u2019]\d\d|{_SPOKEN_YEAR})(?!\d)"
_DIGIT = r"(?:\d|zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_GAP = r"(?:\s{0,2}[,./-]?\s{0,2})"
_TIME = r"(?:t\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:z|[+-]\d\d:\d\d)?)?"
_STREET = (
    r"(?:street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|court|way|place|pl|terrace"
    r"|(?-i:Ct)|ct(?=,)|circle|parkway|pkwy|highway|hwy|trail|square|sq|broadway|plaza|loop|pike|alley)"
)
_STREET_WORD = (
    rf"(?!(?:{'|'.join(sorted(GRAMMAR))})\b)(?:[a-z][a-z'.-]{{0,24}}|\d{{1,3}}[snrt][tdh])"
)
_STATE = "|".join(sorted(STATES - {"or", "in", "id"}))  # "27447, or 27446" has no ZIP code
_LABEL = (
    r"(?:mrn|mr|ssn|npi|dea|mbi|hicn|vin|id|identifier|acct|account|policy|member|subscriber"
    r"|insurance|ins|plan|record|rec|chart|claim|case|auth|authorization|ref|reference|license"
    r"|licence|plate|serial|certificate|passport|accession|group|number|zip|zipcode|postal|pager"
    r"|ext|phone|tel|fax|room)"
)

# Where a pattern has a group named `it`, the rest is only context, and stays.
_SHAPES: list[tuple[Kind, str]] = [
    ("EMAIL", r"(?<![\w.%+'-])[\w.%+'-]{1,128}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){0,8}"),
    ("EMAIL", r"(?<![\w.-])[\w.-]{1,64}+ [(\[]?at[)\]]? [\w-]{1,63}+ [(\[]?dot[)\]]? [a-z]{2,3}\b"),
    ("URL", r"(?<![\w@])@(?=[a-z]{1,30}[_\d]|[a-z]{9})\w{3,30}"),  # a handle, but not "@home"
    ("URL", r"\b(?:https?://|ftp://|www\.)[^\s<>\"|]*[^\s<>\"|.,;:!?)]"),
    ("URL", r"(?<![\w.@-])(?:[\w-]{1,63}+\.){1,5}(?:com|org|net|edu|gov|io)\b(?:/[\w/.=?&%-]*\w)?"),
    ("URL", r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)"),
    ("URL", r"(?<![\w:])(?:[0-9a-f]{1,4}::?){3,7}[0-9a-f]{1,4}\b"),
    (
        "PHONE",
        r"(?<![\w+])(?:\+?1[ .-]?)?(?:\(\d{3}\)[ .-]?|\d{3}[ ./-])\d{3}[ .-]\d{4}"
        r"(?: ?(?:x|ext\.?) ?\d{1,6})?(?!\d)",
    ),
    ("PHONE", r"(?<![\w.])0\d{2,4} \d{3,4} ?\d{3,4}(?!\d)"),
    ("PHONE", r"(?<!\w)\+\d{1,3}(?:[ .-]?\(?\d\)?){7,12}(?!\d)"),
    (
        "DATE",
        rf"\b{_MONTH}{_GAP}(?:the )?{_DAY}\b(?!{_UNIT})(?:-{_DAY}\b)?"
        rf"(?:{_GAP}{_YEAR}|[/-]\d\d\b)?",
    ),
    ("DATE", rf"(?<![\w/.]){_DAY}(?: of |{_GAP}){_MONTH}(?:{_GAP}{_YEAR}|[/ -]?\d\d\b(?!{_UNIT}))"),
    ("DATE", rf"(?<![\w/.]){_DAY}(?: of |[ -](?!may\b)){_MONTH}"),
    ("DATE", rf"\b(?:{_FULL_YEAR}[ /-]{_MONTH}[ /-]{_DAY}\b|{_MONTH}(?: of |{_GAP}){_YEAR})"),
    ("DATE", r"\b(?:on|until|since|by|for) (?P<it>the \d\d?(?:st|nd|rd|th))(?=[.,;?!]|$| at )"),
    ("DATE", rf"(?m:^)(?P<it>{_NUMBER_OF_MONTH}/{_NUMBER_OF_DAY}) (?:@ ?)?[012]?\d:?[0-5]\d\b"),
    ("DATE", rf"\b(?:in|since|until|during|early|late|mid|from)[ -](?P<it>{_MONTH})(?!{_GAP}\d)"),
    (
        "DATE",
        rf"(?<!the )\b(?:last|next) "
        rf"(?:week|month|{_MONTH}|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b",
    ),
    ("DATE", rf"(?<!\d){_FULL_YEAR}([/. -]){_NUMBER_OF_MONTH}\1{_NUMBER_OF_DAY}(?!\d){_TIME}"),
    (
        "DATE",
        rf"(?<![\d/]){_NUMBER_OF_DAY}(?: ?[/. -] ?{_NUMBER_OF_DAY} ?[/. -] ?{_FULL_YEAR}"
        rf"|([/.-]){_NUMBER_OF_DAY}\1\d\d)(?!\d|{_UNIT})",
    ),
    (
        "DATE",
        rf"(?<![\w/.-])(?:{_NUMBER_OF_MONTH}[/-]{_FULL_YEAR}|{_FULL_YEAR}-(?:0\d|1[012]))(?![\w-]|{_UNIT})",
    ),
    (  # 7/10 and 4/5 are scores
        "DATE",
        rf"\b(?:on|since|dated?|dob|dos|until|seen|admitted|discharged|scheduled(?: for)?|signed"
        rf"|appointment|appt|last (?:visit|injection)|thru|through|due|set for"
        rf"|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?[.,]?):? "
        rf"(?P<it>{_NUMBER_OF_MONTH}/{_NUMBER_OF_DAY})"
        rf"(?![\d/]|{_UNIT}| (?:pain|scale|strength|tab|of\b))",
    ),
    (  # no score has a leading 0, or is out of one of these
        "DATE",
        rf"(?<![\w/.-])(?:0[1-9]/(?!10)[0-3]\d|1[0-2]/0[1-9]"
        rf"|{_NUMBER_OF_MONTH}/(?:1[1379]|2[2369]|31))(?![\d/]|{_UNIT})",
    ),
    (
        "DATE",
        r"\b(?:christmas|thanksgiving|easter|halloween|new year['\u2019]?s|(?:labor|memorial"
        rf"|independence|veterans)(?= day))(?: eve| day)?\b(?! disease| factor)(?:,? {_YEAR})?",
    ),
    (
        "AGE",
        r"(?<![\d.])(?P<it>9\d|1[01]\d)[ -]?(?:(?:years?|yrs?)[ -](?:old|of age)|y[/.]?o[mf]?\b)",
    ),
    ("AGE", r"(?<=[a-z]{4})(?:, | \()(?P<it>9\d|10\d)(?:\)|, (?!\d))"),  # after a name
    ("AGE", r"\b(?:aged?|turn(?:ed|s|ing)):? (?:of )?(?P<it>9\d|1[01]\d)\b"),
    (
        "AGE",
        r"\b(?:(?:died|deceased|passed|passed away) at|lived to(?: be)?|s?he is(?: now)?|age is) "
        rf"(?P<it>9\d|1[01]\d)\b(?!{_UNIT}| percent|[./]\d)",
    ),
    (
        "AGE",
        r"(?<![\w./])(?P<it>9\d|10\d)(?:(?:th|st|nd|rd) birthday| ?y/?r?s? (?:fe)?male"
        r"|[mf] (?:with|w/|s/p|here|pres))",
    ),
    (
        "AGE",
        r"\b(?P<it>(?:ninety|(?:one|a)[ -]hundred(?: and)?)(?:[ -][a-z]{3,5})?)"
        r"[ -]years?[ -](?:old|of age)",
    ),
    (
        "PLACE",
        rf"(?<![\w./-])\d{{1,6}}[a-z]?(?!{_UNIT}) (?:{_STREET_WORD} ){{1,3}}{_STREET}\b"
        r"(?:\.?,? (?:apt|apartment|suite|ste|unit|#)\.? ?#?\w{1,6})?",
    ),
    (
        "PLACE",
        r"\b(?:(?:county|state) (?:road|route)|rural route|highway|hwy|interstate) \d{1,4}\b",
    ),
    ("PLACE", r"\b\d{1,6} (?:rue|calle|avenida|camino|paseo) (?:del? )?(?:l[ao]s? )?[^\W\d]{2,24}"),
    ("PLACE", r"\bp\.? ?o\.? box \d{1,8}"),
    (
        "PLACE",
        rf"\b(?!ct,? [1-9]|pa,? [02-9])(?:{_STATE}),? "  # CT 73700 is a scan, PA 27447 a request
        r"(?P<it>\d{5}(?:-\d{4})?)\b",
    ),
    ("ID", r"(?<![\d-])(?:\d{3}[ .]\d\d[ .]\d{4}|\d{4}(?: \d{4}){2,3})(?!\d)"),
    ("ID", rf"(?<![\w/.'-])(?:[b-z] )?{_DIGIT}(?: {_DIGIT}\b){{4,20}}"),  # dictated
    ("ID", r"\b(?:by|user):? (?P<it>[a-z]{4,20}\d{1,4})\b(?<!covid19)"),  # a login
    ("NAME", r"(?m:^(?-i:[A-Z]{2,3}[/:][a-z]{2,3})$)"),  # an author's and a typist's initials
    ("NAME", r"(?<![\w-])[a-z](?:-[a-z]){3,30}\b"),  # spelled out
    ("ID", r"\b(?:ends in|ending in|last (?:four|4)(?: digits)?(?: are| is)?):? (?P<it>\d{4})\b"),
    (
        "PHONE",
        rf"\b(?:call|cell|home|work|mobile|ph|at|is):? (?P<it>[2-9]\d\d-\d{{4}})\b(?!{_UNIT})",
    ),
    (  # in groups, as a card prints it
        "ID",
        rf"\b(?:id|mrn|acct|account|number|member|subscriber|policy|license|licence)"
        rf"(?: is)?[:# ]{{1,3}}"
        rf"(?P<it>(?:[a-z]{{1,3}} )?\d{{2,6}}(?: \d{{2,6}}\b(?!{_UNIT}|[./-]\d)){{1,4}})",
    ),
    (
        "ID",
        rf"(?:\b{_LABEL}(?:[ .]{{1,2}}(?:number|num|no|code|is|was)\b)?[\s.:=]{{0,4}}+|(?=#))#? ?"
        rf"(?P<it>(?=[a-z-]{{0,12}}\d)(?:[a-z0-9]-?){{3,64}}+[a-z0-9]?)(?<!-)(?!{_UNIT}|[./]\d)",
    ),
]
_PATTERNS = [(kind, re.compile(shape, re.IGNORECASE)) for kind, shape in _SHAPES]

_NUMBERED = re.compile(r"(?<![^\W_])[^\W_]++(?:[-_][^\W_]++)*+")
_FEWEST_DIGITS = 5
_NOT_AN_ID = re.compile(
    r"\d{5}(?:-(?:[lr]t|\d\d|\d{5}))?"  # a procedure's code, with a modifier, or a range of them
    r"|\d{4,5}-\d"  # LOINC
    r"|l\d{5}"  # a Medicare coverage policy
    rf"|{_FULL_YEAR}-{_FULL_YEAR}|\d\d-\d{{3}}|\d\d[05]-\d\d[059]",
    re.IGNORECASE,
)
_MEASURE = re.compile(rf"[\d-]{{1,11}}{_UNIT}", re.IGNORECASE)
_CODE_OR_COUNT = re.compile(
    r"\b(?:snomed(?: ct)?|rxnorm|rxcui|ndc|loinc|platelets?|viral load|count|flexion|rom|motion)"
    r"(?: code| of| is| was)?:? $",
    re.IGNORECASE,
)


def find_shapes(text: str) -> Iterator[Span]:
    for kind, pattern in _PATTERNS:
        group = "it" if "it" in pattern.groupindex else 0
        for match in pattern.finditer(text):
            yield Span(*match.span(group), kind)
    for match in _NUMBERED.finditer(text):
        if not match[0].isalpha() and _is_id(match):
            yield Span(*match.span(), "ID")


def _is_id(match: re.Match[str]) -> bool:
    text, start = match.string, match.start()
    digits = sum(map(str.isdigit, match[0]))
    lettered = re.fullmatch(r"[a-z]{2,5}-?\d{4}|(?:[a-z]{1,3}\d{1,3}){4,9}", match[0], re.I)
    return (digits >= _FEWEST_DIGITS or bool(lettered)) and not (
        _NOT_AN_ID.fullmatch(match[0])
        or _MEASURE.match(text, start)
        or _CODE_OR_COUNT.search(text, max(0, start - 20), start)
    )
