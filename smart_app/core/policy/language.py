"""What a policy file may say. `docs/policies.md` explains each key."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, model_validator

from smart_app.core.chart.dates import Length
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.quantities import HIGHEST, LOWEST, Amount, Range
from smart_app.core.policy.value_sets import Definition, Strict, ValueSet

Effect = Literal["withhold", "review", "advisory"]
Section = Literal["diagnosis", "treatment", "findings"]

SLOT = re.compile(r"\{(\w+)\}")
OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _value_set(names: Any, info: ValidationInfo) -> ValueSet:
    known: dict[str, Definition] = (info.context or {})["value_sets"]
    if missing := [name for name in map(str, _listed(names)) if name not in known]:
        raise ValueError(f"there is no value set '{missing[0]}'; there are: {', '.join(known)}")
    return ValueSet([known[name] for name in _listed(names)])


def _borrowed(item: Any, info: ValidationInfo) -> Any:
    """`from: policy/criterion` stands for another policy's criterion, so that none is copied."""
    if not isinstance(item, dict) or set(item) != {"from"}:
        return item
    policy_id, _, criterion_id = str(item["from"]).partition("/")
    policy: Policy | None = (info.context or {})["policies"].get(policy_id)
    if not policy or criterion_id not in policy.by_id:
        raise ValueError(f"the library has no '{item['from']}': write policy-id/criterion_id")
    return policy.by_id[criterion_id]


def _from_text(parse: Callable[[str], Any]) -> PlainValidator:
    return PlainValidator(lambda value: parse(str(value)))


Codes = Annotated[ValueSet, PlainValidator(_value_set)]
Time = Annotated[Length, _from_text(Length.parse)]
# One limit for each unit in which the policy states it, such as [54 mg/dL, 3.0 mmol/L].
Limit = Annotated[list[Annotated[Amount, _from_text(Amount.parse)]], BeforeValidator(_listed)]
Words = Annotated[list[str], BeforeValidator(_listed)]
Criteria = list[Annotated["Criterion", BeforeValidator(_borrowed)]]


class Find(Strict):
    """Which records are evidence, and the test that they must pass."""

    resource: Words = Field(min_length=1)
    codes: Codes | None = None
    about: Codes | None = None
    same_side: bool = False
    status: Words = []
    status_optional: bool = False
    within: Time | None = None
    before: Literal["service", "order"] = "service"

    field: str | None = None
    one_of: Codes | None = None
    contradicted_by: Codes | None = None
    at_least: Limit = []
    above: Limit = []
    at_most: Limit = []
    below: Limit = []
    plausible: Limit = Field([], max_length=2)

    pick: Literal["any", "latest"] = "any"
    on_days: int = Field(1, ge=1)
    lasting: Time | None = None
    longest_break: Time = Length(14, "day")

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
    def slots(self) -> tuple[set[str], set[str]]:
        """The words that a sentence can always use, and those that a record may lack."""
        always, sometimes = set(), {"code", "when", "onset"}
        if all(KINDS[kind].needs_date for kind in self.resource) or self.within:
            always.add("when")
        for slots, given in (
            ({"name"}, self.codes),
            ({"reason"}, self.about),
            ({"side"}, self.same_side),
            ({"value"}, self.field),
            ({"start", "end", "duration"}, self.lasting),
        ):
            always |= slots if given else set()
        return always, sometimes

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if unknown := set(self.resource) - set(KINDS):
            raise ValueError(f"resource '{unknown.pop()}' is not one of {', '.join(KINDS)}")
        if not (self.codes or self.about):
            raise ValueError("say which records are meant, with 'codes' or 'about'")
        for kind in self.resource:
            allowed = KINDS[kind].accepted | (KINDS[kind].ended & {"completed", "resolved"})
            if not set(self.status) <= allowed:
                raise ValueError(f"a {kind} is evidence only when {' or '.join(sorted(allowed))}")
        if bool(self.field) != bool(self.one_of or self.ranges) or (self.one_of and self.ranges):
            raise ValueError("'field' goes with one test: 'one_of', or limits such as 'at_least'")
        if (self.at_least and self.above) or (self.at_most and self.below):
            raise ValueError("give one lower limit and one upper limit at the most")
        lows, highs = self.at_least + self.above, self.at_most + self.below
        if lows and highs and {a.unit for a in lows} != {a.unit for a in highs}:
            raise ValueError("give the lower and the upper limit in the same units")
        if self.plausible and (
            len(self.plausible) != 2 or self.plausible[0].unit not in self.ranges
        ):
            raise ValueError("'plausible' is the lowest and the highest value, in a limit's unit")
        if (self.pick == "latest") + (self.on_days > 1) + bool(self.lasting) > 1:
            raise ValueError("use only one of 'pick: latest', 'on_days' and 'lasting'")
        if self.lasting and self.resource != ["Procedure"]:
            raise ValueError("'lasting' measures Procedure records only")
        return self


class Criterion(Strict):
    id: str = Field(pattern=r"^[a-z][a-z0-9_]*$")
    label: str
    place: str = ""  # where the source states it
    missing: Effect = "withhold"
    only_for: Words = []  # service codes; for any other it is not applicable

    # Exactly one of these six says how the criterion is decided.
    all: Criteria = []
    any: Criteria = []
    find: Find | None = None
    absent: Find | None = None
    order: bool = False
    note: bool = False

    section: Section = "findings"
    sentence: str = ""
    satisfy: str = ""

    @property
    def parts(self) -> list["Criterion"]:
        return self.all or self.any

    def walk(self) -> Iterator["Criterion"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        ways = [self.all, self.any, self.find, self.absent, self.order, self.note]
        if sum(map(bool, ways)) != 1:
            raise ValueError("give exactly one of all, any, find, absent, order and note")
        if self.parts:
            _need_a_required(self.parts)
            return self
        if not self.satisfy:
            raise ValueError("add 'satisfy': what a person should get if this is missing")
        if not self.sentence and not self.note:
            raise ValueError("add 'sentence': what the letter says when this is met")
        if self.absent and (self.absent.lasting or self.absent.on_days > 1):
            raise ValueError("'absent' takes neither 'lasting' nor 'on_days'")
        self._check_slots()
        return self

    def _check_slots(self) -> None:
        always: set[str] = set()
        sometimes = {"when"} if self.order else set()
        if self.find:
            always, sometimes = self.find.slots
        if unknown := set(SLOT.findall(self.sentence)) - always - sometimes:
            known = ", ".join(f"{{{slot}}}" for slot in sorted(always | sometimes)) or "none"
            raise ValueError(f"the sentence cannot use {{{unknown.pop()}}}; it can use: {known}")
        if unsure := set(SLOT.findall(OPTIONAL.sub("", self.sentence))) - always:
            raise ValueError(f"a record may lack {{{unsure.pop()}}}: put that part in [brackets]")


def _need_a_required(criteria: list[Criterion]) -> None:
    if not any(criterion.missing == "withhold" for criterion in criteria):
        raise ValueError("at least one of these criteria must be required (missing: withhold)")


class Policy(Strict):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9.-]*$")
    title: str
    version: str
    issuer: str
    illustrative: bool = False
    source: str = Field("", pattern=r"^(https?://\S+)?$")
    criteria_as_of: date | None = None
    effective: date | None = None
    retired: date | None = None
    payers: Words = []
    states: Words = []  # none: every state
    services: dict[str, str] = Field(min_length=1)  # each code with a name of our own
    diagnoses: Codes | None = None
    value_sets: dict[str, Definition] = {}
    criteria: Criteria

    @cached_property
    def by_id(self) -> dict[str, Criterion]:
        """Every criterion, nested ones too, in the order written."""
        return {criterion.id: criterion for top in self.criteria for criterion in top.walk()}

    @cached_property
    def finds(self) -> list[Find]:
        return [find for c in self.by_id.values() if (find := c.find or c.absent)]

    @property
    def needs_side(self) -> bool:
        return any(find.same_side for find in self.finds)

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        _need_a_required(self.criteria)
        ids = [criterion.id for top in self.criteria for criterion in top.walk()]
        if repeated := {id_ for id_ in ids if ids.count(id_) > 1}:
            raise ValueError(f"the criterion id '{repeated.pop()}' is used twice")
        for criterion in self.by_id.values():
            if stray := set(criterion.only_for) - set(self.services):
                raise ValueError(f"'only_for' names {stray.pop()}, which is not under 'services'")
        return self
