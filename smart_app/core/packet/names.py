"""Links as names. A reviewer with a fax cannot follow `Practitioner/12`."""

from collections.abc import Iterable, Iterator
from typing import Any

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field, Resource
from smart_app.core.chart.links import missing
from smart_app.core.chart.people import full_name
from smart_app.core.letter.plain_words import in_words

AUTHORS = (
    *("author", "authenticator", "resultsInterpreter", "performer"),
    *("requester", "recorder", "asserter"),
)
_NAMED = {
    **dict.fromkeys(AUTHORS, "Practitioner"),
    "reasonReference": "Condition",
    "medicationReference": "Medication",
}


def links_to_name(resource: Resource) -> Iterator[tuple[Field, str]]:
    """Each with the type that it should lead to."""
    for name, kind in _NAMED.items():
        for link in Field.root(resource).each(name):
            yield link.get("actor") or link, kind


def unread_names(resources: Iterable[Resource], chart: Chart) -> list[str]:
    """What must be fetched before these resources' links can be named."""
    links = (pair for resource in resources for pair in links_to_name(resource))
    return [reference for link, kind in links for reference in missing([link], kind, chart)]


def with_names(resource: Resource, chart: Chart) -> Resource:
    named = dict(resource)
    for name in _NAMED.keys() & resource.keys():
        links = Field.root(resource).each(name)
        values = [_name(link, _NAMED[name], chart) for link in links]
        named[name] = values if isinstance(resource[name], list) else next(iter(values), None)
    return named


def _name(link: Field, kind: str, chart: Chart) -> Any:
    target = chart.records.resolve(link.get("actor") or link, kind)
    if not target or (kind == "Condition" and not chart.owns(target.resource)):
        return link.value
    words = full_name(target) if kind == "Practitioner" else in_words(target.get("code"), True)
    return {"display": words} if words else link.value
