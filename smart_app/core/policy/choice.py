"""Choosing the policy: by the order's code and diagnosis, the payer, the state and the date."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from smart_app.core.chart.chart import Chart, Read, Search
from smart_app.core.chart.coverage import Coverage, active_coverages, why_inactive
from smart_app.core.chart.dates import day_in_words
from smart_app.core.chart.fields import Field, reference_to
from smart_app.core.chart.orders import Order, split_modifiers
from smart_app.core.chart.people import state_of
from smart_app.core.policy.language import Policy
from smart_app.core.policy.library import Library, Loaded, Payer
from smart_app.core.request import Request
from smart_app.core.result import Entered, Gap

_ASK_THE_PAYER = (
    "Ask the payer whether it requires authorization, and for its criteria. "
    "Having no policy here never means that none is needed."
)


@dataclass
class Choice:
    coverages: list[Coverage]
    coverage: Coverage | None = None
    payer: Payer | None = None
    loaded: Loaded | None = None
    stage: str | None = None
    source: str = "library"  # or rules_server once one has answered, or fallback if it did not
    server_requires: bool = False  # a rules server says that this needs authorization
    entered: Entered = field(default_factory=Entered)
    gaps: list[Gap] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    @property
    def awaits_a_person(self) -> bool:
        """With no policy chosen: nobody yet knows the coverage, or only a rules server has
        criteria."""
        names = {gap.criterion for gap in self.gaps}
        unread = any(gap.reason == "could_not_read" for gap in self.gaps)
        return unread or "rules_server" in names or ("coverage" in names and not self.coverage)


def choose_policy(
    request: Request,
    order: Order,
    chart: Chart,
    library: Library,
    answers: Mapping[str, str],
) -> Choice:
    """`answers` are the clinic's: which payer's rules each plan follows."""
    named = library.policy(request.policy, order.date_of_service) if request.policy else None
    choice = Choice(active_coverages(chart, order.date_of_service))
    choice.coverage = _coverage(request, choice.coverages)
    _take_entered(choice, request)
    if request.payer or _coverage_read(chart).outcome == "complete":
        _name_payer(choice, request, library, answers)
    candidates = [named] if named else library.for_code(order.code, order.date_of_service)
    if not candidates:
        choice.gaps.append(_no_policy_for_code(order))
        return choice

    if choice.coverage and choice.coverage.reference in chart.records.disputed:
        detail = "The source holds the coverage in two different versions."
        choice.gaps.append(Gap("coverage", "conflicting", detail, "Check the insurance."))
    question = _coverage_question(choice, order, chart)
    if named and question and question.reason == "not_documented" and not chart.of("Coverage"):
        choice.notices.append(
            "The chart holds no coverage, so nothing shows that this policy binds."
        )
    elif question:
        choice.gaps.append(question)
    if not named and not choice.payer:
        return choice

    misfits = [(c, _misfits(c.policy, order, chart, choice.payer)) for c in candidates]
    if not named:
        # A diagnosis that does not fit still gets the policy, with its gap: a person should look.
        usable = [
            (candidate, gaps)
            for candidate, gaps in misfits
            if candidate.policy.payers and all(gap.reason in _FOR_A_PERSON for gap in gaps)
        ]
        if not usable:
            choice.gaps.append(_no_policy_for_payer(order, choice, misfits))
            return choice
        misfits = sorted(usable, key=lambda pair: len(pair[1]))
        choice.notices += [
            f"Another policy fits too, and can be chosen by its id: {other.id}."
            for other, _ in misfits[1:]
            if "clinic" in (other.source, misfits[0][0].source)
        ]
    choice.loaded, gaps = misfits[0]
    if named:  # a person chose it, and the chart says nothing against that
        choice.notices += [gap.detail for gap in gaps if gap.reason == "state_unknown"]
        gaps = [gap for gap in gaps if gap.reason != "state_unknown"]
    choice.gaps += gaps
    _choose_stage(choice, choice.loaded.policy, request, order)
    if choice.payer and choice.payer.notice:
        choice.notices.append(choice.payer.notice)
    return choice


def likely_policy(
    request: Request, order: Order, chart: Chart, library: Library, answers: Mapping[str, str]
) -> Policy | None:
    """Before the payer's own record is read: the policy by its displayed name, or the only one."""
    choice = choose_policy(request, order, chart, library, answers)
    if choice.loaded or choice.payer or not choice.coverage or choice.coverage.payer_name:
        return choice.loaded.policy if choice.loaded else None
    candidates = [loaded.policy for loaded in library.for_code(order.code, order.date_of_service)]
    fitting = [policy for policy in candidates if not _misfits(policy, order, chart, None)]
    return fitting[0] if len(fitting) == 1 else None


_FOR_A_PERSON = ("diagnosis_mismatch", "state_unknown")


def may_bind(policy: Policy, order: Order, chart: Chart, payer: Payer | None) -> bool:
    return all(gap.reason in _FOR_A_PERSON for gap in _misfits(policy, order, chart, payer))


def _choose_stage(choice: Choice, policy: Policy, request: Request, order: Order) -> None:
    if not (stages := policy.stages_for(order.code) or dict.fromkeys(policy.stages, "")):
        return
    if request.stage in stages or (len(stages) == 1 and not request.stage):
        choice.stage = request.stage or next(iter(stages))
    elif policy.usual_stage in stages and not request.stage:
        choice.stage = policy.usual_stage
        choice.notices.append(f"The stage is assumed: {stages[choice.stage].lower()}.")
    else:
        choice.stage = next(iter(stages))
        detail = (
            f"The criteria depend on the stage ({', '.join(stages)}). "
            "Those shown are for the first of these."
        )
        choice.gaps.append(
            Gap("order", "stage_missing", detail, "Say which stage this request is.")
        )


def _coverage(request: Request, coverages: list[Coverage]) -> Coverage | None:
    if not request.coverage:
        return coverages[0] if len(coverages) == 1 else None
    named = (request.coverage, f"Coverage/{request.coverage}")
    return next((coverage for coverage in coverages if coverage.reference in named), None)


def _take_entered(choice: Choice, request: Request) -> None:
    """The chart's own word wins, also when it arrives after a person has typed theirs."""
    taken = {}
    for name, what in (("member_id", "member ID"), ("payer_name", "payer's name")):
        typed, charted = getattr(request, name), getattr(choice.coverage, name, "")
        if typed and not charted:
            taken[name] = typed
            choice.notices.append(f"The {what} was entered, not read from the chart.")
        elif typed and typed != charted:
            choice.notices.append(
                f"The chart gives another {what}, so the one entered is not used."
            )
    choice.entered = Entered(**taken)


def _name_payer(
    choice: Choice, request: Request, library: Library, answers: Mapping[str, str]
) -> None:
    coverage = choice.coverage
    if request.payer:
        choice.payer = library.payer(request.payer)
        if not (coverage and choice.payer.recognizes(coverage)):
            choice.notices.append(
                f"The payer was entered, not read from the chart: {choice.payer.title}."
            )
    elif coverage:
        choice.payer = next((p for p in library.payers.values() if p.recognizes(coverage)), None)
        answer = library.payers.get(answers.get(coverage.plan_key or "", ""))
        # "Another payer" was said before the clinic wrote that payer's rules.
        if answer and not (choice.payer and answer.id == "other"):
            choice.payer = answer
            choice.notices.append(f"The clinic's saved answer for {coverage} is: {answer.title}.")


def _coverage_read(chart: Chart) -> Read:
    """A payer's own record may give another name than the coverage displays."""
    payers = (read for name, read in chart.unread.items() if name.startswith("Organization/"))
    return next((read for read in payers if read.offered), chart.read(Search("Coverage")))


def _coverage_question(choice: Choice, order: Order, chart: Chart) -> Gap | None:
    read = _coverage_read(chart)
    if choice.coverages and not choice.coverage:
        active = "; ".join(map(str, choice.coverages))
        detail = f"No one coverage is chosen. Active on the date of service: {active}."
        return Gap(
            "coverage", "ambiguous", detail, "Choose the coverage that this request goes to."
        )
    if choice.payer:
        return None
    if read.outcome != "complete":
        detail = f"The coverage could not be read. {read.detail}"
        return Gap("coverage", "could_not_read", detail, "Try again, or enter the payer.")
    if choice.coverage:
        detail = f"{choice.coverage} is not a plan whose rules are known here."
        return Gap("coverage", "payer_unknown", detail, "Say whose rules this plan follows.")
    detail = "The chart shows no coverage that is active on the date of service."
    for coverage in chart.of("Coverage")[:3]:
        detail += (
            f" {reference_to(coverage.resource)} {why_inactive(coverage, order.date_of_service)}."
        )
    return Gap("coverage", "not_documented", detail, "Check the insurance, and enter the payer.")


def _misfits(policy: Policy, order: Order, chart: Chart, payer: Payer | None) -> list[Gap]:
    found = {}
    day, state = order.date_of_service, state_of(Field.root(chart.patient))
    if order.code not in policy.services:
        found["code_mismatch"] = f"does not cover the code {order.code}"
    if payer and policy.payers and payer.id not in policy.payers:
        found["payer_mismatch"] = f"is not a policy of this payer ({payer.title})"
    if policy.effective and day < policy.effective:
        found["not_in_force"] = f"takes effect only on {day_in_words(policy.effective)}"
    if policy.retired and day >= policy.retired:
        found["not_in_force"] = f"was retired on {day_in_words(policy.retired)}"
    if policy.states and not state:
        found["state_unknown"] = "binds only in some states, and the chart gives no one state"
    elif policy.states and state not in policy.states:
        found["state_mismatch"] = f"does not bind in {state}"
    diagnoses = [code for code in order.diagnoses if code.system in ("icd10cm", "snomed")]
    if policy.diagnoses and diagnoses and not any(map(policy.diagnoses.name_for, diagnoses)):
        found["diagnosis_mismatch"] = f"does not list the order's diagnosis ({diagnoses[0]})"
    next_step = "Check the order, the payer and the date, or choose another policy."
    return [
        Gap("policy", reason, f"{policy.id} {why}.", next_step) for reason, why in found.items()
    ]


def _no_policy_for_code(order: Order) -> Gap:
    if not split_modifiers(order.code):
        detail = "The order has no CPT or HCPCS code, so no policy can be looked up."
        return Gap("order", "no_billing_code", detail, "Enter the code that will be billed.")
    return Gap("policy", "no_policy", f"There is no policy here for {order.code}.", _ASK_THE_PAYER)


def _no_policy_for_payer(
    order: Order, choice: Choice, misfits: list[tuple[Loaded, list[Gap]]]
) -> Gap:
    near = [gaps[0].detail for _, gaps in misfits if gaps and gaps[0].reason != "payer_mismatch"]
    payer = choice.coverage or (choice.payer and choice.payer.title)
    detail = " ".join([f"There is no policy here for {order.code} under {payer}.", *near])
    return Gap("policy", "no_policy", detail, _ASK_THE_PAYER)
