"""Numbers, lengths of time and dates, as clinicians write them."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from smart_app.core.chart.dates import Length, Span, parse_span
from smart_app.core.chart.quantities import HIGHEST, LOWEST, Range, normal_unit


class Stated(NamedTuple):
    range: Range
    unit: str
    words: str


class StatedLength(NamedTuple):
    length: Length  # the shortest that the words surely mean
    words: str


class StatedDate(NamedTuple):
    span: Span
    words: str


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE | re.VERBOSE | re.ASCII)


_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NAMED = (
    {word: n for n, word in enumerate(_ONES)}
    | {word: 10 * n for n, word in enumerate(_TENS, 2)}
    | {word: n for n, word in enumerate("i ii iii iv v".split(), 1)}
)
_SPELT = rf"(?:(?:{'|'.join(_TENS)})(?:[-\s](?:{'|'.join(_ONES[1:10])}))?|{'|'.join(_ONES)})\b"
_NUMBER = rf"(?:\d{{1,3}},\d{{3}}(?!\d)|\d{{1,6}}(?:\.\d{{1,6}})?(?!\d)|\.\d{{1,6}}|{_SPELT})"
_DASH = "[-\u2013\u2014]"
_ = r"\s{0,3}"  # bounded, so that a long run of blanks costs no more than any other text


def _number(words: str) -> Decimal:
    if words[0].isalpha():
        return Decimal(sum(_NAMED[word] for word in re.split(r"[-\s]", words.lower())))
    return Decimal(words.replace(",", ""))


_UNITS = {
    "%": r"%|percent|per\ cent",
    "kg/m2": r"kg\ ?(?:/|per)\ ?(?:m[ ^]?2|m²|m\*\*2|sq\ ?m|meters?\ squared)",
    "mg/dL": r"mg\ ?/\ ?dl",
    "mmol/L": r"mmol(?:\ ?/\ ?l)?",
    "mm[Hg]": r"mm\ ?hg|mm\[hg\]|torr",
    "/h": r"(?:events?\ ?)?(?:/|per\ |an\ )\ ?(?:hour|hr|h)|\{events\}/h",
    "pack-years": r"(?:packs?|pk)[-\s/]?(?:years?|yrs?)|py|\{pack_?years?\}",
    "L/min": r"(?:l|liters?)(?:\ ?(?:/|per)\ ?min(?:ute)?)?|lpm",
    "mm": r"mm|millimeters?",
    "cm": r"cm|centimeters?",
    "°F": r"(?:°|deg(?:rees?)?)?\ ?f(?:ahrenheit)?(?![-/\d])",
    "°C": r"(?:°|deg(?:rees?)?)?\ ?c(?:elsius)?(?![-/\d])",
    "deg": r"°|deg(?:rees?)?",
    "kg": r"kgs?|kilo(?:gram)?s?",
    "lb": r"lbs?|pounds?|\[lb_av\]",
    "mg": r"mg",
    "units": r"units?|u",
    "min": r"min(?:ute)?s?",
    "h": r"hours?|hrs?|h",
    "days": r"(?:(?:/|(?:out\ )?of)\ ?(?:30|[12]?\d)\ )?(?:days?|nights?)",  # "24/30 nights"
    "weeks": r"weeks?|wks?",
    "months": r"months?|mos?",
    "years": r"years?|yrs?|y/?o",
    "other": r"g|grams?|mcg|ml|cc|views?|times|x|am|pm|st|nd|rd|th|ppd|feet|ft|inch(?:es)?|bpm",
}
_UNIT_PATTERNS = {unit: _pattern(source) for unit, source in _UNITS.items()}
_UNIT = "|".join(_UNITS.values())
_SIGNS = {
    "<=": r"<=|≤|</=|at\ most|(?<!is\s)(?<!now\s)(?<!went\s)up\ to|"
    r"no\ more\ than|less\ than\ or\ equal\ to",
    ">=": r">=|≥|>/=|at\ least|no\ less\ than|(?:greater|more)\ than\ or\ equal\ to",
    "<": r"<|less\ than|lower\ than|below|under|nearly|almost",
    ">": r">|more\ than|greater\ than|higher\ than|above|over|in\ excess\ of",
}
_SIGN_PATTERNS = {sign: _pattern(source) for sign, source in _SIGNS.items()}
_GRADE = r"(?:iv|i{1,3}|v)(?=[ab]?\b)"
_VALUE = _pattern(rf"""
    (?P<line> \bvas (?:\ (?:pain|score|of|is|was)){{0,3}} \W{{1,3}} (?=\d{{1,3}}\ ?(?:mm|/100)) )?
    (?: (?<![a-z]) (?P<sign>{"|".join(_SIGNS.values())}) {_} | \b(?P<between>between\s) )?
    (?<![\w.]) (?<!\d[/:,]) (?P<low>{_NUMBER}|{_GRADE})
    (?: %? {_} (?(between)and|(?:{_DASH}|to|or|/(?=i))) {_} (?P<high>{_NUMBER}|{_GRADE}) )?
    (?P<tens>'?s\b)? (?P<plus>\+)? (?: (?:(?<=iii)|(?<=3)) [ab] )?
    (?: {_} -? (?P<unit>{_UNIT}) (?![a-z])
      | {_} (?:/|(?:out\ )?of) {_} (?P<scale>100|10|ten|24|4|5)\b )?
    (?: \ or\ (?: (?P<more>more|greater|higher|above|better) | (?P<less>less|lower|below) )\b )?
    (?!\w|[/:.]\d|\ (?:out\ )?of\ \d)
""")
# "Fell from 43 to 39" states two values, where "ranged from 39 to 43" states one range.
_CHANGE = _pattern(r"((?<!ranged\s)(?<!ranges\s)(?<!ranging\s)\bfrom\s[\d.]{1,9}%?\s)to\b")
_GRADED = _pattern(r"(?:grade|class|stage|type|group|nyha|kl|k-l|lawrence|fc)\W{0,3}$")


class Reading(NamedTuple):
    """A number in a text, with its unit and its scale only if they are written."""

    start: int
    end: int
    words: str
    range: Range
    unit: str | None
    out_of: int | None

    def stated_in(self, unit: str) -> Stated | None:
        if self.unit not in (None, known_unit(unit)) or (self.out_of and unit):
            return None
        low, high = self.range
        if unit == "%" and not self.unit and 0 < low[0] <= high[0] < 1:  # "EF 0.30"
            low, high = (low[0] * 100, low[1]), (high[0] * 100, high[1])
        return Stated(Range(low, high), normal_unit(unit), self.words)


def values_in(text: str, unit: str) -> list[Stated]:
    """Every number or range that can be a value in this unit."""
    return [stated for reading in readings_in(text) if (stated := reading.stated_in(unit))]


def readings_in(text: str) -> Iterator[Reading]:
    undated = _DATE.sub(lambda m: m[0] if m["year"] or m["bare"] else "#" * len(m[0]), text)
    undated = _CHANGE.sub(lambda m: f"{m[1]}##", undated)
    for found in _VALUE.finditer(undated):
        # A lone I or V is a pronoun or a letter, unless it is called a grade or is all there is.
        before = text[max(0, found.start() - 14) : found.start()]
        lone = found[0].lower() in ("i", "v") and len(text) > 3
        if not lone or _GRADED.search(before):
            unit = known_unit(found["unit"]) if found["unit"] else None
            scale = int(_number(found["scale"])) if found["scale"] else None
            if found["line"]:  # the 100 mm line of a visual analog scale stands for 0 to 10
                unit, scale = None, 10
            yield Reading(*found.span(), found[0], _range(found), unit, scale)


def _range(found: re.Match[str]) -> Range:
    low, high = _number(found["low"]), _number(found["high"] or found["low"])
    low, high = sorted(end / 10 if found["line"] else end for end in (low, high))
    if found["tens"]:  # "in the 40s"
        return Range((low, 0), (high + 10, -1))
    written = found["sign"] or ""
    sign = next((s for s, words in _SIGN_PATTERNS.items() if words.fullmatch(written)), "")
    if "<" in sign or found["less"]:
        return Range(LOWEST, (high, -1 if sign == "<" else 0))
    if ">" in sign or found["more"] or found["plus"]:
        return Range((low, 1 if sign == ">" else 0), HIGHEST)
    return Range((low, 0), (high, 0))


def known_unit(unit: str) -> str:
    return next((name for name, words in _UNIT_PATTERNS.items() if words.fullmatch(unit)), unit)


_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = r"""(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?
    |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"""
_YEAR = r"(?:19|20)\d\d"
_DATE = _pattern(rf"""
    (?<![\w/.]) (?:
      (?P<iso>{_YEAR}-\d\d-\d\d)
    | (?P<us>\d\d?/\d\d?/(?:{_YEAR}|\d\d) | \d\d?-\d\d?-(?:{_YEAR}|\d\d) | \d\d?\.\d\d?\.{_YEAR})
    | (?P<month>\d\d?/{_YEAR})
    | (?P<named> \d\d?(?:st|nd|rd|th)?[-\s](?:of\s)?{_MONTH}\.?,?[-\s]{_YEAR}
        | {_MONTH}\.?(?:\s\d\d?(?:st|nd|rd|th)?)?,?\s(?:of\s)?{_YEAR}
        | {_MONTH}\.?\s\d\d?(?:st|nd|rd|th)?(?![-\s]?(?:{_UNIT})(?![a-z])) )
    | (?P<bare>{_MONTH})
    | (?P<year>{_YEAR})(?!\s?(?:{_UNIT}|k?cal\w*|iu|steps)(?![a-z]))
    | (?<!over\s)(?<!than\s)(?<!to\s)(?<!or\s)(?<!{_DASH})(?<![<>])  # a bound or a range is no date
      (?P<ago>\d\d?|{_SPELT})\s(?:(?P<years>years?|yrs?)|months?|mos?)\sago
    | (?P<day>today|yesterday)
    ) (?![\w/]|\.\d)
""")
_LEADS_TO_DATE = _pattern(
    r"""\b(?:in|since|from|to|until|through|thru|of|last|early|mid|late|between|and
    |quit|smoking)[-\s]$"""
)


def dates_in(text: str, written_on: date | None) -> list[StatedDate]:
    """A date without its year is the last such date up to the day of writing."""
    return [StatedDate(span, found[0]) for found, span in _dates(text, written_on)]


def _dates(text: str, written_on: date | None) -> Iterator[tuple[re.Match[str], Span]]:
    for found in _DATE.finditer(text):
        before = text[max(0, found.start() - 9) : found.start()]
        alone = found[0] == text.strip()
        # "May" is also a verb, and 2000 a dose.
        if (found["bare"] or found["year"]) and not (alone or _LEADS_TO_DATE.search(before)):
            continue
        if span := _span(found, written_on):
            yield found, span


def _span(found: re.Match[str], written_on: date | None) -> Span | None:
    numbers = [int(digits) for digits in re.findall(r"\d+", found[0])]
    if found["iso"] or found["year"]:
        return _span_of(*numbers)
    if found["month"]:
        return _span_of(numbers[1], numbers[0])
    if found["us"]:
        month, day, year = numbers
        if year < 100:
            year += 2000 if 2000 + year <= (written_on.year + 5 if written_on else 2049) else 1900
        return _span_of(year, month, day)
    if found["ago"]:  # no more exact than the year or the month that it points to
        if not written_on:
            return None
        months = int(_number(found["ago"])) * (12 if found["years"] else 1)
        then = written_on - relativedelta(months=months)
        return _span_of(then.year) if found["years"] else _span_of(then.year, then.month)
    if found["day"]:
        back = relativedelta(days=int(found[0].lower() == "yesterday"))
        return Span.of_day(written_on - back) if written_on else None
    month = next(n for n, name in enumerate(_MONTHS, 1) if name in found[0].lower())
    if numbers and numbers[-1] > 99:
        return _span_of(numbers[-1], month, *numbers[:-1])
    if not written_on:
        return None
    spans = (_span_of(written_on.year - back, month, *numbers) for back in (0, 1))
    return next((span for span in spans if span and span.first <= written_on), None)


def _span_of(*year_month_day: int) -> Span | None:
    return parse_span("-".join(f"{part:02}" for part in year_month_day))


_LENGTH = _pattern(rf"""
    (?: (?<![\w./]) | (?<=\bx) )
    (?P<low>{_NUMBER}|half\ an?|an?\ couple(?:\ of)?|an?\ few|several|an?|the\ (?:past|last))
    (?: {_} (?:{_DASH}|to|or) {_} {_NUMBER} )? \+? {_} -? (?:(?:full|consecutive|straight)\ )?
    (?P<unit>days?|weeks?|wks?|months?|mos?|mths?|years?|yrs?|(?<=\d)[dw])\b
""")
_NO_LENGTH_BEFORE = _pattern(r"""(?:\b(?:
    in|within|every|q|per|age|aged|at|next|than(?<=less\ than)|under|nearly|almost|up\ to
    |once|twice|times|days?|hours?|packs?|\dx|x(?<=\d\ x)|rtc|f/u|follow[-\s]up|recheck|return
    )|<)(?:\s(?:about|approximately|another|the))?\W{0,3}$""")
_NO_LENGTH_AFTER = _pattern(r"""[-\s]{0,3}(?:
    ago|old|of\ age|back|earlier|later|prior|before|after|from\ now|post|out|supply|follow
    |/|a\ (?:week|month)|per|each)\b""")
_THROUGH = _pattern(rf"{_}(?:{_DASH}|to|through|thru|until|till){_}")
_SINCE = _pattern(r"\bsince\s(?:(?:early|mid|late|last)[-\s])?$")
_VAGUE = {"a": 1, "an": 1, "the past": 1, "the last": 1}


def lengths_in(text: str, written_on: date | None) -> list[StatedLength]:
    """How long something lasted: not when it was, how often it is, or an age."""
    lengths = [*_counted(text), *_between_dates(text, written_on)]
    return [StatedLength(length, text[start:end]) for start, end, length in sorted(lengths)]


def _counted(text: str) -> Iterator[tuple[int, int, Length]]:
    for found in _LENGTH.finditer(text):
        before = text[max(0, found.start() - 30) : found.start()]
        if _NO_LENGTH_BEFORE.search(before) or _NO_LENGTH_AFTER.match(text, found.end()):
            continue
        low = found["low"].lower()
        unit = {"d": "day", "w": "week", "m": "month", "y": "year"}[found["unit"][0].lower()]
        if re.fullmatch(_NUMBER, low, re.ASCII):
            number = _number(low)
        else:
            number = Decimal("0.5") if "half" in low else Decimal(_VAGUE.get(low, 2))
        if number % 1 and unit != "day":
            unit, times = {"year": ("month", 12), "month": ("day", 28), "week": ("day", 7)}[unit]
            number *= times
        if 1 <= number < 1000:
            yield *found.span(), Length(int(number), unit)


def _between_dates(text: str, written_on: date | None) -> Iterator[tuple[int, int, Length]]:
    dates = list(_dates(text, written_on))
    ended = set()
    for (start, first), (end, last) in pairwise(dates):
        if _THROUGH.fullmatch(text, start.end(), end.start()):
            ended.add(start.start())
            if length := _length(first.last, last.first):
                yield start.start(), end.end(), length
    for found, span in dates:
        since = _SINCE.search(text, max(0, found.start() - 12), found.start())
        running = written_on and found.start() not in ended and _length(span.last, written_on)
        if since and running:
            yield since.start(), found.end(), running


def _length(first: date, last: date) -> Length | None:
    """In whole months where that is exact or the days are too many to write."""
    days, apart = (last - first).days, relativedelta(last, first)
    if days <= 0:
        return None
    if not apart.days or days > 999:
        return Length(min(apart.years * 12 + apart.months, 999), "month")
    return Length(days, "day") if days % 7 else Length(days // 7, "week")
