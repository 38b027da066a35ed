"""Which orders belong to the coming days."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import planned_for

Timing = Literal["due", "undated", "undated_and_old", "earlier", "later"]


@dataclass(frozen=True)
class Window:
    first: date
    last: date
    placed_since: date  # an order with no date of service that is older has likely been forgotten

    def timing(self, request: Field) -> Timing:
        """A month, or a period, is due if any of it is in the window."""
        start = span_of(planned_for(request))
        end = span_of(request.get("occurrencePeriod", "end"))
        if start and start.first > self.last:
            return "later"
        if start and start.last >= self.first:
            return "due"
        if end:
            return "due" if end.last >= self.first else "earlier"
        if start and not request.get("occurrencePeriod"):
            return "earlier"
        known = filter(None, [start, span_of(request.get("authoredOn"))])
        newest = max((span.last for span in known), default=date.max)
        return "undated" if newest >= self.placed_since else "undated_and_old"
