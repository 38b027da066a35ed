"""Where a text and the chart that is open disagree."""

from collections.abc import Iterator
from datetime import date

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.coverage import active_coverages
from smart_app.core.chart.dates import day_in_words, span_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import open_orders
from smart_app.core.intake.days import birth_dates
from smart_app.core.intake.reading import Intake, key_of
from smart_app.core.notes.text import NoteText


def warnings_for(text: str, intake: Intake, chart: Chart, today: date) -> Iterator[str]:
    values, stated = intake.values, birth_dates(NoteText(text), today)
    born = span_of(Field.root(chart.patient).get("birthDate"))
    # A year in two digits gives no century.
    if born and stated and f"{born.first:%y%m%d}" not in {f"{day:%y%m%d}" for day in stated}:
        yield "The text gives another birth date than this chart. It may be about someone else."
    coverages = active_coverages(chart, today)
    ids = {key_of(each.member_id) for each in coverages} - {""}
    if ids and "member_id" in values and key_of(values["member_id"]) not in ids:
        yield "The chart has another member ID, which will be used. If it is old, mend the chart."
    names, payer = {key_of(each.payer_name) for each in coverages} - {""}, values.get("payer_name")
    if names and payer and key_of(payer) not in names:
        yield "The chart names another payer, which will be asked. If it is old, mend the chart."
    for order in open_orders(chart, today):
        if order.code != values.get("code"):
            continue
        if order.side and values.get("side", order.side) != order.side:
            yield f"The open order for {order.code} has another side: {order.side}."
        if not order.date_assumed and values.get("date") not in (None, str(order.date_of_service)):
            day = day_in_words(order.date_of_service)
            yield f"The open order for {order.code} is for {day}. The date below takes its place."
