"""Checking a saved result against the chart as it is now, with the engine that wrote it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from msgspec import Struct, structs

from smart_app.core.chart.chart import Chart, patient_link
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.evaluate import evaluate, flatten, judge, on_its_own
from smart_app.core.criteria.findings import Finding
from smart_app.core.criteria.inquiry import Inquiry
from smart_app.core.letter.claims import Failure, claim_failures, order_failures
from smart_app.core.letter.sentences import sentences_for
from smart_app.core.notes.note import Note
from smart_app.core.policy.language import PICKED
from smart_app.core.result import Citation, Result, Sentence


class Verification(Struct, frozen=True):
    verified: bool
    sentences: int
    citations: int
    failures: list[Failure]
    unchecked: list[str]  # what no chart can prove

    @classmethod
    def of(cls, result: Result, failures: list[Failure]) -> "Verification":
        citations = sum(len(sentence.citations) for sentence in result.sentences)
        return cls(
            not failures,
            len(result.sentences),
            citations,
            list(dict.fromkeys(failures)),
            list(_unchecked(result)),
        )


def _unchecked(result: Result) -> Iterator[str]:
    if result.policy and result.policy.text:
        yield "The policy is not one of the library's: the copy that the result carries was used."
    for sentence in result.sentences:
        for citation in sentence.citations:
            if citation.attested_by:
                yield f"{sentence.criterion} rests on an attestation, which is not in the chart."
            elif citation.page:
                what = "A picked passage" if sentence.criterion == PICKED else sentence.criterion
                yield (
                    f"{what} was transcribed by a person: "
                    f"compare it with page {citation.page} of {citation.reference}."
                )


def order_now(result: Result, today: date) -> Order:
    """An assumed date of service moves with today, so that a value since then is seen."""
    order = result.order
    if order.date_assumed and today > order.date_of_service:
        return structs.replace(order, date_of_service=today)
    return order


def verify(result: Result, inquiry: Inquiry) -> list[Failure]:
    findings = evaluate(inquiry)
    now = flatten(findings)
    failures = order_failures(result, inquiry.chart)
    if result.policy and result.policy.version != inquiry.policy.version:
        detail = (
            f"It was judged under version {result.policy.version}, "
            f"and the policy is now at {inquiry.policy.version}."
        )
        failures.append(Failure("policy", None, "changed", detail))
    for sentence in result.sentences:
        if sentence.criterion not in now or not sentence.citations:
            detail = "The sentence has no citation, or its criterion is not the policy's."
            failures.append(Failure(sentence.criterion, None, "uncited", detail))
            continue
        checked = (
            citation_failure(sentence, c, inquiry.chart, inquiry.notes) for c in sentence.citations
        )
        broken = list(filter(None, checked))
        failures += broken or _sentence_failures(sentence, now[sentence.criterion], result, inquiry)
    return failures or list(claim_failures(result, findings, inquiry))


def citation_failure(
    sentence: Sentence, citation: Citation, chart: Chart, notes: Mapping[str, Note]
) -> Failure | None:
    if not (reference := citation.reference):
        return None
    note = notes.get(reference)
    resource = note.record.resource if note else chart.records.get(reference)
    if reference in chart.unread:
        reason, detail = "could_not_read", chart.unread[reference].detail
    elif not resource:
        reason, detail = "gone", "The resource is no longer in the chart."
    elif patient_link(resource) and not chart.owns(resource):
        reason, detail = "another_patient", "The resource is not this patient's."
    elif citation.url and not citation.url.endswith(f"/{reference}"):
        reason, detail = "changed", "The citation's link leads to another resource."
    elif citation.path:
        if (
            value := Field.at(resource, citation.path).value
        ) == citation.value and value is not None:
            return None
        held = "is now absent" if value is None else f"now holds {value}"
        reason, detail = "changed", f"{citation.path} {held}; the citation says {citation.value}."
    elif not note:
        reason, detail = "not_accepted", "The note is withdrawn, or dated after the service."
    elif citation.page or (citation.quote or "") in note.text.text:
        return None
    elif note.problem:
        reason, detail = "could_not_read", note.problem
    else:
        reason, detail = "changed", "The note does not hold the quoted passage."
    return Failure(sentence.criterion, reference, reason, detail)


def _sentence_failures(
    sentence: Sentence, now: Finding, result: Result, inquiry: Inquiry
) -> list[Failure]:
    def failure(reason: str, detail: str, reference: str | None = None) -> list[Failure]:
        reference = reference or next(iter(sentence.references), None)
        return [Failure(sentence.criterion, reference, reason, detail)]

    if now.reason == "could_not_read":
        return failure("could_not_read", now.detail)
    if now.criterion.absent:
        if now.status != "met":
            return failure("no_longer_absent", now.detail)
        then = judge(now.criterion, replace(inquiry, order=result.order))
        return (
            []
            if _among(sentence, then)
            else failure("misstated", "The search does not find what the sentence states.")
        )
    for weighed in inquiry.weighed:
        if (
            weighed.lapsed
            and weighed.act.quote in {c.quote for c in sentence.citations}
            and now.status != "met"
        ):
            return failure("lapsed", f"Its confirmation no longer counts. {weighed.lapsed}")

    # Written again from the cited records alone, the sentence must come out word for word.
    siblings = [s for s in result.sentences if s.criterion == sentence.criterion]
    cited = inquiry.chart.narrowed_to({r for sibling in siblings for r in sibling.references})
    alone = on_its_own(now.criterion, replace(inquiry, chart=cited, order=result.order))
    if alone.status != "met":
        for aside in alone.set_aside[:1]:
            return failure("not_accepted", aside.why, aside.reference)
        return failure("not_accepted", alone.detail)
    if not _among(sentence, alone):
        return failure("misstated", "The sentence does not state what its citations hold.")

    if now.status != "met":
        return failure("overtaken", now.detail)
    if now.criterion.find and now.criterion.find.pick == "latest":
        texts = {sibling.text for sibling in siblings}
        if newer := [s.text for s in sentences_for(now, None) if s.text not in texts]:
            return failure("overtaken", f"The chart has a newer value. {newer[0]}")
    return []


def _among(sentence: Sentence, finding: Finding) -> bool:
    """A detail that was added to a record since, such as an onset, need not be in the sentence."""
    places = {citation.place for citation in sentence.citations}
    paths = {citation.path for citation in sentence.citations}
    facts = []
    for fact in finding.facts:
        unsaid = {slot for slot, field in fact.if_said if field.path not in paths}
        words = {slot: text for slot, text in fact.words.items() if slot not in unsaid}
        facts.append(
            fact._replace(words=words, if_said=tuple(p for p in fact.if_said if p[0] in words))
        )
    return any(
        written.text == sentence.text and {c.place for c in written.citations} == places
        for written in sentences_for(replace(finding, facts=tuple(facts)), None)
    )
