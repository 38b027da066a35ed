"""The letter as it is read: what it says, in which order, and the numbers of its sources."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from smart_app.core.chart.dates import day_in_words
from smart_app.core.chart.fields import Resource
from smart_app.core.letter.plain_words import describe, describe_searches
from smart_app.core.letter.reworded import Reworded
from smart_app.core.result import Citation, CriterionResult, Result, Sentence

# What the letter's request takes from the order.
REQUESTED = ("code", "codeCodeableConcept", "bodySite", "reasonCode", "reasonReference")
ONLY_A_PART = "only a part of a larger requirement, which is not claimed as met"

_SECTIONS = ("diagnosis", "treatment", "findings", "exclusions")


class NumberedSource(NamedTuple):
    number: int
    reference: str
    description: str
    searches: tuple[Citation, ...] = ()  # where it is no record, but a search


class Words(NamedTuple):
    text: str
    sources: Sequence[str] = ()


class Claim(NamedTuple):
    """A criterion that the letter says is met or waived."""

    criterion: CriterionResult
    how: str  # empty where the chart alone meets it
    sentences: list[Sentence]

    @property
    def title(self) -> str:
        label, place = self.criterion.label, self.criterion.place
        return f"{label} ({place})" if place else label


class Letter:
    closing = "Please approve this request, or call me before deciding otherwise."

    def __init__(
        self,
        result: Result,
        copies: Mapping[str, Resource],
        order: Sequence[str] = (),
        dropped: Collection[str] = (),
        reworded: Iterable[Reworded] = (),
    ) -> None:
        """`order` and `dropped` hold keys of sentences. `order` may hold sections' titles too."""
        self.result, self.copies, self.order, self.dropped = result, copies, order, dropped
        self.criteria = {criterion.id: criterion for criterion in result.criteria}
        standing = (each for each in reworded if each.wording.applies_to(result))
        self._reworded = {(r.wording.criterion, r.wording.plain): r for r in standing}

    def rewording_of(self, sentence: Sentence) -> Reworded | None:
        return self._reworded.get((sentence.criterion, sentence.text))

    def text_of(self, sentence: Sentence) -> str:
        reworded = self.rewording_of(sentence)
        return reworded.wording.text if reworded else sentence.text

    @property
    def texts(self) -> list[str]:
        return [self.text_of(sentence) for group in self.sections.values() for sentence in group]

    @cached_property
    def sayable(self) -> list[Sentence]:
        """That a search found nothing matters to a reviewer only on the pathway that is taken."""
        idle = {c.id for c in self.result.criteria if c.kind == "absent" and not c.on_pathway}
        return [s for s in self.result.sentences if s.criterion not in idle]

    @cached_property
    def said(self) -> list[Sentence]:
        return [s for s in self.sayable if key_of(s) not in self.dropped]

    @cached_property
    def sections(self) -> dict[str, list[Sentence]]:
        return self._grouped(self.said)

    def _grouped(self, sentences: Iterable[Sentence]) -> dict[str, list[Sentence]]:
        def place(key: str) -> int:
            return self.order.index(key) if key in self.order else len(self.order)

        titles = sorted((name.capitalize() for name in _SECTIONS), key=place)
        grouped: dict[str, list[Sentence]] = {title: [] for title in titles}
        for sentence in sorted(sentences, key=lambda sentence: place(key_of(sentence))):
            criterion = self.criteria.get(sentence.criterion)
            excludes = criterion and criterion.kind == "absent"
            group = grouped["Exclusions" if excludes else sentence.section.capitalize()]
            if all(said.text != sentence.text for said in group):  # one passage may meet two
                group.append(sentence)
        return {title: group for title, group in grouped.items() if group}

    @property
    def stamp(self) -> str:
        policy = self.result.policy
        return "Illustrative policy: not for a real request" * bool(policy and policy.illustrative)

    @property
    def payer(self) -> str:
        return self.result.plan

    @property
    def heading(self) -> dict[str, Words]:
        result, member, policy = self.result, self.result.member, self.result.policy
        diagnoses = [str(code) for code in result.order.diagnoses if code.system == "icd10cm"]
        lines = {
            "To": Words(f"{self.payer}, utilization review" * bool(self.payer)),
            "Patient": Words(f"{member.name}, born {member.born}" if member.born else member.name),
            "Member ID": Words(result.member_id),
            "Ordered for": Words(", ".join(diagnoses), self._the_order),
            "Policy": Words(f"{policy.title}, version {policy.version}" if policy else ""),
        }
        return {label: words for label, words in lines.items() if words.text}

    @property
    def asking(self) -> str:
        return "I request prior authorization for"

    @property
    def opening(self) -> list[Words]:
        order = self.result.order
        service = (order.name or "the service") + f" (code {order.code})" * bool(order.code)
        side = "both sides" if order.side == "both" else f"the {order.side} side"
        rest = f", on {side}" * bool(order.side)
        if not order.date_assumed:
            rest += f", with a date of service of {day_in_words(order.date_of_service)}"
        if self.said:
            rest += ". Each statement below is taken from the medical record and numbered to its "
            rest += "source" + self._exceptions
        # The order is cited here, because the side and the date may have been entered by hand.
        return [Words(f"{self.asking} {service}", self._the_order), Words(f"{rest}.")]

    @property
    def _exceptions(self) -> str:
        attested = basis_of(self.said) == "attestation"
        return ", except where it is labelled as an attestation" * attested

    @property
    def _the_order(self) -> list[str]:
        return [self.result.order.reference] if self.result.order.reference else []

    @cached_property
    def claims(self) -> list[Claim]:
        """A part must not pass for its whole."""
        places = list(self._places(self.result.requires, in_unproved=False))
        listed = {id_ for id_, _ in places}
        counting = {id_ for id_, in_unproved in places if not in_unproved}
        claims = (self._claim(c) for c in self.under(self.result.requires) if c.id in listed)
        return [
            claim
            if claim.criterion.id in counting
            else claim._replace(how=", ".join(filter(None, [claim.how, ONLY_A_PART])))
            for claim in claims
            if claim.sentences
        ]

    def _places(self, ids: Iterable[str], in_unproved: bool) -> Iterator[tuple[str, bool]]:
        """Each criterion to list, and whether it stands in a group that the letter does not prove.

        Of a group that is proved, the options that it does not need are left out."""
        for criterion in map(self.criteria.__getitem__, ids):
            yield criterion.id, in_unproved
            if self._proves(criterion):
                proved = (id_ for id_ in criterion.parts if self._proves(self.criteria[id_]))
                yield from self._places(proved, in_unproved)
            else:
                applies = criterion.status != "not_applicable" or criterion.waived
                yield from self._places(criterion.parts, in_unproved or applies)

    def _proves(self, criterion: CriterionResult) -> bool:
        """It is met or waived, and what was dropped does not undo that."""
        if criterion.waived and criterion.unless:
            return self._proves(self.criteria[criterion.unless])
        if criterion.status != "met":
            return False
        parts = (self.criteria[id_] for id_ in criterion.parts)
        needed = [p for p in parts if p.missing == "withhold" and (p.status == "met" or p.waived)]
        if needed:
            return sum(map(self._proves, needed)) >= (criterion.at_least or len(needed))
        had = any(sentence.criterion == criterion.id for sentence in self.sayable)
        return not had or any(sentence.criterion == criterion.id for sentence in self.said)

    def _claim(self, criterion: CriterionResult) -> Claim:
        if criterion.waived and criterion.unless:
            grounds = self.whole_case_for(criterion.unless)
            return Claim(criterion, f"waived. {self.criteria[criterion.unless].label}", grounds)
        sentences = [s for s in self.said if s.criterion == criterion.id]
        basis = basis_of(sentences)
        return Claim(criterion, basis and f"by {basis}", sentences)

    def whole_case_for(self, id_: str) -> list[Sentence]:
        """Of a criterion, its parts and their waivers. None, if one has lost all of its own."""
        parts = self.under([id_])
        waivers = (part.unless for part in parts if part.waived and part.unless)
        ids = {part.id for part in [*parts, *self.under(waivers)]}
        return [] if ids & self._silenced else [s for s in self.said if s.criterion in ids]

    @cached_property
    def _silenced(self) -> set[str]:
        return {s.criterion for s in self.sayable} - {s.criterion for s in self.said}

    @property
    def meets_all(self) -> bool:
        return self.result.decision == "ready" and not self._silenced

    @property
    def conclusion(self) -> str:
        if self.meets_all:
            return "The record meets the policy's criteria as follows"
        return "These facts meet the following criteria of the policy"

    @property
    def signer(self) -> str:
        if not (requester := self.result.requester):
            return "Requesting clinician"
        return f"{requester.name}, NPI {requester.npi}" if requester.npi else requester.name

    @cached_property
    def sources(self) -> dict[str, NumberedSource]:
        """Numbered in the order in which the letter cites them. Any others come last."""
        cited = [*self._cited, *cited_by(self.result.sentences)]
        searched = {_search_key(s): s for s in self.result.sentences}
        return {
            key: self._search(number, searched[key])
            if key in searched
            else NumberedSource(number, key, describe(self.copies[key]) + self._pages_of(key))
            for number, key in enumerate(dict.fromkeys(cited), 1)
        }

    @cached_property
    def _cited(self) -> list[str]:
        in_order = (sentence for group in self.sections.values() for sentence in group)
        return list(dict.fromkeys([*self._the_order, *cited_by([*in_order, *self.said])]))

    @property
    def cited(self) -> list[NumberedSource]:
        return [self.sources[key] for key in self._cited]

    def _search(self, number: int, sentence: Sentence) -> NumberedSource:
        searches = tuple(citation for citation in sentence.citations if citation.search)
        what = describe_searches(citation.search or "" for citation in searches)
        found = sum(citation.found or 0 for citation in searches)
        description = (
            f"Search of the chart on {day_in_words(self.result.checked_on)} ({what}): "
            f"{found or 'no'} qualifying record{'s' * (found > 1)}"
        )
        return NumberedSource(number, _search_key(sentence), description, searches)

    def _pages_of(self, reference: str) -> str:
        cited = (c for s in self.said for c in s.citations if c.reference == reference)
        pages = sorted({citation.page for citation in cited if citation.page})
        listed = f"page{'s' * (len(pages) > 1)} {', '.join(map(str, pages))}"
        return f"; transcribed from {listed}" if pages else ""

    def under(self, ids: Iterable[str]) -> list[CriterionResult]:
        """These and their parts. A trigger or a waiver is no part: it is not asked for."""
        found = {}
        for criterion in map(self.criteria.__getitem__, ids):
            found[criterion.id] = criterion
            found |= {part.id: part for part in self.under(criterion.parts)}
        return list(found.values())


def key_of(sentence: Sentence) -> str:
    """What an edit knows a sentence by. A search is the same search on another day."""
    is_search = any(citation.search for citation in sentence.citations)
    return short_digest(sentence.criterion if is_search else sentence.text)


def cited_by(sentences: Iterable[Sentence]) -> list[str]:
    keys = (key for s in sentences for key in (_search_key(s), *s.references))
    return list(dict.fromkeys(filter(None, keys)))


def basis_of(sentences: Iterable[Sentence]) -> str:
    """Where they rest on a person's word, and not on the chart alone."""
    cited = [citation for sentence in sentences for citation in sentence.citations]
    if any(citation.attested_by for citation in cited):
        return "attestation"
    return "transcription" * any(citation.page for citation in cited)


def short_digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def _search_key(sentence: Sentence) -> str:
    """The searches behind a sentence are one source. Empty where it has none."""
    searches = [f"{c.search} {c.found}" for c in sentence.citations if c.search]
    return f"search-{short_digest(*searches)}" if searches else ""
