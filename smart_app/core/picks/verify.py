"""Checking the sentences of a result that has no policy."""

from collections.abc import Iterator

from smart_app.core.chart.chart import Chart
from smart_app.core.chart.codes import name_of
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order, service_of
from smart_app.core.criteria.lapses import NOTE_UNREAD
from smart_app.core.letter.claims import Failure, member_failures, order_failures
from smart_app.core.letter.verify import citation_failure
from smart_app.core.picks.picking import NOT_READ, Picking
from smart_app.core.policy.language import PICKED
from smart_app.core.result import Result, Sentence


def verify_picked(result: Result, picking: Picking) -> Iterator[Failure]:
    if result.decision in ("ready", "not_met") or result.confidence or result.criteria:
        yield Failure("policy", None, "unproved", "A result with no policy can meet no criterion.")
    if result.sentences:
        yield from order_failures(result, picking.chart)
        yield from _name_failures(result.order, picking.chart)
        yield from member_failures(result, picking.chart)
    for sentence in result.sentences:
        if sentence.criterion != PICKED or not sentence.references:
            detail = "With no policy, a sentence can rest only on what a person picked."
            yield Failure(sentence.criterion, None, "unproved", detail)
            continue
        checked = (
            citation_failure(sentence, c, picking.chart, picking.notes) for c in sentence.citations
        )
        yield from list(filter(None, checked)) or _sentence_failures(sentence, picking)


def _name_failures(order: Order, chart: Chart) -> Iterator[Failure]:
    """No policy names the service, so only the order can."""
    request = chart.records.get(order.reference or "")
    charted = name_of(service_of(Field.root(request), chart)) if request else ""
    if order.name not in ("", charted) and (request or not order.reference):
        yield Failure("order", order.reference, "changed", "The order names another service.")


def _sentence_failures(sentence: Sentence, picking: Picking) -> list[Failure]:
    """Written again from the picks, it must come out word for word."""
    first, places = sentence.citations[0], {citation.place for citation in sentence.citations}
    again = [s for s in picking.sentences if s.citations[0].place == first.place]
    said = sentence.text, sentence.section, places
    if any((s.text, s.section, {c.place for c in s.citations}) == said for s in again):
        return []
    picks = [
        weighed
        for weighed in picking.weighed
        if weighed.act.kind == "pick"
        if (weighed.act.reference, weighed.act.quote) == (first.reference, first.quote or "")
    ]
    if not picks:
        reason, detail = "unproved", "Nobody picked what the sentence cites."
    elif all(weighed.lapsed for weighed in picks):
        detail = picks[-1].lapsed
        reason = "could_not_read" if detail.startswith((NOT_READ, NOTE_UNREAD)) else "lapsed"
    elif again and set(again[0].references) - set(sentence.references):
        reason, detail = "overtaken", f"The chart has more to say. {again[0].text}"
    else:
        reason, detail = "misstated", "The sentence does not state what its citations hold."
    return [Failure(PICKED, first.reference, reason, detail)]
