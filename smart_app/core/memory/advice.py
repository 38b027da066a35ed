"""What a checklist and a history say together: of one packet, and of each other."""

from dataclasses import dataclass
from typing import NamedTuple

from smart_app.core.memory.checklists import Change, Item, Kind, is_quality, title_of
from smart_app.core.memory.insurers import Insurer
from smart_app.core.memory.judging import Check, Paper, Verdict, verdict
from smart_app.core.memory.outcomes import Outcome, document_key
from smart_app.core.memory.patterns import SHOWN, Count, History, Trait, When

_ENOUGH = 2  # cases, before a change to the checklist is offered


@dataclass(frozen=True)
class TraitHistory:
    """What the history holds on one trait, with the newest of the cases on each side."""

    count: Count
    name: str  # the document, as the history spells it
    agreeing: list[Outcome]
    against: list[Outcome]
    item: Item | None  # the rule that asks for the same, if one is in force

    @property
    def newer_approvals(self) -> list[Outcome]:
        """Approved with the trait since it last failed."""
        last = self.agreeing[0].decided if self.agreeing else None
        return [case for case in self.against if not last or case.decided > last]


class Offer(NamedTuple):
    change: str  # add or retire
    evidence: TraitHistory

    @property
    def cases(self) -> int:
        count = self.evidence.count
        return count.failed if self.change == "add" else count.approved


@dataclass(frozen=True)
class Lessons:
    """One payer's checklist for one service, beside its history."""

    payer: Insurer
    code: str
    illustrative: bool
    kinds: dict[str, Kind]
    written: list[Item]
    items: list[Item]  # those in force
    changes: list[Change]
    history: History
    evidence: list[TraitHistory]  # on each pattern, and on each rule that the history can speak of

    @property
    def patterns(self) -> list[TraitHistory]:
        return [each for each in self.evidence if is_telling(each.count)]

    @property
    def offers(self) -> list[Offer]:
        """One that was declined comes back only when two more cases speak for it."""
        offers, ruled = [], {item.trait.document for item in self.items}
        for each in self.evidence:
            is_outdated = len(each.newer_approvals) >= _ENOUGH
            if each.item and is_outdated:
                offers.append(Offer("retire", each))
            elif each.count.trait.document in ruled:
                continue  # a rule to the contrary must be retired first
            elif not is_outdated and each.count.failed >= _ENOUGH:
                offers.append(Offer("add", each))
        declined = {change.trait: change.declined_at for change in self.changes}
        return [o for o in offers if o.cases >= declined.get(o.evidence.count.trait, 0) + _ENOUGH]

    @property
    def documents(self) -> list[str]:
        """The kinds that this payer has asked for or been sent."""
        asked = {item.require or item.leave_out for item in self.items} | set(self.history.names)
        return sorted(name for name in asked if name and not is_quality(name))

    def title(self, document: str) -> str:
        return title_of(document, self.kinds)

    def disagreements(self, evidence: TraitHistory) -> list[str]:
        trait, item, said = evidence.count.trait, evidence.item, []
        lacking = trait.when == "missing"
        if is_telling(evidence.count):
            failed = f"{_cases(evidence.count.failed)} failed {'without' if lacking else 'with'} it"
            if item and item.policy_says:
                said.append(f"The written policy says: “{item.policy_says}” Yet {failed}.")
            elif any(i.trait.document == trait.document and i is not item for i in self.items):
                said.append(f"The checklist asks for the opposite, yet {failed}.")
            elif not item:
                asks = "asks for it" if lacking else "leaves it out"
                said.append(f"No rule of the checklist {asks}, yet {failed}.")
            if not item and self._broke_other_rules(evidence):
                said.append("Each of them broke another rule too, which may be the whole cause.")
        if item and (newer := evidence.newer_approvals):
            asks = "asks for it" if lacking else "leaves it out"
            cases = "a newer packet was" if len(newer) == 1 else "newer packets were"
            said.append(
                f"The checklist {asks}, yet {cases} approved {'without' if lacking else 'with'} it."
            )
        return said

    def _broke_other_rules(self, evidence: TraitHistory) -> bool:
        """Said only where all the failures are few enough to be at hand."""
        rules = [each.count.trait for each in self.evidence if each.item]
        packets = [set(map(document_key, case.documents or ())) for case in evidence.agreeing]
        return evidence.count.failed <= SHOWN and all(
            any(rule.is_in(held) for rule in rules) for held in packets
        )


@dataclass(frozen=True)
class Advice:
    lessons: Lessons | None  # None where no payer is known
    checks: list[Check]
    papers: list[Paper]
    documents: set[str]
    similar: list[Outcome]

    @property
    def advice(self) -> Verdict:
        return verdict(self.checks)

    @property
    def add(self) -> list[str]:
        return self._to_mend("missing")

    @property
    def remove(self) -> list[str]:
        return self._to_mend("present")

    @property
    def patterns(self) -> list[TraitHistory]:
        """Those that this packet runs into."""
        known = self.lessons.patterns if self.lessons else []
        return [each for each in known if each.count.trait.is_in(self.documents)]

    @property
    def disputed(self) -> list[TraitHistory]:
        """Rules that hold this packet, though newer ones were approved just so."""
        failing = [each.item for each in self.checks if each.status != "met"]
        known = self.lessons.evidence if self.lessons else []
        return [
            each
            for each in known
            if each.item in failing and each.newer_approvals and not is_telling(each.count)
        ]

    @property
    def disagreements(self) -> list[str]:
        if not (lessons := self.lessons):
            return []
        return [
            f"{lessons.title(each.count.trait.document)}. {sentence}"
            for each in (*self.patterns, *self.disputed)
            for sentence in lessons.disagreements(each)
        ]

    def differences(self, past: Outcome) -> tuple[list[str], list[str]]:
        """What that packet had and this one has not, and the reverse."""
        kinds = self.lessons.kinds if self.lessons else {}
        held = set(map(document_key, past.documents or ()))
        more, fewer = sorted(held - self.documents), sorted(self.documents - held)
        return [title_of(name, kinds) for name in more], [title_of(name, kinds) for name in fewer]

    def _to_mend(self, when: When) -> list[str]:
        failing = (each.item.trait for each in self.checks if each.status != "met")
        return list(dict.fromkeys(trait.document for trait in failing if trait.when == when))


def is_telling(count: Count) -> bool:
    """Being in date or rightly named fails no packet: older histories merely do not say it."""
    trait = count.trait
    return count.is_pattern and not (trait.when == "present" and is_quality(trait.document))


def traits_to_weigh(history: History, items: list[Item]) -> list[Trait]:
    patterns = [count.trait for count in history.patterns() if is_telling(count)]
    rules = [item.trait for item in items]
    known = [t for t in rules if t.document in history.names or not is_quality(t.document)]
    return list(dict.fromkeys([*patterns, *known]))


def _cases(number: int) -> str:
    return "1 case" if number == 1 else f"{number:,} cases"
