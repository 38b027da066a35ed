"""Whether an act counts. The same checks refuse it when it is made, and lapse it later."""

from collections.abc import Iterable, Mapping

from smart_app.core.acts import Act, digest_of
from smart_app.core.chart.chart import Chart
from smart_app.core.chart.fields import Field
from smart_app.core.chart.orders import Order
from smart_app.core.criteria.typed import read_typed
from smart_app.core.notes.context import wording_of
from smart_app.core.notes.note import NOTE_TYPES, Content, Note, Scan
from smart_app.core.notes.places import sides_named
from smart_app.core.notes.text import NoteText
from smart_app.core.policy.language import Criterion, Policy

ATTACHED = "Attachment"  # the type in the reference of a record that a person added to the case
NOTE_UNREAD = "Its note could not be read this time."
NOBODY = "Nobody is named for it."
ANOTHER_SERVICE = "The code or the side has changed."
CHANGED = "The record has changed since."


def attached_notes(acts: Iterable[Act]) -> dict[str, Note]:
    """They are scans: all that is known of them is what the person said."""
    notes = {}
    for act in acts:
        if act.kind == "attach":
            resource = {
                "resourceType": ATTACHED,
                "id": act.digest,
                "description": act.title,
                "date": act.date,
            }
            note = Note(
                Field.root(resource), NoteText(""), scans=(Scan(Content(b"", ""), act.pages),)
            )
            notes[note.reference] = note
    return notes


def current_digest(reference: str, chart: Chart, notes: Mapping[str, Note]) -> str:
    if note := notes.get(reference):
        return note.digest
    resource = chart.records.get(reference)
    is_record = resource and resource["resourceType"] not in NOTE_TYPES and chart.owns(resource)
    return digest_of(resource) if resource and is_record else ""


def why_lapsed(
    act: Act, policy: Policy, order: Order, chart: Chart, notes: Mapping[str, Note]
) -> str:
    if not (act.by and act.at):
        return NOBODY
    if act.kind in ("attach", "look"):
        is_of_one_note = act.kind == "look" and act.reference not in NOTE_TYPES
        return why_changed(act, chart, notes) if is_of_one_note else ""
    if act.kind == "pick":
        return "The case has a policy, so its criteria choose what the letter cites."
    if act.policy != policy.id:
        return f"It was made under another policy, {act.policy}."
    if (act.code, act.side) != (order.code, order.side):
        return ANOTHER_SERVICE
    if not (criterion := policy.by_id.get(act.criterion)):
        return "The policy has no such criterion."
    if act.kind == "attest":
        return _why_no_attestation(act, criterion)
    if why := _why_no_judgement(act, criterion) or why_changed(act, chart, notes):
        return why
    if note := notes.get(act.reference):
        return _why_no_passage(act, criterion, order, note) or _why_other_side(act, policy, order)
    return _why_not_of_a_record(act, criterion)


def _why_no_attestation(act: Act, criterion: Criterion) -> str:
    if not criterion.attest:
        return "The policy accepts no attestation for this criterion."
    return "" if act.clinician and act.quote else "Give the clinician's name and statement."


def _why_no_judgement(act: Act, criterion: Criterion) -> str:
    if not criterion.search:
        return "This criterion is not decided by records or passages."
    return "Give the reason for dismissing it." if act.kind == "dismiss" and not act.reason else ""


def _why_not_of_a_record(act: Act, criterion: Criterion) -> str:
    if act.kind == "tie":
        return "" if criterion.find else "Only evidence for a criterion can be tied to the problem."
    if act.kind == "dismiss" and criterion.absent:
        return ""
    return "Only a passage can be confirmed, and only a passage or an excluding record dismissed."


def why_changed(act: Act, chart: Chart, notes: Mapping[str, Note]) -> str:
    note, digest = notes.get(act.reference), current_digest(act.reference, chart, notes)
    if act.reference in chart.unread or (note and note.problem and not digest and act.digest):
        return NOTE_UNREAD
    if not (note or digest):
        return "The record is withdrawn, dated after the service, or not in this patient's chart."
    return "" if digest == act.digest else CHANGED


def why_not_in(act: Act, note: Note) -> str:
    if act.kind == "tie" or not act.quote.strip():
        return "Give the words of the passage."
    if act.page is None and act.quote not in note.text.text:
        return "The passage is not in the note, word for word."
    if act.page is not None and not 1 <= act.page <= note.pages:
        return f"The document has {note.pages} pages that can be transcribed."
    return ""


def why_unciteable(act: Act, note: Note, order: Order) -> str:
    if note.signed is False:
        return "The note is not signed. Ask its author to sign it."
    if not (note.signed or act.signed):
        return "Nothing says whether this note is signed. Look, and say that you saw the signature."
    if not note.when or note.when.last > order.date_of_service:
        return "The note has no date, or may be later than the date of service."
    return ""


def _why_no_passage(act: Act, criterion: Criterion, order: Order, note: Note) -> str:
    if (why := why_not_in(act, note)) or act.kind == "dismiss":
        return why
    if why := why_unciteable(act, note, order):
        return why
    find = criterion.search
    if not find or find.computed == "age":
        return "Age is taken from the date of birth, not from a note."
    if find.same_side and order.side not in ("left", "right"):
        return "Enter the side of the order first."
    try:
        read_typed(act, find, note)
    except ValueError as wrong:
        return str(wrong)
    return ""


def _why_other_side(act: Act, policy: Policy, order: Order) -> str:
    """By the passage's own words alone: a person may know better than its heading or title."""
    find = policy.by_id[act.criterion].find
    if act.kind != "confirm" or act.rules_out or not (find and find.same_side):
        return ""
    named = sides_named(wording_of(act.quote), policy.site) & {"left", "right", "both"}
    if named and named.isdisjoint({order.side, "both"}):
        return f"The passage names only the other side, and the order is for the {order.side}."
    return ""
