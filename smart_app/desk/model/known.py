"""Whom a text about a patient may name, as far as the chart tells."""

from smart_app.core.chart.chart import Chart, Search
from smart_app.core.chart.links import missing
from smart_app.core.privacy.known import MENTIONING, Identifier, known_identifiers, links_to_parties
from smart_app.desk.sources import Source

MOST_READS = 60  # in each round


def known_around(source: Source, chart: Chart) -> frozenset[Identifier]:
    read_parties(source, chart)
    return known_identifiers(chart)


def read_parties(source: Source, chart: Chart) -> None:
    """A chart is read only as far as a policy needs, so earlier clinicians are not yet in it."""
    source.fetch(chart, [Search(kind) for kind in (*MENTIONING, "RelatedPerson")], [])
    # In two rounds, as a role leads to the one who holds it.
    for kinds in (("PractitionerRole",), ("Practitioner", "RelatedPerson", "Organization")):
        links = list(links_to_parties(chart))
        unread = [reference for kind in kinds for reference in missing(links, kind, chart)]
        source.fetch(chart, [], unread[:MOST_READS])
