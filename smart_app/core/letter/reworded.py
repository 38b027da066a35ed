"""A wording that a person accepted. The plain sentence stays the one that is verified."""

from datetime import datetime

from msgspec import Struct

from smart_app.core.result import Result


class Wording(Struct, frozen=True):
    criterion: str
    label: str
    plain: str
    text: str

    def applies_to(self, result: Result) -> bool:
        said = any((s.criterion, s.text) == (self.criterion, self.plain) for s in result.sentences)
        return said and any(
            (c.id, c.label) == (self.criterion, self.label) for c in result.criteria
        )

    def rivals(self, other: "Wording") -> bool:
        return (self.criterion, self.plain) == (other.criterion, other.plain)


class Reworded(Struct, frozen=True):
    id: str
    wording: Wording
    model: str
    by: str
    at: datetime
