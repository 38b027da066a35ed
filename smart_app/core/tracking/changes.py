"""What differs between two readings of a case, in words."""

from collections.abc import Iterator

from smart_app.core.chart.dates import day_in_words
from smart_app.core.prose import counted
from smart_app.core.result import Result


def changes(before: Result, after: Result) -> Iterator[str]:
    was, now = _facts(before), _facts(after)
    for name, value in now.items():
        if was.get(name, value) != value:
            yield f"{name[0]}: was {was[name]}, is now {value}."

    said, says = (dict.fromkeys(s.text for s in r.sentences) for r in (before, after))
    yield from (f"New in the letter: {text}" for text in says if text not in said)
    yield from (f"No longer in the letter: {text}" for text in said if text not in says)

    offered = {(s.reference, s.quote) for c in before.criteria for s in c.suggestions}
    for criterion in after.criteria:
        if new := sum((s.reference, s.quote) not in offered for s in criterion.suggestions):
            yield f"{criterion.label}: {counted(new, 'new passage')} to read."
    unread = {document.reference for document in before.unread}
    yield from (f"To look at: {d.note}." for d in after.unread if d.reference not in unread)

    standing = {weighed.act.id for weighed in before.acts if not weighed.lapsed}
    for weighed in after.acts:
        if weighed.lapsed and weighed.act.id in standing:
            yield f"Something that {weighed.act.by} did no longer counts. {weighed.lapsed}"
    known = {gap.detail for gap in before.gaps} | {c.id for c in after.criteria}
    yield from (g.detail for g in after.gaps if not {g.detail, g.criterion} & known)


def _facts(result: Result) -> dict[tuple[str, str], str]:
    """By label and id, as two criteria may share a label."""
    order, policy, coverage = result.order, result.policy, result.coverage
    facts = {
        "The decision": result.decision.replace("_", " "),
        "The code": order.code or "none",
        "The side": order.side or "none",
        "The date of service": "assumed"
        if order.date_assumed
        else day_in_words(order.date_of_service),
        "The coverage": str(coverage or "none"),
        "The member ID": (coverage and coverage.member_id) or "none",
        "The policy": f"{policy.id}, version {policy.version}" if policy else "none",
    }
    return {(label, ""): value for label, value in facts.items()} | {
        (criterion.label, criterion.id): criterion.status.replace("_", " ")
        for criterion in result.criteria
    }
