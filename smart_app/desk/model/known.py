"""Whom a pasted text about a patient may name, as far as the chart tells."""

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.links import missing
from smart_app.core.privacy.known import Identifier, known_identifiers
from smart_app.desk.sources import Source


def known_around(source: Source, chart: Chart) -> frozenset[Identifier]:
    """A chart that is just opened lacks the records of those who wrote its orders."""
    links = [link for order in chart.of("ServiceRequest") for link in order.each("requester")]
    source.fetch(chart, [], missing(links, "Practitioner", chart))
    return known_identifiers(chart)
