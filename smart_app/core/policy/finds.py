"""How a policy says which records and passages are evidence, and what they must show."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from smart_app.core.chart.dates import Length
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.quantities import HIGHEST, LOWEST, Amount, Range
from smart_app.core.notes.topics import Topic
from smart_app.core.policy.value_sets import Strict, ValueSet

Formula = Literal["age", "bmi", "pack_years"]

_ONE = {"type": ["string", "number"]}
_ONE_OR_MORE = WithJsonSchema({"anyOf": [_ONE, {"type": "array", "items": _ONE}]})


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def look_up(name: Any, known: Mapping[str, Any], what: str) -> Any:
    if str(name) not in known:
        near = get_close_matches(str(name), known, cutoff=0.5)
        raise ValueError(
            f"there is no {what} '{name}'" + f"; did you mean {' or '.join(near)}?" * bool(near)
        )
    return known[name]


def _value_set(names: Any, info: ValidationInfo) -> ValueSet:
    known = (info.context or {})["value_sets"]
    return ValueSet({name: look_up(name, known, "value set") for name in map(str, _listed(names))})


def _topics(names: Any, info: ValidationInfo) -> dict[str, Topic]:
    known = (info.context or {})["topics"]
    return {name: look_up(name, known, "topic") for name in map(str, _listed(names))}


def _from_text(parse: Callable[[str], Any]) -> PlainValidator:
    return PlainValidator(lambda value: parse(str(value)))


Codes = Annotated[ValueSet, PlainValidator(_value_set), _ONE_OR_MORE]
Topics = Annotated[dict[str, Topic], PlainValidator(_topics), _ONE_OR_MORE]
Time = Annotated[Length, _from_text(Length.parse), WithJsonSchema({"type": "string"})]
Limit = Annotated[
    list[Annotated[Amount, _from_text(Amount.parse)]], BeforeValidator(_listed), _ONE_OR_MORE
]
Words = Annotated[list[str], BeforeValidator(_listed), _ONE_OR_MORE]


class Find(Strict):
    """Which records and passages are evidence, and the test that they must pass."""

    resource: Words = []
    """The FHIR resource types to look in."""
    codes: Codes | None = None
    """The value sets that say what the record is."""
    computed: Formula | None = None
    """A value worked out from the chart. A recorded value under `codes` is used where it is as
    new."""
    notes: Topics = {}
    """The topics to look for in notes. A passage counts once a person confirms it."""
    about: Codes | None = None
    """The record's reason or site must be in these value sets."""
    same_side: bool = False
    """It must be for the order's side."""
    status: Words = []
    """The statuses that count, in place of the usual ones: `completed` for a finished drug."""
    status_optional: bool = False
    """A diagnosis with no clinical status counts."""
    ever: bool = False
    """A diagnosis or a drug counts even if it is over: for events, such as a heart attack."""

    before: str | None = None
    """`service` (the default), `order`, or the id of a criterion whose evidence must come later."""
    after: str | None = None
    """The id of a criterion whose evidence must come earlier."""
    within: Time | None = None
    """The most time between the two."""
    wait: Time | None = None
    """The least time between the two."""
    dated_by_value: bool = False
    """The record's value is the date that matters, as a quit date is."""

    field: str | None = None
    """The field to test: `value`, `severity`, `outcome`, `class` and so on."""
    one_of: Codes | None = None
    """The field passes if it is in these value sets."""
    contradicted_by: Codes | None = None
    """The field fails if it is in these. In neither, it is unknown."""
    at_least: Limit = []
    """A number and its unit. Give a list where the policy states it in several units."""
    above: Limit = []
    at_most: Limit = []
    below: Limit = []
    plausible: Limit = []
    """The lowest and the highest value that can be real. Any other is unknown."""

    pick: Literal["any", "latest", "every"] = "any"
    """Which must pass. Only `latest` and `every` can make a criterion not met."""
    on_days: int = Field(1, ge=1)
    """It must be found on this many different days."""
    lasting: Time | None = None
    """How long a course of therapy went on, or how long a condition has been there."""
    longest_break: Time = Length(14, "day")
    """The longest pause within one course."""

    allowed_days: int = Field(0, ge=0)
    """Under `absent`: it may be found on this many earlier days."""
    stale_after: Time | None = None
    """Under `absent`: an older entry that is still active goes to a person, and older notes are not
    read."""

    @cached_property
    def ranges(self) -> dict[str, Range]:
        """The values that pass, by unit."""
        lows = {a.unit: (a.number, 0) for a in self.at_least}
        lows |= {a.unit: (a.number, 1) for a in self.above}
        highs = {a.unit: (a.number, 0) for a in self.at_most}
        highs |= {a.unit: (a.number, -1) for a in self.below}
        return {
            unit: Range(lows.get(unit, LOWEST), highs.get(unit, HIGHEST)) for unit in lows | highs
        }

    @property
    def anchor(self) -> str:
        """What the window is counted from."""
        return self.after or self.before or "service"

    @property
    def other_criterion(self) -> str | None:
        return None if self.anchor in ("service", "order") else self.anchor

    @property
    def is_timed(self) -> bool:
        return bool(self.within or self.wait or self.before or self.after)

    @property
    def needs(self) -> list[str]:
        """What a person gives with a passage: any of `value`, `length` and `date`."""
        dated = self.is_timed or self.on_days > 1 or self.allowed_days or self.pick != "any"
        wanted = {"value": self.ranges, "length": self.lasting, "date": dated}
        return [name for name, is_needed in wanted.items() if is_needed]

    @property
    def slots(self) -> tuple[set[str], set[str]]:
        """The words that a sentence can always use, and those that a record may lack."""
        always, sometimes = set(), {"code", "when", "onset"}
        for slots, given in (
            ({"when"}, self.is_timed or all(KINDS[kind].needs_date for kind in self.resource)),
            ({"name"}, self.codes and not self.computed),
            ({"reason"}, self.about),
            ({"side"}, self.same_side),
            ({"value"}, self.field or self.computed),
            ({"when"}, self.lasting),
            ({"start", "end", "duration"}, self.lasting and self.resource == ["Procedure"]),
        ):
            always |= slots if given else set()
        return always, sometimes

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        for kind in self.resource:
            allowed = look_up(kind, KINDS, "resource type").accepted | {"completed", "resolved"}
            if not set(self.status) <= allowed:
                raise ValueError(f"'status' may be only {' or '.join(sorted(allowed))}")
        lows, highs = self.at_least + self.above, self.at_most + self.below
        tests = self.one_of or self.ranges or self.dated_by_value
        for is_wrong, mend in (
            (
                not (self.resource or self.computed or self.notes),
                "give 'resource', 'computed' or 'notes'",
            ),
            (
                self.resource and not (self.codes or self.about),
                "say which records are meant, with 'codes' or 'about'",
            ),
            (
                not self.resource and (self.codes or self.about or self.field),
                "add 'resource', such as Condition",
            ),
            (
                self.field and not tests,
                "'field' needs a test: 'one_of', or a limit such as 'at_least'",
            ),
            (
                self.resource and tests and not self.field,
                "add 'field', such as 'field: value', for the test",
            ),
            (self.contradicted_by and not self.one_of, "'contradicted_by' goes with 'one_of'"),
            (self.computed and not self.ranges, "'computed' needs a limit such as 'at_least'"),
            (
                self.computed and self.pick != "latest",
                "add 'pick: latest': a computed value is the current one",
            ),
            (
                (self.at_least and self.above) or (self.at_most and self.below),
                "give one lower and one upper limit at the most",
            ),
            (
                lows and highs and {a.unit for a in lows} != {a.unit for a in highs},
                "give the lower and the upper limit in the same units",
            ),
            (
                any(low > high for low, high in self.ranges.values()),
                "the lower limit is above the upper one",
            ),
            (
                self.plausible
                and (len(self.plausible) != 2 or self.plausible[0].unit not in self.ranges),
                "'plausible' is the lowest and the highest value, in a limit's unit",
            ),
            (self.before and self.after, "give 'before' or 'after', not both"),
            (self.after in ("service", "order"), "'after' takes the id of another criterion"),
            (
                self.dated_by_value and not self.is_timed,
                "'dated_by_value' needs 'within' or 'wait'",
            ),
            (
                self.pick == "latest" and self.on_days > 1,
                "'on_days' goes with 'pick: any' or 'pick: every'",
            ),
            (
                self.lasting and (self.pick != "any" or self.on_days > 1 or self.wait),
                "'lasting' goes with none of 'pick', 'on_days' and 'wait'",
            ),
            (
                self.lasting and self.resource not in ([], ["Procedure"], ["Condition"]),
                "'lasting' measures a Procedure, a Condition or a passage: "
                "a prescription does not show how long a drug was taken",
            ),
            (
                self.lasting and self.resource == ["Procedure"] and not self.about,
                "add 'about': therapy counts only for the problem that it was for",
            ),
        ):
            if is_wrong:
                raise ValueError(mend)
        return self
