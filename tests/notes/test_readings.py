from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smart_app.core.notes.readings import dates_in, lengths_in, values_in

WRITTEN = date(2026, 9, 15)


def ends(stated):
    low, high = stated.range
    return f"{'(' if low[1] else '['}{low[0]:g} {high[0]:g}{')' if high[1] else ']'}"


@pytest.mark.parametrize(
    ("text", "unit", "values"),
    [
        ("BMI 41.2 on 3/1/26, at 250 lb", "kg/m2", {"41.2": "[41.2 41.2]"}),
        ("EF 30-35%.", "%", {"30-35%": "[30 35]"}),
        ("EF 0.30", "%", {"0.30": "[30.00 30.00]"}),
        ("between 30 and 35 percent", "%", {"between 30 and 35 percent": "[30 35]"}),
        ("fell from 43 to 39", "", {"43": "[43 43]", "39": "[39 39]"}),
        ("an AHI of 22/hr", "/h", {"22/hr": "[22 22]"}),
        ("22 events per hour", "{events}/h", {"22 events per hour": "[22 22]"}),
        ("I see grade III, pain 7/10", "", {"III": "[3 3]", "7/10": "[7 7]"}),
        ("NYHA IIIb, seen at the VA", "", {"IIIb": "[3 3]"}),
        ("Roland-Morris 14/24", "", {"14/24": "[14 14]"}),
        ("VAS 72 mm, a 4 mm bulge", "", {"VAS 72 mm": "[7.2 7.2]"}),
        ("24/30 nights", "days", {"24/30 nights": "[24 24]"}),
        ("24/90 nights", "days", {}),
        ("101.8F, then 38.9 C", "°F", {"101.8F": "[101.8 101.8]"}),
        ("BMI 41 f/u", "kg/m2", {"41": "[41 41]"}),
        ("class I", "", {"I": "[1 1]"}),
        ("more than 80% relief", "%", {"more than 80%": "(80 Infinity]"}),
        ("<54", "mg/dL", {"<54": "[-Infinity 54)"}),
        ("50% or more", "%", {"50% or more": "[50 Infinity]"}),
        ("in the 40s", "mg/dL", {"40s": "[40 50)"}),
        ("a forty pack-year habit", "pack-years", {"forty pack-year": "[40 40]"}),
        ("BP 130/80 at 10:30, L4, 2.8 mmol/L", "mg/dL", {}),
    ],
)
def test_values(text, unit, values):
    assert {stated.words: ends(stated) for stated in values_in(text, unit)} == values


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("6-8 weeks of therapy", "6 weeks"),
        ("PT x 12 wks", "12 weeks"),
        ("PT x12wks", "12 weeks"),
        ("PT 2x/week for six months", "6 months"),
        ("twice a week for over a year", "1 year"),
        ("a 3-month course", "3 months"),
        ("1.5 years", "18 months"),
        ("for several months", "2 months"),
        ("no relief after 6 weeks", "6 weeks"),
        ("from 3/1/26 to 6/1/26", "3 months"),
        ("from January to April", "60 days"),
        ("since March 2026", "24 weeks"),
        ("return in 6 weeks", None),
        ("2 weeks ago", None),
        ("every 3 months", None),
        ("3 days a week", None),
        ("a 68-year-old, 68 years of age, age 68 years", None),
        ("less than 6 weeks", None),
        ("40 pack years", None),
    ],
)
def test_lengths(text, length):
    assert [str(stated.length) for stated in lengths_in(text, WRITTEN)] == [length] * bool(length)


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("on 3/4/26.", "4 March 2026"),
        ("2026-03-04", "4 March 2026"),
        ("March 4th, 2026", "4 March 2026"),
        ("4 Mar 2026", "4 March 2026"),
        ("born 3/4/58", "4 March 1958"),
        ("3/2026", "March 2026"),
        ("in November", "November 2025"),
        ("quit in 2019", "2019"),
        ("quit 2015", "2015"),
        ("quit 10 years ago", "2016"),
        ("three months ago", "June 2026"),
        ("over 14 years ago, or 10-15 years ago", None),
        ("seen yesterday", "14 September 2026"),
        ("pain 7/10, may take 2000 mg", None),
        ("2/30/26", None),
    ],
)
def test_dates(text, when):
    assert [str(stated.span) for stated in dates_in(text, WRITTEN)] == [when] * bool(when)


def test_a_date_without_its_year_needs_the_day_of_writing():
    assert not dates_in("in March", None)
    assert not lengths_in("since March 2026", None)


BITS = "0 3 12 2026 9999 . , / - % x to from since May a half iv ten forty weeks years ٣ ²".split()


@given(st.lists(st.sampled_from([*BITS, " ", " ", "\n"]), max_size=14).map("".join))
def test_what_is_read_is_in_the_text(text):
    read = [*values_in(text, "%"), *lengths_in(text, WRITTEN), *dates_in(text, WRITTEN)]
    assert all(stated.words in text for stated in read)
