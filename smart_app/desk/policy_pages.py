"""Everything that there is to read of one policy, for the page and for the terminal."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct

from smart_app.adapters.policy_cases import Written, written_cases
from smart_app.core.chart.dates import day_in_words
from smart_app.core.policy.explained import Rule, Terms, codes_of, rule_of
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library, Loaded
from smart_app.core.prose import upper_first

UNREVIEWED = (
    "No clinician has reviewed the library's policies. "
    "Compare each with its source before you rely on it."
)


class Explained(Struct, frozen=True):
    id: str
    title: str
    version: str
    source: str
    illustrative: bool
    address: str
    facts: dict[str, str]
    services: dict[str, str]
    diagnoses: list[Terms]
    criteria: list[Rule]
    cases: Written


def explain(loaded: Loaded, library: Library) -> Explained:
    policy = loaded.policy
    diagnoses = policy.diagnoses.definitions if policy.diagnoses else {}
    return Explained(
        policy.id,
        policy.title,
        policy.version,
        loaded.source,
        policy.illustrative,
        policy.source,
        {name: fact for name, fact in _facts(loaded, library) if fact},
        policy.services,
        [codes_of(*definition) for definition in diagnoses.items()],
        [rule_of(criterion, policy) for criterion in policy.criteria],
        written_cases(loaded),
    )


def _facts(loaded: Loaded, library: Library) -> Iterator[tuple[str, str]]:
    policy = loaded.policy
    payers = "; ".join(library.payer(id_).title for id_ in policy.payers)
    yield "Issuer", policy.issuer
    yield "Payers", payers or "None: it is used only when a person chooses it"
    yield "States", ", ".join(policy.states) or "All"
    yield "Version", policy.version
    yield "In force", _in_force(policy)
    yield "Criteria as of", _day(policy.criteria_as_of)
    yield "Stages", "; ".join(_stages(policy))
    yield "Body part", policy.site or ""
    yield "Notes read", f"Those of the last {policy.notes_within}" * policy.reads_notes
    yield "The clinic's file", loaded.file * (loaded.source == "clinic")


def _in_force(policy: Policy) -> str:
    ends = {"from": policy.effective, "retired on": policy.retired}
    words = ", ".join(f"{end} {_day(day)}" for end, day in ends.items() if day)
    return upper_first(words)


def _stages(policy: Policy) -> Iterator[str]:
    for id_, stage in policy.stages.items():
        yield f"{stage.label} ({id_}{', assumed' * (id_ == policy.usual_stage)})"


def _day(day: date | None) -> str:
    return day_in_words(day) if day else ""
