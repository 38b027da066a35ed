"""Judging a request at a desk: with the clinic's answers, and what people did on the case."""

from collections.abc import Sequence
from typing import NamedTuple

from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.policy.library import Library, Loaded
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.desk.desk import Desk
from smart_app.desk.justify import justify
from smart_app.desk.sources import Source


class Judged(NamedTuple):
    """A result, with all that it takes to judge it again."""

    source: Source
    library: Library
    request: Request
    result: Result
    chart: Chart
    loaded: Loaded | None

    @property
    def acts(self) -> list[Act]:
        return [weighed.act for weighed in self.result.acts]


def judge(
    desk: Desk,
    source: Source,
    library: Library,
    request: Request,
    acts: Sequence[Act] = (),
    chart: Chart | None = None,
) -> Judged:
    """`chart` saves reading it a second time."""
    result, chart, loaded = justify(source, request, library, desk.answers(), chart, acts)
    return Judged(source, library, request, result, chart, loaded)


def judge_again(desk: Desk, judged: Judged, request: Request, acts: Sequence[Act]) -> Judged:
    return judge(desk, judged.source, judged.library, request, acts, judged.chart)
