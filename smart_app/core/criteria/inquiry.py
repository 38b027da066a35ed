"""One order put to one chart under one policy, and the searches that this needs."""

from dataclasses import dataclass, field
from datetime import date

from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.chart.dates import Length, Span, parse_span
from smart_app.core.chart.defects import defects_in
from smart_app.core.chart.fields import Resource, reference_to
from smart_app.core.chart.kinds import KINDS
from smart_app.core.chart.orders import Order
from smart_app.core.policy.language import Find, Policy

# Read this far back beyond a window, to be able to say "the latest visit was seven months ago".
_BEYOND_WINDOW = Length(1, "year")


@dataclass
class Inquiry:
    policy: Policy
    chart: Chart
    order: Order
    today: date
    defects: dict[str, list[str]] = field(default_factory=dict)  # of each resource validated

    def defects_in(self, resource: Resource) -> list[str]:
        reference = reference_to(resource)
        if reference not in self.defects:
            self.defects[reference] = defects_in(resource)
        return self.defects[reference]

    def reads_for(self, find: Find) -> list[Read]:
        return [self.chart.read(search) for search in searches_for(find, self.order)]


def anchor(find: Find, order: Order) -> Span | None:
    """The day that a window ends on. An order in the chart may have no date."""
    if find.before == "order":
        return parse_span(order.ordered or "")
    return Span.of_day(order.date_of_service)


def horizon(find: Find, order: Order) -> date | None:
    """Nothing before this day matters."""
    end = anchor(find, order)
    return _BEYOND_WINDOW.before(find.within.before(end.first)) if find.within and end else None


def searches_for(find: Find, order: Order) -> list[Search]:
    searches = []
    for resource_type in find.resource:
        filters = []
        if KINDS[resource_type].searches_by_code and find.codes and find.codes.search_codes:
            # Bare codes, as a server may know the system under another name.
            filters.append(("code", ",".join(find.codes.search_codes)))
        if resource_type == "Encounter" and (since := horizon(find, order)):
            filters.append(("date", f"ge{since}"))
        if resource_type == "MedicationRequest":
            filters.append(
                ("intent", "order,original-order,reflex-order,filler-order,instance-order,plan")
            )
        searches.append(Search(resource_type, tuple(filters)))
    return searches


def searches_needed(policy: Policy, order: Order) -> list[Search]:
    return list(dict.fromkeys(s for find in policy.finds for s in searches_for(find, order)))
