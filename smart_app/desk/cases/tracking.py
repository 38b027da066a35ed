"""Recording what happens to a request: sending it, the payer's answer, and who looks after it."""

import uuid

from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from smart_app.adapters.clock import now
from smart_app.adapters.store import audit, cases, worklist
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.errors import ChartproofError
from smart_app.core.tracking.standing import Standing, summary_of
from smart_app.core.tracking.steps import (
    ANSWERS,
    SENDINGS,
    Details,
    Step,
    Tracking,
    check,
    refused,
)
from smart_app.desk.desk import Desk
from smart_app.desk.memory import advising, recording
from smart_app.desk.packets import building

DONE = {
    "submitted": "Submitted",
    "queried": "The payer asked for more",
    "approved": "Approved",
    "denied": "Denied",
    "appealed": "Appealed",
    "withdrawn": "Withdrawn",
    "not_required": "Closed as not required",
    "reopened": "Started a new request",
    "noted": "Noted",
}
DETAILS = {
    "owner": "owner",
    "payer_case": "payer's case number",
    "plan_type": "plan type",
    "expedited": "urgency",
    "follow_up": "follow-up date",
}
_TAKES = {
    "submitted": "hour reason channel packet units due",
    "appealed": "hour reason channel packet due",
    "queried": "reason due",
    "approved": "reason reference units first last",
    "denied": "reason criterion due",
    "not_required": "reason reference",
}


def standing(desk: Desk, case_id: str) -> Standing:
    with transaction(desk.engine) as connection:
        return desk.standings(worklist.rows(connection, desk.user, [case_id]))[case_id]


def record(desk: Desk, case: Case, draft: Step, after: str) -> None:
    """`after` is the position that the person saw."""
    takes = _TAKES.get(draft.kind, "reason").split()
    step = Step(kind=draft.kind, on=draft.on, **{name: getattr(draft, name) for name in takes})
    if step.kind in SENDINGS:
        step = _as_sent(desk, case, step)
    with transaction(desk.engine) as connection:
        case, tracking = locked(connection, desk, case.id)
        step = replace(_about(step, case, tracking), by=desk.user.name)
        if any(replace(held, id="", at=None) == step for held in tracking.steps[-1:]):
            return  # a second click
        if step.kind != "noted" and after != tracking.position:
            raise ChartproofError("edit_conflict", "A colleague has moved this case on meanwhile.")
        check(step, tracking, now().date())
        step = replace(step, id=uuid.uuid4().hex, at=now())
        _remember(connection, desk, case, step, tracking)
        details = tracking.details
        if step.kind == "reopened":  # its number was the last request's
            step = replace(step, reference=details.payer_case)
            details = replace(details, payer_case="", expedited=False)
        tracking = replace(tracking, details=details, steps=(*tracking.steps, step))
        keep(connection, desk, case, tracking, DONE[step.kind], _detail(step))


def undo(desk: Desk, case: Case, step_id: str) -> None:
    """Takes back the last move, or a note. The audit trail keeps it."""
    with transaction(desk.engine) as connection:
        case, tracking = locked(connection, desk, case.id)
        if not (step := next((s for s in tracking.steps if s.id == step_id), None)):
            return  # it is as she wants it already
        if step.kind != "noted" and step.id != tracking.position:
            raise refused("Something has been recorded since. Undo that first.")
        if step.kind in ANSWERS:
            recording.forget(connection, desk.user, step.id)
        details = tracking.details
        if step.kind == "reopened":
            details = replace(details, payer_case=details.payer_case or step.reference)
        steps = tuple(s for s in tracking.steps if s != step)
        tracking = replace(tracking, details=details, steps=steps)
        keep(connection, desk, case, tracking, f"Undid: {DONE[step.kind].lower()}", _detail(step))


def edit(desk: Desk, case_id: str, shown: Details, wanted: Details) -> None:
    """Changes what differs from what was `shown`, unless a colleague has changed that too."""
    with transaction(desk.engine) as connection:
        case, tracking = locked(connection, desk, case_id)
        held, before = asdict(tracking.details), asdict(shown)
        edits = {n: v for n, v in asdict(wanted).items() if v not in (before[n], held[n])}
        clashes = [name for name in edits if held[name] != before[name]]
        _change(connection, desk, case, tracking, {n: edits[n] for n in edits if n not in clashes})
    if clashes:
        raise ChartproofError(
            "edit_conflict",
            f"A colleague has changed the {' and the '.join(DETAILS[n] for n in clashes)} "
            "meanwhile, so yours is not saved. Save again to put yours in its place.",
        )


def assign(desk: Desk, case_ids: list[str], owner: str) -> None:
    with transaction(desk.engine) as connection:
        for case_id in sorted(set(case_ids)):  # in one order, or two people could deadlock
            case, tracking = locked(connection, desk, case_id)
            _change(connection, desk, case, tracking, {"owner": owner})


def _as_sent(desk: Desk, case: Case, step: Step) -> Step:
    """Sending what is not ready takes a reason, and leaves the decision as it is."""
    result = case.document.result
    step, advice = replace(step, decision=result.decision), "send"
    if step.packet:
        packet = next((p for p in building.packets_of(desk, case) if p.id == step.packet), None)
        if not packet:
            raise refused("This case has no such packet.")
        if (packet.code, packet.side) != (result.order.code, result.order.side):
            raise refused("That packet is for another code or side. Build a new one.")
        if packet.kind == "appeal" and step.kind != "appealed":
            raise refused("That packet is an appeal. Record it as one, or build a request.")
        if not step.reason and (why := packet.why_outdated(result)):
            raise refused(f"That packet is out of date. {why} Build a new one, or give a reason.")
        advised = advising.advice_on(desk, case, packet.contents)
        advice, snapshot = advised.advice, recording.snapshot_of(case, advised)
        step = replace(step, decision=packet.decision, snapshot=snapshot)
    if not step.reason and {step.decision, result.decision} & {"review", "not_met"}:
        raise refused("This case is not ready. Give the reason for sending it anyway.")
    if not step.reason and advice == "hold":
        raise refused("The payer's checklist holds this packet. Give the reason for sending it.")
    return step


def _about(step: Step, case: Case, tracking: Tracking) -> Step:
    """An answer is to what was asked, even if the order has changed since."""
    result, sent = case.document.result, tracking.latest(*SENDINGS)
    if step.criterion and step.criterion not in {c.id for c in result.criteria}:
        raise refused("The policy has no such criterion.")
    if step.kind in ANSWERS and sent:
        return replace(
            step, code=sent.code, side=sent.side, payer=sent.payer, member_id=sent.member_id
        )
    return replace(
        step,
        code=result.order.code,
        side=result.order.side,
        payer=result.payer_name,
        member_id=result.member_id,
    )


def _remember(connection: Connection, desk: Desk, case: Case, step: Step, before: Tracking) -> None:
    if step.kind not in ANSWERS:
        return
    # After a query or a denial, an approval with nothing new sent says nothing of the packet.
    last = before.latest(*SENDINGS) if step.kind != "approved" else before.latest()
    recording.remember(
        connection,
        desk.user,
        case,
        last.snapshot if last else None,
        id=step.id,
        outcome=step.kind,
        reason=step.reason,
        decided=step.on,
        library=desk.library,
    )


def _change(
    connection: Connection, desk: Desk, case: Case, tracking: Tracking, edits: dict[str, object]
) -> None:
    details = replace(tracking.details, **edits)
    if details == tracking.details:
        return
    names = worklist.enrol(connection, desk.user)
    if edits.get("owner") and details.owner not in names:
        raise refused("Nobody by that name has used Chartproof from this EHR.")
    if edits.get("plan_type") and details.plan_type not in desk.plan_types.plan_types:
        raise refused("There is no such plan type.")
    shown = asdict(details) | {
        "owner": names.get(details.owner),
        "expedited": "expedited" if details.expedited else "standard",
    }
    action = "Changed " + "; ".join(f"{DETAILS[n]}: {shown[n] or 'none'}" for n in edits)
    keep(connection, desk, case, replace(tracking, details=details), action)


def locked(connection: Connection, desk: Desk, case_id: str) -> tuple[Case, Tracking]:
    if not (case := cases.lock(connection, desk.user, case_id)):
        raise cases.not_found()
    return case, cases.tracking(connection, case_id)


def keep(
    connection: Connection, desk: Desk, case: Case, tracking: Tracking, action: str, why: str = ""
) -> None:
    result = case.document.result
    standing = Standing.of(summary_of(result), tracking, desk.plan_types)
    cases.track(connection, desk.user, case.id, standing)
    audit.record(connection, desk.user, action, result.patient, case.id, why)


def _detail(step: Step) -> str:
    dates = f"{step.first or '?'} to {step.last or '?'}" if step.first or step.last else ""
    packet = step.packet and f"packet {step.packet[:8]}"
    parts = (str(step.on), step.channel, packet, step.reference, dates, step.criterion, step.reason)
    return "; ".join(filter(None, parts))
