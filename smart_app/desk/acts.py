"""Confirming, dismissing, attesting and attaching, and undoing any of them."""

import hashlib
import uuid
from datetime import UTC, datetime

from msgspec.structs import replace

from smart_app.adapters.attachments.text import read_text
from smart_app.adapters.store import acts, audit, cases
from smart_app.adapters.store.cases import Case
from smart_app.adapters.store.database import transaction
from smart_app.core.acts import Act, plain
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.dates import parse_span
from smart_app.core.criteria.lapses import attached_notes, current_digest, why_lapsed
from smart_app.core.errors import ChartproofError
from smart_app.core.letter.evidence import locate
from smart_app.core.notes.note import Content, Note
from smart_app.core.result import Result
from smart_app.desk.cases import Desk
from smart_app.desk.justify import Justified, justify, today
from smart_app.desk.sources import Source

MAX_TEXT = 2000
_TAKES = {
    "confirm": "criterion reference quote page rules_out value length date signed",
    "dismiss": "criterion reference quote page reason",
    "tie": "criterion reference",
    "attest": "criterion clinician quote",
    "look": "reference",
}
_DONE = {
    "confirm": "Confirmed a passage",
    "dismiss": "Dismissed",
    "tie": "Tied a record to this problem",
    "attest": "Recorded an attestation",
    "look": "Looked at a document",
    "attach": "Attached a record",
}


def make(desk: Desk, case: Case, source: Source, draft: Act) -> tuple[Act, Result]:
    """The chart is read afresh, and the act must hold against it. Its own checks refuse it.

    Where the draft names what it rests on, as a page does, that must still be so."""
    if draft.kind == "attach":
        raise _refused("A record is attached by sending its file.")
    texts = (draft.quote, draft.reason, draft.clinician, draft.value, draft.length, draft.date)
    if max(map(len, texts)) > MAX_TEXT:
        raise _refused(f"A passage or a reason may have {MAX_TEXT} characters.")
    earlier = desk.acts(case.id)
    # Nobody is named for it yet, so it does not count. It only has its note read.
    result, chart, loaded = _justified(desk, case, source, [*earlier, replace(draft, by="")])
    if not loaded:
        raise _refused("This case has no policy, and so no criteria.")
    notes = chart.notes | attached_notes(earlier)
    basis = {"policy": loaded.policy.id, "code": result.order.code, "side": result.order.side}
    if draft.policy and basis != {name: getattr(draft, name) for name in basis}:
        raise _refused("The policy, the code or the side has changed. Check the case again.")
    digest = current_digest(draft.reference, chart, notes)
    if draft.digest and digest and draft.digest != digest:
        raise _refused("The document has changed since it was shown. Read it again.")
    act = replace(_tidied(draft, notes.get(draft.reference)), digest=digest, **basis)
    act = _signed(act, desk)
    if why := why_lapsed(act, loaded.policy, result.order, chart, notes):
        raise _refused(why)
    return _keep(desk, case, act), _saved(desk, case, source, chart)


def attach(
    desk: Desk, case: Case, source: Source, content: Content, title: str, written: str
) -> tuple[Act, Result]:
    """An outside record, such as a fax. `written` is the date on it."""
    extracted, when = read_text(*content), parse_span(written.strip())
    if not extracted.pages:
        raise _refused(f"Attach a PDF, TIFF, PNG or JPEG. {extracted.problem}".strip())
    if not when or when.first > today():
        raise _refused("Give the date on the record, as YYYY-MM-DD. It cannot be in the future.")
    chart = _justified(desk, case, source, []).chart  # if this fails, nothing is attached
    act = Act(
        kind="attach",
        title=plain(title)[:200],
        date=written.strip(),
        pages=extracted.pages,
        digest=hashlib.sha256(content.data).hexdigest(),
    )
    act = replace(_signed(act, desk), reference=next(iter(attached_notes([act]))))
    with transaction(desk.engine) as connection:
        acts.add_attachment(connection, case.id, act.digest, content)
    return _keep(desk, case, act), _saved(desk, case, source, chart)


def undo(desk: Desk, case: Case, source: Source, act_id: str) -> Result:
    chart = _justified(desk, case, source, []).chart  # if this fails, nothing is undone
    with transaction(desk.engine) as connection:
        if not (act := acts.undo(connection, case.id, act_id)):
            raise ChartproofError("act_not_found", "The case has no such act, or it is undone.")
        action = f"Undid: {_DONE[act.kind].lower()}"
        audit.record(connection, desk.user, action, chart.reference, case.id, _detail(act))
    return _saved(desk, case, source, chart)


def _refused(why: str) -> ChartproofError:
    return ChartproofError("act_refused", why)


def _tidied(draft: Act, note: Note | None) -> Act:
    """Only what its kind takes, and a passage in the note's own spacing."""
    given = {name: getattr(draft, name) for name in _TAKES[draft.kind].split()}
    given |= {name: text.strip() for name, text in given.items() if isinstance(text, str)}
    act = Act(kind=draft.kind, **given)
    if note and act.page is None and (place := locate(act.quote, note.text.text)):
        return replace(act, quote=note.text.text[slice(*place)])
    return replace(act, quote=plain(act.quote))


def _signed(draft: Act, desk: Desk) -> Act:
    return replace(draft, id=uuid.uuid4().hex, by=desk.user.name, at=datetime.now(UTC).astimezone())


def _keep(desk: Desk, case: Case, act: Act) -> Act:
    patient = case.document.result.patient
    with transaction(desk.engine) as connection:
        cases.lock(connection, desk.user, case.id)
        for held in acts.of_case(connection, case.id):
            if replace(held, id=act.id, at=act.at) == act:  # a second click
                return held
        acts.add(connection, case.id, act)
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


def _justified(
    desk: Desk, case: Case, source: Source, done: list[Act], chart: Chart | None = None
) -> Justified:
    library = desk.library_for(case)
    return justify(source, case.document.request, library, desk.answers(), chart, done)


def _saved(desk: Desk, case: Case, source: Source, chart: Chart) -> Result:
    justified = _justified(desk, case, source, desk.acts(case.id), chart)
    library, request = desk.library_for(case), case.document.request
    return desk.save(source, library, justified, request, "Checked again", case)[1]
