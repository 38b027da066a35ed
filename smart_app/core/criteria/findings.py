"""What the chart says about one criterion."""

from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from smart_app.core.chart.fields import Field
from smart_app.core.policy.language import Criterion
from smart_app.core.result import SetAside, Status


class Fact(NamedTuple):
    """The words for one sentence, and the fields or the searches that they come from."""

    words: dict[str, str]
    fields: list[Field]
    searches: tuple[str, ...] = ()
    if_said: tuple[tuple[str, Field], ...] = ()  # cited only by a sentence that uses that word


@dataclass(frozen=True)
class Finding:
    criterion: Criterion
    status: Status
    reason: str = ""
    detail: str = ""
    facts: tuple[Fact, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    parts: tuple["Finding", ...] = ()

    def __post_init__(self) -> None:
        on_evidence = self.status == "met" and not self.parts
        if bool(self.facts) != on_evidence or not all(f.fields or f.searches for f in self.facts):
            raise ValueError("A finding has facts exactly when it is met, and each has a source.")

    def __bool__(self) -> NoReturn:
        raise TypeError("A finding has four answers. Compare its status.")

    def walk(self) -> list["Finding"]:
        return [self, *(inner for part in self.parts for inner in part.walk())]
