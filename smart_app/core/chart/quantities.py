"""Measured values as ranges, so that "below 50" is never read as 50."""

import re
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from smart_app.core.chart.fields import Field

_INFINITY = Decimal("Infinity")
_AMOUNT = re.compile(r"(-?\d+(?:\.\d+)?) *(.*)")

# Spellings, in lower case and without spaces, of the units that policies use. A unit that is not
# listed equals only itself, letter for letter: in UCUM, Mg is not mg.
_SPELLINGS = {
    "": ["1", "score", "{score}", "points", "{points}", "grade", "{grade}"],
    "kg/m2": ["kg/m2", "kg/m^2", "kg/m²", "kg/(m2)", "kg.m-2", "kg/sqm", "kg/m**2"],
    "mg/dL": ["mg/dl"],
    "ng/dL": ["ng/dl"],
    "mmol/L": ["mmol/l"],
    "mL/min/1.73m2": ["ml/min/1.73m2", "ml/min/1.73", "ml/min/{1.73_m2}", "ml/min/1.73m²"],
    "%": ["%", "percent"],
    "mmHg": ["mm[hg]", "mmhg"],
    "/h": [
        "/h",
        "1/h",
        "/hr",
        "/hour",
        "perhour",
        "{events}/h",
        "events/h",
        "events/hr",
        "events/hour",
    ],
    "pack-years": ["pack-years", "pack-year", "packyears", "{pack-years}", "{packyears}"],
    "/day": ["/d", "/day", "1/d", "{#}/d", "{packs}/d", "{pack}/d", "packs/day", "{cigarettes}/d"],
    "years": ["a", "yr", "yrs", "year", "years"],
    "kg": ["kg", "kgs", "kilogram", "kilograms"],
    "g": ["g", "gram", "grams"],
    "lb": ["[lb_av]", "lb", "lbs", "pound", "pounds"],
    "m": ["m", "meter", "meters"],
    "cm": ["cm"],
    "mm": ["mm"],
    "in": ["[in_i]", "[in_us]", "in", "inch", "inches"],
    "°C": ["cel", "°c", "degc"],
    "°F": ["[degf]", "°f", "degf"],
}
# Each unit's base, factor and zero. Only what holds for every substance is here: mg/dL and
# mmol/L, or % and mmol/mol, need a limit each.
_SCALES = {
    unit: (base, Fraction(factor), zero)
    for unit, base, factor, zero in [
        ("kg", "kg", "1", 0),
        ("g", "kg", "0.001", 0),
        ("lb", "kg", "0.45359237", 0),
        ("m", "m", "1", 0),
        ("cm", "m", "0.01", 0),
        ("mm", "m", "0.001", 0),
        ("in", "m", "0.0254", 0),
        ("°C", "°C", "1", 0),
        ("°F", "°C", "5/9", 32),
    ]
}
_UNITS = {spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings}
_COMPARATORS = {"<": "below", "<=": "at most", ">": "above", ">=": "at least"}


def normal_unit(unit: str) -> str:
    return _UNITS.get(unit.replace(" ", "").lower(), unit)


class Amount(NamedTuple):
    """A limit in a policy, such as `35 kg/m2`."""

    number: Decimal
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Amount":
        match = _AMOUNT.fullmatch(text.strip())
        if not match or match[2].startswith((",", ".")):
            raise ValueError("write a number with a decimal point and its unit, such as '35 kg/m2'")
        return cls(Decimal(match[1]), normal_unit(match[2]))

    def __str__(self) -> str:
        return f"{self.number} {self.unit}".strip()


# A bound is a number and a nudge: (50, -1) lies just below 50. Tuples then compare correctly.
Bound = tuple[Decimal, int]
LOWEST: Bound = (-_INFINITY, 0)
HIGHEST: Bound = (_INFINITY, 0)


class Range(NamedTuple):
    low: Bound
    high: Bound

    def lies_in(self, other: "Range") -> bool | None:
        """None where this straddles an end of the other."""
        if other.low <= self.low and self.high <= other.high:
            return True
        return False if self.high < other.low or other.high < self.low else None


class Measurement(NamedTuple):
    range: Range
    unit: str
    words: str
    fields: list[Field]  # the number first

    def in_one_of(self, units: Collection[str]) -> "Measurement | None":
        """Converted where need be. Its words stay those of the chart."""
        if self.unit in units:
            return self
        for unit in units:
            if unit in _SCALES and _SCALES[unit][0] == _SCALES.get(self.unit, ("",))[0]:
                ends = [(_converted(n, self.unit, unit), nudge) for n, nudge in self.range]
                return self._replace(range=Range(*ends), unit=unit)
        return None


def _converted(number: Decimal, unit: str, to: str) -> Decimal:
    if not number.is_finite():
        return number
    (_, factor, zero), (_, to_factor, to_zero) = _SCALES[unit], _SCALES[to]
    exact = (Fraction(number) - zero) * factor / to_factor + to_zero
    return Decimal(exact.numerator) / exact.denominator


def measurement_in(value: Field) -> Measurement | None:
    """Read an integer, a Quantity or a Range. A number typed as text is not a measurement."""
    if (number := _number(value)) is not None:
        return Measurement(Range((number, 0), (number, 0)), "", f"{number:f}", [value])
    if not value.get("low") and not value.get("high"):
        return _quantity(value)
    low, high = _quantity(value.get("low")), _quantity(value.get("high"))
    if not low or not high or low.unit != high.unit or high.range.high < low.range.low:
        return None
    words = f"between {low.words} and {high.words}"
    return Measurement(
        Range(low.range.low, high.range.high), low.unit, words, low.fields + high.fields
    )


def _quantity(quantity: Field) -> Measurement | None:
    value, comparator = quantity.get("value"), quantity.get("comparator")
    number = _number(value)
    if number is None or (comparator and comparator.text not in _COMPARATORS):
        return None
    sign = comparator.text
    bound = (number, {"<": -1, ">": 1}.get(sign, 0))
    span = Range(LOWEST if "<" in sign else bound, HIGHEST if ">" in sign else bound)

    code, system = quantity.get("code"), quantity.get("system").text
    in_ucum = code.text and (not system or "unitsofmeasure.org" in system)
    unit_field = code if in_ucum else quantity.get("unit")
    unit, shown = normal_unit(unit_field.text), normal_unit(quantity.get("unit").text)
    if shown and shown != unit and shown in _SPELLINGS:
        return None  # the unit that people see is not the unit that is coded
    words = f"{_COMPARATORS.get(sign, '')} {number:f} {unit}".strip()
    return Measurement(span, unit, words, [f for f in (value, comparator, unit_field) if f])


def _number(field: Field) -> Decimal | None:
    if isinstance(field.value, bool) or not isinstance(field.value, int | float | Decimal):
        return None
    number = Decimal(str(field.value))
    return number if number.is_finite() and abs(number.adjusted()) < 30 else None
