"""What the person in a case does, limited to what the page would offer."""

from collections.abc import Mapping
from typing import NamedTuple

from smart_app.core.acts import Act, Kind
from smart_app.core.examples.table import Chart
from smart_app.core.result import Result

_KINDS: tuple[Kind, ...] = ("confirm", "dismiss", "tie")
_REASON = "It does not apply to this patient."


class Click(NamedTuple):
    kind: Kind
    criterion: str
    entry: str = ""
    reference: str = ""


def clicks_in(chart: Chart, references: Mapping[str, str]) -> list[Click]:
    return [Click("attest", id_) for id_ in chart.attest] + [
        Click(kind, id_, name, references[name])
        for name, entry in chart.entries.items()
        for kind in _KINDS
        for id_ in getattr(entry, kind)
    ]


def act_for(click: Click, result: Result) -> Act | None:
    """None where the result offers no such thing to click on."""
    kind, id_, _, reference = click
    if kind == "attest":
        return Act(kind=kind, criterion=id_, clinician="Dr. Example", quote="This is so.")
    criterion = next(criterion for criterion in result.criteria if criterion.id == id_)
    reason = _REASON if kind == "dismiss" else ""
    if any((aside.reference, aside.can) == (reference, kind) for aside in criterion.set_aside):
        return Act(kind=kind, criterion=id_, reference=reference, reason=reason)
    offered = [passage for passage in criterion.suggestions if passage.reference == reference]
    if not offered or kind == "tie":
        return None
    if kind == "dismiss":
        quote = max(offered, key=lambda passage: passage.holds_case).quote
        return Act(kind=kind, criterion=id_, reference=reference, quote=quote, reason=reason)
    passage = offered[0]
    return Act(
        kind=kind,
        criterion=id_,
        reference=reference,
        quote=passage.quote,
        # A passage that contradicts an exclusion's criterion shows the exclusion to be there.
        rules_out=passage.stance == "contradicts" and criterion.kind != "absent",
        value=passage.value,
        length=passage.length,
        date=passage.date,
    )
