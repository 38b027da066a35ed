"""Age, body mass index and pack-years. Each cites all of its inputs."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import product

from dateutil.relativedelta import relativedelta

from smart_app.core.chart.dates import Length, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.quantities import Measurement, Range
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.candidates import Candidate, candidates_for
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.screening import screen
from smart_app.core.criteria.values import try_measurement, verdict_on
from smart_app.core.criteria.windows import place
from smart_app.core.policy.finds import Find
from smart_app.core.policy.formulas import INPUTS

_GROWN_UP = Length(20, "year")
_STILL_GROWING = Length(6, "month")  # how long a child's height holds


def computed_values(
    find: Find, recorded: Screened | None, assessment: Assessment
) -> Iterator[Screened]:
    """`recorded` is the newest value that the chart gives itself. It outranks its own inputs."""
    if find.computed == "age":
        yield from _age(find, assessment)
        return
    for value in (_bmi if find.computed == "bmi" else _pack_years)(find, recorded, assessment):
        when, held = value.candidate.when, recorded and recorded.candidate.when
        is_superseded = held and when and when.first <= held.last
        if not (recorded and is_superseded) or _is_at_odds(value, recorded):
            yield value


def _is_at_odds(computed: Screened, recorded: Screened) -> bool:
    """By more than rounding can explain."""
    ours, theirs = computed.exact, recorded.exact
    return bool(ours and theirs and abs(ours - theirs) > 1 and computed.passes != recorded.passes)


def _age(find: Find, assessment: Assessment) -> Iterator[Screened]:
    patient, day = Field.root(assessment.chart.patient), assessment.order.date_of_service
    field = patient.get("birthDate")
    if not (born := span_of(field)) or born.last > day:
        return
    least, most = (Decimal(relativedelta(day, end).years) for end in (born.last, born.first))
    unit, passing = next(iter(find.ranges.items()))
    words = str(least) if least == most else f"{least} or {most}"
    screened = Screened(
        Candidate(patient, None, None), "date of birth", words={"when": born.phrase}
    )
    try_measurement(screened, Measurement(Range((least, 0), (most, 0)), unit, words, [field]), find)
    screened.failure = f"gives an age of {words}"
    if (least, 0) < passing.low:
        screened.ready_on = Length(int(passing.low[0]) + passing.low[1], "year").after(born.last)
    yield screened


def _bmi(find: Find, recorded: Screened | None, assessment: Assessment) -> Iterator[Screened]:
    born = span_of(Field.root(assessment.chart.patient).get("birthDate"))
    weights = _newest(INPUTS["bmi"]["weight"], assessment, recorded)
    heights = _newest(INPUTS["bmi"]["height"], assessment) if weights else []
    for weight, height in product(weights, heights):
        screened = _derived(
            "body mass index", [weight, height], lambda w, h: w / h**2, "kg/m2", find, assessment
        )
        measured, weighed = height.candidate.when, weight.candidate.when
        as_a_child = born and measured and measured.first < _GROWN_UP.after(born.last)
        long_before = measured and weighed and _STILL_GROWING.after(measured.first) < weighed.last
        if as_a_child and long_before:
            screened.object(Objection(Standing.DOUBTED, "rests on a height from childhood"))
        yield screened
    if recorded and weights and not heights:
        yield from _outweighed(recorded, weights[0], find, assessment)


def _outweighed(
    recorded: Screened, weight: Screened, find: Find, assessment: Assessment
) -> Iterator[Screened]:
    """With no height, a later weight can still show that the recorded index no longer holds."""
    weighing = INPUTS["bmi"]["weight"]
    earlier = (
        c
        for c in candidates_for(weighing, assessment)
        if not recorded.candidate.precedes(c)
        and c.when
        and c.when.last < (weight.candidate.when or c.when).first
    )
    then = next((screen(candidate, weighing, assessment) for candidate in earlier), None)
    index, now, before = recorded.exact, weight.exact, then.exact if then else None
    if not (index and now and before):
        return
    passes, _ = verdict_on(_measured(index * now / before, "kg/m2"), find)
    if passes != recorded.passes:
        weight.passes = None
        weight.object(Objection(Standing.DOUBTED, "has changed too much since the body mass index"))
        yield weight


def _measured(number: Decimal, unit: str, words: str = "") -> Measurement:
    return Measurement(Range((number, 0), (number, 0)), unit, words, [])


def _pack_years(
    find: Find, recorded: Screened | None, assessment: Assessment
) -> Iterator[Screened]:
    inputs = INPUTS["pack_years"]
    for years in _newest(inputs["years"], assessment, recorded):
        for rate in _newest(inputs["packs"], assessment):
            yield _derived(
                "pack-years", [years, rate], lambda y, r: y * r, "pack-years", find, assessment
            )
        for rate in _newest(inputs["cigarettes"], assessment):
            yield _derived(
                "pack-years", [years, rate], lambda y, r: y * r / 20, "pack-years", find, assessment
            )


def _newest(find: Find, assessment: Assessment, than: Screened | None = None) -> list[Screened]:
    """The latest input, with any that cannot be told apart from it in time."""
    newest: list[Screened] = []
    for candidate in candidates_for(find, assessment):
        when = candidate.when
        if newest and (not when or candidate.precedes(newest[0].candidate)):
            break
        if than and than.candidate.when and not (when and when.last >= than.candidate.when.first):
            break
        if (screened := screen(candidate, find, assessment)).standing in (None, Standing.DOUBTED):
            newest.append(screened)
    return newest[:4]


def _derived(
    name: str,
    inputs: list[Screened],
    formula: Callable[[Decimal, Decimal], Decimal],
    unit: str,
    find: Find,
    assessment: Assessment,
) -> Screened:
    """It bears the date of its first input."""
    first = inputs[0]
    screened = Screened(
        first.candidate._replace(match=None), f"{name}, worked out from the {first.what}"
    )
    screened.words["when"] = first.words.get("when", "")
    exact = [s.exact for s in inputs if s.exact is not None]
    if len(exact) < len(inputs):
        screened.passes = None
        why = next((s.why for s in inputs if s.objection), "One is a range.")
        screened.object(
            Objection(Standing.DOUBTED, f"has an input that cannot be used. {why[:-1]}")
        )
        return screened

    # Compared before rounding, and never shown rounded across the limit.
    number = formula(*exact)
    roundings = [*(round(number, places) for places in range(1, 9)), number]
    verdicts = [verdict_on(_measured(rounded, unit), find)[0] for rounded in roundings]
    shown = roundings[verdicts.index(verdicts[-1])]
    sources = " and ".join(f"{s.words['name']} {s.words['value']}" for s in inputs)
    later = "".join(
        f", the latter {s.words['when']}"
        for s in inputs[1:]
        if s.words["when"] != first.words["when"]
    )
    try_measurement(
        screened, _measured(number, unit, f"{shown} {unit} (from {sources}{later})"), find
    )
    screened.fields += [field for s in inputs for field in s.fields]
    screened.also_read += [path for s in inputs for path in s.also_read]
    if first.candidate.when and find.is_timed:
        place(screened, first.candidate.when, find, find.wait, assessment)
    return screened
