"""Whether a payer's answer clears a service."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal

from msgspec.structs import replace

from smart_app.core.eligibility.benefits import (
    ACTIVE,
    INACTIVE,
    PLAN,
    SPANS,
    Benefit,
    excluding,
    periods_of,
)
from smart_app.core.eligibility.messages import concerns, is_understood, mentions_authorization
from smart_app.core.eligibility.question import APART, Question, distance
from smart_app.core.eligibility.reasons import because, rejected
from smart_app.core.eligibility.reply import Person, Reply
from smart_app.core.eligibility.terms import Costs, Tiers
from smart_app.core.eligibility.verdict import Authorization, Plan, Reason, Verdict

# By EB01. A kind of line that is in neither holds the booking too.
_HARMLESS = frozenset("1 2 3 4 6 7 8 A B C D F G H J K L P S W X CB".split())
_HOLDING = {
    "5": "under_investigation",
    "E": "not_covered",
    "I": "not_covered",
    "N": "restricted_provider",
    "R": "other_payer",
    "U": "managed_elsewhere",
    "MC": "managed_elsewhere",
    "V": "cannot_process",
    "Y": "spend_down",
}
_MEDICARE_PARTS = frozenset({"MA", "MB"})
_DEFECTS_TOLD = 5


def judge(
    reply: Reply, person: Person | None, question: Question, *, holds: Iterable[Reason] = ()
) -> Verdict:
    """`person` is one of the reply's, or None where it answers for nobody."""
    reasons = [*holds, *_reply_doubts(reply)]
    if not person:
        reasons += [rejected(aaa) for aaa in reply.rejections]
        if not any(reason.voids for reason in reasons):
            reasons.append(because("no_answer"))
        codes = [aaa.code for aaa in reply.rejections]
        return Verdict(rejections=codes, question=question).settled(reasons)

    day = question.date_of_service or person.asked_for or person.answered
    question = replace(question, date_of_service=day)
    current = [x for x in person.benefits if not (day and _lapsed(x, person, day))]
    tiers, others = _by_service(current, question)
    stated, _ = _by_service(person.benefits, question)
    lines = [line for tier in tiers for line in tier]
    found = _objections(lines)
    # The balances are told as the payer states them, also for a day outside the plan's dates.
    costs = Costs(tiers if current else stated, person, question)
    authorization, on_authorization = _authorization(tiers, found, current, question)
    if person.rejections:
        reasons += [rejected(aaa) for aaa in person.rejections]
    else:
        status = _status(person, current, lines, day)
        reasons.append(status)
        if status.leads_to != "inactive":
            reasons += [
                *on_authorization,
                *costs.doubts,
                *_service_doubts(lines, stated, question),
                *_plan_doubts(person, lines),
                *_limit_doubts(lines, question),
                *_left_open(others, question),
            ]
        reasons += [because(code, each) for code, each in found.items()]
    cap = costs.terms.out_of_pocket
    return Verdict(
        role=person.role,
        plan=_stated_plan(person),
        rejections=[aaa.code for aaa in person.rejections],
        deductible_remaining=costs.remaining.value if costs.remaining else None,
        out_of_pocket_remaining=cap.value if cap else None,
        authorization="unknown" if person.rejections else authorization,
        terms=costs.terms,
        notes=list(costs.notes()),
        question=question,
    ).settled(reasons)


def _reply_doubts(reply: Reply) -> Iterator[Reason]:
    if reply.defects:
        yield because("damaged", detail=" ".join(reply.defects[:_DEFECTS_TOLD]))
    if refusal := reply.refusal:
        yield because("inquiry_refused", segments=refusal.segments[-_DEFECTS_TOLD:])


def _lapsed(line: Benefit, person: Person, day: date) -> bool:
    return bool(excluding(periods_of(line, person.periods), day))


def _by_service(lines: list[Benefit], question: Question) -> tuple[Tiers, list[Benefit]]:
    """The lines on this service, narrowest first, and those that a fuller question could add."""
    scopes = question.scopes()
    tiers, others = defaultdict(list), []
    for line in lines:
        place = distance(line, question.code, scopes)
        if place is None:
            unnamed = not question.code if line.procedures else not question.named_types
            if (
                unnamed
                and question.in_network_of(line)
                and not (line.services and APART.issuperset(line.services))
            ):
                others.append(line)
        elif question.in_network_of(line) or line.kind in "RV":
            tiers[place].append(line)
        elif not question.network:
            others.append(line)
    return [tiers[place] for place in sorted(tiers)], others


def _objections(lines: list[Benefit]) -> dict[str, list[Benefit]]:
    """What these lines hold against a booking, by the reason's code."""
    found = defaultdict(list)
    for line in lines:
        codes = concerns(line.text) if line.messages else set()
        if line.kind not in _HARMLESS:
            codes.add(_HOLDING.get(line.kind, "other_condition"))
        if line.malformed:
            codes.add("malformed_line")
        if line.authorization == "Y":
            codes.add("authorization_required")
        for code in sorted(codes):
            found[code].append(line)
    return found


def _stated_plan(person: Person) -> Plan:
    kinds = {line.kind for line in person.benefits if PLAN in line.services}
    if person.rejections or bool(kinds & ACTIVE) == bool(kinds & INACTIVE):
        return "unknown"
    return "active" if kinds & ACTIVE else "inactive"


def _status(
    person: Person, current: list[Benefit], lines: list[Benefit], day: date | None
) -> Reason:
    """Of the plan on the day, whichever network its line is marked for."""
    stated = [x for x in person.benefits if PLAN in x.services and x.kind in ACTIVE | INACTIVE]
    active = [x for x in current if PLAN in x.services and x.kind in ACTIVE]
    ended = [x for x in lines if x.kind in INACTIVE and not x.procedures]
    ended = [x for x in ended if PLAN in x.services or not x.services]
    if active:
        if ended:
            return because("plan_contradictory", active + ended)
        return because("plan_active", segments=[line.segment.cited() for line in active])
    if not stated:
        return because("plan_not_stated", ended)
    lapsed = [line for line in stated if line.kind in ACTIVE]
    if ended or not (lapsed and day):
        return because("plan_inactive", ended or stated)
    outside = [p for line in lapsed for p in excluding(periods_of(line, person.periods), day)]
    # One day in place of a range may be only the day that was asked about.
    unsure = all(p.segment[1] in SPANS and p.segment[2] == "D8" for p in outside)
    code = "date_not_answered" if unsure else "outside_plan_dates"
    return because(code, lapsed, [p.segment.cited() for p in outside])


def _authorization(
    tiers: Tiers, found: dict[str, list[Benefit]], current: list[Benefit], question: Question
) -> tuple[Authorization, list[Reason]]:
    """A yes on any line stands. Short of that, the narrowest line with a flag decides."""
    if "authorization_required" in found:
        return "required", []
    settings = [x for x in current if question.may_be_done_at(x) and question.in_network_of(x)]
    if stricter := _objections(settings).get("authorization_required"):
        return "unknown", [because("setting_not_named", stricter)]
    if "authorization_unclear" in found:
        return "unknown", []
    for tier in tiers:
        if unsure := [line for line in tier if line.authorization == "U"]:
            return "unknown", [because("authorization_unclear", unsure)]
        if free := [x.segment.cited() for x in tier if x.authorization and x.network != "U"]:
            if unread := [x for x in current if _is_unread(x) and question.may_concern(x)]:
                return "unknown", [because("message_not_understood", unread)]
            return "not_required", [because("no_authorization_needed", segments=free)]
    return "unknown", [because("authorization_not_stated")]


def _is_unread(line: Benefit) -> bool:
    """EB05 is free text too, but a plan can have any name, so only a plain mention counts there."""
    # A sentence may run on from one MSG to the next.
    if not (all(map(is_understood, line.texts)) or is_understood(line.text)):
        return True
    return bool(line.plan_name) and mentions_authorization(line.plan_name)


def _service_doubts(lines: list[Benefit], stated: Tiers, question: Question) -> Iterator[Reason]:
    """`lines` are those in force on the day, and `stated` those of any day."""

    def on_service(line: Benefit) -> bool:
        return PLAN not in line.services and bool(line.services or line.procedures)

    active = [line for line in lines if line.kind in ACTIVE]
    if ended := [line for line in lines if line.kind in INACTIVE and on_service(line)]:
        both = [line for line in active if on_service(line)]
        yield because("plan_contradictory" if both else "service_inactive", both + ended)
    # The plan's lines must not stand in for a benefit that has lapsed, or that is sold apart.
    gone = (ACTIVE | set("ABC")) - {line.kind for line in lines if on_service(line)}
    if lapsed := [x for tier in stated for x in tier if x.kind in gone and on_service(x)]:
        dates = [period.segment.cited() for line in lapsed for period in line.periods]
        yield because("service_not_stated", lapsed, dates)
    elif (apart := APART.intersection(question.scopes())) and not any(
        apart.intersection(line.services) for line in active
    ):
        yield because("service_not_stated")


def _plan_doubts(person: Person, lines: list[Benefit]) -> Iterator[Reason]:
    plans = [line for line in lines if line.kind in ACTIVE and PLAN in line.services]
    kinds = {line.insurance for line in plans} - {""}
    names = {line.plan_name for line in plans} - {""}
    if max(len(kinds), len(names)) > 1 and kinds != _MEDICARE_PARTS:
        yield because("several_plans", plans)
    if protected := [x for x in person.benefits if x.insurance == "QM" and x.kind not in INACTIVE]:
        yield because("qualified_medicare_beneficiary", protected)
    periods = [*person.periods, *(period for line in lines for period in line.periods)]
    if unread := [p.segment.cited() for p in periods if not (p.first or p.last)]:
        yield because("unreadable_date", segments=unread)


def _spent(line: Benefit, allowed: Decimal) -> bool:
    """A limit (F) that states what remains (29, or 33 for a lifetime), and too little does."""
    if line.kind != "F" or line.period not in ("29", "33"):
        return False
    return 0 in (line.amount, line.quantity) or (line.amount or allowed) < allowed


def _limit_doubts(lines: list[Benefit], question: Question) -> Iterator[Reason]:
    """What exceeds a limit falls on the patient, outside the estimate."""
    limits = [line for line in lines if line.kind == "F"]
    spent = [line for line in limits if _spent(line, question.allowed or Decimal(0))]
    # Not what is used (24) or remains, and not a limit for each visit (27) or day (7).
    totals = [line for line in limits if line.period not in ("24", "29", "33", "27", "7")]
    visits = min((x.quantity for x in totals if x.quantity is not None), default=None)
    dollars = min((x.amount for x in totals if x.amount is not None), default=None)
    for used in (line for line in limits if line.period == "24"):
        if (visits and used.quantity and used.quantity >= visits) or (
            dollars and used.amount and used.amount + (question.allowed or 0) >= dollars
        ):
            spent.append(used)
    if spent:
        yield because("limit_reached", spent)


def _left_open(others: list[Benefit], question: Question) -> Iterator[Reason]:
    """Lines that would hold the booking, if the question had said that they apply."""
    holding = [line for line in others if line.kind in INACTIVE or _objections([line])]
    holding += [line for line in others if _spent(line, Decimal(0))]
    if away := [line for line in holding if not question.in_network_of(line)]:
        yield because("network_not_given", away)
    if narrower := [line for line in holding if question.in_network_of(line)]:
        yield because("service_not_named", narrower)
