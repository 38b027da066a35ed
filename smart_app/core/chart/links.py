"""The references that are followed: to a payer, a drug, a device or the ordering clinician."""

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field

# By type: the field, and what it points at.
FOLLOWED = {
    "Coverage": ("payor", "Organization"),
    "DeviceRequest": ("codeReference", "Device"),
    "MedicationRequest": ("medicationReference", "Medication"),
    "MedicationStatement": ("medicationReference", "Medication"),
}


def links_from(resource_type: str, chart: Chart) -> list[str]:
    """Those that lead to something not yet at hand."""
    if resource_type not in FOLLOWED:
        return []
    name, expected = FOLLOWED[resource_type]
    holders = [r for r in chart.among(resource_type) if name in r and chart.owns(r)]
    return missing([link for r in holders for link in Field.root(r).each(name)], expected, chart)


def missing(links: list[Field], expected: str, chart: Chart) -> list[str]:
    targets = dict.fromkeys(chart.records.target(link, expected) or "" for link in links)
    return [t for t in targets if t.startswith(f"{expected}/") and not chart.records.get(t)]
