"""Names of people and places that the chart does not list."""

from collections.abc import Iterable
from typing import Protocol

from smart_app.core.privacy.spans import Span


class NameModel(Protocol):
    def entities(self, text: str) -> Iterable[Span]: ...
