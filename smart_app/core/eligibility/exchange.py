"""One inquiry with its answer, as it is kept, and the verdict that follows from it."""

from datetime import datetime
from decimal import Decimal
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smart_app.core.eligibility.echo import our_patient
from smart_app.core.eligibility.gate import judge
from smart_app.core.eligibility.inquiry import Member
from smart_app.core.eligibility.question import Network, Question
from smart_app.core.eligibility.reasons import REQUEST_AUTHORIZATION
from smart_app.core.eligibility.reply import Person, read_reply
from smart_app.core.eligibility.verdict import Reason, Verdict
from smart_app.core.errors import ChartproofError


class LibraryRule(Struct, frozen=True):
    """Our policy for this payer and code. Criteria alone do not say that it needs authorization."""

    policy: str
    authorization: Literal["required", "unknown"]
    title: str = ""

    def __str__(self) -> str:
        return f"“{self.title or self.policy}”"


class Exchange(Struct, frozen=True, kw_only=True):
    format: int = 1
    patient: str
    coverage: str | None
    payer: str  # its name
    member_id: str  # as the chart has it, or a person entered it
    member: Member | None = None  # as it was sent
    question: Question
    allowed_from: str = ""  # "entered", or a line of the fee schedule
    network_from: str = ""
    other_codes: tuple[str, ...] = ()  # of the order: the payer was not asked about these
    rule: LibraryRule | None = None
    server_requires: bool = False  # a rules server says that this needs authorization
    asked_at: datetime
    trace: str = ""
    x12_270: str = ""  # empty where something kept us from asking
    x12_271: str = ""  # or the 999 or TA1 that came in its place
    failures: tuple[Reason, ...] = ()  # why there is no answer
    notices: tuple[str, ...] = ()
    test_mode: bool
    simulated: bool = False
    demo: bool

    @property
    def caveat(self) -> str:
        return "simulated" if self.simulated else "test mode" if self.test_mode else ""

    def priced(
        self, allowed: Decimal | None, network: Network | None, source: str = "entered"
    ) -> "Exchange":
        """Each that is given replaces the earlier one. A price holds for its own network only."""
        asked, sources = self.question, {}
        if network and asked.network not in (None, network):
            asked, sources["allowed_from"] = replace(asked, allowed=None), ""
        if network:
            asked, sources["network_from"] = replace(asked, network=network), source
        if allowed is not None:
            asked, sources["allowed_from"] = replace(asked, allowed=allowed), source
        return replace(self, question=asked, **sources)


def verdict_of(exchange: Exchange, *, approved: bool = False) -> Verdict:
    """`approved`: a recorded approval covers the code and the date. Age is not judged here."""
    question, holds = exchange.question, [*exchange.failures, *_test_holds(exchange)]
    verdict, person = Verdict(question=question).settled(holds), None
    if exchange.member and not exchange.failures:
        try:
            reply = read_reply(exchange.x12_271)
        except ChartproofError:
            verdict = verdict.held(unanswered("unreadable_reply", "The reply is not a 271."))
        else:
            person, doubts = our_patient(reply, exchange.member, exchange.trace)
            verdict = judge(reply, person, question, holds=[*doubts, *holds])
    if exchange.other_codes:
        text = f"The order also holds {', '.join(exchange.other_codes)}, which was not asked about."
        step = "Ask the payer about each code, and record the call's reference."
        verdict = verdict.held(Reason("other_codes", text, step))
    rule = exchange.rule
    ours = f"Our policy {rule}" if rule and rule.authorization == "required" else ""
    if ours or exchange.server_requires:
        text = f"{ours or 'The rules server'} says that this payer requires authorization."
        required = Reason("policy_requires", text, REQUEST_AUTHORIZATION, [], "needs_authorization")
        verdict = verdict.held(required)
    elif rule and person and not approved and _is_only_generally_free(verdict, person):
        text = (
            f"The payer has criteria for this service, in {rule}. It says that this kind "
            "of service needs no authorization, but not that this code needs none."
        )
        step = "Ask the payer about this code, and record the call's reference."
        verdict = verdict.held(Reason("policy_has_criteria", text, step))
    return verdict.approved() if approved else verdict


def unanswered(code: str, words: str) -> Reason:
    """`words` are a sentence that says what is wrong, and then those that say what to do."""
    text, stop, next_step = words.partition(". ")
    return Reason(
        code, text + stop.strip(), next_step or "Try again, or call the payer.", voids=True
    )


def _test_holds(exchange: Exchange) -> list[Reason]:
    if exchange.demo or not exchange.x12_271 or not (exchange.test_mode or exchange.simulated):
        return []
    kind = "from a simulated payer" if exchange.simulated else "a test"
    step = "Call the payer. To ask for real, set CHARTPROOF_CLEARINGHOUSE_MODE to production."
    return [Reason("test_mode", f"This answer is {kind}, and clears nothing.", step)]


def _is_only_generally_free(verdict: Verdict, person: Person) -> bool:
    freed = {s for r in verdict.reasons if r.code == "no_authorization_needed" for s in r.segments}
    on_code = {line.segment.cited() for line in person.benefits if line.procedures}
    return bool(freed) and freed.isdisjoint(on_code)
