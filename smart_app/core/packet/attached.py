"""The data inside a packet: its sentences and what they cite. It holds no gap, no unconfirmed
passage and nothing that was dropped."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace as changed
from datetime import UTC, date, datetime

from msgspec import Struct
from msgspec.structs import replace

from smart_app.core.acts import Act, Weighed
from smart_app.core.chart.orders import Order
from smart_app.core.chart.people import Person
from smart_app.core.criteria.assessment import Assessment
from smart_app.core.criteria.evaluate import evaluate, flatten
from smart_app.core.criteria.lapses import ATTACHED, current_digest
from smart_app.core.letter.composition import Letter, short_digest
from smart_app.core.letter.reworded import Reworded
from smart_app.core.letter.verify import verify
from smart_app.core.prose import single_spaced
from smart_app.core.result import PolicyUsed, Result, Sentence

FORMAT = 1
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)


class Attached(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    patient: str
    member: Person
    order: Order
    policy: PolicyUsed | None
    checked_on: date
    sentences: tuple[Sentence, ...]
    vouched: tuple[Act, ...]  # who confirmed each quote, and the like
    # Hashes of what a person read and set aside. They say nothing to one who lacks the chart.
    reviewed: tuple[str, ...]
    reworded: tuple[Reworded, ...] = ()  # how the letter words some of `sentences`

    def as_result(self, more: Iterable[Act] = ()) -> Result:
        """One that claims its sentences and nothing else."""
        return Result(
            patient=self.patient,
            member=self.member,
            order=self.order,
            policy=self.policy,
            checked_on=self.checked_on,
            sentences=self.sentences,
            acts=tuple(map(Weighed, [*self.vouched, *more])),
            decision="review" if self.policy else "no_policy",
            confidence=0,
            criteria=(),
            requires=(),
            pathway=(),
            gaps=(),
            unread=(),
            notices=(),
            requester=None,
            coverage=None,
            coverages=(),
            payer=None,
            reads=(),
        )


def attached_to(letter: Letter) -> Attached:
    result = letter.result
    standing = [weighed.act for weighed in result.acts if not weighed.lapsed]
    spoken = {"", *(sentence.criterion for sentence in letter.said)}
    clearing = (act for act in standing if _only_clears(act) and act.criterion in spoken)
    return Attached(
        patient=result.patient,
        member=result.member,
        order=result.order,
        policy=result.policy,
        checked_on=result.checked_on,
        sentences=tuple(letter.said),
        vouched=tuple(a for a in standing if any(_rests_on(s, a) for s in letter.said)),
        reviewed=tuple(sorted(map(_hash, clearing))),
        reworded=tuple(filter(None, map(letter.rewording_of, letter.said))),
    )


def _only_clears(act: Act) -> bool:
    """A dismissed record is not among these: the letter must say that it was set aside."""
    return act.kind == "look" or (act.kind == "dismiss" and bool(act.quote))


def _rests_on(sentence: Sentence, act: Act) -> bool:
    if act.kind == "attach":
        return f"{ATTACHED}/{act.digest}" in sentence.references
    if _only_clears(act) or act.criterion not in ("", sentence.criterion):
        return False
    if act.kind == "attest":
        return single_spaced(act.quote) in sentence.text
    cited = {(citation.reference, citation.quote or "") for citation in sentence.citations}
    return (act.reference, act.quote) in cited


def _hash(act: Act) -> str:
    return short_digest(
        act.kind, act.criterion, act.reference, single_spaced(act.quote), act.digest
    )


def reviews_in(attached: Attached, assessment: Assessment) -> list[Act]:
    """The acts behind `reviewed`, found again among what the chart puts before a person."""
    found: dict[str, Act] = {}
    while True:  # only a few passages are offered at a time
        offered = _offered(changed(assessment, acts=[*attached.vouched, *found.values()]))
        more = {h: a for a in offered if (h := _hash(a)) in attached.reviewed and h not in found}
        if not more:
            return list(found.values())
        found |= more


def _offered(assessment: Assessment) -> Iterator[Act]:
    order = assessment.order
    act = Act(kind="look", by="The clinic", at=_ANY_TIME, reason="Reviewed")
    act = replace(act, policy=assessment.policy.id, code=order.code, side=order.side)

    def on(reference: str) -> Act:
        digest = current_digest(reference, assessment.chart, assessment.notes)
        return replace(act, reference=reference, digest=digest)

    yield from (on(unread.reference) for unread in assessment.unread)
    for id_, finding in flatten(evaluate(assessment)).items():
        for passage in finding.suggestions:
            yield replace(on(passage.reference), kind="dismiss", criterion=id_, quote=passage.quote)


def unsupported(letter: Letter, assessment: Assessment) -> Sequence[Sentence]:
    """What would no longer pass `verify` without the sentences that were dropped."""
    attached = attached_to(letter)
    clearing = list(filter(_only_clears, assessment.acts))
    narrowed = changed(assessment, acts=[*attached.vouched, *clearing])
    failed = {failure.criterion for failure in verify(attached.as_result(clearing), narrowed)}
    return [sentence for sentence in letter.said if sentence.criterion in failed]
