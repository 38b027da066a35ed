"""Of the ways in which a policy can be met, the one that is nearest to being met."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smart_app.core.criteria.evaluate import needed_of, required
from smart_app.core.criteria.findings import Finding
from smart_app.core.policy.language import Effect

_GRAVEST_FIRST = ("withhold", "review", "advisory")


class Step(NamedTuple):
    finding: Finding
    effect: Effect  # what its lack would do
    options: Sequence[Finding] = ()  # where it is a choice, those that are taken


class Pathway:
    def __init__(self, findings: Sequence[Finding]) -> None:
        self.steps = list(_steps(findings, "withhold"))

    @property
    def findings(self) -> list[Finding]:
        return [step.finding for step in self.steps]

    @property
    def options(self) -> tuple[str, ...]:
        """The ids of those that are taken."""
        return tuple(dict.fromkeys(o.criterion.id for step in self.steps for o in step.options))

    @property
    def required_leaves(self) -> list[Finding]:
        needed = (step.finding for step in self.steps if step.effect == "withhold")
        return list({f.criterion.id: f for f in needed if not f.parts}.values())

    @property
    def confidence(self) -> float:
        if not (leaves := self.required_leaves):
            return 0.0
        share = sum(leaf.status == "met" for leaf in leaves) / len(leaves)
        # Rounding must never show an incomplete case as complete.
        return share if share == 1 else min(round(share, 2), 0.99)


def milder(one: Effect, other: Effect) -> Effect:
    return max(one, other, key=_GRAVEST_FIRST.index)


def _steps(findings: Sequence[Finding], at_most: Effect) -> Iterator[Step]:
    """A part counts for no more than its group, and a waiver stands for what it waives."""
    for finding in findings:
        effect = milder(at_most, finding.criterion.missing)
        if finding.is_waived and finding.waiver is not None:
            yield from _steps([finding.waiver], effect)
        elif all(each.status == "not_applicable" for each in (finding, *finding.parts)):
            continue
        elif needed := needed_of(finding.criterion):
            options = sorted(required(finding.parts), key=_distance)[:needed]
            optional = [part for part in finding.parts if part.criterion.missing != "withhold"]
            yield Step(finding, effect, options)
            yield from _steps(options + optional, effect)
        else:
            yield Step(finding, effect)
            yield from _steps(finding.parts, effect)


def _distance(option: Finding) -> tuple[bool, bool, bool, int, int]:
    """A pathway that the chart points to comes before a short one of which it shows no sign.

    Where it points to none, the first that the policy gives is the usual one.
    """
    leaves = Pathway([option]).required_leaves
    # A passage that waits only for a click is as good as found.
    found = [leaf for leaf in leaves if leaf.status == "met" or leaf.reason == "unconfirmed"]
    signs = sum(not leaf.criterion.absent for leaf in found)
    lacking = len(leaves) - len(found) + sum(bool(leaf.disputes) for leaf in leaves)
    if option.status == "met" or option.is_waived:
        return False, False, False, lacking, 0
    return True, not signs, option.status == "not_met", lacking if signs else 0, -signs
