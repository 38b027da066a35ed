"""Checking a saved result against the chart as it is now, with the engine that wrote it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from msgspec import Struct, structs

from smart_app.core.chart.chart import Chart, patient_link
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.evaluate import evaluate, flatten, judge, on_its_own
from smart_app.core.criteria.findings import Finding
from smart_app.core.letter.claims import Failure, Fault, claim_failures, order_failures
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


def verify(result: Result, assessment: Assessment) -> list[Failure]:
    findings = evaluate(assessment)
    now = flatten(findings)
    failures = order_failures(result, assessment.chart)
    if result.policy and result.policy.version != assessment.policy.version:
        detail = (
            f"It was judged under version {result.policy.version}, "
            f"and the policy is now at {assessment.policy.version}."
        )
        failures.append(Failure("policy", None, "changed", detail))
    for sentence in result.sentences:
        if sentence.criterion not in now or not sentence.citations:
            detail = "The sentence has no citation, or its criterion is not the policy's."
            failures.append(Failure(sentence.criterion, None, "uncited", detail))
            continue
        checked = (
            citation_failure(sentence, c, assessment.chart, assessment.notes)
            for c in sentence.citations
        )
        if broken := list(filter(None, checked)):
            failures += broken
        elif failure := _sentence_failure(sentence, now[sentence.criterion], result, assessment):
            failures.append(failure)
    return failures or list(claim_failures(result, findings, assessment))


def citation_failure(
    sentence: Sentence, citation: Citation, chart: Chart, notes: Mapping[str, Note]
) -> Failure | None:
    reference = citation.reference
    fault = _citation_fault(reference, citation, chart, notes.get(reference)) if reference else None
    return Failure(sentence.criterion, reference, *fault) if fault else None


def _citation_fault(
    reference: str, citation: Citation, chart: Chart, note: Note | None
) -> Fault | None:
    resource = note.record.resource if note else chart.records.get(reference)
    if unread := chart.unread.get(reference):
        return "could_not_read", unread.detail
    if not resource:
        return "gone", "The resource is no longer in the chart."
    if patient_link(resource) and not chart.owns(resource):
        return "another_patient", "The resource is not this patient's."
    if citation.url and not citation.url.endswith(f"/{reference}"):
        return "changed", "The citation's link leads to another resource."
    if not citation.path:
        return _passage_fault(citation, note)
    value = Field.at(resource, citation.path).value
    if value is None or value != citation.value:
        held = "is now absent" if value is None else f"now holds {value}"
        return "changed", f"{citation.path} {held}; the citation says {citation.value}."
    return None


def _passage_fault(citation: Citation, note: Note | None) -> Fault | None:
    if not note:
        return "not_accepted", "The note is withdrawn, or dated after the service."
    if citation.page or (citation.quote or "") in note.text.text:
        return None
    if note.problem:
        return "could_not_read", note.problem
    return "changed", "The note does not hold the quoted passage."


def _sentence_failure(
    sentence: Sentence, now: Finding, result: Result, assessment: Assessment
) -> Failure | None:
    """Its citations resolve. Whether it may still be said is the engine's to judge."""
    blamed = next(iter(sentence.references), None)
    if now.reason == "could_not_read":
        fault: Fault | None = "could_not_read", now.detail
    elif now.criterion.absent:
        fault = _absence_fault(sentence, now, result, assessment)
    elif not (fault := _lapse(sentence, now, assessment)):
        # Written again from the cited records alone, it must come out word for word.
        siblings = [s for s in result.sentences if s.criterion == sentence.criterion]
        cited = assessment.chart.narrowed_to(
            {r for sibling in siblings for r in sibling.references}
        )
        alone = on_its_own(now.criterion, replace(assessment, chart=cited, order=result.order))
        if alone.status != "met" and alone.set_aside:
            fault, blamed = ("not_accepted", alone.set_aside[0].why), alone.set_aside[0].reference
        elif alone.status != "met":
            fault = "not_accepted", alone.detail
        elif not _among(sentence, alone):
            fault = "misstated", "The sentence does not state what its citations hold."
        else:
            fault = _overtaking(siblings, now)
    return Failure(sentence.criterion, blamed, *fault) if fault else None


def _absence_fault(
    sentence: Sentence, now: Finding, result: Result, assessment: Assessment
) -> Fault | None:
    if now.status != "met":
        return "no_longer_absent", now.detail
    if not _among(sentence, judge(now.criterion, replace(assessment, order=result.order))):
        return "misstated", "The search does not find what the sentence states."
    return None


def _lapse(sentence: Sentence, now: Finding, assessment: Assessment) -> Fault | None:
    quotes = {citation.quote for citation in sentence.citations}
    for weighed in assessment.weighed:
        if weighed.lapsed and weighed.act.quote in quotes and now.status != "met":
            return "lapsed", f"Its confirmation no longer counts. {weighed.lapsed}"
    return None


def _overtaking(said: list[Sentence], now: Finding) -> Fault | None:
    if now.status != "met":
        return "overtaken", now.detail
    if now.criterion.find and now.criterion.find.pick == "latest":
        texts = {sentence.text for sentence in said}
        if newer := [s.text for s in sentences_for(now, None) if s.text not in texts]:
            return "overtaken", f"The chart has a newer value. {newer[0]}"
    return None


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
        for written in sentences_for(structs.replace(finding, facts=tuple(facts)), None)
    )
