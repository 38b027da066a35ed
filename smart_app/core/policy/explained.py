"""A policy in plain words, made from the same data that the engine reads."""

from collections.abc import Iterator

from msgspec import Struct

from smart_app.core.chart.codes import SYSTEM_TITLES
from smart_app.core.chart.fields import field_in_words
from smart_app.core.chart.kinds import KINDS
from smart_app.core.notes.topics import Topic
from smart_app.core.policy.finds import Find
from smart_app.core.policy.language import Criterion, Policy
from smart_app.core.policy.value_sets import Concept, Definition, ValueSet
from smart_app.core.prose import counted, series

_COMPUTED = {
    "age": "age, from the date of birth",
    "bmi": "body mass index, from height and weight",
    "pack_years": "pack-years, from the amount and the years smoked",
}
_TOPIC_KINDS = {
    "finding": "Said to be present",
    "no_finding": "Said to be absent",
    "failed_treatment": "Tried and failed, or not tolerated",
    "done": "Said to have taken place",
    "current_treatment": "In use now",
    "value": "Given with a number",
}
_EFFECTS = {
    "review": "Not required, but if it is not met a person must look.",
    "advisory": "Not required: it is only noted.",
}
_NAMES_SHOWN = 4


class Terms(Struct, frozen=True):
    """The codes of a value set, or the phrases of a topic."""

    name: str
    kind: str
    lines: list[str]


class Rule(Struct, frozen=True):
    id: str
    label: str
    place: str
    says: list[str]
    terms: list[Terms]
    when: "Rule | None"
    parts: "list[Rule]"
    unless: "Rule | None"


def rule_of(criterion: Criterion, policy: Policy) -> Rule:
    find = criterion.search
    value_sets = (find.codes, find.about, find.one_of, find.contradicted_by) if find else ()
    definitions = {name: d for held in value_sets if held for name, d in held.definitions.items()}
    topics = find.notes if find else {}
    return Rule(
        criterion.id,
        criterion.label,
        criterion.place,
        list(_says(criterion, policy)),
        [*(codes_of(*d) for d in definitions.items()), *(phrases_of(*t) for t in topics.items())],
        rule_of(criterion.when, policy) if criterion.when else None,
        [rule_of(part, policy) for part in criterion.parts],
        rule_of(criterion.unless, policy) if criterion.unless else None,
    )


def codes_of(name: str, definition: Definition) -> Terms:
    lines = [f"{concept.name}: {'; '.join(_ways(concept))}" for concept in definition.concepts]
    if definition.except_words:
        lines.append(f"Not wording that holds: {', '.join(definition.except_words)}")
    return Terms(name, "value set", lines)


def phrases_of(name: str, topic: Topic) -> Terms:
    lists = {
        _TOPIC_KINDS[topic.kind]: topic.terms,
        "Only a hint": topic.weak_terms,
        "The opposite": topic.opposites,
        "Not within": topic.except_terms,
        "Only near": topic.near,
        "Not near": topic.not_near,
        "Also a failure": topic.failures,
        "Also a success": topic.successes,
        "Body part": [topic.site.replace("_", " ")] if topic.site else [],
    }
    return Terms(name, "topic", [f"{k}: {', '.join(held)}" for k, held in lists.items() if held])


def _ways(concept: Concept) -> Iterator[str]:
    for system, codes in concept.codes.items():
        yield f"{SYSTEM_TITLES.get(system, system)} {', '.join(codes)}"
    if words := concept.words + concept.exactly:
        yield f"worded as {', '.join(words)}"


def _says(criterion: Criterion, policy: Policy) -> Iterator[str]:
    if criterion.only_for:
        yield f"Only for {series(criterion.only_for, 'or')}."
    if criterion.stage:
        stages = (policy.stages[stage].label for stage in criterion.stage)
        yield f"Only at this stage: {series(stages, 'or')}."
    if criterion.missing in _EFFECTS:
        yield _EFFECTS[criterion.missing]
    if criterion.parts:
        how_many = "All" if criterion.all else f"At least {criterion.at_least or 'one'}"
        yield f"{how_many} of these:"
    if find := criterion.search:
        most = f"On at most {counted(find.allowed_days, 'earlier day')}"
        lead = "Shown by" if criterion.find else f"{most}:" if find.allowed_days else "Ruled out by"
        yield f"{lead} {'; or '.join(_sources(find))}."
        yield from _tests(find)
        yield from _times(find, policy)
    if criterion.order:
        yield "Shown by the order itself."
    if criterion.attest:
        yield "A clinician may attest it."


def _sources(find: Find) -> Iterator[str]:
    if find.resource:
        kinds = series((KINDS[kind].title.lower() for kind in find.resource), "or")
        what = f" ({_names(find.codes)})" if find.codes else ""
        yield f"a {kinds}{what}" + (f" for {_names(find.about)}" if find.about else "")
    if find.computed:
        yield _COMPUTED[find.computed]
    if find.notes:
        yield "a passage of a signed note, once a person confirms it"


def _tests(find: Find) -> Iterator[str]:
    limits = {
        "at least": find.at_least,
        "above": find.above,
        "at most": find.at_most,
        "below": find.below,
    }
    bounds = [f"{word} {series(map(str, held), 'or')}" for word, held in limits.items() if held]
    passing = [" and ".join(bounds), _names(find.one_of) if find.one_of else ""]
    which = {"any": "The", "latest": "The latest", "every": "Every"}[find.pick]
    field = field_in_words(find.field or "value")
    if any(passing):
        yield f"{which} {field} must be {', or '.join(filter(None, passing))}."
    elif find.pick != "any":
        yield f"{which} one counts."
    if find.contradicted_by:
        yield f"It fails where the {field} is {_names(find.contradicted_by)}."
    if find.plausible:
        low, high = find.plausible
        yield f"A value outside {low} to {high} is taken for an error."
    if find.same_side:
        yield "It must be for the order's side."
    if find.status:
        yield f"Its status must be {series(find.status, 'or')}."
    if find.ever:
        yield "It counts even if it is over."
    elif find.status_optional:
        yield "It counts even with no clinical status."


def _times(find: Find, policy: Policy) -> Iterator[str]:
    if find.is_timed:
        other = find.other_criterion
        anchor = "the order" if find.before == "order" else "the date of service"
        anchor = f"“{policy.by_id[other].label}”" if other else anchor
        spans = [find.wait and f"at least {find.wait}", find.within and f"at most {find.within}"]
        subject = "The date that it gives is" if find.dated_by_value else "Dated"
        span = " and ".join(filter(None, spans))
        yield " ".join(
            filter(None, [subject, span, "after" if find.after else "before", f"{anchor}."])
        )
    if find.lasting:
        unbroken = f", with no break over {find.longest_break}" * ("Procedure" in find.resource)
        yield f"It lasted at least {find.lasting}{unbroken}."
    if find.on_days > 1:
        yield f"On at least {find.on_days} different days."
    if find.stale_after:
        yield f"An active entry older than {find.stale_after} goes to a person."


def _names(value_set: ValueSet) -> str:
    names = value_set.names
    if len(names) > _NAMES_SHOWN + 1:
        names = [*names[:_NAMES_SHOWN], f"{len(names) - _NAMES_SHOWN} others"]
    return series(names, "or")
