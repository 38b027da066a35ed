"""The patient's insurance on the date of service."""

from datetime import date

from msgspec import Struct

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import codes_in, wordings_in
from smart_app.core.chart.dates import span_of
from smart_app.core.chart.fields import Field, reference_to


class Coverage(Struct, frozen=True):
    reference: str
    payer_name: str
    plan: str
    member_id: str
    kind: str = ""  # the words and codes of Coverage.type
    groups: str = ""  # the names of its other classes

    @property
    def plan_key(self) -> str | None:
        """What a clinic's answer is remembered under. A payer with no name has none."""
        parts = (" ".join(p.casefold().split()) for p in (self.payer_name, self.plan, self.kind))
        return "|".join(parts) if self.payer_name else None

    def __str__(self) -> str:
        payer = self.payer_name or "A payer with no name in the chart"
        if self.plan.startswith(payer):
            return self.plan
        return f"{payer} ({self.plan})" if self.plan else payer


def active_coverages(chart: Chart, day: date) -> list[Coverage]:
    return [_read(c, chart) for c in chart.of("Coverage") if not why_inactive(c, day)]


def why_inactive(coverage: Field, day: date) -> str | None:
    if (status := coverage.get("status").text) != "active":
        return f"has the status '{status}'" if status else "has no status"
    if coverage.value.get("modifierExtension"):
        return "carries a modifier that may change its meaning"
    fields = [coverage.get("period", name) for name in ("start", "end")]
    if any(field and not span_of(field) for field in fields):
        return "has a date that cannot be read"
    start, end = map(span_of, fields)
    if start and start.first > day:
        return f"starts {start.phrase}"
    return f"ended {end.phrase}" if end and end.last < day else None


def _read(coverage: Field, chart: Chart) -> Coverage:
    names = []
    for link in coverage.each("payor"):
        payer = chart.records.resolve(link, "Organization")
        names.append((payer and payer.get("name").text) or link.get("display").text)
    plans = [
        group.get("name").text or group.get("value").text
        for group in coverage.each("class")
        if any(code.code == "plan" for code, _ in codes_in(group.get("type")))
    ]
    members = [
        identifier.get("value").text
        for identifier in coverage.each("identifier")
        if any(code.code == "MB" for code, _ in codes_in(identifier.get("type")))
    ]
    kind = coverage.get("type")
    kinds = [field.text for field in wordings_in(kind)] + [code.code for code, _ in codes_in(kind)]
    return Coverage(
        reference=reference_to(coverage.resource),
        payer_name=" / ".join(filter(None, names)),
        plan=" / ".join(filter(None, plans)),
        member_id=next(iter(members), coverage.get("subscriberId").text),
        groups=" / ".join(name.text for name in coverage.each("class", "name")),
        kind=" ".join(dict.fromkeys(kinds)),
    )
