"""What a policy's table of cases may say. The text under each key is what editors show for it."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from smart_app.core.chart.kinds import KINDS
from smart_app.core.examples.shorthand import concept_from, day_from, value_from, with_dates
from smart_app.core.policy.finds import Time, Words, look_up
from smart_app.core.policy.value_sets import Strict
from smart_app.core.result import Decision, Status

_HEADS = (*KINDS, "note")
_TEXT = WithJsonSchema({"type": ["string", "number"]})


def _from_text(parse: Callable[[str], Any]) -> PlainValidator:
    def read(value: Any) -> Any:
        if not isinstance(value, str):
            raise ValueError("give one value here, not a list or keys")
        return parse(value)

    return PlainValidator(read)


def _criterion(id_: str, info: ValidationInfo) -> str:
    look_up(id_, (info.context or {})["criteria"], "criterion")
    return id_


def _criteria(ids: list[str], info: ValidationInfo) -> list[str]:
    return [_criterion(id_, info) for id_ in ids]


Day = Annotated[date, _from_text(day_from), _TEXT]
Coded = Annotated[dict[str, Any], _from_text(concept_from), _TEXT]
Value = Annotated[dict[str, Any], _from_text(value_from), _TEXT]
Criteria = Annotated[Words, AfterValidator(_criteria)]


class Patient(Strict):
    age: int = Field(66, ge=0, le=130)
    born: Day | None = None
    """In place of `age`, for a boundary: `50 years ago`."""
    state: str | None = None
    """The policy's first state, unless given."""


class Order(Strict):
    code: str | None = None
    """The policy's first service, unless given."""
    side: Literal["left", "right", "both", "none"] | None = None
    """Right, where the policy needs a side and none is given."""
    stage: str | None = None
    placed: Day = day_from("today")
    reason: Coded | None = None
    """The order's diagnosis."""


class Entry(Strict):
    """A record or a note. Give one resource type, with a system and a code or with words, or
    `note`."""

    Condition: Coded | None = None
    Observation: Coded | None = None
    Procedure: Coded | None = None
    MedicationRequest: Coded | None = None
    MedicationStatement: Coded | None = None
    Encounter: Coded | None = None
    note: Annotated[str, AfterValidator(with_dates)] | None = None
    """The text of a signed note. `{ago: 41 days}` in it becomes that date."""

    when: Day = day_from("7 days ago")
    """Counted from the date of service: `41 days ago`, `6 months 1 day ago`, `today`."""
    for_: Time | None = Field(None, alias="for")
    """How long a Procedure went on, ending at `when`."""
    value: Value | None = None
    """Of an Observation: `88 %`, `30-35 %`, `<50 kg/m2`, `snomed 8517006` or `14 years ago`."""
    status: str | None = None
    """In place of the usual one. `none` leaves it out."""
    side: Literal["left", "right", "both", "none"] | None = None
    site: Coded | None = None
    reason: Coded | None = None

    severity: Coded | None = None
    outcome: Coded | None = None
    status_reason: Coded | None = Field(None, alias="statusReason")
    class_: Coded | None = Field(None, alias="class")
    service_type: Coded | None = Field(None, alias="serviceType")
    priority: Coded | None = None
    category: Coded | None = None
    interpretation: Coded | None = None
    method: Coded | None = None
    complication: Coded | None = None

    confirm: Criteria = []
    """A person confirms the passage that is offered from this note for each of these criteria."""
    dismiss: Criteria = []
    """A person dismisses the offered passage, or this diagnosis, for each of these criteria."""
    tie: Criteria = []
    """A person says that this record was for this problem, for each of these criteria."""

    @property
    def heads(self) -> list[str]:
        return [head for head in _HEADS if getattr(self, head) is not None]


class Chart(Strict):
    """A made-up chart. Every other key is an entry, under a name of your choice."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Entry] = Field(init=False)

    patient: Patient = Patient()
    order: Order = Order()
    attest: Criteria = []
    """The criteria that a clinician attests."""

    @property
    def entries(self) -> dict[str, Entry]:
        return self.__pydantic_extra__


class Expected(Strict):
    """Every other key is a criterion's id, with the status that it must have."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Status] = Field(init=False)

    decision: Decision | None = None
    ready_on: Day | None = None
    """When a waiting period is over: `in 2 days`."""

    @property
    def statuses(self) -> dict[str, Status]:
        return self.__pydantic_extra__

    @model_validator(mode="after")
    def _names_criteria(self, info: ValidationInfo) -> Self:
        if not (self.decision or self.ready_on or self.statuses):
            raise ValueError("say what is expected, such as 'ready'")
        for id_ in self.statuses:
            look_up(id_, (info.context or {})["criteria"] | {"decision": None}, "criterion")
        return self


def _decision_alone(value: Any) -> Any:
    return {"decision": value} if isinstance(value, str) else value


class Case(Strict):
    name: str = Field(min_length=1)
    with_: Chart = Field(Chart(), alias="with")
    """Each entry is merged into the chart's entry of that name, or is a new one."""
    without: Words = []
    """The names of the chart's entries to leave out."""
    expect: Annotated[
        Expected, BeforeValidator(_decision_alone, json_schema_input_type=Decision | Expected)
    ]
    """A decision, or `decision` and criterion ids with their statuses."""
    ready_on: Day | None = None
    """The same as `ready_on` under `expect`."""


class Table(Strict):
    """A policy's cases: the second document of its file, after a line `---`."""

    chart: Chart = Chart()
    """What every case starts from."""
    cases: list[Case] = Field(min_length=1)

    def chart_of(self, case: Case) -> Chart:
        start, change = self.chart, case.with_
        for name in case.without:
            look_up(name, start.entries | {"attest": None}, "entry of the chart named")
        entries = {name: e for name, e in start.entries.items() if name not in case.without}
        for name, entry in change.entries.items():
            unset = _HEADS if entry.heads else ()
            entries[name] = _merged(entries.get(name, entry), entry, *unset)
        for name, entry in entries.items():
            if len(entry.heads) != 1:
                raise ValueError(f"give the entry '{name}' exactly one of {', '.join(_HEADS)}")
        is_aged = "age" in change.patient.model_fields_set
        attests = change if "attest" in (*change.model_fields_set, *case.without) else start
        return Chart.model_construct(
            None,
            patient=_merged(start.patient, change.patient, *["born"] * is_aged),
            order=_merged(start.order, change.order),
            attest=attests.attest,
        ).model_copy(update=entries)


_Part = TypeVar("_Part", bound=Strict)


def _merged(start: _Part, change: _Part, *unset: str) -> _Part:
    given = {name: getattr(change, name) for name in change.model_fields_set}
    return start.model_copy(update=dict.fromkeys(unset) | given)
