"""Confirming, dismissing, attesting and attaching, and undoing any of them."""

import hashlib
import uuid
from datetime import UTC, datetime

from msgspec.structs import replace

from smart_app.adapters.attachments.text import read_text
from smart_app.adapters.store import acts, audit
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.acts import Act
from smart_app.core.chart.dates import parse_span
from smart_app.core.criteria.lapses import attached_notes, current_digest, why_lapsed
from smart_app.core.errors import ChartproofError
from smart_app.core.notes.note import Content
from smart_app.core.result import Result
from smart_app.desk.cases import Desk
from smart_app.desk.justify import Justified, justify, today
from smart_app.desk.sources import Source

MAX_TEXT = 2000
_DONE = {
    "confirm": "Confirmed a passage",
    "dismiss": "Dismissed",
    "tie": "Tied a record to this problem",
    "attest": "Recorded an attestation",
    "look": "Looked at a document",
    "attach": "Attached a record",
}


def make(desk: Desk, case: Case, source: Source, draft: Act) -> Result:
    """The chart is read afresh, and the act must hold against it. Its own checks refuse it."""
    if draft.kind == "attach":
        raise ChartproofError("act_refused", "A record is attached by sending its file.")
    texts = (draft.quote, draft.reason, draft.clinician, draft.value, draft.length, draft.date)
    if max(map(len, texts)) > MAX_TEXT:
        raise ChartproofError(
            "act_refused", f"A passage or a reason may have {MAX_TEXT} characters."
        )
    earlier = desk.acts(case.id)
    read = _justified(desk, case, source, [*earlier, replace(draft, by="")])
    result, chart, loaded = read
    if not loaded:
        raise ChartproofError("act_refused", "This case has no policy, and so no criteria.")
    notes = chart.notes | attached_notes(earlier)
    act = replace(
        _signed(draft, desk),
        reason=draft.reason.strip(),
        clinician=draft.clinician.strip(),
        policy=loaded.policy.id,
        code=result.order.code,
        side=result.order.side,
        digest=current_digest(draft.reference, chart, notes),
    )
    if why := why_lapsed(act, loaded.policy, result.order, chart, notes):
        raise ChartproofError("act_refused", why)
    if all(replace(held, id=act.id, at=act.at) != act for held in earlier):  # a second click
        _keep(desk, case, act)
    return _saved(desk, case, source, read)


def attach(
    desk: Desk, case: Case, source: Source, content: Content, title: str, written: str
) -> Result:
    """An outside record, such as a fax. `written` is the date on it."""
    extracted, when = read_text(*content), parse_span(written.strip())
    if not extracted.pages:
        raise ChartproofError(
            "act_refused", f"Attach a PDF, TIFF, PNG or JPEG. {extracted.problem}"
        )
    if not when or when.first > today():
        raise ChartproofError("act_refused", "Give the date on the record, as YYYY-MM-DD.")
    draft = Act(
        kind="attach", title=title.strip()[:200], date=written.strip(), pages=extracted.pages
    )
    act = replace(_signed(draft, desk), digest=hashlib.sha256(content.data).hexdigest())
    with transaction(desk.engine) as connection:
        acts.add_attachment(connection, case.id, act.digest, content)
    _keep(desk, case, replace(act, reference=next(iter(attached_notes([act])))))
    return _saved(desk, case, source, None)


def undo(desk: Desk, case: Case, source: Source, act_id: str) -> Result:
    read = _justified(desk, case, source, desk.acts(case.id))  # if this fails, nothing is undone
    with transaction(desk.engine) as connection:
        if act := acts.undo(connection, case.id, act_id):
            action = f"Undid: {_DONE[act.kind].lower()}"
            audit.record(connection, desk.user, action, read.result.patient, case.id, _detail(act))
    return _saved(desk, case, source, read)


def _signed(draft: Act, desk: Desk) -> Act:
    return replace(draft, id=uuid.uuid4().hex, by=desk.user.name, at=datetime.now(UTC).astimezone())


def _keep(desk: Desk, case: Case, act: Act) -> None:
    patient = case.document.result.patient
    with transaction(desk.engine) as connection:
        acts.add(connection, case.id, act)
        audit.record(connection, desk.user, _DONE[act.kind], patient, case.id, _detail(act))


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


def _justified(
    desk: Desk, case: Case, source: Source, done: list[Act], read: Justified | None = None
) -> Justified:
    chart = read.chart if read else None
    return justify(
        source, case.document.request, desk.library_for(case), desk.answers(), chart, done
    )


def _saved(desk: Desk, case: Case, source: Source, read: Justified | None) -> Result:
    # The acts are read again, as a colleague may have added one meanwhile.
    justified = _justified(desk, case, source, desk.acts(case.id), read)
    desk.save(justified, case.document.request, "Checked again", case.id)
    return justified.result
