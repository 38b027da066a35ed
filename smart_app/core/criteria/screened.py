"""A record, a passage or a computed value, with all that was found for and against it."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from smart_app.core.acts import Act
from smart_app.core.chart.fields import Field
from smart_app.core.chart.quantities import Measurement
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.candidates import Candidate
from smart_app.core.criteria.findings import Fact
from smart_app.core.result import Citation


@dataclass
class Screened:
    candidate: Candidate
    what: str  # completes "The ... dated"
    objection: Objection | None = None
    passes: bool | None = True
    failure: str = ""  # why it does not pass, where that is not its value
    measurement: Measurement | None = None
    ready_on: date | None = None
    act: Act | None = None  # the confirmation, where this is a passage

    words: dict[str, str] = field(default_factory=dict)
    fields: list[Field] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    if_said: list[tuple[str, Field]] = field(default_factory=list)
    also_read: list[str] = field(default_factory=list)
    text: str = ""
    remark: str = ""

    @property
    def standing(self) -> Standing | None:
        return self.objection.standing if self.objection else None

    @property
    def is_sound(self) -> bool:
        return not self.objection and bool(self.passes)

    @property
    def exact(self) -> Decimal | None:
        """Its value, where that is one number and nothing speaks against it."""
        value = not self.objection and self.measurement
        return value.range.low[0] if value and value.range.low == value.range.high else None

    def object(self, objection: Objection | None) -> None:
        """The gravest objection stands: a doubt must not hide a retraction."""
        if objection and (not self.standing or objection.standing.value < self.standing.value):
            self.objection = objection

    @property
    def fact(self) -> Fact:
        said = tuple(self.if_said)
        return Fact(
            self.words,
            self.fields,
            tuple(self.citations),
            said,
            self.text,
            self.remark,
            self.candidate.when,
        )

    @property
    def why(self) -> str:
        when, value = self.candidate.when, self.words.get("value")
        why = self.objection.why if self.objection else self.failure or (value and f"gives {value}")
        return f"The {self.what}{f' dated {when}' if when else ''} {why or 'is in the chart'}."
