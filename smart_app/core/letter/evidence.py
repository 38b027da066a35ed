"""A cited resource as it is now, beside the copy that was kept."""

from typing import Literal, NamedTuple

from smart_app.core.chart.chart import Read
from smart_app.core.chart.fields import Field, Resource, reference_to
from smart_app.core.result import Citation, Result

State = Literal["unchanged", "changed", "gone", "could not read", "saved copy"]


class Evidence(NamedTuple):
    state: State
    copy: Resource
    shown: Resource  # the live resource where there is one
    citations: list[Citation]
    broken: list[Citation]  # whose value is no longer there
    changed: list[str]  # the names of the fields that differ
    detail: str = ""


def compare(
    copy: Resource, result: Result, live: Resource | Read | Literal["gone"] | None
) -> Evidence:
    reference = reference_to(copy)
    cited = {c.path: c for s in result.sentences for c in s.citations if c.reference == reference}
    citations = list(cited.values())
    if isinstance(live, Read):
        return Evidence("could not read", copy, copy, citations, [], [], live.detail)
    if not isinstance(live, dict):
        return Evidence(live or "saved copy", copy, copy, citations, [], [])
    # A server rewrites `meta` and the narrative without anyone having changed the record.
    names = [name for name in copy | live if name not in ("meta", "text")]
    changed = [name for name in names if copy.get(name) != live.get(name)]
    broken = [c for c in citations if Field.at(live, c.path or "").value != c.value]
    return Evidence("changed" if changed else "unchanged", copy, live, citations, broken, changed)
