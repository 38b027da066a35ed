"""Confirming, dismissing, attesting, attaching and picking, and undoing any of them."""

import hashlib
import uuid
from collections.abc import Callable

from msgspec.structs import replace
from sqlalchemy import Connection

from smart_app.adapters.attachments.text import read_text
from smart_app.adapters.clock import now, today
from smart_app.adapters.store import acts, audit
from smart_app.adapters.store.cases import Case
from smart_app.core.acts import Act
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.dates import parse_span
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.lapses import attached_notes, current_digest, why_lapsed
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import locate, whole_sentences
from smart_app.core.notes.note import Content, Note
from smart_app.core.notes.own_letters import has_mark
from smart_app.core.picks.picking import Picking
from smart_app.core.policy.language import Policy
from smart_app.core.prose import single_spaced
from smart_app.core.result import Result
from smart_app.desk.cases.judging import Judged, judge, judge_again
from smart_app.desk.cases.saving import save
from smart_app.desk.desk import Desk
from smart_app.desk.sources import Source

MAX_TEXT = 2000
_TAKES = {  # the fields of each kind of act
    "confirm": "criterion reference quote page rules_out value length date signed",
    "dismiss": "criterion reference quote page reason",
    "tie": "criterion reference",
    "attest": "criterion clinician quote",
    "look": "reference",
    "pick": "reference quote page signed section",
}
_DONE = {
    "confirm": "Confirmed a passage",
    "dismiss": "Dismissed",
    "tie": "Tied a record to this problem",
    "attest": "Recorded an attestation",
    "look": "Looked at a document",
    "attach": "Attached a record",
    "pick": "Picked evidence",
}


def make(desk: Desk, case: Case, source: Source, draft: Act) -> tuple[Act, Result]:
    made, result = make_all(desk, case, source, [draft])
    return made[0], result


def make_all(desk: Desk, case: Case, source: Source, drafts: list[Act]) -> tuple[list[Act], Result]:
    """The chart is read afresh, and each act must hold against it, or none is made.

    Where a draft names what it rests on, as a page does, that must still be so."""
    for draft in drafts:
        if draft.kind == "attach":
            raise _refused("A record is attached by sending its file.")
        texts = (draft.quote, draft.reason, draft.clinician, draft.value, draft.length, draft.date)
        if max(map(len, texts)) > MAX_TEXT:
            raise _refused(f"A passage or a reason may have {MAX_TEXT} characters.")
    earlier = desk.acts(case.id)
    # Nobody is named for them yet, so they do not count. They only have their records read.
    unsigned = [replace(draft, by="") for draft in drafts]
    judged = _judge(desk, case, source, [*earlier, *unsigned])
    result, chart, loaded = judged.result, judged.chart, judged.loaded
    if loaded:
        notes = chart.notes | attached_notes(earlier)
        made = [
            _on_criterion(_signed(d, desk), loaded.policy, result.order, chart, notes)
            for d in drafts
        ]
    else:
        picking = Picking(chart, result.order, result.checked_on, earlier)
        made = [_pick(_signed(draft, desk), picking) for draft in drafts]
    return _add(desk, case, judged, made)


def _on_criterion(
    draft: Act, policy: Policy, order: Order, chart: Chart, notes: dict[str, Note]
) -> Act:
    digest = current_digest(draft.reference, chart, notes)
    act = _with_basis(draft, notes.get(draft.reference), policy.id, order, digest)
    if why := why_lapsed(act, policy, order, chart, notes):
        raise _refused(why)
    return act


def _pick(draft: Act, picking: Picking) -> Act:
    if draft.kind != "pick":
        raise _refused("This case has no policy, and so no criteria.")
    note = picking.notes.get(draft.reference)
    if note and draft.page is None:
        found = whole_sentences(draft.quote, note.text)
        if found[1:]:
            raise _refused("Those words are in more than one sentence. Take the whole sentence.")
        draft = replace(draft, quote=next(iter(found), draft.quote))
    act = _with_basis(draft, note, "", picking.order, picking.digest(draft.reference))
    if isinstance(why := picking.weigh(act), str):
        raise _refused(why)
    return act


def _with_basis(draft: Act, note: Note | None, policy: str, order: Order, digest: str) -> Act:
    """With what it rests on: the act lapses if any of that changes."""
    basis = {"policy": policy, "code": order.code, "side": order.side}
    if draft.policy and basis != {name: getattr(draft, name) for name in basis}:
        raise _refused("The policy, the code or the side has changed. Check the case again.")
    if draft.digest and digest and draft.digest != digest:
        what = "document" if note else "record"
        raise _refused(f"The {what} has changed since it was shown. Read it again.")
    return replace(
        _tidied(draft, note), digest=digest, id=draft.id, by=draft.by, at=draft.at, **basis
    )


def attach(
    desk: Desk, case: Case, source: Source, content: Content, title: str, written: str
) -> tuple[Act, Result]:
    """An outside record, such as a fax. `written` is the date on it."""
    extracted, when = read_text(*content), parse_span(written.strip())
    if not extracted.pages:
        raise _refused(f"Attach a PDF, TIFF, PNG or JPEG. {extracted.problem}".strip())
    if has_mark(extracted.text):
        raise _refused("It holds pages of one of our own packets. Attach it without them.")
    if not when or when.first > today():
        raise _refused("Give the date on the record, as YYYY-MM-DD. It cannot be in the future.")
    judged = _judge(desk, case, source, [])  # if this fails, nothing is attached
    act = Act(
        kind="attach",
        title=single_spaced(title)[:200],
        date=written.strip(),
        pages=extracted.pages,
        digest=hashlib.sha256(content.data).hexdigest(),
    )
    act = replace(_signed(act, desk), reference=next(iter(attached_notes([act]))))
    made, result = _add(desk, case, judged, [act], content)
    return made[0], result


def undo(desk: Desk, case: Case, source: Source, act_id: str) -> Result:
    judged = _judge(desk, case, source, [])  # if this fails, nothing is undone

    def acting(connection: Connection) -> None:
        if not (act := acts.undo(connection, case.id, act_id)):
            raise ChartproofError("act_not_found", "The case has no such act, or it is undone.")
        action = f"Undid: {_DONE[act.kind].lower()}"
        audit.record(connection, desk.user, action, judged.result.patient, case.id, _detail(act))

    left = [act for act in desk.acts(case.id) if act.id != act_id]
    return _save(desk, case, judged, left, acting)


def _refused(why: str) -> ChartproofError:
    return ChartproofError("act_refused", why)


def _tidied(draft: Act, note: Note | None) -> Act:
    """Only what its kind takes, and a passage in the note's own spacing."""
    given = {name: getattr(draft, name) for name in _TAKES[draft.kind].split()}
    given |= {name: text.strip() for name, text in given.items() if isinstance(text, str)}
    act = Act(kind=draft.kind, **given)
    if note and act.page is None and (place := locate(act.quote, note.text.text)):
        return replace(act, quote=note.text.text[slice(*place)])
    return replace(act, quote=single_spaced(act.quote))


def _signed(draft: Act, desk: Desk) -> Act:
    return replace(draft, id=uuid.uuid4().hex, by=desk.user.name, at=now())


def _add(
    desk: Desk, case: Case, judged: Judged, made: list[Act], file: Content | None = None
) -> tuple[list[Act], Result]:
    kept: list[Act] = []

    def acting(connection: Connection) -> None:
        kept[:] = [_add_one(connection, desk, case, act) for act in made]
        if file:
            acts.add_attachment(connection, case.id, made[0].digest, file)

    return kept, _save(desk, case, judged, [*desk.acts(case.id), *made], acting)


def _add_one(connection: Connection, desk: Desk, case: Case, act: Act) -> Act:
    for held in acts.of_case(connection, case.id):
        if replace(held, id=act.id, at=act.at) == act:  # a second click
            return held
    acts.add(connection, case.id, act)
    patient = case.document.result.patient
    audit.record(connection, desk.user, _DONE[act.kind], patient, case.id, _detail(act))
    return act


def _detail(act: Act) -> str:
    quote = f"“{act.quote}”" * bool(act.quote)
    parts = (
        act.criterion,
        "ruling it out" * act.rules_out,
        act.title or act.reference,
        act.clinician,
        quote,
        act.reason,
    )
    return "; ".join(filter(None, parts))


def _judge(desk: Desk, case: Case, source: Source, done: list[Act]) -> Judged:
    return judge(desk, source, desk.library_for(case), case.document.request, done)


def _save(
    desk: Desk, case: Case, judged: Judged, done: list[Act], acting: Callable[[Connection], None]
) -> Result:
    """`done` are the case's acts once `acting` has run."""
    judged = judge_again(desk, judged, judged.request, done)
    return save(desk, judged, "Checked again", case, acting=acting)[1]
