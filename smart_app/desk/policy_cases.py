"""Running a policy's own cases, through the same steps as a real request."""

from datetime import UTC, datetime

from msgspec import Struct, convert
from msgspec.structs import replace

from smart_app.adapters.chart_files import ChartFile
from smart_app.adapters.documents import decode, encode
from smart_app.adapters.policy_cases import Example, examples_of
from smart_app.adapters.yaml_files import Mistake, MistakesError
from smart_app.core.acts import Act
from smart_app.core.chart.fields import reference_to
from smart_app.core.criteria.lapses import current_digest
from smart_app.core.examples.clicks import Click, act_for, clicks_in
from smart_app.core.examples.misses import Miss, misses_in, not_offered
from smart_app.core.policy.library import Library, Loaded
from smart_app.core.request import Request
from smart_app.core.result import Result
from smart_app.desk.authoring import load, named
from smart_app.desk.justify import Justified, justify
from smart_app.desk.verify import verify_result


class CaseRun(Struct, frozen=True):
    policy: str
    file: str
    line: int
    name: str
    passed: bool
    misses: list[Miss]


class Tested(Struct, frozen=True):
    ok: bool
    passed: int
    cases: list[CaseRun]
    mistakes: list[Mistake]


def run_named(name: str | None, library: Library) -> Tested:
    """One file that does not load stops none of the others."""
    cases, mistakes = [], []
    for found in named(name, library):
        try:
            loaded = load(found, library)
            cases += (outcomes := _run_all(loaded, library))
        except MistakesError as error:
            mistakes += error.mistakes
            continue
        if not outcomes:
            mend = "there are no cases: add them at the end, after a line --- (see `policy new`)"
            mistakes.append(Mistake(loaded.file, len(loaded.text.splitlines()), mend))
    passed = sum(case.passed for case in cases)
    return Tested(passed == len(cases) and not mistakes, passed, cases, mistakes)


def _run_all(loaded: Loaded, library: Library) -> list[CaseRun]:
    # Cases have one date of service, whenever the policy is in force.
    policy = loaded.policy.model_copy(update={"effective": None, "retired": None})
    library = library.including(Loaded(policy.id, "library", loaded.file, "", lambda: policy))
    outcomes = []
    for example in examples_of(loaded):
        misses = _run(example, policy.id, library)
        outcomes.append(
            CaseRun(policy.id, loaded.file, example.line, example.case.name, not misses, misses)
        )
    return outcomes


def _run(example: Example, policy: str, library: Library) -> list[Miss]:
    source = ChartFile.from_resources(example.resources.values())
    request = Request(order="ServiceRequest/order", policy=policy, stage=example.chart.order.stage)
    references = {name: reference_to(resource) for name, resource in example.resources.items()}
    waiting, acts = clicks_in(example.chart, references), list[Act]()
    while True:  # one click can bring another criterion into play
        justified = justify(source, request, library, acts=acts)
        made = {click: act for click in waiting if (act := act_for(click, justified.result))}
        if not made:
            break
        acts += [_signed(act, click, policy, justified) for click, act in made.items()]
        waiting = [click for click in waiting if click not in made]

    result = justified.result
    saved = convert(decode(encode(result)), Result)
    return [
        *(not_offered(click, result) for click in waiting),
        *(
            Miss(weighed.act.criterion, weighed.act.id, "a refusal", [weighed.lapsed])
            for weighed in result.acts
            if weighed.lapsed
        ),
        *misses_in(result, example.case),
        *(
            Miss("verify", "every citation to hold", f.reason, [f"{f.criterion}: {f.detail}"])
            for f in verify_result(saved, source, library).failures
        ),
    ]


def _signed(act: Act, click: Click, policy: str, justified: Justified) -> Act:
    result, chart, _ = justified
    return replace(
        act,
        policy=policy,
        code=result.order.code,
        side=result.order.side,
        digest=current_digest(act.reference, chart, chart.notes),
        id=f"to {click.kind} {click.entry or 'it'}",
        by="A. Specialist",
        at=datetime.now(UTC),
    )
