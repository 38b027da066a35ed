"""Where a result is not what its case expects, and why."""

from collections.abc import Iterator

from msgspec import Struct

from smart_app.core.examples.clicks import Click
from smart_app.core.examples.shorthand import in_days
from smart_app.core.examples.table import Case
from smart_app.core.result import Result


class Miss(Struct, frozen=True):
    about: str  # `decision`, `ready_on`, `verify` or a criterion's id
    expected: str
    got: str
    why: list[str]


def misses_in(result: Result, case: Case) -> Iterator[Miss]:
    expect = case.expect
    if expect.decision not in (None, result.decision):
        yield Miss("decision", str(expect.decision), result.decision, list(_why_decided(result)))
    for criterion in result.criteria:
        if (status := expect.statuses.get(criterion.id, criterion.status)) != criterion.status:
            yield Miss(criterion.id, status, criterion.status, list(_why(criterion.id, result)))
    waits = {gap.ready_on: gap.detail for gap in result.gaps if gap.ready_on}
    if (day := expect.ready_on or case.ready_on) and day not in waits:
        got = " and ".join(map(in_days, waits)) or "no waiting period"
        yield Miss("ready_on", in_days(day), got, list(_why_decided(result)))


def not_offered(click: Click, result: Result) -> Miss:
    expected = f"something to {click.kind} in '{click.entry}'"
    criterion = next(c for c in result.criteria if c.id == click.criterion)
    got = f"nothing offered (it is {criterion.status})"
    return Miss(click.criterion, expected, got, list(_why(click.criterion, result)))


def _why_decided(result: Result) -> Iterator[str]:
    ids = {criterion.id for criterion in result.criteria}
    for name in result.blockers:
        if name in ids:
            yield from _why(name, result)
        else:
            yield from (f"{name}: {gap.detail}" for gap in result.gaps if gap.criterion == name)
    if not result.blockers:
        yield from (f"{s.criterion} is met: {s.text}" for s in result.sentences)


def _why(id_: str, result: Result) -> Iterator[str]:
    criterion = next(criterion for criterion in result.criteria if criterion.id == id_)
    said = [sentence.text for sentence in result.sentences if sentence.criterion == id_]
    yield " ".join(filter(None, [f"{id_} is {criterion.status}.", criterion.detail, *said]))
    for aside in criterion.set_aside:
        if aside.why not in criterion.detail:
            yield f"{id_}, set aside: {aside.why}"
    for passage in criterion.suggestions:
        yield f"{id_}, offered ({passage.stance}: {passage.why}): “{passage.quote}”"
    for part in criterion.parts:
        yield from _why(part, result)
