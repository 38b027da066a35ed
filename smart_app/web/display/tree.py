"""The criteria as the page lays them out: the nearest pathway open, and the rest folded away."""

from collections import deque
from dataclasses import dataclass, field

from smart_app.core.result import CriterionResult, Result


@dataclass
class Node:
    criterion: CriterionResult
    role: str = ""  # where it is a trigger or a waiver
    is_repeat: bool = False  # a shared block, given in full elsewhere
    below: "Branch" = field(default_factory=lambda: Branch())


@dataclass
class Branch:
    shown: list[Node] = field(default_factory=list)
    folds: dict[str, list[Node]] = field(default_factory=dict)  # by title


class Tree:
    def __init__(self, result: Result) -> None:
        self._by_id = {criterion.id: criterion for criterion in result.criteria}
        self._pathway = set(result.pathway)
        self._lacking = {gap.criterion for gap in result.gaps if gap.effect != "advisory"}
        self._placed: set[str] = set()
        # Folds are filled last, so that a shared block is given in full where it can be seen.
        self._folded: deque[Node] = deque()
        self.top = self._branch(result.requires, None)
        while self._folded:
            self._fill(self._folded.popleft())

    def passages_under(self, nodes: list[Node]) -> int:
        """Those that a person might confirm, so that a fold does not hide them unsaid."""
        return sum(
            sum(passage.stance == "supports" for passage in node.criterion.suggestions)
            + sum(map(self.passages_under, [node.below.shown, *node.below.folds.values()]))
            for node in nodes
            if not node.is_repeat
        )

    def _branch(self, ids: tuple[str, ...], parent: CriterionResult | None) -> Branch:
        branch = Branch()
        for criterion in map(self._by_id.__getitem__, ids):
            self._add(branch, Node(criterion), self._fold_of(criterion, parent))
        return branch

    def _add(self, branch: Branch, node: Node, fold: str) -> None:
        if fold:
            branch.folds.setdefault(fold, []).append(node)
            self._folded.append(node)
        else:
            branch.shown.append(node)
            self._fill(node)

    def _fill(self, node: Node) -> None:
        criterion = node.criterion
        node.is_repeat = criterion.id in self._placed
        if node.is_repeat:
            return
        self._placed.add(criterion.id)
        below = node.below = self._branch(criterion.parts, criterion)
        if criterion.when:
            trigger = Node(self._by_id[criterion.when], "Applies if")
            self._add(below, trigger, "When it applies" if criterion.status == "met" else "")
        if criterion.unless:
            waiver = Node(self._by_id[criterion.unless], "Waived if")
            self._add(below, waiver, "" if criterion.waived else "Waivers")

    def _fold_of(self, criterion: CriterionResult, parent: CriterionResult | None) -> str:
        if parent and parent.waived:
            return "Not needed"
        if criterion.status == "not_applicable" and not criterion.waived:
            return "" if parent and parent.status == "not_applicable" else "Not applicable"
        is_passed_over = criterion.id not in self._pathway and criterion.missing == "withhold"
        if parent and parent.at_least and is_passed_over and self._pathway & set(parent.parts):
            return "" if criterion.waived else "Other pathways"
        return "Exclusions, none found" if self._is_clear(criterion) else ""

    def _is_clear(self, criterion: CriterionResult) -> bool:
        return (
            criterion.kind == "absent"
            and criterion.status == "met"
            and criterion.id not in self._lacking | self._pathway
        )
