"""What the chart says about one criterion."""

from datetime import date
from typing import NamedTuple, NoReturn

from msgspec import Struct

from smart_app.core.chart.dates import Span
from smart_app.core.chart.fields import Field
from smart_app.core.policy.language import Criterion
from smart_app.core.result import Citation, SetAside, Status, Suggestion


class Fact(NamedTuple):
    """The words for one sentence, and all that they come from."""

    words: dict[str, str]
    fields: list[Field]
    citations: tuple[Citation, ...] = ()  # those that are no field: passages and searches
    if_said: tuple[tuple[str, Field], ...] = ()  # cited only by a sentence that uses that word
    text: str = ""  # in place of the policy's sentence, as for a quotation
    remark: str = ""  # after the sentence: what a person vouched for
    when: Span | None = None


class Finding(Struct, frozen=True):
    criterion: Criterion
    status: Status
    reason: str = ""
    detail: str = ""
    facts: tuple[Fact, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()
    ready_on: date | None = None
    failed_on: Span | None = None  # the date of the evidence against it
    parts: tuple["Finding", ...] = ()
    trigger: "Finding | None" = None
    waiver: "Finding | None" = None

    def __post_init__(self) -> None:
        on_evidence = self.status == "met" and not self.parts
        if bool(self.facts) != on_evidence or not all(f.fields or f.citations for f in self.facts):
            raise ValueError("A finding has facts exactly when it is met, and each has a source.")

    def __bool__(self) -> NoReturn:
        raise TypeError("A finding has four answers. Compare its status.")

    @property
    def is_waived(self) -> bool:
        return self.reason == "waived"

    @property
    def disputes(self) -> list[Suggestion]:
        return [suggestion for suggestion in self.suggestions if suggestion.holds_case]

    def walk(self) -> list["Finding"]:
        inner = [f for f in (self.trigger, *self.parts, self.waiver) if f is not None]
        return [self, *(nested for finding in inner for nested in finding.walk())]
