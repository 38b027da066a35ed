"""How long a therapy lasted: sessions and periods joined across short breaks."""

from typing import NamedTuple

from smart_app.core.chart.dates import Length, Span, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.criteria.findings import Fact
from smart_app.core.criteria.screened import Screened
from smart_app.core.policy.finds import Find
from smart_app.core.prose import series


class _Stretch(NamedTuple):
    start: Span
    end: Span
    screened: Screened
    start_field: Field


class Course(NamedTuple):
    days: int
    duration: str
    is_long_enough: bool
    fact: Fact


def longest_course(records: list[Screened], find: Find) -> Course | None:
    stretches = sorted(filter(None, map(_stretch, records)), key=lambda s: s.start.last)
    runs: list[list[_Stretch]] = []
    for stretch in stretches:
        # A vague date counts against the course: it starts late and ends early.
        if not runs or stretch.start.last > find.longest_break.after(runs[-1][-1].end.first):
            runs.append([stretch])
        elif stretch.end.first > runs[-1][-1].end.first:
            runs[-1].append(stretch)
    return max((_course(run, find) for run in runs), key=lambda c: c.days, default=None)


def _stretch(screened: Screened) -> _Stretch | None:
    candidate = screened.candidate
    start_field = candidate.record.get("performedPeriod", "start") or candidate.date_field
    if start_field and candidate.when and (start := span_of(start_field)):
        return _Stretch(start, candidate.when, screened, start_field)
    return None


def _course(run: list[_Stretch], find: Find) -> Course:
    start, end = run[0].start, run[-1].end
    days = max((end.first - start.last).days, 0)
    length = Length(days // 7, "week") if days >= 14 else Length(days, "day")
    vague = start.first != start.last or end.first != end.last
    duration = f"{'at least ' if vague else ''}{length}"
    # One name must hold for every part of the course.
    words = run[0].screened.words | {"start": str(start), "end": str(end), "duration": duration}
    if len(names := list(dict.fromkeys(s.screened.words.get("name", "") for s in run))) > 1:
        words = {slot: text for slot, text in words.items() if slot != "code"}
        words["name"] = series(names)
    fields = [field for s in run for field in (s.start_field, *s.screened.fields)]
    remark = next(filter(None, (s.screened.remark for s in run)), "")
    fact = run[0].screened.fact._replace(words=words, fields=fields, remark=remark, when=end)
    long_enough = bool(find.lasting and find.lasting.after(start.last) <= end.first)
    return Course(days, duration, long_enough, fact)
