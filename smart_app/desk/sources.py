"""Where a chart comes from: a file, a folder or a FHIR server."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol

from smart_app.adapters.chart_files import charts_at
from smart_app.core.chart.chart import Chart, Search
from smart_app.core.notes.note import Content


class Source(Protocol):
    def open_chart(self, patient_id: str | None, order: str | None = None) -> Chart:
        """The patient, with enough of the chart to choose an order and a policy."""

    def fetch(self, chart: Chart, searches: Iterable[Search], references: Iterable[str]) -> None:
        """Add these to the chart, and record how each read ended."""

    def download(self, urls: Collection[str]) -> dict[str, Content | str]:
        """The content of notes that is not inline, or why it could not be had."""


def is_url(where: str) -> bool:
    return where.lower().startswith(("http://", "https://"))


def source_at(where: str) -> Source:
    """What a user named on the command line."""
    if not is_url(where):
        return charts_at(Path(where))

    # A run on a file should not wait for these to load.
    from smart_app.adapters.ehr.addresses import token_for
    from smart_app.adapters.ehr.client import FhirClient
    from smart_app.adapters.ehr.live_chart import LiveChart
    from smart_app.adapters.ehr.registrations import registrations_in
    from smart_app.adapters.settings import read_settings

    settings = read_settings()
    token = token_for(where, settings.token)
    registered = registrations_in(settings.home.expanduser() / "launch")
    habits = next((ehr.reading for ehr in registered if ehr.base == where.rstrip("/")), None)
    return LiveChart(FhirClient(where, lambda refused: token, habits))
