"""What is left of a model's wordings and passages once they are checked. None counts by itself."""

from collections.abc import Iterable

from msgspec import Struct

from smart_app.core.chart.sides import Side
from smart_app.core.letter.reworded import Wording
from smart_app.core.model.transcript import Fallback
from smart_app.core.prose import single_spaced
from smart_app.core.result import Result


class Discard(Struct, frozen=True):
    subject: str  # a criterion's label, where the model named a real one
    why: str


class Wordings(Struct, frozen=True, kw_only=True):
    format: int = 1
    model: str
    asked: int  # how many sentences it was shown
    offers: tuple[Wording, ...]
    discarded: tuple[Discard, ...]
    fallback: Fallback | None


class Proposal(Struct, frozen=True):
    criterion: str
    reference: str
    quote: str  # cut from the note, never copied from the reply
    place: tuple[int, int]
    note: str  # its title, date and author
    digest: str
    signed: bool | None
    under: str  # the heading over it
    negated: bool
    stated: dict[str, tuple[str, ...]]  # the values, lengths and dates in it, where they are needed

    def is_judged_in(self, result: Result) -> bool:
        acts = (w.act for w in result.acts if not w.lapsed and w.act.quote)
        here = (a for a in acts if (a.criterion, a.reference) == (self.criterion, self.reference))
        return any(single_spaced(act.quote) in single_spaced(self.quote) for act in here)


class Passages(Struct, frozen=True, kw_only=True):
    format: int = 1
    model: str
    basis: tuple[str, str, Side | None]  # the policy, the code and the side
    read: int  # notes that it read to their end
    unread: dict[str, int]  # how many it did not, by the reason
    offers: tuple[Proposal, ...]
    discarded: tuple[Discard, ...]
    fallback: Fallback | None

    def open_in(self, result: Result) -> list[Proposal]:
        if self.basis != basis_of(result):
            return []
        unmet = {c.id for c in result.criteria if c.status in ("unknown", "not_met")}
        return [p for p in self.offers if p.criterion in unmet and not p.is_judged_in(result)]


def each_once(proposals: Iterable[Proposal]) -> list[Proposal]:
    """The first of each quote for each criterion."""
    first: dict[tuple[str, str], Proposal] = {}
    for proposal in proposals:
        first.setdefault((proposal.criterion, proposal.quote), proposal)
    return list(first.values())


def basis_of(result: Result) -> tuple[str, str, Side | None]:
    return result.policy.id if result.policy else "", result.order.code, result.order.side
