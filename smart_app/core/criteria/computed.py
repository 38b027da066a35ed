"""Age, body mass index and pack-years. Each cites all of its inputs."""

from collections.abc import Callable, Iterator
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from smart_app.core.chart.dates import Length, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.quantities import Measurement, Range
from smart_app.core.chart.statuses import Objection, Standing
from smart_app.core.criteria.candidates import Candidate, candidates_for
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.criteria.screened import Screened
from smart_app.core.criteria.screening import screen
from smart_app.core.criteria.values import try_measurement, verdict_on
from smart_app.core.criteria.windows import place
from smart_app.core.policy.finds import Find
from smart_app.core.policy.formulas import INPUTS

_GROWN_UP = Length(20, "year")
_STILL_GROWING = Length(6, "month")  # how long a child's height holds


def computed_values(find: Find, recorded: Candidate | None, inquiry: Inquiry) -> Iterator[Screened]:
    """`recorded` is the newest value that the chart gives itself: only a newer one is worked
    out."""
    if find.computed == "age":
        yield from _age(find, inquiry)
    elif find.computed == "bmi":
        yield from _bmi(find, recorded, inquiry)
    elif find.computed == "pack_years":
        yield from _pack_years(find, recorded, inquiry)


def _age(find: Find, inquiry: Inquiry) -> Iterator[Screened]:
    patient, day = Field.root(inquiry.chart.patient), inquiry.order.date_of_service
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


def _bmi(find: Find, recorded: Candidate | None, inquiry: Inquiry) -> Iterator[Screened]:
    born = span_of(Field.root(inquiry.chart.patient).get("birthDate"))
    weights = _newest(INPUTS["bmi"]["weight"], inquiry, recorded)
    for height in _newest(INPUTS["bmi"]["height"], inquiry) if weights else []:
        for weight in weights:
            screened = _derived(
                "body mass index", [weight, height], lambda w, h: w / h**2, "kg/m2", find, inquiry
            )
            measured, weighed = height.candidate.when, weight.candidate.when
            if (
                born
                and measured
                and weighed
                and measured.first < _GROWN_UP.after(born.last)
                and _STILL_GROWING.after(measured.first) < weighed.last
            ):
                screened.object(Objection(Standing.DOUBTED, "rests on a height from childhood"))
            yield screened


def _pack_years(find: Find, recorded: Candidate | None, inquiry: Inquiry) -> Iterator[Screened]:
    inputs = INPUTS["pack_years"]
    for years in _newest(inputs["years"], inquiry, recorded):
        for rate in _newest(inputs["packs"], inquiry):
            yield _derived(
                "pack-years", [years, rate], lambda y, r: y * r, "pack-years", find, inquiry
            )
        for rate in _newest(inputs["cigarettes"], inquiry):
            yield _derived(
                "pack-years", [years, rate], lambda y, r: y * r / 20, "pack-years", find, inquiry
            )


def _newest(find: Find, inquiry: Inquiry, than: Candidate | None = None) -> list[Screened]:
    """The latest input, with any that cannot be told apart from it in time."""
    newest: list[Screened] = []
    for candidate in candidates_for(find, inquiry):
        when = candidate.when
        if newest and (not when or candidate.precedes(newest[0].candidate)):
            break
        if than and than.when and not (when and when.first > than.when.last):
            break
        if (screened := screen(candidate, find, inquiry)).standing in (None, Standing.DOUBTED):
            newest.append(screened)
    return newest[:4]


def _derived(
    name: str,
    inputs: list[Screened],
    formula: Callable[[Decimal, Decimal], Decimal],
    unit: str,
    find: Find,
    inquiry: Inquiry,
) -> Screened:
    """It bears the date of its first input."""
    first = inputs[0]
    screened = Screened(
        first.candidate._replace(match=None), f"{name}, worked out from the {first.what}"
    )
    screened.words["when"] = first.words.get("when", "")
    exact = [
        s.measurement.range.low[0]
        for s in inputs
        if s.measurement and s.measurement.range.low == s.measurement.range.high
    ]
    if doubted := next((s for s in inputs if s.objection), None) or len(exact) < len(inputs):
        screened.passes = None
        why = doubted.why if isinstance(doubted, Screened) else "One is a range."
        screened.object(
            Objection(Standing.DOUBTED, f"has an input that cannot be used. {why[:-1]}")
        )
        return screened

    def measured(number: Decimal, words: str = "") -> Measurement:
        return Measurement(Range((number, 0), (number, 0)), unit, words, [])

    # Compared before rounding, and never shown rounded across the limit.
    number = formula(*exact)
    passes, _ = verdict_on(measured(number), find)
    shown = next(
        (
            r
            for places in range(1, 9)
            if verdict_on(measured(r := round(number, places)), find)[0] == passes
        ),
        number,
    )
    sources = " and ".join(f"{s.words['name']} {s.words['value']}" for s in inputs)
    later = "".join(
        f", the latter {s.words['when']}"
        for s in inputs[1:]
        if s.words["when"] != first.words["when"]
    )
    try_measurement(screened, measured(number, f"{shown} {unit} (from {sources}{later})"), find)
    screened.fields += [field for s in inputs for field in s.fields]
    screened.also_read += [path for s in inputs for path in s.also_read]
    if first.candidate.when and find.is_timed:
        place(screened, first.candidate.when, find, find.wait, inquiry)
    return screened
